// Package scenes draws waves, regions and tables, for lines of rules and for problems in code alike.
package scenes

import (
	"image/color"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
)

func square(emoji, name string, glyph byte, r, g, b uint8) *render.Tile {
	return &render.Tile{Emoji: emoji, Shortcode: ":" + name + "_square:", Glyph: glyph, Shape: render.Block, Ink: color.RGBA{r, g, b, 255}}
}

// Plain colours.
var (
	Red    = square("🟥", "red", 'R', 224, 88, 88)
	Green  = square("🟩", "green", 'G', 104, 184, 104)
	Blue   = square("🟦", "blue", 'B', 96, 152, 232)
	Yellow = square("🟨", "yellow", 'Y', 240, 200, 80)

	// Paints tell one region from the next.
	Paints = []*render.Tile{Red, Blue, Yellow, Green, square("🟪", "purple", 'P', 168, 120, 224), square("🟧", "orange", 'O', 240, 152, 72)}
)

// Thing returns the tile of something that stands on the floor. A GIF shows its glyph, ringed in the ink of a plain colour.
func Thing(emoji, shortcode, name string, glyph byte, colour *render.Tile) *render.Tile {
	return &render.Tile{Emoji: emoji, Shortcode: ":" + shortcode + ":", Glyph: glyph, Name: name, Shape: render.Ring, Ink: colour.Ink}
}

// Paint puts a tile on some cells.
func Paint(scene render.Scene, cells []int32, tile *render.Tile) {
	for _, cell := range cells {
		scene.Ground[cell] = tile
	}
}

// AsWritten is the first scene of a problem whose cells are numbers that matter.
func AsWritten(c layout.Content) render.Scene { return Table(c.Cols, c.Cells) }

// Table shows cells as they are written. Those that are then painted with a trail stand in brackets.
func Table(width int, cells []layout.Symbol) render.Scene {
	return render.Scene{
		Width: width, Ground: slices.Repeat([]*render.Tile{render.Floor}, len(cells)),
		Digits: true, Label: func(cell int) string { return cells[cell].String() },
	}
}

// Where names a cell as people count, with its storey if there are several.
func Where(c layout.Content, cell int) text.Text {
	area := c.Rows * c.Cols
	place := text.At(c.Place(cell % area))
	if c.Layers > 1 {
		return text.Say("storey %d, %s", "%d층 %s", cell/area+1, place)
	}
	return place
}
