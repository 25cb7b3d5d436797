// Package generate makes inputs that are valid for the judge. It knows no
// problem: it changes a case by what its layout declares, and lets the layout
// say what is valid. Every search is bounded by a count, so a seed always gives
// the same inputs.
package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// manyNeighbours is enough of them to touch most cells of a board.
const manyNeighbours = 200

// usualSide keeps boards small enough to read, to paste and to play.
const usualSide = 10

// Generator draws the inputs of one problem.
type Generator struct {
	problem *solver.Problem
	rng     *rand.Rand
}

// New returns the generator for a seed.
func New(problem *solver.Problem, seed uint64) Generator {
	return Generator{problem, rand.New(rand.NewPCG(seed, 0))}
}

// Random returns a plain random case, solvable or not.
func (g Generator) Random() solver.Case { return g.Sized(usualSide) }

// Sized is Random with no side longer than the one given, if the judge allows that.
func (g Generator) Sized(side int) solver.Case {
	return solver.Case{Problem: g.problem, Content: g.problem.In.Draw(g.rng, side)}
}

// Guesses reports whether some of a problem's inputs go beyond its samples, where some of its limits are guessed.
func Guesses(p *solver.Problem) bool { return p.ID == 0 && p.In.Maker != nil && p.In.Maker.Guesses() }

// CautiousTurns is how many cases Cautious has.
const CautiousTurns = 750

// Cautious returns one of the first cases of such a problem. Half are like the samples in every way.
// The next keep only their habits, and the last only their numbers.
func (g Generator) Cautious(turn int) solver.Case {
	wish := layout.Wish{Size: []int{4, 6, usualSide, 2 * usualSide}[g.rng.IntN(4)], Kind: layout.Likely, KeepsHabits: true}
	switch {
	case turn >= CautiousTurns*3/4:
		wish.KeepsHabits = false
	case turn >= CautiousTurns/2:
		wish.Kind = layout.Usual
	}
	return solver.Case{Problem: g.problem, Content: g.problem.In.Maker.Draw(g.rng, wish)}
}

// isWished reports whether the cases have no grid to work on, so that a Maker draws and varies them whole.
func (g Generator) isWished() bool { return g.problem.In.Parts != nil && g.problem.In.Cells == nil }

// Wished is for a layout that has a Maker.
func (g Generator) Wished(size int, kind layout.Kind) solver.Case {
	return solver.Case{Problem: g.problem, Content: g.problem.In.Maker.Draw(g.rng, layout.Wish{Size: size, Kind: kind})}
}

// Varied is Random, but seldom a board that is won in one move, and less often one with no route.
// By chance, most escapes over an edge are the first, and most slides to a goal the second.
func (g Generator) Varied(ctx context.Context) solver.Case {
	const tries = 6
	c := g.Random()
	if c.In.Maker != nil {
		return g.hard(ctx).ofAnyAnswer(c)
	}
	if c.Game != nil && !c.Out.Shape().YesOrNo && !hasRoute(ctx, c) {
		c = g.Random()
	}
	for try := 1; try < tries && c.Game != nil && wonAtOnce(c); try++ {
		c = g.Random()
	}
	return c
}

func hasRoute(ctx context.Context, c solver.Case) bool {
	board := c.Board()
	start, _ := board.Start()
	moves, _ := c.Game.Search(ctx, board, start, solver.NoLimit) // the caller notices an ended context
	return moves != ""
}

func wonAtOnce(c solver.Case) bool {
	board := c.Board()
	start, outcome := board.Start()
	return outcome == solver.Won || slices.ContainsFunc([]solver.Move(c.Game.Moves), func(m solver.Move) bool {
		_, outcome := board.Step(start, m)
		return outcome == solver.Won
	})
}

// Plain returns a random case of 3 to 7 a side, if the judge has such boards.
func (g Generator) Plain() solver.Case {
	const least, most, tries = 3, 7, 50
	c := g.Sized(most)
	for try := 0; try < tries && c.Area() > 0 && c.In.Side == 0 && c.In.Parts == nil && (min(c.Rows, c.Cols) < least || max(c.Rows, c.Cols) > most); try++ {
		c = g.Sized(most)
	}
	return c
}

// Input makes an input of one case or, if the problem takes several, of up to three.
func (g Generator) Input(draw func() (solver.Case, error)) (solver.Input, error) {
	input, cases := solver.Input{Problem: g.problem}, 1
	if g.problem.In.Cases != layout.One {
		cases = g.Cases(1 + g.rng.IntN(3))
	}
	for range cases {
		c, err := draw()
		if err != nil {
			return input, err
		}
		input.Cases = append(input.Cases, c.Content)
	}
	return input.Completed(), nil
}

// Cases returns a number of cases, or as many as an input may have if that is fewer.
func (g Generator) Cases(wanted int) int {
	if maker := g.problem.In.Maker; maker != nil {
		_, most := maker.Cases()
		return min(wanted, most)
	}
	return wanted
}

// largest returns the largest of some random cases.
func (g Generator) largest(of int) solver.Case {
	c := g.Random()
	for range of - 1 {
		if other := g.Random(); other.Area() > c.Area() {
			c = other
		}
	}
	return c
}
