package generate

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// Mirrors returns those of a case's seven reflections and rotations that are valid.
func Mirrors(c solver.Case) []solver.Case {
	var mirrors []solver.Case
	for i := 0; i < 7 && c.Area() > 0 && c.Columns == nil; i++ {
		last := c.Rows - 1
		if i%2 == 0 {
			c = reshaped(c, c.Cols, c.Rows, func(row, col int) (int, int) { return col, row })
		} else {
			c = reshaped(c, c.Rows, c.Cols, func(row, col int) (int, int) { return last - row, col })
		}
		if c.In.Admits(c.Content) {
			mirrors = append(mirrors, c)
		}
	}
	return mirrors
}

// reshaped moves each cell, and each number that points to one, into a grid of other sizes. What moves
// outside it is lost, with its line. It returns the zero Case if that is a place that no case can do without.
func reshaped(one solver.Case, rows, cols int, move func(row, col int) (int, int)) solver.Case {
	moved := func(row, col int) (_, _ int, inside bool) {
		row, col = move(row, col)
		return row, col, uint(row) < uint(rows) && uint(col) < uint(cols)
	}
	c := one.Clone()
	c.Rows, c.Cols = rows, cols
	if c.Cells != nil {
		c.Cells = make([]layout.Symbol, c.Area())
	}
	for i, cell := range one.Cells {
		layer := i / (one.Rows * one.Cols)
		if row, col, inside := moved(i/one.Cols%one.Rows, i%one.Cols); inside {
			c.Cells[(layer*rows+row)*cols+col] = cell
		}
	}
	fields, _ := numbers(one.In, c)
	if !moveLine(fields[:len(c.Numbers)], c.Numbers, moved) {
		return solver.Case{}
	}
	for i, list := range one.In.Lists {
		c.Lists[i] = slices.DeleteFunc(c.Lists[i], func(line []int) bool { return !moveLine(list.Line, line, moved) })
		if len(c.Lists[i]) == 0 && !list.Counted {
			return solver.Case{}
		}
	}
	return solver.Case{Problem: one.Problem, Content: c}
}

// moveLine moves the cells that a line points to, and reports whether all are still inside the grid.
func moveLine(fields layout.Line, line []int, move func(row, col int) (_, _ int, inside bool)) bool {
	var row, col *int
	for i, field := range fields {
		switch field.Role {
		case layout.IsRow:
			row = &line[i]
		case layout.IsCol:
			col = &line[i]
		default:
		}
		if row != nil && col != nil {
			toRow, toCol, inside := move(*row-field.Min, *col-field.Min)
			if !inside {
				return false
			}
			*row, *col, row, col = toRow+field.Min, toCol+field.Min, nil, nil
		}
	}
	return true
}
