package maze

import (
	"context"
	"image/color"
	"math/bits"
	"slices"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

var (
	green = color.RGBA{32, 152, 88, 255}

	playerTile = &render.Tile{Emoji: "🏃", Shortcode: ":person_running:", Cell: player, Glyph: 'P', Shape: render.Ball, Ink: color.RGBA{88, 80, 220, 255}}
	goalTile   = &render.Tile{Emoji: "🏁", Shortcode: ":checkered_flag:", Cell: '.', Glyph: 'G', Shape: render.Chequer, Ink: color.RGBA{32, 32, 36, 255}}
	reachTile  = &render.Tile{Emoji: "🟩", Shortcode: ":green_square:", Cell: '?', Glyph: '?', Shape: render.Ring, Ink: green}

	// Walls that hide something get tiles of their own, so that the first frame loses nothing.
	crossedWallTile = &render.Tile{Emoji: "🟧", Shortcode: ":orange_square:", Cell: '#', Glyph: '%', Shape: render.Block, Ink: color.RGBA{208, 128, 40, 255}}
	goalWallTile    = &render.Tile{Emoji: "🚧", Shortcode: ":construction:", Cell: '#', Glyph: '#', Shape: render.Block, Ink: render.Wall.Ink}
)

func (b board) Trace(path []solver.State) solver.Frame {
	s := scene(b.walls.sprites(render.Wall, 0))
	frame := solver.Frame{}
	if len(path) > 1 {
		frame.Event = text.MazeTraced
	}
	for _, state := range path {
		switch at := unpack(state).at; {
		case at == goal:
		case b.walls.has(at):
			s.Sprites = append(s.Sprites, render.Still(crossedWallTile, int(at)))
			frame.Event = text.MazeTracedOverWall
		default:
			s.Ground[at] = render.Trail
		}
	}
	if b.walls.has(goal) {
		s.Sprites = append(s.Sprites, render.Still(goalWallTile, int(goal)))
	}
	s.Sprites = append(s.Sprites, render.Still(playerTile, int(start)))
	frame.Scenes = []render.Scene{s}
	return frame
}

// Show has two phases: the player moves, and then the walls fall.
func (b board) Show(s solver.State, m solver.Move) solver.Frame {
	next, outcome := b.Step(s, m)
	from, to := unpack(s), unpack(next)
	walls := b.walls.after(from.second)
	moving := render.Sprite{Tile: playerTile, From: int(from.at), To: int(to.at), Traced: true}
	arrived := render.Still(playerTile, int(to.at))
	event := text.StepsTo(int(to.at/side)+1, int(to.at%side)+1)
	if to.at == from.at {
		event = text.Waits
	}
	switch {
	case outcome == solver.Illegal:
		arrived.Becomes, event = render.Failure, text.StepBlocked
	case outcome == solver.Won:
		arrived.Becomes, event = render.Success, text.Both(event, text.ReachesGoal)
	case outcome == solver.Lost:
		arrived.Becomes, event = render.Failure, text.Both(event, text.WallLands)
	case walls != 0:
		event = text.Both(event, text.WallsFall)
	}
	falling := scene(append(walls.sprites(render.Wall, side), arrived))
	if outcome == solver.Illegal {
		falling = scene(append(walls.sprites(render.Wall, 0), arrived))
	}
	falling.Ground[from.at] = render.Trail
	return solver.Frame{
		Scenes: []render.Scene{scene(append(walls.sprites(render.Wall, 0), moving)), falling},
		Move:   m,
		Event:  event,
	}
}

// DeadEnd shows the cells where the player could still be, second by second, until none is left.
func (b board) DeadEnd(context.Context) (text.Text, solver.Replay, error) {
	var layers [maxSeconds]cells
	seconds := b.flood(position{at: start}, &layers)
	return text.TrappedBy(seconds), solver.Replay{Steps: seconds, Frame: func(t int) solver.Frame {
		if t == 0 {
			return b.Trace(nil)
		}
		walls := b.walls.after(t - 1)
		entered := layers[t-1].spread() &^ walls
		frame := solver.Frame{Event: text.CellsLeft(bits.OnesCount64(uint64(layers[t])))}
		left := layers[t].sprites(reachTile, 0)
		if t == seconds {
			frame.Event, left = text.NoCellLeft, entered.sprites(render.Failure, 0)
		}
		frame.Scenes = []render.Scene{
			scene(append(walls.sprites(render.Wall, 0), entered.sprites(reachTile, 0)...)),
			scene(append(walls.sprites(render.Wall, side), left...)),
		}
		return frame
	}}, nil
}

// sprites puts a tile on every cell of the set, each moving by the same stride.
func (s cells) sprites(tile *render.Tile, stride int) []render.Sprite {
	var sprites []render.Sprite
	for ; s != 0; s &= s - 1 {
		at := bits.TrailingZeros64(uint64(s))
		sprites = append(sprites, render.Sprite{Tile: tile, From: at, To: at + stride})
	}
	return sprites
}

func scene(sprites []render.Sprite) render.Scene {
	ground := slices.Repeat([]*render.Tile{render.Floor}, side*side)
	ground[goal] = goalTile
	return render.Scene{Width: side, Ground: ground, Sprites: sprites}
}
