package solver

import (
	"context"
	"slices"

	"escapebot/internal/text"
	"escapebot/render"
)

// DeadEnd tells and shows why a board has no route of any length.
func (s Solution) DeadEnd(ctx context.Context) (text.Text, Replay, error) {
	e := s.explore()
	if e.DeadEnd != nil {
		return e.DeadEnd(ctx)
	}
	survey, err := e.surveyCells(ctx)
	if err != nil {
		return text.Text{}, Replay{}, err
	}
	reach := survey.reach()
	reach.Progress = s.Game.Progress
	return s.Game.Stuck, reach, nil
}

// surveyCells is enough of a survey for reach.
func (e Exploration) surveyCells(ctx context.Context) (v *Survey, err error) {
	v = &Survey{Exploration: e}
	if e.Ranks != nil {
		v.ranks, err = e.Ranks(ctx)
	}
	switch {
	case err != nil:
		return nil, err
	case v.ranks == nil:
		return e.survey(ctx, false)
	}
	byRank, cells := make([]wave, slices.Max(v.ranks)+1), int32(0)
	for _, rank := range v.ranks {
		byRank[rank].newCells++
	}
	v.waves = byRank[1:]
	for i := range v.waves {
		cells += v.waves[i].newCells
		v.waves[i].rank, v.waves[i].cells = int32(i+1), cells
	}
	return v, nil
}

// reach shows all that can be reached, and then the reach growing until it stops.
func (v *Survey) reach() Replay {
	last := len(v.waves) - 1
	for last > 0 && v.waves[last].newCells == 0 {
		last--
	}
	return Replay{
		Steps: last + 1,
		Event: func(step int) text.Text {
			switch w := v.waves[min(step, last)]; {
			case step == 0:
				return v.tellReach(v.waves[last])
			case step > last:
				return text.Say("no new cell can be reached", "더 갈 수 있는 칸이 없어요")
			default:
				return text.Say("%s newly reached (🟪), %d in all", "%s에 새로 도달(🟪), 모두 %d칸", text.Cells(int(w.newCells)), w.cells)
			}
		},
		Scenes: func(step int) []render.Scene {
			if step == 0 || step > last {
				return v.paint(v.Backdrop(v.Bare, step), v.waves[last].rank, false)
			}
			return v.paint(v.Backdrop(v.Bare, step), v.waves[step].rank, true)
		},
	}
}

// tellReach speaks of walls only on a board where some are entered.
func (v *Survey) tellReach(last wave) text.Text {
	cells, scene := text.Cells(int(last.cells)), v.paint(v.Backdrop(v.Bare, 0), last.rank, false)[0]
	if slices.Contains(scene.Ground, reachedWall) {
		return text.Say("only %s can be reached: 🟩, or 🟧 if it is a wall", "갈 수 있는 곳은 %s뿐이에요. 🟩 표시가 그 칸이고, 벽이라면 🟧 표시예요", cells)
	}
	return text.Say("only %s can be reached (🟩)", "갈 수 있는 곳은 %s(🟩)뿐이에요", cells)
}
