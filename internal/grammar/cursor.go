package grammar

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Cursor is what is left of a text, which it takes apart word by word without copying.
type Cursor string

// Word returns the next word on this line, or "", and what is left after it.
func (c Cursor) Word() (string, Cursor) {
	start := 0
	for start < len(c) && c[start] <= ' ' && c[start] != '\n' {
		start++
	}
	end := start
	for end < len(c) && c[end] > ' ' {
		end++
	}
	return string(c[start:end]), c[end:]
}

// Peek returns the next word on this line, or "".
func (c Cursor) Peek() string {
	word, _ := c.Word()
	return word
}

// Skip moves to the next word, on whatever line, and counts the line breaks before it.
func (c Cursor) Skip() (rest Cursor, breaks int) {
	for len(c) > 0 && c[0] <= ' ' {
		if c[0] == '\n' {
			breaks++
		}
		c = c[1:]
	}
	return c, breaks
}

// Next returns the next word, on whatever line, and what is left after it.
func (c Cursor) Next() (string, Cursor) {
	c, _ = c.Skip()
	return c.Word()
}

// Line returns the rest of this line, and what is left from its line break on.
func (c Cursor) Line() (string, Cursor) {
	line, _, _ := strings.Cut(string(c), "\n")
	return line, c[len(line):]
}

// Below moves to the first word of the next line that has one.
func (c Cursor) Below() Cursor {
	_, c = c.Line()
	c, _ = c.Skip()
	return c
}

// Integer reads a number as the judge writes it, so "007" is none. One too large to hold counts as the largest.
func Integer(word string) (int, bool) {
	digits := strings.TrimPrefix(word, "-")
	if digits == "" || digits[0] == '0' && word != "0" || !Digits(digits) {
		return 0, false
	}
	n, _ := strconv.Atoi(word)
	return n, true
}

// Digits reports whether a word has nothing but digits.
func Digits(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < '0' || r > '9' })
}

// withoutEnding takes off the punctuation or the Korean particle that touches the end of a word.
func withoutEnding(word string) string {
	return strings.TrimRightFunc(word, func(r rune) bool { return r == '.' || isEnding(r) })
}

// endsWithData is IsData for a word that may end a sentence.
func (g *Grammar) endsWithData(word string) bool {
	return g.IsData(word) || g.IsData(withoutEnding(word)) || g.IsData(strings.TrimRightFunc(word, isEnding))
}

func isEnding(r rune) bool { return r == '?' || r == '!' || '가' <= r && r <= '힣' }

// IsData reports whether a word may be part of an input, sound or damaged, rather than talk.
func (g *Grammar) IsData(word string) bool {
	return Digits(strings.TrimPrefix(word, "-")) || g.IsRow(word)
}

// IsRow reports whether a word is mostly cells.
func (g *Grammar) IsRow(word string) bool {
	if g.Cells == nil || word == "" {
		return false
	}
	cells, length := g.Cells.Count(word), utf8.RuneCountInString(word)
	// "음..." trails off, and is no row with a typo.
	if dots := strings.Count(word, "."); cells < length && cells == dots && dots <= len("...") {
		return false
	}
	// A lower-case word, such as "well" among L and W, must be all cells.
	if first := word[0]; 'a' <= first && first <= 'z' && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz.?!") == "" {
		return cells == length
	}
	return 2*cells > length
}
