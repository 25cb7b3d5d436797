// Package routes has the code for the problems that ask for the best route across a grid.
package routes

import (
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
	"escapebot/solver/problemfile"
)

// Twists are the mazes with a twist that are code.
var Twists = []*solver.Problem{movingBlock}

// The cells of most mazes of digits.
const open, wall = '0', '1'

type weights = map[layout.Symbol]int

// Tunings has those of the problems that are files.
func Tunings() map[solver.ID]*problemfile.Tuning {
	pg, lc := solver.Programmers.Problem, solver.LeetCode.Problem
	return map[solver.ID]*problemfile.Tuning{
		2178:  {Mistakes: mazeMistakes, Largest: largestMazes, Weights: weights{'1': 3, '0': 2}, Repair: corners('1')},
		7562:  {Mistakes: knightMistakes, Largest: largestChessboards},
		2206:  {Mistakes: oneBreakMistakes, Largest: largestLimited(1000), Repair: corners(open)},
		14442: {Mistakes: severalBreakMistakes, Largest: largestLimited(1000, 10), Repair: corners(open)},
		1600:  {Mistakes: monkeyMistakes, Largest: largestLimited(200, 30), Weights: weights{open: 2, wall: 3}, Repair: corners(open), Playable: jumps},
		1261:  {Mistakes: wallMistakes, Largest: largestDigs, Repair: corners(open)},
		4485:  {Mistakes: caveMistakes, Largest: largestCaves},

		4179: {Mistakes: burningMaze.fireMistakes, Largest: burningMaze.largest(1000), Weights: burningMaze.weights()},
		5427: {Mistakes: building.fireMistakes, Largest: building.largest(1000), Weights: building.weights()},
		3055: {Mistakes: forest.floodMistakes, Largest: forest.largest(50), Weights: forest.weights()},

		1194:       {Weights: weights{'.': 24, '#': 20, 'a': 3, 'A': 3, 'b': 2, 'B': 2}},
		4991:       {Weights: weights{'.': 12, 'x': 4, '*': 2}, Repair: dropDirt},
		17836:      {Weights: weights{open: 5, wall: 4}, Repair: corners(open)},
		pg(1844):   {Weights: weights{'1': 5, '0': 2}, Repair: corners('1')},
		pg(67259):  {Weights: weights{open: 5, wall: 2}, Repair: corners(open)},
		pg(159993): {Weights: weights{'O': 5, 'X': 3}},
		pg(169199): {Weights: weights{'.': 5, 'D': 2}},
		lc(1091):   {Weights: weights{open: 5, wall: 2}},
		lc(1293):   {Weights: weights{open: 5, wall: 9}, Repair: corners(open), Largest: largestObstacles},

		solver.SWEA.Problem(1861): {Answer: rooms},
	}
}

// corners opens the top left and the bottom right.
func corners(open layout.Symbol) func(layout.Content) {
	return func(c layout.Content) { c.Cells[0], c.Cells[len(c.Cells)-1] = open, open }
}

func jumps(best solver.Moves) bool { return strings.ContainsAny(string(best), string(walk.Jumps)) }

func dropDirt(c layout.Content) {
	const mostDirty = 10
	dirt := flood.Find(c.Cells, '*')
	for _, cell := range dirt[min(len(dirt), mostDirty):] {
		c.Cells[cell] = '.'
	}
}
