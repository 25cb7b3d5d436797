package stress

import (
	"context"
	"iter"
	"slices"

	"escapebot/internal/generate"
	"escapebot/solver"
)

// How many boards of each kind are derived from the telling set, and how many fresh ones test a guess.
const (
	maxMirrors    = 40
	maxNeighbours = 16
	freshBoards   = 16
)

// Fixed seeds make every hunt repeatable.
const (
	huntSeed = iota + 1
	witnessSeed
)

// boards yields the telling set, then its mirror images and neighbours, then hard boards without end.
func boards(ctx context.Context, p solver.Problem, set []solver.Board) iter.Seq[solver.Board] {
	gen := generate.New(set[0].Puzzle(), huntSeed)
	opening := slices.Clone(set)
	for _, board := range set {
		mirrors := generate.Mirrors(board)
		opening = append(opening, mirrors[:min(len(mirrors), maxMirrors/len(set))]...)
	}
	for i := range maxNeighbours {
		opening = append(opening, gen.Neighbour(set[i%len(set)]))
	}
	return func(yield func(solver.Board) bool) {
		seen := map[string]bool{}
		fresh := func(b solver.Board) bool {
			key := b.Grid().String()
			repeat := seen[key]
			seen[key] = true
			return repeat || yield(b)
		}
		for _, board := range opening {
			if !fresh(board) {
				return
			}
		}
		gen.Hard(ctx, p)(fresh)
	}
}

// witnesses returns the boards on which a guess about a failure is tested.
func witnesses(ctx context.Context, p solver.Problem, set []solver.Board, failure solver.Board) []solver.Board {
	hard := generate.New(failure.Puzzle(), witnessSeed).Hard(ctx, p)
	return slices.Concat(set, generate.Mirrors(failure), slices.Collect(take(freshBoards, hard)))
}

func take(n int, boards iter.Seq[solver.Board]) iter.Seq[solver.Board] {
	return func(yield func(solver.Board) bool) {
		taken := 0
		for board := range boards {
			if taken++; !yield(board) || taken == n {
				return
			}
		}
	}
}
