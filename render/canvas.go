package render

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"

	"golang.org/x/image/font"
)

// Sizes, in pixels.
const (
	maxBoardSide   = 800
	barHeight      = 30
	minBarWidth    = 120
	minStatusWidth = 320
	marginWidth    = 130

	// Below minShapedCell a cell is a plain square, and what must be seen is drawn larger than it is.
	minShapedCell = 8
	minSprite     = 14
	minTrail      = 3
)

// fewCells is how many cells of one kind, such as the first fires, are rare enough to be drawn larger too.
const fewCells = 40

// sinkTicks is how long a sprite takes to sink. In one tick, a sprite travels one cell.
const sinkTicks = 3

var barInk = color.RGBA{40, 42, 48, 255}

// canvas paints scenes in palette indices, which a GIF can take as they are.
type canvas struct {
	*image.Paletted
	board   image.Rectangle
	cell    int // pixels a side
	shrink  int // cells to a pixel's side, where the board has more cells than the picture has pixels
	columns int
	values  image.Rectangle // empty if the scenes have none
	bar     image.Rectangle

	isChart bool
	drawing *drawing // of the last map

	face, smallFace font.Face

	indices map[color.RGBA]uint8
	stamps  map[stampKey]*image.Paletted

	ground       []*Tile // the last one painted, which most scenes share
	groundPixels []uint8
}

type stampKey struct {
	tile  *Tile
	size  int
	label string
}

// scale fits a board to about 360 pixels a side. Larger boards grow, to stay legible.
func scale(side int) (cell, shrink int) {
	return max(1, min(40, max(360/side, min(24, maxBoardSide/side)))), (side + maxBoardSide - 1) / maxBoardSide
}

// newCanvas has room for scenes like some samples, above a key to some tiles.
func newCanvas(samples []Scene, keyed []*Tile) *canvas {
	s := samples[0]
	c := &canvas{
		columns: s.Width, isChart: s.Chart != nil,
		face: newFace(16), smallFace: newFace(smallText),
		indices: map[color.RGBA]uint8{blank: transparent},
		stamps:  map[stampKey]*image.Paletted{},
	}
	c.cell, c.shrink = scale(max(s.Width, s.height()))
	size := image.Pt(s.Width*c.cell+c.shrink-1, s.height()*c.cell+c.shrink-1).Div(c.shrink)
	if c.isChart {
		c.cell, size = 1, c.chartSize(samples)
	}
	width, least := size.X, minBarWidth
	if s.Margin != nil {
		width += marginWidth
	}
	if s.Status != "" || keyed != nil || s.Values != nil {
		least = minStatusWidth
	}
	inset := max(0, least-width) / 2
	c.board = image.Rectangle{Max: size}.Add(image.Pt(inset, 0))
	width += 2 * inset
	c.values = image.Rect(0, size.Y, width, size.Y+barHeight*min(len(s.Values), 1))
	key, height := layOutKey(keyed, c.smallFace, width)
	c.bar = image.Rect(0, 0, width, barHeight).Add(image.Pt(0, c.values.Max.Y+height))
	c.Paletted = image.NewPaletted(image.Rectangle{Max: c.bar.Max}, color.Palette{blank})
	c.paintKey(key, image.Rect(0, c.values.Max.Y, width, c.bar.Min.Y))
	return c
}

// ticks is how long a scene takes to come to rest.
func (s Scene) ticks() int {
	if s.Chart != nil {
		return minFrames * oneIf(s.Chart.Map != nil && slices.ContainsFunc(s.Sprites, func(sp Sprite) bool { return sp.From != sp.To }))
	}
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
	if s.Chart != nil {
		c.paintChart(s, now)
		return
	}
	c.paintGround(s)
	for _, cell := range s.trail(int(now)) {
		c.stamp(stampKey{Trail, c.cell, c.label(s, cell)}, c.corner(cell))
	}
	for _, link := range s.Links {
		c.paintLink(link)
	}
	for _, sp := range s.Sprites {
		span, _ := s.span(sp)
		tile, size, from, at := sp.Tile, c.cell, c.corner(sp.From), c.corner(sp.To)
		if size < minShapedCell {
			size = minSprite
		}
		switch sunk := (now - float64(span)) / sinkTicks; {
		case sunk < 0:
			at = from.Add(at.Sub(from).Mul(int(now * float64(c.cell))).Div(span * c.cell))
		case sp.Becomes != nil && sunk < 1:
			size = int(float64(size) * (1 - sunk))
		case sp.Becomes != nil:
			tile = sp.Becomes
		}
		c.stamp(stampKey{tile: tile, size: size}, at)
	}
}

func (c *canvas) label(s Scene, cell int) string {
	if c.cell < legibleLabel {
		return ""
	}
	return s.label(cell)
}

func (c *canvas) paintGround(s Scene) {
	pixels := c.Pix[:c.board.Dy()*c.Stride]
	same := slices.Equal(s.Ground, c.ground)
	// Labels and margins may differ between two scenes with equal tiles.
	if same && (s.Label == nil && s.Margin == nil || &s.Ground[0] == &c.ground[0]) {
		copy(pixels, c.groundPixels)
		return
	}
	if c.cell < minShapedCell {
		c.paintSquares(s.Ground)
	} else {
		for cell, tile := range s.Ground {
			if tile.Shape != Block && tile != Floor {
				c.stamp(stampKey{tile: Floor, size: c.cell}, c.corner(cell))
			}
			c.stamp(stampKey{tile, c.cell, c.label(s, cell)}, c.corner(cell))
		}
	}
	for row, note := range s.Margin {
		c.paintText(image.Rect(0, 0, marginWidth, c.cell).Add(image.Pt(c.board.Max.X, row*c.cell)), c.face, note)
	}
	c.paintTags(s.tags)
	c.ground, c.groundPixels = s.Ground, append(c.groundPixels[:0], pixels...)
}

