// Package generate makes inputs that are valid for the judge. It knows no
// problem: it changes a case by what its grammar declares, and lets the grammar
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
func (g Generator) Random() solver.Task { return g.Sized(usualSide) }

// Sized is Random with no side longer than the one given, if the judge allows that.
func (g Generator) Sized(side int) solver.Task {
	return solver.Task{Problem: g.problem, Case: g.problem.In.Draw(g.rng, side)}
}

// Varied is Random, but seldom a board that is won in one move, and less often one with no route.
// By chance, most escapes over an edge are the first, and most slides to a goal the second.
func (g Generator) Varied(ctx context.Context) solver.Task {
	const tries = 6
	task := g.Random()
	if task.Game != nil && !task.YesOrNo() && !hasRoute(ctx, task) {
		task = g.Random()
	}
	for try := 1; try < tries && task.Game != nil && wonAtOnce(task); try++ {
		task = g.Random()
	}
	return task
}

func hasRoute(ctx context.Context, task solver.Task) bool {
	board := task.Board()
	start, _ := board.Start()
	route, _ := task.Game.Search(ctx, board, start, solver.NoLimit) // the caller notices an ended context
	return route != ""
}

func wonAtOnce(task solver.Task) bool {
	board := task.Board()
	start, outcome := board.Start()
	return outcome == solver.Won || slices.ContainsFunc([]solver.Move(task.Game.Moves), func(m solver.Move) bool {
		_, outcome := board.Step(start, m)
		return outcome == solver.Won
	})
}

// Plain returns a random case of 3 to 7 a side, if the judge has such boards.
func (g Generator) Plain() solver.Task {
	const least, most, tries = 3, 7, 50
	task := g.Sized(most)
	for try := 0; try < tries && task.Area() > 0 && (min(task.Rows, task.Cols) < least || max(task.Rows, task.Cols) > most); try++ {
		task = g.Sized(most)
	}
	return task
}

// Test makes an input of one case or, if the problem takes several, of up to three.
func (g Generator) Test(draw func() (solver.Task, error)) (solver.Test, error) {
	test, cases := solver.Test{Problem: g.problem}, 1
	if g.problem.In.Cases != layout.One {
		cases += g.rng.IntN(3)
	}
	for range cases {
		task, err := draw()
		if err != nil {
			return test, err
		}
		test.Cases = append(test.Cases, task.Case)
	}
	return test, nil
}

// largest returns the largest of some random cases.
func (g Generator) largest(of int) solver.Task {
	task := g.Random()
	for range of - 1 {
		if other := g.Random(); other.Area() > task.Area() {
			task = other
		}
	}
	return task
}
