package layout

import (
	"cmp"
	"strings"

	"escapebot/internal/text"
)

// Field is a number of the input, under the name that the statement gives it.
type Field struct {
	Name     string
	Role     Role
	Min, Max int // the judge's range
	// Least and Most bound what is solved all the same, with a note.
	Least, Most int
	Meaning     text.Text // what the number is, where the role does not tell
	Implied     bool      // see Unwritten
}

// Role is what a field's number means.
type Role uint8

// The roles. A size spans the grid, and IsRow and IsCol point into it. IsNode points into a graph, whose nodes IsNodes counts.
const (
	IsNumber Role = iota
	IsCount
	IsNodes
	IsNode
	IsRow
	IsCol
	IsRows
	IsCols
	IsSide
	IsLayers
)

// IsSize reports whether the role is one of the grid's sizes.
func (r Role) IsSize() bool { return r >= IsRows }

// IsPlace reports whether the role is a row or a column of the grid.
func (r Role) IsPlace() bool { return r == IsRow || r == IsCol }

// Number is a field that only the rules give a meaning.
func Number(name string, lo, hi int) Field { return ranged(name, IsNumber, lo, hi, 0) }

// Count is the length of the next counted list.
func Count(name string, lo, hi int) Field { return ranged(name, IsCount, lo, hi, 0) }

// Rows is the grid's height.
func Rows(name string, lo, hi int) Field { return ranged(name, IsRows, lo, hi, 1) }

// Cols is the grid's width.
func Cols(name string, lo, hi int) Field { return ranged(name, IsCols, lo, hi, 1) }

// Side is both.
func Side(name string, lo, hi int) Field { return ranged(name, IsSide, lo, hi, 1) }

// Layers is how many grids are stacked.
func Layers(name string, lo, hi int) Field { return ranged(name, IsLayers, lo, hi, 1) }

// Row is a row of the grid, counted from first.
func Row(name string, first int) Field { return Field{Name: name, Role: IsRow, Min: first} }

// Col is a column of the grid, counted from first.
func Col(name string, first int) Field { return Field{Name: name, Role: IsCol, Min: first} }

// Nodes is how many a graph has.
func Nodes(name string, most int) Field { return ranged(name, IsNodes, 1, most, 1) }

// Node is one of them, counted from first.
func Node(name string, first int) Field { return Field{Name: name, Role: IsNode, Min: first} }

func ranged(name string, role Role, lo, hi, least int) Field {
	return Field{Name: name, Role: role, Min: lo, Max: hi, Least: least, Most: hi}
}

// Means says what the number is.
func (f Field) Means(meaning text.Text) Field {
	f.Meaning = meaning
	return f
}

// Solving sets the range that is solved, where it is not the usual one.
func (f Field) Solving(least, most int) Field {
	f.Least, f.Most = least, most
	return f
}

// Unwritten is for a size that the input does not state, and that is measured from the grid.
func (f Field) Unwritten() Field {
	f.Implied = true
	return f
}

// Within gives a row or a column the range that it has in a case.
func (f Field) Within(c Content) Field {
	if f.Role.IsPlace() {
		f.Max = f.last(&c)
		f.Least, f.Most = f.Min, f.Max
	}
	return f
}

// last is the highest value that the judge allows in a case.
func (f *Field) last(c *Content) int {
	switch f.Role {
	case IsRow:
		return f.Min + c.Rows - 1
	case IsCol:
		return f.Min + c.Cols - 1
	default:
		return f.Max
	}
}

var meanings = map[Role]text.Text{
	IsRow:    text.Say("row", "행"),
	IsCol:    text.Say("column", "열"),
	IsRows:   text.Say("rows", "세로"),
	IsCols:   text.Say("columns", "가로"),
	IsSide:   text.Say("side", "한 변"),
	IsLayers: text.Say("layers", "높이"),
}

// Title is the field's name, with what it means if that is known.
func (f Field) Title() text.Text {
	if meaning := cmp.Or(f.Meaning, meanings[f.Role]); !meaning.IsEmpty() {
		return text.Say("`%s` (%s)", "`%s`(%s)", f.Name, meaning)
	}
	return text.Say("`%s`", "`%s`", f.Name)
}

// check refuses a value that is not solved. Only a row or a column needs its case.
func (f *Field) check(value int, c *Content) error {
	switch {
	case f.Role.IsPlace() && (value < f.Min || value > f.last(c)):
		return outOfRange(f.Within(*c), value)
	case !f.Role.IsPlace() && (value < f.Least || value > f.Most):
		return outOfRange(*f, value)
	default:
		return nil
	}
}

func (l Line) String() string {
	names := make([]string, len(l))
	for i, field := range l {
		names[i] = field.Name
	}
	return strings.Join(names, " ")
}
