// Package pattern paints the large grids that make a search slow, deep or hungry for memory.
package pattern

import (
	"math/rand/v2"

	"escapebot/internal/input/layout"
)

// Pattern gives the cell at each place of a grid, which is asked for row by row.
type Pattern func(row, col int) layout.Symbol

// Square returns the case that has this grid, and the other numbers of its head.
func (p Pattern) Square(side int, numbers ...int) layout.Content {
	c := layout.Content{Rows: side, Cols: side, Layers: 1, Numbers: numbers, Cells: make([]layout.Symbol, side*side)}
	for i := range c.Cells {
		c.Cells[i] = p(i/side, i%side)
	}
	return c
}

// All is one kind of cell. With the most shortest routes, it is the worst for a search that queues a cell twice.
func All(cell layout.Symbol) Pattern { return func(int, int) layout.Symbol { return cell } }

// Chessboard has the most regions.
func Chessboard(even, odd layout.Symbol) Pattern {
	return func(row, col int) layout.Symbol { return [2]layout.Symbol{even, odd}[(row+col)%2] }
}

// Mixed picks each cell from some, the same way every time. A cell that is listed twice is twice as common.
func Mixed(cells ...layout.Symbol) Pattern {
	rng := rand.New(rand.NewPCG(1, 1))
	return func(int, int) layout.Symbol { return cells[rng.IntN(len(cells))] }
}

// Scattered is a quarter walls, which leaves nearly all of the floor in one piece.
func Scattered(floor, wall layout.Symbol) Pattern { return Mixed(floor, floor, floor, wall) }

// Winding is one corridor from the top left, through half of the cells: the most rounds and the deepest recursion.
func Winding(side int, floor, wall layout.Symbol) Pattern {
	return func(row, col int) layout.Symbol {
		if row%2 == 0 || row%4 == 1 && col == side-1 || row%4 == 3 && col == 0 {
			return floor
		}
		return wall
	}
}

// Patch covers a square of the grid, whose top left is at row and column at.
func (p Pattern) Patch(at, side int, patch Pattern) Pattern {
	return func(row, col int) layout.Symbol {
		if min(row, col) >= at && max(row, col) < at+side {
			return patch(row-at, col-at)
		}
		return p(row, col)
	}
}

// With sets the cell at row and column at.
func (p Pattern) With(at int, cell layout.Symbol) Pattern { return p.Patch(at, 1, All(cell)) }

// Clearing is With, but clears the cells around too, so that chance does not shut that one in.
func (p Pattern) Clearing(at int, floor, cell layout.Symbol) Pattern {
	const reach = 4
	return p.Patch(at-reach, 2*reach+1, All(floor)).With(at, cell)
}

// Crossing clears the top left and the bottom right.
func (p Pattern) Crossing(side int, floor layout.Symbol) Pattern {
	return p.Clearing(0, floor, floor).Clearing(side-1, floor, floor)
}
