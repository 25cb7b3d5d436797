package board

import (
	"context"
	"slices"
	"sync"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/graph"
	"escapebot/solver/rules/syntax"
)

// The cells of a board that the input does not spell out, and what a thing that moves leaves behind.
const (
	Unmarked layout.Symbol = '.'
	Marked   layout.Symbol = '#'
)

// Names is what every expression sees of a case.
type Names struct {
	*facts
	Loop int // the value of the `for`, if there is one
}

// facts is a case as its input has it, with what has been worked out of that so far. Goroutines may share it.
type facts struct {
	rules *syntax.Rules
	Input layout.Content
	nodes int // if it is a graph, and they have been read

	spelled func() layout.Content
	tallies func() map[layout.Symbol]int
	islands func() []int32

	linking   sync.Mutex
	graph     *graph.Graph
	distances *distances
}

// NamesOf is for a valid case, or for as much of one as has been read.
func NamesOf(r *syntax.Rules, c layout.Content) Names {
	f := &facts{rules: r, Input: c}
	if r.IsGraph && len(c.Columns) > 0 && c.Columns[r.Input.Find("nodes").Column].Numbers != nil {
		f.nodes = f.Number("nodes")
	}
	f.spelled = sync.OnceValue(f.spell)
	if r.Uses("count(", "island") {
		f.tallies, f.islands = sync.OnceValue(f.tally), sync.OnceValue(f.findIslands)
	}
	return Names{facts: f}
}

// With returns the names for a value of the loop.
func (n Names) With(value int) Names { return Names{n.facts, value} }

// Spelled returns the case as a board, with the cells that its input leaves out. A graph's nodes are one row, and a case with no places has one cell.
func (f *facts) Spelled() layout.Content { return f.spelled() }

// Places counts its cells.
func (f *facts) Places() int {
	switch {
	case f.rules.IsGraph:
		return f.nodes
	case f.rules.Input.HasBoard():
		return f.Input.Area()
	default:
		return 1
	}
}

func (f *facts) spell() layout.Content {
	c, r := f.Input, f.rules
	if c.Cells != nil {
		return c
	}
	if !r.Input.HasBoard() {
		c.Rows, c.Cols = 1, f.Places()
	}
	c.Cells = slices.Repeat([]layout.Symbol{Unmarked}, c.Area())
	mark := func(row, col int) { c.Cells[(row-r.Base)*c.Cols+col-r.Base] = Marked }
	switch {
	case !r.Input.Has("marks"):
	case c.Columns == nil:
		for _, place := range c.Lists[0] {
			mark(place[0], place[1])
		}
	default:
		rows := r.Input.Find("marks").Column
		for i, row := range c.Columns[rows].Numbers {
			mark(row, c.Columns[rows+1].Numbers[i])
		}
	}
	return c
}

// Number returns one of the input's.
func (f *facts) Number(name string) int {
	c, in := &f.Input, f.rules.Input
	if c.Columns != nil {
		for _, place := range []string{"from", "to"} {
			if i := slices.Index([]string{syntax.RowOf(place), syntax.ColOf(place)}, name); i >= 0 {
				return c.Columns[in.Find(place).Column+i].Numbers[0]
			}
		}
		return c.Columns[in.Find(name).Column].Numbers[0]
	}
	if name == in.Count() {
		return len(c.Lists[0])
	}
	numbers := c.Numbers
	for i, list := range c.Lists {
		if i > 0 || !in.Has("marks") { // any other list is one line of numbers
			numbers = slices.Concat(numbers, list[0])
		}
	}
	return numbers[slices.Index(in.Numbers(), name)]
}

// Of gives a formula the terms of its names.
func (n Names) Of(f *formula.Formula) formula.Names {
	return func(name string) formula.Term {
		if f.UsesOwn(name) {
			return formula.Fixed(n.own(name))
		}
		return n.keyword(name)
	}
}

// Int works out a formula that sees only these names.
func (n Names) Int(ctx context.Context, f *formula.Formula) (int, error) { return f.Int(ctx, n.Of(f)) }

func (n Names) own(name string) formula.Value {
	part := n.rules.Input.Find(name)
	switch {
	case part == nil:
		return formula.Int(n.Loop)
	case n.Input.Columns == nil:
		return formula.Int(n.Number(name))
	default:
		return n.valueOf(part)
	}
}

func (n Names) keyword(name string) formula.Term {
	number := 0
	switch name {
	case "at(":
		return formula.Function(false, n.lookingAt(func(cell int) layout.Symbol { return n.Spelled().Cells[cell] }))
	case "count(":
		return formula.Function(false, counting(func(symbol layout.Symbol) (int, error) { return n.tallies()[symbol], nil }))
	case "dist(":
		return formula.Function(false, n.dist)
	case "places":
		return formula.Fixed(formula.View(n.Places(), func(i int) formula.Value { return formula.Int(i + n.rules.Base) }))
	case "rows", "side":
		number = n.Input.Rows
	case "cols":
		number = n.Input.Cols
	case "layers":
		number = n.Input.Layers
	default:
		number = n.Number(name)
	}
	return formula.Fixed(formula.Int(number))
}

// Spot is a place, and what the input has there.
type Spot struct {
	Cell   int
	Symbol layout.Symbol
}

// At is Of for a formula that also sees a spot, which may change.
func (n Names) At(spot *Spot, f *formula.Formula) formula.Names {
	given, cols, base := n.Of(f), max(n.Input.Cols, 1), n.rules.Base
	return func(name string) formula.Term {
		switch {
		case f.UsesOwn(name):
		case name == "cell":
			return formula.Changing(func() formula.Value { return ValueOf(spot.Symbol) })
		case name == "row":
			return formula.Changing(func() formula.Value { return formula.Int(spot.Cell/cols + base) })
		case name == "col":
			return formula.Changing(func() formula.Value { return formula.Int(spot.Cell%cols + base) })
		case name == "node":
			return formula.Changing(func() formula.Value { return formula.Int(spot.Cell + base) })
		}
		return given(name)
	}
}
