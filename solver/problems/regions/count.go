package regions

import (
	"context"
	"image/color"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules"
)

const bare, taken = '0', '1'

var (
	cabbageTile = &render.Tile{Emoji: "🥬", Shortcode: ":leafy_green:", Glyph: 'C', Name: "cabbage", Shape: render.Ring, Ink: color.RGBA{56, 144, 64, 255}}
	houseTile   = &render.Tile{Emoji: "🏠", Shortcode: ":house:", Glyph: 'H', Name: "house", Shape: render.Ring, Ink: color.RGBA{112, 80, 58, 255}}

	field = layout.Packed(layout.Plain(bare, 1, render.Floor), layout.Plain(taken, 1, cabbageTile))
	town  = layout.Packed(layout.Plain(bare, 2, render.Floor), layout.Plain(taken, 3, append([]*render.Tile{houseTile}, scenes.Paints...)...))
)

// cabbages is code because rules read a mark's row first.
var cabbages = &solver.Problem{
	Listing: solver.Listing{
		ID: 1012, Title: text.Say("Organic cabbages", "유기농 배추"), Assigned: 16, Seconds: 1, MemoryMB: 512,
		Statement: text.Say(
			"Each line gives a cabbage's column and row. One worm protects all the cabbages that are joined by their sides. Count the worms that are needed.",
			"줄마다 배추의 열과 행이 주어져요. 지렁이 한 마리는 상하좌우로 이어진 배추를 모두 지켜요. 필요한 지렁이 수를 구하세요."),
		Example: "1\n7 4 11\n0 0\n1 0\n1 1\n3 0\n5 1\n5 2\n6 2\n4 2\n0 3\n2 3\n2 2\n",
	},
	Largest: largestFields,
	In: (&layout.Layout{
		Cases: layout.Counted,
		Head: []layout.Line{{
			layout.Cols("M", 1, 50),
			layout.Rows("N", 1, 50),
			layout.Count("K", 1, 2500).Means(text.Say("cabbages", "배추 수")),
		}},
		Lists:  []layout.List{{Name: text.Say("cabbage", "배추"), Counted: true, Line: layout.Line{layout.Col("X", 0), layout.Row("Y", 0)}}},
		Repair: func(c layout.Content) { c.SpreadOut(c.Lists[0], 1, 0, 0) },
	}).Promising(func(c layout.Content) bool { return layout.Tally(planted(c).Cells, taken) == len(c.Lists[0]) },
		text.Say("a cabbage is listed twice", "같은 배추가 두 번 적혀 있어요")),
	Out:      solver.Count{},
	Mistakes: cabbageMistakes,
	Process: &solver.Process{
		Run: func(_ context.Context, c layout.Content) (solver.Result, error) {
			c = planted(c)
			found := scenes.Filled(c, flood.New(c, flood.Only(taken)))
			summary := text.Counted(len(found.Sizes), "%d region, so one worm", "%d regions, a worm for each", "영역이 %d개라서 지렁이 %[1]d마리가 필요해요")
			return solver.Result{Output: strconv.Itoa(len(found.Sizes)), Summary: summary, Replay: found.Replay(scenes.Region, func() render.Scene { return field.Scene(c) })}, nil
		},
		Start: func(c layout.Content) render.Scene { return field.Scene(planted(c)) },
	},
}

// planted gives a case the grid that its input does not spell out.
func planted(c layout.Content) layout.Content {
	c.Cells = slices.Repeat([]layout.Symbol{bare}, c.Area())
	for _, at := range c.Lists[0] {
		c.Cells[at[1]*c.Cols+at[0]] = taken
	}
	return c
}

var estates = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 2667, Title: text.Say("Numbering estates", "단지번호붙이기"), Assigned: 15, Seconds: 1, MemoryMB: 128,
		Line: "input side grid; open 1; print map(concat([regions], sizes), [#])",
		Statement: text.Say(
			"`1` is a house, and houses that are joined by their sides are an estate. Print the number of estates, and then their sizes from the smallest, one a line.",
			"`1`은 집이고, 상하좌우로 이어진 집들이 한 단지예요. 단지 수를 출력한 다음, 단지마다 집의 수를 오름차순으로 한 줄씩 출력하세요."),
		Example: "6\n110011\n100001\n001101\n011000\n000011\n101011\n",
	},
	Largest: largestTowns,
	In: (&layout.Layout{Head: []layout.Line{{layout.Side("N", 5, 25)}}, Cells: town}).
		Promising(func(c layout.Content) bool { return slices.Contains(c.Cells, taken) }, text.Say("there is no house", "집이 하나도 없어요")),
	Out: solver.Numbers{
		Length: func(estates int) int { return 1 + estates },
		Layout: text.Say("The number of estates, and then each one's size on a line, smallest first", "단지 수, 이어서 단지마다 집의 수를 오름차순으로 한 줄씩"),
	},
	Mistakes: estateMistakes,
}, rules.Story{Region: scenes.Noun{One: "estate", Many: "estates", Korean: "단지"}})
