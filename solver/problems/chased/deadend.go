package chased

import (
	"context"
	"image/color"
	"slices"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
)

var tooLateTile = &render.Tile{Emoji: "🟥", Shortcode: ":red_square:", Cell: '.', Glyph: 'x', Name: "too late", Shape: render.Block, Ink: color.RGBA{152, 24, 56, 255}}

// chase is how far the runner gets on a board with no way out.
type chase struct {
	*board
	reach   *flood.Flood // its steps are the ticks at which the runner can first stand on the cells
	wave    []int32
	tooLate []int32 // the floor beside those cells that the hazard takes first
}

// deadEnd blames the hazard only if there would be a way out without it.
func (b *board) deadEnd(ctx context.Context) (text.Text, solver.Replay, error) {
	c := chase{board: b, reach: flood.New(b.Content, flood.Not(b.wall))}
	c.wave = c.reach.From(int32(b.Cell(b.From)))
	if !slices.ContainsFunc(c.wave, b.leadsOut) {
		return b.walledIn, c.room(), ctx.Err()
	}
	c.reach.Forget(c.wave)
	c.reach.Joins = func(from, to int) bool { return !b.holds(to, int(c.reach.Steps[from])+1) }
	c.wave = c.reach.From(int32(b.Cell(b.From)))
	for _, cell := range c.wave {
		for beside := range c.reach.Neighbours(cell) {
			if c.reach.Steps[beside] == flood.Unreached && b.Cells[beside] != b.hazard {
				c.tooLate = append(c.tooLate, beside)
			}
		}
	}
	replay := solver.Replay{Steps: c.reach.Farthest(c.wave) + 1, Progress: b.clock.progress, Event: c.tell, Scenes: c.draw}
	return text.Say("%s cuts off every way out", "%s이 탈출로를 모두 막아요", b.threat), replay, ctx.Err()
}

func (b *board) leadsOut(cell int32) bool {
	if b.den == 0 {
		return b.OnBorder(int(cell))
	}
	return b.Cells[cell] == b.den
}

// room shows the cells that the walls enclose. The hazard plays no part, so nothing moves.
func (c chase) room() solver.Replay {
	scene := c.Grid.Legend.Scene(c.Content)
	paintFloor(scene, c.wave, solver.Reached)
	replay := solver.Still(scene)
	replay.Event = func(int) text.Text {
		return text.Say("🟩 is all the floor that is joined to the start", "출발 칸과 이어진 빈칸은 🟩 표시가 전부예요")
	}
	return replay
}

func (c chase) tell(tick int) text.Text {
	if tick == 0 && c.tooLate == nil {
		return text.Say("only %s can be reached (🟩), as %s already stands in the way", "%[2]s이 이미 길을 막고 있어서 갈 수 있는 곳은 %[1]s(🟩)뿐이에요", text.Cells(len(c.wave)), c.threat)
	} else if tick == 0 {
		return text.Say("only %s can be reached in time (🟩); %s gets to 🟥 first, or in the same turn",
			"늦지 않게 갈 수 있는 곳은 %s(🟩)뿐이에요. 🟥 표시에는 %s이 먼저 오거나 동시에 와요", text.Cells(len(c.wave)), c.threat)
	}
	event := text.Say("has no new cell to go to", "새로 갈 수 있는 칸이 없음")
	if cells := c.reach.Within(c.wave, tick) - c.reach.Within(c.wave, tick-1); cells > 0 {
		event = text.Say("can reach %s more (🟪)", "%s에 새로 갈 수 있음(🟪)", text.Cells(cells))
	}
	spreads := c.tellSpread(tick)
	if spreads.IsEmpty() {
		spreads = text.Say("the runner", "이번에는")
	}
	return text.Join(" ", spreads, event)
}

// draw starts with the whole outcome on the first board, and then shows the hazard closing in.
func (c chase) draw(tick int) []render.Scene {
	scene := c.ground(tick)
	if tick == 0 {
		paintFloor(scene, c.tooLate, tooLateTile)
		paintFloor(scene, c.wave, solver.Reached)
		return []render.Scene{scene}
	}
	if start := &scene.Ground[c.wave[0]]; *start == c.Grid.Runner {
		*start = render.Floor
	}
	paintFloor(scene, c.wave[:c.reach.Within(c.wave, tick-1)], solver.Reached)
	paintFloor(scene, c.wave[:c.reach.Within(c.wave, tick)], solver.Frontier)
	return []render.Scene{scene}
}

func paintFloor(scene render.Scene, cells []int32, tile *render.Tile) {
	for _, cell := range cells {
		if scene.Ground[cell] == render.Floor {
			scene.Ground[cell] = tile
		}
	}
}
