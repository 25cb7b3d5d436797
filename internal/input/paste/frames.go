package paste

import (
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/lazy"
	"escapebot/render"
	"escapebot/solver"
)

// This file reads our own first frames back.

// longestFrames is more than the frames of any one message, as shortcodes.
const longestFrames = 1 << 16

var commonTiles = []*render.Tile{render.Floor, render.Wall, render.Trail}

// shortcode matches one, such as ":red_circle:".
var shortcode = lazy.Regexp(`:\w+:`)

// emojiOfShortcodes undoes what copying does to a frame.
func emojiOfShortcodes(paste string, listed func() []*solver.Problem) string {
	if len(paste) > longestFrames || !strings.Contains(paste, ":") || !shortcode().MatchString(paste) {
		return paste
	}
	tiles := slices.Clone(commonTiles)
	for _, p := range listed() {
		tiles = append(tiles, p.Tiles()...)
	}
	var pairs []string
	for _, tile := range tiles {
		if tile.Shortcode != "" && strings.Contains(paste, tile.Shortcode) {
			pairs = append(pairs, tile.Shortcode, normalise(tile.Emoji))
		}
	}
	return strings.NewReplacer(pairs...).Replace(paste)
}

// spelled returns a clean paste with the problems' emoji as their cells, unless its frames have other emoji too.
func spelled(paste string, among []*solver.Problem) string {
	if len(paste) > longestFrames || !strings.ContainsFunc(paste, isEmoji) {
		return paste
	}
	var pairs []string
	for _, p := range among {
		pairs = append(pairs, spellings(p)...)
	}
	cells := strings.NewReplacer(pairs...)
	for word := range strings.FieldsSeq(paste) {
		isRow := width(word) > 2 && strings.TrimFunc(word, isEmoji) == ""
		if isRow && strings.ContainsFunc(cells.Replace(word), isEmoji) && cells.Replace(word) != word {
			return paste
		}
	}
	return cells.Replace(paste)
}

func isEmoji(r rune) bool { return unicode.Is(unicode.So, r) && r != unicode.ReplacementChar }

func spellings(p *solver.Problem) (pairs []string) {
	if p.In.Look != nil {
		for _, tile := range slices.Concat(commonTiles, p.In.Look.Tiles) {
			pairs = append(pairs, normalise(tile.Emoji), string(tile.Cell))
		}
		return pairs
	}
	if p.In.Cells == nil {
		return nil
	}
	for _, cell := range p.In.Cells.Cells {
		spelling := cell.Symbol.String()
		if p.In.Cells.Spaced {
			spelling += " "
		}
		for _, tile := range cell.Tiles {
			// A space after an emoji is what is left of a line break.
			if emoji := normalise(tile.Emoji); emoji != "" {
				pairs = append(pairs, emoji+" ", spelling+"\n", emoji, spelling)
			}
		}
	}
	return pairs
}
