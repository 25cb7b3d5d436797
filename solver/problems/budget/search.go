package budget

import (
	"context"
	"math"
	"slices"

	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

// margin is how far a move can leave the grid.
const margin = 2

// spot is a cell of the grid with its margin, and then what is left there plus 1.
type spot uint32

const cellBits = 21

func newSpot(cell, left int) spot { return spot(cell | left<<cellBits) }

func (s spot) cell() int { return int(s & (1<<cellBits - 1)) }

func (s spot) left() int { return int(s >> cellBits) }

// record is what the fast route knows of a cell. Its lowest bit is what entering the cell spends.
// The rest is the most that anyone has had on coming to it, plus 1, which a later arrival must beat.
type record uint8

const (
	brokenInto record = 1<<1 | 1 // it takes one to spend
	shut       record = math.MaxUint8 - 1
)

func (r record) toll() int { return int(r & 1) }

func (r record) best() int { return int(r >> 1) }

// moves are four moves that spend alike. Steps make one such group, and a knight's jumps two.
type hops struct {
	strides [4]int
	spends  int
	moves   solver.Moves
}

// try writes the arrivals that beat their cells' records into next, which has room for all, and counts them.
// Whether one does is a coin toss, so this does not branch on it.
func (h *hops) try(records []record, layer, next []spot) (found int) {
	for _, s := range layer {
		s -= newSpot(0, h.spends)
		has := s.left() << 1
		arrive := func(stride int) {
			to := s + spot(stride)
			before := int(records[to.cell()])
			after := max(before, has|before&1)
			records[to.cell()], next[found] = record(after), to
			found += oneIf(after != before)
		}
		arrive(h.strides[0])
		arrive(h.strides[1])
		arrive(h.strides[2])
		arrive(h.strides[3])
	}
	return found
}

// settle keeps the best of the arrivals that share a cell, and takes its toll.
func settle(records []record, arrivals []spot) []spot {
	kept := 0
	for _, s := range arrivals {
		r := records[s.cell()]
		arrivals[kept] = s - newSpot(0, r.toll())
		kept += oneIf(s.left() == r.best())
	}
	return arrivals[:kept]
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// place returns a spot's cell in the grid with its margin.
func (b *limited) place(s walk.Spot) int { return (s.Row+margin)*(b.Cols+2*margin) + s.Col + margin }

// records has a margin that can never be bettered, which stands in for tests of the bounds.
func (b *limited) records(walls record) []record {
	records := slices.Repeat([]record{shut}, (b.Rows+2*margin)*(b.Cols+2*margin))
	for row := range b.Rows {
		cells := b.Cells[row*b.Cols:][:b.Cols]
		line := records[b.place(walk.Spot{Row: row}):][:len(cells)]
		for col, cell := range cells {
			line[col] = record(cell-open) * walls
		}
	}
	return records
}

func (b *limited) hops(moves solver.Moves) (groups []hops) {
	for ; moves != ""; moves = moves[4:] {
		h := hops{moves: moves[:4], spends: oneIf(walk.IsJump(solver.Move(moves[0])))}
		for i, m := range []solver.Move(h.moves) {
			h.strides[i] = b.place(walk.Offset(m)) - b.place(walk.Spot{})
		}
		groups = append(groups, h)
	}
	return groups
}

// search is the fast route of both games. It skips a state if its cell was reached no later with as much left.
func (b *limited) search(ctx context.Context, moves solver.Moves, walls record, from solver.State, limit int) (solver.Moves, error) {
	records, groups := b.records(walls), b.hops(moves)
	start := newSpot(b.place(walk.SpotOf(from)), b.most-walk.SpotOf(from).Spent+1)
	goal := b.place(b.To)
	unreached := records[goal]
	// The queue keeps every state, so the way back needs no links: it tries each layer's moves again.
	queue := append(make([]spot, 0, len(b.Cells)*(b.most+1)+1), start)
	layers := []int32{0, 1} // where each starts in the queue
	var next []spot
	for records[goal] == unreached {
		layer := queue[layers[len(layers)-2]:]
		if len(layer) == 0 || len(layers)-2 >= limit || ctx.Err() != nil {
			return "", ctx.Err()
		}
		room, found := len(moves)*len(layer), 0
		next = slices.Grow(next[:0], room)[:room]
		for i := range groups {
			found += groups[i].try(records, layer, next[found:])
		}
		queue = append(queue, settle(records, next[:found])...)
		layers = append(layers, int32(len(queue)))
	}

	route, at := make([]solver.Move, len(layers)-2), newSpot(goal, records[goal].best()-records[goal].toll())
	for depth := range slices.Backward(route) {
		arrival := at + newSpot(0, records[at.cell()].toll())
		at, route[depth] = b.before(arrival, queue[layers[depth]:layers[depth+1]], groups)
	}
	return solver.Moves(route), nil
}

// before finds a state of a layer that leads to an arrival, and the move by which it does.
func (b *limited) before(arrival spot, layer []spot, groups []hops) (from spot, by solver.Move) {
	reach := margin * (b.Cols + 2*margin + 1)
	for _, s := range layer {
		gap := arrival.cell() - s.cell()
		if uint(gap+reach) > uint(2*reach) {
			continue
		}
		for _, h := range groups {
			if i := slices.Index(h.strides[:], gap); i >= 0 && s.left()-h.spends == arrival.left() {
				return s, solver.Move(h.moves[i])
			}
		}
	}
	panic("budget: a state was queued that nothing leads to")
}
