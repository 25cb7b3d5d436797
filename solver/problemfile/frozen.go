package problemfile

import (
	"cmp"
	"fmt"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Frozen is the ranges, the legend and the moves by which a problem's buttons pack a case. A released one never
// changes, whatever becomes of the rules. A file without it has buttons like those of typed rules, which need none.
type Frozen struct {
	Moves solver.Moves `toml:"moves,omitempty"`

	Cases    string    `toml:"cases,omitempty"`
	MaxCases int       `toml:"max_cases,omitempty"`
	Head     [][]Field `toml:"head"` // line by line, in the order of the rules' `input`
	Tail     [][]Field `toml:"tail,omitempty"`
	Lists    []List    `toml:"lists,omitempty"`

	Cells       []Cell `toml:"cells,omitempty"`
	Spaced      bool   `toml:"spaced,omitempty"`
	IgnoresCase bool   `toml:"ignores_case,omitempty"`
	AnyUpTo     int    `toml:"any_up_to,omitempty"`  // a cell may be any number up to this, and those above are only drawn
	OpenStart   bool   `toml:"open_start,omitempty"` // a board whose top left is not the first of the cells is refused

	Grades     [2]int `toml:"grades,omitempty"`       // the fewest moves of a medium board and of a hard one
	EndsAtGoal bool   `toml:"ends_at_goal,omitempty"` // no search goes on through it
	PaysStart  bool   `toml:"pays_start,omitempty"`   // a route's cost includes the top left cell
}

// Field is a number of the input.
type Field struct {
	Name      string `toml:"name"`
	Is        string `toml:"is,omitempty"`
	Range     [2]int `toml:"range"` // a row or a column has only its first
	Means     Words  `toml:"means,omitempty"`
	Unwritten bool   `toml:"unwritten,omitempty"`
}

// List is one line of numbers after the grid, or as many as the head counts.
type List struct {
	Name    Words   `toml:"name"`
	Counted bool    `toml:"counted,omitempty"`
	Line    []Field `toml:"line"`
}

// Cell is one kind of cell, or one for each number in a range such as "1..8".
type Cell struct {
	Symbol string   `toml:"symbol"`
	Is     string   `toml:"is,omitempty"`
	Tiles  []string `toml:"tiles,omitempty"`
}

var (
	waysToCount = map[string]layout.Cases{"": layout.One, "counted": layout.Counted, "until_zero": layout.UntilZero}
	cellKinds   = map[string]layout.Cell{"": {}, "floor": {Role: layout.IsFloor}, "wall": {Role: layout.IsWall}, "piece": {Once: true}}
	fieldKinds  = map[string]func(name string, least, most int) layout.Field{
		"": layout.Number, "count": layout.Count, "rows": layout.Rows, "cols": layout.Cols, "side": layout.Side,
		"row": func(name string, first, _ int) layout.Field { return layout.Row(name, first) },
		"col": func(name string, first, _ int) layout.Field { return layout.Col(name, first) },
	}
)

func (f *Frozen) layout(tiles *palette, tuning Tuning) (_ *layout.Layout, err error) {
	g := &layout.Layout{Cases: chosen(waysToCount, "cases", f.Cases, &err), MaxCases: f.MaxCases, Repair: tuning.Repair, BrokenGuarantee: tuning.BrokenGuarantee}
	for _, fields := range f.Head {
		g.Head = append(g.Head, line(fields, &err))
	}
	for _, fields := range f.Tail {
		g.Tail = append(g.Tail, line(fields, &err))
	}
	for _, list := range f.Lists {
		g.Lists = append(g.Lists, layout.List{Name: list.Name.text(), Counted: list.Counted, Line: line(list.Line, &err)})
	}
	var cells []layout.Cell
	for _, written := range f.Cells {
		cell := chosen(cellKinds, "is", written.Is, &err)
		cell.Tiles = tiles.all(written.Tiles)
		for _, cell.Symbol = range written.symbols(&err) {
			cell.Weight = tuning.Weights[cell.Symbol]
			cells = append(cells, cell)
		}
	}
	if err == nil && cells != nil {
		f.addGrid(g, cells)
	}
	return g, err
}

func line(fields []Field, err *error) (line layout.Line) {
	for _, f := range fields {
		if ranged := chosen(fieldKinds, "is", f.Is, err); ranged != nil {
			field := ranged(f.Name, f.Range[0], f.Range[1]).Means(f.Means.text())
			field.Implied = f.Unwritten
			line = append(line, field)
		}
	}
	return line
}

func (c Cell) symbols(err *error) (symbols []layout.Symbol) {
	var first, last int
	if _, notRange := fmt.Sscanf(c.Symbol, "%d..%d", &first, &last); notRange == nil {
		for n := first; n <= last; n++ {
			symbols = append(symbols, layout.Num(n))
		}
		return symbols
	}
	symbol, isSymbol := layout.ParseSymbol(c.Symbol)
	if !isSymbol {
		*err = cmp.Or(*err, fmt.Errorf("no cell can be %q", c.Symbol))
	}
	return []layout.Symbol{symbol}
}

func (f *Frozen) addGrid(g *layout.Layout, cells []layout.Cell) {
	switch {
	case f.AnyUpTo > 0:
		g.Cells = layout.AnySymbols(cells...)
		g.OnlyNumbers(f.AnyUpTo)
	case f.Spaced:
		g.Cells = layout.Spaced(cells...)
	default:
		g.Cells = layout.Packed(cells...)
	}
	if f.IgnoresCase {
		g.Cells = g.Cells.IgnoringCase()
	}
	if open := cells[0].Symbol; f.OpenStart {
		g.Check = func(c layout.Content) error {
			if c.Cells[0] != open {
				return text.Say("Row 1, column 1 is the start, so it must be `%c`.", "1행 1열은 출발 칸이라서 `%c` 칸이어야 해요.", open)
			}
			return nil
		}
	}
}

// game begins the problem's, which the rules complete. It is nil if theirs will do.
func (f *Frozen) game(tuning Tuning) *solver.Game {
	if f.Grades == [2]int{} {
		return nil
	}
	g := &solver.Game{Grades: f.Grades, Open: !f.EndsAtGoal, Playable: tuning.Playable}
	if f.PaysStart {
		g.Base = func(c layout.Content) int { return c.Cells[0].Int() }
	}
	return g
}
