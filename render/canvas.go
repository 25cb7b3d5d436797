package render

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"golang.org/x/image/font"
)

const (
	barHeight   = 30
	minBarWidth = 120
	transparent = 0 // index in the palette

	// sinkTicks is how long a sprite takes to sink. In one tick, a sprite travels one cell.
	sinkTicks = 3
)

var barInk = color.RGBA{40, 42, 48, 255}

// canvas paints scenes in palette indices, which a GIF can take as they are.
type canvas struct {
	*image.Paletted
	board   image.Rectangle
	cell    int // pixels a side
	columns int
	face    font.Face

	indices map[color.RGBA]uint8
	stamps  map[sizedTile]*image.Paletted

	ground       []*Tile // the last one painted, which most scenes share
	groundPixels []uint8
}

type sizedTile struct {
	tile *Tile
	size int
}

func newCanvas(s Scene) *canvas {
	// About 360 pixels a side; larger boards grow up to 800 to stay legible.
	side := max(s.Width, s.height())
	cell := min(40, max(360/side, min(24, 800/side)))
	board := image.Rect(0, 0, s.Width*cell, s.height()*cell)
	margin := max(0, minBarWidth-board.Dx()) / 2
	return &canvas{
		Paletted: image.NewPaletted(image.Rect(0, 0, board.Dx()+2*margin, board.Dy()+barHeight), color.Palette{blank}),
		board:    board.Add(image.Pt(margin, 0)),
		cell:     cell,
		columns:  s.Width,
		face:     newFace(16),
		indices:  map[color.RGBA]uint8{blank: transparent},
		stamps:   map[sizedTile]*image.Paletted{},
	}
}

// ticks is how long a scene takes to come to rest.
func (s Scene) ticks() int {
	longest := 0
	for _, sp := range s.Sprites {
		ticks, _ := s.span(sp)
		if sp.Becomes != nil {
			ticks += sinkTicks
		}
		longest = max(longest, ticks)
	}
	return longest
}

// paint draws a scene as it is after the given number of ticks.
func (c *canvas) paint(s Scene, now float64) {
	c.paintGround(s.Ground)
	for _, cell := range s.trail(int(now)) {
		c.stamp(Trail, c.cell, c.corner(cell))
	}
	for _, sp := range s.Sprites {
		span, _ := s.span(sp)
		tile, size, from, at := sp.Tile, c.cell, c.corner(sp.From), c.corner(sp.To)
		switch sunk := (now - float64(span)) / sinkTicks; {
		case sunk < 0:
			at = from.Add(at.Sub(from).Mul(int(now * float64(c.cell))).Div(span * c.cell))
		case sp.Becomes != nil && sunk < 1:
			size = int(float64(size) * (1 - sunk))
		case sp.Becomes != nil:
			tile = sp.Becomes
		}
		c.stamp(tile, size, at)
	}
}

func (c *canvas) paintGround(ground []*Tile) {
	pixels := c.Pix[:c.board.Dy()*c.Stride]
	if slices.Equal(ground, c.ground) {
		copy(pixels, c.groundPixels)
		return
	}
	for cell, tile := range ground {
		if tile.Shape != Block && tile != Floor {
			c.stamp(Floor, c.cell, c.corner(cell))
		}
		c.stamp(tile, c.cell, c.corner(cell))
	}
	c.ground, c.groundPixels = ground, slices.Clone(pixels)
}

// paintBar shows the step, as a number and as progress, under the board.
func (c *canvas) paintBar(step, steps int) {
	bar := image.NewRGBA(image.Rect(0, c.board.Dy(), c.Rect.Dx(), c.Rect.Dy()))
	progress := image.Rect(0, c.Rect.Dy()-4, c.Rect.Dx()*step/max(steps, 1), c.Rect.Dy())
	draw.Draw(bar, bar.Rect, image.NewUniform(barInk), image.Point{}, draw.Src)
	draw.Draw(bar, progress, image.NewUniform(Trail.Ink), image.Point{}, draw.Src)
	if steps > 0 {
		write(bar, bar.Rect.Sub(image.Pt(0, 2)), c.face, fmt.Sprintf("%d / %d", step, steps), white)
	}
	copy(c.Pix[c.board.Dy()*c.Stride:], c.indexed(bar).Pix)
}

func (c *canvas) corner(cell int) image.Point {
	return image.Pt(cell%c.columns, cell/c.columns).Mul(c.cell).Add(c.board.Min)
}

// stamp draws a tile of some size in the middle of the cell at corner.
func (c *canvas) stamp(tile *Tile, size int, corner image.Point) {
	key := sizedTile{tile, size}
	if c.stamps[key] == nil {
		c.stamps[key] = c.indexed(tile.draw(size))
	}
	stamp := c.stamps[key]
	corner = corner.Add(image.Pt(c.cell-size, c.cell-size).Div(2))
	for y := range min(size, c.board.Max.Y-corner.Y) {
		row := c.Pix[c.PixOffset(corner.X, corner.Y+y):]
		for x, index := range stamp.Pix[y*size:][:size] {
			if index != transparent {
				row[x] = index
			}
		}
	}
}

// indexed converts an image, growing the palette as new colours turn up.
func (c *canvas) indexed(img *image.RGBA) *image.Paletted {
	out := image.NewPaletted(img.Rect, nil)
	last, index := blank, uint8(transparent)
	for i := range out.Pix {
		p := img.Pix[4*i:]
		if ink := (color.RGBA{p[0], p[1], p[2], p[3]}); ink != last {
			last, index = ink, c.index(ink)
		}
		out.Pix[i] = index
	}
	return out
}

func (c *canvas) index(ink color.RGBA) uint8 {
	// Smoothed edges would fill the palette with shades that look the same.
	key := color.RGBA{ink.R &^ 15, ink.G &^ 15, ink.B &^ 15, ink.A}
	if _, known := c.indices[key]; !known {
		if len(c.Palette) < 256 {
			c.Palette = append(c.Palette, ink)
		}
		c.indices[key] = uint8(c.Palette.Index(ink))
	}
	return c.indices[key]
}
