package marble

import (
	"context"

	"escapebot/internal/text"
	"escapebot/solver"
)

// checkEvery is how many states are searched between looks at the context.
const checkEvery = 1 << 12

// node is a state in the queue, with the way back to the start.
type node struct {
	marbles
	back uint32 // the parent's index times four, plus the direction from it
}

func (b *board) Search(ctx context.Context, from solver.State, limit int) (solver.Route, error) {
	return b.search(ctx, unpack(from), limit, b.hole)
}

// DeadEnd searches again with blue free to drop, which tells whose fault it is.
func (b *board) DeadEnd(ctx context.Context) (text.Text, solver.Replay, error) {
	const nowhere = 0 // a corner
	route, err := b.search(ctx, b.start, solver.NoLimit, nowhere)
	if route == "" {
		return text.RedNeverReaches, solver.NewReplay(b, ""), err
	}
	return text.NeverWithoutBlue, solver.NewReplay(b, ""), err
}

// search is BFS for red in the hole, never letting blue come to rest on fatal.
func (b *board) search(ctx context.Context, from marbles, limit int, fatal cell) (solver.Route, error) {
	var seen visited
	if len(b.stops) > smallBoard {
		seen.large = make([][]uint64, len(b.stops))
	}
	seen.add(from)
	queue := append(make([]node, 0, 128), node{marbles: from})
	for head, depth := 0, 0; head < len(queue) && depth < limit; depth++ {
		for end := len(queue); head < end; head++ {
			if head%checkEvery == 0 && ctx.Err() != nil {
				return "", ctx.Err()
			}
			at := queue[head].marbles
			for d := range direction(len(tilts)) {
				next := node{b.tilt(at, d), uint32(head)<<2 | uint32(d)}
				switch {
				case next.blue == fatal:
				case next.red == b.hole:
					return routeTo(next, queue, depth+1), nil
				case seen.add(next.marbles):
					queue = append(queue, next)
				}
			}
		}
	}
	return "", nil
}

func routeTo(last node, queue []node, length int) solver.Route {
	moves := make([]byte, length)
	for i := length - 1; i >= 0; i-- {
		moves[i] = tilts[last.back&3]
		last = queue[last.back>>2]
	}
	return solver.Route(moves)
}

// smallBoard is the most cells for which visited needs no heap.
const smallBoard = 128

// visited has a bit for each pair of cells: a row of blue cells for each red one.
// Large boards get their rows on first use, so memory follows the search.
type visited struct {
	small [smallBoard][smallBoard / 64]uint64
	large [][]uint64
}

// add reports whether the state is new.
func (v *visited) add(m marbles) bool {
	row := v.small[m.red%smallBoard][:]
	if v.large != nil {
		if v.large[m.red] == nil {
			v.large[m.red] = make([]uint64, len(v.large)/64+1)
		}
		row = v.large[m.red]
	}
	word, bit := &row[m.blue/64], uint64(1)<<(m.blue%64)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}
