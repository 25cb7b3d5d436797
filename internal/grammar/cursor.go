package grammar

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

// Integer reads a number as the judge writes it, so "007" is none. One too large to hold counts as the largest.
func Integer(word string) (int, bool) {
	digits := strings.TrimPrefix(word, "-")
	if !Digits(digits) || digits[0] == '0' && word != "0" {
		return 0, false
	}
	n, _ := strconv.Atoi(word)
	return n, true
}

// IsInteger reports whether Integer reads a word.
func IsInteger(word string) bool {
	_, ok := Integer(word)
	return ok
}

// Digits reports whether a word has nothing but digits.
func Digits(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < '0' || r > '9' })
}
