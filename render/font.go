package render

import (
	"image"
	"image/color"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"escapebot/internal/lazy"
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

var naming = lazy.Regexp(`\S+ = `)

// legible is users' text as far as the font has it. A name that it lacks is left out, and any other letter becomes a question mark.
func legible(line string) string {
	lacks := func(r rune) bool {
		glyph, _ := bold().GlyphIndex(nil, r)
		return glyph == 0
	}
	line = naming().ReplaceAllStringFunc(line, func(name string) string {
		if strings.ContainsFunc(name, lacks) {
			return ""
		}
		return name
	})
	return strings.Map(func(r rune) rune {
		if lacks(r) {
			return '?'
		}
		return r
	}, line)
}

// cut shortens a line to so many pixels.
func cut(face font.Face, line string, width int) string {
	for chars := []rune(line); len(chars) > 0 && font.MeasureString(face, line).Ceil() > width; line = string(chars) + "…" {
		chars = chars[:len(chars)-1]
	}
	return line
}
