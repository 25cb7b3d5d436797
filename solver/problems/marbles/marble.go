// Package marbles is the marble escape (Baekjoon 13459, 13460, 15644 and 15653):
// tilt the board until the red marble, and not the blue, drops into the hole.
package marbles

import (
	"escapebot/internal/text"
	"escapebot/solver"
)

const tiltLimit = 10

var title = text.Say("Marble escape", "구슬 탈출")

var count = solver.Count{Else: "-1", Least: 1}

// Problems lists the problems. The first is the one that a board is answered as unless another is asked for.
var Problems = []*solver.Problem{
	problem(15644, 3, 0, tiltLimit, solver.Count{Else: count.Else, Least: count.Least, Route: solver.Letters}),
	problem(13459, 1, 0, tiltLimit, solver.YesNo{Yes: "1", No: "0"}),
	problem(13460, 2, 6, tiltLimit, count, "2개의 사탕", "째로탈출 2"),
	problem(15653, 4, 0, 0, count),
}

func problem(id solver.ID, part, assigned, limit int, out solver.Format, aliases ...string) *solver.Problem {
	return &solver.Problem{
		Listing: solver.Listing{
			ID: id, Title: title, Part: part, Aliases: aliases, Assigned: assigned, Seconds: 2,
			Statement: text.Say(
				"Tilt the board until 🔴 drops into 🕳️. If 🔵 drops too, you lose.",
				"보드를 기울여 🔴만 🕳️에 넣으세요. 🔵까지 빠지면 실패예요."),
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
	Words: solver.Words{
		Length: tiltCount,
		Solved: func(tilts int) text.Text {
			return text.Say("solved in %s", "%s 만에 탈출", tiltCount(tilts))
		},
		Progress: func(step, total int) text.Text {
			return text.Say("Tilt %d of %d", "기울이기 %d/%d", step, total)
		},
		LostOn: func(step int) text.Text {
			return text.Say("blue drops on tilt %d", "%d번째로 기울일 때 파란 구슬이 빠져요", step)
		},
		Unfinished: text.Say("red never drops", "빨간 구슬이 구멍에 빠지지 않아요"),
	},
}

func tiltCount(n int) text.Text { return text.Counted(n, "%d tilt", "%d tilts", "%d회") }
