package chased

import (
	"slices"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/walk"
)

// mark is what the fast path knows of a cell.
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
	f.width = b.Cols + 2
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
		for col := range grammar.Holding(cells, b.hazard) {
			hazard = append(hazard, first+int32(col))
		}
	}
	return f, hazard
}

// markRow returns the marks that it set.
func markRow(marks []mark, cells []grammar.Symbol, bySymbol *[256]mark) (set mark) {
	marks = marks[:len(cells)]
	for col, cell := range cells {
		m := bySymbol[byte(cell)]
		marks[col], set = m, set|m
	}
	return set
}

// place returns a spot's cell in the field.
func (f *field) place(s walk.Spot) int32 { return int32((s.Row+1)*f.width + s.Col + 1) }

// stride returns how far along the marks a step leads.
func (f *field) stride(step int) int32 {
	return f.place(walk.Offset(engine.Move(walk.Steps[step]))) - f.place(walk.Spot{})
}
