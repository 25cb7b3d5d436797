package rules

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/maker"
	"escapebot/solver/rules/syntax"
)

const byteOrderMark = "\uFEFF"

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// tidy leaves out the samples that are empty, and the space around the others.
func tidy(samples []string) (tidied []string) {
	for _, sample := range samples {
		if sample = strings.TrimSpace(lineEnds.Replace(strings.TrimPrefix(sample, byteOrderMark))); sample != "" {
			tidied = append(tidied, sample)
		}
	}
	return tidied
}

// study learns from samples, of which there may be none.
func (m *model) study(samples []string) error {
	if err := m.readAll(tidy(samples)); err != nil {
		return err
	}
	if m.cases != nil {
		m.guide()
	}
	m.assumed, m.openEnds = maker.ReadSymbols(m.request, m.guided.Rules), m.searchesBoard() && m.Loop == nil && m.Pieces == nil
	if m.cases == nil {
		m.invent()
		return m.checkAbsent(nil, false)
	}
	if m.in.Cells != nil {
		m.in.Cells.Spaced = true // unless a sample has a packed row
	}
	for i, read := range slices.Backward(m.inputs) { // the first has the last word
		m.in.Imitate(m.samples[i].Input, read)
	}
	if m.inputs[0].Unsized {
		m.in.Head = []layout.Line{impliedSizes(syntax.Input{})}
	}
	return m.studyBoards()
}

func (m *model) readAll(samples []string) error {
	for i, sample := range samples {
		read, err := m.read(sample)
		if cause, isWorded := errors.AsType[text.Text](err); isWorded && len(samples) > 1 {
			err = text.Say("Sample %d: %s", "예제 %d: %s", i+1, cause)
		}
		if err != nil {
			return err
		}
		m.samples, m.inputs, m.cases = append(m.samples, solver.Sample{Input: sample + "\n"}), append(m.inputs, read), append(m.cases, read.Cases...)
	}
	return nil
}

func (m *model) read(sample string) (layout.Input, error) {
	if !m.describes {
		m.in.Check = m.check
	}
	read, err := m.in.Read(m.in.Prepare(sample))
	if m.in.Check = nil; err != nil {
		return read, err
	}
	if word, _ := read.Rest.Next(); word != "" {
		return read, text.Say("The sample goes on after its input, with `%s`. It must hold one input and nothing else.", "예제의 입력이 끝난 뒤에 `%s` 부분이 더 있어요. 입력 하나만 넣어 주세요.", text.Quote(word))
	}
	for _, of := range read.Cases {
		if broken := m.brokenAssumption(of); !broken.IsEmpty() {
			return read, text.Say("In the sample, %s. Mend that `assume`, or give another sample.", "예제가 %s. 그 `assume`을 고치거나 다른 예제를 넣어 주세요.", broken)
		}
	}
	return read, nil
}

func (m *model) studyBoards() error {
	first := m.cases[0]
	m.border = borderOf(first)
	for i := 0; i < len(m.cases) && m.searchesBoard(); i++ {
		plan, err := m.firstPlan(m.cases[i])
		if err != nil {
			return err
		}
		m.learn(plan, m.cases[i])
	}
	isStated := m.isListed || m.describes || m.assumed.AreListed // the samples then add only their pieces
	if isStated {
		m.border = 0
	}
	if m.in.Cells == nil {
		return nil
	}
	spaced := m.in.Cells.Spaced
	if !isStated {
		m.learnOrder(m.cases)
	}
	counts, once := m.countSymbols(m.cases)
	if m.gapless && spaced {
		const mostCells = 100
		for n := range mostCells {
			counts[layout.Num(slices.Min(first.Cells).Int()+n)] = 1
		}
	}
	m.in.Cells = m.legendOf(counts, once)
	if m.in.Cells.Spaced = spaced; isStated {
		return nil
	}
	m.learnEnds(m.cases)
	m.learnRare(m.cases)
	return nil
}

