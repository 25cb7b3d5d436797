package generate

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// Mirrors returns those of a case's seven reflections and rotations that are valid.
func Mirrors(task solver.Task) []solver.Task {
	var mirrors []solver.Task
	for i := 0; i < 7 && task.Area() > 0; i++ {
		last := task.Rows - 1
		if i%2 == 0 {
			task = reshaped(task, task.Cols, task.Rows, func(row, col int) (int, int) { return col, row })
		} else {
			task = reshaped(task, task.Rows, task.Cols, func(row, col int) (int, int) { return last - row, col })
		}
		if task.In.Admits(task.Case) {
			mirrors = append(mirrors, task)
		}
	}
	return mirrors
}

// reshaped moves each cell, and each number that points to one, into a grid of other sizes. What moves
// outside it is lost, with its line. It returns the zero Task if that is a place that no case can do without.
func reshaped(task solver.Task, rows, cols int, move func(row, col int) (int, int)) solver.Task {
	moved := func(row, col int) (_, _ int, inside bool) {
		row, col = move(row, col)
		return row, col, uint(row) < uint(rows) && uint(col) < uint(cols)
	}
	c := task.Clone()
	c.Rows, c.Cols = rows, cols
	if c.Cells != nil {
		c.Cells = make([]layout.Symbol, c.Area())
	}
	for i, cell := range task.Cells {
		layer := i / (task.Rows * task.Cols)
		if row, col, inside := moved(i/task.Cols%task.Rows, i%task.Cols); inside {
			c.Cells[(layer*rows+row)*cols+col] = cell
		}
	}
	fields, _ := numbers(task.In, c)
	if !moveLine(fields[:len(c.Numbers)], c.Numbers, moved) {
		return solver.Task{}
	}
	for i, list := range task.In.Lists {
		c.Lists[i] = slices.DeleteFunc(c.Lists[i], func(line []int) bool { return !moveLine(list.Line, line, moved) })
		if len(c.Lists[i]) == 0 && !list.Counted {
			return solver.Task{}
		}
	}
	return solver.Task{Problem: task.Problem, Case: c}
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
