package generate

import (
	"slices"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
)

// Mirrors returns those of a case's seven reflections and rotations that are valid.
func Mirrors(task engine.Task) []engine.Task {
	var mirrors []engine.Task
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

// reshaped moves each cell, and each number that points to one, into a grid of other sizes.
// What moves outside it is lost, and a number that does so makes the case invalid.
func reshaped(task engine.Task, rows, cols int, move func(row, col int) (int, int)) engine.Task {
	c := task.Clone()
	c.Rows, c.Cols = rows, cols
	if c.Cells != nil {
		c.Cells = make([]byte, c.Area())
	}
	for i, cell := range task.Cells {
		layer := i / (task.Rows * task.Cols)
		if row, col := move(i/task.Cols%task.Rows, i%task.Cols); uint(row) < uint(rows) && uint(col) < uint(cols) {
			c.Cells[(layer*rows+row)*cols+col] = cell
		}
	}
	var row, col *int
	for field, place := range task.In.Items(c) {
		if field.Role == grammar.IsRow {
			row = place
		} else if field.Role == grammar.IsCol {
			col = place
		}
		if row != nil && col != nil {
			*row, *col = move(*row-field.Min, *col-field.Min)
			*row, *col, row, col = *row+field.Min, *col+field.Min, nil, nil
		}
	}
	return engine.Task{Problem: task.Problem, Case: c}
}

// Shrink simplifies a case for as long as it stays valid and keep holds.
func Shrink(task engine.Task, keep func(engine.Task) bool) engine.Task {
	for shrunk := true; shrunk; {
		shrunk = false
		for _, simplify := range []simplifier{lessRow, lessCol, lessRowAndCol, lessLayer, lessLine, lowerNumber, plainerCell} {
			for i := 0; ; {
				smaller, exists := simplify(task, i)
				if !exists {
					break
				}
				if smaller.Problem != nil && task.In.Admits(smaller.Case) && keep(smaller) {
					task, shrunk = smaller, true
				} else {
					i++
				}
			}
		}
	}
	return task
}

// simplifier returns the i-th simpler case of its kind, which is the zero Task if it would be no simpler.
type simplifier func(task engine.Task, i int) (_ engine.Task, exists bool)

// without renumbers what comes after a row or column that is taken out. That one itself goes to -1.
func without(taken, i int) int {
	switch {
	case taken < 0 || i < taken:
		return i
	case i == taken:
		return -1
	default:
		return i - 1
	}
}

func less(task engine.Task, row, col int) engine.Task {
	return reshaped(task, task.Rows-min(1, row+1), task.Cols-min(1, col+1), func(r, c int) (int, int) { return without(row, r), without(col, c) })
}

func lessRow(task engine.Task, i int) (engine.Task, bool) {
	if i >= task.Rows || task.Rows == 1 || !task.In.Oblong() {
		return engine.Task{}, false
	}
	return less(task, i, -1), true
}

func lessCol(task engine.Task, i int) (engine.Task, bool) {
	if i >= task.Cols || task.Cols == 1 || !task.In.Oblong() {
		return engine.Task{}, false
	}
	return less(task, -1, i), true
}

func lessRowAndCol(task engine.Task, i int) (engine.Task, bool) {
	if i >= task.Rows*task.Cols || task.Rows == 1 || task.In.Oblong() || task.In.Side > 0 {
		return engine.Task{}, false
	}
	return less(task, i/task.Cols, i%task.Cols), true
}

func lessLayer(task engine.Task, i int) (engine.Task, bool) {
	if i >= task.Layers || task.Layers == 1 {
		return engine.Task{}, false
	}
	size := task.Rows * task.Cols
	task.Cells, task.Layers = slices.Concat(task.Cells[:i*size], task.Cells[(i+1)*size:]), task.Layers-1
	return task, true
}

func lessLine(task engine.Task, i int) (engine.Task, bool) {
	for list, lines := range task.Lists {
		if !task.In.Lists[list].Counted {
			continue
		}
		if i < len(lines) {
			task.Case = task.Clone()
			task.Lists[list] = slices.Delete(task.Lists[list], i, i+1)
			return task, true
		}
		i -= len(lines)
	}
	return engine.Task{}, false
}

// lowerNumber tries each number at its least, at half, and one lower.
func lowerNumber(task engine.Task, i int) (engine.Task, bool) {
	task.Case = task.Clone()
	fields, places := numbers(task.In, task.Case)
	if i >= 3*len(fields) {
		return engine.Task{}, false
	}
	least, place := fields[i/3].Min, places[i/3]
	if *place == least {
		return engine.Task{}, true
	}
	*place = []int{least, (least + *place) / 2, *place - 1}[i%3]
	return task, true
}

func plainerCell(task engine.Task, i int) (engine.Task, bool) {
	if i >= len(task.Cells) {
		return engine.Task{}, false
	}
	legend := task.In.Cells
	if kind := legend.Index(task.Cells[i]); kind == 0 || legend.Cells[kind].Once {
		return engine.Task{}, true
	}
	task.Case = task.Clone()
	task.Cells[i] = legend.Cells[0].Char
	return task, true
}
