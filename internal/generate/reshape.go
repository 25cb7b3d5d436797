package generate

import (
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
		for i := 0; i < simplifications(b); {
			if smaller := simplified(b, i); smaller != nil && keep(smaller) {
				b, shrunk = smaller, true
			} else {
				i++
			}
		}
	}
	return b
}

func simplifications(b solver.Board) int {
	rows, cols := b.Grid().Size()
	return rows + cols + rows*cols
}

// simplified returns the board less its i-th row, column or wall, counted in
// that order, or nil if that is not valid.
func simplified(b solver.Board, i int) solver.Board {
	without := func(g solver.Grid, row int) solver.Grid { return slices.Concat(g[:row], g[row+1:]) }
	grid := b.Grid()
	switch rows, cols := grid.Size(); {
	case i < rows:
		return valid(b.Puzzle(), without(grid, i))
	case i < rows+cols:
		return valid(b.Puzzle(), transposed(without(transposed(grid), i-rows)))
	case grid.Cells()[i-rows-cols] == solver.Wall:
		return edit(b, func(cells []byte) { cells[i-rows-cols] = solver.Floor })
	default:
		return nil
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
