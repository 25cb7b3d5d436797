package solver

import (
	"context"

	"escapebot/internal/text"
)

// Symptom is how a run of someone's program ends.
type Symptom uint8

// The symptoms.
const (
	Answered Symptom = iota
	Crashed
	TimedOut
	Garbled // its output is not in the judge's format
)

// Mistake is a known way to get a puzzle wrong. One that gives a definite
// wrong answer has Variants; any other has a Symptom.
type Mistake struct {
	text.Advice
	Variants []Variant // the ways in which people write it
	Symptom  Symptom
	Witness  Grid // a board that brings the symptom out, if one is known
}

// Variant spoils the right search for a board.
type Variant func(b Board, s *BFS)

// Run returns the route that a program with this mistake believes to be the shortest.
func (v Variant) Run(ctx context.Context, b Board, p Problem) (Route, error) {
	return v.search(b, p).Run(ctx)
}

// Believes reports whether a program with this mistake takes a route for a win.
func (v Variant) Believes(b Board, p Problem, route Route) bool {
	s := v.search(b, p)
	path, outcome := walk(s.Start, s.Step, route)
	return outcome == Won && len(path) == len(route)+1
}

func (v Variant) search(b Board, p Problem) BFS {
	s := NewBFS(b, p.Limit)
	v(b, &s)
	return s
}
