package chased

import (
	"context"
	"slices"

	"escapebot/internal/engine"
	"escapebot/internal/walk"
)

// mark is what the fast path knows of a cell. The top bits are the step by which it was entered.
type mark uint8

const (
	closed mark = 1 << iota // a wall, or a cell that the hazard or the runner has had
	exit                    // the den, or the margin if the way out is over the edge

	stepShift = iota
)

// field is a board with a margin, which stands in for tests of the bounds.
type field struct {
	marks   []mark
	strides [len(walk.Steps)]int32
	spare   []int32 // the last front but one, whose room the next one takes
}

// advance closes the neighbours of a front that have none of some marks, and returns them as the next front.
func (f *field) advance(front []int32, stop mark) []int32 {
	room := len(f.strides) * len(front)
	marks, next, found := f.marks, slices.Grow(f.spare[:0], room)[:room], 0
	for _, cell := range front {
		// Whether a cell is free is a coin toss, so this does not branch on it.
		enter := func(step int) {
			to, free := cell+f.strides[step], 0
			was := marks[to]
			if was&stop == 0 {
				free = 1
			}
			marks[to], next[found] = was|(closed|mark(step)<<stepShift)&mark(-free), to
			found += free
		}
		enter(0)
		enter(1)
		enter(2)
		enter(3)
	}
	f.spare = front
	return next[:found]
}

// Search is the fast path. It moves the hazard and the runner in turn, and so spreads the hazard no further
// than it must. The hazard need not follow the runner either, since it can never overtake.
func (b *board) Search(ctx context.Context, from engine.State, limit int) (engine.Route, error) {
	f, hazard := b.newField()
	start := walk.SpotOf(from)
	for range start.Spent {
		hazard = f.advance(hazard, closed|exit)
	}
	runner := []int32{b.place(start)}
	f.marks[runner[0]] |= closed
	for steps := 1; steps <= limit && len(runner) > 0 && ctx.Err() == nil; steps++ {
		hazard = f.advance(hazard, closed|exit)
		runner = f.advance(runner, closed)
		for _, cell := range runner {
			if f.marks[cell]&exit != 0 {
				return f.routeTo(cell, steps), nil
			}
		}
	}
	return "", ctx.Err()
}

// place returns a spot's cell in the field.
func (b *board) place(s walk.Spot) int32 { return int32((s.Row+1)*(b.Cols+2) + s.Col + 1) }

func (b *board) newField() (f field, hazard []int32) {
	for i := range f.strides {
		f.strides[i] = b.place(walk.Offset(engine.Move(walk.Steps[i]))) - b.place(walk.Spot{})
	}
	var marks [256]mark
	marks[b.wall], marks[b.hazard], marks[b.den] = closed, closed, exit
	margin := closed
	if b.den == 0 {
		margin = exit
	}
	f.marks = slices.Repeat([]mark{margin}, (b.Rows+2)*(b.Cols+2))
	source := b.hazard
	for row := range b.Rows {
		first, cells := b.place(walk.Spot{Row: row}), b.Cells[row*b.Cols:][:b.Cols]
		line := f.marks[first:][:len(cells)]
		for col, cell := range cells {
			line[col] = marks[byte(cell)]
			if cell == source {
				hazard = append(hazard, first+int32(col))
			}
		}
	}
	return f, hazard
}

func (f *field) routeTo(cell int32, steps int) engine.Route {
	route := make([]byte, steps)
	for i := range slices.Backward(route) {
		step := f.marks[cell] >> stepShift
		route[i], cell = walk.Steps[step], cell-f.strides[step]
	}
	return engine.Route(route)
}
