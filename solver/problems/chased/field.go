package chased

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

// mark is what the fast route knows of a cell.
type mark uint8

const (
	free   mark = 1 << iota // floor that neither the hazard nor the runner has had
	exit                    // the den, or the margin if the way out is over the edge
	origin                  // where the hazard starts

	stepShift = iota // the bits from here up are the step by which a cell was entered

	closed mark = 0
)

// field is a board with a margin, which stands in for tests of the bounds.
type field struct {
	marks []mark
	width int
	spare []int32 // the last front but one, whose room the next one takes
}

func (b *board) newField() (f field, hazard []int32) {
	f.width, f.spare, hazard = b.Cols+2, b.newFront(), b.newFront()
	var bySymbol [256]mark
	bySymbol[floor], bySymbol[b.runner], bySymbol[b.hazard], bySymbol[b.den] = free, free, origin, exit
	margin := closed
	if b.den == 0 {
		margin = exit
	}
	f.marks = slices.Repeat([]mark{margin}, (b.Rows+2)*f.width)
	for row := range b.Rows {
		first, cells := f.place(walk.Spot{Row: row}), b.Cells[row*b.Cols:][:b.Cols]
		if markRow(f.marks[first:], cells, &bySymbol)&origin == 0 {
			continue
		}
		for col := range layout.Holding(cells, b.hazard) {
			hazard = append(hazard, first+int32(col))
		}
	}
	return f, hazard
}

// markRow returns the marks that it set. It goes four cells at a time, which saves a third.
func markRow(marks []mark, cells []layout.Symbol, bySymbol *[256]mark) (set mark) {
	for len(cells) >= 4 && len(marks) >= 4 {
		a, b, c, d := bySymbol[byte(cells[0])], bySymbol[byte(cells[1])], bySymbol[byte(cells[2])], bySymbol[byte(cells[3])]
		marks[0], marks[1], marks[2], marks[3] = a, b, c, d
		marks, cells, set = marks[4:], cells[4:], set|a|b|c|d
	}
	for col, cell := range cells {
		m := bySymbol[byte(cell)]
		marks[col], set = m, set|m
	}
	return set
}

// newFront has room for the neighbours of a front that goes all round the board. Few need to grow.
func (b *board) newFront() []int32 { return make([]int32, 0, len(walk.Steps)*2*(b.Rows+b.Cols)) }

// place returns a spot's cell in the field.
func (f *field) place(s walk.Spot) int32 { return int32((s.Row+1)*f.width + s.Col + 1) }

// stride returns how far along the marks a step leads.
func (f *field) stride(step int) int32 {
	return f.place(walk.Offset(solver.Move(walk.Steps[step]))) - f.place(walk.Spot{})
}
