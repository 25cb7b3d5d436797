package commands

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/paste"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// A button has no room for a line of rules, so every message about such a problem holds the line, after 📐.

var rulesOption = chat.Option{Label: rulesOptionLabel, Kind: chat.StringOption, Autocomplete: true}

// Look-alikes stand in for what would end the line or its code span.
var (
	toOneLine   = strings.NewReplacer("\n", "↵", "`", "ˋ")
	fromOneLine = strings.NewReplacer("↵", "\n", "ˋ", "`", "\r", "")
	heldLine    = lazy.Regexp("(?m)^📐 `(.+)`$")
)

func rulesLine(line string) string {
	if line == "" {
		return ""
	}
	return "📐 `" + toOneLine.Replace(line) + "`"
}

// heldRules returns the line that a message holds, if any.
func heldRules(m chat.Posted) string {
	if !strings.Contains(m.Content, "📐") {
		return ""
	}
	if found := heldLine().FindStringSubmatch(m.Content); found != nil {
		return fromOneLine.Replace(found[1])
	}
	return ""
}

func isByRules(p *solver.Problem) bool { return p != nil && p.ID == 0 }

// takeRules makes the reply private unless it was asked not to be, since contests forbid discussing a live problem.
func (c *call) takeRules(typed string) {
	c.rules = strings.TrimSpace(fromOneLine.Replace(typed))
	if c.rules != "" && c.form != nil && !c.public {
		c.private = true
	}
}

// compileRules makes the call's rules, if it has any, its problem.
func (c *call) compileRules() error {
	if c.rules == "" || isByRules(c.state.Problem) {
		return nil
	}
	if c.state.Problem != nil {
		c.state.Problem = nil // so that ✏️ Fix has a field for the rules
		return rulesAndProblem
	}
	p, err := rules.Compile(c.ticket.ctx, c.rules)
	if err == nil {
		c.state.Problem = p
	}
	return err
}

// stated tells how the rules were understood.
func stated(c solver.Case, lang text.Lang) string {
	const longest = 500
	if !isByRules(c.Problem) {
		return ""
	}
	return small(shorten(c.Stated().In(lang), longest))
}

// rulesButton opens a form with the input that the state leads to.
func rulesButton(s button.State, f *form) chat.Button {
	return chat.Button{Emoji: "📐", Label: rulesButtonText.In(s.Lang), ID: reopening(s, f, button.EditRules)}
}

// editRules answers 📐 Rules.
func editRules(ctx context.Context, c *call) (chat.Reply, error) {
	if err := c.readSent(); err != nil {
		return chat.Reply{}, err
	}
	if c.rules == "" {
		c.rules = proposeRules(ctx, *c.paste)
	}
	return c.openForm()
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

// suggestRules puts what has been typed first, since Enter takes the first suggestion.
func suggestRules(typed string) (reply chat.Reply) {
	typed = strings.TrimSpace(typed)
	if utf8.RuneCountInString(typed) > chat.MaxLabel {
		return reply
	}
	lacksWord := func(recipe string) bool {
		return slices.ContainsFunc(strings.Fields(typed), func(word string) bool { return !strings.Contains(recipe, word) })
	}
	suggested := slices.DeleteFunc(slices.Clone(rules.Recipes), func(recipe string) bool { return recipe == typed || lacksWord(recipe) })
	if typed != "" {
		suggested = slices.Insert(suggested, 0, typed)
	}
	for _, line := range suggested[:min(len(suggested), chat.MaxChoices)] {
		reply.Choices = append(reply.Choices, chat.Choice{Name: text.Verbatim(line), Value: line})
	}
	return reply
}

var (
	rulesButtonText = text.Say("Rules", "규칙")
	rulesAndProblem = text.Say("You gave both `problem` and `rules`. Give just one.", "`문제`와 `규칙`을 둘 다 주셨어요. 하나만 넣어 주세요.")
)
