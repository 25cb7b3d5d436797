package replay

import (
	"cmp"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/board"
)

// Regions gives their summary, which has the largest if sizes are printed, and their replay.
func (s Stage) Regions(found *board.Regions) (text.Text, solver.Replay) {
	regions, largest := scenes.Regions{Content: s.Content, Numbers: found.Numbers, Firsts: found.Firsts}, 0
	for _, group := range found.Groups {
		regions.Sizes, largest = append(regions.Sizes, group.Size), max(largest, group.Size)
	}
	noun := cmp.Or(s.Story.Region, scenes.Region)
	summary, replay := noun.Count(len(found.Groups)), regions.Replay(noun, func() render.Scene { return s.ground(0, 0) })
	size := text.Cells(largest)
	if s.Rules.IsGraph {
		size, replay = s.Story.node().Count(largest), s.graphRegions(found, noun)
	}
	if s.Rules.Wants("sizes") && largest > 0 {
		summary = text.Say("%s, the largest with %s", "%s, 가장 큰 것은 %s", summary, size)
	}
	if !s.Rules.WantsSums() || s.Rules.IsGraph {
		return summary, replay
	}
	summed := replay
	summed.Event = func(step int) text.Text {
		if step == 0 {
			return replay.Event(0)
		}
		return regions.Tell(step, text.Say("with a sum of %d", "합은 %d", found.Groups[step-1].Sum))
	}
	summed.Scenes = func(step int) []render.Scene {
		scene := replay.Scene(step)
		scene.Label = s.symbolsOn(scene)
		return []render.Scene{scene}
	}
	return summary, summed
}
