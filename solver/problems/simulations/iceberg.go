package simulations

import (
	"context"
	"image/color"
	"math"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
)

const maxIce = 10_000

var (
	heights = layout.Numbers(10)

	seaTile  = &render.Tile{Emoji: "🟦", Glyph: '~', Name: "sea", Shape: render.Block, Ink: color.RGBA{56, 112, 184, 255}}
	goneTile = render.Trail.Named("gone by the end")
	iceTiles = []*render.Tile{ // by height, in thirds
		{Emoji: "⬜", Glyph: '#', Name: "ice 1–3", Shape: render.Block, Ink: color.RGBA{168, 208, 236, 255}},
		{Emoji: "⬜", Glyph: '#', Name: "ice 4–7", Shape: render.Block, Ink: color.RGBA{212, 234, 246, 255}},
		{Emoji: "⬜", Glyph: '#', Name: "ice 8–10", Shape: render.Block, Ink: color.RGBA{255, 255, 255, 255}},
	}
)

var iceberg = &solver.Problem{
	Listing: solver.Listing{
		ID: 2573, Title: text.Say("Iceberg", "빙산"), Assigned: 12, Seconds: 1, MemoryMB: 256,
		Statement: text.Say(
			"A number is the height of the ice, and `0` is sea. Each year every cell loses one for each side that is on a `0`, lakes included. Print the first year after which the ice is in several pieces, or `0` if it vanishes whole.",
			"숫자는 빙산의 높이, `0`은 바다예요. 해마다 각 칸은 상하좌우로 맞닿은 `0`의 개수만큼 낮아지고, 안쪽의 호수도 바다로 쳐요. 처음으로 두 덩어리 이상이 되는 해를 출력하고, 갈라지지 않고 다 녹으면 `0`을 출력하세요."),
		Example: "5 8\n0 0 0 0 0 0 0 0\n0 7 9 2 3 8 9 0\n0 9 10 4 2 10 8 0\n0 6 9 1 0 9 7 0\n0 0 0 0 0 0 0 0\n",
	},
	Largest: largestIcebergs,
	In: (&layout.Layout{
		Head: []layout.Line{{layout.Rows("N", 3, 300), layout.Cols("M", 3, 300)}}, Cells: heights, Check: checkIce, Repair: leaveOnePiece,
	}).Promising(func(c layout.Content) bool { return slices.Max(c.Cells) != nothing }, text.Say("there is no ice", "빙산이 없어요")),
	Out:      solver.Count{},
	Mistakes: icebergMistakes,
	Process: &solver.Process{
		Run: meltIceberg,
		Start: func(c layout.Content) render.Scene {
			return drawIce(c, func(cell int) int { return c.Cells[cell].Int() })
		},
	},
}

func checkIce(c layout.Content) error {
	if err := checkBorder(c); err != nil {
		return err
	}
	switch ice := pieces(c); {
	case len(ice) > 1: // accepted programs disagree on whether that is year 0
		return text.Say("The ice at %s is apart from the rest, but it must start as one piece.", "%s의 얼음이 따로 떨어져 있어요. 빙산은 처음에 한 덩어리여야 해요.", text.At(c.Place(int(ice[1][0]))))
	case len(ice) == 1 && len(ice[0]) > maxIce:
		return text.Say("The ice has %d cells, and the limit is %d.", "빙산이 %d칸인데, 최대 %d칸까지만 돼요.", len(ice[0]), maxIce)
	}
	return nil
}

// glacier is the ice, year by year. Only the year in which each cell goes is kept, since every height follows from those.
type glacier struct {
	layout.Content
	*flood.Flood
	gone   []int32 // by cell; the largest number while it is ice
	left   []int   // the cells of ice after each number of years
	pieces int     // at the end
}

