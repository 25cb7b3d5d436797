// Package regions has the code for the problems that count, measure, fill or wall in the regions of a grid.
package regions

import (
	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/problemfile"
)

// The problems that are code, by family.
var (
	Counts  = []*solver.Problem{cabbages, colours, laboratory}
	Islands = []*solver.Problem{surrounded, oceans, floodFill, oil}
)

type weights = map[layout.Symbol]int

// Tunings has those of the problems that are files.
func Tunings() map[solver.ID]*problemfile.Tuning {
	pg, lc := solver.Programmers.Problem, solver.LeetCode.Problem
	return map[solver.ID]*problemfile.Tuning{
		1743:       {Repair: func(c layout.Content) { c.SpreadOut(c.Lists[0], 0, 1, 1) }},
		2146:       {TooSlowToModel: true},
		2468:       {MoreMistakes: peakMistakes, Weights: weights{'1': 60, '2': 60, '3': 60, layout.Num(100): 20}}, // so that neighbours are often equal
		2667:       {Mistakes: estateMistakes, Largest: largestTowns, Weights: weights{bare: 2, taken: 3}},
		4963:       {Weights: weights{bare: 3, taken: 2}},
		pg(1829):   {Weights: weights{'0': 2, '1': 3, '2': 2}},
		pg(154540): {Weights: weights{'X': 7}},
		lc(200):    {Weights: weights{bare: 3, taken: 4}},
		lc(695):    {Weights: weights{bare: 3, taken: 4}},

		solver.SWEA.Problem(1868): {Answer: minesweeper},
	}
}