func (m *model) learn(plan *board.Plan, of layout.Content) {
	m.openEnds = m.openEnds && m.hasOpenEnds(plan)
	m.states = max(m.states, plan.Layers*min(of.Area(), likeSide*likeSide))
	if m.Items().Has(syntax.Place) && !m.Input.Has("from") {
		m.side = max(m.side, of.Rows, of.Cols)
	}
	if borderOf(of) != m.border || !plan.IsWall(0) {
		m.border = 0
	}
}

// countSymbols counts the samples' symbols and those that they suggest, and tells which stand once in each.
func (m *model) countSymbols(cases []layout.Content) (counts map[layout.Symbol]int, once func(layout.Symbol) bool) {
	const mostKinds = 40
	counts = map[layout.Symbol]int{}
	for _, of := range cases {
		for _, symbol := range of.Cells {
			counts[symbol]++
		}
	}
	once = func(symbol layout.Symbol) bool {
		return m.mayBePiece(symbol) && !m.isListed && !m.describes && !slices.ContainsFunc(cases, func(of layout.Content) bool { return layout.Tally(of.Cells, symbol) != 1 })
	}
	if thinOut(counts); m.describes {
		return counts, once
	}
	symbols := slices.Sorted(maps.Keys(counts))
	low, lowIsNumber := symbols[0].Number()
	high, _ := symbols[len(symbols)-1].Number()
	allNumbers := lowIsNumber && !slices.ContainsFunc(symbols, func(s layout.Symbol) bool { return !layout.IsInteger(s.String()) })
	if allNumbers && high-low < mostKinds && m.readsCells() {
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

// invent makes up what no sample shows: whether there are brackets, and the symbols of the grid.
func (m *model) invent() {
	m.in.Literal = m.in.HasOpenLists()
	if m.in.Cells == nil {
		return
	}
	counts := m.namedSymbols()
	if m.assumed.AreListed {
		clear(counts)
	}
	m.in.Cells = m.legendOf(counts, func(s layout.Symbol) bool { return counts[s] == 1 && m.mayBePiece(s) && !m.describes })
	m.in.Cells.Spaced = !m.in.Cells.Lettered()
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

// keepAssumed adds the symbols that the assumptions name, and takes out those that they rule out.
func (m *model) keepAssumed(counts map[layout.Symbol]int) {
	const floor, wall, usual = 24, 12, 4
	maps.DeleteFunc(counts, func(symbol layout.Symbol, _ int) bool { return !m.assumed.Allows(symbol) })
	for _, symbol := range m.assumed.Named {
		switch isMarked := m.Items().Names(symbol) && !m.Open.Names(symbol); {
		case !m.assumed.AreListed:
			counts[symbol] = max(counts[symbol], 2) // one would be taken for a piece
		case m.NamesWall(symbol):
			counts[symbol] = wall
		case isMarked && len(m.assumed.Named) > 2:
			counts[symbol] = usual / 2
		case symbol == '.', len(m.assumed.Named) == 2, m.Items() != nil && !m.readsCells() && !m.Says("if") && symbol == '0':
			counts[symbol] = floor
		default:
			counts[symbol] = usual
		}
	}
}

// legendOf lists the symbols with the floor first, as common as they are counted.
func (m *model) legendOf(counts map[layout.Symbol]int, isPiece func(layout.Symbol) bool) *layout.Legend {
	m.keepAssumed(counts)
	var floors, others []layout.Cell
	for _, symbol := range slices.Sorted(maps.Keys(counts)) {
		switch allowed := m.assumed.Count(symbol); {
		case allowed == limits.Only(1), allowed == limits.Everything && isPiece(symbol):
			others = append(others, layout.Piece(symbol))
		case allowed.Most < limits.Endless && !m.NamesWall(symbol):
			others = append(others, layout.Plain(symbol, 1))
		case m.NamesWall(symbol):
			others = append(others, layout.Wall(symbol, counts[symbol]))
		case m.Items().Names(symbol) && !m.Open.Names(symbol):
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