func meltIceberg(ctx context.Context, c layout.Content) (solver.Result, error) {
	g := glacier{Content: c, Flood: flood.New(c, flood.Not(nothing)), gone: make([]int32, len(c.Cells))}
	var shore []int32                                                     // the ice that has a side on the sea; the rest does not melt
	height, sea := make([]int8, len(c.Cells)), make([]int8, len(c.Cells)) // sea counts those sides
	flooded := func(cell int32) {
		for beside := range g.Neighbours(cell) {
			if sea[beside]++; sea[beside] == 1 && c.Cells[beside] != nothing {
				shore = append(shore, beside)
			}
		}
	}
	ice := 0
	for cell, char := range c.Cells {
		if height[cell] = int8(char.Int()); char == nothing {
			flooded(int32(cell))
		} else {
			ice, g.gone[cell] = ice+1, math.MaxInt32
		}
	}
	g.left, g.pieces = []int{ice}, min(1, ice)
	for year := int32(1); g.pieces == 1 && ctx.Err() == nil; year++ {
		var melted []int32
		shore, melted = lower(shore, height, sea)
		for _, cell := range melted {
			g.gone[cell], g.Steps[cell] = year, flood.Closed
			flooded(cell)
		}
		ice -= len(melted)
		g.left = append(g.left, ice)
		if melted != nil {
			g.pieces = g.count(shore)
		}
	}
	return g.result(), ctx.Err()
}

// lower takes from each cell of the shore its sides on the sea. What is left takes the room of the shore.
func lower(shore []int32, height, sea []int8) (left, melted []int32) {
	left = shore[:0]
	for _, cell := range shore {
		if height[cell] -= sea[cell]; height[cell] > 0 {
			left = append(left, cell)
		} else {
			melted = append(melted, cell)
		}
	}
	return left, melted
}

// count relies on every piece having a shore. It forgets only the last piece, since the melting ends at a second.
func (g glacier) count(shore []int32) (pieces int) {
	var piece []int32
	for _, cell := range shore {
		if g.Steps[cell] == flood.Unreached {
			piece = g.From(cell)
			pieces++
		}
	}
	g.Forget(piece)
	return pieces
}

func (g glacier) height(cell, year int) int {
	height := g.Cells[cell].Int()
	if int(g.gone[cell]) <= year {
		return 0
	}
	for beside := range g.Neighbours(int32(cell)) {
		height -= max(0, year-int(g.gone[beside]))
	}
	return height
}

func (g glacier) result() solver.Result {
	years := len(g.left) - 1
	result := solver.Result{Output: strconv.Itoa(years), Summary: text.Say("it splits into %d pieces in year %d", "%[2]d년 뒤에 %[1]d덩어리로 갈라져요", g.pieces, years)}
	if g.pieces == 0 {
		result.Output, result.Summary = "0", text.Say("it never splits, and is gone in year %d", "갈라지지 않고 %d년 뒤에 모두 녹아요", years)
	}
	result.Replay = solver.Replay{Steps: years, Tables: true, Progress: func(step, total int) text.Text { return text.Say("Year %d of %d", "%d년째 (총 %d년)", step, total) }}
	result.Replay.Event = func(year int) text.Text {
		if year == 0 {
			return text.Say("%s of ice; `~` is sea, and the cells in brackets are gone by the end", "빙산 %s. `~`는 바다, 괄호 친 칸은 끝날 때까지 녹아 없어지는 칸이에요", text.Cells(g.left[0]))
		}
		event := text.Say("%s melted away, %d left", "%s 녹아 없어짐, 남은 빙산 %d칸", text.Cells(g.left[year-1]-g.left[year]), g.left[year])
		if year == years && g.pieces > 1 {
			return text.Say("%s, in %d pieces", "%s, %d덩어리", event, g.pieces)
		}
		return event
	}
	result.Replay.Scenes = func(year int) []render.Scene {
		scene := drawIce(g.Content, func(cell int) int { return g.height(cell, year) })
		for cell, gone := range g.gone {
			if year == 0 && gone > 0 && int(gone) <= years {
				scene.Ground[cell] = goneTile
			}
		}
		return []render.Scene{scene}
	}
	return result
}

func drawIce(c layout.Content, height func(cell int) int) render.Scene {
	scene := render.Scene{Width: c.Cols, Ground: make([]*render.Tile, len(c.Cells)), Digits: true}
	for cell := range scene.Ground {
		if scene.Ground[cell] = seaTile; height(cell) > 0 {
			scene.Ground[cell] = iceTiles[height(cell)/4]
		}
	}
	scene.Label = func(cell int) string {
		if height(cell) == 0 {
			return ""
		}
		return strconv.Itoa(height(cell))
	}
	return scene
}
