package marbles

import (
	"context"
	"math/bits"

	"escapebot/internal/text"
	"escapebot/solver"
)

// checkEvery is how many states are searched between looks at the context.
const checkEvery = 1 << 12

func (b *board) Search(ctx context.Context, from solver.State, limit int) (solver.Moves, error) {
	return b.search(ctx, unpack(from), limit, b.hole)
}

// Explore tells whose fault a dead end is.
func (b *board) Explore(e *solver.Exploration) { e.DeadEnd = b.deadEnd }

// deadEnd searches again with blue free to drop, which tells whose fault it is.
func (b *board) deadEnd(ctx context.Context) (text.Text, solver.Replay, error) {
	const nowhere = 0 // a corner
	moves, err := b.search(ctx, b.start, solver.NoLimit, nowhere)
	if moves == "" {
		return text.Say("red can never reach the hole", "빨간 구슬이 구멍에 닿을 수 없어요"), solver.Still(b.trace(nil)), err
	}
	return neverWithoutBlue, solver.Still(b.trace(nil)), err
}

// search is BFS for red in the hole, never letting blue come to rest on fatal.
func (b *board) search(ctx context.Context, from marbles, limit int, fatal cell) (solver.Moves, error) {
	const small = 128 // the most cells for which a search needs no heap
	cells := len(b.cells)
	s := searcher{board: b, limit: limit, fatal: fatal}
	if cells <= small {
		s.stops, s.seen = make(stops, small), make([]uint64, small*small/64)
	} else {
		s.stops, s.seen = make(stops, cells), make([]uint64, cells*cells/64+1)
	}
	s.stops.fill(b)
	s.visit(from)
	_, err := s.explore(ctx, append(make([]node, 0, 256), newNode(from, everyWay)), 0)
	return solver.Moves(s.route), err
}

// ways is a set of directions.
type ways uint32

const (
	upAndDown ways = 0b0101
	everyWay  ways = 0b1111
)

func (w ways) first() direction {
	return direction(uint(bits.TrailingZeros32(uint32(w))) % uint(len(tilts)))
}

// node packs a state with the ways worth tilting from it. After a tilt those are
// the two across it: left and then right ends where right alone would have.
type node uint32

func newNode(m marbles, w ways) node { return node(m.red)<<18 | node(m.blue)<<4 | node(w) }

func (n node) marbles() marbles { return marbles{cell(n >> 18), cell(n >> 4 & (1<<14 - 1))} }

func (n node) ways() ways { return ways(n) & everyWay }

type searcher struct {
	*board
	stops stops
	limit int
	fatal cell
	seen  []uint64 // a bit for each pair of cells
	route []byte   // nil until a win is found, and then filled from its end
}

// tilt is the board's, with the rolls looked up.
func (s *searcher) tilt(from marbles, d direction) marbles {
	return s.settle(from, marbles{s.stops[from.red][d], s.stops[from.blue][d]}, d)
}

// visit returns 1 if the state is new, and otherwise 0.
func (s *searcher) visit(m marbles) int {
	bit := uint(m.red)*uint(len(s.cells)) + uint(m.blue)
	before := s.seen[bit/64]
	s.seen[bit/64] = before | 1<<(bit%64)
	return int(^before >> (bit % 64) & 1)
}

// explore searches on from the layer of states at some depth. If that wins, it
// returns the state in the layer that the route goes through.
//
// The states have no links to their parents: the way back tilts each layer
// again instead. That halves the memory, and a 100×100 board can have over ten
// million states.
func (s *searcher) explore(ctx context.Context, layer []node, depth int) (marbles, error) {
	if len(layer) == 0 || depth >= s.limit {
		return marbles{}, nil
	}
	// Layers follow each other in blocks, so none is ever copied.
	next, found := layer[len(layer):cap(layer)], 0
	if most := len(tilts) * len(layer); len(next) < most {
		next = make([]node, 3*most)
	}
	for i, n := range layer {
		from := n.marbles()
		if i%checkEvery == 0 && ctx.Err() != nil {
			return from, ctx.Err()
		}
		for w := n.ways(); w != 0; w &= w - 1 {
			d := w.first()
			to, onward := s.tilt(from, d), upAndDown<<(1-d%2)
			switch {
			case to.blue == s.fatal:
				continue
			case to.red == s.hole:
				s.route = make([]byte, depth+1)
				s.route[depth] = tilts[d]
				return from, nil
			case to.blue == s.hole:
				onward = everyWay // with blue gone, going back is new
			}
			// Whether a state is new is a coin toss, so this does not branch on it.
			next[found] = newNode(to, onward)
			found += s.visit(to)
		}
	}
	through, err := s.explore(ctx, next[:found], depth+1)
	if s.route == nil {
		return through, err
	}
	return s.stepBack(layer, depth, through), nil
}

// stepBack finds the first tilt from a layer that leads to a state, which is the one that found it.
func (s *searcher) stepBack(layer []node, depth int, to marbles) marbles {
	for i := 0; ; i++ {
		from := layer[i].marbles()
		for w := layer[i].ways(); w != 0; w &= w - 1 {
			if d := w.first(); s.tilt(from, d) == to {
				s.route[depth] = tilts[d]
				return from
			}
		}
	}
}

var neverWithoutBlue = text.Say(
	"red can reach the hole, but never without blue dropping too",
	"파란 구슬을 빠뜨리지 않고는 빨간 구슬을 넣을 수 없어요")
