package waves

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules"
)

const blocked, open, target = '0', '1', '2'

var terrain = layout.Spaced(layout.Floor(open, 3, render.Floor), layout.Wall(blocked, 2, render.Wall), layout.Piece(target, walk.Goal))

var distances = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 14940, Title: text.Say("Easy shortest distances", "쉬운 최단거리"), Assigned: 10, Seconds: 1, MemoryMB: 128,
		Line: "wall 0; from 2; print distances",
		Statement: text.Say(
			"`2` is the target, `1` is open and `0` is blocked. Print each cell's steps to the target, as a table: `0` for a blocked cell, and `-1` for an open one with no route.",
			"`2`는 목표 지점, `1`은 갈 수 있는 땅, `0`은 갈 수 없는 땅이에요. 칸마다 목표 지점까지의 거리를 표로 출력하세요. 갈 수 없는 땅은 `0`, 갈 수 있지만 닿지 못하는 땅은 `-1`이에요."),
		Example: "4 6\n1 1 1 0 1 1\n1 2 1 0 0 0\n1 0 1 1 1 1\n1 1 1 0 1 1\n",
	},
	Largest: largestMaps,
	In:      &layout.Layout{Head: []layout.Line{{layout.Rows("n", 2, 1000), layout.Cols("m", 2, 1000)}}, Cells: terrain},
	Out: solver.NumberTable{
		Layout: text.Say("A line for each row, with a space between its distances", "행마다 한 줄씩, 각 칸의 거리를 공백으로 구분해서"),
	},
	Mistakes: distanceMistakes,
}, rules.Story{Wave: &scenes.WaveWords{
	Summary: func(w scenes.Wave) text.Text {
		summary := text.Say("the greatest distance is %d", "가장 먼 칸의 거리는 %d", w.Steps)
		if w.Missed == 0 {
			return summary
		}
		return text.Say("%s, and %s cannot be reached", "%s, 닿지 못하는 땅은 %s", summary, text.Cells(w.Missed))
	},
	Progress: scenes.DistanceOf,
	Event: func(w scenes.Wave, step int) text.Text {
		if step == 0 {
			return text.Say("the wave goes out from the target; `#` is blocked, and `.` is not reached", "목표 지점에서부터 퍼져 나가요. `#`은 갈 수 없는 땅, `.`은 닿지 않은 땅이에요")
		}
		return text.Say("%s at this distance, %d reached in all", "%s에 새로 도달, 지금까지 %d칸", text.Cells(w.New(step)), w.Taken(step))
	},
}})
