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
)

const bare, taken = '0', '1'

var (
	cabbageTile = &render.Tile{Emoji: "🥬", Shortcode: ":leafy_green:", Glyph: 'C', Name: "cabbage", Shape: render.Ring, Ink: color.RGBA{56, 144, 64, 255}}

	field = layout.Packed(layout.Plain(bare, 1, render.Floor), layout.Plain(taken, 1, cabbageTile))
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
