package routes

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules"
)

var walker = walk.Runner("🚶", ":person_walking:", 'P')

var maze = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 2178, Title: text.Say("Maze search", "미로 탐색"), Assigned: 13, Seconds: 1, MemoryMB: 192,
		Line: "wall 0; print cells",
		Statement: text.Say(
			"Walk from the top left to the bottom right. `1` is open and `0` is a wall. Count the cells on the shortest route, both ends included.",
			"왼쪽 위에서 오른쪽 아래까지 가세요. `1`은 길, `0`은 벽이에요. 양 끝을 포함해 최단 경로의 칸 수를 구하세요."),
		Example: "5 7\n1101111\n0101001\n0111011\n0100010\n1111011\n",
	},
	Largest: largestMazes,
	In:      mazeLayout(),
	Game:    graded(15, 21), Mistakes: mazeMistakes,
}, rules.Story{Order: walk.Steps, Runner: walker, Stuck: text.Say("walls cut the goal off", "벽에 막혀 도착 칸까지 갈 수 없어요")})

func mazeLayout() *layout.Layout {
	in := openCorners(layout.Layout{
		Head:  []layout.Line{sizes(2, 100)},
		Cells: layout.Packed(layout.Floor('1', 3, floorTiles(walker)...), layout.Wall('0', 2, render.Wall)),
	})
	in.BrokenGuarantee = nil // the promise of a route says it all
	return in.Promising(cornersAreJoined, noRoute)
}

var square = layout.Line{layout.Row("r", 0), layout.Col("c", 0)}

var knight = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 7562, Title: text.Say("Knight's moves", "나이트의 이동"), Assigned: 10, Seconds: 1, MemoryMB: 256,
		Line: "input cases side from to; base 0; move knight",
		Statement: text.Say(
			"Bring the chess knight to its target in the fewest jumps. A clock face shows the way that a jump points.",
			"체스의 나이트를 가장 적은 횟수로 목표 칸까지 옮기세요. 시계 모양은 점프하는 방향이에요."),
		Example: "1\n7\n0 1\n6 5\n",
	},
	Largest: largestChessboards,
	In: &layout.Layout{
		Cases: layout.Counted,
		Head:  []layout.Line{{layout.Side("L", 4, 300)}},
		Lists: []layout.List{{Name: text.Say("start", "출발 칸"), Line: square}, {Name: text.Say("target", "목표 칸"), Line: square}},
	},
	Game: graded(4, 5), Mistakes: knightMistakes,
}, rules.Story{
	Order: walk.Jumps, Runner: walk.Runner("🐴", ":horse:", 'N'),
	Stuck: text.Say("the board is too small for the knight to get there", "판이 너무 작아서 나이트가 목표 칸에 갈 수 없어요"),
})
