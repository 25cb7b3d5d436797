// Package marble is the marble escape (Baekjoon 13459, 13460, 15644 and 15653):
// tilt the board until the red marble, and not the blue, drops into the hole.
package marble

import (
	"escapebot/internal/engine"
)

const tiltLimit = 10

var count = engine.Count{Else: "-1", Least: 1}

// Family lists the problems. The first is the one that a board is answered as unless another is asked for.
var Family = engine.Family{Name: title, Problems: []*engine.Problem{
	problem(15644, 3, 0, tiltLimit, engine.CountAndLetters{Count: count}),
	problem(13459, 1, 0, tiltLimit, engine.YesNo{Yes: "1", No: "0"}),
	problem(13460, 2, 6, tiltLimit, count, "2개의 사탕", "째로탈출 2"),
	problem(15653, 4, 0, 0, count),
}}

func problem(id engine.ID, part, assigned, limit int, out engine.Format, aliases ...string) *engine.Problem {
	return &engine.Problem{
		ID: id, Title: title, Part: part, Aliases: aliases, Assigned: assigned, Seconds: 2, Rules: rules,
		In: layout, Example: "6 7\n#######\n#R..#B#\n##....#\n#..#..#\n#O...##\n#######\n", Out: out,
		Game: game, Limit: limit, Mistakes: func() []engine.Mistake { return mistakesWith(limit) },
	}
}

var game = &engine.Game{
	Board: newBoard,
	Moves: tilts, Letters: true,
	Arrows: map[engine.Move]string{'L': "⬅️", 'U': "⬆️", 'D': "⬇️", 'R': "➡️"},
	Pad:    []engine.Route{"LUDR"},
	Grades: [2]int{6, 9},
	Words:  engine.Words{Length: tiltCount, Solved: solvedIn, Progress: tiltOf, LostOn: blueDropsOn, Unfinished: redNeverDrops},
}
