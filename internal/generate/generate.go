// Package generate makes boards that are valid for the judge. It knows no
// puzzle: it changes grids cell by cell and lets the puzzle say what is valid.
// Every search is bounded by a count, so a seed always gives the same boards.
package generate

import (
	"context"
	"math"
	"math/rand/v2"

	"escapebot/internal/text"
	"escapebot/solver"
)

// A climb tries this many neighbours before it starts afresh, this many times.
const (
	climbLength = 3000
	maxClimbs   = 100
)

// wanderLength is enough steps to touch most cells of a board.
const wanderLength = 200

// Generator draws the boards of one puzzle.
type Generator struct {
	puzzle *solver.Puzzle
	rng    *rand.Rand
}

// New returns the generator for a seed.
func New(puzzle *solver.Puzzle, seed uint64) Generator {
	return Generator{puzzle, rand.New(rand.NewPCG(seed, 0))}
}

// Random returns a plain random board, solvable or not.
func (g Generator) Random() solver.Board { return valid(g.puzzle, g.puzzle.Random(g.rng)) }

// largest returns the largest of some random boards.
func (g Generator) largest(of int) solver.Board {
	board := g.Random()
	for range of - 1 {
		if other := g.Random(); len(other.Grid().Cells()) > len(board.Grid().Cells()) {
			board = other
		}
	}
	return board
}

// Exactly returns a board whose shortest route has the given length.
func (g Generator) Exactly(ctx context.Context, moves int) (solver.Board, error) {
	for range maxClimbs {
		board, err := g.climb(ctx, g.Random(), func(_ solver.Board, shortest solver.Route) int {
			return max(moves-len(shortest), len(shortest)-moves)
		})
		if board != nil || err != nil {
			return board, err
		}
	}
	return nil, text.NoBoardNeeds(g.puzzle.Length(moves))
}

// Graded returns a roomy board of the given difficulty that can be solved within the default problem's limit.
func (g Generator) Graded(ctx context.Context, want solver.Difficulty) (solver.Board, error) {
	const trivial = 2 // moves
	for {
		board, err := g.climb(ctx, g.largest(6), func(b solver.Board, shortest solver.Route) int {
			if len(shortest) <= trivial || len(shortest) > g.puzzle.Problems[0].Limit {
				return int(solver.Hard) + 1
			}
			grade := b.Grade(shortest)
			return int(max(grade, want) - min(grade, want))
		})
		if board != nil || err != nil {
			return board, err
		}
	}
}

// climb walks from a board through its neighbours, never further off, to a
// solvable one at distance 0. It returns nil if it finds none.
func (g Generator) climb(ctx context.Context, board solver.Board, distance func(solver.Board, solver.Route) int) (solver.Board, error) {
	best := math.MaxInt
	for range climbLength {
		next := g.Neighbour(board)
		shortest, err := next.Search(ctx, next.Start(), solver.NoLimit)
		if err != nil {
			return nil, err
		}
		d := math.MaxInt
		if shortest != "" {
			d = distance(next, shortest)
		}
		if d == 0 {
			return next, nil
		}
		if d <= best {
			board, best = next, d
		}
	}
	return nil, nil
}

// Wander takes a random walk through the neighbours for which keep holds, and returns where it ends.
func (g Generator) Wander(board solver.Board, keep func(solver.Board) bool) solver.Board {
	for range wanderLength {
		if next := g.Neighbour(board); keep(next) {
			board = next
		}
	}
	return board
}

// Neighbour returns a board with one wall put up or taken down, or two cells swapped.
func (g Generator) Neighbour(b solver.Board) solver.Board {
	for {
		next := edit(b, func(cells []byte) {
			i, j := g.rng.IntN(len(cells)), g.rng.IntN(len(cells))
			switch {
			case g.rng.IntN(2) == 0:
				cells[i], cells[j] = cells[j], cells[i]
			case cells[i] == solver.Wall:
				cells[i] = solver.Floor
			case cells[i] == solver.Floor:
				cells[i] = solver.Wall
			}
		})
		if next != nil {
			return next
		}
	}
}

// edit returns the board with its cells changed, or nil if that is not valid.
func edit(b solver.Board, change func(cells []byte)) solver.Board {
	cells := b.Grid().Cells()
	change(cells)
	return valid(b.Puzzle(), solver.NewGrid(cells, len(b.Grid()[0])))
}

// valid returns a grid's board, or nil if the judge would not use it.
func valid(puzzle *solver.Puzzle, grid solver.Grid) solver.Board {
	if board, err := puzzle.Parse(grid); err == nil && board.InJudgeRange() {
		return board
	}
	return nil
}
