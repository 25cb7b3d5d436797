package stress

import (
	"context"
	"iter"
	"slices"

	"escapebot/internal/engine"
	"escapebot/internal/generate"
)

// How many boards of each kind are derived from the telling set.
const (
	maxMirrors    = 40
	maxNeighbours = 16
)

// witnessesOfAKind is how many boards of each kind test a guess.
const witnessesOfAKind = 24

// Fixed seeds make every hunt repeatable.
const (
	huntSeed = iota + 1
	witnessSeed
)

// boards yields the telling set, then its mirror images and neighbours, then hard boards without end.
func boards(ctx context.Context, set []engine.Task) iter.Seq[engine.Task] {
	gen := generate.New(set[0].Problem, huntSeed)
	opening := slices.Clone(set)
	for _, board := range set {
		mirrors := generate.Mirrors(board)
		opening = append(opening, mirrors[:min(len(mirrors), maxMirrors/len(set))]...)
	}
	for i := range maxNeighbours {
		opening = append(opening, gen.Neighbour(set[i%len(set)]))
	}
	return func(yield func(engine.Task) bool) {
		seen := map[string]bool{}
		fresh := func(b engine.Task) bool {
			key := b.Input()
			repeat := seen[key]
			seen[key] = true
			return repeat || yield(b)
		}
		for _, board := range opening {
			if !fresh(board) {
				return
			}
		}
		gen.Hard(ctx)(fresh)
	}
}

// witnesses returns the boards on which a guess about a failure is tested: those
// on which the program should fail if the guess is right, those on which it is
// likely to fail if its mistake is another, and fresh hard ones.
func witnesses(ctx context.Context, failure engine.Task, guess engine.Mistake) []engine.Task {
	gen := generate.New(failure.Problem, witnessSeed)
	boards := generate.Mirrors(failure)
	exposes := func(b engine.Task) bool {
		right, _ := b.Answer(ctx) // the hunt notices an ended context
		return slices.ContainsFunc(guess.Variants, func(v engine.Variant) bool {
			path, _ := v.Run(ctx, b)
			return b.Out.Value(path) != b.Out.Value(right.Best)
		})
	}
	exposing := failure
	for range witnessesOfAKind {
		exposing = gen.Wander(exposing, exposes)
		boards = append(boards, exposing, gen.Neighbour(gen.Neighbour(failure)))
	}
	return slices.AppendSeq(boards, take(witnessesOfAKind, gen.Hard(ctx)))
}

func take(n int, boards iter.Seq[engine.Task]) iter.Seq[engine.Task] {
	return func(yield func(engine.Task) bool) {
		taken := 0
		for board := range boards {
			if taken++; !yield(board) || taken == n {
				return
			}
		}
	}
}
