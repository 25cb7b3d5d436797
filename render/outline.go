package render

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"
)

// point is x + yi, in pixels. Turning and measuring are then one operation each.
type point = complex128

func pointOf(p image.Point) point { return complex(float64(p.X), float64(p.Y)) }

// around is the box of some size that has a point in its middle.
func around(centre point, width, height float64) image.Rectangle {
	corner := image.Pt(int(math.Round(real(centre)-width/2)), int(math.Round(imag(centre)-height/2)))
	return image.Rect(0, 0, int(width), int(height)).Add(corner)
}

// outline is the corners of a polygon.
type outline []point

// capsule joins two discs, and so is also a disc, a stroke or the head of an arrow.
func capsule(from, to point, fromRadius, toRadius float64) (o outline) {
	heading := cmplx.Phase(to - from)
	arc := func(centre point, radius, first float64) {
		sides := 2 + int(radius)
		for i := range sides + 1 {
			o = append(o, centre+cmplx.Rect(radius, first+math.Pi*float64(i)/float64(sides)))
		}
	}
	arc(to, toRadius, heading-math.Pi/2)
	arc(from, fromRadius, heading+math.Pi/2)
	return o
}

// fillAll colours what is inside any of some outlines, which all turn the same way.
func fillAll(img *image.RGBA, ink color.RGBA, outlines ...outline) {
	var box image.Rectangle
	for _, o := range outlines {
		for _, corner := range o {
			box = box.Union(around(corner, 4, 4))
		}
	}
	if box = box.Intersect(img.Rect); box.Empty() {
		return
	}
	pen := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, o := range outlines {
		drawTo := pen.MoveTo
		for _, corner := range o {
			corner -= pointOf(box.Min)
			drawTo(float32(real(corner)), float32(imag(corner)))
			drawTo = pen.LineTo
		}
		pen.ClosePath()
	}
	pen.Draw(img, box, image.NewUniform(ink), image.Point{})
}
