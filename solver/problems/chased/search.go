package chased

import (
	"context"
	"slices"

	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

// Search is the fast route. It moves the hazard and the runner in turn, and so spreads the hazard no further
// than it must. The hazard need not follow the runner either, since it can never overtake.
func (b *board) Search(ctx context.Context, from solver.State, limit int) (solver.Moves, error) {
	f, hazard := b.newField()
	start := walk.SpotOf(from)
	for range start.Spent {
		hazard, _ = f.advance(hazard)
	}
	runner := append(b.newFront(), f.place(start))
	f.marks[runner[0]] = closed
	for steps := 1; steps <= limit && len(runner) > 0 && ctx.Err() == nil; steps++ {
		hazard, _ = f.advance(hazard)
		next, met := f.advance(runner)
		if met&exit != 0 {
			return f.routeOut(runner, steps), nil
		}
		runner = next
	}
	return "", ctx.Err()
}

// advance takes the free neighbours of a front, which are the next front. It also returns the marks that it met.
func (f *field) advance(front []int32) (next []int32, met mark) {
	room := len(walk.Steps) * len(front)
	next, f.spare = slices.Grow(f.spare[:0], room)[:room], front
	found, met := tryNeighbours(f.marks, f.width, front, next)
	return next[:found], met
}

// tryNeighbours goes in the order of walk.Steps. It is a function by itself so that all it uses stays in registers.
func tryNeighbours(marks []mark, width int, front, next []int32) (found int, met mark) {
	// Whether a cell is free is a coin toss, so this does not branch on it.
	try := func(step, to int) {
		was := marks[to]
		marks[to], next[found] = afterStep[step][was], int32(to)
		found, met = found+int(was&free), met|was
	}
	for _, cell := range front {
		try(0, int(cell)+width)
		try(1, int(cell)+1)
		try(2, int(cell)-width)
		try(3, int(cell)-1)
	}
	return found, met
}

// afterStep has, for each step, what a mark becomes when that step tries its cell.
var afterStep = func() (after [len(walk.Steps)][256]mark) {
	for step := range after {
		for was := range after[step] {
			after[step][was] = mark(was)
		}
		after[step][free] = mark(step) << stepShift
	}
	return after
}()

// routeOut returns the route through the first cell of a front that has an exit beside it.
func (f *field) routeOut(front []int32, steps int) solver.Moves {
	for _, cell := range front {
		for step := range len(walk.Steps) {
			if f.marks[cell+f.stride(step)] == exit {
				return f.routeTo(cell, steps-1) + walk.Steps[step:step+1]
			}
		}
	}
	return ""
}

func (f *field) routeTo(cell int32, steps int) solver.Moves {
	route := make([]byte, steps)
	for i := range slices.Backward(route) {
		step := int(f.marks[cell] >> stepShift)
		route[i], cell = walk.Steps[step], cell-f.stride(step)
	}
	return solver.Moves(route)
}
