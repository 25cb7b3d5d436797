package layout

import (
	"iter"
	"strconv"
	"strings"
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

// Words yields the words that are left on this line.
func (c Cursor) Words() iter.Seq[string] {
	return func(yield func(string) bool) {
		for word, rest := c.Word(); word != "" && yield(word); {
			word, rest = rest.Word()
		}
	}
}

// WordsLeft counts the words that are left on this line. It stops at more than any row has.
func (c Cursor) WordsLeft() int { return c.wordsUpTo(10_000) }

func (c Cursor) wordsUpTo(enough int) (count int) {
	for range c.Words() {
		count++
		if count == enough {
			break
		}
	}
	return count
}

// Skip moves to the next word, on whatever line, and counts the line breaks before it.
func (c Cursor) Skip() (rest Cursor, breaks int) {
	at := 0
	for ; at < len(c) && c[at] <= ' '; at++ {
		if c[at] == '\n' {
			breaks++
		}
	}
	return c[at:], breaks
}

// Next returns the next word, on whatever line, and what is left after it.
func (c Cursor) Next() (string, Cursor) {
	c, _ = c.Skip()
	return c.Word()
}

// AtEnd reports whether no word is left.
func (c Cursor) AtEnd() bool {
	rest, _ := c.Skip()
	return rest == ""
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

// longestRow is how far the looks ahead go that are made for each input.
const longestRow = 1 << 15

// hasLineBelow reports whether a line of no more than a row's length has another under it. A longer one holds many inputs.
func (c Cursor) hasLineBelow() bool {
	return strings.Contains(string(c[:min(len(c), longestRow)]), "\n") && c.Below() != ""
}

// beforeLiteral drops all from a literal that follows soon, which is another input's.
func (c Cursor) beforeLiteral() Cursor {
	if at := strings.IndexByte(string(c[:min(len(c), longestRow)]), '['); at >= 0 {
		return c[:at]
	}
	return c
}

// withoutLast drops some words from the end.
func (c Cursor) withoutLast(words int) Cursor {
	isSpace := func(r rune) bool { return r <= ' ' }
	rest := string(c)
	for range words {
		rest = strings.TrimRightFunc(rest, isSpace)
		rest = rest[:strings.LastIndexFunc(rest, isSpace)+1]
	}
	return Cursor(rest)
}

const (
	safeDigits     = 9  // fit any int
	longestInteger = 21 // is more characters than any number that can be held has
)

// Integer reads a number as the judge writes it, so "007" is none. One too large to hold counts as the largest.
func Integer(word string) (int, bool) {
	digits := strings.TrimPrefix(word, "-")
	if digits == "" || digits[0] == '0' && word != "0" {
		return 0, false
	}
	n := 0
	for _, char := range []byte(digits) {
		if char-'0' > 9 {
			return 0, false
		}
		n = 10*n + int(char-'0')
	}
	switch {
	case len(digits) > safeDigits:
		n, _ = strconv.Atoi(word[:min(len(word), longestInteger)]) // its error would copy the word
	case word[0] == '-':
		n = -n
	}
	return n, true
}

// IsInteger reports whether Integer reads a word.
func IsInteger(word string) bool {
	_, ok := Integer(word)
	return ok
}

// Digits reports whether a word has nothing but digits.
func Digits(word string) bool {
	for _, char := range []byte(word) {
		if char < '0' || char > '9' {
			return false
		}
	}
	return word != ""
}
