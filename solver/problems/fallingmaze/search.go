package fallingmaze

import (
	"context"
	"math/bits"

	"escapebot/solver"
)

const (
	leftColumn  cells = 0x0101010101010101
	rightColumn       = leftColumn << (side - 1)

	// maxSeconds is enough to outlast every wall and then cross the board.
	maxSeconds = 2 * side

	// moveBy is the keypad spaced out like the board, so that a difference of cells indexes it.
	moveBy = "QUE.....LSR.....ZDC"
)

var neighbours = func() (table [side * side]cells) {
	for at := range table {
		table[at] = (cells(1) << at).spread()
	}
	return table
}()

// spread adds the eight neighbours of every cell.
func (s cells) spread() cells {
	s |= s&^rightColumn<<1 | s&^leftColumn>>1
	return s | s<<side | s>>side
}

// flood is BFS a whole layer at a time: layers[t] becomes the cells where the
// player can be after t more seconds. It stops at the goal or when no cell is
// left, and returns that last t.
func (b board) flood(from position, layers *[maxSeconds]cells) int {
	walls, reach, t := b.walls.after(from.second), cells(1)<<from.at, 0
	for layers[0] = reach; reach != 0 && !reach.has(goal); layers[t] = reach {
		fallen := walls.after(1)
		walls, reach, t = fallen, reach.spread()&^(walls|fallen), t+1
	}
	return t
}

func (b board) Search(ctx context.Context, from solver.State, limit int) (solver.Moves, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	var layers [maxSeconds]cells
	seconds := b.flood(unpack(from), &layers)
	if layers[seconds] == 0 || seconds > limit {
		return "", nil
	}
	// Any neighbour in the layer before can be the cell before. The highest
	// one makes a route that climbs early, which keeps ahead of the walls.
	var route [maxSeconds]byte
	for t, at := seconds, goal; t > 0; t-- {
		before := cell(bits.TrailingZeros64(uint64(neighbours[at] & layers[t-1])))
		route[t-1], at = moveBy[at-before+side+1], before
	}
	return solver.Moves(route[:seconds]), nil
}
