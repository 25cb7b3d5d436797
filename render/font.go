package render

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The smallest cells, in pixels, in which a glyph and a label can be read.
const (
	legibleCell  = 18
	legibleLabel = 16
)

// The font is compiled in, so neither parsing nor sizing it can fail.
var bold = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF)
	return parsed
})

func newFace(pixels int) font.Face {
	face, _ := opentype.NewFace(bold(), &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
	return face
}

// write centres a line of text in a box.
func write(img *image.RGBA, box image.Rectangle, face font.Face, line string, ink color.RGBA) {
	pen := font.Drawer{Dst: img, Src: image.NewUniform(ink), Face: face}
	pen.Dot = fixed.Point26_6{
		X: (fixed.I(box.Min.X+box.Max.X) - pen.MeasureString(line)) / 2,
		Y: (fixed.I(box.Min.Y+box.Max.Y) + face.Metrics().CapHeight) / 2,
	}
	pen.DrawString(line)
}
