package render

import (
	"image"
	"image/color"
)

const transparent = 0 // index in the palette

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
