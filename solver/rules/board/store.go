package board

import (
	"math/bits"
	"sync"

	"escapebot/solver"
	"escapebot/solver/rules/formula"
)

// The limits of what is counted as it is met.
const (
	MaxContents = 1 << 21 // sets of values that have no small range
	maxSparse   = 1 << 23 // states that no dense table has room for
)

// store numbers what a route remembers besides its counters: the variables, where each piece is, and how far the cells have drifted.
//
// Each of those has a slot. A slot with a small range is a digit of the number. The others are packed
// together, and each such content gets the next number when it is first met. Goroutines may share a store.
type store struct {
	slots    []slot
	digits   int  // how many values they have together
	isDense  bool // nothing is packed
	shift    uint // where the number stands in a state
	ground   int  // how many states there are for each number
	unwalked int  // how many cells a layer has, where no walker stands on any
	room     int  // how many states have an index that follows from their number

	numbering sync.Mutex
	numbers   map[string]int32
	contents  []string
	sparse    map[solver.State]int32
}

// slot is one thing that is remembered.
type slot struct {
	first, last int // its range
	hasRange    bool
	isWhole     bool // it is always a whole number in that range
	stride      int  // of its digit, or 0 if it is packed
}

func (s *slot) digitOf(digits int) int {
	return s.first + int(uint32(digits)/uint32(s.stride)%uint32(s.last-s.first+1))
}

func (p *Plan) newStore(slots []slot) *store {
	s := &store{slots: slots, digits: 1, shift: p.storeShift, ground: p.Layers * len(p.Cells), room: MaxStates}
	if p.Rules.Pieces != nil {
		s.ground, s.unwalked = p.Layers, len(p.Cells)
	}
	if p.Priced {
		s.room = 1 << 24
	}
	free := 63 - int(s.shift)
	if s.isDense = s.countDigits(min(s.room/s.ground, 1<<free)); s.isDense {
		return s
	}
	// A content's states are a block of the table, and the search may meet only one in each.
	const mostInBlock = 1 << 12
	s.countDigits(min(mostInBlock/s.ground, 1<<max(0, free-bits.Len(MaxContents))))
	s.room, s.numbers = s.room/4, map[string]int32{}
	return s
}

// countDigits makes digits of as many slots as have so many values together, and reports whether those are all.
func (s *store) countDigits(most int) (all bool) {
	s.digits, all = 1, true
	for i := range s.slots {
		one := &s.slots[i]
		if one.stride = 0; one.isWhole && uint(one.last-one.first) < uint(most/s.digits) {
			one.stride, s.digits = s.digits, s.digits*(one.last-one.first+1)
		}
		all = all && one.stride > 0
	}
	return all
}

// index is that of a state among all that the search must tell apart.
func (s *store) index(state solver.State) int {
	index := Index(state)
	if s.unwalked > 0 && index > 0 {
		index /= s.unwalked
	}
	if dense := int(state>>s.shift)*s.ground + index; dense < s.room || s.isDense {
		return dense
	}
	return s.sparseIndex(state>>s.shift<<s.shift | solver.State(Index(state)))
}

func (s *store) sparseIndex(key solver.State) int {
	s.numbering.Lock()
	defer s.numbering.Unlock()
	number, isKnown := s.sparse[key]
	if !isKnown {
		if s.sparse == nil {
			s.sparse = map[solver.State]int32{}
		}
		number = int32(len(s.sparse))
		s.sparse[key] = number
	}
	return s.room + int(number)
}

// numberOf returns that of some packed values, unless there are too many states.
func (s *store) numberOf(packed []byte) (_ int, hasRoom bool) {
	s.numbering.Lock()
	defer s.numbering.Unlock()
	number, isKnown := s.numbers[string(packed)]
	if !isKnown {
		number = int32(len(s.contents))
		s.contents = append(s.contents, string(packed))
		s.numbers[s.contents[number]] = number
	}
	return int(number), int(number) < min(MaxContents, 1<<(63-s.shift)/s.digits) && len(s.sparse) < maxSparse
}

// unpack sets the value of each slot from a state's number. It leaves the packed ones, if they are those of another number already.
func (s *store) unpack(values []formula.Value, number, other int) {
	digits, packed := number, ""
	if !s.isDense {
		if digits = number % s.digits; other < 0 || other/s.digits != number/s.digits {
			s.numbering.Lock()
			packed = s.contents[number/s.digits]
			s.numbering.Unlock()
		}
	}
	for i := range s.slots {
		switch one := &s.slots[i]; {
		case one.stride == 0:
			if packed != "" {
				values[i], packed = formula.Unpack(packed)
			}
		case len(s.slots) == 1:
			values[i] = formula.Int(one.first + digits)
		default:
			values[i] = formula.Int(one.digitOf(digits))
		}
	}
}
