package layout

import (
	"strings"

	"escapebot/internal/text"
)

// This file finds the sizes that an input does not state, from its rows or from its literal.

// rowText is a grid that has been found and measured before it is read.
type rowText struct {
	text, rest Cursor // its rows, one a line or a word, and what follows them
	rows, cols int

	measured, spaced, literal bool
}

// LacksSizeLine reports whether an input that may do without a size line begins with its first row.
func (g *Layout) LacksSizeLine(from Cursor) bool { return g.newReader(from).lacksSizeLine() }

func (r *reader) lacksSizeLine() bool {
	if !r.sizesOnly || r.implied || len(r.Head) == 0 {
		return false
	}
	g, from := r.Layout, r.Rest
	first, rest := from.Word()
	second, after := rest.Next()
	words, sizes := from.wordsUpTo(mostInHead), len(g.Head[0])
	switch {
	case !IsInteger(first):
		return true
	case words > sizes && from.hasLineBelow() && from.WordsLeft() == from.Below().WordsLeft() && g.isSpacedRow(from):
		return true
	case g.Cells.Any:
		return areRowsOfDigits(first, second, after) && isTooShortFor(first, from)
	case g.Cells.Count(first) < len(first) || len(first) < 2:
		return false
	case words == 1:
		isTwin := len(second) == len(first) && after.Peek() == ""
		return isTwin || sizes > 1 && !g.Wrapped
	default: // packed digits on one line
		return !g.Cells.Spaced && areRowsOfDigits(first, second, after)
	}
}

// startsSquare reports whether an input begins with one size on a line, above a row that is as wide.
func startsSquare(from Cursor) bool {
	word, rest := from.Word()
	side, isNumber := Integer(word)
	if !isNumber || rest.Peek() != "" {
		return false
	}
	row, _ := rest.Skip()
	cells := row.WordsLeft()
	first, after := row.Word()
	if side == 1 { // "1⏎3" may also begin a row of three
		return width(first) == 1 && after.AtEnd()
	}
	return cells == side || cells == 1 && (width(first) == side || IsLiteral(first))
}

// mostInHead is more numbers than any judge puts on a first line.
const mostInHead = 8

// startsWithSizes reports whether what was read as a first row could be the sizes of the other rows, among more numbers.
func startsWithSizes(from Cursor, c Content) bool {
	if c.Rows < 2 || c.Cols > mostInHead || from.WordsLeft() != c.Cols || !startsWithNumbers(from, c.Cols) {
		return false
	}
	first, rows, cols := c.Cells[:c.Cols], Num(c.Rows-1), Num(c.Cols)
	for i := range first[1:] {
		if first[i] == rows && first[i+1] == cols || first[i] == cols && first[i+1] == rows {
			return true
		}
	}
	return rows == cols && first[0] == rows
}

// areRowsOfDigits reports whether an input's first words are as wide as each other, and are no small sizes.
func areRowsOfDigits(first, second string, after Cursor) bool {
	third, _ := after.Next()
	alike := len(second) == len(first) && (third == "" || len(third) == len(first))
	return alike && (len(first) > 2 || !IsInteger(second))
}

// isTooShortFor reports whether an input cannot hold a square grid of some side.
func isTooShortFor(side string, input Cursor) bool {
	n, _ := Integer(side)
	return n > 0 && len(input)/n < n
}

// isSpacedRow reports whether every word of a line is a number or one character, and is a cell.
func (g *Layout) isSpacedRow(line Cursor) bool {
	r := g.newReader(line)
	for word := range line.Words() {
		_, isCell := r.cell(word)
		if !isCell || width(word) > 1 && !IsInteger(word) {
			return false
		}
	}
	return true
}

// findRows measures the grid if it is a literal or its sizes are not written, and puts those in the values.
func (r *reader) findRows(values []int) (rows rowText, err error) {
	if r.Cells == nil {
		return rows, nil
	}
	if err := r.skipFixedSize(); err != nil {
		return rows, err
	}
	unwritten := r.Unsized || r.implied || r.Side > 0
	switch next, _ := r.Rest.Skip(); {
	case IsLiteral(string(next)):
		rows, err = literalRows(next.Word())
	case !unwritten:
		return rows, nil
	case next == "":
		return rows, gridMissing
	default:
		rows, err = r.measure()
	}
	if err != nil {
		return rows, err
	}
	if unwritten {
		return rows, r.propose(rows, values)
	}
	return rows, r.agree(rows, values)
}

