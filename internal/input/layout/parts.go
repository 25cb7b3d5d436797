package layout

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/text"
)

// Part is one thing in a case whose layout is any sequence of numbers, words, lists, records and grids.
type Part struct {
	Field
	Shape  Shape
	IsWord bool // it, or each of its items, is a text and no number
	Column int  // its place among a case's Columns; a list of records has only its fields'

	Value         Size   // if set, the number is not in the input
	Length, Width Size   // nil where a closing bracket, or else the end of a line, tells
	Count         int    // of a field that is a list and has no Length: the column of the field that counts it
	Fields        []Part // of each record

	CountsNext bool // the number is the length of the list after it, so it may be left out where that is in brackets
	StartsLine bool // as it is printed
	Gap        Gap  // between its items, its records, or the cells of a row
}

// Gap is what is printed between two things.
type Gap uint8

// The gaps.
const (
	UsualGap Gap = iota
	Space
	LineBreak
	NoGap
)

// Shape is what kind of thing a part is.
type Shape uint8

// The shapes.
const (
	Single   Shape = iota // a number or a word
	Sequence              // a list of those
	Table                 // a list of rows of cells
	Records               // a list of records
	Board                 // the case's grid
)

// Size works a number out from what a case has had so far. Its error is worded for the user.
type Size func(*Content) (int, error)

// Column is all that a case has for one name, in flat lists, since there may be millions. It has one of the first three.
type Column struct {
	Numbers []int
	Words   []string
	Cells   []Symbol
	Ends    []int // where each row ends, in a table or in a field that is a list
}

// Len counts all the items.
func (c *Column) Len() int { return len(c.Numbers) + len(c.Words) + len(c.Cells) }

// Span returns where a row begins and ends.
func (c *Column) Span(row int) (from, to int) {
	if row > 0 {
		from = c.Ends[row-1]
	}
	return from, c.Ends[row]
}

// Append adds some of another column's items.
func (c *Column) Append(other *Column, from, to int) {
	switch {
	case from == to:
	case other.Numbers != nil:
		c.Numbers = append(c.Numbers, other.Numbers[from:to]...)
	case other.Words != nil:
		c.Words = append(c.Words, other.Words[from:to]...)
	default:
		c.Cells = append(c.Cells, other.Cells[from:to]...)
	}
}

func (c *Column) clone() Column {
	return Column{slices.Clone(c.Numbers), slices.Clone(c.Words), slices.Clone(c.Cells), slices.Clone(c.Ends)}
}

// Len counts the items, rows or records that a list has in a case.
func (p *Part) Len(c *Content) int {
	switch {
	case p.Shape == Table:
		return len(c.Columns[p.Column].Ends)
	case p.Shape != Records:
		return c.Columns[p.Column].Len()
	case p.Fields[0].Shape == Sequence:
		return len(c.Columns[p.Fields[0].Column].Ends)
	default:
		return p.Fields[0].Len(c)
	}
}

// BlankParts returns a case that has nothing yet in any of its columns.
func (g *Layout) BlankParts() Content {
	columns := 0
	for _, p := range g.Parts {
		columns += max(len(p.Fields), 1)
	}
	return Content{Layers: 1, Columns: make([]Column, columns), Literal: g.Literal}
}

// SetNumber gives a case the number of a single part, which may be one of its sizes.
func (p *Part) SetNumber(c *Content, n int) {
	c.Columns[p.Column].Numbers = []int{n}
	switch p.Role {
	case IsRows:
		c.Rows = n
	case IsCols:
		c.Cols = n
	case IsSide:
		c.Rows, c.Cols = n, n
	case IsLayers:
		c.Layers = n
	default:
	}
}

// Nodes is how many a case has, or 0 if it is no graph.
func (g *Layout) Nodes(c *Content) int {
	if i := slices.IndexFunc(g.Parts, func(p Part) bool { return p.Role == IsNodes }); i >= 0 {
		return c.Columns[g.Parts[i].Column].Numbers[0]
	}
	return 0
}

// misplaced is a number that points past the board or the nodes.
type misplaced struct {
	cause        text.Text
	part, record int
}

// findMisplaced returns the first, if there is any.
func (g *Layout) findMisplaced(c *Content) *misplaced {
	var first *misplaced
	for i := 0; i < len(g.Parts) && first == nil; i++ {
		fields := g.Parts[i].Fields
		if fields == nil {
			fields = g.Parts[i : i+1]
		}
		for _, f := range fields {
			if record, cause := g.checkPointer(f.Field, c.Columns[f.Column].Numbers, c); !cause.IsEmpty() && (first == nil || record < first.record) {
				first = &misplaced{cause, i, record}
			}
		}
	}
	return first
}

