package render

import (
	"bytes"
	"context"
	"image"
	"image/gif"
	"slices"

	"escapebot/internal/budget"
)

// maxPixels caps the frames, since the encoder holds all of them at a byte a pixel.
const maxPixels = 32 << 20

// cellBytes is about what drawing takes for each cell: the scenes that are held at once, and the frames.
const cellBytes = 40

// minFrames keeps a move of one cell from looking like a jump.
const minFrames = 4

// fewMaps is how many steps are shown of a long replay on a large graph, where each may have a map of its own.
const fewMaps = 14

// Delays, in hundredths of a second.
const (
	movingDelay  = 6
	skimDelay    = 15
	restingDelay = 45
	openingDelay = 120
	closingDelay = 300
)

// GIF animates steps 0 (the opening) to steps; scenes gives the phases of one.
// Where they would not all fit, it shows fewer frames of each step, and then
// only some steps, evenly spread.
func GIF(ctx context.Context, steps int, scenes func(step int) []Scene) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	opening := scenes(0)[0]
	if err := budget.Ask(ctx, budget.Drawing, len(opening.Ground), cellBytes); err != nil {
		return nil, err
	}
	var keyed []*Tile
	samples := []Scene{opening.apart()}
	if !Fits(opening) || opening.Chart != nil { // a smaller board is in the message too, as emoji that explain themselves
		keyed = addNamedTiles(nil, opening)
		for _, step := range []int{(steps + 1) / 2, steps} {
			if ctx.Err() != nil {
				break
			}
			phases := scenes(step)
			if keyed = addNamedTiles(keyed, phases...); opening.Chart != nil {
				samples = append(samples, phases...)
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c := newCanvas(samples, keyed)
	// On the largest boards it is the scenes, not the pixels, that take the time.
	most := maxPixels / max(len(c.Pix), len(samples[0].Ground))
	shown := min(steps, most)
	if chart := opening.Chart; chart != nil && chart.Map != nil && chart.Map().Part != "" && steps > 3*fewMaps {
		shown = fewMaps
	}
	film := reel{previous: make([]uint8, len(c.Pix))}
	for i := 0; i <= shown; i++ {
		step := i * steps / max(shown, 1)
		phases, before := scenes(step), c.drawing
		c.paintBar(step, steps, phases[len(phases)-1].Status)
		c.paintValues(phases[len(phases)-1].Values)
		for _, scene := range phases {
			scene = scene.apart()
			ticks := scene.ticks()
			frames := max(1, min(max(ticks, minFrames*min(ticks, 1)), most/max(shown, 1)/len(phases)))
			for frame := 1; frame <= frames && ctx.Err() == nil; frame++ {
				c.paint(scene, float64(ticks*frame)/float64(frames))
				film.add(c.Paletted)
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err // the scenes too may have been cut short
		}
		switch {
		case c.drawing != before: // a new map takes time to read
			film.hold(openingDelay)
		case shown < steps:
			film.hold(skimDelay)
		default:
			film.hold(restingDelay)
		}
	}
	film.Delay[0] = openingDelay
	film.hold(closingDelay)
	return film.encode(c.Paletted)
}

// reel collects frames, each cut down to what differs from the one before.
type reel struct {
	gif.GIF
	previous []uint8
}

func (r *reel) add(now *image.Paletted) {
	changed := r.changed(now)
	if changed.Empty() {
		return
	}
	frame := image.NewPaletted(changed, nil)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		start := now.PixOffset(changed.Min.X, y)
		before, out := r.previous[start:], frame.Pix[frame.PixOffset(changed.Min.X, y):]
		for x, index := range now.Pix[start:][:changed.Dx()] {
			if index != before[x] {
				out[x], before[x] = index, index
			}
		}
	}
	r.Image, r.Delay = append(r.Image, frame), append(r.Delay, movingDelay)
}

func (r *reel) changed(now *image.Paletted) image.Rectangle {
	var box image.Rectangle
	for y := range now.Rect.Dy() {
		row, before := now.Pix[y*now.Stride:][:now.Stride], r.previous[y*now.Stride:][:now.Stride]
		if bytes.Equal(row, before) {
			continue
		}
		left, right := 0, len(row)
		for row[left] == before[left] {
			left++
		}
		for row[right-1] == before[right-1] {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	return box
}

// hold sets how long the latest frame stays.
func (r *reel) hold(delay int) { r.Delay[len(r.Delay)-1] = delay }

// encode takes the size and the palette, which is only now complete, from the canvas.
func (r *reel) encode(canvas *image.Paletted) ([]byte, error) {
	r.Config = image.Config{ColorModel: canvas.Palette, Width: canvas.Rect.Dx(), Height: canvas.Rect.Dy()}
	r.Disposal = slices.Repeat([]byte{gif.DisposalNone}, len(r.Image))
	for _, frame := range r.Image {
		frame.Palette = canvas.Palette
	}
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &r.GIF)
	return out.Bytes(), err
}
