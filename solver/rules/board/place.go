package board

import "math"

// This file is the innermost loop of the quick search.

// place is a cell of the grid or of its margin. Above its flags is its best: the most that anyone has had left on it, plus 1.
type place uint16

const (
	hasToll place = 1 << iota // entering it spends 1
	canBurn
	isGoal

	flagBits = iota
	flags    = 1<<flagBits - 1
)

// unbeatable is the best of a closed place, which nobody may enter.
const (
	unbeatable       = math.MaxUint16 >> flagBits
	closed     place = unbeatable << flagBits
)

// offset is a move between places. One that spends unbeatable is never made.
type offset struct {
	stride, spends int
	adds           uint32 // to a queued state
}

func (q *quick) newOffset(stride, spends int) offset {
	return offset{stride, spends, uint32(stride<<q.shift - spends)}
}

// batch is how many offsets are tried in one call, which keeps them in the processor's registers.
const batch = 4

// try makes offsets from a state that is at a place and has so much left. It writes the arrivals that beat their
// places' best into next, and counts them. Whether one does is a coin toss, so this does not branch on it.
// It also gathers the flags of the places that it tries.
func try(offsets *[batch]offset, places []place, from uint32, at, has int, next *[batch]uint32) (found int, tried place) {
	arrive := func(l *offset) {
		to := &places[at+l.stride]
		before := int(*to)
		toll := before & int(hasToll)
		after := max(before, (has-l.spends-toll)<<flagBits|before&flags)
		*to, next[found&(batch-1)] = place(after), from+l.adds-uint32(toll)
		found, tried = found+min(after-before, 1), tried|place(before)
	}
	arrive(&offsets[0])
	arrive(&offsets[1])
	arrive(&offsets[2])
	arrive(&offsets[3])
	return found, tried
}

// tryPlainly is try for a whole layer of states that all have nothing to spend, so that each is twice its place, plus 1.
func tryPlainly(offsets *[batch]offset, places []place, layer, next []uint32) (found int, tried place) {
	const visited = 1 << flagBits
	for _, from := range layer {
		arrive := func(l *offset) {
			to := from + l.adds
			before := places[to/2]
			places[to/2], next[found] = before|visited, to
			found, tried = found+int(^before&visited/visited), tried|before
		}
		arrive(&offsets[0])
		arrive(&offsets[1])
		arrive(&offsets[2])
		arrive(&offsets[3])
	}
	return found, tried
}
