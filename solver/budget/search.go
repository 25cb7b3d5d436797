package budget

import (
	"context"
	"math"
	"slices"

	"escapebot/internal/engine"
	"escapebot/internal/walk"
)

// margin is how far a move can leave the grid.
const margin = 2

// spot is a cell of the grid with its margin, and then what is left there plus 1.
type spot uint32

const cellBits = 21

func newSpot(cell int, left int8) spot { return spot(cell) | spot(left)<<cellBits }

func (s spot) cell() int { return int(s & (1<<cellBits - 1)) }

func (s spot) left() int8 { return int8(s >> cellBits) }

// cell has the most that anyone has had left on it, plus 1, and what entering it spends.
type cell struct{ best, toll int8 }

type hop struct {
	stride int
	spends int8
}

func (h hop) from(s spot, cells []cell) (to int, left int8) {
	to = s.cell() + h.stride
	return to, s.left() - h.spends - cells[to].toll
}

// expand queues the states that a layer leads to, and of those that share a cell only the best.
func expand(cells []cell, hops []hop, layer, queue []spot) []spot {
	first := len(queue)
	for _, s := range layer {
		for _, h := range hops {
			if to, left := h.from(s, cells); left > cells[to].best {
				cells[to].best, queue = left, append(queue, newSpot(to, left))
			}
		}
	}
	kept := slices.DeleteFunc(queue[first:], func(s spot) bool { return s.left() < cells[s.cell()].best })
	return queue[:first+len(kept)]
}

// search is the fast path of both games. It skips a state if its cell was reached no later with as much left,
// and a margin that can never be bettered stands in for tests of the bounds. Entering a wall spends toll, and a jump 1.
func (b *limited) search(ctx context.Context, moves engine.Route, toll int8, from engine.State, limit int) (engine.Route, error) {
	width := b.Cols + 2*margin
	place := func(s walk.Spot) int { return (s.Row+margin)*width + s.Col + margin }
	cells := slices.Repeat([]cell{{best: math.MaxInt8}}, (b.Rows+2*margin)*width)
	for row := range b.Rows {
		line := cells[place(walk.Spot{Row: row}):][:b.Cols]
		for col, char := range b.Cells[row*b.Cols:][:b.Cols] {
			line[col] = cell{toll: int8(char-open) * toll}
		}
	}
	hops := make([]hop, len(moves))
	for i, m := range []engine.Move(moves) {
		if hops[i].stride = place(walk.Offset(m)) - place(walk.Spot{}); walk.IsJump(m) {
			hops[i].spends = 1
		}
	}

	start, goal := walk.SpotOf(from), place(b.To)
	cells[place(start)].best = int8(b.most - start.Spent + 1)
	// The queue keeps every state, so the way back needs no links: it tries each layer's moves again.
	queue := make([]spot, 1, len(b.Cells)*(b.most+1)+1)
	queue[0] = newSpot(place(start), cells[place(start)].best)
	layers := []int32{0, 1} // where each starts in the queue
	for cells[goal].best == 0 {
		layer := queue[layers[len(layers)-2]:]
		if len(layer) == 0 || len(layers)-2 >= limit || ctx.Err() != nil {
			return "", ctx.Err()
		}
		queue = expand(cells, hops, layer, queue)
		layers = append(layers, int32(len(queue)))
	}

	route, at, has := make([]byte, len(layers)-2), goal, cells[goal].best
	reach := margin * (width + 1)
	for depth := range slices.Backward(route) {
		for _, s := range queue[layers[depth]:layers[depth+1]] {
			if gap := at - s.cell(); gap > reach || gap < -reach {
				continue
			}
			leads := func(h hop) bool {
				to, left := h.from(s, cells)
				return to == at && left == has
			}
			if m := slices.IndexFunc(hops, leads); m >= 0 {
				route[depth], at, has = moves[m], s.cell(), s.left()
				break
			}
		}
	}
	return engine.Route(route), nil
}
