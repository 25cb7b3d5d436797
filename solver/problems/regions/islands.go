package regions

import (
	"image/color"
	"math"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules"
)

var (
	island = rules.Story{Region: scenes.Noun{One: "island", Many: "islands", Korean: "섬"}}
	sea    = &render.Tile{Emoji: "🌊", Shortcode: ":ocean:", Glyph: '~', Name: "water", Shape: render.Block, Ink: color.RGBA{24, 72, 136, 255}}
	land   = render.Wall.Named("land")
)

func seaAndLand() *layout.Legend {
	return layout.Spaced(layout.Wall('0', 3, sea), layout.Floor('1', 4, land))
}

// asWritten is the first scene of a problem whose cells are numbers that matter.
func asWritten(c layout.Content) render.Scene { return scenes.Table(c.Cols, c.Cells) }

// fewNumbers takes any number. Boards that are drawn have only the first few, or no two cells would be alike.
func fewNumbers(count int) *layout.Legend {
	return layout.AnySymbols(layout.Costs(count - 1).Cells...)
}

var count = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.LeetCode.Problem(200), Title: text.Say("Number of Islands", "섬 세기"),
		Line: "open 1; print regions",
		Statement: text.Say(
			"`\"1\"` is land and `\"0\"` is water. Land that is joined by its sides is an island. Count the islands.",
			"`\"1\"`은 땅, `\"0\"`은 물이에요. 상하좌우로 이어진 땅이 섬 하나예요. 섬의 개수를 구하세요."),
		Example: `[["1","1","0","0","1"],["0","1","0","1","1"],["1","0","0","0","0"]]` + "\n",
	},
	In: layout.GridArgument(signature.LeetCode("numIslands", signature.Int, signature.CharGrid.Named("grid")), 1, 300, seaAndLand()),
}, island)

var largestIsland = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.LeetCode.Problem(695), Title: text.Say("Max Area of Island", "가장 큰 섬"),
		Line: "open 1; print max(sizes); else 0",
		Statement: text.Say(
			"`1` is land and `0` is water. Land that is joined by its sides is an island. Count the cells of the largest, or 0 if there is none.",
			"`1`은 땅, `0`은 물이에요. 상하좌우로 이어진 땅이 섬 하나예요. 가장 큰 섬의 칸 수를 구하세요. 섬이 없으면 0이에요."),
		Example: "[[1,1,0,0,1],[0,1,0,1,1],[1,0,0,1,1]]\n",
	},
	In: layout.GridArgument(signature.LeetCode("maxAreaOfIsland", signature.Int, signature.IntGrid.Named("grid")), 1, 50, seaAndLand()),
}, island)

var desertIslands = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(154540), Title: text.Say("Desert islands", "무인도 여행"),
		Line: "wall X; print sums; else [-1]",
		Statement: text.Say(
			"`X` is sea, and a digit is land with that much food. Land that is joined by its sides is an island. List each island's food from the least, or `[-1]` if there is no island.",
			"`X`는 바다, 숫자는 그만큼의 식량이 있는 땅이에요. 상하좌우로 이어진 땅이 섬 하나예요. 섬마다 식량의 합을 오름차순으로 구하세요. 섬이 없으면 `[-1]`이에요."),
		Example: `["19XX4","X3XX8","XX2XX"]` + "\n",
	},
	In:      layout.GridArgument(signature.Programmers(signature.Ints, signature.Strings.Named("maps")), 3, 100, seaAndDigits()),
	Process: &solver.Process{Start: asWritten},
}, rules.Story{Region: island.Region, Floor: land})

func seaAndDigits() *layout.Legend {
	cells := []layout.Cell{layout.Wall('X', 7, sea), layout.Floor('9', 1)}
	for _, digit := range layout.Symbols("12345678") {
		cells = append(cells, layout.Plain(digit, 1))
	}
	return layout.Packed(cells...)
}

var colouringBook = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(1829), Title: text.Say("Colouring book", "카카오프렌즈 컬러링북"), Aliases: []string{"컬러링북"}, SharesProcess: true,
		Line: "input rows cols grid; wall 0; if next == here; print [regions, regions > 0 ? max(sizes) : 0]",
		Statement: text.Say(
			"`0` is unpainted. Cells of one colour that are joined by their sides are a region. Give the number of regions, and the cells of the largest.",
			"`0`은 칠하지 않은 칸이에요. 상하좌우로 이어진 같은 색 칸이 한 영역이에요. 영역의 수와 가장 큰 영역의 칸 수를 구하세요."),
		Example: "3, 5, [[1,1,0,2,2],[1,3,3,2,0],[0,3,0,1,1]]\n",
	},
	In: (&layout.Layout{
		Function: signature.Programmers(signature.Ints, signature.Int.Named("m"), signature.Int.Named("n"), signature.IntGrid.Named("picture")),
		Head:     []layout.Line{{layout.Rows("m", 1, 100), layout.Cols("n", 1, 100)}},
		Cells:    layout.AnySymbols(layout.Wall('0', 2, render.Floor), layout.Floor('1', 3), layout.Plain('2', 2), layout.Plain(layout.Num(1000), 1)),
	}).OnlyNumbers(math.MaxInt32),
	Out:     solver.Values{Layout: text.Say("`[regions, cells of the largest]`", "`[영역의 수, 가장 큰 영역의 칸 수]`")},
	Process: &solver.Process{Start: asWritten},
}, rules.Story{Wall: render.Floor, Floor: render.Wall.Named("painted")})

