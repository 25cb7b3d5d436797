// Package regions is the problems about cells that are joined by their sides: counting
// regions (Baekjoon 1012, 2667 and 10026), and walling one in (14502).
package regions

import (
	"cmp"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
)

// Family lists the problems.
var Family = solver.Family{Name: text.Say("Regions", "영역 나누기"), Problems: []*solver.Problem{cabbages, estates, colours, laboratory}}

// survey is the regions of a grid, numbered from 1 in the order in which a scan from the top left meets them.
type survey struct {
	layout.Content
	numbers []int // by cell; 0 outside every region
	firsts  []int
	sizes   []int
}

func newSurvey(c layout.Content, f *flood.Flood) survey {
	s := survey{Content: c, numbers: make([]int, len(c.Cells))}
	for region := range f.Regions() {
		s.firsts, s.sizes = append(s.firsts, int(region[0])), append(s.sizes, len(region))
		for _, cell := range region {
			s.numbers[cell] = len(s.sizes)
		}
	}
	return s
}

func (s survey) tell(number int) text.Text {
	return text.Say("%s, starting at %s", "%s, %s에서 시작", text.Cells(s.sizes[number-1]), text.At(s.Place(s.firsts[number-1])))
}

// paint gives the regions up to a number a tile and a label.
func (s survey) paint(scene render.Scene, last int, tile func(cell, number int) *render.Tile) []render.Scene {
	for cell, number := range s.numbers {
		if number > 0 && number <= last {
			scene.Ground[cell] = tile(cell, number)
		}
	}
	scene.Label = func(cell int) string {
		if number := s.numbers[cell]; number > 0 && number <= last {
			return strconv.Itoa(number)
		}
		return ""
	}
	return []render.Scene{scene}
}

// replay starts with every region in a colour, and then fills them in turn.
func (s survey) replay(legend *layout.Legend) solver.Replay {
	return solver.Replay{
		Steps: len(s.sizes), Progress: text.RegionOf,
		Event: func(step int) text.Text {
			switch {
			case len(s.sizes) == 0:
				return text.Text{}
			case step == 0:
				return text.Say("each region has a colour", "영역마다 색을 칠했어요")
			default:
				return s.tell(step)
			}
		},
		Scenes: func(step int) []render.Scene {
			return s.paint(legend.Scene(s.Content), cmp.Or(step, len(s.sizes)), func(_, number int) *render.Tile { return scenes.Paints[(number-1)%len(scenes.Paints)] })
		},
	}
}

func regionCount(n int) text.Text { return text.Counted(n, "%d region", "%d regions", "영역 %d개") }
