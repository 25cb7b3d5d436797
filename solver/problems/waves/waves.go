// Package waves has the code for the problems in which a wave goes out from some cells.
package waves

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/problemfile"
)

// The problems that are code, by family.
var (
	Spreads = []*solver.Problem{stackedTomatoes}
	Nearest = []*solver.Problem{distancing}
)

// The cells of 14940, and of 2589.
const (
	blocked, open, target = '0', '1', '2'
	land, water           = 'L', 'W'
)

type weights = map[layout.Symbol]int

// Tunings has those of the problems that are files.
func Tunings() map[solver.ID]*problemfile.Tuning {
	return map[solver.ID]*problemfile.Tuning{
		2589:  {Mistakes: treasureMistakes, Largest: largestIslands, Weights: weights{water: 2, land: 6}, BrokenGuarantee: noLandIsJoined},
		7576:  {Mistakes: func() []solver.Mistake { return ripeningMistakes(4) }, Largest: largestTrays, Weights: weights{unripe: 14, empty: 5, ripe: 2}},
		14940: {Mistakes: distanceMistakes, Largest: largestMaps, Weights: weights{open: 3, blocked: 2}},
		17142: {Answer: laboratory},

		solver.LeetCode.Problem(542): {Weights: weights{'1': 6}},
		solver.LeetCode.Problem(994): {Weights: weights{'1': 8, '0': 3}},
	}
}

func noLandIsJoined(c layout.Content) text.Text {
	for region := range flood.New(c, flood.Only(land)).Regions() {
		if len(region) > 1 {
			return text.Text{}
		}
	}
	return text.Say("it implies two land cells that are joined", "서로 이어진 육지가 두 칸 이상 있어야 해요")
}
