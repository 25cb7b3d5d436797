package generate

import (
	"iter"
	"slices"

	"escapebot/solver"
)

// Mirrors returns those of a board's seven reflections and rotations that are valid.
func Mirrors(b solver.Board) []solver.Board {
	var mirrors []solver.Board
	grid := b.Grid()
	for i := range 7 {
		if i%2 == 0 {
			grid = transposed(grid)
		} else {
			grid = slices.Clone(grid)
			slices.Reverse(grid)
		}
		if mirror := valid(b.Puzzle(), grid); mirror != nil {
			mirrors = append(mirrors, mirror)
		}
	}
	return mirrors
}

func transposed(g solver.Grid) solver.Grid {
	rows, cols := g.Size()
	cells := make([]byte, 0, rows*cols)
	for col := range cols {
		for _, line := range g {
			cells = append(cells, line[col])
		}
	}
	return solver.NewGrid(cells, rows)
}

// Shrink takes rows, columns and walls out of a board for as long as it stays valid and keep holds.
func Shrink(b solver.Board, keep func(solver.Board) bool) solver.Board {
	for shrunk := true; shrunk; {
		shrunk = false
		for smaller := range simpler(b) {
			if shrunk = smaller != nil && keep(smaller); shrunk {
				b = smaller
				break
			}
		}
	}
	return b
}

// simpler yields each board with a row, a column or a wall less, or nil where that is not valid.
func simpler(b solver.Board) iter.Seq[solver.Board] {
	without := func(g solver.Grid, row int) solver.Grid { return slices.Concat(g[:row], g[row+1:]) }
	return func(yield func(solver.Board) bool) {
		grid := b.Grid()
		for row := range grid {
			if !yield(valid(b.Puzzle(), without(grid, row))) {
				return
			}
		}
		for col := range len(grid[0]) {
			if !yield(valid(b.Puzzle(), transposed(without(transposed(grid), col)))) {
				return
			}
		}
		for i, cell := range grid.Cells() {
			if cell == solver.Wall && !yield(edit(b, func(cells []byte) { cells[i] = solver.Floor })) {
				return
			}
		}
	}
}

// saturate turns one kind of cell into another, in random order, wherever keep still holds.
func (g Generator) saturate(b solver.Board, from, to byte, keep func(solver.Board) bool) solver.Board {
	before := b.Grid().Cells()
	for _, i := range g.rng.Perm(len(before)) {
		if before[i] != from {
			continue
		}
		if next := edit(b, func(cells []byte) { cells[i] = to }); next != nil && keep(next) {
			b = next
		}
	}
	return b
}