var safeAreas = withPeakMistake(rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 2468, Title: text.Say("Safe areas", "안전 영역"), Seconds: 1, MemoryMB: 128,
		Line: "input side grid; max for L in 0..100; open (cell > L); print regions",
		Statement: text.Say(
			"Each number is a height. Rain floods every cell up to some level, or none. Dry cells that are joined by their sides are a safe area. Find the most safe areas that any level leaves.",
			"숫자는 높이예요. 비가 오면 어떤 높이 이하의 칸이 모두 잠기고, 아무 칸도 잠기지 않을 수도 있어요. 상하좌우로 이어진 마른 칸이 안전 영역 하나예요. 안전 영역의 최대 개수를 구하세요."),
		Example: "4\n7 2 6 6\n3 2 3 5\n8 4 9 2\n8 1 3 7\n",
	},
	In:      &layout.Layout{Head: []layout.Line{{layout.Side("N", 2, 100)}}, Cells: heights()},
	Process: &solver.Process{Start: asWritten},
}, rules.Story{Region: scenes.Noun{One: "safe area", Many: "safe areas", Korean: "안전 영역"}, Value: text.Say("water level", "물 높이"), Wall: sea}))

// heights are mostly low, so that neighbours are often equal.
func heights() *layout.Legend {
	cells := layout.Numbers(100).Cells[1:]
	for i := range 3 {
		cells[i].Weight = 60
	}
	cells[0].Role, cells[99].Role, cells[99].Weight = layout.IsWall, layout.IsFloor, 20
	return layout.Spaced(cells...)
}

var diagonalIslands = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 4963, Title: text.Say("How many islands", "섬의 개수"), Seconds: 1, MemoryMB: 128,
		Line: "input cols rows grid repeat; open 1; move 8; print regions",
		Statement: text.Say(
			"`1` is land and `0` is sea. Land that is joined by its sides or its corners is an island. Count the islands of each map.",
			"`1`은 땅, `0`은 바다예요. 가로, 세로, 대각선으로 이어진 땅이 섬 하나예요. 지도마다 섬의 개수를 구하세요."),
		Example: "6 3\n1 0 0 0 1 1\n0 1 0 0 0 0\n1 0 0 1 0 1\n0 0\n",
	},
	In: &layout.Layout{
		Cases: layout.UntilZero, Head: []layout.Line{{layout.Cols("w", 1, 50), layout.Rows("h", 1, 50)}},
		Cells: layout.Spaced(layout.Wall('0', 3, sea), layout.Floor('1', 2, land)),
	},
}, island)

var foodWaste = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 1743, Title: text.Say("Avoiding food waste", "음식물 피하기"), Seconds: 2, MemoryMB: 128,
		Line: "input rows cols count marks; open #; print max(sizes)",
		Statement: text.Say(
			"Each line gives the row and the column of some food waste. Waste that is joined by its sides is one lump. Count the cells of the largest lump.",
			"줄마다 음식물이 떨어진 행과 열이 주어져요. 상하좌우로 이어진 음식물은 한 덩어리예요. 가장 큰 덩어리의 칸 수를 구하세요."),
		Example: "3 5 7\n1 1\n1 2\n2 2\n3 1\n2 4\n3 4\n1 5\n",
	},
	In: (&layout.Layout{
		Head:   []layout.Line{{layout.Rows("N", 1, 100), layout.Cols("M", 1, 100), layout.Count("K", 1, 10_000).Means(text.Say("cells with waste", "음식물 수"))}},
		Lists:  []layout.List{{Name: text.Say("piece of waste", "음식물"), Counted: true, Line: layout.Line{layout.Row("r", 1), layout.Col("c", 1)}}},
		Repair: func(c layout.Content) { c.SpreadOut(c.Lists[0], 0, 1, 1) },
	}).Promising(listsNoCellTwice, text.Say("a cell is listed twice", "같은 칸이 두 번 적혀 있어요")),
	Out: solver.Count{},
}, rules.Story{Region: scenes.Noun{One: "lump", Many: "lumps", Korean: "덩어리"}, Wall: render.Floor, Floor: scenes.Thing("🍎", "apple", "waste", '#', scenes.Red)})

func listsNoCellTwice(c layout.Content) bool {
	listed := map[[2]int]bool{}
	for _, line := range c.Lists[0] {
		listed[[2]int(line)] = true
	}
	return len(listed) == len(c.Lists[0])
}
