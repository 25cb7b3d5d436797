package routes

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules"
)

var gameMap = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(1844), Title: text.Say("Game map", "게임 맵 최단거리"),
		Line: "wall 0; print cells",
		Statement: text.Say(
			"Walk from the top left to the bottom right. `1` is open and `0` is a wall. Count the cells on the shortest route, both ends included.",
			"왼쪽 위에서 오른쪽 아래까지 가세요. `1`은 길, `0`은 벽이에요. 양 끝을 포함해 최단 경로의 칸 수를 구하세요."),
		Example: "[[1,1,0,1,1,1],[0,1,0,1,0,1],[0,1,1,1,0,1],[1,1,0,0,1,1]]\n",
	},
	In: openCorners(*layout.GridArgument(signature.Programmers(signature.Int, signature.IntGrid.Named("maps")), 1, 100, binary('1', '0', 2))).
		Promising(func(c layout.Content) bool { return c.Area() > 1 }, text.Say("the start is the goal", "출발 칸이 곧 도착 칸이에요")),
}, rules.Story{})

var lever = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(159993), Title: text.Say("Lever maze", "미로 탈출"),
		Line: "wall X; via L",
		Statement: text.Say(
			"Walk from `S` to the lever `L`, and then to the exit `E`. `X` is a wall and `O` is open; you may cross `E` before the lever. Count the moves.",
			"`S`에서 레버 `L`까지 간 다음 출구 `E`로 가세요. `X`는 벽, `O`는 통로이고, 레버를 당기기 전에도 `E`를 지날 수 있어요. 이동 횟수를 구하세요."),
		Example: `["SOXOL","XOXOX","OOEOO","OXXXO","OOOOO"]` + "\n",
	},
	In: layout.GridArgument(signature.Programmers(signature.Int, signature.Strings.Named("maps")), 5, 100, layout.Packed(
		layout.Floor('O', 5, render.Floor), layout.Wall('X', 3, render.Wall), layout.Piece('S'), layout.Piece('L'), layout.Piece('E'))),
}, rules.Story{Waypoint: text.Say("pulls the lever", "레버를 당김")})

var ricochet = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(169199), Title: text.Say("Ricochet robot", "리코쳇 로봇"),
		Line: "wall D; from R; move 4 slide",
		Statement: text.Say(
			"The robot `R` slides until an obstacle `D` or the edge stops it. Count the slides after which it rests on `G`; sliding over `G` does not count.",
			"로봇 `R`은 장애물 `D`나 가장자리에 막힐 때까지 미끄러져요. `G`에 멈출 때까지의 이동 횟수를 구하세요. `G`를 지나치는 것은 도착이 아니에요."),
		Example: `["R...D.","..D...",".....D","DG....","....D."]` + "\n",
	},
	In: layout.GridArgument(signature.Programmers(signature.Int, signature.Strings.Named("board")), 3, 100, layout.Packed(
		layout.Floor('.', 5, render.Floor), layout.Wall('D', 2, render.Wall), layout.Piece('R'), layout.Piece('G'))),
}, rules.Story{})

var raceTrack = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(67259), Title: text.Say("Race track", "경주로 건설"),
		Line: "wall 1; cost 100; turn 500",
		Statement: text.Say(
			"Build a road from the top left to the bottom right. `0` is open and `1` is a wall. Each step costs 100, and each corner 500 more. Find the least cost.",
			"왼쪽 위에서 오른쪽 아래까지 도로를 놓으세요. `0`은 빈칸, `1`은 벽이에요. 한 칸마다 100, 꺾을 때마다 500이 더 들어요. 최소 비용을 구하세요."),
		Example: "[[0,0,0,0,0],[0,1,1,1,0],[0,0,1,0,0],[1,0,0,0,1],[1,1,1,0,0]]\n",
	},
	In: openCorners(*layout.SquareArgument(signature.Programmers(signature.Int, signature.IntGrid.Named("board")), 3, 25, binary('0', '1', 2))).
		Promising(cornersAreJoined, noRoute),
}, rules.Story{})