// skipFixedSize passes over a size line that a grid of fixed size does not need.
func (r *reader) skipFixedSize() error {
	if r.Side == 0 {
		return nil
	}
	first, rest := r.Rest.Next()
	second, rest := rest.Word()
	rows, hasRows := Integer(first)
	cols, hasCols := Integer(second)
	switch {
	case !hasRows || !hasCols:
	case rows != r.Side || cols != r.Side:
		return sizeIsFixed(rows, cols, r.Side)
	default:
		r.Rest = rest
	}
	return nil
}

func (r *reader) propose(rows rowText, values []int) error {
	for i, field := range r.fields {
		switch field.Role {
		case IsRows:
			values[i] = rows.rows
		case IsCols:
			values[i] = rows.cols
		case IsSide:
			values[i] = max(rows.rows, rows.cols)
		default:
		}
	}
	if !r.oblong && len(r.Head) > 0 && rows.rows != rows.cols {
		return text.Say("The rows make a %d×%d board, but it must be square.", "보드가 %d행 %d열인데, 정사각형이어야 해요.", rows.rows, rows.cols)
	}
	return nil
}

func (r *reader) agree(rows rowText, values []int) error {
	if err := r.checkSizes(values); err != nil {
		return err
	}
	c := r.sized(values)
	if c.Rows*c.Layers != rows.rows || c.Cols != rows.cols {
		return text.Say(
			"The size line says `%d %d`, but the rows make a %d×%d board. Correct one of them.",
			"첫 줄에 적힌 크기는 `%d %d`인데 실제 보드는 %d행 %d열이에요. 둘 중 하나를 고쳐 주세요.", c.Rows*c.Layers, c.Cols, rows.rows, rows.cols)
	}
	return nil
}

// measure takes rows for as long as they come. Uneven gaps might part two boards, so they are refused.
func (r *reader) measure() (rowText, error) {
	start, _ := r.Rest.Skip()
	all := start.beforeLiteral().withoutLast(r.tailLength())
	rows := rowText{measured: true, spaced: r.looksSpaced(all)}
	lettered := strings.ContainsFunc(all.Peek(), func(char rune) bool { return char != '-' && (char < '0' || char > '9') })
	widths := make([]int, 0, 3) // of the first three
	rest, usualGap := all, 0
	for {
		next, gap := rest.Skip()
		cols, after := rowAt(next, rows.spaced)
		// Under letters, a number is the answer or the next size line.
		isOther := lettered && cols != rows.cols && IsInteger(next.Peek())
		if cols == 0 || isOther {
			break
		}
		if rows.rows > 1 && gap != usualGap && r.Look == nil {
			return rows, unevenGaps(rows.rows)
		}
		if len(widths) < 3 {
			widths = append(widths, cols)
		}
		rows.rows, rows.cols, rest, usualGap = rows.rows+1, widths[0], after, gap
	}
	if len(widths) == 0 {
		return rows, gridMissing
	}
	if rows.rows == 1 && !r.Cells.Any {
		return rows, OneRow(rows.cols)
	}
	if len(widths) > 2 && widths[1] == widths[2] {
		rows.cols = widths[1] // it is the first row that is damaged
	}
	length := len(all) - len(rest)
	rows.text, rows.rest = start[:length], start[length:]
	return rows, nil
}

func (g *Layout) tailLength() (numbers int) {
	for _, line := range g.Tail {
		numbers += len(line)
	}
	return numbers
}

func rowAt(from Cursor, spaced bool) (cols int, rest Cursor) {
	if spaced {
		_, rest = from.Line()
		return from.wordsUpTo(MostCells), rest
	}
	word, rest := from.Word()
	return width(word), rest
}

// looksSpaced tells a line that is one row from a line of packed rows, with no size to go by.
func (r *reader) looksSpaced(from Cursor) bool {
	first, rest := from.Word()
	second := rest.Peek()
	switch {
	case second == "":
		return false
	case r.Cells.Any:
		return from.hasLineBelow() || width(first) == 1 || IsInteger(first) && len(second) != len(first)
	default:
		_, firstIsCell := r.at(from).cell(first)
		return (firstIsCell || width(first) == 1) && (r.Cells.Spaced || width(second) == 1)
	}
}
