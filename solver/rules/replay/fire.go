package replay

import (
	"cmp"
	"context"
	"image/color"
	"slices"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/syntax"
)

// TooLate marks the floor that the fire takes before the runner can.
var TooLate = &render.Tile{Emoji: "🟥", Shortcode: ":red_square:", Cell: '.', Glyph: 'x', Name: "too late", Shape: render.Block, Ink: color.RGBA{152, 24, 56, 255}}

// walledIn shows the cells that the walls enclose, which are the reach on a board without the fire. Nothing moves.
func (s Stage) walledIn(ctx context.Context, calm Stage) (text.Text, solver.Replay, error) {
	w, err := calm.reach(ctx)
	if err != nil {
		return text.Text{}, solver.Replay{}, err
	}
	w.stage = s
	replay := solver.Still(w.search(0))
	replay.Event = func(int) text.Text {
		return text.Say("🟩 is all the floor that is joined to the start", "출발 칸과 이어진 빈칸은 🟩 표시가 전부예요")
	}
	return s.Story.Stuck, replay, nil
}

// cutOff starts with the whole outcome on the first board, and then shows the fire closing in.
func (s Stage) cutOff(ctx context.Context) (text.Text, solver.Replay, error) {
	reason := text.Say("%s cuts off every way out", "%s이 탈출로를 모두 막아요", s.Story.hazard())
	w, err := s.reach(ctx)
	switch {
	case err != nil:
		return text.Text{}, solver.Replay{}, err
	case s.Priced || w.levels[w.Steps].Cost != w.Steps: // the steps are not the fire's
		return reason, w.asSearch(), nil
	}
	return reason, solver.Replay{
		Steps: w.Steps + 1, Progress: s.words().Progress, Event: w.tellChase,
		Scenes: func(step int) []render.Scene { return []render.Scene{w.chase(step)} },
	}, nil
}

func (w wave) chase(step int) render.Scene {
	if step > 0 {
		scene := w.stage.ground(0, step)
		w.Paint(scene, step, scenes.Searching)
		return scene
	}
	scene := w.search(0)
	for cell, time := range w.Times() {
		if time == flood.Unreached && scene.Ground[cell] == render.Floor && w.isTooLate(cell) {
			scene.Ground[cell] = TooLate
		}
	}
	return scene
}

// isTooLate reports whether a cell burns by the time that a step from beside it would get there.
func (w wave) isTooLate(cell int) bool {
	return slices.ContainsFunc(syntax.Sides, func(side syntax.Direction) bool {
		row, col := cell/w.Cols+side.Down, cell%w.Cols+side.Right
		if uint(row) >= uint(w.Rows) || uint(col) >= uint(w.Cols) {
			return false
		}
		time := int(w.Times()[row*w.Cols+col])
		return time >= 0 && w.stage.Burning(cell, time+1)
	})
}

func (w wave) tellChase(step int) text.Text {
	cells, hazard := text.Cells(w.Taken(w.Steps)), w.stage.Story.hazard()
	event := text.Say("has no new cell to go to", "새로 갈 수 있는 칸이 없음")
	switch {
	case step == 0 && slices.Contains(w.chase(0).Ground, TooLate):
		return text.Say("only %s can be reached in time (🟩); %s gets to 🟥 first, or in the same turn",
			"늦지 않게 갈 수 있는 곳은 %s(🟩)뿐이에요. 🟥 표시에는 %s이 먼저 오거나 동시에 와요", cells, hazard)
	case step == 0:
		return text.Say("only %s can be reached (🟩), as %s already stands in the way", "%[2]s이 이미 길을 막고 있어서 갈 수 있는 곳은 %[1]s(🟩)뿐이에요", cells, hazard)
	case step <= w.Steps:
		event = text.Say("can reach %s more (🟪)", "%s에 새로 갈 수 있음(🟪)", text.Cells(w.New(step)))
	}
	return text.Join(" ", cmp.Or(w.stage.tellFire(step), text.Say("the runner", "이번에는")), event)
}
