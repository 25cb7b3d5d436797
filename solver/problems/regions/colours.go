package regions

import (
	"context"
	"fmt"
	"image/color"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
)

var (
	picture = layout.Packed(layout.Plain('R', 1, scenes.Red), layout.Plain('G', 1, scenes.Green), layout.Plain('B', 1, scenes.Blue)).IgnoringCase()

	countedTile = &render.Tile{Emoji: "⬛", Glyph: '.', Name: "counted", Shape: render.Block, Ink: color.RGBA{72, 74, 82, 255}}
	currentTile = &render.Tile{Emoji: "⬜", Glyph: '*', Name: "this region", Shape: render.Block, Ink: color.RGBA{255, 255, 255, 255}}
)

var colours = &solver.Problem{
	Listing: solver.Listing{
		ID: 10026, Title: text.Say("Colour blindness", "적록색약"), Aliases: []string{"Cow Art"}, Assigned: 13, Seconds: 1, MemoryMB: 128,
		Statement: text.Say(
			"A region is cells of one colour that are joined by their sides. Print two numbers on one line: the regions as drawn, and the regions when `R` and `G` look alike.",
			"같은 색이 상하좌우로 이어진 칸들이 한 영역이에요. 그대로 볼 때의 영역 수와 `R`, `G`를 같은 색으로 볼 때의 영역 수를 한 줄에 출력하세요."),
		Example: "5\nRRGGB\nRRGBB\nBBBBG\nGGBRR\nGGBRR\n",
	},
	Largest: largestPictures,
	In:      &layout.Layout{Head: []layout.Line{{layout.Side("N", 1, 100)}}, Cells: picture},
	Out: solver.Numbers{
		Length: func(int) int { return 2 },
		Layout: text.Say("Both counts on one line, the colour-blind one second", "그대로 볼 때와 적록색약으로 볼 때의 영역 수를 한 줄에"),
	},
	Mistakes: colourMistakes,
	Process:  &solver.Process{Run: countColours, Start: picture.Scene},
}

func patches(c layout.Content) scenes.Regions {
	f := flood.New(c, func(layout.Symbol) bool { return true })
	f.Joins = func(from, to int) bool { return c.Cells[from] == c.Cells[to] }
	return scenes.Filled(c, f)
}

// withoutGreen is the picture as someone sees it who cannot tell green from red.
func withoutGreen(c layout.Content) layout.Content {
	c.Cells = layout.Replaced(c.Cells, 'G', 'R')
	return c
}

func countColours(_ context.Context, c layout.Content) (solver.Result, error) {
	drawn, blurred := patches(c), patches(withoutGreen(c))
	first, second := len(drawn.Sizes), len(blurred.Sizes)
	replay := solver.Replay{Steps: first + second}
	replay.Progress = func(step, _ int) text.Text {
		if step <= first {
			return text.Say("As drawn, region %d of %d", "그대로 볼 때 영역 %d/%d", step, first)
		}
		return text.Say("With red and green alike (🟨), region %d of %d", "빨강과 초록을 같게 볼 때(🟨) 영역 %d/%d", step-first, second)
	}
	replay.Event = func(step int) text.Text {
		switch {
		case step == 0:
			return text.Say("each region is lit (⬜) in turn, and then darkened", "영역을 하나씩 밝게(⬜) 표시하고, 센 영역은 어둡게 칠해요")
		case step <= first:
			return drawn.Tell(step)
		default:
			return blurred.Tell(step - first)
		}
	}
	replay.Scenes = func(step int) []render.Scene {
		s, scene := drawn, picture.Scene(c)
		if step == 0 {
			return []render.Scene{s.Paint(scene, first, func(cell, _ int) *render.Tile { return scene.Ground[cell] })}
		}
		if step > first {
			s, step = blurred, step-first
			for cell, tile := range scene.Ground {
				if tile != scenes.Blue {
					scene.Ground[cell] = scenes.Yellow
				}
			}
		}
		return []render.Scene{s.Paint(scene, step, func(_, number int) *render.Tile {
			if number == step {
				return currentTile
			}
			return countedTile
		})}
	}
	summary := text.Say("%s as drawn, and %d with red and green alike", "그대로 보면 %s, 빨강과 초록을 같게 보면 %d개", scenes.Region.Count(first), second)
	return solver.Result{Output: fmt.Sprint(first, second), Summary: summary, Replay: replay}, nil
}
