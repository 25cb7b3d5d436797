package maker

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/limits"
)

// cells draws a grid: by the legend or, if its cells are numbers of a wide range, mostly as a list's are drawn.
func (d *draft) cells() []layout.Symbol {
	const narrow = 16
	r := d.left.Of(limits.Cell)
	if !r.IsBounded() || r.Len() <= narrow || d.left.Promises[limits.Cell.Name].Choices != nil || d.rng.IntN(4) == 0 {
		return d.Layout.Cells.Draw(d.rng, d.c.Area())
	}
	cells, s := make([]layout.Symbol, d.c.Area()), d.ownSpread()
	for i := range cells {
		cells[i] = layout.Num(s.draw(d.rng, r.Within(cellNumbers)))
	}
	return cells
}

var cellNumbers = limits.Range{Least: layout.MinNumber, Most: layout.MaxNumber}

// thinWalls opens half of a grid's walls, and reports whether it had any.
func (d *draft) thinWalls() (hadAny bool) {
	for i, symbol := range d.c.Cells {
		if d.Rules.NamesWall(symbol) {
			if hadAny = true; d.rng.IntN(2) == 0 {
				d.c.Cells[i] = d.Layout.Cells.Common()[0]
			}
		}
	}
	return hadAny
}

// grid is one that is being given what is assumed of it.
type grid struct {
	*Maker
	layout.Content
	left   limits.Limits
	rng    *rand.Rand
	pinned []bool // the cells that an assumption has settled
}

// mendCells changes as few as it can. The same grid always changes alike.
func (m *Maker) mendCells(c layout.Content, left limits.Limits) {
	if c.Cells == nil || m.assumptions == nil {
		return
	}
	seed := uint64(crc32.ChecksumIEEE([]byte(string(c.Cells))))
	g := grid{m, c, left, rand.New(rand.NewPCG(seed, 0)), make([]bool, len(c.Cells))}
	g.fitNumbers()
	if wall, hasWalls := m.Layout.Cells.WithRole(layout.IsWall); hasWalls && m.Rules.Uses("walled") {
		for cell, symbol := range c.Cells {
			if g.pinned[cell] = g.isOnEdge(cell); g.pinned[cell] && !m.Rules.NamesWall(symbol) {
				c.Cells[cell] = wall
			}
		}
	}
	for _, a := range m.assumptions {
		if a.Uses(ofTheCells...) && !a.Uses(ofTheWhole...) && m.Rules.Knows(nil, a) {
			g.keep(a)
		}
	}
	for _, cell := range m.Layout.Cells.Cells {
		g.recount(cell)
	}
}

func (g grid) isOnEdge(cell int) bool { return g.OnBorder(cell % (g.Rows * g.Cols)) }

func (g grid) fitNumbers() {
	r, areDistinct := g.left.Of(limits.Cell).Within(cellNumbers), g.left.Promises[limits.Cell.Name].Copies == 1
	if r == cellNumbers && !areDistinct {
		return
	}
	numbers := make([]int, len(g.Cells))
	for i, symbol := range g.Cells {
		var isNumber bool
		if numbers[i], isNumber = symbol.Number(); !isNumber {
			return
		}
		if !r.Has(numbers[i]) && !areDistinct {
			numbers[i] = anyOf(g.rng, r)
		}
	}
	if areDistinct {
		separate(numbers, g.rng.Perm(len(numbers)), r)
	}
	for i, n := range numbers {
		g.Cells[i] = layout.Num(n)
	}
}

// keep changes the cells that an assumption looks at until it holds: each cell, or else those that it names with `at`.
func (g grid) keep(a *formula.Formula) {
	var spot board.Spot
	var looked []int
	run, names := formula.NewRun(g.request), board.NamesOf(g.Rules, g.Content).At(&spot, a)
	bound := a.Bind(run, func(name string) formula.Term {
		if name != "at(" {
			return names(name)
		}
		return formula.Function(true, func(_ context.Context, first, second value) (value, error) {
			row, _ := first.Whole()
			col, _ := second.Whole()
			if row, col = row-g.Rules.Base, col-g.Rules.Base; uint(row) >= uint(g.Rows*g.Layers) || uint(col) >= uint(g.Cols) {
				return value{}, nil
			}
			looked = append(looked, row*g.Cols+col)
			return board.ValueOf(g.Cells[row*g.Cols+col]), nil
		})
	})
	holds := func() bool {
		run.Err, looked, spot.Symbol = nil, looked[:0], g.Cells[spot.Cell]
		return bound.Holds() && run.Err == nil
	}
	if !a.Uses("cell", "row", "col") {
		isKept := holds()
		for _, cell := range slices.Clone(looked) {
			isKept = isKept || g.repaint(cell, looked, holds)
			g.pinned[cell] = true
		}
		return
	}
	for spot.Cell = range g.Cells {
		if !holds() && (!g.repaint(spot.Cell, looked, holds) || g.request.Err() != nil) {
			return
		}
	}
}

// repaint tries in a cell the symbols of some others, and then the legend's, until something holds.
func (g grid) repaint(cell int, others []int, holds func() bool) bool {
	var symbols []layout.Symbol
	for _, other := range others {
		symbols = append(symbols, g.Cells[other])
	}
	legend, before := g.Layout.Cells.Cells, g.Cells[cell]
	for i, first := 0, g.rng.IntN(len(legend)); i < len(legend); i++ {
		symbols = append(symbols, legend[(first+i)%len(legend)].Symbol)
	}
	for _, g.Cells[cell] = range symbols {
		if holds() {
			g.pinned[cell] = true
			return true
		}
	}
	g.Cells[cell] = before
	return false
}

func countOf(symbol layout.Symbol) limits.Quantity {
	return limits.Quantity{Name: symbol.String(), Aspect: limits.Count}
}

// recount gives the grid as many of a symbol as it may have.
func (g grid) recount(kind layout.Cell) {
	isFree := func(symbol layout.Symbol) bool {
		return g.left.Of(countOf(symbol)) == limits.Everything && !g.Layout.Cells.IsPiece(symbol)
	}
	if isFree(kind.Symbol) {
		return
	}
	allowed := g.left.Of(countOf(kind.Symbol)).Within(limits.Range{Least: 0, Most: len(g.Cells)})
	if kind.Once {
		allowed = limits.Only(1)
	}
	common, have := g.Layout.Cells.Common(), layout.Tally(g.Cells, kind.Symbol)
	if allowed.Has(have) {
		return
	}
	want, floor := allowed.Least, common[max(slices.IndexFunc(common, isFree), 0)]
	if have > allowed.Most {
		want = anyOf(g.rng, allowed)
	}
	for _, cell := range g.rng.Perm(len(g.Cells)) {
		switch {
		case g.pinned[cell]:
		case have > want && g.Cells[cell] == kind.Symbol:
			g.Cells[cell], have = floor, have-1
		case have < want && isFree(g.Cells[cell]):
			g.Cells[cell], have = kind.Symbol, have+1
		}
	}
}
