package render

import (
	"image"
	"image/color"
	"math"
	"sync"
)

// Shape is a tile's outline in a GIF.
type Shape uint8

// A Ball and a Ring differ even when they are too small for their glyph, so
// pieces can be told apart without colour.
const (
	Block Shape = iota
	Ball
	Ring
	Pit
	Chequer
	flat
	dot
	tick
	cross
	Drop
)

var (
	paper = color.RGBA{246, 242, 232, 255}
	white = color.RGBA{255, 255, 255, 255}
	black = color.RGBA{0, 0, 0, 255}
	blank = color.RGBA{}
)

// at returns the tile's colour at a point of the square from -1 to 1.
func (t *Tile) at(x, y float64) color.RGBA {
	radius, edge := math.Sqrt(x*x+y*y), max(math.Abs(x), math.Abs(y))
	switch t.Shape {
	case flat:
		return pick(max(x, y) > 0.94, mix(t.Ink, black, 0.07), t.Ink)
	case Block:
		return pick(edge > 0.86, mix(t.Ink, pick(x+y < 0, white, black), 0.18), t.Ink)
	case Chequer:
		return pick(edge > 0.76, blank, pick((int((x+0.76)/0.38)+int((y+0.76)/0.38))%2 == 0, t.Ink, white))
	case Drop:
		return pick(inDrop(x, y, 1), pick(inDrop(x, y-0.3, 0.45), mix(t.Ink, white, 0.55), t.Ink), blank)
	case dot:
		return pick(radius < 0.3, t.Ink, blank)
	default:
		return pick(radius < 0.88, t.disc(x, y, radius), blank)
	}
}

// inDrop reports whether a point is in a disc with a cone on top, which serves as a flame too.
func inDrop(x, y, scale float64) bool {
	x, y = x/scale, y/scale-0.25
	return x*x+y*y < 0.44 || y < -0.35 && math.Abs(x) < (y+1.2)*0.66
}

// disc colours the inside of the round shapes.
func (t *Tile) disc(x, y, radius float64) color.RGBA {
	switch t.Shape {
	case Ring:
		return pick(radius < 0.62, white, t.Ink)
	case Pit:
		return pick(radius < 0.7, t.Ink, mix(t.Ink, paper, 0.45))
	case tick:
		u, v := (x+y-0.28)/math.Sqrt2, (x-y+0.5)/math.Sqrt2 // along its two strokes, from their joint
		long, short := math.Abs(u) < 0.11 && v > -0.11 && v < 0.85, math.Abs(v) < 0.11 && u < 0.11 && u > -0.48
		return pick(long || short, white, t.Ink)
	case cross:
		return pick(radius < 0.58 && math.Abs(math.Abs(x)-math.Abs(y)) < 0.16, white, t.Ink)
	default:
		return pick(radius < 0.78, t.Ink, mix(t.Ink, black, 0.3))
	}
}

// drawn keeps tiles from one GIF to the next, since drawing them is half the work of a short one.
var drawn struct {
	sync.Mutex
	images map[sizedTile]*image.RGBA
}

type sizedTile struct {
	Tile
	size int
}

// drawOnce is draw, for an image that is only read.
func (t *Tile) drawOnce(size int) *image.RGBA {
	const most = 256 // of up to 6 KB
	drawn.Lock()
	defer drawn.Unlock()
	key := sizedTile{*t, size}
	if drawn.images[key] == nil {
		if len(drawn.images)%most == 0 {
			drawn.images = map[sizedTile]*image.RGBA{}
		}
		drawn.images[key] = t.draw(size)
	}
	return drawn.images[key]
}

// draw rasterises the tile. A GIF pixel is opaque or clear, so edges are
// smoothed against the floor's colour.
func (t *Tile) draw(size int) *image.RGBA {
	const grain = 3 // samples along each side of a pixel
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for pixel := range size * size {
		px, py := pixel%size, pixel/size
		sum, covered := paper, false
		for i := range grain * grain {
			x := (float64(px*grain+i%grain)+0.5)/float64(size*grain)*2 - 1
			y := (float64(py*grain+i/grain)+0.5)/float64(size*grain)*2 - 1
			c := t.at(x, y)
			covered = covered || c != blank
			sum = mix(sum, pick(c == blank, paper, c), 1/float64(i+1))
		}
		img.SetRGBA(px, py, pick(covered, sum, blank))
	}
	if size >= legibleCell && (t.Shape == Ball || t.Shape == Ring) {
		write(img, img.Rect, newFace(size/2), string(t.Glyph), pick(t.Shape == Ball, white, t.Ink))
	}
	return img
}

// drawLabelled fills a cell with the tile's colour, and writes on it.
func (t *Tile) drawLabelled(size int, label string) *image.RGBA {
	ground := Tile{Shape: flat, Ink: pick(t.Shape == Block || t == Floor, t.Ink, mix(t.Ink, white, 0.45))}
	if t.Shape == Chequer {
		ground.Ink = mix(t.Ink, white, 0.75)
	}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	copy(img.Pix, ground.drawOnce(size).Pix)
	write(img, img.Rect, newFace(min(size*3/5, size*3/(2*len(label)))), label, inkOn(ground.Ink))
	return img
}

// inkOn is one that can be read on a colour.
func inkOn(c color.RGBA) color.RGBA {
	return pick(3*int(c.R)+6*int(c.G)+int(c.B) < 1300, white, barInk)
}

func pick(first bool, a, b color.RGBA) color.RGBA {
	if first {
		return a
	}
	return b
}

func mix(a, b color.RGBA, share float64) color.RGBA {
	blend := func(p, q uint8) uint8 { return uint8(float64(p) + (float64(q)-float64(p))*share + 0.5) }
	return color.RGBA{blend(a.R, b.R), blend(a.G, b.G), blend(a.B, b.B), 255}
}
