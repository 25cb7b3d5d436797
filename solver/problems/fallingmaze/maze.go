// Package fallingmaze is the falling maze (Baekjoon 16954): cross an 8×8 board from
// bottom left to top right while every wall drops a row each second.
package fallingmaze

import (
	"escapebot/internal/text"
	"escapebot/solver"
)

var title = text.Say("Falling maze", "움직이는 미로 탈출")

var canEscape = solver.YesNo{Yes: "1", No: "0"}

// Problems lists the one problem.
var Problems = []*solver.Problem{{
	Listing: solver.Listing{
		ID: 16954, Title: title, Seconds: 2,
		Statement: text.Say(
			"Bring 🏃 to 🏁 at the top right. After each move the walls fall one row.",
			"캐릭터(🏃)를 오른쪽 위 🏁까지 옮기세요. 한 번 움직일 때마다 벽이 한 칸씩 내려와요."),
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
			Progress: secondOf,
			LostOn: func(step int) text.Text {
				return text.Say("the player runs into a wall in second %d", "%d초째에 벽에 부딪혀요", step)
			},
			Unfinished: text.Say("the player never reaches the goal", "도착 칸까지 가지 못해요"),
		},
	},
	Mistakes: mistakes,
}}

var arrows = map[solver.Move]string{
	'Q': "↖️", 'U': "⬆️", 'E': "↗️",
	'L': "⬅️", 'S': "⏺️", 'R': "➡️",
	'Z': "↙️", 'D': "⬇️", 'C': "↘️",
}

// rate calls a maze hard if it needs a wait or a step down, and easy if it needs hardly a detour.
func rate(b solver.Board, shortest solver.Moves) solver.Difficulty {
	switch {
	case solver.NewBFS(b, "EURQL", solver.NoLimit).Best() == "":
		return solver.Hard
	case len(shortest) > side+1:
		return solver.Medium
	default:
		return solver.Easy
	}
}

func secondOf(step, total int) text.Text {
	return text.Say("Second %d of %d", "%d초째 (총 %d초)", step, total)
}
