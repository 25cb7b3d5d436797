package mistake

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Graph lists each cell's neighbours as a program sees them. It is slow, but unlike a flood it can be wrong.
type Graph [][]int

type offset struct{ layer, row, col int }

var (
	sides   = []offset{{0, -1, 0}, {0, 0, -1}, {0, 0, 1}, {0, 1, 0}, {-1, 0, 0}, {1, 0, 0}}
	corners = []offset{{0, -1, -1}, {0, -1, 1}, {0, 1, -1}, {0, 1, 1}}
)

// Sides is the right graph. Neighbours come in reading order: up, left, right, down.
func Sides(c layout.Content) Graph { return shape{offsets: sides}.graph(c) }

// shape is a program's directions, and the rows and columns that its bounds test cuts off at each end.
type shape struct {
	offsets     []offset
	first, last offset
}

func (s shape) graph(c layout.Content) Graph {
	g, all := make(Graph, c.Area()), make([]int, 0, c.Area()*len(s.offsets))
	for cell := range g {
		before := len(all)
		for _, o := range s.offsets {
			layer, row, col := cell/(c.Rows*c.Cols)+o.layer, cell/c.Cols%c.Rows+o.row, cell%c.Cols+o.col
			if layer >= 0 && layer < c.Layers && row >= s.first.row && row < c.Rows-s.last.row && col >= s.first.col && col < c.Cols-s.last.col {
				all = append(all, (layer*c.Rows+row)*c.Cols+col)
			}
		}
		g[cell] = slices.Clip(all[before:])
	}
	return g
}

// Joins says whether a search may go from a cell to its neighbour.
type Joins func(from, to int) bool

// Unvisited returns the steps to each cell before any search: -1.
func (g Graph) Unvisited() []int { return slices.Repeat([]int{-1}, len(g)) }

// Spread fills in the steps to the unvisited cells that the sources reach, and returns all of those, nearest first.
func (g Graph) Spread(steps []int, joins Joins, sources ...int) []int {
	queue := append(make([]int, 0, len(g)), sources...)
	for _, source := range sources {
		steps[source] = 0
	}
	for head := 0; head < len(queue); head++ {
		from := queue[head]
		for _, to := range g[from] {
			if steps[to] < 0 && joins(from, to) {
				steps[to], queue = steps[from]+1, append(queue, to)
			}
		}
	}
	return queue
}

// Steps returns the steps from the sources to each cell, or -1.
func (g Graph) Steps(joins Joins, sources ...int) []int {
	steps := g.Unvisited()
	g.Spread(steps, joins, sources...)
	return steps
}

// Regions spreads from each cell in turn that joins itself and is still unvisited.
func (g Graph) Regions(joins Joins) (regions [][]int) {
	steps := g.Unvisited()
	for cell := range g {
		if steps[cell] < 0 && joins(cell, cell) {
			regions = append(regions, g.Spread(steps, joins, cell))
		}
	}
	return regions
}

// Into joins any cell to those of some kinds.
func Into(cells []layout.Symbol, kinds ...layout.Symbol) Joins {
	return func(_, to int) bool { return slices.Contains(kinds, cells[to]) }
}

// Find lists the cells of one kind.
func Find(cells []layout.Symbol, kind layout.Symbol) []int {
	return slices.Collect(layout.Holding(cells, kind))
}

// Model is a process written plainly, as people write it, so that a mistake can change one part.
type Model interface {
	Run(c layout.Content, g Graph) string
}

// Models are variants that each run on the right graph.
func Models(models ...Model) (all []solver.Variant) {
	for _, m := range models {
		all = append(all, on(m, shape{offsets: sides})...)
	}
	return all
}

func on(m Model, shapes ...shape) (all []solver.Variant) {
	for _, s := range shapes {
		all = append(all, solver.Program(func(c solver.Case) string { return m.Run(c.Content, s.graph(c.Content)) }))
	}
	return all
}

// WrongNeighbours are the mistakes that a right model makes on a wrong graph. It has 4 directions, or 6 with layers.
func WrongNeighbours(right Model, directions int) List {
	var cut []shape
	for _, edge := range []offset{{row: 1, col: 1}, {row: 1}, {col: 1}} {
		cut = append(cut, shape{offsets: sides, first: edge}, shape{offsets: sides, last: edge})
	}
	return List{WrongDirections(right, directions), edgeCut(on(right, cut...)), Diagonals(right)}
}

// WrongDirections is the mistake that a right model makes with a typo in its directions:
// one is left out or turned into a diagonal, or both of an axis are left out.
func WrongDirections(right Model, directions int) solver.Mistake {
	var shapes []shape
	for i := range directions {
		shapes = append(shapes, shape{offsets: slices.Delete(slices.Clone(sides), i, i+1)})
	}
	for i, corner := range []int{0, 2, 1, 3} {
		shapes = append(shapes, shape{offsets: slices.Replace(slices.Clone(sides), i, i+1, corners[corner])})
	}
	upAndDown, across := []offset{sides[0], sides[3]}, sides[1:3]
	for _, axis := range [][]offset{upAndDown, across} {
		shapes = append(shapes, shape{offsets: slices.Concat(axis, sides[4:])})
	}
	return DirectionMissing(on(right, shapes...))
}

// Diagonals is the mistake that a right model makes with eight neighbours.
func Diagonals(right Model) solver.Mistake {
	return solver.Mistake{
		Cause:    text.Say("Diagonal cells count as neighbours", "대각선 칸도 이웃으로 봄"),
		Fix:      text.Say("Cells are joined only through their sides.", "변이 맞닿은 칸만 이웃이에요."),
		Variants: on(right, shape{offsets: slices.Concat(sides, corners)}),
	}
}

// DirectionMissing is the mistake of some variants that leave one out.
func DirectionMissing(variants []solver.Variant) solver.Mistake {
	return solver.Mistake{
		Cause: text.Say("A direction is never taken", "이동하지 않는 방향이 있음"),
		Fix: text.Say("Look in `dx` and `dy` for a pair that is wrong or there twice. Check the loop's bound, and `x` written for `nx`.",
			"`dx`, `dy`에 틀리거나 겹친 방향은 없는지, 반복 범위가 맞는지, `nx` 자리에 `x`를 쓰지 않았는지 확인하세요."),
		Variants: variants,
	}
}

func edgeCut(variants []solver.Variant) solver.Mistake {
	return solver.Mistake{
		Cause: text.Say("The bounds test shuts out an outer row or column", "범위 검사에서 가장자리 행이나 열이 빠짐"),
		Fix: text.Say("Indices run from 0 to the size less one: test `0 <= x < n`.",
			"인덱스는 0부터 크기−1까지예요. `0 <= x < n`으로 검사하세요."),
		Variants: variants,
	}
}
