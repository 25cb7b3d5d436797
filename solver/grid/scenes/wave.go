package scenes

import (
	"image/color"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
)

// Wave is what goes out from some cells, and takes more of them at each step.
type Wave struct {
	layout.Content
	Steps  int
	Taken  func(step int) int // how many cells it has after a step
	Missed int                // how many it never takes, though they are open
	Times  func() []int32     // by cell, the step that takes it, or flood.Unreached or flood.Closed
	Ends   [2]int             // its source and its last cell, if it is the way between two
}

// Flooded is the wave of a flood that has reached some of so many open cells.
func Flooded(c layout.Content, f *flood.Flood, reached []int32, open int) Wave {
	return Wave{
		Content: c, Steps: f.Farthest(reached), Missed: open - len(reached),
		Taken: func(step int) int { return f.Within(reached, step) }, Times: func() []int32 { return f.Steps },
	}
}

// New counts the cells that a step takes.
func (w Wave) New(step int) int { return w.Taken(step) - w.Taken(step-1) }

// Left counts the open cells that it does not have after a step.
func (w Wave) Left(step int) int { return w.Taken(w.Steps) + w.Missed - w.Taken(step) }

// NameMissed names the first few of those cells, which a large picture is too coarse to show.
func (w Wave) NameMissed() text.Text {
	const mostNamed = 3
	var places []text.Text
	times := w.Times()
	for cell := 0; cell < len(times) && len(places) < mostNamed; cell++ {
		if times[cell] == flood.Unreached {
			places = append(places, Where(w.Content, cell))
		}
	}
	if w.Missed > mostNamed {
		places = append(places, text.Verbatim("…"))
	}
	return text.Join("; ", places...)
}

// WaveTiles is how a wave looks. It is drawn only on the cells that have the Open tile.
type WaveTiles struct{ Open, Taken, Front, Missed *render.Tile }

// The usual looks: of a search, and of something that spreads.
var (
	Searching = WaveTiles{render.Floor, solver.Reached, solver.Frontier, render.Floor}
	Spreading = WaveTiles{render.Floor, solver.Reached,
		&render.Tile{Emoji: "🟠", Shortcode: ":orange_circle:", Glyph: 'o', Name: "newly reached", Shape: render.Ball, Ink: color.RGBA{240, 144, 24, 255}},
		&render.Tile{Emoji: "🟣", Shortcode: ":purple_circle:", Glyph: '!', Name: "never reached", Shape: render.Ball, Ink: color.RGBA{136, 72, 208, 255}},
	}
)

// Paint marks what a wave has after a step, with that step's cells apart. From its last step on, it marks what is missed too.
func (w Wave) Paint(scene render.Scene, step int, tiles WaveTiles) {
	for cell, time := range w.Times() {
		switch at, time := &scene.Ground[cell], int(time); {
		case *at != tiles.Open:
		case time == flood.Unreached && step >= w.Steps:
			*at = tiles.Missed
		case time == step:
			*at = tiles.Front
		case 0 <= time && time < step:
			*at = tiles.Taken
		}
	}
}

// Spread is Paint, but step 0 foretells the end: the cells that are missed, or else those that are taken last.
func (w Wave) Spread(scene render.Scene, step int, tiles WaveTiles) {
	if step == 0 {
		step, tiles.Taken = w.Steps, tiles.Open
		if w.Missed > 0 {
			tiles.Front = tiles.Open
		}
	}
	w.Paint(scene, step, tiles)
}

// Labels writes each cell's step on it, up to some step.
func (w Wave) Labels(most int) func(cell int) string {
	times := w.Times()
	return func(cell int) string {
		if time := int(times[cell]); 0 <= time && time <= most {
			return strconv.Itoa(time)
		}
		return ""
	}
}

// WaveWords is how a wave is spoken of.
type WaveWords struct {
	Summary  func(Wave) text.Text
	Progress func(step, total int) text.Text
	Event    func(w Wave, step int) text.Text
}

// Replay tells a wave's steps, which draw shows.
func (words WaveWords) Replay(w Wave, draw func(step int) render.Scene) solver.Replay {
	return solver.Replay{
		Steps: w.Steps, Progress: words.Progress,
		Event:  func(step int) text.Text { return words.Event(w, step) },
		Scenes: func(step int) []render.Scene { return []render.Scene{draw(step)} },
	}
}

// DistanceOf is the Progress of a wave that measures.
func DistanceOf(step, total int) text.Text {
	return text.Say("Distance %d of %d", "거리 %d/%d", step, total)
}
