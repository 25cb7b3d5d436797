// Package generate makes inputs that are valid for the judge. It knows no
// problem: it changes a case by what its grammar declares, and lets the grammar
// say what is valid. Every search is bounded by a count, so a seed always gives
// the same inputs.
package generate

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// A climb tries this many neighbours before it starts afresh, this many times.
const (
	climbLength = 3000
	maxClimbs   = 100
)

// maxEffort bounds one search for a board, in cells searched.
const maxEffort = 2e8

// manyNeighbours is enough of them to touch most cells of a board.
const manyNeighbours = 200

// usualSide keeps boards small enough to read, to paste and to play.
const usualSide = 10

// Generator draws the inputs of one problem.
type Generator struct {
	problem *engine.Problem
	rng     *rand.Rand
}

// New returns the generator for a seed.
func New(problem *engine.Problem, seed uint64) Generator {
	return Generator{problem, rand.New(rand.NewPCG(seed, 0))}
}

// Random returns a plain random case, solvable or not.
func (g Generator) Random() engine.Task { return g.Sized(usualSide) }

// Sized is Random with no side longer than the one given, if the judge allows that.
func (g Generator) Sized(side int) engine.Task {
	return engine.Task{Problem: g.problem, Case: g.problem.In.Draw(g.rng, side)}
}

// Varied is Random, but seldom a board that is won in one move, and less often one with no route.
// By chance, most escapes over an edge are the first, and most slides to a goal the second.
func (g Generator) Varied() engine.Task {
	const tries = 6
	task := g.Random()
	if task.Game != nil && !task.YesOrNo() && !hasRoute(task) {
		task = g.Random()
	}
	for try := 1; try < tries && task.Game != nil && wonAtOnce(task); try++ {
		task = g.Random()
	}
	return task
}

func hasRoute(task engine.Task) bool {
	board := task.Board()
	start, _ := board.Start()
	route, _ := task.Game.Search(context.Background(), board, start, engine.NoLimit) // only a context can make it fail
	return route != ""
}

func wonAtOnce(task engine.Task) bool {
	board := task.Board()
	start, outcome := board.Start()
	return outcome == engine.Won || slices.ContainsFunc([]engine.Move(task.Game.Moves), func(m engine.Move) bool {
		_, outcome := board.Step(start, m)
		return outcome == engine.Won
	})
}

// Plain returns a random case of 3 to 7 a side, if the judge has such boards.
func (g Generator) Plain() engine.Task {
	const least, most, tries = 3, 7, 50
	task := g.Sized(most)
	for try := 0; try < tries && task.Area() > 0 && (min(task.Rows, task.Cols) < least || max(task.Rows, task.Cols) > most); try++ {
		task = g.Sized(most)
	}
	return task
}

// Test makes an input of one case or, if the problem takes several, of up to three.
func (g Generator) Test(draw func() (engine.Task, error)) (engine.Test, error) {
	test, cases := engine.Test{Problem: g.problem}, 1
	if g.problem.In.Cases != grammar.One {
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
func (g Generator) largest(of int) engine.Task {
	task := g.Random()
	for range of - 1 {
		if other := g.Random(); other.Area() > task.Area() {
			task = other
		}
	}
	return task
}

// Exactly returns a case whose best route has the given length.
func (g Generator) Exactly(ctx context.Context, moves int) (engine.Task, error) {
	c := climber{Generator: g, distance: func(_ engine.Board, best engine.Route) int { return max(moves-len(best), len(best)-moves) }}
	for try := 0; try < maxClimbs && c.effort < maxEffort; try++ {
		start := g.Random()
		if g.problem.In.Random == nil {
			// No neighbour has other sizes, so those must be about right from the start.
			start = c.nearest(ctx, max(usualSide, min(moves, math.MaxInt32)*(1+try%6)/3))
		}
		if task, found := c.climb(ctx, start); found || ctx.Err() != nil {
			return task, ctx.Err()
		}
	}
	return engine.Task{}, text.NoBoardNeeds(g.problem.Game.Length(moves))
}

// ExactlyWithin is Exactly for someone who waits: a step of the search costs far more on some problems than on others.
func (g Generator) ExactlyWithin(ctx context.Context, moves int, patience time.Duration) (engine.Task, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	task, err := g.Exactly(ctx, moves)
	if errors.Is(err, context.DeadlineExceeded) {
		err = text.NoBoardNeeds(g.problem.Game.Length(moves))
	}
	return task, err
}

// Graded returns a roomy case of the given difficulty, which can be solved within the limit of the family's first problem.
func (g Generator) Graded(ctx context.Context, want engine.Difficulty) (engine.Task, error) {
	const trivial, far = 2, 1 << 16 // moves
	limit := problems.Siblings(g.problem)[0].MostMoves()
	c := climber{Generator: g, distance: func(b engine.Board, best engine.Route) int {
		if len(best) <= trivial || len(best) > limit {
			return 2 * far
		}
		switch grade := g.problem.Game.Grade(b, best); {
		case grade > want:
			return len(best)
		case grade < want:
			return far - len(best)
		default:
			return 0
		}
	}}
	// A route from corner to corner is easy only on a small board, so each try asks for less room.
	for room := 6; ; room = max(1, room/2) {
		c.effort = 0
		if task, found := c.climb(ctx, g.largest(room)); found || ctx.Err() != nil {
			return task, ctx.Err()
		}
	}
}

// climber looks for a solvable case at distance 0 from what is wanted.
type climber struct {
	Generator
	distance func(engine.Board, engine.Route) int
	effort   int
}

// measure takes an ended context for a case with no route, and leaves it to the caller to notice.
func (c *climber) measure(ctx context.Context, task engine.Task) int {
	board := task.Board()
	var best engine.Route
	if start, outcome := board.Start(); outcome != engine.Won {
		best, _ = task.Game.Search(ctx, board, start, engine.NoLimit)
	}
	if c.effort += task.Area() + 50*len(best); best == "" {
		return math.MaxInt
	}
	return c.distance(board, best)
}

func (c *climber) nearest(ctx context.Context, side int) (nearest engine.Task) {
	least := math.MaxInt
	for try := 0; try == 0 || try < 100 && least > 0 && c.effort < maxEffort && ctx.Err() == nil; try++ {
		task := c.Sized(side)
		c.effort += 4 * task.Area()
		if d := c.measure(ctx, task); d <= least {
			nearest, least = task, d
		}
	}
	return nearest
}

// climb walks from a case through its neighbours, never further off.
func (c *climber) climb(ctx context.Context, task engine.Task) (_ engine.Task, found bool) {
	best := math.MaxInt
	for step := 0; step < climbLength && c.effort < maxEffort && ctx.Err() == nil; step++ {
		next := c.Neighbour(task)
		d := c.measure(ctx, next)
		if d == 0 {
			return next, true
		}
		if d <= best {
			task, best = next, d
		}
	}
	return task, false
}
