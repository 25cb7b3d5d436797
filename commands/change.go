package commands

import (
	"context"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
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

// commonInputs are the layouts that an unknown input is tried with.
var commonInputs = []string{
	"", "input side grid", "input cols rows grid", "input rows cols K grid", "input cols rows K grid", "input side K grid",
	"input rows cols grid from to", "input rows cols from to grid", "input cases rows cols grid", "input cases side grid",
}

func proposeRules(ctx context.Context, input string) string {
	pasted := paste.New(problems.Index, input[:min(len(input), smallPaste)], maxBoards)
	for _, clause := range commonInputs {
		byLayout, err := rules.Compile(ctx, clause)
		if err != nil {
			continue
		}
		if inputs, err := pasted.As(byLayout); err == nil && inputs.Sound() {
			return strings.TrimPrefix(clause+"; "+rules.Propose(inputs.List[0].Cases[0].Cells), "; ")
		}
	}
	return rules.Propose(nil)
}

var otherProblemButton = text.Say("Another problem", "다른 문제")
