package routes

import (
	"fmt"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules"
)

var (
	worker = walk.Runner("👷", ":construction_worker:", 'P')
	walled = layout.Packed(layout.Floor(open, 1, floorTiles(worker)...), layout.Wall(wall, 1, render.Wall, solver.Broken))

	breaking = rules.Story{Order: walk.Steps, Runner: worker, Stuck: text.Say("too many walls stand in the way", "부술 수 있는 것보다 벽이 많아서 갈 수 없어요")}
)

var breakOne = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 2206, Aliases: []string{"벽 부수기"}, Title: text.Say("Break a wall", "벽 부수고 이동하기"), Assigned: 15, Seconds: 2, MemoryMB: 192,
		Line: "wall 1; break 1; print cells",
		Statement: text.Say(
			"Walk from the top left to the bottom right. `0` is open and `1` is a wall, and you may break one wall. Count the cells on the shortest route, both ends included.",
			"왼쪽 위에서 오른쪽 아래까지 가세요. `0`은 길, `1`은 벽이고 벽은 하나까지 부술 수 있어요. 양 끝을 포함해 최단 경로의 칸 수를 구하세요."),
		Example: "5 7\n0100000\n0101110\n0001000\n1111011\n0000010\n",
	},
	Largest: largestLimited(1000),
	In:      openCorners(layout.Layout{Head: []layout.Line{sizes(1, 1000)}, Cells: walled}),
	Game:    graded(15, 19), Mistakes: oneBreakMistakes,
}, breaking)

var breakSeveral = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 14442, Title: text.Say("Break walls 2", "벽 부수고 이동하기 2"), Assigned: 8, Seconds: 2, MemoryMB: 512,
		Line: "input rows cols K grid; wall 1; break K; print cells",
		Statement: text.Say(
			"Walk from the top left to the bottom right. `0` is open and `1` is a wall, and you may break K walls. Count the cells on the shortest route, both ends included.",
			"왼쪽 위에서 오른쪽 아래까지 가세요. `0`은 길, `1`은 벽이고 벽은 K개까지 부술 수 있어요. 양 끝을 포함해 최단 경로의 칸 수를 구하세요."),
		Example: "5 7 2\n0110100\n0110110\n0000110\n1111111\n0001110\n",
	},
	Largest: largestLimited(1000, 10),
	In:      openCorners(layout.Layout{Head: []layout.Line{append(sizes(1, 1000), layout.Number("K", 1, 10).Means(text.Say("walls that may be broken", "부술 수 있는 벽의 수")))}, Cells: walled}),
	Game:    graded(15, 19), Mistakes: severalBreakMistakes,
}, breaking)

const monkeyMoves = walk.Steps + walk.Jumps

var monkeyTile = walk.Runner("🐒", ":monkey:", 'M')

var monkey = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 1600, Title: text.Say("The monkey who would be a horse", "말이 되고픈 원숭이"), Assigned: 11, Seconds: 2, MemoryMB: 256,
		Line: "input K cols rows grid; wall 1; move 4; move knight times K",
		Statement: text.Say(
			"Go from the top left to the bottom right in the fewest moves. `1` is an obstacle. K times in all, you may jump like a chess knight, over anything; a clock face shows the way that a jump points.",
			"왼쪽 위에서 오른쪽 아래까지 가장 적은 횟수로 가세요. `1`은 장애물이에요. K회까지는 체스의 나이트처럼 점프할 수 있고, 이때는 장애물도 뛰어넘어요. 시계 모양은 점프하는 방향이에요."),
		Example: "2\n7 4\n0 0 1 0 0 0 0\n0 0 1 0 0 1 1\n1 0 1 0 0 1 0\n0 0 1 1 0 1 0\n",
	},
	Largest: largestLimited(200, 30),
	In: openCorners(layout.Layout{
		Head:  []layout.Line{{layout.Number("K", 0, 30).Means(text.Say("jumps allowed", "점프할 수 있는 횟수"))}, {layout.Cols("W", 1, 200), layout.Rows("H", 1, 200)}},
		Cells: layout.Spaced(layout.Floor(open, 2, floorTiles(monkeyTile)...), layout.Wall(wall, 3, render.Wall)),
	}),
	Game: &solver.Game{
		Grades: [2]int{7, 11}, Open: true,
		Playable: func(best solver.Moves) bool { return strings.ContainsAny(string(best), string(walk.Jumps)) },
	},
	Mistakes: monkeyMistakes,
}, rules.Story{Order: monkeyMoves, Runner: monkeyTile, Stuck: text.Say("no steps or jumps lead to the goal", "걸어서도 점프해서도 도착 칸에 갈 수 없어요")})

