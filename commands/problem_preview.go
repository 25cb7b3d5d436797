package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"escapebot/internal/judge/program"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problemfile"
	"escapebot/solver/rules"
)

// How many a preview shows.
const (
	shownSamples = 3
	shownInputs  = 3
)

// preview tries a draft, and shows its author how it was understood.
type preview struct {
	cardDraft
	call *call

	faults   []text.Text // no card is posted with one
	findings []text.Text
	exhibits []stress.Exhibit
	failure  error // of ours
	isSaved  bool  // the card has been changed already
}

func newPreview(c *call, d cardDraft) *preview { return &preview{cardDraft: d, call: c} }

// note keeps an error, and reports whether there was one.
func (p *preview) note(err error) bool {
	if why, worded := errors.AsType[text.Text](err); worded {
		p.faults = append(p.faults, why)
	} else {
		p.failure = cmp.Or(p.failure, err)
	}
	return err != nil
}

func (p *preview) check(ctx context.Context) {
	p.exhibits = sampleExhibits(p.Samples[:min(len(p.Samples), shownSamples)])
	if p.listed == nil && p.note(withCause(ctx, p.checkFile(ctx))) {
		return
	}
	switch off := codeIsOff(p.call); {
	case !p.hasCode():
	case p.accepted.language == nil:
		p.note(whichLanguage)
	case !off.IsEmpty():
		p.findings = append(p.findings, text.Join(" ", text.Say("⚠️ The code has not been tried.", "⚠️ 코드는 돌려 보지 못했어요."), off))
	default:
		p.note(p.checkCode(ctx))
	}
}

// checkFile guesses the rules if none were written, tries them on the samples, and makes a few inputs by them.
func (p *preview) checkFile(ctx context.Context) (err error) {
	switch {
	case p.Samples == nil:
		return text.Say("I found no sample. Write `Input` on a line above each input, and `Output` above its output.",
			"예제를 찾지 못했어요. 입력 윗줄에 `입력`, 출력 윗줄에 `출력`이라고 적어 주세요.")
	case len(p.Samples) > maxSamples:
		return text.Say("A card holds up to %d samples, and I read %d.", "카드에는 예제를 %d개까지 넣을 수 있는데, %d개를 읽었어요.", maxSamples, len(p.Samples))
	case p.Guessed:
		if p.Rules, err = inferRules(ctx, p.Samples); err != nil {
			return err
		}
	}
	if p.hasSolver() {
		if _, err := p.Problem(ctx); err != nil {
			return err
		}
		p.findings = append(p.findings, p.passed(text.Say("The rules", "규칙")))
	}
	maker, err := p.maker(ctx)
	if err == nil {
		p.exhibits = append(p.exhibits, madeInputs(ctx, maker, p.Samples)...)
	}
	return err
}

func inferRules(ctx context.Context, samples []problemfile.Sample) (string, error) {
	inputs := make([]string, len(samples))
	for i, sample := range samples {
		inputs[i] = sample.Input
	}
	return rules.Infer(ctx, inputs...)
}

func (p *preview) checkCode(ctx context.Context) error {
	return atBench(ctx, p.call, 1, p.maker, p.samples(ctx), func(ctx context.Context, b bench) error {
		built, err := b.enter(ctx, p.accepted, acceptedName)
		if refused, ok := errors.AsType[program.BuildError](err); ok {
			p.exhibits = []stress.Exhibit{{Label: compilerSaid, Content: refused.Output}}
			return text.Join(" ", text.Say("The accepted code does not compile here.", "통과한 코드가 여기서는 컴파일되지 않아요."), refused.Hint)
		}
		if err != nil {
			return err
		}
		nth, report, err := b.trySamples(ctx, built)
		if err != nil || report.Finding == nil {
			p.findings = append(p.findings, p.passed(text.Say("The accepted code", "통과한 코드")))
			return err
		}
		p.exhibits = append([]stress.Exhibit{{Label: failingInput, Content: report.Input()}}, report.Exhibits()...)
		return text.Join("\n", failsSample(nth), report.Failure())
	})
}

// passed claims nothing about outputs that the samples do not have.
func (p *preview) passed(who text.Text) text.Text {
	if slices.ContainsFunc(p.Samples, func(s problemfile.Sample) bool { return s.Output == "" }) {
		return text.Say("⚠️ %s: tried on the samples, but not every sample has an output to compare with.", "⚠️ %s: 예제에 돌려 봤지만, 비교할 출력이 없는 예제가 있어요.", who)
	}
	return text.Say("✅ %s: right on every sample.", "✅ %s: 모든 예제에서 출력이 맞아요.", who)
}

// madeInputs are a few that are short enough to be read, and no samples.
func madeInputs(ctx context.Context, p *solver.Problem, samples []problemfile.Sample) (made []stress.Exhibit) {
	const tries, short = 60, 160
	var inputs []string
	for input := range stress.Inputs(ctx, p, 1) {
		written := input.Text()
		if !slices.ContainsFunc(samples, func(s problemfile.Sample) bool { return slices.Equal(strings.Fields(s.Input), strings.Fields(written)) }) {
			inputs = append(inputs, written)
		}
		if len(inputs) == tries || len(inputs) >= shownInputs && len(slices.MaxFunc(inputs, byLength)) <= short {
			break
		}
	}
	slices.SortStableFunc(inputs, func(a, b string) int { return max(len(a), short) - max(len(b), short) })
	for i, input := range inputs[:min(len(inputs), shownInputs)] {
		made = append(made, stress.Exhibit{Label: text.Say("An input that I would make (%d)", "봇이 만들 입력 %d", i+1), Content: input})
	}
	return made
}

func byLength(a, b string) int { return len(a) - len(b) }

func failsSample(nth int) text.Text {
	return text.Say("The accepted code does not pass sample %d here. Check the sample and the code, and choose the site below. If several outputs are right, put this code's in the sample.",
		"통과한 코드가 여기서는 예제 %d번을 통과하지 못해요. 예제와 코드를 확인하고, 아래에서 사이트를 골라 주세요. 정답이 여러 가지인 문제라면 예제 출력에 이 코드의 답을 넣으세요.", nth)
}
