package button

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// Versions 2 and 3 write a case and its route alike. Only problems that came with version 3 have unbounded fields or cells.

const (
	// maxPacked is more cells, lines or moves than any ID has room for.
	maxPacked  = 600
	moveCounts = 1 << 9
	// widestRange is the most values of a field that get a digit of their own.
	widestRange = 1 << 20
)

// isUnbounded is for the fields around a grid, where a place has no range until the sizes are known.
func isUnbounded(f layout.Field) bool { return f.Role.IsPlace() || isWide(f) }

func isWide(f layout.Field) bool { return f.Most-f.Least >= widestRange }

func (w *writer) putField(f layout.Field, value int, unbounded bool) {
	if unbounded {
		w.putAny(value)
	} else {
		w.put(value-f.Least, f.Most-f.Least+1)
	}
}

func (w *writer) putCase(g *layout.Layout, c layout.Content) {
	if g.Parts != nil {
		w.putParts(g, c)
		return
	}
	if len(c.Cells) > maxPacked || slices.ContainsFunc(c.Lists, func(lines [][]int) bool { return len(lines) > maxPacked }) {
		w.overflowed = true
		return
	}
	values := g.Values(c)
	for field := range g.Fields() {
		w.putField(field, values[0], isUnbounded(field))
		values = values[1:]
	}
	for field, value := range g.Items(c) {
		w.putField(field, *value, isWide(field))
	}
	switch {
	case g.Cells == nil:
	case g.Cells.Any:
		w.putBool(c.Literal)
		w.putCells(w.putLegend(c.Cells), c.Cells)
	default:
		w.putCells(g.Cells, c.Cells)
	}
}

// putParts writes the case's text, as if its characters were the cells of a grid.
func (w *writer) putParts(g *layout.Layout, c layout.Content) {
	items := len(c.Cells)
	for i := range c.Columns {
		items += c.Columns[i].Len() + len(c.Columns[i].Ends)
	}
	if w.overflowed = w.overflowed || items > maxPacked; w.overflowed {
		return
	}
	chars := layout.Symbols(g.PrintCase(c))
	if w.put(len(chars)-1, maxPacked); !w.overflowed {
		w.putCells(w.putLegend(chars), chars)
	}
}

func (d *digits) takeParts(g *layout.Layout) (layout.Content, bool) {
	length := 1 + d.take(maxPacked)
	c, err := g.ReadCase(string(d.takeCells(d.takeLegend(length), length)))
	return c, err == nil
}

// putLegend writes which symbols a grid has, where it may have any.
func (w *writer) putLegend(cells []layout.Symbol) *layout.Legend {
	symbols := slices.Compact(slices.Sorted(slices.Values(cells)))
	w.put(len(symbols)-1, len(cells))
	kinds, last := make([]layout.Cell, len(symbols)), layout.Symbol(0)
	for i, symbol := range symbols {
		kinds[i] = layout.Cell{Symbol: symbol, Once: layout.Tally(cells, symbol) == 1}
		w.putAny(int(symbol) - int(last))
		w.putBool(kinds[i].Once)
		last = symbol
	}
	return layout.Packed(kinds...)
}

func (w *writer) putCells(legend *layout.Legend, cells []layout.Symbol) {
	for _, kind := range legend.Cells {
		if kind.Once {
			w.put(slices.Index(cells, kind.Symbol), len(cells))
		}
	}
	common := legend.Common()
	for _, cell := range cells {
		if at := legend.Index(cell); at < 0 || !legend.Cells[at].Once {
			w.put(slices.Index(common, cell), len(common))
		}
	}
}

func (w *writer) putRoute(game *solver.Game, moves solver.Moves) {
	if game == nil {
		return
	}
	w.put(len(moves), moveCounts)
	for i := range min(len(moves), moveCounts) {
		w.put(strings.IndexByte(string(game.Moves), moves[i]), len(game.Moves))
	}
}

func (d *digits) takeField(f layout.Field, unbounded bool) int {
	if unbounded {
		return d.takeAny()
	}
	return f.Least + d.take(int64(f.Most-f.Least+1))
}

// takeCaseAndRoute fills in a state that has a problem, and reports whether its case is valid.
func (d *digits) takeCaseAndRoute(s *State) bool {
	if s.Problem == nil {
		return false
	}
	c, ok := d.takeCase(s.Problem.In)
	if !ok || s.Problem.In.Validate(c) != nil {
		return false
	}
	s.Content, s.Route = &c, d.takeRoute(s.Problem.Game)
	return true
}

func (d *digits) takeCase(g *layout.Layout) (c layout.Content, ok bool) {
	if g.Parts != nil {
		return d.takeParts(g)
	}
	var values []int
	for field := range g.Fields() {
		value := d.takeField(field, isUnbounded(field))
		isBadCount := field.Role == layout.IsCount && (value < 0 || value > maxPacked)
		isBadSize := field.Role.IsSize() && (value < 1 || value > layout.MostCells)
		if isBadCount || isBadSize {
			return c, false
		}
		values = append(values, value)
	}
	c = g.Blank(values)
	for field, value := range g.Items(c) {
		*value = d.takeField(field, isWide(field))
	}
	switch {
	case g.Cells == nil:
		return c, true
	case c.Area() > maxPacked:
		return c, false
	case g.Cells.Any:
		c.Literal = d.takeBool()
		c.Cells = d.takeCells(d.takeLegend(c.Area()), c.Area())
	default:
		c.Cells = d.takeCells(g.Cells, c.Area())
	}
	return c, !slices.ContainsFunc(c.Cells, isNoSymbol)
}

func isNoSymbol(cell layout.Symbol) bool {
	read, ok := layout.ParseSymbol(cell.String())
	return !ok || read != cell
}

func (d *digits) takeLegend(area int) *layout.Legend {
	kinds, symbol := make([]layout.Cell, 1+d.take(int64(area))), 0
	for i := range kinds {
		symbol += d.takeAny()
		kinds[i] = layout.Cell{Symbol: layout.Symbol(symbol), Once: d.takeBool()}
	}
	return layout.Packed(kinds...)
}

func (d *digits) takeCells(legend *layout.Legend, area int) []layout.Symbol {
	cells := make([]layout.Symbol, area)
	for _, kind := range legend.Cells {
		if kind.Once {
			cells[d.take(int64(area))] = kind.Symbol
		}
	}
	common := legend.Common()
	for i, piece := range cells {
		if piece == 0 && common != nil {
			cells[i] = common[d.take(int64(len(common)))]
		}
	}
	return cells
}

func (d *digits) takeRoute(game *solver.Game) solver.Moves {
	if game == nil {
		return ""
	}
	route := make([]byte, d.take(moveCounts))
	for i := range route {
		route[i] = game.Moves[d.take(int64(len(game.Moves)))]
	}
	return solver.Moves(route)
}
