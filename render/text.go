package render

import (
	"cmp"
	"slices"
	"strings"

	"escapebot/internal/text"
)

// Discord drops what comes after about 199 emoji, and a message needs a few
// besides the board. Wider rows would wrap.
const (
	maxEmojiCells   = 180
	maxEmojiColumns = 20
)

// FitsEmoji reports whether a board of this size can be shown as emoji in one message.
func FitsEmoji(rows, cols int) bool { return rows*cols <= maxEmojiCells && cols <= maxEmojiColumns }

// Fits reports whether Markdown can show a scene in one message.
func Fits(s Scene) bool {
	if s.Chart != nil {
		return !s.Digits || len(s.Ground) <= maxEmojiCells
	}
	return FitsEmoji(s.height()+max(s.Storeys-1, 0), s.Width)
}

// Markdown draws a scene for a message: as emoji, or as a code block if its digits are the point.
func Markdown(s Scene) string {
	if s.Digits {
		return "```\n" + s.apart().plain().digits(true) + "\n```" + s.values(text.Code)
	}
	return Emoji(s)
}

// Emoji draws a scene with one emoji a cell and one row a line.
func Emoji(s Scene) string {
	if s.Chart != nil {
		return s.chartEmoji() + s.values(text.Code)
	}
	return s.apart().lines("", func(b *strings.Builder, _ int, t *Tile) { b.WriteString(t.Emoji) }) + s.values(text.Code)
}

// Text draws a scene in ASCII, spaced so that cells look square in a terminal.
func Text(s Scene) string {
	var board string
	switch s = s.apart().plain(); {
	case s.Digits:
		board = s.digits(false)
	case s.Chart != nil:
		board = s.chartText()
	default:
		board = s.lines(" ", func(b *strings.Builder, _ int, t *Tile) { b.WriteByte(t.Glyph) })
	}
	return board + s.values(func(value string) string { return value })
}

// values is the line under the board, if it has any.
func (s Scene) values(quote func(string) string) string {
	line, gap := "", "\n"
	for _, value := range s.Values {
		line, gap = line+gap+quote(value), ", "
	}
	return line
}

// plain returns the scene with no emoji in its notes.
func (s Scene) plain() Scene {
	s.Notes = slices.Clone(s.Notes)
	for i, note := range s.Notes {
		s.Notes[i] = Plain(note, s.Ground)
	}
	return s
}

// digits aligns the labels. A trail is in square brackets, and a piece in round ones.
// With emoji, what spreads is drawn as one, since its glyph would pass for a label. An emoji is two letters wide.
func (s Scene) digits(emoji bool) string {
	if s.Chart != nil {
		return s.chartTable()
	}
	width := 1
	for cell := range s.Ground {
		width = max(width, len(s.label(cell)))
	}
	return s.lines("", func(b *strings.Builder, cell int, t *Tile) {
		label, brackets := s.label(cell), "  "
		switch {
		case label == "" && emoji && t.Shape == Drop:
			b.WriteString(strings.Repeat(" ", width-1) + t.Emoji + " ")
			return
		case label == "":
			label = string(t.Glyph)
		case t.Shape == dot:
			brackets = "[]"
		case t != s.Ground[cell]:
			brackets = "()"
		}
		b.WriteString(strings.Repeat(" ", width-len(label)) + brackets[:1] + label)
		if brackets != "  " || (cell+1)%s.Width > 0 || s.Margin != nil {
			b.WriteString(brackets[1:])
		}
	})
}

func (s Scene) lines(gap string, write func(b *strings.Builder, cell int, t *Tile)) string {
	var b strings.Builder
	b.Grow(5 * len(s.Ground))
	for cell, tile := range s.atRest() {
		if cell%s.Width > 0 {
			b.WriteString(gap)
		} else if cell > 0 {
			b.WriteByte('\n')
		}
		write(&b, cell, tile)
		if (cell+1)%s.Width == 0 {
			s.writeMargin(&b, cell/s.Width)
		}
	}
	for _, note := range s.Notes {
		b.WriteString("\n" + note)
	}
	return b.String()
}

// writeMargin ends a row with its note, and the tags that stand in it.
func (s Scene) writeMargin(b *strings.Builder, row int) {
	if row < len(s.Margin) && s.Margin[row] != "" {
		b.WriteString(" " + s.Margin[row])
	}
	for _, tag := range s.tags {
		if tag.cell/s.Width == row {
			b.WriteString("  " + tag.text)
		}
	}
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
