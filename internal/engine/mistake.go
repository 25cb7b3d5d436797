package engine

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

// Mistake is a known way to get a problem wrong. One that gives a definite
// wrong answer has Variants; any other has a Symptom.
type Mistake struct {
	Cause, Fix text.Text
	Variants   []Variant // the ways in which people write it
	Symptom    Symptom
	Witness    string // an input that brings the symptom out, if one is known
}

// Variant spoils the right search for a board.
type Variant func(b Board, s *BFS)

// Search returns the search that a program with this mistake makes. It can be run once.
func (v Variant) Search(t Task) BFS {
	b := t.Board()
	s := t.BFS(b)
	v(b, &s)
	return s
}

// Run returns the path that such a program believes to be the best.
func (v Variant) Run(ctx context.Context, t Task) (Path, error) {
	route, err := v.Search(t).Run(ctx)
	return Claimed(route, 0), err // not walked again, since some mistakes remember what they have tried
}
