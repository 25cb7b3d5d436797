package commands

import (
	"context"
	"fmt"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

var helpCommand = command{
	Command: chat.Command{Label: text.HelpCommand, Options: []chat.Option{problemOption(false)}},
	private: true,
	run: func(_ context.Context, c *call) (chat.Reply, error) {
		if c.state.Problem != nil {
			return chat.Reply{Message: c.helpOn(c.state.Problem)}, nil
		}
		var families []string
		for _, family := range problems.Families {
			var names []string
			for _, p := range family.Problems {
				names = append(names, fmt.Sprintf("`%s` %s", p.ID, p.Listed().In(c.Lang)))
			}
			families = append(families, "**"+family.Name.In(c.Lang)+"**\n"+strings.Join(names, " · "))
		}
		example := strings.Join(strings.Fields(problems.Default.Example), " ")
		return chat.Reply{Message: chat.Message{Content: text.Help(len(problems.All), example).In(c.Lang), Embed: lines(families...)}}, nil
	},
}

func (c *call) helpOn(p *engine.Problem) chat.Message {
	parts := []string{"**" + p.Name().In(c.Lang) + "**", p.Rules.In(c.Lang), "**" + text.InputHeading.In(c.Lang) + "**"}
	for _, part := range p.In.Layout() {
		parts = append(parts, "- "+part.In(c.Lang))
	}
	parts = append(parts, "**"+text.OutputHeading.In(c.Lang)+"**", p.DescribeOutput().In(c.Lang), "**"+text.ExampleHeading.In(c.Lang)+"**", codeBlock(p.Example))
	solveIt := chat.Button{Emoji: "▶️", Label: text.ExampleButton.In(c.Lang), ID: pack(c.state).For(button.Example), Primary: true}
	return chat.Message{Content: lines(parts...), Rows: [][]chat.Button{{solveIt}}}
}

func solveExample(ctx context.Context, c *call) (chat.Reply, error) {
	c.state, c.paste, c.private = c.fresh(button.State{Problem: c.state.Problem}), &c.state.Problem.Example, true
	return solve(ctx, c)
}
