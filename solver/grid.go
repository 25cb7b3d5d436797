package solver

import (
	"strings"
	"unicode/utf8"

	"escapebot/internal/text"
)

// The two cells that every puzzle has.
const (
	Floor = '.'
	Wall  = '#'
)

// Grid is a board as rows of text.
type Grid []string

// NewGrid cuts cells into rows of the given width.
func NewGrid(cells []byte, width int) Grid {
	all := string(cells)
	grid := make(Grid, len(all)/width)
	for row := range grid {
		grid[row] = all[row*width:][:width]
	}
	return grid
}

// Size returns the rows and columns of a rectangular grid.
func (g Grid) Size() (rows, cols int) { return len(g), len(g[0]) }

// Cells returns a copy of the cells, row by row.
func (g Grid) Cells() []byte { return []byte(strings.Join(g, "")) }

func (g Grid) String() string { return strings.Join(g, "\n") + "\n" }

// CheckCells names the first cell that is not in the alphabet.
func (g Grid) CheckCells(alphabet string) error {
	for row, line := range g {
		if rest := strings.TrimLeft(line, alphabet); rest != "" {
			// What comes before it is ASCII, so its offset is its column.
			cell, _ := utf8.DecodeRuneInString(rest)
			return text.UnknownCell(cell, row+1, len(line)-len(rest)+1, alphabet)
		}
	}
	return nil
}
