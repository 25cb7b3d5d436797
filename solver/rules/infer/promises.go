package infer

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/syntax"
)

// rare is the greatest chance at which something that the samples share is taken to be a guarantee.
const rare = 0.1

func (g *guesser) seriesOf(name string) *series {
	for _, s := range slices.Backward(g.series) { // a list's length comes before its items
		if s.name == name {
			return s
		}
	}
	return nil
}

// list guesses that items differ, are sorted or come from a few words, and that one field is below the next.
func (g *guesser) list(p *syntax.Part) {
	if p.Shape != layout.Sequence && p.Shape != layout.Records {
		return
	}
	fields := fieldsOf(p)
	for i, f := range fields {
		s, items, about := g.seriesOf(f.Name), f.Name, []string{f.Name}
		if p.Shape == layout.Records {
			items = "map(" + p.Name + ", ." + f.Name + ")"
		}
		if s == nil || s.isSingle || p.Shape == layout.Records && f.Shape != layout.Single {
			continue
		}
		distinct, sorted := chances(s)
		if f.IsWord && !g.vocabulary(p, f) && len(s.all()) > len(g.cases) || !f.IsWord && (distinct < rare/5 || distinct < rare && isPermutation(s)) && !g.isLinkEnd(f.Name) {
			g.try(about, "distinct("+items+")")
		}
		if sorted < rare/2 && !g.isLinkEnd(f.Name) && limits.Of(s.all()...).Len() > 1 {
			g.try(about, items+" == sort("+items+")", items+" == sort("+items+`, "desc")`)
		}
		const fewestRecords = 4
		if i > 0 && !f.IsWord && !fields[i-1].IsWord && fields[i-1].Shape == layout.Single && len(s.all()) >= fewestRecords && g.areAlike(fields[i-1].Name, f.Name) {
			g.try([]string{fields[i-1].Name, f.Name}, fields[i-1].Name+" < "+f.Name, fields[i-1].Name+" <= "+f.Name)
		}
	}
}

// areAlike reports whether two fields could be the ends of one thing, and do not only differ in size.
func (g *guesser) areAlike(first, second string) bool {
	return g.isLinkEnd(first) == g.isLinkEnd(second) && slices.Max(g.seriesOf(first).all()) >= slices.Min(g.seriesOf(second).all())
}

// isPermutation reports whether a series' longest list has room for no more values than it has.
func isPermutation(s *series) bool {
	return slices.ContainsFunc(s.values, func(values []int) bool { return len(values) == limits.Of(s.all()...).Len() })
}

// chances tells how likely lists as long as a series' are to have no value twice, and to be sorted.
func chances(s *series) (distinct, sorted float64) {
	distinct, sorted = 1, 1
	kinds := float64(limits.Of(s.all()...).Len())
	for _, values := range s.values {
		for i := range values {
			distinct, sorted = distinct*max(1-float64(i)/kinds, 0), sorted/float64(i+1)
		}
	}
	return distinct, sorted
}

// vocabulary guesses that a list's words are a few that it repeats, as commands are.
func (g *guesser) vocabulary(list *syntax.Part, f syntax.Part) bool {
	const most = 8
	var words []string
	for _, c := range g.cases {
		words = append(words, c.Columns[f.Column].Words...)
	}
	kinds := slices.Compact(slices.Sorted(slices.Values(words)))
	if len(kinds) > most || len(words) < 3*len(kinds)-1 {
		return false
	}
	for i, word := range kinds {
		kinds[i] = strconv.Quote(word)
	}
	choices := " in [" + strings.Join(kinds, ", ") + "]"
	if list.Shape == layout.Records {
		return g.try([]string{f.Name}, f.Name+choices)
	}
	return g.try([]string{f.Name}, "all("+f.Name+", #"+choices+")")
}

func (g *guesser) isLinkEnd(name string) bool {
	return slices.ContainsFunc(g.Moves, func(m syntax.Move) bool { return m.Link != nil && (m.Link.From.Name == name || m.Link.To.Name == name) })
}

func (g *guesser) graph() {
	i := slices.IndexFunc(g.Moves, func(m syntax.Move) bool { return m.Link != nil })
	if i < 0 {
		return
	}
	link := g.Moves[i].Link
	about := append(link.List.FieldNames(), link.List.Name, "nodes", "connected", "acyclic", "simple")
	isConnected := g.try(about, "connected")
	if isConnected && g.holds("len("+link.List.Name+") == nodes - 1") {
		g.try(about, fmt.Sprintf("distinct(map(%s, .%s))", link.List.Name, link.To.Name)) // each link goes to a child
		return
	}
	g.try(about, "simple", link.From.Name+" != "+link.To.Name)
	if !link.BothWays {
		g.try(about, "acyclic")
	}
}