// paintSquares draws a large board. Where cells share a pixel, floor and wall give way to the others.
func (c *canvas) paintSquares(ground []*Tile) {
	var trail []int
	inks, runs := map[*Tile]uint8{}, map[*Tile][]int{} // where the first few runs of each tile start
	for row := range len(ground) / c.columns {
		last, ink := Floor, c.index(Floor.Ink)
		for col, tile := range ground[row*c.columns:][:c.columns] {
			if tile != last {
				if inks[tile] == transparent {
					inks[tile] = c.index(tile.Ink)
				}
				last, ink = tile, inks[tile]
				if !tile.isBackground() && len(runs[tile]) <= fewCells {
					runs[tile] = append(runs[tile], row*c.columns+col)
				}
			}
			if tile == Trail {
				trail = append(trail, row*c.columns+col)
			}
			if c.shrink == 1 {
				c.fill(image.Rect(col, row, col+1, row+1), c.cell, ink)
			} else if !tile.isBackground() || row%c.shrink+col%c.shrink == 0 {
				c.Pix[row/c.shrink*c.Stride+c.board.Min.X+col/c.shrink] = ink
			}
		}
	}
	for tile, starts := range runs {
		for _, cell := range starts {
			if len(starts) <= fewCells && (cell+1 == len(ground) || ground[cell+1] != tile) && tile != Trail {
				c.dab(c.corner(cell), max(c.cell, minSprite/2), inks[tile])
			}
		}
	}
	for _, cell := range trail {
		c.dab(c.corner(cell), max(c.cell, minTrail), inks[Trail])
	}
}

func (t *Tile) isBackground() bool { return t.Ink == Floor.Ink || t.Ink == Wall.Ink }

// fill colours a rectangle of the board, given in units of some pixels.
func (c *canvas) fill(box image.Rectangle, unit int, ink uint8) {
	box = image.Rectangle{box.Min.Mul(unit), box.Max.Mul(unit)}.Add(c.board.Min).Intersect(c.board)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			c.Pix[y*c.Stride+x] = ink
		}
	}
}

// dab fills a square in the middle of the cell at corner.
func (c *canvas) dab(corner image.Point, size int, ink uint8) {
	c.fill(c.centred(corner, size).Sub(c.board.Min), 1, ink)
}

// paintLink draws a line that stops short of both cells' labels, with a knob at its end.
func (c *canvas) paintLink(link Sprite) {
	from, way := c.corner(link.From), c.corner(link.To).Sub(c.corner(link.From))
	length, gap, ink := max(abs(way.X), abs(way.Y), 1), c.cell/3, c.index(link.Tile.Ink)
	for i := gap; i < length-gap; i++ {
		c.dab(from.Add(way.Mul(i).Div(length)), 2, ink)
	}
	c.dab(from.Add(way.Mul(length-gap).Div(length)), max(2, c.cell/6), ink)
}

func (c *canvas) paintValues(values []string) {
	if !c.values.Empty() {
		c.paintText(c.values, c.face, cut(c.face, legible(strings.Join(values, ", ")), c.values.Dx()-keyGap))
	}
}

// paintBar shows the step, as a number and as progress, under the board.
func (c *canvas) paintBar(step, steps int, status string) {
	if steps > 0 {
		status = strings.TrimSuffix(fmt.Sprintf("%d / %d · %s", step, steps, status), " · ")
	}
	const progressHeight = 4
	c.paintText(image.Rectangle{c.bar.Min, c.bar.Max.Sub(image.Pt(0, progressHeight))}, c.face, status)
	done, ink := c.Rect.Dx()*step/max(steps, 1), [...]uint8{c.index(barInk), c.index(Trail.Ink)}
	for i := range progressHeight * c.Stride {
		c.Pix[len(c.Pix)-progressHeight*c.Stride+i] = ink[min(1, max(0, done-i%c.Stride))]
	}
}

func (c *canvas) paintText(box image.Rectangle, face font.Face, line string) {
	plate := image.NewRGBA(box)
	draw.Draw(plate, box, image.NewUniform(barInk), image.Point{}, draw.Src)
	write(plate, box, face, line, white)
	c.overlay(c.indexed(plate), box, c.Rect)
}

func (c *canvas) corner(cell int) image.Point {
	return image.Pt(cell%c.columns, cell/c.columns).Mul(c.cell).Div(c.shrink).Add(c.board.Min)
}

func (c *canvas) centred(corner image.Point, size int) image.Rectangle {
	return image.Rect(0, 0, size, size).Add(corner).Add(image.Pt(c.cell-size, c.cell-size).Div(2))
}

// stamp draws a tile in the middle of the cell at corner.
func (c *canvas) stamp(key stampKey, corner image.Point) {
	switch {
	case c.stamps[key] != nil:
	case key.label != "":
		c.stamps[key] = c.indexed(key.tile.drawLabelled(key.size, key.label))
	default:
		c.stamps[key] = c.indexed(key.tile.drawOnce(key.size))
	}
	c.overlay(c.stamps[key], c.centred(corner, key.size), c.board)
}

// overlay puts an image in a box, but for its clear pixels and what falls outside the clip.
func (c *canvas) overlay(img *image.Paletted, box, clip image.Rectangle) {
	shown := box.Intersect(clip)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		row := c.Pix[c.PixOffset(shown.Min.X, y):]
		for x, index := range img.Pix[(y-box.Min.Y)*img.Stride+shown.Min.X-box.Min.X:][:shown.Dx()] {
			if index != transparent {
				row[x] = index
			}
		}
	}
}
