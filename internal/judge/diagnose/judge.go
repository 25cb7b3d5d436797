package diagnose

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver"
)

// Run is what a program did on one input.
type Run struct {
	Input   solver.Input
	Symptom solver.Symptom
	Answers []solver.Answer // one for each case, if it answered
	Printed string          // its raw output, if that is known

	Delivery text.Delivery
}

// Result is a judged run.
type Result struct {
	Run
	Wanted  string           // the right output
	Verdict solver.Verdict   // on the first wrong case, if there is one
	Each    []solver.Verdict // on every case

	wrongCase int // the case that the verdict is on: the last, if all are right
}

// Judge rules on a run. A crash or a timeout is wrong, and has no reason.
func Judge(ctx context.Context, run Run) (Result, error) {
	answers := run.Answers
	if run.Symptom != solver.Answered {
		answers = nil
	}
	ruling, err := run.Input.Judge(ctx, answers)
	return Result{run, ruling.Wanted, ruling.Verdict, ruling.Each, ruling.Nth}, err
}

// Describe says how a run went wrong.
func (r Result) Describe() text.Text {
	switch r.Symptom {
	case solver.Crashed:
		return text.Say("it crashed", "런타임 에러")
	case solver.TimedOut:
		return text.Say("it ran out of time", "시간 초과")
	case solver.Garbled:
		if r.Silent() {
			return r.Delivery.GaveNothing()
		}
		return text.Say("its output is not in the judge's format", "출력 형식이 잘못됨")
	default:
		return text.Join(": ", r.Delivery.GaveNotExpected(r.spell(), solver.Shorten(r.Wanted)), r.Verdict.Reason)
	}
}

// nothings are what the languages, and the drivers that call them, write for a function that returns no value.
var nothings = []string{"null", "None", "undefined", `"undefined"`}

// Silent reports whether a run ended without giving anything.
func (r Run) Silent() bool {
	given := strings.TrimSpace(r.Printed)
	ended := r.Symptom == solver.Garbled || r.Symptom == solver.Answered && r.Answers == nil
	return ended && (given == "" || r.Delivery == text.ByReturning && slices.Contains(nothings, given))
}

// spell writes the answers on one line.
func (r Run) spell() string {
	spelled := make([]string, len(r.Answers))
	for i, answer := range r.Answers {
		spelled[i] = cmp.Or(answer.Label, r.Input.Labelled(i, "")) + r.Input.Spell(answer)
	}
	return solver.Shorten(strings.Join(spelled, " "))
}

// LacksRoute reports whether a right count came without the route that the judge wants too.
func (r Result) LacksRoute() bool { return r.Verdict.Reason == text.CountRight }
