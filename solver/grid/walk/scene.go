package walk

import (
	"image/color"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/render"
	"escapebot/solver"
)

// Style is how a game's grid is drawn.
type Style struct {
	Legend *layout.Legend // nil for an empty grid
	Runner *render.Tile

	OnlyJumps bool // there are no steps, so the goal can keep its flag when it is jumped onto
}

// Goal marks the cell to reach.
var Goal = &render.Tile{Emoji: "🏁", Shortcode: ":checkered_flag:", Cell: '.', Glyph: 'G', Name: "goal", Shape: render.Chequer, Ink: color.RGBA{32, 32, 36, 255}}

// Runner returns the tile of whoever crosses the grid.
func Runner(emoji, shortcode string, glyph byte) *render.Tile {
	return &render.Tile{Emoji: emoji, Shortcode: shortcode, Glyph: glyph, Name: "runner", Shape: render.Ball, Ink: color.RGBA{88, 80, 220, 255}}
}

// Keycaps returns tiles for the numbers 1 to 9.
func Keycaps(shape render.Shape, ink color.RGBA) (tiles []*render.Tile) {
	for i, name := range []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"} {
		digit := byte('1' + i)
		tiles = append(tiles, &render.Tile{Emoji: string(digit) + "\uFE0F\u20E3", Shortcode: ":" + name + ":", Glyph: digit, Shape: shape, Ink: ink})
	}
	return tiles
}

// landings number the first jumps, as no trail joins them.
var landings = Keycaps(render.Ring, color.RGBA{200, 120, 0, 255})

// Floor returns the tiles that a first frame may show for an open cell.
func Floor(more ...*render.Tile) []*render.Tile {
	return slices.Concat([]*render.Tile{render.Floor, render.Trail, solver.Reached, Goal}, landings, more)
}

// Draw is the engine's.
func (g *Grid) Draw(p solver.Route, step int) []render.Scene {
	if g.Legend == nil {
		return g.DrawOn(render.Scene{Width: g.Cols, Ground: slices.Repeat([]*render.Tile{render.Floor}, g.Area())}, p, step)
	}
	return g.DrawOn(g.Legend.Scene(g.Content), p, step)
}

// DrawOn adds the goal, the way so far and the runner to a scene.
func (g *Grid) DrawOn(scene render.Scene, p solver.Route, step int) []render.Scene {
	cell := func(step int) int { return g.Cell(SpotOf(p.States[step])) }
	if start := g.Cell(g.From); scene.Ground[start] == g.Runner {
		scene.Ground[start] = render.Floor
	}
	if g.To.Row >= 0 && scene.Ground[g.Cell(g.To)] == render.Floor && !scene.Digits {
		scene.Ground[g.Cell(g.To)] = Goal
	}
	walked, jumps := step, 0
	if step == 0 {
		walked = len(p.Moves)
	}
	for i := range walked + 1 {
		mark := render.Trail
		if i > 0 && IsJump(p.Move(i)) && cell(i) != cell(i-1) {
			if jumps++; jumps <= len(landings) {
				mark = landings[jumps-1]
			}
			scene.Links = append(scene.Links, render.Sprite{Tile: render.Trail, From: cell(i - 1), To: cell(i)})
		}
		switch at := &scene.Ground[cell(i)]; {
		case i == step:
		case *at == render.Floor:
			*at = mark
		case *at == Goal && mark != render.Trail && !g.OnlyJumps: // or nothing would tell a last jump from a step
			*at = mark
		case *at == render.Wall:
			*at = solver.Broken
		}
	}
	runner := render.Sprite{Tile: g.Runner, From: cell(max(0, step-1)), To: cell(step)}
	switch outcome := p.After(step); {
	case step == 0 || outcome == solver.Going:
	case outcome == solver.Won:
		runner.Becomes = render.Success
	default:
		runner.Becomes = render.Failure
	}
	scene.Sprites = append(scene.Sprites, runner)
	return []render.Scene{scene}
}
