// Package diagnose names the known mistakes that fit what a program printed,
// and keeps the sets of boards that tell those mistakes apart.
package diagnose

import (
	"context"
	"slices"
	"strconv"

	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// MaxGuesses is how many causes are worth offering for one wrong answer.
const MaxGuesses = 3

// maxCells keeps large boards out: the mistakes are plain searches, run by the dozen.
const maxCells = 400

// Run is what a program did on one case.
type Run struct {
	Task    engine.Task
	Symptom engine.Symptom
	Answer  engine.Answer // if it answered
}

// Result is a judged run.
type Result struct {
	Run
	Wanted  string // the right output
	Verdict engine.Verdict
}

// Judge rules on a run. A crash or a timeout is wrong, and has no reason.
func Judge(ctx context.Context, run Run) (Result, error) {
	solution, err := run.Task.Answer(ctx)
	result := Result{Run: run, Wanted: solution.Output}
	if run.Symptom == engine.Answered && err == nil {
		result.Verdict = solution.Judge(run.Answer)
	}
	return result, err
}

// Describe says how a run went wrong.
func (r Result) Describe() text.Text {
	switch r.Symptom {
	case engine.Crashed:
		return text.Crashed
	case engine.TimedOut:
		return text.RanOutOfTime
	case engine.Garbled:
		return text.Garbled
	default:
		return text.Printed(r.Task.Spell(r.Answer), engine.Shorten(r.Wanted), r.Verdict.Reason)
	}
}

// Causes lists, commonest first, the known mistakes that would give every one
// of these results, which are for one problem. Where all are right it lists none.
func Causes(ctx context.Context, results []Result) ([]engine.Mistake, error) {
	if all(results, func(r Result) bool { return r.Verdict.Right }) || !all(results, func(r Result) bool { return r.Task.Area() <= maxCells }) {
		return nil, nil
	}
	if len(results) > 1 && all(results, func(r Result) bool { return r.Symptom == engine.Crashed }) {
		return []engine.Mistake{{Cause: text.AlwaysCrashes, Fix: text.AlwaysCrashesFix, Symptom: engine.Crashed, Witness: results[0].Task.Input()}}, nil
	}
	var causes []engine.Mistake
	for _, mistake := range results[0].Task.Mistakes {
		fits := shows(mistake, results) || slices.ContainsFunc(mistake.Variants, func(v engine.Variant) bool {
			return all(results, func(r Result) bool { return gives(ctx, v, r) })
		})
		if fits {
			causes = append(causes, mistake)
		}
	}
	return causes, ctx.Err()
}

// shows reports whether the only failures are a mistake's symptom, and its witness is one of them.
func shows(m engine.Mistake, results []Result) bool {
	return m.Symptom != engine.Answered && all(results, func(r Result) bool {
		return r.Symptom == m.Symptom || r.Verdict.Right && r.Task.Input() != m.Witness
	})
}

// gives reports whether a program with this variant could have given the result.
// Its route may differ from ours, as programs try the moves in different orders.
func gives(ctx context.Context, v engine.Variant, r Result) bool {
	if r.Symptom != engine.Answered {
		return false
	}
	path, err := v.Run(ctx, r.Task)
	switch a := r.Answer; {
	case err != nil:
		return false
	case a.Route == "":
		return a.Value == r.Task.Out.Value(path)
	default:
		counted := a.Value == "" || a.Value == strconv.Itoa(len(path.Route)) || a.Value == r.Task.Out.Value(path)
		return counted && len(a.Route) == len(path.Route) && v.Search(r.Task).Walk(a.Route).WinsBy(a.Route)
	}
}

func all(results []Result, holds func(Result) bool) bool {
	return !slices.ContainsFunc(results, func(r Result) bool { return !holds(r) })
}