func quoted(symbol layout.Symbol) string {
	if _, isNumber := symbol.Number(); isNumber {
		return symbol.String()
	}
	return strconv.Quote(symbol.String())
}

var aboutCells = []string{"cell", "at(", "count(", "walled"}

// grid guesses its symbols, how many there are of the rare ones, and what stands on its edge, its corners and its diagonal.
func (g *guesser) grid() {
	const fewKinds = 5
	if g.cases[0].Cells == nil {
		return
	}
	counts, cells := map[layout.Symbol]int{}, series{}
	for _, c := range g.cases {
		for _, symbol := range c.Cells {
			counts[symbol]++
		}
		cells.values = append(cells.values, numbersIn(c.Cells))
	}
	symbols := slices.SortedFunc(maps.Keys(counts), layout.Symbol.Compare)
	isMap := numbersIn(symbols) == nil || len(symbols) <= fewKinds && len(cells.all()) >= repeats(symbols)*len(symbols)
	hasPieces := false
	if isMap {
		var all []string
		for _, symbol := range symbols {
			all = append(all, quoted(symbol))
		}
		g.try(aboutCells, "cell in ["+strings.Join(all, ", ")+"]")
		hasPieces = g.pieces(symbols)
	} else {
		g.numberedCells(&cells)
	}
	if !g.edge() && !hasPieces && isMap {
		first := quoted(g.cases[0].Cells[0])
		if len(g.cases) > 1 {
			g.try(aboutCells, "at(1, 1), at(rows, cols) == "+first, "at(1, 1) == "+first)
		} else {
			g.try(aboutCells, "at(1, 1), at(rows, cols) == "+first)
		}
	}
	if slices.ContainsFunc(g.cases, func(c layout.Content) bool { return c.Rows > 2 }) && g.holds("rows == cols") {
		diagonal := quoted(g.cases[0].Cells[0])
		if g.try(aboutCells, "row != col or cell == "+diagonal) && !isMap {
			g.try(aboutCells, "row == col or cell != "+diagonal)
		}
		g.try(aboutCells, "cell == at(col, row)")
	}
}

// repeats is how often some numbers must stand, on the whole, to be taken for kinds of cell and not for amounts.
func repeats(numbers []layout.Symbol) int {
	const digits = 10
	if limits.Of(numbersIn(numbers)...).Len() <= digits {
		return 2
	}
	return 6
}

func (g *guesser) numberedCells(cells *series) {
	seen := limits.Of(cells.all()...)
	distinct, _ := chances(cells)
	if distinct < rare/2 && g.holds("count(cell) == 1") {
		g.try(aboutCells, "count(cell) == 1")
		if g.try(aboutCells, "0 <= cell < rows * cols", "1 <= cell <= rows * cols") {
			return
		}
		seen.Most = roundUp(seen.Most, false) * 10 // a larger grid needs more numbers
	}
	g.try(aboutCells, fmt.Sprint(seen.Least, " <= cell <= ", seen.Most))
}

// pieces guesses that every grid has the same few of a symbol, unless it is one that grids are made of.
func (g *guesser) pieces(symbols []layout.Symbol) (hasAny bool) {
	const few, mostKinds = 4, 8
	for _, symbol := range symbols {
		count := layout.Tally(g.cases[0].Cells, symbol)
		isTerrain := strings.ContainsRune(".#01", rune(symbol)) || len(symbols) > mostKinds
		if !isTerrain && count > 0 && count <= few && (count == 1 || 2*count < len(g.cases[0].Cells)) {
			hasAny = g.try(aboutCells, fmt.Sprintf("count(%s) == %d", quoted(symbol), count)) || hasAny
		}
	}
	return hasAny
}

// edge guesses that one symbol goes all around.
func (g *guesser) edge() bool {
	const narrowest = 3
	if slices.ContainsFunc(g.cases, func(c layout.Content) bool { return min(c.Rows, c.Cols) < narrowest }) {
		return false
	}
	around := "1 < row and row < rows and 1 < col and col < cols or cell == " + quoted(g.cases[0].Cells[0])
	return g.holds(around) && g.try(aboutCells, "walled", around) && g.try(aboutCells, "rows, cols >= 3")
}
