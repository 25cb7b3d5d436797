package render

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"golang.org/x/image/font"
)

// Sizes of a chart's rows, in pixels.
const (
	rowHeight    = 30
	rowGap       = 6
	maxRowsWidth = 640
)

var outlineInk = color.RGBA{72, 74, 84, 255}

// chartSize has room for each of some scenes.
func (c *canvas) chartSize(samples []Scene) image.Point {
	size := image.Pt(minStatusWidth, 0)
	for _, s := range samples {
		var needed image.Point
		switch {
		case s.Chart == nil: // the budget has run out
		case s.Chart.Map != nil:
			needed = s.Chart.Map().size()
		default:
			rows := s.Chart.Rows()
			needed.Y = len(rows)*rowHeight + rowGap
			for _, row := range rows {
				width := c.titleWidth(rows) + c.textWidth(row.rest()) + 2*rowGap
				for _, cell := range row.Cells {
					width += c.pillWidth(s.Chart.Name(cell)) + rowGap
				}
				needed.X = min(max(needed.X, width), maxRowsWidth)
			}
		}
		size = image.Pt(max(size.X, needed.X), max(size.Y, needed.Y))
	}
	return size
}

func (c *canvas) textWidth(line string) int { return font.MeasureString(c.face, line).Ceil() }

func (c *canvas) pillWidth(name string) int {
	return max(c.textWidth(legible(name))+3*rowGap, rowHeight-rowGap)
}

func (c *canvas) titleWidth(rows []Row) (width int) {
	for _, row := range rows {
		width = max(width, c.textWidth(row.Title))
	}
	return width + 3*rowGap
}

// paintChart draws a scene as it is after the given number of ticks.
func (c *canvas) paintChart(s Scene, now float64) {
	plate := image.NewRGBA(c.board)
	draw.Draw(plate, c.board, image.NewUniform(paper), image.Point{}, draw.Src)
	if s.Chart.Map == nil {
		c.paintRows(plate, s)
	} else {
		c.paintMap(plate, s, now/minFrames)
	}
	c.overlay(c.indexed(plate), c.board, c.board)
}

func (c *canvas) paintRows(plate *image.RGBA, s Scene) {
	rows, tiles := s.Chart.Rows(), s.atRest()
	for i, row := range rows {
		box := image.Rect(0, i*rowHeight+rowGap, c.titleWidth(rows), (i+1)*rowHeight)
		write(plate, box, c.face, row.Title, outlineInk)
		for shown, cell := range row.Cells {
			name := s.Chart.Name(cell)
			room := c.board.Max.X - box.Max.X - c.textWidth(Row{More: row.More + len(row.Cells) - shown - 1}.rest()) - 2*rowGap
			if shown > 0 && c.pillWidth(name) > room {
				row.More += len(row.Cells) - shown
				break
			}
			box.Min.X, box.Max.X = box.Max.X, box.Max.X+min(c.pillWidth(name), room)
			paintPill(plate, box, tiles[cell], c.face, cut(c.face, legible(name), box.Dx()-2*rowGap))
			box.Max.X += rowGap
		}
		box.Min.X, box.Max.X = box.Max.X, box.Max.X+c.textWidth(row.rest())
		write(plate, box, c.face, row.rest(), outlineInk)
	}
}

// paintPill draws a node or a state in its tile's colour. A goal has two outlines.
func paintPill(plate *image.RGBA, box image.Rectangle, t *Tile, face font.Face, name string) {
	rings := []color.RGBA{outlineInk, t.Ink}
	switch t.Shape {
	case flat:
		rings[1] = white
	case dot:
		rings[1] = mix(t.Ink, white, 0.25)
	case Ring:
		rings = []color.RGBA{t.Ink, t.Ink, t.Ink, mix(t.Ink, white, 0.8)}
	case Chequer:
		rings = []color.RGBA{t.Ink, white, t.Ink, white}
	default:
	}
	radius := float64(box.Dy()) / 2
	left, right := pointOf(box.Min)+complex(radius, radius), pointOf(box.Max)-complex(radius, radius)
	for i, ink := range rings {
		inner := radius - 1.5*float64(i)
		fillAll(plate, ink, capsule(left, right, inner, inner))
	}
	write(plate, box, face, name, inkOn(rings[len(rings)-1]))
}

// paintMap draws the links and then the nodes. A sprite is a ball on its way, and colours its node once it has gone the whole of it.
func (c *canvas) paintMap(plate *image.RGBA, s Scene, gone float64) {
	m := s.Chart.Map()
	if c.drawing == nil || c.drawing.Map != m {
		c.drawing = newDrawing(m, s.Chart.Name, c.board.Size(), c.smallFace)
	}
	d, tiles := c.drawing, s.atRest()
	d.paintLinks(plate, s.Chart.Taken, c.smallFace)
	for _, sp := range s.Sprites {
		from, to := slices.Index(m.Nodes, sp.From), slices.Index(m.Nodes, sp.To)
		if gone < 1 && from != to && min(from, to) >= 0 {
			at := d.centres[from] + (d.centres[to]-d.centres[from])*complex(gone, 0)
			fillAll(plate, sp.Tile.Ink, capsule(at, at, d.radius/2, d.radius/2))
			tiles[sp.To] = s.Ground[sp.To]
		}
	}
	for i, node := range m.Nodes {
		box := around(d.centres[i], 2*d.radius, 2*d.radius)
		paintPill(plate, box, tiles[node], d.face, s.Chart.Name(node))
	}
	for i, node := range m.Nodes {
		if label := s.label(node); label != "" {
			box := around(d.centres[i]-complex(0, d.radius+tagHeight/3), float64(font.MeasureString(c.smallFace, label).Ceil()+keyGap), tagHeight)
			draw.Draw(plate, box, image.NewUniform(badge.Ink), image.Point{}, draw.Src)
			write(plate, box, c.smallFace, label, white)
		}
	}
	write(plate, image.Rect(0, c.board.Max.Y-keyHeight, c.board.Max.X, c.board.Max.Y), c.smallFace, m.Part, outlineInk)
}

// badge is how the label of a map's node looks.
var badge = &Tile{Name: "distance", Shape: Block, Ink: color.RGBA{16, 96, 176, 255}}
