// Package walk has the moves, the tiles and the words of the games in which someone crosses a grid.
package walk

import (
	"image/color"
	"slices"

	"escapebot/render"
	"escapebot/solver"
)

// The moves. A jump goes by the hour that it points to on a clock, from 1 to 11.
const (
	Steps solver.Moves = "DRUL"
	Jumps solver.Moves = "abcdefgh"
)

var offsets = map[solver.Move]struct{ down, right int }{
	'D': {1, 0}, 'R': {0, 1}, 'U': {-1, 0}, 'L': {0, -1},
	'a': {-2, 1}, 'b': {-1, 2}, 'c': {1, 2}, 'd': {2, 1}, 'e': {2, -1}, 'f': {1, -2}, 'g': {-1, -2}, 'h': {-2, -1},
}

// Arrows has one for each step and jump.
var Arrows = map[solver.Move]string{
	'L': "⬅️", 'U': "⬆️", 'D': "⬇️", 'R': "➡️",
	'a': "🕐", 'b': "🕑", 'c': "🕓", 'd': "🕔", 'e': "🕖", 'f': "🕗", 'g': "🕙", 'h': "🕚",
}

// The moves as rows of buttons.
var (
	StepPad = []solver.Moves{"LUDR"}
	JumpPad = []solver.Moves{"ghab", "fedc"}
)

// Offset returns how far a move leads.
func Offset(m solver.Move) (down, right int) { return offsets[m].down, offsets[m].right }

// Goal marks the cell to reach.
var Goal = &render.Tile{Emoji: "🏁", Shortcode: ":checkered_flag:", Cell: '.', Glyph: 'G', Name: "goal", Shape: render.Chequer, Ink: color.RGBA{32, 32, 36, 255}}

// Runner returns the tile of whoever crosses the grid.
func Runner(emoji, shortcode string, glyph byte) *render.Tile {
	return &render.Tile{Emoji: emoji, Shortcode: shortcode, Glyph: glyph, Name: "runner", Shape: render.Ball, Ink: color.RGBA{88, 80, 220, 255}}
}

// Keycaps returns tiles for the numbers 1 to 9.
func Keycaps(ink color.RGBA) (tiles []*render.Tile) {
	for i, name := range []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"} {
		digit := byte('1' + i)
		tiles = append(tiles, &render.Tile{Emoji: string(digit) + "\uFE0F\u20E3", Shortcode: ":" + name + ":", Glyph: digit, Shape: render.Ring, Ink: ink})
	}
	return tiles
}

// Landings number the first jumps, as no trail joins them.
var Landings = Keycaps(color.RGBA{200, 120, 0, 255})

// Ground lists the tiles that a first frame may show for an open cell, so that it can be pasted back.
func Ground(more ...*render.Tile) []*render.Tile {
	return slices.Concat([]*render.Tile{render.Floor, render.Trail, solver.Reached, Goal}, Landings, more)
}
