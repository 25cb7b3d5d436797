package generate

import (
	"context"
	"slices"

	"escapebot/solver"
)

// Each try is a run of someone's program, so a case that stays large is not combed through: nobody reads it.
const (
	maxTidied       = 400 // cells or numbers that are made plainer
	maxPieces       = 40  // into which a side or a list is cut
	maxSquarePieces = 14  // the same for a square board, on which every pair is tried
)

// Shrink simplifies an input for as long as it stays valid and keep holds. If ctx ends, it returns what it has by then.
func Shrink(ctx context.Context, test solver.Test, keep func(solver.Test) bool) solver.Test {
	s := shrinker{ctx: ctx, test: test, keep: keep}
	for s.shrunk = true; s.shrunk; {
		s.shrunk = false
		s.dropCases()
		// Whatever makes the input shorter is tried on every case first, in case time runs out.
		for _, simplifiers := range [][]simplifier{{lessLayers, lessRows, lessCols, lessRowsAndCols, lessLines}, {lowerNumber, plainerCells}} {
			for i := range s.test.Cases {
				s.simplify(i, simplifiers)
			}
			if s.shrunk {
				break
			}
		}
	}
	return s.test
}

type shrinker struct {
	ctx    context.Context
	test   solver.Test
	keep   func(solver.Test) bool
	shrunk bool // in this round
}

// take moves on to a simpler input, if keep holds for it.
func (s *shrinker) take(simpler solver.Test) bool {
	if s.ctx.Err() != nil || !s.keep(simpler) {
		return false
	}
	s.test, s.shrunk = simpler, true
	return true
}

func (s *shrinker) dropCases() {
	for span := len(s.test.Cases) / 2; span > 0; span /= 2 {
		for at := 0; at+span <= len(s.test.Cases) && span < len(s.test.Cases); {
			if !s.take(solver.Test{Problem: s.test.Problem, Cases: cut(s.test.Cases, at, span)}) {
				at += span
			}
		}
	}
}

// simplify takes much away from a case at first, and then less and less, so a large one needs few tries.
func (s *shrinker) simplify(index int, simplifiers []simplifier) {
	const widest = 1 << 16
	for span := widest; span > 0; span /= 2 {
		for _, simplify := range simplifiers {
			for i := 0; s.ctx.Err() == nil; {
				simpler, exists := simplify(s.test.Task(index), span, i)
				if !exists {
					break
				}
				cases := slices.Clone(s.test.Cases)
				cases[index] = simpler.Case
				if simpler.Problem == nil || !simpler.In.Admits(simpler.Case) || !s.take(solver.Test{Problem: simpler.Problem, Cases: cases}) {
					i++
				}
			}
		}
	}
}

// simplifier returns the i-th case that is simpler by span of something, or the zero Task if that one is no use.
type simplifier func(task solver.Task, span, i int) (_ solver.Task, exists bool)

func cut[S ~[]E, E any](s S, at, span int) S { return slices.Concat(s[:at], s[at+span:]) }

// stretch is some rows, columns, layers or lines that follow one another.
type stretch struct{ at, span int }

// stretches cuts a side up, with the last piece flush with its end. Of more than most, it returns only the two ends.
func stretches(side, span, most int) (all []stretch) {
	switch {
	case span >= side:
		return nil
	case side > span*most:
		return []stretch{{0, span}, {side - span, span}}
	}
	for at := 0; at < side; at += span {
		all = append(all, stretch{min(at, side-span), span})
	}
	return all
}

// without renumbers a row or a column once the stretch is taken out. Those within it go to -1.
func (s stretch) without(i int) int {
	switch {
	case i < s.at:
		return i
	case i < s.at+s.span:
		return -1
	default:
		return i - s.span
	}
}

func less(task solver.Task, rows, cols stretch) solver.Task {
	task = reshaped(task, task.Rows-rows.span, task.Cols-cols.span, func(row, col int) (int, int) { return rows.without(row), cols.without(col) })
	if task.Problem != nil && !task.In.Admits(task.Case) {
		repair(task.In, task.Case) // a new border or corner may not be as the judge promises
	}
	return task
}

func lessRows(task solver.Task, span, i int) (solver.Task, bool) {
	if rows := stretches(task.Rows, span, maxPieces); i < len(rows) && task.In.Oblong() {
		return less(task, rows[i], stretch{}), true
	}
	return solver.Task{}, false
}

func lessCols(task solver.Task, span, i int) (solver.Task, bool) {
	if cols := stretches(task.Cols, span, maxPieces); i < len(cols) && task.In.Oblong() {
		return less(task, stretch{}, cols[i]), true
	}
	return solver.Task{}, false
}

// lessRowsAndCols keeps a square board square.
func lessRowsAndCols(task solver.Task, span, i int) (solver.Task, bool) {
	all := stretches(task.Rows, span, maxSquarePieces)
	if i >= len(all)*len(all) || task.In.Oblong() || task.In.Side > 0 {
		return solver.Task{}, false
	}
	return less(task, all[i/len(all)], all[i%len(all)]), true
}

func lessLayers(task solver.Task, span, i int) (solver.Task, bool) {
	layers := stretches(task.Layers, span, maxPieces)
	if i >= len(layers) {
		return solver.Task{}, false
	}
	size := task.Rows * task.Cols
	task.Cells, task.Layers = cut(task.Cells, layers[i].at*size, span*size), task.Layers-span
	return task, true
}

func lessLines(task solver.Task, span, i int) (solver.Task, bool) {
	for list, lines := range task.Lists {
		all := stretches(len(lines), span, maxPieces)
		if i < len(all) {
			task.Lists = slices.Clone(task.Lists)
			task.Lists[list] = cut(lines, all[i].at, span)
			return task, true
		}
		i -= len(all)
	}
	return solver.Task{}, false
}

func lowerNumber(task solver.Task, span, i int) (solver.Task, bool) {
	task.Case = task.Clone()
	fields, places := numbers(task.In, task.Case)
	if i >= len(fields) || len(fields) > maxTidied {
		return solver.Task{}, false
	}
	if *places[i] -= span; *places[i] < fields[i].Min {
		return solver.Task{}, true
	}
	return task, true
}

func plainerCells(task solver.Task, span, i int) (solver.Task, bool) {
	if i*span >= len(task.Cells) || span > len(task.Cells) || len(task.Cells) > maxTidied {
		return solver.Task{}, false
	}
	legend, before := task.In.Cells, task.Cells
	task.Cells = slices.Clone(before)
	for at := i * span; at < min((i+1)*span, len(before)); at++ {
		if !legend.Cells[legend.Index(before[at])].Once {
			task.Cells[at] = legend.Cells[0].Symbol
		}
	}
	if slices.Equal(task.Cells, before) {
		return solver.Task{}, true
	}
	return task, true
}
