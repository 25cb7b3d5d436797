package commands

import (
	"context"
	"errors"
	"slices"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/naming"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver/problems"
)

// This file asks which problem a paste is for, where package paste has no ground for any.

// read returns the paste as its problem reads it, and keeps the ground for that problem in the call's state.
func (c *call) read(ctx context.Context) (_ context.Context, _ paste.Inputs, err error) {
	ctx, pasted, err := c.open(ctx)
	if err != nil {
		return ctx, paste.Inputs{}, err
	}
	claim, err := pasted.Identify(c.state.Problem, c.allClues()...)
	if q, isQuestion := errors.AsType[paste.Question](err); isQuestion {
		err = c.pose(ctx, q)
	}
	if claim.Ground == naming.IsRecognised {
		c.state.Flags |= button.Recognised
	}
	return ctx, claim.Inputs, err
}

// open makes ready to read the paste.
func (c *call) open(ctx context.Context) (_ context.Context, _ *paste.Paste, err error) {
	if err = c.compileRules(); err == nil && len(*c.paste) > smallPaste {
		ctx, err = c.reserve(ctx, heavyWork)
	}
	return ctx, paste.New(problems.Index, *c.paste, maxBoards), err
}

// allClues are what may name the problem if the talk does not, the nearest first.
func (c *call) allClues() []string {
	if c.Place.Kind == chat.Thread {
		return append(slices.Clip(c.clues), c.Place.Name)
	}
	return c.clues
}

// question is the error of a paste whose problem the user must choose.
type question struct {
	why     text.Text
	choices []paste.Near
}

func (q question) Error() string { return q.why.Error() }

// pose words a question. It lists the choices, each with its answer and no mark, or else with what is off.
func (c *call) pose(ctx context.Context, q paste.Question) error {
	if c.form == playForm && q.Choices != nil {
		first := q.Choices[0].Problem()
		q.Choices = slices.DeleteFunc(q.Choices, func(choice paste.Near) bool { return !isPlayable(choice.Problem()) })
		if len(q.Choices) == 0 && !q.Unlikely {
			q.Why = noneIsPlayable(first.Name())
		}
	}
	switch {
	case len(q.Choices) == 0:
		return question{why: q.Why}
	case q.Unlikely:
		return question{text.Join("\n", q.Why, fitsAnother), q.Choices}
	}
	told := []text.Text{q.Why}
	for _, choice := range q.Listed() {
		said := choice.Off
		if said.IsEmpty() {
			said = text.Verbatim(c.answerFor(ctx, choice.Inputs))
		}
		told = append(told, text.Join(" — ", text.Say("- **%s**", "- **%s**", choice.Problem().Name()), said))
	}
	return question{text.Join("\n", append(told, chooseOrRules)...), q.Choices}
}

// answerFor is empty if there is no time for it, since the question stands without it.
// Whoever checks an answer or plays has not asked to see the right one, so it is behind a bar for them.
func (c *call) answerFor(ctx context.Context, r paste.Inputs) string {
	ctx, err := c.reserveFor(ctx, slices.Collect(r.All())...)
	outputs := make([]string, len(r.List))
	for i := 0; i < len(outputs) && err == nil && r.Sound(); i++ {
		outputs[i], err = r.List[i].Output(ctx)
	}
	switch {
	case err != nil || !r.Sound():
		return ""
	case c.form == solveForm:
		return inline(strings.Join(outputs, " / "))
	default:
		return hidden(strings.Join(outputs, " / "))
	}
}

// ask is private. Choosing a problem from its menu runs the command again.
func (c *call) ask(q question) chat.Reply {
	reply := c.refusal(q.why)
	if reply.Rows == nil && c.isDraftInFile() {
		reply = c.withFix(reply)
	}
	if reply.Rows == nil { // it could not carry what was sent
		return reply
	}
	s := c.draftState()
	s.Problem = nil
	reply.Rows[0] = append(reply.Rows[0], rulesButton(s, c.form))
	s.Flags |= button.Chosen
	if len(q.choices) > 0 {
		reply.Menu = &chat.Menu{ID: s.For(c.form.submit), Placeholder: problemMenu.In(c.Lang)}
	}
	for _, choice := range q.choices[:min(len(q.choices), chat.MaxChoices)] {
		s.Problem = choice.Problem()
		reply.Menu.Items = append(reply.Menu.Items, chat.Item{
			ID: s.For(c.form.submit), Label: s.Problem.Name().In(c.Lang), Description: menuLine(choice.Off.In(c.Lang)),
		})
	}
	return reply
}

// changeButton lets the sender change what the bot took the problem for: its rules, or the one that was recognised.
// It leads back to a form, and there is none for a listed problem that was named.
func changeButton(s button.State, f *form) []chat.Button {
	switch {
	case isByRules(s.Problem):
		return []chat.Button{rulesButton(s, f)}
	case s.Has(button.Recognised):
		return []chat.Button{{Emoji: "🔀", Label: otherProblemButton.In(s.Lang), ID: reopening(s, f, button.OtherProblem)}}
	default:
		return nil
	}
}

// chooseAnother answers 🔀.
func chooseAnother(ctx context.Context, c *call) (chat.Reply, error) {
	recognised := c.state.Problem
	c.private, c.public = c.Message.Private, !c.Message.Private
	if err := c.readSent(); err != nil {
		return chat.Reply{}, err
	}
	ctx, pasted, err := c.open(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{}, c.pose(ctx, pasted.Others(recognised))
}

var (
	fitsAnother        = text.Say("If you meant another problem, choose it below.", "다른 문제의 입력이라면 아래에서 골라 주세요.")
	chooseOrRules      = text.Say("Choose it below. If it is not there, press 📐 to give its rules.", "아래에서 골라 주세요. 목록에 없다면 📐 버튼으로 규칙을 적어 주세요.")
	otherProblemButton = text.Say("Another problem", "다른 문제")
	problemMenu        = text.Say("Choose the problem", "문제 고르기")
)

func noneIsPlayable(nearest text.Text) text.Text {
	return text.Say(
		"This input fits no problem that can be played; the nearest is “%s”. To play it, press 📐 and give its rules.",
		"직접 풀어 볼 수 있는 문제 중에는 이 입력에 맞는 것이 없어요. 가장 가까운 문제는 ‘%s’ 문제예요. 직접 풀어 보려면 📐 버튼으로 규칙을 적어 주세요.", nearest)
}
