package grammar

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/internal/text"
	"escapebot/render"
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

func (g Grid) String() string { return strings.Join(g, "\n") + "\n" }

// CheckCells names the first cell that is not in the alphabet.
func (g Grid) CheckCells(alphabet string) error {
	for row, line := range g {
		if rest := strings.TrimLeft(line, alphabet); rest != "" {
			// What comes before it is ASCII, so its offset is its column.
			cell, _ := utf8.DecodeRuneInString(rest)
			return text.UnknownCell(string(cell), row+1, len(line)-len(rest)+1, strings.Join(strings.Split(alphabet, ""), " "))
		}
	}
	return nil
}

// Look finds a board by its looks, among talk and with no size line to go by.
// Only the marble escape and the falling maze are distinctive enough for that.
type Look struct {
	// Span returns the fewest leading rows that are shaped like a whole board, or 0.
	Span func(Grid) int
	// Resembles reports whether a grid, perhaps damaged, was meant as such a board.
	Resembles func(Grid) bool
	// Tiles are the frames' own, each pasted back as its Cell.
	Tiles []*render.Tile
	// Restore, if set, takes what only our frames show out of a grid.
	Restore func(Grid) (Grid, error)
}

// FromGrid validates a rectangular grid, for a grammar that has a Look.
func (g *Grammar) FromGrid(grid Grid) (Case, error) {
	c := Case{Rows: len(grid), Cols: len(grid[0]), Layers: 1}
	cells, known, oneOfEach := make([]byte, c.Rows*c.Cols), 0, true
	for row, line := range grid {
		copy(cells[row*c.Cols:], line)
	}
	// Counting is vectorised, so a pass for each kind of cell beats one that looks each cell up.
	for i := range g.Cells.Cells {
		kind := &g.Cells.Cells[i]
		count := bytes.Count(cells, []byte{kind.Char})
		known, oneOfEach = known+count, oneOfEach && (count == 1 || !kind.Once)
	}
	switch c.Cells = cells; {
	case known == len(cells) && oneOfEach:
		return c, g.Check(c)
	case known == len(cells):
		return c, g.Cells.checkPieces(&c)
	}
	if g.Look.Restore != nil {
		restored, err := g.Look.Restore(grid)
		if err != nil {
			return c, err
		}
		if !slices.Equal(restored, grid) {
			return g.FromGrid(restored)
		}
	}
	return c, grid.CheckCells(g.Cells.Alphabet())
}
