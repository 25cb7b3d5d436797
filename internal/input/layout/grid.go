package layout

import (
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/internal/text"
	"escapebot/render"
)

// Grid is a board as rows of text.
type Grid []string

// NewGrid cuts cells into rows of the given width.
func NewGrid(cells []Symbol, width int) Grid {
	grid := make(Grid, 0, len(cells)/width)
	for row := range slices.Chunk(cells, width) {
		grid = append(grid, string(row))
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

// FromGrid validates a rectangular grid, for a layout that has a Look.
func (g *Layout) FromGrid(grid Grid) (Content, error) {
	c := Content{Rows: len(grid), Cols: len(grid[0]), Layers: 1}
	c.Cells = make([]Symbol, c.Area())
	for row, line := range grid {
		for col := range min(len(line), c.Cols) {
			c.Cells[row*c.Cols+col] = Symbol(line[col])
		}
	}
	isUnknown := func(cell Symbol) bool { return g.Cells.Index(cell) < 0 }
	if !slices.ContainsFunc(c.Cells, isUnknown) {
		return c, g.checkContent(&c)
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
