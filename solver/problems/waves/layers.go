package waves

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/render"
)

// gapTile parts the layers of a scene.
var gapTile = &render.Tile{Emoji: "➖", Glyph: '-', Shape: render.Block, Ink: color.RGBA{40, 42, 48, 255}}

// layered sets the layers of a scene apart: one under another if a message holds that, and else in a square.
func layered(c layout.Content, whole render.Scene) render.Scene {
	if c.Layers == 1 {
		return whole
	}
	if !render.FitsEmoji((c.Rows+1)*c.Layers-1, c.Cols) {
		return tiled(c, whole)
	}
	names := make([]string, c.Layers)
	for layer := range names {
		names[layer] = layerName(layer)
	}
	return stacked(whole, names)
}

// tiled lays the layers out in a square, each under a gap that is tall enough for its name.
func tiled(c layout.Content, whole render.Scene) render.Scene {
	across := min(c.Layers, int(math.Ceil(math.Sqrt(float64(c.Layers*c.Rows)/float64(c.Cols)))))
	down, width, gap := (c.Layers+across-1)/across, across*(c.Cols+1)-1, 1
	for gap < render.RowsForTag(max(width, down*(gap+c.Rows))) {
		gap++
	}
	scene := render.Scene{Width: width, Ground: slices.Repeat([]*render.Tile{gapTile}, width*down*(gap+c.Rows))}
	for layer := range c.Layers {
		corner := layer/across*(gap+c.Rows)*width + layer%across*(c.Cols+1)
		scene.Tags = append(scene.Tags, render.Tag{Cell: corner, Text: layerName(layer)})
		for row := range c.Rows {
			copy(scene.Ground[corner+(gap+row)*width:], whole.Ground[(layer*c.Rows+row)*c.Cols:][:c.Cols])
		}
	}
	return scene
}

func layerName(layer int) string { return fmt.Sprint("h = ", layer+1) }

// stacked parts a scene into as many layers as there are names, and writes each name beside its layer.
func stacked(whole render.Scene, names []string) render.Scene {
	scene := render.Scene{Width: whole.Width}
	area := len(whole.Ground) / len(names)
	for i, name := range names {
		if i > 0 {
			scene.Ground, scene.Margin = append(scene.Ground, slices.Repeat([]*render.Tile{gapTile}, whole.Width)...), append(scene.Margin, "")
		}
		scene.Ground = append(scene.Ground, whole.Ground[i*area:][:area]...)
		scene.Margin = append(append(scene.Margin, name), make([]string, area/whole.Width-1)...)
	}
	return scene
}
