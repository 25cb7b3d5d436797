package routes

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
)

// rooms answers SWEA 1861, for which rules would search from each of a million cells.
func rooms(line solver.Process) solver.Process {
	return solver.Process{
		Start: line.Start,
		Run:   func(ctx context.Context, c layout.Content) (solver.Result, error) { return walkRooms(c), ctx.Err() },
		Explore: func(ctx context.Context, c layout.Content) (solver.Exploration, error) {
			// The line searches from room 1, so the best start is made that.
			renumbered, first := c.Clone(), c.Cells[longestWalk(c)[0]].Int()
			for i, cell := range c.Cells {
				renumbered.Cells[i] = layout.Num(max(cell.Int()-first+1, 0))
			}
			e, err := line.Explore(ctx, renumbered)
			e.Which = text.Say("This is the search from room %d.", "%d번 방에서 시작한 탐색이에요.", first)
			e.Backdrop = func(solver.Route, int) render.Scene { return scenes.AsWritten(c) }
			return e, err
		},
	}
}

// longestWalk takes the rooms from the highest number down, so that the walk from each one's successor is known.
func longestWalk(c layout.Content) (walk []int32) {
	number := func(cell int32) int { return c.Cells[cell].Int() }
	order, lengths, next := make([]int32, len(c.Cells)), make([]int32, len(c.Cells)), make([]int32, len(c.Cells))
	for cell := range order {
		order[cell] = int32(cell)
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Compare(number(b), number(a)) })
	grid, best := flood.Blank(c), order[0]
	for _, cell := range order {
		for beside := range grid.Neighbours(cell) {
			if number(beside) == number(cell)+1 && lengths[beside] >= lengths[cell] {
				lengths[cell], next[cell] = lengths[beside]+1, beside
			}
		}
		if lengths[cell] >= lengths[best] {
			best = cell
		}
	}
	for range lengths[best] + 1 {
		walk, best = append(walk, best), next[best]
	}
	return walk
}

func walkRooms(c layout.Content) solver.Result {
	walk := longestWalk(c)
	first := c.Cells[walk[0]].Int()
	replay := solver.Replay{Steps: len(walk) - 1, Progress: text.StepOf}
	replay.Event = func(step int) text.Text {
		place := text.At(c.Place(int(walk[step])))
		if step == 0 {
			return text.Say("the longest walk is marked, and starts at %s", "가장 긴 경로를 표시했어요. %s에서 출발해요", place)
		}
		return text.Say("on to room %d, at %s", "%d번 방(%s)으로 이동", first+step, place)
	}
	replay.Scenes = func(step int) []render.Scene {
		scene := scenes.AsWritten(c)
		scenes.Paint(scene, walk[:cmp.Or(step, replay.Steps)+1], render.Trail)
		return []render.Scene{scene}
	}
	visited := text.Counted(len(walk), "%d room", "%d rooms", "방 %d개")
	return solver.Result{Output: fmt.Sprint(first, len(walk)), Summary: text.Say("the walk from room %d has %s", "%d번 방에서 출발하면 %s를 지나요", first, visited), Replay: replay}
}
