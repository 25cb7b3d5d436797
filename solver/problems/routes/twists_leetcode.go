package routes

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/pattern"
	"escapebot/solver/rules"
)

var binaryMatrix = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.LeetCode.Problem(1091), Title: text.Say("Shortest Path in Binary Matrix", "이진 행렬의 최단 경로"),
		Line: "wall 1; move 8; print cells",
		Statement: text.Say(
			"Walk from the top left to the bottom right in 8 directions. `0` is open and `1` is a wall, which either end may be. Count the cells on the shortest route.",
			"왼쪽 위에서 오른쪽 아래까지 8방향으로 가세요. `0`은 길, `1`은 벽이고, 출발 칸이나 도착 칸이 벽일 수도 있어요. 최단 경로의 칸 수를 구하세요."),
		Example: "[[0,1,0,0,0],[0,1,0,1,0],[1,0,1,1,0],[1,1,1,0,1],[0,0,0,1,0]]\n",
	},
	In: layout.SquareArgument(signature.LeetCode("shortestPathBinaryMatrix", signature.Int, signature.IntGrid.Named("grid")), 1, 100, binary('0', '1', 2)),
}, rules.Story{})

var obstacles = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.LeetCode.Problem(1293), Title: text.Say("Shortest Path in a Grid with Obstacles Elimination", "장애물을 없애는 최단 경로"),
		Line: "input grid k; wall 1; break k",
		Statement: text.Say(
			"Walk from the top left to the bottom right. `0` is open and `1` is an obstacle, and you may remove up to `k` obstacles. Count the moves.",
			"왼쪽 위에서 오른쪽 아래까지 가세요. `0`은 길, `1`은 장애물이고, 장애물을 `k`개까지 없앨 수 있어요. 이동 횟수를 구하세요."),
		Example: "[[0,1,0,0,0],[1,1,0,1,0],[0,0,0,1,1],[1,1,1,1,0]], 2\n",
	},
	In: openCorners(*layout.GridArgument(signature.LeetCode("shortestPath", signature.Int, signature.IntGrid.Named("grid"), signature.Int.Named("k")), 1, 40, binary('0', '1', 9))).
		Then(layout.Number("k", 1, 1600).Means(text.Say("obstacles that may be removed", "없앨 수 있는 장애물 수"))).
		Promising(func(c layout.Content) bool { return c.Numbers[0] <= c.Area() }, text.Say("`k` is more than the number of cells", "`k`가 칸 수보다 커요")),
	Largest: func() []layout.Content {
		const side = 40
		dense := func() pattern.Pattern { return pattern.Mixed('0', '1', '1', '1').Crossing(side, '0') }
		return []layout.Content{dense().Square(side, 25), dense().Square(side, side*side), pattern.All('0').Square(side, 70)}
	},
}, rules.Story{})
