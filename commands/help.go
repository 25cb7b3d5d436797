package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/problems"
	"escapebot/internal/rules"
	"escapebot/internal/text"
)

var helpCommand = command{
	Command: chat.Command{Label: text.HelpCommand, Options: []chat.Option{problemOption(false)}},
	private: true,
	run: func(_ context.Context, c *call) (chat.Reply, error) {
		switch {
		case c.state.Problem != nil:
			return chat.Reply{Message: c.helpOn(c.state.Problem)}, nil
		case asksForRules(c.value(text.ProblemOption).String):
			return chat.Reply{Message: chat.Message{Content: "**📐 " + text.RulesTopic.In(c.Lang) + "**", Embed: rules.Help().In(c.Lang)}}, nil
		}
		example := strings.Join(strings.Fields(problems.Default.Example), " ")
		return chat.Reply{Message: chat.Message{Content: text.Help(example).In(c.Lang), Embed: catalogue(c.Lang)}}, nil
	},
}

// rulesNames are what /help takes for the page on rules. A phone may send a suggestion's name.
func rulesNames() (names []string) {
	for _, lang := range []text.Lang{text.English, text.Korean} {
		names = append(names, text.RulesOption.Name.In(lang), text.RulesTopic.In(lang))
	}
	return names
}

func asksForRules(typed string) bool {
	return slices.Contains(rulesNames(), strings.ToLower(strings.TrimSpace(typed)))
}

func mayAskForRules(typed string) bool {
	return slices.ContainsFunc(rulesNames(), func(name string) bool { return strings.HasPrefix(name, strings.ToLower(typed)) })
}

func catalogue(lang text.Lang) string {
	var families []string
	for _, family := range problems.Families {
		var names []string
		for _, p := range family.Problems {
			names = append(names, fmt.Sprintf("`%s` %s", p.ID.Short(), p.Listed().In(lang)))
		}
		families = append(families, "**"+family.Name.In(lang)+"**\n"+strings.Join(names, " · "))
	}
	return lines(families...)
}

func (c *call) helpOn(p *engine.Problem) chat.Message {
	parts := []string{"**" + p.Name().In(c.Lang) + "**", p.Rules.In(c.Lang), "**" + text.InputHeading.In(c.Lang) + "**"}
	for _, part := range p.In.Layout() {
		parts = append(parts, "- "+part.In(c.Lang))
	}
	parts = append(parts, "**"+text.OutputHeading.In(c.Lang)+"**", p.DescribeOutput().In(c.Lang), "**"+text.ExampleHeading.In(c.Lang)+"**", codeBlock(p.Example))
	if p.Line != "" {
		parts = append(parts, "**"+text.AsRules.In(c.Lang)+"**", codeBlock(p.Line))
	}
	solveIt := chat.Button{Emoji: "▶️", Label: text.ExampleButton.In(c.Lang), ID: pack(c.state).For(button.Example), Primary: true}
	return chat.Message{Content: lines(parts...), Rows: [][]chat.Button{{solveIt}}}
}

func solveExample(ctx context.Context, c *call) (chat.Reply, error) {
	c.state, c.paste, c.private = c.fresh(button.State{Problem: c.state.Problem}), &c.state.Problem.Example, true
	return solve(ctx, c)
}
