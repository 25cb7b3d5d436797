package render

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
)

// gapTile parts the storeys of a scene.
var gapTile = &Tile{Emoji: "➖", Glyph: '-', Shape: Block, Ink: color.RGBA{40, 42, 48, 255}}

// apart sets a scene's storeys apart: one under another if a message holds that, and else in a square.
func (s Scene) apart() Scene {
	if s.Storeys < 2 {
		return s
	}
	if !Fits(s) {
		return s.tiled()
	}
	names := make([]string, s.Storeys)
	for storey := range names {
		names[storey] = storeyName(storey)
	}
	return Stacked(s, names)
}

func storeyName(storey int) string { return fmt.Sprint("h = ", storey+1) }

// Stacked parts a scene into as many boards as there are names, and writes each name beside its board.
func Stacked(whole Scene, names []string) Scene {
	rows := whole.height() / len(names)
	scene := whole.rearranged(rows, whole.Width, len(names)*(rows+1)-1, func(part int) int { return part * (rows + 1) * whole.Width })
	scene.Margin = make([]string, scene.height())
	for row, note := range whole.Margin {
		scene.Margin[row+row/rows] = note
	}
	for part, name := range names {
		first := &scene.Margin[part*(rows+1)]
		*first = strings.TrimSpace(name + " " + *first)
	}
	return scene
}

// tiled lays the storeys out in a square, each under a gap that is tall enough for its name.
// They have no names where those would take more room than the board.
func (s Scene) tiled() Scene {
	rows := s.height() / s.Storeys
	across := min(s.Storeys, int(math.Ceil(math.Sqrt(float64(s.height())/float64(s.Width)))))
	down, width, gap := (s.Storeys+across-1)/across, across*(s.Width+1)-1, 1
	hasNames := true
	for hasNames && gap < rowsForTag(max(width, down*(gap+rows))) {
		if gap++; width*down*gap > max(len(s.Ground), 1<<20) {
			gap, hasNames = 1, false
		}
	}
	corner := func(storey int) int { return storey/across*(gap+rows)*width + storey%across*(s.Width+1) }
	scene := s.rearranged(rows, width, down*(gap+rows), func(storey int) int { return corner(storey) + gap*width })
	for storey := 0; storey < s.Storeys && hasNames; storey++ {
		scene.tags = append(scene.tags, tag{corner(storey), storeyName(storey)})
	}
	return scene
}

// rearranged puts each part of so many rows on a larger board, with its first cell at a corner.
func (s Scene) rearranged(rows, width, height int, corner func(part int) int) Scene {
	moved := func(cell int) int { return corner(cell/s.Width/rows) + cell/s.Width%rows*width + cell%s.Width }
	moveAll := func(sprites []Sprite) []Sprite {
		sprites = slices.Clone(sprites)
		for i, sp := range sprites {
			sprites[i].From, sprites[i].To = moved(sp.From), moved(sp.To)
		}
		return sprites
	}
	scene := s
	scene.Width, scene.Ground, scene.Storeys, scene.Margin = width, slices.Repeat([]*Tile{gapTile}, width*height), 0, nil
	scene.Sprites, scene.Links = moveAll(s.Sprites), moveAll(s.Links)
	for first := 0; first < len(s.Ground); first += s.Width {
		copy(scene.Ground[moved(first):], s.Ground[first:][:s.Width])
	}
	if s.Label == nil {
		return scene
	}
	origins := make([]int32, len(scene.Ground))
	for cell := range s.Ground {
		origins[moved(cell)] = int32(cell)
	}
	scene.Label = func(cell int) string {
		if scene.Ground[cell] == gapTile {
			return ""
		}
		return s.Label(int(origins[cell]))
	}
	return scene
}
