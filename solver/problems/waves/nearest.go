package waves

import (
	"image/color"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules"
)

var (
	freshTile   = scenes.Thing("🍊", "tangerine", "fresh", 'o', scenes.Red)
	rottingTile = &render.Tile{Emoji: "🟤", Shortcode: ":brown_circle:", Glyph: '+', Name: "rotting", Shape: render.Ball, Ink: color.RGBA{144, 96, 56, 255}}
	rottenTile  = &render.Tile{Emoji: "🦠", Shortcode: ":microbe:", Glyph: 'x', Name: "rotten", Shape: render.Ball, Ink: color.RGBA{72, 144, 72, 255}}
)

var oranges = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.LeetCode.Problem(994), Title: text.Say("Rotting Oranges", "썩는 오렌지"),
		Line: "wall 0; from 2; print missed > 0 ? -1 : farthest",
		Statement: text.Say(
			"`1` is a fresh orange, `2` a rotten one and `0` an empty cell. Each minute, the fresh ones beside a rotten one rot. Count the minutes until none is fresh.",
			"`1`은 싱싱한 오렌지, `2`는 썩은 오렌지, `0`은 빈칸이에요. 1분마다 썩은 오렌지의 상하좌우에 있는 오렌지가 썩어요. 모두 썩을 때까지의 시간을 구하세요."),
		Example: "[[2,1,1,0,1],[0,0,1,1,1],[1,1,1,0,2]]\n",
	},
	In: layout.GridArgument(signature.LeetCode("orangesRotting", signature.Int, signature.IntGrid.Named("grid")), 1, 10, layout.Spaced(
		layout.Floor('1', 8, freshTile, rottingTile, scenes.Spreading.Missed), layout.Wall('0', 3, render.Floor), layout.Plain('2', 1, rottenTile))),
	Out: solver.Count{Else: "-1"},
}, rules.Story{Tick: scenes.Minute, WaveTiles: scenes.WaveTiles{Open: freshTile, Taken: rottenTile, Front: rottingTile, Missed: scenes.Spreading.Missed}})

var nearestZero = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: solver.LeetCode.Problem(542), Title: text.Say("01 Matrix", "01 행렬"),
		Line: "from 0; print distances",
		Statement: text.Say(
			"For each cell, give the fewest steps up, down, left or right to a `0`.",
			"칸마다 가장 가까운 `0`까지 상하좌우로 몇 칸인지 구하세요."),
		Example: "[[0,1,1,1,1],[1,1,1,1,1],[1,1,1,0,1]]\n",
	},
	In: layout.GridArgument(signature.LeetCode("updateMatrix", signature.IntGrid, signature.IntGrid.Named("mat")), 1, 10_000,
		layout.Spaced(layout.Floor('1', 6, render.Floor), layout.Plain('0', 1))).
		Promising(func(c layout.Content) bool { return c.Area() <= 10_000 }, text.Say("it has more than 10,000 cells", "칸이 10,000개를 넘어요")).
		Promising(func(c layout.Content) bool { return slices.Contains(c.Cells, '0') }, text.Say("there is no `0`", "`0`이 하나도 없어요")),
}, rules.Story{})
