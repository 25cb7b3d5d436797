package grammar

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"escapebot/internal/text"
)

// grid reads the rows that the head has promised.
func (r *reader) grid(c *Case) error {
	rows := c.Rows * c.Layers
	c.Cells = make([]Symbol, 0, min(c.Area(), len(r.Rest)))
	for row := 1; row <= rows; row++ {
		c.Cells = slices.Grow(c.Cells, c.Cols)[:row*c.Cols]
		cells := c.Cells[(row-1)*c.Cols:]
		if r.plainRow(cells) {
			continue
		}
		if !r.begin() && !r.damagedRow(c.Cols) {
			return rowsMissing(rows, row-1)
		}
		if err := r.row(row, cells); err != nil {
			return err
		}
	}
	return nil
}

// plainRow takes a packed row that is just as the judge writes it, which is nearly all of the largest inputs.
func (r *reader) plainRow(cells []Symbol) bool {
	if r.Cells.Spaced || len(r.Rest) < len(cells)+2 || r.Rest[0] != '\n' || r.Rest[len(cells)+1] != '\n' {
		return false
	}
	meant, line := &r.Cells.meant, r.Rest[1:][:len(cells)]
	for i := range cells {
		if cells[i] = meant[line[i]]; cells[i] == 0 {
			return false
		}
	}
	r.Rest = r.Rest[len(cells)+1:]
	return true
}

// damagedRow reports whether what looks like talk has the shape of a row.
func (r *reader) damagedRow(cols int) bool {
	if word := r.Rest.Peek(); utf8.RuneCountInString(word) == cols && (r.Cells.Count(word) > 0 || strings.ContainsAny(word, "#.01")) {
		return true
	} else if r.Flattened {
		return false
	}
	line, _ := r.Rest.Line()
	return 3*r.Cells.Count(line) >= cols && r.Cells.Count(line) > 0
}

// row reads one row, whether it is packed or spaced.
func (r *reader) row(row int, cells []Symbol) error {
	packed := r.isPacked(len(cells))
	r.Respaced = r.Respaced || packed == r.Cells.Spaced && len(cells) > 1
	if packed {
		return r.packedRow(row, cells)
	}
	return r.spacedRow(row, cells)
}

func (r *reader) isPacked(cols int) bool {
	word, rest := r.Rest.Word()
	alone := !r.endsWithData(rest.Peek())
	switch _, isCell := r.cell(word); {
	case cols == 1:
		return !r.Cells.Spaced
	case isCell:
		return !r.Cells.Spaced && len(rest.Peek()) > 1 // "# ..#" has a space in it
	case r.Cells.Spaced:
		return len(word) == cols && Digits(word) && (alone || len(rest.Peek()) == cols) || alone && !r.Flattened && len(word) > 2
	default:
		return utf8.RuneCountInString(word) > 1 || alone
	}
}

// cell reads a word as one cell.
func (r *reader) cell(word string) (Symbol, bool) {
	if len(word) == 1 {
		return r.Cells.meant[word[0]], r.Cells.meant[word[0]] != 0
	}
	n, ok := Integer(word)
	return Num(n), ok && r.Cells.Spaced && n >= MinNumber && n <= MaxNumber && r.Cells.Index(Num(n)) >= 0
}

func (r *reader) packedRow(row int, cells []Symbol) error {
	word, rest := r.Rest.Word()
	if len(word) > len(cells) && withoutEnding(word[len(cells):]) == "" && r.Cells.Count(word[len(cells):]) == 0 {
		word = word[:len(cells)]
	}
	for i := range len(word) {
		char := r.Cells.meant[word[i]]
		if char == 0 {
			// What comes before it is ASCII, so its offset is its column.
			typed, _ := utf8.DecodeRuneInString(word[i:])
			r.Rest = r.Rest[i:]
			return text.UnknownCell(string(typed), row, i+1, r.Cells.String())
		}
		if i < len(cells) {
			cells[i] = char
		}
	}
	r.Rest = rest
	switch next := rest.Peek(); {
	case next != "" && r.Cells.Count(next) == len(next) && (len(word)+len(next) == len(cells) || !r.Flattened && len(next) != len(cells)):
		return text.SpaceInRow(row, len(word)+1)
	case len(word) == len(cells)+1 && word[len(cells)] == '.' && !r.IsData(rest.Peek()) && !r.IsData(rest.Below().Peek()):
		return text.RowOrFullStop(row, len(cells))
	case len(word) != len(cells):
		return text.RowLength(row, len(word), len(cells))
	}
	return nil
}

