package rules

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// study makes a model of a sample. Where the rules are not known, it keeps more of what the sample has.
func (c *compiled) study(sample string, unruled bool) (*model, error) {
	sample = strings.TrimSpace(strings.TrimPrefix(sample, byteOrderMark))
	m := &model{compiled: c, in: c.inputLayout(), example: sample + "\n", numbers: map[string]int{}, openEnds: c.Loop == nil}
	m.in.Check = c.check
	read, err := m.in.Read(m.in.Prepare(sample))
	m.in.Check = nil
	if err != nil {
		return nil, err
	}
	if word, _ := read.Rest.Next(); word != "" {
		return nil, text.Say("The sample goes on after its input, with `%s`. It must hold one input and nothing else.", "예제의 입력이 끝난 뒤에 `%s` 부분이 더 있어요. 입력 하나만 넣어 주세요.", text.Quote(word))
	}
	first := read.Cases[0]
	m.border = borderOf(first)
	for _, of := range read.Cases {
		plan, err := m.firstPlan(of)
		if err != nil {
			return nil, err
		}
		m.learn(plan, of, unruled)
	}
	m.copyLayout(sample, read)
	if m.in.Cells == nil {
		return m, nil
	}
	m.learnOrder(read.Cases)
	spaced := isSpaced(sample, first)
	counts, once := m.countSymbols(read.Cases, unruled)
	if m.gapless && (spaced || m.in.Literal) {
		const mostCells = 100
		for n := range mostCells {
			counts[layout.Num(slices.Min(first.Cells).Int()+n)] = 1
		}
	}
	m.in.Cells = c.legendOf(counts, once)
	m.in.Cells.Spaced = spaced
	m.learnEnds(read.Cases)
	m.learnRare(read.Cases, unruled)
	if unruled {
		m.square = first.Rows == first.Cols
	}
	if unruled && !m.distinct && len(m.in.Cells.Common()) == len(counts) {
		m.corners = cornersOf(first) // with no piece to start on, a route may well go between them
	}
	return m, nil
}

func (m *model) learn(plan *board.Plan, of layout.Content, unruled bool) {
	for _, name := range m.Input.Numbers() {
		n := plan.Names.Number(name)
		known, isKnown := m.numbers[name]
		if !isKnown || n > known {
			m.numbers[name] = n
		}
	}
	m.openEnds = m.openEnds && m.hasOpenEnds(plan)
	m.states = max(m.states, plan.Layers*min(of.Area(), likeSide*likeSide))
	if m.Items().Has(syntax.Place) && !m.Input.Has("from") {
		m.side = max(m.side, of.Rows, of.Cols)
	}
	if borderOf(of) != m.border || !unruled && !plan.IsWall(0) {
		m.border = 0
	}
}

// copyLayout breaks the numbers into lines as the sample does, since a program may read a line at a time.
func (m *model) copyLayout(sample string, read layout.Input) {
	m.in.Literal = read.Cases[0].Literal
	if read.Unsized {
		m.in.Head = []layout.Line{impliedSizes(syntax.Input{})}
	}
	if m.in.Literal || read.Unsized {
		return
	}
	var lengths []int
	for line := range strings.Lines(sample) {
		if words := len(strings.Fields(line)); words > 0 {
			lengths = append(lengths, words)
		}
	}
	if m.in.Cases == layout.Counted && !read.Bare {
		lengths = lengths[1:]
	}
	m.in.Head, lengths = rebreak(m.in.Head, lengths)
	if rows := read.Cases[0].Rows; m.in.Tail != nil && rows < len(lengths) {
		m.in.Tail, _ = rebreak(m.in.Tail, lengths[rows:])
	}
}

// rebreak gives each line as many written fields as the next length says, and returns the lengths that are left.
func rebreak(lines []layout.Line, lengths []int) (broken []layout.Line, rest []int) {
	room := 0
	for _, field := range slices.Concat(lines...) {
		if broken == nil || room == 0 && len(lengths) > 0 {
			broken = append(broken, nil)
		}
		if room == 0 && len(lengths) > 0 && !field.Implied {
			room, lengths = lengths[0], lengths[1:]
		}
		broken[len(broken)-1] = append(broken[len(broken)-1], field)
		room = max(room-1, 0)
	}
	return broken, lengths
}

// isSpaced reports whether a sample has a case's first row with spaces in it.
func isSpaced(sample string, c layout.Content) bool {
	return c.Cols == 1 || !strings.Contains(sample, string(c.Cells[:c.Cols]))
}

