package rules

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/grid/pattern"
	"escapebot/solver/rules/board"
)

// roundSides are tried in turn, since a judge may bound the cells and not only each side.
var roundSides = []int{1000, 300, 100, 30}

// mostToCollect is tried first, and then fewer.
const mostToCollect = 12

// largest returns the cases that take the most time, depth or memory. A grid is painted, where a painting keeps the assumptions.
func (m *model) largest() []layout.Content {
	drawn := m.maker.Largest()
	if m.in.Cells == nil || drawn == nil || m.describes && !slices.Contains(m.in.Cells.Common(), '#') {
		return drawn
	}
	painted := m.paint(m.in, drawn[0])
	if len(painted) > 1 && len(drawn) > 1 {
		drawn = drawn[1:2] // the one that is left to chance
	}
	return append(painted, drawn...)
}

// largestSquares is for a layout that is written by hand. Its numbers are at their greatest.
func (c *compiled) largestSquares(in *layout.Layout) (cases []layout.Content) {
	for i := 0; i < len(roundSides) && cases == nil; i++ {
		side := roundSides[i]
		for field := range in.Fields() {
			if field.Role.IsSize() {
				side = min(side, field.Max)
			}
		}
		blank := in.Blank(in.Pick(func(f layout.Field) int { return f.Max }))
		cases = c.paint(in, layout.Content{Rows: side, Cols: side, Layers: 1, Numbers: blank.Numbers})
	}
	return cases
}

func (c *compiled) floorAndWall(in *layout.Layout) (floor, wall layout.Symbol) {
	if in.Cells == nil {
		return board.Marked, board.Unmarked
	}
	floor, _ = in.Cells.WithRole(layout.IsFloor)
	wall, _ = in.Cells.WithRole(layout.IsWall)
	return floor, cmp.Or(wall, floor)
}

// paint returns a case with each of some patterns for its grid.
func (c *compiled) paint(in *layout.Layout, on layout.Content) (cases []layout.Content) {
	floor, wall := c.floorAndWall(in)
	patterns := []pattern.Pattern{pattern.All(floor)}
	if floor != wall {
		patterns = append(patterns, pattern.Winding(on.Cols, floor, wall), pattern.Scattered(floor, wall).Crossing(on.Rows, floor))
	}
	switch {
	case floor == wall:
	case c.readsCells():
		patterns = append(patterns, pattern.Mixed(in.Cells.Common()...))
	case !c.HasStart():
		patterns = append(patterns, pattern.Chessboard(floor, wall))
	}
	for _, p := range patterns {
		ground := on.Clone()
		ground.Cells = make([]layout.Symbol, on.Area())
		for i := range ground.Cells {
			ground.Cells[i] = p(i/on.Cols%on.Rows, i%on.Cols)
		}
		if in.Cells == nil {
			cases = append(cases, c.asMarks(ground))
		} else if painted, isValid := c.furnished(in, ground); isValid {
			cases = append(cases, painted)
		}
	}
	return cases
}

func (c *compiled) furnished(in *layout.Layout, ground layout.Content) (_ layout.Content, isValid bool) {
	for items := mostToCollect; items > 0; items-- {
		painted := c.furnish(in, ground.Clone(), items)
		if isValid = in.Admits(painted); isValid || c.Collect == nil {
			return painted, isValid
		}
	}
	return ground, false
}

func (c *compiled) asMarks(painted layout.Content) layout.Content {
	var marks [][]int
	for cell, symbol := range painted.Cells {
		if symbol == board.Marked {
			marks = append(marks, []int{cell/painted.Cols + c.Base, cell%painted.Cols + c.Base})
		}
	}
	painted.Cells, painted.Lists = nil, [][][]int{marks}
	return painted
}

// furnish puts the start on the first open cell, the goal on the last, and the other symbols of the rules anywhere between.
func (c *compiled) furnish(in *layout.Layout, painted layout.Content, items int) layout.Content {
	floor, _ := c.floorAndWall(in)
	var open []int
	for cell, symbol := range painted.Cells {
		if symbol == floor {
			open = append(open, cell)
		}
	}
	if len(open) < 3 {
		return painted
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, cell := range in.Cells.Cells {
		symbol, count := cell.Symbol, 1
		switch {
		case c.From.Names(symbol) || c.From == nil && symbol == 'S':
			painted.Cells[open[0]], count = symbol, 0
		case c.To.Names(symbol) || c.To == nil && slices.Contains(layout.Symbols("GE"), symbol) && cell.Once:
			painted.Cells[open[len(open)-1]], count = symbol, 0
		case c.Collect.Names(symbol):
			count = items
		case cell.Role != layout.IsOther || !c.Items().Names(symbol):
			count = 0
		}
		for range count {
			painted.Cells[open[1+rng.IntN(len(open)-2)]] = symbol
		}
	}
	if in.Repair != nil {
		in.Repair(painted)
	}
	return painted
}
