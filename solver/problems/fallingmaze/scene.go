package fallingmaze

import (
	"context"
	"image/color"
	"math/bits"
	"slices"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

var (
	green = color.RGBA{32, 152, 88, 255}

	playerTile   = &render.Tile{Emoji: "🏃", Shortcode: ":person_running:", Cell: player, Glyph: 'P', Shape: render.Ball, Ink: color.RGBA{88, 80, 220, 255}}
	reachTile    = &render.Tile{Emoji: "🟩", Shortcode: ":green_square:", Cell: '?', Glyph: '?', Shape: render.Ring, Ink: green}
	goalWallTile = &render.Tile{Emoji: "🚧", Shortcode: ":construction:", Cell: '#', Glyph: '#', Shape: render.Block, Ink: render.Wall.Ink}
)

// Draw has two phases: the player moves, and then the walls fall.
func (b board) Draw(route solver.Route, step int) []render.Scene {
	if step == 0 {
		return []render.Scene{b.trace(route.States)}
	}
	from, to := unpack(route.States[step-1]), unpack(route.States[step])
	walls, drop := b.walls.after(from.second), side
	moving := render.Sprite{Tile: playerTile, From: int(from.at), To: int(to.at), Traced: true}
	arrived := render.Still(playerTile, int(to.at))
	switch route.After(step) {
	case solver.Illegal:
		arrived.Becomes, drop = render.Failure, 0
	case solver.Lost:
		arrived.Becomes = render.Failure
	case solver.Won:
		arrived.Becomes = render.Success
	case solver.Going:
	}
	falling := scene(append(walls.sprites(render.Wall, drop), arrived))
	falling.Ground[from.at] = render.Trail
	return []render.Scene{scene(append(walls.sprites(render.Wall, 0), moving)), falling}
}

// trace gives walls that hide something tiles of their own, so that the first frame loses nothing.
func (b board) trace(states []solver.State) render.Scene {
	s := scene(b.walls.sprites(render.Wall, 0))
	for _, state := range states {
		switch at := unpack(state).at; {
		case at == goal:
		case b.walls.has(at):
			s.Sprites = append(s.Sprites, render.Still(solver.Broken, int(at)))
		default:
			s.Ground[at] = render.Trail
		}
	}
	if b.walls.has(goal) {
		s.Sprites = append(s.Sprites, render.Still(goalWallTile, int(goal)))
	}
	s.Sprites = append(s.Sprites, render.Still(playerTile, int(start)))
	return s
}

// Explore shows the search among walls that fall.
func (b board) Explore(e *solver.Exploration) { e.Backdrop, e.DeadEnd = b.backdrop, b.deadEnd }

// backdrop has the walls where they are after some seconds.
func (b board) backdrop(route solver.Route, second int) render.Scene {
	if second == 0 {
		return b.trace(route.States)
	}
	return scene(b.walls.after(second).sprites(render.Wall, 0))
}

func (b board) Tell(route solver.Route, step int) text.Text {
	crossesWall := func(s solver.State) bool { return unpack(s).at != goal && b.walls.has(unpack(s).at) }
	switch {
	case len(route.States) < 2:
		return text.Text{}
	case step == 0 && slices.ContainsFunc(route.States, crossesWall):
		return text.Say(
			"the path is traced; 🟧 is a wall that has fallen away by then",
			"지나갈 길을 표시했어요. 🟧 표시는 지나갈 때쯤이면 이미 내려간 벽이에요")
	case step == 0:
		return walk.Traced
	}
	from, to := unpack(route.States[step-1]), unpack(route.States[step])
	event := walk.StepsTo(int(to.at/side), int(to.at%side))
	if to.at == from.at {
		event = text.Say("waits", "제자리에서 대기")
	}
	switch outcome := route.After(step); {
	case outcome == solver.Illegal:
		return walk.Blocked
	case outcome == solver.Won:
		return text.Join(", ", event, walk.AtGoal)
	case outcome == solver.Lost:
		return text.Join(", ", event, text.Say("a wall lands on the player", "내려온 벽에 깔림"))
	case b.walls.after(from.second) != 0:
		return text.Join(", ", event, text.Say("the walls fall", "벽이 내려옴"))
	default:
		return event
	}
}

// deadEnd shows the cells where the player could still be, second by second, until none is left.
func (b board) deadEnd(context.Context) (text.Text, solver.Replay, error) {
	var layers [maxSeconds]cells
	seconds := b.flood(position{at: start}, &layers)
	replay := solver.Replay{Steps: seconds, Progress: secondOf}
	replay.Event = func(t int) text.Text {
		switch t {
		case 0:
			return text.Text{}
		case seconds:
			return text.Say("no cell is left", "남은 칸이 없어요")
		default:
			return text.Counted(bits.OnesCount64(uint64(layers[t])), "the player could be on %d cell (🟩)", "the player could be on %d cells (🟩)", "캐릭터가 있을 수 있는 칸 %d개 (🟩)")
		}
	}
	replay.Scenes = func(t int) []render.Scene {
		if t == 0 {
			return []render.Scene{b.trace(nil)}
		}
		walls := b.walls.after(t - 1)
		entered, left := layers[t-1].spread()&^walls, layers[t].sprites(reachTile, 0)
		if t == seconds {
			left = entered.sprites(render.Failure, 0)
		}
		return []render.Scene{
			scene(append(walls.sprites(render.Wall, 0), entered.sprites(reachTile, 0)...)),
			scene(append(walls.sprites(render.Wall, side), left...)),
		}
	}
	return text.Say("every way is cut off by second %d", "어디로 가도 %d초 안에 벽에 깔려요", seconds), replay, nil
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
	ground[goal] = walk.Goal
	return render.Scene{Width: side, Ground: ground, Sprites: sprites}
}
