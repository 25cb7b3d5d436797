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

// largest paints the boards of a listed problem that take the most time, depth or memory. Its numbers are at their greatest.
func (c *compiled) largest(in *layout.Layout) (cases []layout.Content) {
	for _, side := range roundSides {
		for i := range 4 {
			if painted, ok := c.paint(in, side, i); ok {
				cases = append(cases, painted)
			}
		}
		if cases != nil {
			break
		}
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

func (c *compiled) paint(in *layout.Layout, side, which int) (layout.Content, bool) {
	var values []int
	for field := range in.Fields() {
		if field.Role.IsSize() {
			side = min(side, field.Max)
			field.Max = side
		}
		values = append(values, field.Max)
	}
	floor, wall := c.floorAndWall(in)
	patterns := []pattern.Pattern{pattern.All(floor), pattern.Winding(side, floor, wall), pattern.Scattered(floor, wall).Crossing(side, floor)}
	switch {
	case c.readsCells():
		patterns = append(patterns, pattern.Mixed(in.Cells.Common()...))
	case !c.HasStart():
		patterns = append(patterns, pattern.Chessboard(floor, wall))
	}
	if which >= len(patterns) || which > 0 && floor == wall {
		return layout.Content{}, false
	}
	ground := patterns[which].Square(side, in.Blank(values).Numbers...)
	if in.Cells == nil {
		return c.asMarks(ground), true
	}
	for items := mostToCollect; items > 0; items-- {
		if painted := c.furnish(in, ground.Clone(), items); in.Admits(painted) {
			return painted, true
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