func (r *reader) spacedRow(row int, cells []Symbol) error {
	meant, rest := &r.Cells.meant, r.Rest
	defer func() { r.Rest = rest }()
	for col := range cells {
		// A space and one character is nearly all of the largest inputs.
		if len(rest) > 2 && rest[0] == ' ' && rest[2] <= ' ' && meant[rest[1]] != 0 {
			cells[col], rest = meant[rest[1]], rest[2:]
			continue
		}
		word, after := rest.Word()
		char, ok := r.cell(word)
		if !ok && col == len(cells)-1 {
			char, ok = r.cell(withoutEnding(word))
		}
		switch {
		case word == "":
			return text.RowLength(row, col, len(cells))
		case !ok:
			return text.UnknownCell(word, row, col+1, r.Cells.String())
		}
		cells[col], rest = char, after
	}
	r.Rest = rest
	if extra := r.dataOver(); extra > 0 {
		return text.RowLength(row, len(cells)+extra, len(cells))
	}
	return nil
}

// mayBeRow reports whether the numbers of a head could as well be one spaced row, or packed ones as wide as the next.
func (r *reader) mayBeRow(values []int) bool {
	next, _ := r.Rest.Next()
	return r.Cells != nil && !slices.ContainsFunc(values, func(n int) bool {
		word := strconv.Itoa(n)
		_, isCell := r.cell(word)
		// Too many digits for a number come back as the largest one.
		packed := r.Cells.Count(word) == len(word) && len(word) == len(next) || len(word) >= 19 && len(next) >= 19
		return !isCell && (!packed || len(values) > 1 && !r.Flattened)
	})
}

// width returns the cells in the row that starts here, when no size line tells.
func (r *reader) width() int {
	word, rest := r.Rest.Word()
	if _, isCell := r.cell(word); !isCell || !r.IsData(rest.Peek()) {
		return utf8.RuneCountInString(word)
	}
	return r.dataLeft()
}

// startsWithRows reports whether the text starts with two rows, sound or not.
func (r *reader) startsWithRows() bool {
	word, rest := r.Rest.Next()
	_, isCell := r.cell(word)
	if isCell || !r.IsRow(rest.Peek()) {
		rest = rest.Below()
	}
	if below := r.Rest.Below(); !isCell && len(below) < len(rest) && r.IsRow(below.Peek()) && len(below.Peek()) != len(word) {
		return false // numbers above rows of another width
	}
	return (isCell || r.IsRow(word)) && (r.IsData(rest.Peek()) || r.Cells.Count(rest.Peek()) > 0)
}

// startsWithTwinRows reports whether the first two lines are spaced rows of one width, which no size line has.
func (r *reader) startsWithTwinRows() bool {
	r.Rest, _ = r.Rest.Skip()
	width := r.width()
	return r.dataLeft() == width && width > len(r.Head[0]) && r.newReader(r.Rest.Below()).dataLeft() == width
}

// unsized reads rows for as long as they come. Uneven gaps might part two boards, so they are refused.
func (r *reader) unsized() error {
	r.Unsized, r.Bare = true, r.Grammar.Cases != One
	r.begin()
	r.started = true
	c, usualGap := Case{Cols: r.width(), Layers: 1}, 0
	for {
		c.Rows++
		if err := r.checkSizes(c); err != nil {
			return err
		}
		c.Cells = slices.Grow(c.Cells, c.Cols)[:c.Area()]
		if err := r.row(c.Rows, c.Cells[c.Area()-c.Cols:]); err != nil {
			return err
		}
		end := r.Rest
		isData := r.begin()
		word := r.Rest.Peek()
		// Among letters a number is no row, but the answer.
		if isData && r.Cells.Lettered() && r.Cells.Count(word) == 0 ||
			!isData && (utf8.RuneCountInString(word) != c.Cols || r.Cells.Count(word) == 0) {
			r.Rest = end
			break
		}
		gap := strings.Count(string(end[:len(end)-len(r.Rest)]), "\n")
		if c.Rows > 1 && gap != usualGap {
			return unevenGaps(c.Rows)
		}
		usualGap = gap
	}
	if c.Rows != c.Cols && !r.Oblong() {
		return notSquare(c.Rows, c.Cols)
	}
	return r.keep(c)
}

func (r *reader) checkSizes(c Case) error {
	for field := range r.Fields() {
		size := c.Rows
		if field.Role == IsCols || field.Role == IsSide && c.Cols > c.Rows {
			size = c.Cols
		}
		if err := field.check(size); err != nil {
			return err
		}
	}
	return nil
}
