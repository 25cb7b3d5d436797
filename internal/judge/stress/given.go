package stress

import (
	"context"
	"strings"

	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
)

// This file runs a program on inputs that are given, and hunts for none.

// Answer returns what a program prints for an input. That is not known if it fails there.
func (e Program) Answer(ctx context.Context, input string) (output string, known bool, err error) {
	ran, err := e.runOn(ctx, input)
	output, known = answerOf(ran)
	return output, known, err
}

func (e Program) runOn(ctx context.Context, input string) (program.Output, error) {
	input = strings.TrimSuffix(input, "\n") + "\n"
	return e.run(ctx, process.Job{Input: input, Files: e.copiesOf(input), Limits: process.Limits{Output: maxOutput}})
}

// TrySample judges the program by a sample alone, whose output may be empty. The report has a finding, or else says that this is no verdict.
func (h Hunt) TrySample(ctx context.Context, sample, wanted string) (Report, error) {
	input, err := h.Problem.Read(sample)
	if err != nil {
		return Report{}, err
	}
	output, err := h.Program.runOn(ctx, sample)
	run := diagnose.Run{Input: input, Symptom: symptomOf(output.Ending), Printed: output.Stdout, Delivery: h.Program.Delivery}
	// A page shows only one of the roundings that its judge takes.
	if wanted = strings.TrimRight(wanted, " \r\n"); run.Symptom == solver.Answered && (wanted == "" || nearlySame(output.Stdout, wanted)) {
		wanted = output.Stdout
	}
	trial := Trial{Output: output, Result: byReference(ctx, run, wanted)}
	allowing := *h.Problem
	allowing.Example, allowing.Mistakes = sample, nil
	allowing.Samples, h.Problem = []solver.Sample{{Input: sample}}, &allowing
	report := Report{hunt: h, onlySamples: true}
	if trial.failed() || trial.Silent() {
		report.Finding = &Finding{Trial: trial}
	}
	return report, err
}

// Failure says what happened on the input that failed, and claims nothing.
func (r Report) Failure() text.Text { return r.located(r.Finding, r.how()) }

// Measure returns the most that a program takes on the problem's largest inputs, whatever it answers. If one does not finish, it needs at least that.
func (e Program) Measure(ctx context.Context, p *solver.Problem) (most process.Usage, finished bool) {
	inputs := Largest(p)
	if example, err := p.Read(p.Example); err == nil {
		inputs = append(inputs, example)
	}
	finished = true
	for _, input := range inputs {
		output, err := e.runOn(ctx, input.Text())
		most, finished = most.Max(output.Usage), finished && err == nil && output.Ending == process.Finished
		if err != nil || symptomOf(output.Ending) == solver.TimedOut {
			break
		}
	}
	return most, finished
}

// Brief is the verdict in a few words, for a table. It quotes nothing that the program wrote.
func (r Report) Brief() Verdict {
	standing, f := r.Verdict().Standing, r.Finding
	said := text.Say("No verdict", "판정 없음")
	switch {
	case standing == Passed:
		said = text.Say("No counterexample", "반례 없음")
	case f == nil:
	case standing == Failed:
		said = kindOf(f.Output.Ending)
	case standing == Suspected && f.Output.Ending == process.Finished:
		said = text.Say("Differs", "답이 다름")
	case standing == Suspected:
		said = text.Say("%s, if the input is allowed", "%s(허용되는 입력이라면)", kindOf(f.Output.Ending))
	case f.Output.Ending == process.OverTime:
		said = text.Say("May be too slow", "시간 초과 가능")
	}
	return Verdict{standing, text.Join(" ", standing.mark(), said)}
}

var (
	passesSamples = text.Say("It passes the samples.", "예제는 통과했어요.")
	noMoreAnswers = text.Say("I know the answer to no other input, so this is no verdict.", "다른 입력의 정답은 알 수 없어서 판정하지는 않아요.")
)
