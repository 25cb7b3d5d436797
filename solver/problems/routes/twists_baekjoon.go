package routes

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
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
