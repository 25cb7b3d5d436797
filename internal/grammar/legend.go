package grammar

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"escapebot/render"
)

// Cell is one kind of cell. A number n is kept as the character '0'+n.
type Cell struct {
	Char byte
	// Tiles has the one that draws it, and then any others that a first frame may show in its place.
	Tiles  []*render.Tile
	Once   bool // a board has exactly one
	Weight int  // how common it is on a random board; 0 counts as 1
}

// Plain declares a kind of cell that a board may have any number of.
func Plain(char byte, weight int, tiles ...*render.Tile) Cell {
	return Cell{Char: char, Tiles: tiles, Weight: weight}
}

// Piece declares a cell that a board has exactly one of.
func Piece(char byte, tiles ...*render.Tile) Cell { return Cell{Char: char, Tiles: tiles, Once: true} }

// Char returns the cell that stands for a number.
func Char(number int) byte { return byte('0' + number) }

// Value returns the number that a cell stands for.
func Value(char byte) int { return int(char) - '0' }

// Legend lists the cells of a grid, the emptiest first. Buttons store indices into it.
type Legend struct {
	Cells  []Cell
	Spaced bool // the judge writes numbers with spaces between them

	common []byte
	place  [256]uint8 // by Char, the index plus 1
	meant  [256]byte  // the Char that one typed character stands for, or 0
}

// Packed is the legend of rows with one character a cell.
func Packed(cells ...Cell) *Legend { return newLegend(cells, false) }

// Spaced is the legend of rows of numbers.
func Spaced(cells ...Cell) *Legend { return newLegend(cells, true) }

// Numbers is the legend of rows of numbers from 0 up, all alike in looks.
func Numbers(most int) *Legend {
	cells := make([]Cell, most+1)
	for n := range cells {
		cells[n].Char = Char(n)
	}
	return Spaced(cells...)
}

func newLegend(cells []Cell, spaced bool) *Legend {
	l := &Legend{Cells: cells, Spaced: spaced}
	for i, cell := range cells {
		l.place[cell.Char] = uint8(i + 1)
		if !cell.Once {
			l.common = append(l.common, cell.Char)
		}
		if !spaced || isDigit(cell.Char) {
			l.meant[cell.Char], l.meant[unicode.ToLower(rune(cell.Char))] = cell.Char, cell.Char
		}
	}
	return l
}

func isDigit(char byte) bool { return '0' <= char && char <= '9' }

// Lettered reports whether the cells are letters and signs, not numbers.
func (l *Legend) Lettered() bool { return !isDigit(l.Cells[0].Char) }

// Common lists the cells that are not pieces.
func (l *Legend) Common() []byte { return l.common }

// Index returns where a cell stands in the legend, or -1.
func (l *Legend) Index(char byte) int { return int(l.place[char]) - 1 }

// Count returns how many of a word's characters are cells, in upper or lower case.
func (l *Legend) Count(word string) (cells int) {
	for i := range len(word) {
		if l.meant[word[i]] != 0 {
			cells++
		}
	}
	return cells
}

// Alphabet returns the characters of a packed legend.
func (l *Legend) Alphabet() string { return strings.ReplaceAll(l.String(), " ", "") }

// Spell returns a cell as the judge writes it.
func (l *Legend) Spell(char byte) string {
	if l.Spaced {
		return strconv.Itoa(Value(char))
	}
	return string(char)
}

func (l *Legend) String() string {
	const longest = 8
	if len(l.Cells) > longest {
		return fmt.Sprint("0–", len(l.Cells)-1)
	}
	words := make([]string, len(l.Cells))
	for i, cell := range l.Cells {
		words[i] = l.Spell(cell.Char)
	}
	return strings.Join(words, " ")
}

// Scene draws a case with each cell's own tile, or as floor if it has none.
func (l *Legend) Scene(c Case) render.Scene {
	var tiles [256]*render.Tile
	for _, cell := range l.Cells {
		tiles[cell.Char] = cmp.Or(cmp.Or(cell.Tiles...), render.Floor)
	}
	ground := make([]*render.Tile, len(c.Cells))
	for i, char := range c.Cells {
		ground[i] = tiles[char]
	}
	return render.Scene{Width: c.Cols, Ground: ground}
}
