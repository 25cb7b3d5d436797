package contestant

import "slices"

// never is the cost of what cannot be done. It is small enough to add to, and
// any cost at or above it means the same.
const never = 1 << 29

var (
	topLeft     = cell{0, 0}
	sideSteps   = []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	knightJumps = []cell{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}
)

// grid is a rectangle of numbers, characters or costs.
type grid [][]int

func newGrid(rows, cols, value int) grid {
	g := make(grid, rows)
	for row := range g {
		g[row] = slices.Repeat([]int{value}, cols)
	}
	return g
}

func (g grid) at(c cell) int { return g[c.row][c.col] }

func (g grid) set(c cell, value int) { g[c.row][c.col] = value }

func (g grid) size() (rows, cols int) { return len(g), len(g[0]) }

func (g grid) bottomRight() cell { return cell{len(g) - 1, len(g[0]) - 1} }

func (g grid) inside(c cell) bool {
	return c.row >= 0 && c.row < len(g) && c.col >= 0 && c.col < len(g[0])
}

// filled returns a grid of the same size with value in every cell.
func (g grid) filled(value int) grid { return newGrid(len(g), len(g[0]), value) }

func (g grid) clone() grid {
	copied := make(grid, len(g))
	for row := range g {
		copied[row] = slices.Clone(g[row])
	}
	return copied
}

// all yields the cells and their values, topmost first and then leftmost.
func (g grid) all(yield func(c cell, value int) bool) {
	for row := range g {
		for col, value := range g[row] {
			if !yield(cell{row, col}, value) {
				return
			}
		}
	}
}

// find returns the cells that hold value.
func (g grid) find(value int) []cell {
	var found []cell
	for c, v := range g.all {
		if v == value {
			found = append(found, c)
		}
	}
	return found
}

// touching counts the side neighbours of c that hold value.
func (g grid) touching(c cell, value int) int {
	count := 0
	for _, step := range sideSteps {
		if next := c.plus(step); g.inside(next) && g.at(next) == value {
			count++
		}
	}
	return count
}

// priced returns the price of entering each cell, given its value.
func (g grid) priced(price func(value int) int) grid {
	prices := g.filled(0)
	for c, value := range g.all {
		prices.set(c, price(value))
	}
	return prices
}

// walkable prices each cell that holds one of the open values at one step, and
// the rest at never.
func (g grid) walkable(open ...int) grid {
	return g.priced(func(value int) int {
		if slices.Contains(open, value) {
			return 1
		}
		return never
	})
}

// cheapest returns the least cost of going from start to each cell. A move pays
// the price of the cell it lands on, so start itself is free.
func cheapest(prices grid, moves []cell, start cell) grid {
	costs := prices.filled(never)
	costs.set(start, 0)
	settle(costs, prices, moves)
	return costs
}

// settle lowers costs until no move improves any of them.
func settle(costs, prices grid, moves []cell) {
	rows, cols := costs.size()
	// Sweeping in both directions only gets there sooner.
	for changed, backwards := true, false; changed; backwards = !backwards {
		changed = false
		for row := range rows {
			for col := range cols {
				from := cell{row, col}
				if backwards {
					from = cell{rows - 1 - row, cols - 1 - col}
				}
				changed = offer(costs, prices, moves, from, costs.at(from)) || changed
			}
		}
	}
}

// offer tries each move from a cell reached at the given cost, and reports
// whether any of them lowered costs.
func offer(costs, prices grid, moves []cell, from cell, cost int) (lowered bool) {
	if cost >= never {
		return false
	}
	for _, move := range moves {
		if to := from.plus(move); costs.inside(to) && cost+prices.at(to) < costs.at(to) {
			costs.set(to, cost+prices.at(to))
			lowered = true
		}
	}
	return lowered
}
