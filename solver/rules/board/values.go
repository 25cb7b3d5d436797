package board

import (
	"context"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/solver/grid/flood"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// This file turns what a case has into the values of expressions. A list is a view of its columns, and never a copy.

// ValueOf is what a cell is in an expression.
func ValueOf(symbol layout.Symbol) formula.Value {
	if n, isNumber := symbol.Number(); isNumber {
		return formula.Int(n)
	}
	if 0 < symbol && symbol <= unicode.MaxRune {
		return formula.Letter(rune(symbol))
	}
	return formula.Text(symbol.String())
}

func itemOf(column *layout.Column, i int) formula.Value {
	switch {
	case column.Numbers != nil:
		return formula.Int(column.Numbers[i])
	case column.Words != nil:
		return formula.Text(column.Words[i])
	default:
		return ValueOf(column.Cells[i])
	}
}

func rowOf(column *layout.Column, row int) formula.Value {
	from, to := column.Span(row)
	return formula.View(to-from, func(i int) formula.Value { return itemOf(column, from+i) })
}

func (f *facts) valueOf(part *syntax.Part) formula.Value {
	switch column := &f.Input.Columns[part.Column]; part.Shape {
	case layout.Sequence:
		return formula.View(column.Len(), func(i int) formula.Value { return itemOf(column, i) })
	case layout.Table:
		return formula.View(len(column.Ends), func(row int) formula.Value { return rowOf(column, row) })
	case layout.Records:
		return formula.Records(f.Records(part), part.FieldNames(), func(record, field int) formula.Value { return f.fieldOf(&part.Fields[field], record) })
	default:
		return itemOf(column, 0)
	}
}

// Records counts those of a list.
func (f *facts) Records(list *syntax.Part) int {
	first := &f.Input.Columns[list.Column]
	if list.Fields[0].Shape == layout.Sequence {
		return len(first.Ends)
	}
	return first.Len()
}

func (f *facts) fieldOf(field *syntax.Part, record int) formula.Value {
	if field.Shape == layout.Sequence {
		return rowOf(&f.Input.Columns[field.Column], record)
	}
	return itemOf(&f.Input.Columns[field.Column], record)
}

// Field is the term of one, in whichever record a place tells.
func (f *facts) Field(field *syntax.Part, record *int) formula.Term {
	if numbers := f.Input.Columns[field.Column].Numbers; field.Shape == layout.Single && !field.IsWord {
		return formula.Changing(func() formula.Value { return formula.Int(numbers[*record]) })
	}
	return formula.Changing(func() formula.Value { return f.fieldOf(field, *record) })
}

type function = func(ctx context.Context, first, second formula.Value) (formula.Value, error)

// lookingAt makes `at` of what tells a cell's symbol. Rows count on through the storeys.
func (f *facts) lookingAt(symbolOf func(cell int) layout.Symbol) function {
	rows, cols, base := f.Input.Rows*f.Input.Layers, f.Input.Cols, f.rules.Base
	return func(_ context.Context, first, second formula.Value) (formula.Value, error) {
		row, isRow := first.Whole()
		col, isCol := second.Whole()
		switch {
		case !isRow || !isCol:
			return formula.Value{}, notAPlace(first, second)
		case uint(row-base) >= uint(rows) || uint(col-base) >= uint(cols):
			return formula.Int(0), nil
		default:
			return ValueOf(symbolOf((row-base)*cols + col - base)), nil
		}
	}
}

// counting makes `count` of what counts a symbol.
func counting(count func(layout.Symbol) (int, error)) function {
	return func(_ context.Context, value, _ formula.Value) (formula.Value, error) {
		char, isSymbol := value.Letter()
		symbol := layout.Symbol(char)
		if value.IsList() {
			return formula.Value{}, countsCells
		}
		if !isSymbol {
			if symbol, isSymbol = layout.ParseSymbol(value.String()); !isSymbol {
				return formula.Int(0), nil
			}
		}
		n, err := count(symbol)
		return formula.Int(n), err
	}
}

func (f *facts) tally() map[layout.Symbol]int {
	var near [256]int // a map is too slow for each cell of a large board
	tallies := map[layout.Symbol]int{}
	for _, symbol := range f.Spelled().Cells {
		if i := nearIndex(symbol); i < uint32(len(near)) {
			near[i]++
		} else {
			tallies[symbol]++
		}
	}
	for i, count := range near {
		if count > 0 {
			tallies[layout.Symbol(i-128)] = count
		}
	}
	return tallies
}

// findIslands numbers the areas of equal cells from 1.
func (f *facts) findIslands() []int32 {
	c := f.Spelled()
	islands, areas := make([]int32, len(c.Cells)), flood.New(c, func(layout.Symbol) bool { return true })
	areas.Joins = func(from, to int) bool { return c.Cells[from] == c.Cells[to] }
	count := int32(0)
	for first := range islands {
		if islands[first] == 0 {
			count++
			for _, cell := range areas.From(int32(first)) {
				islands[cell] = count
			}
		}
	}
	return islands
}
