package layout

import (
	"strings"
	"unicode/utf8"

	"escapebot/internal/input/signature"
	"escapebot/internal/text"
)

// grid reads the rows that the sizes promise.
func (r *reader) grid(c *Content, rows rowText) error {
	followsHead := r.started && r.Rest.Peek() != ""
	if followsHead && r.Wrapped && !r.Flattened && rows.text == "" && r.hasGridBelow(*c) {
		return text.Say(
			"The line above the grid has %s more than the rules name. Name each of its numbers, as in `input rows cols K grid`.",
			"격자 위의 줄에 규칙에 없는 %s 더 있어요. `input rows cols K grid`처럼 수마다 이름을 붙여 주세요.", text.Counted(r.Rest.WordsLeft(), "%d number", "%d numbers", "수가 %d개"))
	}
	r.Flattened, r.Bracketed = r.Flattened || followsHead, rows.literal
	source := r
	if rows.text != "" {
		source = r.at(rows.text)
		r.Rest, c.Literal = rows.rest, rows.literal && r.Cells.Any && r.Function == nil
	}
	if !rows.measured {
		rows.spaced = r.startsSpaced(*c)
	}
	err := source.rows(c, rows.spaced)
	if err != nil && r.mayBeFrame(rows) {
		var grid Grid
		if grid, err = r.Look.Restore(strings.Fields(string(rows.text))); err == nil {
			err = r.at(Cursor(grid.String())).rows(c, false)
		}
	}
	r.Respelled = r.Respelled || source.Respelled || !r.isJudgesSpelling(rows, c.Cols)
	r.started, r.Spaced = true, r.Spaced || rows.spaced
	return err
}

// mayBeFrame reports whether packed rows have a capital, which may be what only our own frames show.
func (g *Layout) mayBeFrame(rows rowText) bool {
	isCapital := func(char rune) bool { return 'A' <= char && char <= 'Z' }
	return g.Look != nil && g.Look.Restore != nil && !rows.spaced && !rows.literal && strings.ContainsFunc(string(rows.text), isCapital)
}

// hasGridBelow reports whether a few numbers are left on the head's line, with all the rows under them.
func (r *reader) hasGridBelow(c Content) bool {
	left := r.Rest.wordsUpTo(mostInHead)
	if left == mostInHead || !startsWithNumbers(r.Rest, left) {
		return false
	}
	below := r.at(r.Rest.Below())
	return below.rows(&c, below.startsSpaced(c)) == nil && below.Rest.Peek() == ""
}

func (g *Layout) isJudgesSpelling(rows rowText, cols int) bool {
	if g.Function != nil || rows.literal {
		return g.Function != nil && rows.literal && rows.spaced == (g.gridParam().Type != signature.Strings)
	}
	return rows.spaced == g.Cells.Spaced || cols == 1 || g.Cells.Any
}