var fewestWalls = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 1261, Title: text.Say("Algospot", "알고스팟"), Assigned: 10, Seconds: 1, MemoryMB: 128,
		Line: "input cols rows grid; cost next",
		Statement: text.Say(
			"Go from the top left to the bottom right, breaking the fewest walls. `0` is open and `1` is a wall. The route's length does not matter.",
			"벽을 가장 적게 부수면서 왼쪽 위에서 오른쪽 아래까지 가세요. `0`은 빈 방, `1`은 벽이에요. 경로의 길이는 상관없어요."),
		Example: "7 5\n0110001\n0110101\n0010101\n1111111\n0001100\n",
	},
	Largest: largestDigs,
	In:      openCorners(layout.Layout{Head: []layout.Line{{layout.Cols("M", 1, 100), layout.Rows("N", 1, 100)}}, Cells: walled}),
	Out:     solver.Count{},
	Game:    graded(15, 19), Mistakes: wallMistakes,
}, rules.Story{
	Order: walk.Steps, Runner: worker, Price: walls,
	Solved: func(n int) text.Text {
		return text.Say("through with %s broken", "벽 %s를 부수고 도착", walls(n))
	},
	Pays: func(more, total int) text.Text {
		if more == 0 {
			return text.Text{}
		}
		return text.Say("breaks the wall there (%d so far)", "벽을 부숨 (지금까지 %d개)", total)
	},
})

func walls(n int) text.Text { return text.Counted(n, "%d wall", "%d walls", "%d개") }

var rupeeCells = layout.Costs(9)

var cave = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 4485, Title: text.Say("The one in green is Zelda, right?", "녹색 옷 입은 애가 젤다지?"), Aliases: []string{"Obstacle Course"}, Assigned: 10, Seconds: 1, MemoryMB: 256,
		Line: "input side grid repeat; cost next; print cost + start",
		Statement: text.Say(
			"Go from the top left to the bottom right, losing the fewest rupees. Every cell on the way costs its number, the first and the last included.",
			"루피를 가장 적게 잃으면서 왼쪽 위에서 오른쪽 아래까지 가세요. 첫 칸과 마지막 칸을 포함해, 지나는 칸마다 적힌 숫자만큼 잃어요."),
		Example: "5\n2 9 1 1 1\n1 9 1 8 1\n1 0 1 9 2\n7 8 9 9 0\n3 4 6 8 1\n0\n",
		Label:   func(nth int, _ layout.Content) string { return fmt.Sprintf("Problem %d: ", nth) },
	},
	Largest:  largestCaves,
	In:       &layout.Layout{Cases: layout.UntilZero, Head: []layout.Line{{layout.Side("N", 2, 125)}}, Cells: rupeeCells},
	Out:      solver.Count{},
	Game:     &solver.Game{Grades: [2]int{15, 19}, Open: true, Base: func(c layout.Content) int { return c.Cells[0].Int() }},
	Mistakes: caveMistakes,
}, rules.Story{
	Order: walk.Steps, Runner: walk.Runner("🧝", ":elf:", 'L'), Price: rupees,
	Solved: func(n int) text.Text { return text.Say("through for %s", "%s를 잃고 도착", rupees(n)) },
	Pays: func(more, total int) text.Text {
		return text.Say("pays %d (%d so far)", "%d루피 잃음 (지금까지 %d루피)", more, total)
	},
})

func rupees(n int) text.Text { return text.Counted(n, "%d rupee", "%d rupees", "%d루피") }
