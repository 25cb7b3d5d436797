package layout

import (
	"slices"
	"strings"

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
