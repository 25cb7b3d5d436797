package commands

import (
	"context"
	"slices"

	"escapebot/commands/button"
	"escapebot/internal/input/naming"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// This file judges the answers that were pasted along with inputs.

// markInput words the ruling on one input's pasted answer, or why it gets none.
func markInput(ctx context.Context, s button.State, input paste.FoundInput) string {
	if input.Expected == nil {
		return small(input.Doubt.In(s.Lang))
	}
	ruling, err := input.Judge(ctx, input.Expected, problems.Meant(input.Problem, s.Ground())...)
	if err != nil { // the input's own answer is worth more than this, which may find the time used up
		return small(noTimeToMark.In(s.Lang))
	}
	reason := reasonFor(ruling)
	if isByRules(input.Problem) && !ruling.Right { // a sample's answer is likelier to be right than new rules are
		reason = rulesGiveAnother
	}
	return ruling.Mark() + " " + pastedAnswer(spell(input.Problem, input.Expected), reason).In(s.Lang)
}

// marking is the rulings on several inputs' pasted answers.
type marking struct {
	rulings []*solver.Ruling // nil for an input that has no answer
	held    *solver.Problem  // the one that the marble boards were judged as, if none was named
	score   int
}

// markInputs holds all the marble boards to the problem that suits their answers best, unless one was named.
func markInputs(ctx context.Context, ground naming.Ground, inputs []paste.FoundInput) (best marking, err error) {
	candidates := []*solver.Problem{nil}
	if i := slices.IndexFunc(inputs, func(e paste.FoundInput) bool { return e.Expected != nil && len(problems.Meant(e.Problem, ground)) > 1 }); i >= 0 {
		candidates = problems.Siblings(inputs[i].Problem)
	}
	for i, candidate := range candidates {
		m, err := markAs(ctx, inputs, candidate)
		if err != nil {
			return best, err
		}
		if i == 0 || m.score > best.score {
			best = m
		}
	}
	return best, nil
}

func markAs(ctx context.Context, inputs []paste.FoundInput, held *solver.Problem) (marking, error) {
	m := marking{rulings: make([]*solver.Ruling, len(inputs)), held: held}
	for i, input := range inputs {
		if input.Expected == nil {
			continue
		}
		p := m.problemOf(input)
		ruling, err := input.Judge(ctx, input.Expected, p)
		if err != nil {
			return m, err
		}
		m.rulings[i] = &ruling
		m.score += fit(p, ruling, input.Expected[0])
	}
	return m, nil
}

func (m marking) problemOf(input paste.FoundInput) *solver.Problem {
	if m.held != nil && m.held.Game == input.Game {
		return m.held
	}
	return input.Problem
}

// tally says how many are right. It is empty if none was judged.
func (m marking) tally() text.Text {
	right, judged := 0, 0
	for _, ruling := range m.rulings {
		if ruling != nil {
			judged++
		}
		if ruling != nil && ruling.Right {
			right++
		}
	}
	switch {
	case judged == 0:
		return text.Text{}
	case m.held == nil:
		return matches(right, judged)
	default:
		return text.Join(" ", matches(right, judged), text.Say("(judged as %s)", "(%s번 기준)", m.held.ID.String()))
	}
}

// fit scores how likely it is that an answer was meant for a problem.
func fit(p *solver.Problem, ruling solver.Ruling, a solver.Answer) (score int) {
	if ruling.Right {
		score += 4
	}
	if p.Out.Takes(a) {
		score += 2
	}
	if ruling.Reason != text.CountRight {
		score++
	}
	return score
}

var noTimeToMark = text.Say("There was no time left to mark the pasted answer.", "시간이 모자라 함께 적힌 답은 채점하지 못했어요.")

func matches(right, expected int) text.Text {
	return text.Say("%d of %d pasted answers are right", "함께 적힌 답 %[2]d개 중 %[1]d개가 맞아요", right, expected)
}

func pastedAnswer(answer string, verdict text.Text) text.Text {
	return text.Say("Pasted answer `%s`: %s", "함께 적힌 답 `%s`: %s", answer, verdict)
}

// rulesGiveAnother follows a pasted answer that the rules do not give.
var rulesGiveAnother = text.Say(
	"these rules give another answer. If this one is the sample's, check the rules.",
	"이 규칙으로는 다른 답이 나와요. 예제의 정답이라면 규칙을 확인해 보세요.")
