package marbles

import (
	"image/color"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

var (
	redTile  = &render.Tile{Emoji: "🔴", Shortcode: ":red_circle:", Cell: 'R', Glyph: 'R', Shape: render.Ball, Ink: color.RGBA{216, 40, 56, 255}}
	blueTile = &render.Tile{Emoji: "🔵", Shortcode: ":blue_circle:", Cell: 'B', Glyph: 'B', Shape: render.Ring, Ink: color.RGBA{24, 104, 224, 255}}
	holeTile = &render.Tile{Emoji: "🕳️", Shortcode: ":hole:", Cell: 'O', Glyph: 'O', Shape: render.Pit, Ink: color.RGBA{20, 20, 24, 255}}
)

func (b *board) Draw(route solver.Route, step int) []render.Scene {
	if step == 0 {
		return []render.Scene{b.trace(route.States)}
	}
	from, to := unpack(route.States[step-1]), unpack(route.States[step])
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
	return []render.Scene{b.scene(red, blue)}
}

// trace marks red's route.
func (b *board) trace(states []solver.State) render.Scene {
	scene := b.scene(render.Still(redTile, int(b.start.red)), render.Still(blueTile, int(b.start.blue)))
	for i := 1; i < len(states); i++ {
		from, to := unpack(states[i-1]).red, unpack(states[i]).red
		for at := min(from, to); at <= max(from, to); at += b.gap(from, to) {
			if at != b.hole {
				scene.Ground[at] = render.Trail
			}
		}
	}
	return scene
}

func (b *board) Tell(route solver.Route, step int) text.Text {
	switch {
	case len(route.States) < 2:
		return text.Text{}
	case step == 0:
		return text.Say("red's path is traced", "빨간 구슬이 지나갈 길을 표시했어요")
	}
	from, to, d := unpack(route.States[step-1]), unpack(route.States[step]), directionOf(route.Move(step))
	red, blue := text.Say("red", "빨간 구슬"), text.Say("blue", "파란 구슬")
	return text.Join(", ", b.describe(red, blue, from.red, to.red, d), b.describe(blue, red, from.blue, to.blue, d))
}

// describe tells what one marble did in a tilt.
func (b *board) describe(marble, other text.Text, from, to cell, d direction) text.Text {
	switch distance := int((max(from, to) - min(from, to)) / b.gap(from, to)); {
	case to == b.hole:
		return text.Say("%s rolls %d into the hole", "%s %d칸 굴러 구멍에 빠짐", marble, distance)
	case distance > 0:
		return text.Say("%s rolls %d", "%s %d칸 이동", marble, distance)
	case b.roll(from, d) == from:
		return text.Say("%s is stopped by a wall", "%s은 벽에 막힘", marble)
	default:
		return text.Say("%s is stopped by %s", "%s은 %s에 막힘", marble, other)
	}
}

// gap is the distance between neighbours on the line through two cells.
func (b *board) gap(from, to cell) cell {
	if from/b.cols != to/b.cols {
		return b.cols
	}
	return 1
}

func (b *board) scene(sprites ...render.Sprite) render.Scene {
	scene := legend.Scene(layout.Content{Cols: int(b.cols), Cells: b.cells})
	scene.Sprites = sprites
	return scene
}
