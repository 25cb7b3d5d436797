package layout

import (
	"encoding/json"
	"errors"
	"strings"

	"escapebot/internal/input/signature"
	"escapebot/internal/text"
)

// GridArgument is the layout of a function whose first argument is a grid, with sides in a range.
func GridArgument(f *signature.Function, least, most int, cells *Legend) *Layout {
	return &Layout{Function: f, Cells: cells, Head: []Line{{Rows("rows", least, most).Unwritten(), Cols("cols", least, most).Unwritten()}}}
}

// SquareArgument is GridArgument for a square grid.
func SquareArgument(f *signature.Function, least, most int, cells *Legend) *Layout {
	return &Layout{Function: f, Cells: cells, Head: []Line{{Side("side", least, most).Unwritten()}}}
}

// Then adds a line of numbers after the grid.
func (g *Layout) Then(fields ...Field) *Layout {
	g.Tail = append(g.Tail, fields)
	return g
}

// Promising adds a guarantee of the judge's, with the words for a case that breaks it.
func (g *Layout) Promising(holds func(Content) bool, broken text.Text) *Layout {
	earlier := g.BrokenGuarantee
	g.BrokenGuarantee = func(c Content) (note text.Text) {
		if earlier != nil {
			note = earlier(c)
		}
		if note.IsEmpty() && !holds(c) {
			return broken
		}
		return note
	}
	return g
}

// OnlyNumbers holds the cells of a legend that takes any symbol to the numbers from 0 to most.
func (g *Layout) OnlyNumbers(most int) *Layout {
	g.Cells.Spaced, g.Cells.most = true, most
	g.Check = func(c Content) error {
		for at, cell := range c.Cells {
			if n, isNumber := cell.Number(); !isNumber || n < 0 || n > most {
				row, col := c.Place(at)
				return UnknownCell(cell.String(), row, col, g.Cells.String())
			}
		}
		return nil
	}
	return g
}

// Arguments reads and prints those of a function that takes something else than one grid among numbers.
type Arguments struct {
	// Read takes the arguments as one JSON array. Any error that is not a text means that they have the wrong types.
	Read func(array []byte) (Content, error)
	// Print gives each argument, for encoding/json.
	Print  func(Content) []any
	Layout []text.Text
}

// CutValue takes the JSON value that a text begins with, past any comma, a table's bar and any "name =" before it.
func CutValue(from string) (value, rest string, found bool) {
	from = strings.TrimLeft(from, ",| \t\r\n")
	if name := argumentName().FindStringIndex(from[:min(len(from), 32)]); name != nil && name[0] == 0 {
		from = from[name[1]:]
	}
	var raw json.RawMessage
	decoder := json.NewDecoder(strings.NewReader(from))
	if decoder.Decode(&raw) != nil {
		return "", from, false
	}
	return string(raw), from[decoder.InputOffset():], true
}

// ReadArguments takes one case from the start of a text, for a layout that has Arguments. Its errors are worded for the user.
func (g *Layout) ReadArguments(from string) (c Content, rest string, err error) {
	values := make([]string, len(g.Function.Params))
	for i, param := range g.Function.Params {
		var found bool
		if values[i], from, found = CutValue(from); !found {
			return c, from, text.Say("`%s` is missing, or its quotes or brackets are not closed.", "`%s` 인자가 없거나, 따옴표나 괄호가 닫히지 않았어요.", param.Name)
		}
	}
	c, err = g.Arguments.Read([]byte("[" + strings.Join(values, ",") + "]"))
	if err != nil && !errors.As(err, new(text.Text)) {
		err = text.Say("The arguments must be: %s.", "인자는 이래야 해요: %s.", text.Join("; ", g.Arguments.Layout...))
	}
	if err == nil {
		err = g.Validate(c)
	}
	return c, from, err
}

// Unpack reads a JSON array into a pointer for each of its items.
func Unpack(array []byte, items ...any) error { return json.Unmarshal(array, &items) }

// FromRows returns the case whose grid has these rows, which must be as long as the first and hold the legend's cells.
func (l *Legend) FromRows(rows []string) (Content, error) {
	if len(rows) == 0 || rows[0] == "" {
		return Content{}, gridMissing
	}
	c := Content{Rows: len(rows), Cols: len(rows[0]), Layers: 1, Cells: Symbols(strings.Join(rows, ""))}
	for i, row := range rows {
		if col := strings.IndexFunc(row, func(char rune) bool { return l.Index(Symbol(char)) < 0 }); col >= 0 {
			return c, UnknownCell(Symbols(row[col:])[0].String(), i+1, col+1, l.String())
		}
	}
	for i, row := range rows {
		if len(row) != c.Cols {
			return c, RowLength(i+1, len(row), c.Cols)
		}
	}
	return c, nil
}

func (a *Arguments) append(out []byte, c Content) []byte {
	for i, argument := range a.Print(c) {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = append(out, JSON(argument)...)
	}
	return append(out, '\n')
}

// JSON writes numbers, strings and lists of them, which cannot fail.
func JSON[T any](value T) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}
