// Package mistaketest holds the plain models of processes to the real ones.
package mistaketest

import (
	"math/rand/v2"
	"testing"

	"escapebot/solver"
	"escapebot/solver/mistake"
)

// Agree fails a test unless each model gives its problem's output on many random cases.
func Agree(t *testing.T, models map[*solver.Problem]mistake.Model) {
	t.Helper()
	for p, model := range models {
		rng := rand.New(rand.NewPCG(uint64(p.ID), 0))
		for i := range 300 {
			c := solver.Case{Problem: p, Content: p.In.Draw(rng, 3+i%6)}
			if got, want := model.Run(c.Content, mistake.Sides(c.Content)), mistake.Right(c); got != want {
				t.Fatalf("%s: got %q, want %q for\n%s", p.ID, got, want, c.Text())
			}
		}
	}
}
