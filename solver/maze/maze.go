// Package maze is the falling maze (Baekjoon 16954): cross an 8×8 board from
// bottom left to top right while every wall drops a row each second.
package maze

import (
	"context"

	"escapebot/internal/engine"
	"escapebot/internal/text"
)

var canEscape = engine.YesNo{Yes: "1", No: "0"}

// Family lists the one problem.
var Family = engine.Family{Name: title, Problems: []*engine.Problem{{
	ID: 16954, Title: title, Seconds: 2, Rules: rules,
	In:      layout,
	Example: "..#....#\n....##..\n.#.....#\n#..##...\n..#...#.\n.##.#...\n#..#....\n..#...#.\n",
	Out:     canEscape,
	Game: &engine.Game{
		Board: newBoard,
		Moves: moves, Arrows: arrows, Pad: []engine.Route{"QUE", "LSR", "ZDC"},
		Words: engine.Words{
			Length:   text.Seconds,
			Solved:   func(seconds int) text.Text { return text.EscapedIn(text.Seconds(seconds)) },
			Progress: text.SecondOf, LostOn: wallHitAt, Unfinished: goalNeverReached,
		},
	},
	Mistakes: mistakes,
}}}

var arrows = map[engine.Move]string{
	'Q': "↖️", 'U': "⬆️", 'E': "↗️",
	'L': "⬅️", 'S': "⏺️", 'R': "➡️",
	'Z': "↙️", 'D': "⬇️", 'C': "↘️",
}

// Grade calls a maze hard if it needs a wait or a step down, and easy if it needs hardly a detour.
func (b board) Grade(shortest engine.Route) engine.Difficulty {
	route, _ := engine.NewBFS(b, "EURQL", engine.NoLimit).Run(context.Background()) // only a context can make it fail
	switch {
	case route == "":
		return engine.Hard
	case len(shortest) > side+1:
		return engine.Medium
	default:
		return engine.Easy
	}
}
