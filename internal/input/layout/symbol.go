package layout

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// Symbol is what stands in a cell: a character, a whole number or a short word.
// A character is its rune, so '0' to '9' are also the numbers 0 to 9.
// Buttons store these codes, so none may move. Compare puts them in order, and they cannot be added.
type Symbol int32

// The numbers that a cell can hold.
const (
	MinNumber = -1_000_000_000
	MaxNumber = math.MaxInt32
)

const (
	numberBase = unicode.MaxRune + 1        // a number from 10 up is this much above itself
	wrapsBelow = math.MinInt32 + numberBase // so the last million numbers wrap around, to codes that no word has
	wordBase   = -(1 << 30)                 // a word is its letters, 7 bits each, below this
	letterBits = 7
	maxLetters = 4
)

// Num returns the symbol of a number from MinNumber to MaxNumber.
func Num(n int) Symbol {
	switch {
	case n < 0:
		return Symbol(n)
	case n <= 9:
		return Symbol('0' + n)
	default:
		return numberBase + Symbol(n)
	}
}

// Number returns the number that a symbol stands for, and whether it is one.
func (s Symbol) Number() (int, bool) {
	switch {
	case '0' <= s && s <= '9':
		return int(s - '0'), true
	case s >= numberBase, s < wrapsBelow:
		return int(s - numberBase), true
	case MinNumber <= s && s < 0:
		return int(s), true
	default:
		return 0, false
	}
}

// Compare orders characters by their runes, and numbers as numbers.
func (s Symbol) Compare(other Symbol) int { return cmp.Compare(s-numberBase, other-numberBase) }

// Int is Number for a grid that has only numbers. Any other symbol gives 0.
func (s Symbol) Int() int {
	n, _ := s.Number()
	return n
}

// String returns the symbol as an input writes it.
func (s Symbol) String() string {
	if n, isNumber := s.Number(); isNumber {
		return strconv.Itoa(n)
	}
	if s >= 0 {
		return string(rune(s))
	}
	var letters []byte
	for packed := wordBase - s; packed > 0; packed >>= letterBits {
		letters = append(letters, byte(packed&unicode.MaxASCII))
	}
	slices.Reverse(letters)
	return string(letters)
}

// ParseSymbol reads one character, a number in range, or a word of up to four ASCII characters.
func ParseSymbol(word string) (Symbol, bool) {
	if n, isNumber := Integer(word); isNumber {
		if n < MinNumber || n > MaxNumber {
			return 0, false
		}
		return Num(n), true
	}
	if char, size := utf8.DecodeRuneInString(word); size == len(word) {
		return Symbol(char), char > ' ' && char != utf8.RuneError
	}
	if len(word) > maxLetters {
		return 0, false
	}
	var packed Symbol
	for _, letter := range []byte(word) {
		if letter <= ' ' || letter > unicode.MaxASCII {
			return 0, false
		}
		packed = packed<<letterBits | Symbol(letter)
	}
	return wordBase - packed, true
}

// Symbols returns a symbol for each character of a text.
func Symbols(chars string) []Symbol { return []Symbol(chars) }

// Index returns the first cell that holds a symbol, or -1. It is slices.Index with fewer turns of the loop,
// for the pieces that stand once in a million cells.
func Index(cells []Symbol, symbol Symbol) int {
	const stride = 8
	rest := cells
	for ; len(rest) >= stride; rest = rest[stride:] {
		if rest[0] == symbol || rest[1] == symbol || rest[2] == symbol || rest[3] == symbol ||
			rest[4] == symbol || rest[5] == symbol || rest[6] == symbol || rest[7] == symbol {
			break
		}
	}
	if i := slices.Index(rest, symbol); i >= 0 {
		return len(cells) - len(rest) + i
	}
	return -1
}

// Holding yields the cells that hold a symbol.
func Holding(cells []Symbol, symbol Symbol) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; ; from++ {
			gap := Index(cells[from:], symbol)
			if from += gap; gap < 0 || !yield(from) {
				return
			}
		}
	}
}

// Tally counts the cells that hold a symbol.
func Tally(cells []Symbol, symbol Symbol) (count int) {
	for _, cell := range cells {
		if cell == symbol {
			count++
		}
	}
	return count
}

// Replaced returns a copy of the cells with one symbol in place of another.
func Replaced(cells []Symbol, old, with Symbol) []Symbol {
	cells = slices.Clone(cells)
	for i, cell := range cells {
		if cell == old {
			cells[i] = with
		}
	}
	return cells
}
