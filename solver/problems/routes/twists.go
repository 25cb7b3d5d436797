package routes

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/pattern"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules"
)

var moonrise = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 1194, Title: text.Say("The moon is rising", "달이 차오른다, 가자"), Aliases: []string{"달이 차오른다"}, Seconds: 2, MemoryMB: 128,
		Line: "from 0; to 1; keys a-f",
		Statement: text.Say(
			"Walk from `0` to any exit `1`. `#` is a wall. A key `a` to `f` opens the doors `A` to `F` of its letter, and is never used up. Count the moves.",
			"`0`에서 출구 `1` 중 하나까지 가세요. `#`은 벽이에요. 열쇠 `a`~`f`를 집으면 같은 글자의 문 `A`~`F`를 몇 번이든 지날 수 있어요. 이동 횟수를 구하세요."),
		Example: "3 6\n0.A..#\n.##.B1\n.a#b.#\n",
	},
	In: (&layout.Layout{Head: []layout.Line{{layout.Rows("N", 1, 50), layout.Cols("M", 1, 50)}}, Cells: keysAndDoors()}).
		Promising(func(c layout.Content) bool { return slices.Contains(c.Cells, '1') }, text.Say("there is no exit", "출구가 없어요")),
}, rules.Story{})

func keysAndDoors() *layout.Legend {
	cells := []layout.Cell{layout.Floor('.', 24, render.Floor), layout.Wall('#', 20, render.Wall), layout.Piece('0'), layout.Plain('1', 1)}
	for i, weight := range []int{3, 2, 1, 1, 1, 1} {
		cells = append(cells, layout.Plain('a'+layout.Symbol(i), weight), layout.Plain('A'+layout.Symbol(i), weight))
	}
	return layout.Packed(cells...)
}

var princess = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 17836, Title: text.Say("Save the princess", "공주님을 구해라"), Seconds: 1, MemoryMB: 256,
		Line: "input rows cols T grid; key 2 opens 1; limit T; else Fail",
		Statement: text.Say(
			"Walk from the top left to the bottom right in at most `T` moves. `0` is open and `1` is a wall. Once you have the sword `2`, walls are no obstacle. Count the moves.",
			"왼쪽 위에서 오른쪽 아래까지 `T`번 안에 가세요. `0`은 길, `1`은 벽이에요. 검 `2`를 집은 뒤에는 벽도 지날 수 있어요. 이동 횟수를 구하세요."),
		Example: "4 6 12\n0 0 1 0 0 0\n0 1 1 0 1 0\n0 0 1 1 1 1\n2 0 0 1 0 0\n",
	},
	In: openCorners(layout.Layout{
		Head:  []layout.Line{{layout.Rows("N", 3, 100), layout.Cols("M", 3, 100), layout.Number("T", 1, 10_000).Means(text.Say("time limit", "제한 시간"))}},
		Cells: layout.Spaced(layout.Floor('0', 5, render.Floor), layout.Wall('1', 4, render.Wall), layout.Piece('2', sword)),
	}),
}, rules.Story{Waypoint: text.Say("takes the sword", "검을 집음")})

var sword = scenes.Thing("🗡️", "dagger", "sword", 'k', scenes.Red)

const (
	dirty     = '*'
	mostDirty = 10
)

var vacuum = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 4991, Title: text.Say("Cleaning robot", "로봇 청소기"), Seconds: 1, MemoryMB: 256,
		Line: "input cols rows grid repeat; wall x; from o; collect *; to any",
		Statement: text.Say(
			"The robot `o` must visit every dirty cell `*`, in any order. `x` is furniture. Count the moves.",
			"로봇 `o`가 더러운 칸 `*`를 순서와 상관없이 모두 지나야 해요. `x`는 가구예요. 이동 횟수를 구하세요."),
		Example: "6 3\n*.o.x*\n.xx.x.\n..*...\n0 0\n",
	},
	In: (&layout.Layout{
		Cases: layout.UntilZero, Head: []layout.Line{{layout.Cols("w", 1, 20), layout.Rows("h", 1, 20)}},
		Cells: layout.Packed(layout.Floor('.', 12, render.Floor), layout.Wall('x', 4, render.Wall), layout.Plain(dirty, 2), layout.Piece('o')),
		Repair: func(c layout.Content) {
			dirt := flood.Find(c.Cells, dirty)
			for _, cell := range dirt[min(len(dirt), mostDirty):] {
				c.Cells[cell] = '.'
			}
		},
	}).Promising(func(c layout.Content) bool { return layout.Tally(c.Cells, dirty) <= mostDirty }, text.Say("more than 10 cells are dirty", "더러운 칸이 10개를 넘어요")),
}, rules.Story{Waypoint: text.Say("cleans it", "청소함")})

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
