package rules

import (
	"cmp"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/limits"
)

// traits are what all the grids of a sample share, and so what the judge may guarantee. Made inputs keep them.
type traits struct {
	border   layout.Symbol
	ends     []layout.Symbol         // under a start and a goal that are given by their places
	rare     map[layout.Symbol][]int // how many of a symbol a grid may have, in rising order
	distinct bool                    // no number stands twice
	gapless  bool                    // and none is skipped, from the least on
}

// pins returns the cells whose symbols are fixed.
func (t traits) pins(c layout.Content, plan *board.Plan) map[int]layout.Symbol {
	pins := map[int]layout.Symbol{}
	for cell := 0; cell < len(c.Cells) && t.border != 0; cell++ {
		if c.OnBorder(cell) {
			pins[cell] = t.border
		}
	}
	if ends := plan.PlacedEnds(); len(ends) == len(t.ends) {
		for i, cell := range ends {
			pins[cell] = t.ends[i]
		}
	}
	return pins
}

func (t traits) heldBy(c layout.Content, plan *board.Plan, legend *layout.Legend) bool {
	if t.border != 0 && borderOf(c) != t.border { // a board that is all border has no inside
		return false
	}
	if legend != nil && slices.ContainsFunc(legend.Cells, func(cell layout.Cell) bool { return cell.Once && layout.Tally(c.Cells, cell.Symbol) != 1 }) {
		return false
	}
	for cell, symbol := range t.pins(c, plan) {
		if c.Cells[cell] != symbol {
			return false
		}
	}
	for symbol, counts := range t.rare {
		if !slices.Contains(counts, layout.Tally(c.Cells, symbol)) {
			return false
		}
	}
	if t.gapless && !isGapless(c.Cells, slices.Min(legend.Common())) {
		return false
	}
	return !t.distinct || isDistinct(c.Cells)
}

// impose changes a grid to have the traits, as far as it has room for them. The same grid always changes alike.
func (t traits) impose(c layout.Content, plan *board.Plan, legend *layout.Legend) {
	pins := t.pins(c, plan)
	for cell, symbol := range pins {
		c.Cells[cell] = symbol
	}
	if len(t.rare) == 0 && !t.distinct {
		return
	}
	seed := uint64(crc32.ChecksumIEEE([]byte(string(c.Cells))))
	free := slices.DeleteFunc(rand.New(rand.NewPCG(seed, 0)).Perm(len(c.Cells)), func(cell int) bool {
		return pins[cell] != 0 || !slices.Contains(legend.Common(), c.Cells[cell])
	})
	if t.distinct {
		rank(c.Cells, free, slices.Sorted(slices.Values(legend.Common())))
	}
	for _, symbol := range slices.Sorted(maps.Keys(t.rare)) {
		t.recount(c.Cells, free, symbol, legend.Common()[0])
	}
}

// recount gives a grid as many of a rare symbol as it may have, by changing the first free cells that will do.
func (t traits) recount(cells []layout.Symbol, free []int, symbol, floor layout.Symbol) {
	have, counts := layout.Tally(cells, symbol), t.rare[symbol]
	next, _ := slices.BinarySearch(counts, have)
	want := counts[min(next, len(counts)-1)]
	for _, cell := range free {
		switch {
		case have > want && cells[cell] == symbol:
			cells[cell], have = floor, have-1
		case have < want && t.rare[cells[cell]] == nil:
			cells[cell], have = symbol, have+1
		}
	}
}

// rank gives the free cells the lowest symbols, one each, and keeps their order.
func rank(cells []layout.Symbol, free []int, symbols []layout.Symbol) {
	slices.SortStableFunc(free, func(a, b int) int { return cmp.Compare(cells[a], cells[b]) })
	for i, cell := range free[:min(len(free), len(symbols))] {
		cells[cell] = symbols[i]
	}
}

func isDistinct(cells []layout.Symbol) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(cells)))) == len(cells)
}

func isGapless(distinct []layout.Symbol, least layout.Symbol) bool {
	return slices.Min(distinct) == least && slices.Max(distinct).Int()-least.Int() == len(distinct)-1
}

// learnOrder notes whether no number stands twice in a grid, where that is hardly by chance.
func (t *traits) learnOrder(cases []layout.Content) {
	const fewestCells = 8
	least := slices.Min(cases[0].Cells)
	t.distinct = slices.ContainsFunc(cases, func(of layout.Content) bool { return len(of.Cells) >= fewestCells })
	t.gapless = true
	for _, of := range cases {
		t.distinct = t.distinct && isDistinct(of.Cells) && !slices.ContainsFunc(of.Cells, isLetter)
		t.gapless = t.gapless && t.distinct && isGapless(of.Cells, least)
	}
}

func isLetter(symbol layout.Symbol) bool {
	_, isNumber := symbol.Number()
	return !isNumber
}

// learnEnds notes the symbols under the start and the goal, if every case has the same and they are no pieces.
func (m *model) learnEnds(cases []layout.Content) {
	under := func(of layout.Content) (symbols []layout.Symbol) {
		plan, err := m.firstPlan(of)
		if err != nil {
			return nil // time has run out, which making the first input reports
		}
		for _, cell := range plan.PlacedEnds() {
			symbols = append(symbols, of.Cells[cell])
		}
		return symbols
	}
	ends := under(cases[0])
	isPiece := func(s layout.Symbol) bool { return !slices.Contains(m.in.Cells.Common(), s) }
	differs := func(of layout.Content) bool { return !slices.Equal(under(of), ends) }
	if !m.distinct && !slices.ContainsFunc(ends, isPiece) && !slices.ContainsFunc(cases, differs) {
		m.ends = ends
	}
}

// learnRare notes the counts of portals, and of the other marked cells that every case has the same few of.
func (m *model) learnRare(cases []layout.Content) {
	const few, fewKinds, pair = 4, 6, 2
	m.rare = map[layout.Symbol][]int{}
	for _, cell := range m.in.Cells.Cells[1:] { // the first is the floor
		var counts []int
		for _, of := range cases {
			counts = append(counts, layout.Tally(of.Cells, cell.Symbol))
		}
		counts = slices.Compact(slices.Sorted(slices.Values(counts)))
		isTerrain := strings.ContainsRune(".#01", rune(cell.Symbol)) || !isLetter(cell.Symbol) || len(m.in.Cells.Cells) > fewKinds
		isMarked := m.Items().Names(cell.Symbol) && !m.Open.Names(cell.Symbol) || !isTerrain
		switch {
		case cell.Once || cell.Role == layout.IsWall || m.distinct || m.assumed.Count(cell.Symbol) != limits.Everything:
		case m.Portals.Names(cell.Symbol) && slices.Max(counts) == 0:
			m.rare[cell.Symbol] = []int{0, pair}
		case m.Portals.Names(cell.Symbol), isMarked && len(counts) == 1 && 0 < counts[0] && counts[0] <= few:
			m.rare[cell.Symbol] = counts
		}
	}
}

// borderOf returns the one symbol that goes all around a board with an inside, or 0.
func borderOf(c layout.Content) layout.Symbol {
	if min(c.Rows, c.Cols) < 3 || c.Cells == nil {
		return 0
	}
	for cell, symbol := range c.Cells {
		if c.OnBorder(cell) && symbol != c.Cells[0] {
			return 0
		}
	}
	return c.Cells[0]
}
