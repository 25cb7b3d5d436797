package marble

import (
	"image/color"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

var (
	redTile  = &render.Tile{Emoji: "🔴", Shortcode: ":red_circle:", Cell: 'R', Glyph: 'R', Shape: render.Ball, Ink: color.RGBA{216, 40, 56, 255}}
	blueTile = &render.Tile{Emoji: "🔵", Shortcode: ":blue_circle:", Cell: 'B', Glyph: 'B', Shape: render.Ring, Ink: color.RGBA{24, 104, 224, 255}}
	holeTile = &render.Tile{Emoji: "🕳️", Shortcode: ":hole:", Cell: 'O', Glyph: 'O', Shape: render.Pit, Ink: color.RGBA{20, 20, 24, 255}}
)

func (b *board) Trace(path []solver.State) solver.Frame {
	scene := b.scene(render.Still(redTile, int(b.start.red)), render.Still(blueTile, int(b.start.blue)))
	frame := solver.Frame{Scenes: []render.Scene{scene}}
	for i := 1; i < len(path); i++ {
		from, to := unpack(path[i-1]).red, unpack(path[i]).red
		for at := min(from, to); at <= max(from, to); at += b.gap(from, to) {
			if at != b.hole {
				scene.Ground[at] = render.Trail
			}
		}
		frame.Event = text.MarbleTraced
	}
	return frame
}

func (b *board) Show(s solver.State, m solver.Move) solver.Frame {
	from, d := unpack(s), directionOf(m)
	to := b.tilt(from, d)
	red := render.Sprite{Tile: redTile, From: int(from.red), To: int(to.red), Traced: true}
	blue := render.Sprite{Tile: blueTile, From: int(from.blue), To: int(to.blue)}
	if to.red == b.hole {
		red.Becomes = render.Success
	}
	if to.blue == b.hole {
		blue.Becomes = render.Failure
	}
	if to.red == to.blue {
		red.Becomes = holeTile
	}
	return solver.Frame{
		Scenes: []render.Scene{b.scene(red, blue)},
		Move:   m,
		Event: text.Both(
			b.describe(text.Red, text.Blue, from.red, to.red, d),
			b.describe(text.Blue, text.Red, from.blue, to.blue, d)),
	}
}

// describe tells what one marble did in a tilt.
func (b *board) describe(marble, other text.Text, from, to cell, d direction) text.Text {
	switch distance := int((max(from, to) - min(from, to)) / b.gap(from, to)); {
	case to == b.hole:
		return text.RollsAndDrops(marble, distance)
	case distance > 0:
		return text.Rolls(marble, distance)
	case b.stops[from][d] == from:
		return text.StoppedByWall(marble)
	default:
		return text.StoppedBy(marble, other)
	}
}

// gap is the distance between neighbours on the line through two cells.
func (b *board) gap(from, to cell) cell {
	if width := cell(len(b.grid[0])); from/width != to/width {
		return width
	}
	return 1
}

func (b *board) scene(sprites ...render.Sprite) render.Scene {
	ground := make([]*render.Tile, len(b.stops))
	for at, c := range b.grid.Cells() {
		ground[at] = render.Floor
		if c == solver.Wall {
			ground[at] = render.Wall
		}
	}
	ground[b.hole] = holeTile
	return render.Scene{Width: len(b.grid[0]), Ground: ground, Sprites: sprites}
}
