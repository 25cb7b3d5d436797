package render

import (
	"cmp"
	"slices"
	"strings"
)

// Discord drops what comes after about 199 emoji, and a message needs a few
// besides the board. Wider rows would wrap.
const (
	maxEmojiCells   = 180
	maxEmojiColumns = 20
)

// FitsEmoji reports whether a board of this size can be shown as emoji in one message.
func FitsEmoji(rows, cols int) bool { return rows*cols <= maxEmojiCells && cols <= maxEmojiColumns }

// Emoji draws a scene with one emoji a cell and one row a line.
func Emoji(s Scene) string {
	return s.lines("", func(b *strings.Builder, t *Tile) { b.WriteString(t.Emoji) })
}

// Text draws a scene in ASCII, spaced so that cells look square in a terminal.
func Text(s Scene) string {
	return s.lines(" ", func(b *strings.Builder, t *Tile) { b.WriteByte(t.Glyph) })
}

func (s Scene) lines(gap string, write func(*strings.Builder, *Tile)) string {
	var b strings.Builder
	b.Grow(5 * len(s.Ground))
	for cell, tile := range s.atRest() {
		if cell%s.Width > 0 {
			b.WriteString(gap)
		} else if cell > 0 {
			b.WriteByte('\n')
		}
		write(&b, tile)
	}
	return b.String()
}

// atRest returns the top tile of each cell once nothing moves any more.
func (s Scene) atRest() []*Tile {
	tiles := slices.Clone(s.Ground)
	for _, cell := range s.trail(len(tiles)) {
		tiles[cell] = Trail
	}
	for _, sp := range s.Sprites {
		if sp.To < len(tiles) {
			tiles[sp.To] = cmp.Or(sp.Becomes, sp.Tile)
		}
	}
	return tiles
}

// Plain puts glyphs in place of the tiles' emoji, for a caption that goes with Text.
func Plain(caption string, tiles []*Tile) string {
	for _, tile := range tiles {
		caption = strings.ReplaceAll(caption, tile.Emoji, string(tile.Glyph))
	}
	return caption
}