func (r *reader) rows(c *Content, spaced bool) error {
	count := c.Rows * c.Layers
	// A text has no more cells than bytes, whatever its sizes promise. The row in which it ends needs room too.
	cells := make([]Symbol, min(c.Area(), len(r.Rest)+c.Cols))
	c.Cells = cells
	for row := 0; row < count; row++ {
		if !spaced {
			if row += r.judgesRows(cells[row*c.Cols:], c.Cols); row == count {
				break
			}
		}
		var err error
		switch r.Rest, _ = r.Rest.Skip(); {
		case r.Rest == "":
			err = text.Say("Row %d is missing: the size line promises %s.", "%d행이 없어요. 크기대로라면 %s이 있어야 해요.",
				row+1, text.Counted(count, "%d row", "%d rows", "%d개 행"))
		case spaced:
			err = r.spacedRow(row+1, cells[row*c.Cols:][:c.Cols])
		default:
			err = r.packedRow(row+1, cells[row*c.Cols:][:c.Cols])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// startsSpaced tells from the first row whether a grid of known size has spaces between its cells.
func (r *reader) startsSpaced(c Content) bool {
	first, rest := r.Rest.Next()
	second := rest.Peek()
	switch {
	case c.Cols == 1:
		return r.Cells.Spaced || r.Cells.Any
	case width(first) == 1:
		return r.Cells.Spaced || r.Cells.Any || width(second) == 1
	case r.Cells.Any && r.Flattened:
		return startsWithNumbers(r.Rest, c.Area())
	case r.Cells.Any:
		return second != ""
	case !r.Cells.Spaced:
		return false
	case second == "":
		return !Digits(first)
	default:
		return r.isCell(first) || len(first) != c.Cols
	}
}

func startsWithNumbers(from Cursor, count int) bool {
	for range count {
		var word string
		word, from = from.Next()
		if !IsInteger(word) {
			return false
		}
	}
	return true
}

func width(row string) int { return utf8.RuneCountInString(row) }

// cell reads a word as one cell.
func (r *reader) cell(word string) (Symbol, bool) {
	symbol, ok := ParseSymbol(word)
	if !ok || r.Cells.Any || r.Cells.Index(symbol) >= 0 {
		return symbol, ok
	}
	if len(word) > 1 || r.Cells.meant[word[0]] == 0 {
		return symbol, false
	}
	r.Respelled = true
	return r.Cells.meant[word[0]], true
}

func (r *reader) unknownCell(typed string, row, col int) error {
	if r.Cells.Any {
		return text.Say(
			"Row %d, column %d has `%s`. A cell is a character, a whole number from %d to %d, or a word of up to %d letters.",
			"%d행 %d열의 `%s` 칸을 읽을 수 없어요. 칸은 문자 하나, %d 이상 %d 이하의 정수, 또는 %d글자 이하의 영문 단어여야 해요.",
			row, col, text.Quote(typed), MinNumber, MaxNumber, maxLetters)
	}
	return UnknownCell(typed, row, col, r.Cells.String())
}

func (r *reader) packedRow(row int, cells []Symbol) error {
	word, rest := r.Rest.Word()
	if rest.AtEnd() && r.endsWithFullStop(word, len(cells)) {
		word = word[:len(word)-1]
	}
	col := 0
	for _, char := range word {
		cell, ok := r.cell(string(char))
		if !ok {
			return r.unknownCell(string(char), row, col+1)
		}
		if col < len(cells) {
			cells[col] = cell
		}
		col++
	}
	r.Rest = rest
	gap := len(cells) - col - width(rest.Peek())
	switch {
	case col == len(cells):
		return nil
	case rest.Peek() != "" && (gap == 0 || gap == 1):
		return SpaceInRow(row, col+1)
	case col == len(cells)+1 && strings.HasSuffix(word, ".") && rest.AtEnd():
		return rowOrFullStop(row, len(cells))
	default:
		return RowLength(row, col, len(cells))
	}
}

// judgesRows takes packed rows for as long as they are just as the judge writes them, and counts those.
func (r *reader) judgesRows(cells []Symbol, cols int) (count int) {
	plain, typed, taken := &r.Cells.plain, r.Rest, 0
	for ; len(cells) >= max(cols, 1); cells = cells[cols:] {
		start := taken
		for start < len(typed) && typed[start] <= ' ' {
			start++
		}
		end := start + cols
		if end > len(typed) || end < len(typed) && typed[end] > ' ' || !copyPlain(cells, typed[start:end], plain) {
			break
		}
		taken, count = end, count+1
	}
	r.Rest = typed[taken:]
	return count
}

// copyPlain reports whether each byte of a row is a cell as it stands.
func copyPlain(cells []Symbol, row Cursor, plain *[256]bool) bool {
	for ; len(row) >= 4 && len(cells) >= 4; cells, row = cells[4:], row[4:] { // which saves a third
		a, b, c, d := row[0], row[1], row[2], row[3]
		if cells[0], cells[1], cells[2], cells[3] = Symbol(a), Symbol(b), Symbol(c), Symbol(d); !plain[a] || !plain[b] || !plain[c] || !plain[d] {
			return false
		}
	}
	cells = cells[:len(row)]
	for i := range cells {
		if cells[i] = Symbol(row[i]); !plain[byte(cells[i])] {
			return false
		}
	}
	return true
}

// endsWithFullStop reports whether a last row's one character too many can only be the end of a sentence.
func (r *reader) endsWithFullStop(word string, cols int) bool {
	row, stopped := strings.CutSuffix(word, ".")
	if !stopped || len(row) != cols {
		return false
	}
	isBorder := r.Look != nil && !strings.Contains(row, ".")
	return isBorder || !r.Cells.plain['.']
}

func (r *reader) spacedRow(row int, cells []Symbol) error {
	plain, rest := &r.Cells.plain, r.Rest
	for col := range cells {
		// A space and one character is nearly all of the largest inputs.
		if len(rest) > 2 && rest[0] == ' ' && rest[2] <= ' ' && plain[rest[1]] {
			cells[col], rest = Symbol(rest[1]), rest[2:]
			continue
		}
		word, after := rest.Word()
		if word == "" {
			r.Rest = rest
			return RowLength(row, col, len(cells))
		}
		cell, ok := r.cell(word)
		if !ok {
			r.Rest = rest
			return r.unknownCell(word, row, col+1)
		}
		cells[col], rest = cell, after
	}
	r.Rest = rest
	if r.Flattened || rest.Peek() == "" {
		return nil
	}
	return RowLength(row, len(cells)+rest.WordsLeft(), len(cells))
}

// StartsWithRow reports whether a text begins with what could be one more row of a case's grid, or one more of its last records.
func (g *Layout) StartsWithRow(from Cursor, c Content) bool {
	from, _ = from.Skip()
	if g.Parts != nil && !g.EndsWithGrid() {
		last := g.lastPart()
		return len(last.Fields) > 1 && !c.Literal && from.wordsUpTo(len(last.Fields)+1) == len(last.Fields)
	}
	if g.Cells == nil || from == "" {
		return false
	}
	cells := make([]Symbol, c.Cols)
	return g.newReader(from).packedRow(1, cells) == nil || g.newReader(from).spacedRow(1, cells) == nil
}

// rowOrFullStop is for a last row that would be right without its last dot.
func rowOrFullStop(row, want int) text.Text {
	return text.Join(" ", RowLength(row, want+1, want), text.Say("If its last `.` is a full stop, take that off.", "끝의 `.`이 마침표라면 지워 주세요."))
}
