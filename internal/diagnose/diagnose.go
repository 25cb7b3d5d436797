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

// Diagnosis is what a program's results say about it.
type Diagnosis struct {
	Symptom  text.Advice      // empty if there is none
	Causes   []engine.Mistake // that the evidence supports
	Suspects []engine.Mistake // that fit, but on thin evidence
}

// Diagnose weighs results, which are for one problem.
func Diagnose(ctx context.Context, results []Result) (Diagnosis, error) {
	found, err := causes(ctx, results)
	return Diagnosis{Causes: found}, err
}

// Confirming returns up to count inputs that would confirm the suspects or rule them out.
func Confirming(ctx context.Context, p *engine.Problem, suspects []engine.Mistake, count int) []engine.Test {
	return nil
}

// causes lists, commonest first, the known mistakes that would give every one
// of these results, which are for one problem. Where all are right it lists none.
func causes(ctx context.Context, results []Result) ([]engine.Mistake, error) {
	if all(results, func(r Result) bool { return r.Verdict.Right }) || !all(results, func(r Result) bool { return r.Test.Task(0).Area() <= maxCells }) {
		return nil, nil
	}
	if len(results) > 1 && all(results, func(r Result) bool { return r.Symptom == engine.Crashed }) {
		return []engine.Mistake{{Cause: text.AlwaysCrashes, Fix: text.AlwaysCrashesFix, Symptom: engine.Crashed, Witness: results[0].Test.Input()}}, nil
	}
	var causes []engine.Mistake
	for _, mistake := range results[0].Test.Mistakes {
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
		return r.Symptom == m.Symptom || r.Verdict.Right && r.Test.Input() != m.Witness
	})
}

// gives reports whether a program with this variant could have given the result.
// Its route may differ from ours, as programs try the moves in different orders.
func gives(ctx context.Context, v engine.Variant, r Result) bool {
	if r.Symptom != engine.Answered {
		return false
	}
	path, err := v.Run(ctx, r.Test.Task(0))
	switch a := r.Answers[0]; {
	case err != nil:
		return false
	case a.Route == "":
		return a.Value == r.Test.Task(0).Out.Value(path)
	default:
		counted := a.Value == "" || a.Value == strconv.Itoa(len(path.Route)) || a.Value == r.Test.Task(0).Out.Value(path)
		return counted && len(a.Route) == len(path.Route) && v.Search(r.Test.Task(0)).Walk(a.Route).WinsBy(a.Route)
	}
}

func all(results []Result, holds func(Result) bool) bool {
	return !slices.ContainsFunc(results, func(r Result) bool { return !holds(r) })
}
