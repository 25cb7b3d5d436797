package solver

import (
	"context"
	"time"

	"escapebot/internal/text"
)

// Solution is a problem's answer for a board, explained.
type Solution struct {
	Board   Board
	Problem Problem
	Route   Route     // a shortest route, even past the problem's limit; empty if none is known
	Summary text.Text // "solved in 5 tilts", or why not
	Replay  Replay
	Partial bool // time ran out before routes past the limit were ruled out
}

// Solve answers a problem and explains a "no". The explanation gets half of
// the time that is left, and the answer stands without it.
func Solve(ctx context.Context, b Board, p Problem) (Solution, error) {
	route, err := b.Search(ctx, b.Start(), p.Limit)
	if err != nil {
		return Solution{}, err
	}
	if route != "" {
		return Explain(ctx, b, p, route), nil
	}
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/2)
		defer cancel()
	}
	if p.Limit != NoLimit {
		route, err = b.Search(ctx, b.Start(), NoLimit)
	}
	solution := Explain(ctx, b, p, route)
	solution.Partial = err != nil
	return solution, nil
}

// Explain builds the solution around a known shortest route, which is empty if there is none.
func Explain(ctx context.Context, b Board, p Problem, shortest Route) Solution {
	s := Solution{Board: b, Problem: p, Route: shortest, Replay: NewReplay(b, shortest)}
	switch {
	case p.counted(shortest) != "":
		s.Summary = b.Puzzle().Solved(len(shortest))
	case shortest != "":
		s.Summary = text.OverLimit(b.Puzzle().Length(len(shortest)), p.Limit)
	default:
		s.Summary = text.Unexplained(p.unsolvable(b))
		if reason, replay, err := b.DeadEnd(ctx); err == nil {
			s.Summary, s.Replay = reason, replay
		}
	}
	return s
}

// Output is the judge's output, less the last newline.
func (s Solution) Output() string { return s.Problem.Output(s.Route) }

func (p Problem) unsolvable(b Board) text.Text {
	if p.Limit == NoLimit {
		return text.NotSolvable
	}
	return text.NotSolvableWithin(b.Puzzle().Length(p.Limit))
}
