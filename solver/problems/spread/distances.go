package spread

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
)

const blocked, open, target = '0', '1', '2'

var terrain = layout.Spaced(layout.Floor(open, 3, render.Floor), layout.Wall(blocked, 2, render.Wall), layout.Piece(target, walk.Goal))

var distances = &solver.Problem{
	ID: 14940, Title: text.Say("Easy shortest distances", "쉬운 최단거리"), Assigned: 10, Seconds: 1, MemoryMB: 128, Largest: largestMaps,
	Line: "wall 0; from 2; print distances",
	Statement: text.Say(
		"`2` is the target, `1` is open and `0` is blocked. Print each cell's steps to the target, as a table: `0` for a blocked cell, and `-1` for an open one with no route.",
		"`2`는 목표 지점, `1`은 갈 수 있는 땅, `0`은 갈 수 없는 땅이에요. 칸마다 목표 지점까지의 거리를 표로 출력하세요. 갈 수 없는 땅은 `0`, 갈 수 있지만 닿지 못하는 땅은 `-1`이에요."),
	In:      &layout.Layout{Head: []layout.Line{{layout.Rows("n", 2, 1000), layout.Cols("m", 2, 1000)}}, Cells: terrain},
	Example: "4 6\n1 1 1 0 1 1\n1 2 1 0 0 0\n1 0 1 1 1 1\n1 1 1 0 1 1\n",
	Out: solver.NumberTable{
		Layout: text.Say("A line for each row, with a space between its distances", "행마다 한 줄씩, 각 칸의 거리를 공백으로 구분해서"),
	},
	Process: measure, Start: terrain.Scene,
	Mistakes: distanceMistakes,
}

func measure(_ context.Context, c layout.Content) (solver.Result, error) {
	f := flood.New(c, flood.Not(blocked))
	wave := f.From(flood.Find(c.Cells, target)...)
	var table strings.Builder
	table.Grow(5 * len(c.Cells))
	line, row := []byte(nil), make([]int, c.Cols)
	for distances := range slices.Chunk(f.Steps, c.Cols) {
		for col, steps := range distances {
			if row[col] = int(steps); steps == flood.Closed {
				row[col] = 0
			}
		}
		line = layout.AppendLine(line[:0], row...)
		table.Write(line)
	}
	farthest, cutOff := f.Farthest(wave), len(c.Cells)-layout.Tally(c.Cells, blocked)-len(wave)
	result := solver.Result{Output: strings.TrimSuffix(table.String(), "\n"), Summary: text.Say("the greatest distance is %d", "가장 먼 칸의 거리는 %d", farthest)}
	if cutOff > 0 {
		result.Summary = text.Say("%s, and %s cannot be reached", "%s, 닿지 못하는 땅은 %s", result.Summary, text.Cells(cutOff))
	}
	result.Replay = solver.Replay{Steps: farthest, Progress: distanceOf}
	result.Replay.Event = func(step int) text.Text {
		if step == 0 {
			return text.Say("the wave goes out from the target; `#` is blocked, and `.` is not reached", "목표 지점에서부터 퍼져 나가요. `#`은 갈 수 없는 땅, `.`은 닿지 않은 땅이에요")
		}
		return text.Say("%s at this distance, %d reached in all", "%s에 새로 도달, 지금까지 %d칸", text.Cells(f.Within(wave, step)-f.Within(wave, step-1)), f.Within(wave, step))
	}
	result.Replay.Scenes = func(step int) []render.Scene {
		scene, shown := terrain.Scene(c), cmp.Or(step, farthest)
		paintWave(scene, f, wave[1:f.Within(wave, shown)], step)
		scene.Digits, scene.Label = true, labelsUpTo(f, shown)
		return []render.Scene{scene}
	}
	return result, nil
}

// paintWave marks the cells that a wave has reached, and apart from them those at its front.
func paintWave(scene render.Scene, f *flood.Flood, reached []int32, front int) {
	for _, cell := range reached {
		if scene.Ground[cell] = solver.Reached; int(f.Steps[cell]) == front {
			scene.Ground[cell] = solver.Frontier
		}
	}
}

func labelsUpTo(f *flood.Flood, most int) func(cell int) string {
	return func(cell int) string {
		if steps := int(f.Steps[cell]); steps >= 0 && steps <= most {
			return strconv.Itoa(steps)
		}
		return ""
	}
}
