// Package marble is the marble escape (Baekjoon 13459, 13460, 15644 and 15653):
// tilt the board until the red marble, and not the blue, drops into the hole.
package marble

import (
	"math/rand/v2"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

const (
	minSide      = 3
	maxJudgeSide = 10
	maxSide      = 100
	tiltLimit    = 10
)

// Puzzle describes the marble escape.
var Puzzle = &solver.Puzzle{
	Name:  text.MarbleName,
	Rules: text.MarbleRules,
	Problems: []solver.Problem{
		{ID: 15644, Limit: tiltLimit, Format: solver.CountAndRoute},
		{ID: 13459, Limit: tiltLimit, Format: solver.YesNo},
		{ID: 13460, Limit: tiltLimit, Format: solver.Count},
		{ID: 15653, Limit: solver.NoLimit, Format: solver.Count},
	},
	Mistakes: mistakes,
	Example: solver.Grid{
		"#######",
		"#R..#B#",
		"##....#",
		"#..#..#",
		"#O...##",
		"#######",
	},
	Alphabet: alphabet,
	SizeLine: true,
	Tiles:    []*render.Tile{redTile, blueTile, holeTile},

	Moves:  tilts,
	Arrows: map[solver.Move]string{'L': "⬅️", 'U': "⬆️", 'D': "⬇️", 'R': "➡️"},
	Pad:    []solver.Route{"LUDR"},

	Length:     text.Tilts,
	Solved:     text.SolvedIn,
	Progress:   text.TiltOf,
	LostOn:     text.BlueDropsOn,
	Unfinished: text.RedNeverDrops,

	Parse:     parse,
	Resembles: resembles,
	Span:      span,
	Random:    random,
}

func (b *board) Puzzle() *solver.Puzzle { return Puzzle }

func (b *board) Grid() solver.Grid { return b.grid }

func (b *board) InJudgeRange() bool { return max(b.grid.Size()) <= maxJudgeSide }

func (b *board) Grade(shortest solver.Route) solver.Difficulty {
	switch {
	case len(shortest) >= 9:
		return solver.Hard
	case len(shortest) >= 6:
		return solver.Medium
	default:
		return solver.Easy
	}
}

func random(rng *rand.Rand) solver.Grid {
	side := func() int { return minSide + rng.IntN(maxJudgeSide-minSide+1) }
	rows, cols := side(), side()
	for (rows-2)*(cols-2) < len(pieces) {
		rows, cols = side(), side()
	}
	density := 0.4 * rng.Float64()
	cells := make([]byte, rows*cols)
	var inside []int
	for i := range cells {
		cells[i] = solver.Wall
		if !onBorder(i/cols, i%cols, rows, cols) {
			inside = append(inside, i)
			if rng.Float64() >= density {
				cells[i] = solver.Floor
			}
		}
	}
	for i, at := range rng.Perm(len(inside))[:len(pieces)] {
		cells[inside[at]] = pieces[i]
	}
	return solver.NewGrid(cells, cols)
}
