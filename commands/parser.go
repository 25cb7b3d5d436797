package commands

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"escapebot/commands/button"
	"escapebot/internal/input/naming"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

const (
	maxBoards = 25
	// smallPaste is the most bytes that are read without a slot. Any typed option is within it.
	smallPaste = 32 << 10
)

// parser finds the inputs in a query's text, and asks which problem they are for where package paste has no ground for any.
type parser struct {
	*query
	ticket *ticket
}

// inputs returns the paste as its problem reads it, and keeps the ground for that problem in the query's state.
func (p parser) inputs(ctx context.Context) (paste.Inputs, error) {
	pasted, err := p.open(ctx)
	if err != nil {
		return paste.Inputs{}, err
	}
	claim, err := pasted.Identify(p.state.Problem, p.clues...)
	if q, isQuestion := errors.AsType[paste.Question](err); isQuestion {
		err = p.pose(ctx, q)
	}
	if claim.Ground == naming.IsRecognised {
		p.state.Flags |= button.Recognised
	}
	return claim.Inputs, err
}

func (p parser) open(ctx context.Context) (*paste.Paste, error) {
	err := p.compileRules(ctx)
	if err == nil && len(*p.paste) > smallPaste {
		err = p.ticket.reserve(heavyWork)
	}
	return paste.New(problems.Index, *p.paste, maxBoards), err
}

// buttonsCase returns the case that a button stands for, from the button itself or from the message's file.
// It reserves what solving that takes.
func (p parser) buttonsCase(ctx context.Context) (solver.Case, error) {
	if p.state.Content != nil {
		return p.state.Case(), p.ticket.reserveFor(p.state.Case().AsInput())
	}
	if p.paste == nil || p.state.Problem == nil {
		return solver.Case{}, text.UnknownButton
	}
	inputs, err := p.inputs(ctx)
	if err != nil {
		return solver.Case{}, err
	}
	for one := range placed(inputs.List) {
		if one.place == p.state.Place {
			return one.Case, p.ticket.reserveFor(one.AsInput())
		}
	}
	return solver.Case{}, text.UnknownButton
}

// placedCase is one of a paste's cases. Its place and its input's are counted from 0.
type placedCase struct {
	solver.Case
	place, input int
}

// placed yields a paste's cases. A damaged input takes up one place.
func placed(inputs []paste.FoundInput) iter.Seq[placedCase] {
	return func(yield func(placedCase) bool) {
		place := 0
		for i, input := range inputs {
			for j := range input.Cases {
				if !yield(placedCase{input.Case(j), place + j, i}) {
					return
				}
			}
			place += max(1, len(input.Cases))
		}
	}
}

// question is the error of a paste whose problem the user must choose.
type question struct {
	why     text.Text
	choices []paste.Near
}

func (q question) Error() string { return q.why.Error() }
func (q question) Unwrap() error { return q.why }

// pose words a question. It lists the choices, each with its answer and no mark, or else with what is off.
func (p parser) pose(ctx context.Context, q paste.Question) error {
	if p.form == playForm && q.Choices != nil {
		first := q.Choices[0].Problem()
		q.Choices = slices.DeleteFunc(q.Choices, func(choice paste.Near) bool { return !isPlayable(choice.Problem()) })
		if len(q.Choices) == 0 && !q.Unlikely {
			q.Why = text.Say(
				"This input fits no problem that can be played; the nearest is “%s”. To play it, press 📐 and give its rules.",
				"직접 풀어 볼 수 있는 문제 중에는 이 입력에 맞는 것이 없어요. 가장 가까운 문제는 ‘%s’ 문제예요. 직접 풀어 보려면 📐 버튼으로 규칙을 적어 주세요.", first.Name())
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
			said = text.Verbatim(p.answerFor(ctx, choice.Inputs))
		}
		told = append(told, text.Join(" — ", text.Say("- **%s**", "- **%s**", choice.Problem().Name()), said))
	}
	return question{text.Join("\n", append(told, chooseOrRules)...), q.Choices}
}

// answerFor is empty if there is no time for it, since the question stands without it.
// Whoever checks an answer or plays has not asked to see the right one, so it is behind a bar for them.
func (p parser) answerFor(ctx context.Context, r paste.Inputs) string {
	err := p.ticket.reserveFor(slices.Collect(r.All())...)
	outputs := make([]string, len(r.List))
	for i := 0; i < len(outputs) && err == nil && r.Sound(); i++ {
		outputs[i], err = r.List[i].Output(ctx)
	}
	if err != nil || !r.Sound() {
		return ""
	}
	return shown(strings.Join(outputs, " / "), p.form != solveForm)
}

var (
	fitsAnother   = text.Say("If you meant another problem, choose it below.", "다른 문제의 입력이라면 아래에서 골라 주세요.")
	chooseOrRules = text.Say("Choose it below. If it is not there, press 📐 to give its rules.", "아래에서 골라 주세요. 목록에 없다면 📐 버튼으로 규칙을 적어 주세요.")
)
