package board

import (
	"maps"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// The cells of a board that the input does not spell out.
const (
	Unmarked layout.Symbol = '.'
	Marked   layout.Symbol = '#'
)

// Names is the numbers that every expression sees.
type Names map[string]int

// NamesOf reads them from a case, whose numbers stand in the order of the `input` clause.
func NamesOf(r *syntax.Rules, c layout.Content) Names {
	names := Names{"rows": c.Rows, "cols": c.Cols, "side": c.Rows}
	numbers := c.Numbers
	for i, list := range c.Lists {
		if i > 0 || !r.Input.Has("marks") { // any other list is one line of numbers
			numbers = slices.Concat(numbers, list[0])
		}
	}
	for i, name := range r.Input.Numbers() {
		names[name] = numbers[i]
	}
	if count := r.Input.Count(); count != "" {
		names[count] = len(c.Lists[0])
	}
	return names
}

// With returns the names and one more.
func (n Names) With(name string, value int) Names {
	more := maps.Clone(n)
	more[name] = value
	return more
}

// Value makes the names a formula.Values.
func (n Names) Value(name string) formula.Value { return n[name] }

// Spelled returns a case with the cells that its input leaves out.
func Spelled(r *syntax.Rules, c layout.Content) layout.Content {
	if c.Cells != nil {
		return c
	}
	c.Cells = slices.Repeat([]layout.Symbol{Unmarked}, c.Area())
	if r.Input.Has("marks") {
		for _, mark := range c.Lists[0] {
			c.Cells[(mark[0]-r.Base)*c.Cols+mark[1]-r.Base] = Marked
		}
	}
	return c
}

// ValueOf is what a cell is in an expression.
func ValueOf(symbol layout.Symbol) formula.Value {
	if n, isNumber := symbol.Number(); isNumber {
		return n
	}
	return symbol.String()
}
