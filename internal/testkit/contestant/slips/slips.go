// Package slips holds wrong programs, each with one ordinary slip of the kind a
// student makes. They are model-written, without sight of the catalogue of
// known mistakes, and are only for measuring: do not tune the catalogue to them.
// Unlike real submissions, they need not pass the official samples.
package slips

import (
	"errors"
	"slices"
)

// ErrHang is the panic of a program that would run out of time or memory.
var ErrHang = errors.New("slips: the program does not finish")

// Slip is a program with exactly one mistake.
type Slip struct {
	Problem int
	// What says what is wrong, in one sentence.
	What string
	// Program maps a valid input to its output, and crashes by panicking. It is
	// safe for concurrent use.
	Program func(input string) string
}

// All returns every slip, always in the same order.
func All() []Slip {
	var all []Slip
	for _, s := range solutions() {
		for _, m := range s.mistakes {
			all = append(all, Slip{s.problem, m.what, s.program(m.name)})
		}
	}
	return all
}

// solution is right until one of its mistakes is switched on.
type solution struct {
	problem  int
	solve    func(r *run)
	mistakes []mistake
}

// mistake describes the switch that a solution tests with [run.has].
type mistake struct{ name, what string }

func solutions() []solution {
	return slices.Concat(mazes(), costs(), chases(), lines(), spreads(), regions(), melts(), rounds(), marbles(), falls())
}

func (s solution) program(slip string) func(string) string {
	return func(input string) string {
		r := newRun(s.problem, slip, input)
		s.solve(r)
		return r.out.String()
	}
}
