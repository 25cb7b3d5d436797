// Package fallingmaze is the falling maze (Baekjoon 16954): cross an 8×8 board from
// bottom left to top right while every wall drops a row each second.
package fallingmaze

import (
	"context"

	"escapebot/internal/text"
	"escapebot/solver"
)

var canEscape = solver.YesNo{Yes: "1", No: "0"}

// Family lists the one problem.
var Family = solver.Family{Name: title, Problems: []*solver.Problem{{
	Listing: solver.Listing{
		ID: 16954, Title: title, Seconds: 2, Statement: rules,
		Example: "..#....#\n....##..\n.#.....#\n#..##...\n..#...#.\n.##.#...\n#..#....\n..#...#.\n",
	},
	In:  boardLayout,
	Out: canEscape,
	Game: &solver.Game{
		Board: newBoard,
		Moves: moves, Arrows: arrows, Pad: []solver.Moves{"QUE", "LSR", "ZDC"},
		Rate: rate,
		Words: solver.Words{
			Length:   text.Seconds,
			Solved:   func(seconds int) text.Text { return text.EscapedIn(text.Seconds(seconds)) },
			Progress: secondOf, LostOn: wallHitAt, Unfinished: goalNeverReached,
		},
	},
	Mistakes: mistakes,
}}}

var arrows = map[solver.Move]string{
	'Q': "↖️", 'U': "⬆️", 'E': "↗️",
	'L': "⬅️", 'S': "⏺️", 'R': "➡️",
	'Z': "↙️", 'D': "⬇️", 'C': "↘️",
}

// rate calls a maze hard if it needs a wait or a step down, and easy if it needs hardly a detour.
func rate(b solver.Board, shortest solver.Moves) solver.Difficulty {
	moves, _ := solver.NewBFS(b, "EURQL", solver.NoLimit).Run(context.Background()) // only a context can make it fail
	switch {
	case moves == "":
		return solver.Hard
	case len(shortest) > side+1:
		return solver.Medium
	default:
		return solver.Easy
	}
}
