package commands

import (
	"context"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/layout"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// This file lets the sender change what the bot took the problem for: its rules, or the one that was recognised.

// isOpenToChange is false for a listed problem that was named.
func isOpenToChange(s button.State) bool { return isByRules(s.Problem) || s.Has(button.Recognised) }

// changeButton leads back to a form, with the input that a state leads to.
func changeButton(s button.State, f *form) []chat.Button {
	switch s.Route, s.Form = "", f.submit; {
	case !isOpenToChange(s):
		return nil
	case isByRules(s.Problem):
		return []chat.Button{rulesButton(s, f)}
	default:
		return []chat.Button{{Emoji: "🔀", Label: otherProblemButton.In(s.Lang), ID: s.For(button.OtherProblem)}}
	}
}

func rulesButton(s button.State, f *form) chat.Button {
	s.Form = f.submit
	return chat.Button{Emoji: "📐", Label: rulesField.label.In(s.Lang), ID: s.For(button.EditRules)}
}

// chooseAnother answers 🔀.
func chooseAnother(ctx context.Context, c *call) (chat.Reply, error) {
	pasted, err := c.parser.open(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{}, c.parser.pose(ctx, pasted.Others(c.ruledOut))
}

// editRules answers 📐.
func editRules(ctx context.Context, c *call) (chat.Reply, error) {
	d := c.draft()
	if d.rules == "" {
		d.rules = proposeRules(ctx, *c.paste)
	}
	return d.open()
}

func proposeRules(ctx context.Context, input string) string {
	pasted := paste.New(problems.Index, input[:min(len(input), smallPaste)], maxBoards)
	return rules.Propose(ctx, func(p *solver.Problem) []layout.Content {
		if inputs, err := pasted.As(p); err == nil && inputs.Sound() && (p.In.Parts == nil || inputs.Len() == 1) {
			return inputs.List[0].Cases
		}
		return nil
	})
}

var otherProblemButton = text.Say("Another problem", "다른 문제")
