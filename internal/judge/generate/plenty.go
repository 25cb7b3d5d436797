package generate

import (
	"context"
	"iter"

	"escapebot/solver"
)

// A hard case takes a search to make, and so far longer than a warm run of it. After the first ones, few are made afresh.
const (
	firstHard  = 50
	freshEvery = 20
)

// Plenty yields hard cases faster than Hard does. Most of the later ones are earlier ones, mirrored and changed a little.
func (g Generator) Plenty(ctx context.Context) iter.Seq[solver.Case] {
	return func(yield func(solver.Case) bool) {
		h := g.hard(ctx)
		var made []solver.Case
		fresh := 0
		for c := range g.Hard(ctx) {
			if fresh++; !yield(c) {
				return
			}
			if h.canSolve() && (made == nil || !h.isWished() || h.effort(c) < climbEffort/2) { // a program too is slow on large numbers
				made = append(made, c)
			}
			for i := 1; i < freshEvery && fresh >= firstHard && made != nil; i++ {
				if !yield(h.varied(made[g.rng.IntN(len(made))])) {
					return
				}
			}
		}
	}
}

// varied returns a case that is a few changes away from a hard one. Only the last may close the way through.
func (h hardCases) varied(c solver.Case) solver.Case {
	const tries = 4
	if mirrors := Mirrors(c); mirrors != nil && h.rng.IntN(2) == 0 {
		c = mirrors[h.rng.IntN(len(mirrors))]
	}
	next := h.Neighbour(c)
	for try := 1; try < tries && !h.isWished() && h.effort(c) < climbEffort/100; try++ {
		if h.length(next) > 0 {
			c = next
		}
		next = h.Neighbour(c)
	}
	return next
}
