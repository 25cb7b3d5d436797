package board

import "math"

// This file is the innermost loops of the quick search. Whether a move finds anything new is a coin toss, so they
// do not branch on it. Each is a function by itself so that all that it uses stays in the processor's registers.

// place is a cell of the grid or of its margin. Above its flags is its best, which a later arrival must beat:
// the most that anyone has had left on coming to it, plus 1.
type place uint16

const (
	hasToll place = 1 << iota // entering it spends 1
	canBurn
	isGoal
	visited // a best of 1

	flagBits = 3
	flags    = visited - 1
)

// unbeatable is the best of a closed place, which nobody may enter.
const (
	unbeatable       = math.MaxUint16 >> flagBits
	closed     place = unbeatable << flagBits
)

// spot is a state in the quick search: its place, and above that what it has left plus 1, if there is an allowance.
type spot = uint32

const batchSize = 4

// batch is a few moves that spend alike. Where they are fewer than its size, the last strides are 0 and find nothing.
type batch struct {
	strides [batchSize]spot
	spends  spot
	moves   []int32
}

// try writes the arrivals from a layer that beat their places' best into next, and counts them.
func (b *batch) try(places []place, layer, next []spot, shift uint) (found int) {
	shift &= 31
	for _, from := range layer {
		from -= b.spends << shift
		at, has := from&(1<<shift-1), int(from>>shift)<<flagBits
		arrive := func(stride spot) {
			to := &places[at+stride]
			before := int(*to)
			after := max(before, has|before&int(flags))
			*to, next[found] = place(after), from+stride
			found += oneIf(after != before)
		}
		arrive(b.strides[0])
		arrive(b.strides[1])
		arrive(b.strides[2])
		arrive(b.strides[3])
	}
	return found
}

// settle takes the tolls of some arrivals, and gathers their places' flags. It drops those that have been beaten since,
// unless all must be kept.
func settle(places []place, arrivals []spot, shift uint, keepsAll bool) (kept int, met place) {
	shift &= 31
	for _, to := range arrivals {
		p := places[to&(1<<shift-1)]
		arrivals[kept] = to - spot(p&hasToll)<<shift
		kept, met = kept+oneIf(keepsAll || to>>shift == spot(p>>flagBits)), met|p
	}
	return kept, met
}

// tryPlainly is try and settle where there is nothing to spend.
func tryPlainly(batches []batch, places []place, layer, next []spot) (found int, met place) {
	for _, from := range layer {
		arrive := func(stride spot) {
			to := from + stride
			before := places[to]
			places[to], next[found] = before|visited, to
			found, met = found+int(^before&visited/visited), met|before
		}
		for i := range batches {
			strides := &batches[i].strides
			arrive(strides[0])
			arrive(strides[1])
			arrive(strides[2])
			arrive(strides[3])
		}
	}
	return found, met
}

// burn closes the places beside some flames that can burn, writes them into next, and counts them.
func burn(places []place, width spot, flames, next []spot) (found int) {
	for _, flame := range flames {
		reach := func(to spot) {
			before := places[to]
			burns := before & canBurn / canBurn
			places[to], next[found] = before&^canBurn|closed*burns, to
			found += int(burns)
		}
		reach(flame - 1)
		reach(flame + 1)
		reach(flame - width)
		reach(flame + width)
	}
	return found
}

// lookUpAll gives each of some roles its place. It goes four at a time, which saves a third.
func lookUpAll(places []place, roles []Role, byRole *[256]place) {
	for len(roles) >= 4 && len(places) >= 4 {
		places[0], places[1], places[2], places[3] = byRole[roles[0]], byRole[roles[1]], byRole[roles[2]], byRole[roles[3]]
		places, roles = places[4:], roles[4:]
	}
	for i, role := range roles {
		places[i] = byRole[role]
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
