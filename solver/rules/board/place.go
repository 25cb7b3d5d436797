package board

// This file is the innermost loops of the quick search. Whether a move finds anything new is a coin toss, so they
// do not branch on it. None is inlined, so that all that it uses stays in the processor's registers.

// place is a cell of the grid or of its margin, in a byte if that is enough. Above its flags is its best, which a later
// arrival must beat: the most that anyone has had left on coming to it, plus 1. Where there is nothing to spend, that
// is one bit, and above it is the move by which the place was entered.
type place interface{ uint8 | uint16 }

const (
	hasToll = 1 << iota // entering it spends 1
	fireproof
	isGoal
	visited // a best of 1

	flagBits = 3
	flags    = visited - 1
)

// closed is a place that nobody may enter, since its best cannot be beaten.
func closed[P place]() P { return ^P(flags) }

// spot is a state in the quick search: its place, and above that what it has left plus 1, if there is an allowance.
type spot = uint32

const batchSize = 4

// batch is a few moves that spend alike. Where they are fewer than its size, the last strides are 0 and find nothing.
type batch[P place] struct {
	strides [batchSize]spot
	spends  spot // taken from a spot
	mask    spot // of a spot's place
	shift   uint // of what it has left
	moves   []int32
}

// arrivals has room for those of a part of a layer. With a size that is a power of two, no index needs testing.
type arrivals [room]spot

const room = 1 << 9

// try writes the arrivals from some spots that beat their places' best into next, and counts them.
func (b *batch[P]) try(places []P, spots []spot, next *arrivals) (found uint32) {
	for _, from := range spots {
		from -= b.spends
		has := from >> (b.shift & 31) << flagBits
		arrive := func(to spot) {
			at := &places[to&b.mask]
			before := uint32(*at)
			next[found%room] = to
			*at = P(max(before, has|before&flags))
			found += (before - has) >> 31 // 1 if it is less
		}
		arrive(from + b.strides[0])
		arrive(from + b.strides[1])
		arrive(from + b.strides[2])
		arrive(from + b.strides[3])
	}
	return found
}

// spread is a batch where there is nothing to spend, of the runner or of the fire.
type spread[P place] struct {
	strides [batchSize]spot

	// By a place's flags and whether it is visited:
	counts [2 * visited]uint32 // 1 if it is entered, and aGoal more if that wins
	marks  [batchSize][2 * visited]P
}

const aGoal = 1 << 16

// newSpread enters the places that lack a flag, and adds each move's mark to them.
func newSpread[P place](strides [batchSize]spot, unless, goal uint32, marks [batchSize]P) *spread[P] {
	s := &spread[P]{strides: strides}
	for p := range uint32(len(s.counts)) {
		if p&unless == 0 {
			s.counts[p] = 1 + p&goal/isGoal*aGoal
			s.marks[0][p], s.marks[1][p], s.marks[2][p], s.marks[3][p] = marks[0], marks[1], marks[2], marks[3]
		}
	}
	return s
}

// try adds the arrivals from some spots to those that are found, and counts them all, with aGoal more for each goal.
func (s *spread[P]) try(places []P, spots []spot, next *arrivals, found uint32) uint32 {
	for _, from := range spots {
		arrive := func(move int) {
			to := from + s.strides[move]
			before := places[to]
			next[found%room] = to
			low := uint(before) % (2 * visited)
			found += s.counts[low]
			places[to] = before | s.marks[move][low]
		}
		arrive(0)
		arrive(1)
		arrive(2)
		arrive(3)
	}
	return found
}

// tryInOrder makes all the moves of one spot before those of the next.
func tryInOrder[P place](spreads []*spread[P], places []P, spots []spot, next *arrivals) (found uint32) {
	if len(spreads) == 1 {
		return spreads[0].try(places, spots, next, 0)
	}
	for i := range spots {
		for _, s := range spreads {
			found = s.try(places, spots[i:i+1], next, found)
		}
	}
	return found
}

// settle takes the tolls of some arrivals, and gathers their places' flags. It drops those that have been beaten since, unless all must be kept.
//
//go:noinline
func settle[P place](places []P, found []spot, shift uint, keepsAll bool) (_ []spot, met spot) {
	kept, all := 0, oneIf(keepsAll)
	shift &= 31
	for _, to := range found {
		p := spot(places[to&(1<<shift-1)])
		found[kept], met = to-p&hasToll<<shift, met|p
		kept += all | oneIf(to>>shift == p>>flagBits)
	}
	return found[:kept], met
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
