// Package render draws scenes as emoji, plain text and GIFs. It knows no
// puzzle: each puzzle brings its own tiles.
package render

import "image/color"

// Tile is how one cell or piece looks in every medium.
type Tile struct {
	Emoji     string // one code point, plus VS16 where it needs one
	Shortcode string // what copying Emoji out of Discord gives
	Cell      byte   // what Emoji stands for in a pasted board; 0 if nothing
	Glyph     byte   // in a terminal, and on a Ball or Ring
	Shape     Shape
	Ink       color.RGBA
	Name      string // in the key under a large picture, whose font has no Hangul; empty to leave it out
}

// Named returns a tile that looks the same, under another name.
func (t *Tile) Named(name string) *Tile {
	named := *t
	named.Name = name
	return &named
}

// The tiles that puzzles have in common. The floor is light and the trail
// yellow so that both read on Discord's dark and light themes, and no piece
// shares their colour.
var (
	Floor   = &Tile{"⬜", ":white_large_square:", '.', '.', flat, paper, ""}
	Wall    = &Tile{"🟫", ":brown_square:", '#', '#', Block, color.RGBA{112, 80, 58, 255}, "wall"}
	Trail   = &Tile{"🟨", ":yellow_square:", '.', '*', dot, color.RGBA{240, 168, 24, 255}, "route"}
	Success = &Tile{"🎉", ":tada:", 0, '!', tick, color.RGBA{32, 152, 88, 255}, ""}
	Failure = &Tile{"💥", ":boom:", 0, 'X', cross, color.RGBA{48, 48, 56, 255}, ""}
)

// Sprite is a piece that moves in a straight line, or stands where From equals
// To. Cells are numbered row by row; one past the last row is out of sight.
type Sprite struct {
	Tile     *Tile
	From, To int
	Traced   bool  // it leaves a Trail on the floor behind it
	Becomes  *Tile // if set, it sinks on arrival and this takes its place
}

// Still returns a sprite that stands on a cell.
func Still(tile *Tile, cell int) Sprite { return Sprite{Tile: tile, From: cell, To: cell} }

// Scene is a board with its pieces, later ones on top. Emoji and Text show
// where the pieces end up; a GIF shows them on their way.
type Scene struct {
	Width   int
	Ground  []*Tile
	Sprites []Sprite
	Storeys int    // if there are several, they follow each other in the ground, and are drawn apart
	Chart   *Chart // if the cells are no grid

	Label  func(cell int) string // the number on a cell, if it has one; may be nil
	Digits bool                  // the labels are the point, so text shows them in place of emoji
	Margin []string              // a note to the right of each row, short enough for a phone
	Notes  []string              // lines under the board, for what a GIF shows by its Links
	Values []string              // users' text under the board, such as "x = 5"
	Links  []Sprite              // lines that a GIF draws between cells, in their tiles' ink
	Status string                // figures for the bar under a GIF, whose font has no Hangul

	tags []tag
}

// tag names the part of a board that starts at a cell. In a GIF it covers rowsForTag rows there.
type tag struct {
	cell int
	text string
}

func (s Scene) height() int { return len(s.Ground) / s.Width }

func (s Scene) label(cell int) string {
	if s.Label == nil {
		return ""
	}
	return s.Label(cell)
}

// span returns how many cells a sprite travels, and the stride between them.
func (s Scene) span(sp Sprite) (cells, stride int) {
	cells = max(abs(sp.To/s.Width-sp.From/s.Width), abs(sp.To%s.Width-sp.From%s.Width))
	return cells, (sp.To - sp.From) / max(cells, 1)
}

// trail lists the floor cells that traced sprites have left once each has
// travelled up to the given number of cells.
func (s Scene) trail(travelled int) []int {
	var cells []int
	for _, sp := range s.Sprites {
		span, stride := s.span(sp)
		for i := 0; sp.Traced && i < min(span, travelled); i++ {
			if cell := sp.From + i*stride; s.Ground[cell] == Floor {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

func abs(n int) int { return max(n, -n) }
