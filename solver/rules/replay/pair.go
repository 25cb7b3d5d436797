package replay

import (
	"cmp"
	"context"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/board"
)

// Pair gives those of the two cells that are farthest apart: a wave from one to the other or, if there is more to a move than that, the route.
func (s Stage) Pair(ctx context.Context, pair board.Pair) (text.Text, solver.Replay, error) {
	from, to, start := scenes.Where(s.Content, pair.From), scenes.Where(s.Content, pair.To), s.StateAt(pair.From)
	summary := text.Say("the farthest pair is %s and %s: %s", "가장 먼 두 칸은 %s과 %s: %s", from, to, s.words().Cost(pair.Cost))
	if s.Rules.IsGraph {
		summary = text.Say("the farthest pair is %s and %s: %s", "가장 먼 쌍은 %s, %s: %s", s.nameNode(pair.From), s.nameNode(pair.To), s.words().Cost(pair.Cost))
	}
	if !s.IsPlain() || s.Rules.IsGraph {
		route, err := s.Walker(ctx).RouteTo(start, pair.To)
		if err != nil {
			return text.Text{}, solver.Replay{}, err
		}
		return summary, s.replayFrom([]solver.State{start}, route), nil
	}
	found, err := s.Walker(ctx).Wave([]solver.State{start})
	if err != nil {
		return text.Text{}, solver.Replay{}, err
	}
	w, end := s.newWave(found, []solver.State{start}), cmp.Or(s.Story.Runner, endTile)
	w.Ends = [2]int{pair.From, pair.To}
	words := cmp.Or(s.Story.Wave, &scenes.WaveWords{
		Summary: func(scenes.Wave) text.Text { return summary }, Progress: scenes.DistanceOf,
		Event: func(_ scenes.Wave, step int) text.Text {
			if step == 0 {
				return text.Say("%s marks the pair", "%s 표시가 그 두 칸이에요", end.Emoji)
			}
			return text.Say("%s at this distance from the first (🟪)", "첫 번째 칸에서 이만큼 떨어진 곳(🟪) %s", text.Cells(w.New(step)))
		},
	})
	return words.Summary(w.Wave), words.Replay(w.Wave, func(step int) render.Scene {
		scene := s.ground(0, 0)
		w.Paint(scene, step, scenes.Searching)
		scene.Label, scene.Sprites = w.Labels(step), []render.Sprite{render.Still(end, pair.From)}
		if step == 0 || step == w.Steps {
			scenes.Paint(scene, found.Way(pair.To), render.Trail)
			scene.Sprites = append(scene.Sprites, render.Still(end, pair.To))
		}
		return scene
	}), nil
}
