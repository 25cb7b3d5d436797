// Package marbles is the marble escape (Baekjoon 13459, 13460, 15644 and 15653):
// tilt the board until the red marble, and not the blue, drops into the hole.
package marbles

import (
	"escapebot/solver"
)

const tiltLimit = 10

var count = solver.Count{Else: "-1", Least: 1}

// Family lists the problems. The first is the one that a board is answered as unless another is asked for.
var Family = solver.Family{Name: title, Problems: []*solver.Problem{
	problem(15644, 3, 0, tiltLimit, solver.CountAndLetters{Count: count}),
	problem(13459, 1, 0, tiltLimit, solver.YesNo{Yes: "1", No: "0"}),
	problem(13460, 2, 6, tiltLimit, count, "2개의 사탕", "째로탈출 2"),
	problem(15653, 4, 0, 0, count),
}}

func problem(id solver.ID, part, assigned, limit int, out solver.Format, aliases ...string) *solver.Problem {
	return &solver.Problem{
		Listing: solver.Listing{
			ID: id, Title: title, Part: part, Aliases: aliases, Assigned: assigned, Seconds: 2, Statement: rules,
			Example: "6 7\n#######\n#R..#B#\n##....#\n#..#..#\n#O...##\n#######\n",
			Limit:   limit,
		},
		In: boardLayout, Out: out,
		Game: game, Mistakes: func() []solver.Mistake { return mistakesWith(limit) },
	}
}

var game = &solver.Game{
	Board: newBoard,
	Moves: tilts, Letters: true,
	Arrows: map[solver.Move]string{'L': "⬅️", 'U': "⬆️", 'D': "⬇️", 'R': "➡️"},
	Pad:    []solver.Moves{"LUDR"},
	Grades: [2]int{6, 9},
	Words:  solver.Words{Length: tiltCount, Solved: solvedIn, Progress: tiltOf, LostOn: blueDropsOn, Unfinished: redNeverDrops},
}
