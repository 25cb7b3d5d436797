// Package diagnose names the known mistakes that fit what a program printed,
// and keeps the sets of boards that tell those mistakes apart.
package diagnose

import (
	"context"
	"slices"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver"
)

// MaxGuesses is how many causes are worth offering for one wrong answer.
const MaxGuesses = 3

// maxCells keeps large boards out: the mistakes are plain searches, run by the dozen.
const maxCells = 400

// Run is what a program did on one board.
type Run struct {
	Board   solver.Board
	Symptom solver.Symptom
	Answer  solver.Answer // if it answered
}

// Result is a judged run.
type Result struct {
	Run
	Shortest solver.Route // within the problem's limit
	Verdict  solver.Verdict
}

// Judge rules on a run. A crash or a timeout is wrong, and has no reason.
func Judge(ctx context.Context, p solver.Problem, run Run) (Result, error) {
	shortest, err := run.Board.Search(ctx, run.Board.Start(), p.Limit)
	result := Result{Run: run, Shortest: shortest}
	if run.Symptom == solver.Answered {
		result.Verdict = p.Judge(run.Board, shortest, run.Answer)
	}
	return result, err
}

// Describe says how a run went wrong.
func (r Result) Describe(p solver.Problem) text.Text {
	switch r.Symptom {
	case solver.Crashed:
		return text.Crashed
	case solver.TimedOut:
		return text.RanOutOfTime
	case solver.Garbled:
		return text.Garbled
	default:
		return text.Printed(r.Board.Puzzle().Spell(r.Answer), r.Wanted(p), r.Verdict.Reason)
	}
}

// Wanted is the right output, on one line.
func (r Result) Wanted(p solver.Problem) string {
	return strings.ReplaceAll(p.Output(r.Shortest), "\n", " ")
}

// Causes lists, commonest first, the known mistakes that would give every one
// of these results, which are for one puzzle. Where all are right it lists none.
func Causes(ctx context.Context, p solver.Problem, results []Result) ([]solver.Mistake, error) {
	if all(results, func(r Result) bool { return r.Verdict.Right }) ||
		!all(results, func(r Result) bool { return len(r.Board.Grid().Cells()) <= maxCells }) {
		return nil, nil
	}
	if len(results) > 1 && all(results, func(r Result) bool { return r.Symptom == solver.Crashed }) {
		return []solver.Mistake{{Advice: text.AlwaysCrashes, Symptom: solver.Crashed, Witness: results[0].Board.Grid()}}, nil
	}
	var causes []solver.Mistake
	for _, mistake := range results[0].Board.Puzzle().Mistakes {
		fits := shows(mistake, results) || slices.ContainsFunc(mistake.Variants, func(v solver.Variant) bool {
			return all(results, func(r Result) bool { return gives(ctx, p, v, r) })
		})
		if fits {
			causes = append(causes, mistake)
		}
	}
	return causes, ctx.Err()
}

// shows reports whether the only failures are a mistake's symptom, and its witness is one of them.
func shows(m solver.Mistake, results []Result) bool {
	return m.Symptom != solver.Answered && all(results, func(r Result) bool {
		return r.Symptom == m.Symptom || r.Verdict.Right && !slices.Equal(r.Board.Grid(), m.Witness)
	})
}

// gives reports whether a program with this variant could have given the result.
// Its route may differ from ours, as programs try the moves in different orders.
func gives(ctx context.Context, p solver.Problem, v solver.Variant, r Result) bool {
	if r.Symptom != solver.Answered {
		return false
	}
	route, err := v.Run(ctx, r.Board, p)
	switch a := r.Answer; {
	case err != nil:
		return false
	case a.Route == "":
		return a.Number == p.Format.Number(route)
	default:
		counted := !a.HasNumber || a.Number == len(route) || a.Number == p.Format.Number(route)
		return counted && len(a.Route) == len(route) && v.Believes(r.Board, p, a.Route)
	}
}

func all(results []Result, holds func(Result) bool) bool {
	return !slices.ContainsFunc(results, func(r Result) bool { return !holds(r) })
}
