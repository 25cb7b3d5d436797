package maker

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/limits"
)

type value = formula.Value

// spread is how numbers lie in their range. Those of a case mostly lie alike, so that they can be compared and added.
type spread struct {
	where where
	reach int
}

type where uint8

const (
	low        where = iota // within reach of 0 or the nearest to it, and so with many ties
	high                    // within reach of the greatest
	anywhere                // evenly
	magnitudes              // as many of one digit as of five
	ends
	zigzag // a single number is at the other end from the one before it, and the first is at the top
	zagzig // the same, from the bottom
)

func (d *draft) anySpread() spread {
	s := spread{reach: pick(d.rng, []int{1, 2, 3, 5, 9, 9, 20, 50, 200})}
	isCostly := d.Rules.Variables != nil && d.wish.Kind != layout.Likely // a search may have a state for each value up to them
	switch kind := d.wish.Kind; {
	case kind == layout.Small, isCostly && d.rng.IntN(4) > 0:
	case kind == layout.Ends:
		s.where = pick(d.rng, []where{ends, ends, high})
	case kind == layout.Likely:
		s.where = pick(d.rng, []where{low, anywhere, anywhere})
	default:
		const lowIn = 5
		if d.rng.IntN(lowIn) == 0 {
			s.where = pick(d.rng, []where{high, anywhere, anywhere, magnitudes, ends})
		}
	}
	return s
}

// ownSpread is for one name's numbers.
func (d *draft) ownSpread() spread {
	if d.shape != anyShape || d.rng.IntN(4) > 0 {
		return d.spread
	}
	return d.anySpread()
}

func (s spread) draw(rng *rand.Rand, r limits.Range) int {
	switch origin := r.Nearest(0); s.where {
	case low:
		return anyOf(rng, r.Around(origin, s.reach))
	case high:
		return anyOf(rng, r.Around(r.Most, s.reach))
	case magnitudes:
		return anyOf(rng, r.Around(origin, int(math.Pow(float64(r.Len()/2+1), rng.Float64()))*2))
	case ends:
		return r.Nearest(pick(rng, []int{r.Least, r.Least, r.Least + 1, r.Most - 1, r.Most, r.Most, origin}))
	default:
		return anyOf(rng, r)
	}
}

// single returns what draws the i-th of the numbers that a case has one of.
func (d *draft) single(q limits.Quantity, i int) func(limits.Range) int {
	s, isPointer := d.ownSpread(), d.isPointer(q)
	s.reach *= pick(d.rng, []int{1, 2, max(1, min(d.wish.Size, usualSize))}) // it may be a bound on a sum
	return func(r limits.Range) int {
		switch {
		case isPointer && d.shape == chain && strings.HasPrefix(q.Name, "from"):
			return r.Least
		case isPointer && d.shape == chain:
			return r.Most
		case d.shape == chain:
			return r.Nearest(r.Most - d.rng.IntN(d.slack+1))
		case isPointer:
			return anyOf(d.rng, r)
		case s.where < zigzag:
			return s.draw(d.rng, r)
		case i%2 == int(s.where-zigzag):
			return r.Most
		default:
			return r.Nearest(1)
		}
	}
}

func anyOf(rng *rand.Rand, r limits.Range) int {
	return r.Least + int(rng.Uint64N(uint64(max(r.Most, r.Least)-r.Least)+1))
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

func shuffle[T any](rng *rand.Rand, items []T) {
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

// source returns what draws the values of a field, of which a case has so many.
func (d *draft) source(f *layout.Part, count int) func(limits.Range) value {
	promise := d.left.Promises[f.Name]
	choices := promise.Choices
	if choices == nil && f.Shape == layout.Table {
		choices = d.seen[f.Name]
	}
	switch s := d.ownSpread(); {
	case choices != nil:
		choices = d.favour(choices)
		return func(limits.Range) value { return pick(d.rng, choices) }
	case f.IsWord:
		return d.words(f)
	case f.Role.IsPlace() || f.Role == layout.IsNode:
		return func(r limits.Range) value { return formula.Int(anyOf(d.rng, r)) }
	case promise.Copies > 0:
		return d.deck(s, d.left.Of(limits.Quantity{Name: f.Name}), count)
	default:
		return func(r limits.Range) value { return formula.Int(s.draw(d.rng, r)) }
	}
}

// favour returns some choices, with one of them more common than the rest in half of the cases.
func (d *draft) favour(choices []value) []value {
	return slices.Concat(choices, slices.Repeat([]value{pick(d.rng, choices)}, d.rng.IntN(2)*d.rng.IntN(2*len(choices))))
}

// deck is for numbers that are to differ. Where they fill much of their range, it deals each of that once before any again.
func (d *draft) deck(s spread, all limits.Range, count int) func(limits.Range) value {
	const crowded = 4
	switch s.reach += count; s.where {
	case low:
		all = all.Around(all.Nearest(0), s.reach)
	case high:
		all = all.Around(all.Most, s.reach)
	default:
	}
	var cards []int
	return func(r limits.Range) value {
		if all.Len()/crowded > count || r.Within(all) != all {
			return formula.Int(anyOf(d.rng, r.Around(r.Nearest(all.Least), all.Len())))
		}
		if len(cards) == 0 {
			cards = d.rng.Perm(all.Len())
		}
		card := cards[0]
		cards = cards[1:]
		return formula.Int(all.Least + card)
	}
}