// countSymbols counts the samples' symbols and those that they suggest, and tells which stand once in each.
func (m *model) countSymbols(cases []layout.Content, unruled bool) (counts map[layout.Symbol]int, once func(layout.Symbol) bool) {
	const fewKinds, mostKinds = 3, 40
	counts = map[layout.Symbol]int{}
	for _, of := range cases {
		for _, symbol := range of.Cells {
			counts[symbol]++
		}
	}
	once = func(symbol layout.Symbol) bool {
		_, isNumber := symbol.Number()
		likely := m.mayBePiece(symbol) || unruled && (!isNumber || len(counts) <= fewKinds) && !strings.ContainsRune(".#01", rune(symbol))
		return likely && !slices.ContainsFunc(cases, func(of layout.Content) bool { return layout.Tally(of.Cells, symbol) != 1 })
	}
	thinOut(counts)
	symbols := slices.Sorted(maps.Keys(counts))
	low, lowIsNumber := symbols[0].Number()
	high, _ := symbols[len(symbols)-1].Number()
	allNumbers := lowIsNumber && !slices.ContainsFunc(symbols, func(s layout.Symbol) bool { return !layout.IsInteger(s.String()) })
	if allNumbers && high-low < mostKinds && (m.readsCells() || unruled && len(counts) > fewKinds) {
		for n := low; n <= high; n++ {
			counts[layout.Num(n)] = max(counts[layout.Num(n)], 1)
		}
	}
	// A sample may lack a wall, or another symbol, though the rules name it.
	for _, item := range m.Walls {
		if item.Names(item.Low) && (m.Says("wall") || !allNumbers && counts['.'] > 0) {
			counts[item.Low] = max(counts[item.Low], 1+len(cases[0].Cells)/8)
		}
	}
	for _, item := range slices.Concat(m.Portals, m.Fire, m.Collect, m.Open) {
		if item.Names(item.Low) && !slices.ContainsFunc(symbols, item.Names) {
			counts[item.Low] = 1
		}
	}
	return counts, once
}

// thinOut keeps the characters and a few hundred of the other symbols, evenly spread. Each costs time in every input that is made.
func thinOut(counts map[layout.Symbol]int) {
	const most = 256
	symbols := slices.Sorted(maps.Keys(counts))
	for i, symbol := range symbols {
		isCharacter := 0 < symbol && symbol <= unicode.MaxASCII
		if !isCharacter && i%(1+len(symbols)/most) != 0 && i < len(symbols)-1 {
			delete(counts, symbol)
		}
	}
}

// invent makes a model of the rules alone.
func (c *compiled) invent() *model {
	m := &model{compiled: c, in: c.inputLayout(), openEnds: c.Loop == nil, numbers: map[string]int{}}
	for _, name := range c.Input.Numbers() {
		m.numbers[name] = 2
	}
	if c.Limit != nil {
		m.numbers[c.Limit.Source] = likeSide / 2
	}
	if m.in.Cells == nil {
		return m
	}
	counts := c.namedSymbols()
	m.in.Cells = c.legendOf(counts, func(s layout.Symbol) bool { return counts[s] == 1 && c.mayBePiece(s) })
	m.in.Cells.Spaced = !m.in.Cells.Lettered()
	return m
}

// namedSymbols makes up how often each symbol would stand in a sample.
func (c *compiled) namedSymbols() map[layout.Symbol]int {
	const mostInRange = 4
	counts, numeric := map[layout.Symbol]int{}, c.readsCells()
	for _, item := range c.Items() {
		for i := range min(item.High-item.Low+1, mostInRange) {
			if symbol := item.Low + i; item.Names(symbol) && (symbol != '#' || c.Says("wall", "open")) {
				_, isNumber := symbol.Number()
				counts[symbol], numeric = 1, numeric || isNumber && c.Locks == nil
			}
		}
	}
	var others []layout.Symbol
	switch {
	case c.readsCells():
		others = layout.Symbols("123456789")
	case numeric:
		others = slices.DeleteFunc(layout.Symbols("0123"), c.Items().Names)
		others = others[:min(len(others), 1)]
	case c.Open != nil && !c.Open.Names('#'):
		others = layout.Symbols("#")
	case c.Open != nil || c.Says("wall"):
		others = layout.Symbols(".")
	default:
		others = layout.Symbols(".#")
	}
	for _, symbol := range others {
		counts[symbol] = 24 / len(others)
	}
	for symbol := range counts {
		if c.Walls.Names(symbol) || c.Open.Names(symbol) {
			counts[symbol] = 12
		}
	}
	if !numeric && c.HasStart() && c.From == nil {
		counts['S'] = 1
	}
	if !numeric && c.WantsRoute() && c.To == nil && !c.Outside {
		counts['G'] = 1
	}
	return counts
}

// mayBePiece reports whether a symbol is one that judges often put on a board just once.
func (c *compiled) mayBePiece(symbol layout.Symbol) bool {
	named := slices.Concat(c.From, c.To, slices.Concat(c.Via...))
	if len(c.Locks) == 1 {
		named = append(named, c.Keys()...)
	}
	isDefault := c.From == nil && symbol == 'S' || c.To == nil && (symbol == 'G' || symbol == 'E')
	return named.Names(symbol) || isDefault && !c.Items().Names(symbol)
}

// legendOf lists the symbols with the floor first, as common as they are counted.
func (c *compiled) legendOf(counts map[layout.Symbol]int, isPiece func(layout.Symbol) bool) *layout.Legend {
	var floors, others []layout.Cell
	for _, symbol := range slices.Sorted(maps.Keys(counts)) {
		switch {
		case isPiece(symbol):
			others = append(others, layout.Piece(symbol))
		case c.NamesWall(symbol):
			others = append(others, layout.Wall(symbol, counts[symbol]))
		case c.Items().Names(symbol) && !c.Open.Names(symbol):
			others = append(others, layout.Plain(symbol, counts[symbol]))
		default:
			floors = append(floors, layout.Plain(symbol, counts[symbol]))
		}
	}
	slices.SortStableFunc(floors, func(a, b layout.Cell) int { return b.Weight - a.Weight })
	if floors != nil {
		floors[0].Role = layout.IsFloor
	}
	cells := slices.Concat(floors, others)
	if !slices.ContainsFunc(cells, func(cell layout.Cell) bool { return !cell.Once }) {
		cells = slices.Insert(cells, 0, layout.Floor('.', 1))
	}
	return layout.AnySymbols(cells...)
}
