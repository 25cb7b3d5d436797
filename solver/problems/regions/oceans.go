package regions

import (
	"context"
	"image/color"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/pattern"
	"escapebot/solver/grid/scenes"
)

var oceans = &solver.Problem{
	Listing: solver.Listing{
		ID: solver.LeetCode.Problem(417), Title: text.Say("Pacific Atlantic Water Flow", "태평양과 대서양으로 흐르는 물"),
		Statement: text.Say(
			"Water flows to a side neighbour that is no higher. The Pacific lies above and to the left, and the Atlantic below and to the right. List the cells from which water reaches both.",
			"물은 상하좌우 중 높이가 같거나 낮은 칸으로 흘러요. 위와 왼쪽은 태평양, 아래와 오른쪽은 대서양이에요. 두 바다 모두로 물이 흐르는 칸을 구하세요."),
		Example: "[[1,2,3,2],[2,5,4,1],[3,4,1,1]]\n",
	},
	In:       layout.GridArgument(signature.LeetCode("pacificAtlantic", signature.IntLists, signature.IntGrid.Named("heights")), 1, 200, fewNumbers(6)).OnlyNumbers(100_000),
	Out:      solver.Values{AnyOrder: 2, Layout: text.Say("`[row, column]` of each cell, counted from 0, in any order", "칸마다 `[행, 열]`(0부터, 순서는 상관없음)")},
	Mistakes: fillMistakes,
	Largest: func() []layout.Content {
		return []layout.Content{pattern.All('1').Square(200), pattern.Winding(200, '1', '5').Square(200), pattern.Mixed(layout.Symbols("012345")...).Square(200)}
	},
	Process: &solver.Process{
		Start: scenes.AsWritten,
		Run:   func(_ context.Context, c layout.Content) (solver.Result, error) { return drain(c), nil },
	},
}

// uphill floods from an ocean's shore, which is one row and one column.
func uphill(c layout.Content, row, col int) (*flood.Flood, []int32) {
	var shore []int32
	for cell := range c.Cells {
		if cell/c.Cols == row || cell%c.Cols == col {
			shore = append(shore, int32(cell))
		}
	}
	f := flood.New(c, func(layout.Symbol) bool { return true })
	f.Joins = func(from, to int) bool { return c.Cells[to] >= c.Cells[from] }
	return f, f.From(shore...)
}

func drain(c layout.Content) solver.Result {
	west, pacific := uphill(c, 0, 0)
	east, atlantic := uphill(c, c.Rows-1, c.Cols-1)
	var both []int32
	var places [][2]int
	for cell := range c.Cells {
		if west.Steps[cell] >= 0 && east.Steps[cell] >= 0 {
			both, places = append(both, int32(cell)), append(places, [2]int{cell / c.Cols, cell % c.Cols})
		}
	}
	summary := text.Say("both oceans are reached from %s", "두 바다 모두로 흐르는 칸은 %s", text.Cells(len(both)))
	marked := [][]int32{nil, pacific, atlantic, both}
	events := []text.Text{
		text.Say("each number is a height; `P` is the Pacific, and `A` the Atlantic", "숫자는 높이예요. `P`는 태평양, `A`는 대서양이에요"),
		text.Say("climbing from the Pacific's shore marks %s", "태평양 쪽에서 거슬러 올라가면 %s", text.Cells(len(pacific))),
		text.Say("climbing from the Atlantic's shore marks %s", "대서양 쪽에서 거슬러 올라가면 %s", text.Cells(len(atlantic))),
		summary,
	}
	return solver.Result{Output: layout.JSON(places), Summary: summary, Replay: solver.Replay{
		Steps: len(events) - 1, Progress: text.StepOf,
		Event: func(step int) text.Text { return events[step] },
		Scenes: func(step int) []render.Scene {
			scene := scenes.AsWritten(c)
			scenes.Paint(scene, marked[step], render.Trail)
			return []render.Scene{betweenOceans(scene)}
		},
	}}
}

var (
	pacificTile  = &render.Tile{Emoji: "🟦", Glyph: 'P', Name: "Pacific", Shape: render.Block, Ink: scenes.Blue.Ink}
	atlanticTile = &render.Tile{Emoji: "🟩", Glyph: 'A', Name: "Atlantic", Shape: render.Block, Ink: color.RGBA{24, 120, 120, 255}}
)

// betweenOceans frames a table with the Pacific above and to the left, and the Atlantic below and to the right.
func betweenOceans(table render.Scene) render.Scene {
	width, rows := table.Width+2, len(table.Ground)/table.Width
	scene := render.Scene{Width: width, Digits: true, Ground: slices.Repeat([]*render.Tile{pacificTile}, width)}
	for row := range slices.Chunk(table.Ground, table.Width) {
		scene.Ground = append(append(append(scene.Ground, pacificTile), row...), atlanticTile)
	}
	scene.Ground = append(scene.Ground, slices.Repeat([]*render.Tile{atlanticTile}, width)...)
	scene.Label = func(cell int) string {
		if row, col := cell/width-1, cell%width-1; uint(row) < uint(rows) && uint(col) < uint(table.Width) {
			return table.Label(row*table.Width + col)
		}
		return string(scene.Ground[cell].Glyph)
	}
	return scene
}
