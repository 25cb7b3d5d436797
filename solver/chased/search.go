package chased

import (
	"context"
	"slices"

	"escapebot/internal/engine"
	"escapebot/internal/walk"
)

// mark is what the fast path knows of a cell. The top bits are the step by which the runner came.
type mark uint8

const (
	solid mark = 1 << iota
	taken
	seen
	exit // the den, or the margin if the way out is over the edge

	stepShift = iota
)

// Search is the fast path. It moves the hazard and the runner in turn, on a grid with a margin,
// and so spreads the hazard no further than it must.
func (b *board) Search(ctx context.Context, from engine.State, limit int) (engine.Route, error) {
	width := b.Cols + 2
	place := func(s walk.Spot) int32 { return int32((s.Row+1)*width + s.Col + 1) }
	var strides [len(walk.Steps)]int32
	for i := range strides {
		strides[i] = place(walk.Offset(engine.Move(walk.Steps[i]))) - place(walk.Spot{})
	}
	var marks [256]mark
	marks[b.wall], marks[b.hazard], marks[b.den] = solid, taken, exit
	margin := solid
	if b.den == 0 {
		margin = exit
	}
	grid := slices.Repeat([]mark{margin}, (b.Rows+2)*width)
	var hazard []int32
	for row := range b.Rows {
		first := place(walk.Spot{Row: row})
		for col, char := range b.Cells[row*b.Cols:][:b.Cols] {
			if grid[int(first)+col] = marks[byte(char)]; char == b.hazard {
				hazard = append(hazard, first+int32(col))
			}
		}
	}

	// advance marks the neighbours of a front that have none of some marks, and returns them as the next front.
	var spare []int32
	advance := func(front []int32, stop, as, byStep mark) []int32 {
		next, count := slices.Grow(spare[:0], len(strides)*len(front))[:len(strides)*len(front)], 0
		for _, cell := range front {
			for step, stride := range &strides {
				// Whether a cell is free is a coin toss, so this does not branch on it.
				to, free := cell+stride, mark(0)
				if grid[to]&stop == 0 {
					free = 1
				}
				grid[to] |= free * (as | byStep*mark(step))
				next[count], count = to, count+int(free)
			}
		}
		spare = front
		return next[:count]
	}
	start := walk.SpotOf(from)
	for range start.Spent {
		hazard = advance(hazard, solid|taken|exit, taken, 0)
	}
	runner := []int32{place(start)}
	grid[runner[0]] |= seen
	for steps := 1; steps <= limit && len(runner) > 0 && ctx.Err() == nil; steps++ {
		hazard = advance(hazard, solid|taken|exit, taken, 0)
		runner = advance(runner, solid|taken|seen, seen, 1<<stepShift)
		if out := slices.IndexFunc(runner, func(cell int32) bool { return grid[cell]&exit != 0 }); out >= 0 {
			route := make([]byte, steps)
			for cell := runner[out]; steps > 0; steps-- {
				step := grid[cell] >> stepShift
				route[steps-1], cell = walk.Steps[step], cell-strides[step]
			}
			return engine.Route(route), nil
		}
	}
	return "", ctx.Err()
}