func (g *Layout) checkPointer(f Field, numbers []int, c *Content) (at int, _ text.Text) {
	if f.Role == IsNode {
		f.Least, f.Most = f.Min, f.Min+g.Nodes(c)-1
	} else if f = f.Within(*c); !f.Role.IsPlace() {
		return 0, text.Text{}
	}
	at = slices.IndexFunc(numbers, func(n int) bool { return n < f.Least || n > f.Most })
	switch {
	case at < 0:
		return 0, text.Text{}
	case f.Role != IsNode:
		return at, outOfRange(f, numbers[at])
	}
	cause := text.Say("There is no node %d (`%s`): the nodes are %d to %d.", "%d번 정점(`%s`)은 없어요. 정점은 %d번부터 %d번까지예요.", numbers[at], f.Name, f.Least, f.Most)
	if other := 1 - f.Min; numbers[at] == f.Least-1 && other == 0 || numbers[at] == f.Most+1 && other == 1 {
		cause = text.Join(" ", cause, text.Say("`base %d` counts them from %[1]d.", "%d부터 세려면 `base %[1]d` 규칙을 써 주세요.", other))
	}
	return at, cause
}

// String writes the part as a line's `input` does, less the lengths.
func (p *Part) String() string {
	var fields []string
	for _, f := range p.Fields {
		fields = append(fields, f.Name)
	}
	if p.Shape == Records {
		return p.Name + "(" + strings.Join(fields, " ") + ")"
	}
	return p.Name
}

func (g *Layout) describeParts() (all []text.Text) {
	for _, p := range g.Parts {
		switch {
		case p.Value != nil || p.Implied:
		case p.Shape == Board:
			all = append(all, g.describeGrid())
		case p.Shape == Records:
			all = append(all, text.Say("`%s`, a list of records", "`%s`: 레코드의 목록", &p))
		case p.Shape == Table:
			all = append(all, text.Say("`%s`, a list of rows", "`%s`: 행의 목록", &p))
		case p.Shape == Sequence:
			all = append(all, text.Say("`%s`, a list", "`%s`: 목록", &p))
		case p.IsWord:
			all = append(all, text.Say("`%s`, a word", "`%s`: 단어", &p))
		default:
			all = append(all, text.Say("%s, a number", "%s: 수", p.Title()))
		}
	}
	return all
}

// partSettings is Settings for a layout that has parts.
func (g *Layout) partSettings(c Content) (settings []string) {
	for _, p := range g.Parts {
		if numbers := c.Columns[p.Column].Numbers; p.Shape == Single && numbers != nil && !p.Role.IsSize() {
			settings = append(settings, p.Name+" = "+strconv.Itoa(numbers[0]))
		}
	}
	return settings
}

// HasWords reports whether a case has any.
func (g *Layout) HasWords() bool {
	isWord := func(p Part) bool { return p.IsWord }
	return slices.ContainsFunc(g.Parts, func(p Part) bool { return p.IsWord || slices.ContainsFunc(p.Fields, isWord) })
}

// HasOpenParts reports whether it has words, or a list that only its brackets end.
func (g *Layout) HasOpenParts() bool { return g.HasWords() || g.HasOpenLists() }

// HasOpenLists reports whether it has such a list.
func (g *Layout) HasOpenLists() bool {
	return slices.ContainsFunc(g.Parts, func(p Part) bool {
		return p.Shape != Single && p.Shape != Board && (p.Length == nil || p.Shape == Table && p.Width == nil)
	})
}

// StartsWithWord reports whether an input may begin with something that is no number.
func (g *Layout) StartsWithWord() bool {
	first := g.Parts[slices.IndexFunc(g.Parts, func(p Part) bool { return p.Value == nil })]
	return g.Cases != Counted && (first.IsWord || first.Shape == Board || first.Shape == Table || first.Shape == Records && first.Fields[0].IsWord)
}

// lastPart is the last that is written.
func (g *Layout) lastPart() (last *Part) {
	for i := range g.Parts {
		if g.Parts[i].Value == nil {
			last = &g.Parts[i]
		}
	}
	return last
}

// EndsWithGrid reports whether a case has no list after its grid.
func (g *Layout) EndsWithGrid() bool {
	return g.Cells != nil && g.Lists == nil && (g.Parts == nil || g.lastPart().Shape == Board)
}
