// Package layout describes the layout of a problem's input. One declaration
// reads and prints inputs, words refusals, and tells generation, shrinking and
// buttons what may stand where.
package layout

import (
	"iter"
	"math/rand/v2"
	"slices"

	"escapebot/internal/input/signature"
	"escapebot/internal/text"
)

// Layout is the layout of an input. A case is its head, its grid, its tail and its lists, in that order, or else its parts.
type Layout struct {
	Cases    Cases
	MaxCases int // 0 if the judge states no bound

	Head  []Line
	Cells *Legend // nil if there is no grid
	Tail  []Line  // numbers, rows and columns, but no sizes or counts
	Lists []List
	Side  int // of a square grid whose size is not given
	Parts []Part

	// Wrapped lets a line break stand between any two numbers, and the input end without its closing 0.
	Wrapped bool
	// MayBeSquare lets one size stand for the two of the head.
	MayBeSquare bool
	// Literal makes the cases that are drawn print their grid as a list in brackets.
	Literal bool
	// SpacedLayers puts an empty line after each layer of the grid.
	SpacedLayers bool
	// Function is set where the input is a function's arguments. They are printed as JSON.
	Function  *signature.Function
	Arguments *Arguments // only if they are not one grid among numbers

	// Check refuses a case that the rules give no answer for.
	Check func(Content) error
	// CheckInput refuses what only a whole input shows, and only when it is read from text.
	CheckInput func(Input) error
	// BrokenGuarantee names a guarantee of the judge's that a case breaks. Such a case is solved all the same.
	BrokenGuarantee func(Content) text.Text
	// Unconfirmed names what a case has that the statement neither allows nor rules out. No input is made with that.
	Unconfirmed func(Content) text.Text
	// Repair sets what the judge guarantees and chance would seldom give.
	Repair func(Content)
	// Random, if set, replaces drawing by the fields and the legend.
	Random func(*rand.Rand) Content
	// Maker, if set, replaces that too. The fields' ranges are then only what is drawn from, and BrokenGuarantee has the limits.
	Maker Maker

	// Distinctive says that a sound input is this problem's however it is laid out. A Look implies it.
	Distinctive bool
	Look        *Look
}

// Cases is how an input tells how many cases it has.
type Cases uint8

// The ways to count cases.
const (
	One       Cases = iota
	Counted         // the first line is their number
	UntilZero       // a line "0" follows the last
	Fixed           // the judge's inputs have MaxCases of them, and a pasted one may have fewer
)

// Line is the numbers that stand on one line.
type Line []Field

// List is one line of numbers or, if Counted, as many as the head's next Count says.
type List struct {
	Name    text.Text // of one line: "ladder"
	Line    Line
	Counted bool
}

// Content is the content of one case. It is not changed once it has been validated.
type Content struct {
	Rows, Cols, Layers int // Rows are those of one layer

	Numbers []int    // the head's and then the tail's, but for sizes and counts
	Cells   []Symbol // row by row, and layer by layer
	Lists   [][][]int
	Columns []Column // of a layout that has parts
	Literal bool     // the grid was written as a list in brackets, and is printed so
}

// Area is the number of cells that the sizes span, whether or not a grid spells them out.
func (c Content) Area() int { return c.Rows * c.Cols * c.Layers }

// Grid returns packed cells as rows.
func (c Content) Grid() Grid { return NewGrid(c.Cells, c.Cols) }

// Place returns a cell's row and column as people count them, from 1.
func (c Content) Place(cell int) (row, col int) { return cell/c.Cols + 1, cell%c.Cols + 1 }

// OnBorder reports whether a cell is in the first or last row or column.
func (c Content) OnBorder(cell int) bool {
	col := int(uint32(cell) % uint32(c.Cols))
	return cell < c.Cols || col == 0 || col == c.Cols-1 || cell >= (c.Rows-1)*c.Cols
}

// Clone returns a copy that may be changed.
func (c Content) Clone() Content {
	c.Numbers, c.Cells, c.Lists = slices.Clone(c.Numbers), slices.Clone(c.Cells), slices.Clone(c.Lists)
	c.Columns = slices.Clone(c.Columns)
	for i := range c.Columns {
		c.Columns[i] = c.Columns[i].clone()
	}
	for i, list := range c.Lists {
		c.Lists[i] = make([][]int, len(list))
		for j, line := range list {
			c.Lists[i][j] = slices.Clone(line)
		}
	}
	return c
}

// Fields yields the fields of the head, and then those of the tail.
func (g *Layout) Fields() iter.Seq[Field] {
	return func(yield func(Field) bool) {
		for _, field := range g.fields {
			if !yield(*field) {
				return
			}
		}
	}
}

// fields is Fields with each one's place, and without the copies, which every small input would pay for.
func (g *Layout) fields(yield func(int, *Field) bool) {
	place := 0
	for lines, next := g.Head, g.Tail; lines != nil || next != nil; lines, next = next, nil {
		for _, line := range lines {
			for i := range line {
				if !yield(place, &line[i]) {
					return
				}
				place++
			}
		}
	}
}

// fewFields is as many values as are worked on without taking memory from the heap.
const fewFields = 8

// Values returns what stands in each of the Fields.
func (g *Layout) Values(c Content) []int { return g.appendValues(nil, &c) }

func (g *Layout) appendValues(values []int, c *Content) []int {
	number, list := 0, 0
	for _, field := range g.fields {
		switch field.Role {
		case IsRows, IsSide:
			values = append(values, c.Rows)
		case IsCols:
			values = append(values, c.Cols)
		case IsLayers:
			values = append(values, c.Layers)
		case IsCount:
			for !g.Lists[list].Counted {
				list++
			}
			values, list = append(values, len(c.Lists[list])), list+1
		default:
			values, number = append(values, c.Numbers[number]), number+1
		}
	}
	return values
}

// Pick returns a value for each of the Fields.
func (g *Layout) Pick(value func(Field) int) (values []int) {
	for field := range g.Fields() {
		values = append(values, value(field))
	}
	return values
}

// Blank is the reverse of Values. The case has no cells yet, and its lists are all zeros.
func (g *Layout) Blank(values []int) Content {
	c := Content{Rows: g.Side, Cols: g.Side, Layers: 1, Literal: g.Literal}
	var counts []int
	for i, field := range g.fields {
		switch value := values[i]; field.Role {
		case IsRows:
			c.Rows = value
		case IsCols:
			c.Cols = value
		case IsSide:
			c.Rows, c.Cols = value, value
		case IsLayers:
			c.Layers = value
		case IsCount:
			counts = append(counts, value)
		default:
			c.Numbers = append(c.Numbers, value)
		}
	}
	for _, list := range g.Lists {
		lines := make([][]int, 1)
		if list.Counted {
			lines, counts = make([][]int, counts[0]), counts[1:]
		}
		for i := range lines {
			lines[i] = make([]int, len(list.Line))
		}
		c.Lists = append(c.Lists, lines)
	}
	return c
}

// Items yields each number in a case's lists, with its field.
func (g *Layout) Items(c Content) iter.Seq2[Field, *int] {
	return func(yield func(Field, *int) bool) {
		for i, list := range c.Lists {
			for _, line := range list {
				for j := range line {
					if !yield(g.Lists[i].Line[j].Within(c), &line[j]) {
						return
					}
				}
			}
		}
	}
}
