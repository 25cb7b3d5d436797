package replay

import (
	"cmp"
	"strconv"
	"strings"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/board"
)

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func (s Stage) region() Noun { return cmp.Or(s.Region, Noun{"region", "regions", "영역"}) }

// Regions shows every region in a colour, and then fills them in turn.
func (s Stage) Regions(r *board.Regions) solver.Replay {
	noun := s.region()
	return solver.Replay{
		Steps: len(r.Groups),
		Progress: func(step, total int) text.Text {
			return text.Say("%[1]s %[3]d of %[4]d", "%[2]s %[3]d/%[4]d", capitalised(noun.One), noun.Korean, step, total)
		},
		Event: func(step int) text.Text {
			switch {
			case step > 0:
				return s.tellRegion(r, step-1)
			case r.Groups == nil:
				return text.Text{}
			default:
				return text.Say("each %[1]s has a colour", "%[2]s마다 색을 칠했어요", noun.One, noun.Korean)
			}
		},
		Scenes: func(step int) []render.Scene { return []render.Scene{s.drawRegions(r, cmp.Or(step, len(r.Groups)))} },
	}
}

func (s Stage) tellRegion(r *board.Regions, i int) text.Text {
	size := text.Cells(r.Groups[i].Size)
	if s.Rules.WantsSums() {
		size = text.Say("%s with a sum of %d", "%s, 합은 %d", size, r.Groups[i].Sum)
	}
	return text.Say("%s, starting at %s", "%s, %s에서 시작", size, text.At(s.Place(r.Firsts[i])))
}

func (s Stage) drawRegions(r *board.Regions, last int) render.Scene {
	scene := s.ground(0, 0)
	isShown := func(cell int) bool { return r.Numbers[cell] > 0 && int(r.Numbers[cell]) <= last }
	for cell, number := range r.Numbers {
		if isShown(cell) {
			scene.Ground[cell] = scenes.Paints[int(number-1)%len(scenes.Paints)]
		}
	}
	scene.Label = func(cell int) string {
		if !isShown(cell) {
			return ""
		}
		return strconv.Itoa(int(r.Numbers[cell]))
	}
	if s.Rules.WantsSums() {
		scene.Label = s.symbolsOn(scene)
	}
	return scene
}

// RegionSummary counts the regions, and gives the largest if sizes are printed.
func (s Stage) RegionSummary(r *board.Regions) text.Text {
	noun := s.region()
	count := text.Counted(len(r.Groups), "%d "+noun.One, "%d "+noun.Many, noun.Korean+" %d개")
	if !s.Rules.Wants("sizes") || r.Groups == nil {
		return count
	}
	largest := 0
	for _, group := range r.Groups {
		largest = max(largest, group.Size)
	}
	return text.Say("%s, the largest with %s", "%s, 가장 큰 것은 %s", count, text.Cells(largest))
}
