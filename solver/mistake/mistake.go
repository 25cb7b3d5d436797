// Package mistake has the means to model a mistake, and the mistakes that several families share.
package mistake

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// List is a problem's mistakes, commonest first.
type List = []solver.Mistake

// WrongSearches are variants that each change a part of the right search.
func WrongSearches(changes ...solver.WrongSearch) []solver.Variant { return variants(changes) }

// Programs are variants that each work a case out in their own way.
func Programs(programs ...solver.Program) []solver.Variant { return variants(programs) }

func variants[V solver.Variant](of []V) []solver.Variant {
	all := make([]solver.Variant, len(of))
	for i, v := range of {
		all[i] = v
	}
	return all
}

// Carried is a variant that sees the whole input, as when earlier cases leave something behind.
type Carried func(input solver.Input, i int) string

// Predict makes it a solver.Variant.
func (c Carried) Predict(input solver.Input, i int) string { return c(input, i) }

// Right returns the right output.
func Right(c solver.Case) string {
	output, _ := c.Printed(context.Background()) // only a context can make it fail
	return output
}

// Misread are variants that each solve a changed copy of the case.
func Misread(changes ...func(*layout.Content)) (all []solver.Variant) {
	for _, change := range changes {
		all = append(all, solver.Program(func(c solver.Case) string {
			c.Content = c.Clone()
			change(&c.Content)
			return Right(c)
		}))
	}
	return all
}

// Recount are variants that each change the number that the right output starts with, unless it means "no".
func Recount(changes ...func(int) int) (all []solver.Variant) {
	for _, change := range changes {
		all = append(all, solver.Program(func(c solver.Case) string {
			output := Right(c)
			first, _, _ := strings.Cut(output, "\n")
			if first == c.Out.None() {
				return output
			}
			count, _ := layout.Integer(first)
			return strconv.Itoa(change(count)) + output[len(first):]
		}))
	}
	return all
}

// Where is a variant that gets lost on some cases, and is right on the rest.
func Where(lost func(solver.Case) bool) solver.Program {
	return func(c solver.Case) string {
		if lost(c) {
			return solver.NoAnswer
		}
		return Right(c)
	}
}

// Promised adapts mistakes to a problem that promises a route: its programs have no word for finding none.
func Promised(mistakes List) List {
	mistakes = slices.Clone(mistakes)
	for i, m := range mistakes {
		mistakes[i].Variants = nil
		for _, v := range m.Variants {
			mistakes[i].Variants = append(mistakes[i].Variants, Carried(func(input solver.Input, nth int) string {
				if output := v.Predict(input, nth); output != input.Out.None() {
					return output
				}
				return solver.NoAnswer
			}))
		}
	}
	return mistakes
}

// Orders lists every order of some moves.
func Orders(moves solver.Moves) []solver.Moves {
	if len(moves) == 1 {
		return []solver.Moves{moves}
	}
	var all []solver.Moves
	for i := range len(moves) {
		for _, rest := range Orders(moves[:i] + moves[i+1:]) {
			all = append(all, moves[i:i+1]+rest)
		}
	}
	return all
}

// InOrders is for mistakes whose result depends on the order in which the moves are tried.
func InOrders(orders []solver.Moves, changes ...solver.WrongSearch) (all []solver.Variant) {
	for _, change := range changes {
		for _, order := range orders {
			all = append(all, solver.WrongSearch(func(b solver.Board, s *solver.BFS) {
				s.Moves = order
				change(b, s)
			}))
		}
	}
	return all
}

// Forbid changes a search by refusing some moves that the rules allow.
func Forbid(forbidden func(b solver.Board, from, to solver.State) bool) solver.WrongSearch {
	return func(b solver.Board, s *solver.BFS) {
		s.Step = func(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
			if to, outcome := b.Step(from, m); !forbidden(b, from, to) {
				return to, outcome
			}
			return from, solver.Illegal
		}
	}
}

// Without changes a search by leaving moves out.
func Without(moves solver.Moves) solver.WrongSearch {
	return func(_ solver.Board, s *solver.BFS) {
		for _, m := range moves {
			s.Moves = solver.Moves(strings.Replace(string(s.Moves), string(m), "", 1))
		}
	}
}

// WithoutOne has a variant for each of some moves, which leaves it out.
func WithoutOne(moves solver.Moves) (all []solver.Variant) {
	for i := range len(moves) {
		all = append(all, Without(moves[i:i+1]))
	}
	return all
}
