package replay

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/board"
)

// wave is a board's, as it is shown. Its steps are the levels after that of the starts.
type wave struct {
	scenes.Wave
	stage  Stage
	levels []board.Level // by step
}

func (s Stage) newWave(found *board.Wave, starts []solver.State) wave {
	// Where moves are free, the first level is more than the starts, and is a step of its own.
	levels := found.Levels
	if levels == nil || levels[0].Reached > len(starts) {
		levels = slices.Concat([]board.Level{{Reached: len(starts)}}, levels)
	}
	times := func() []int32 {
		times := slices.Clone(found.Ranks())
		for cell, rank := range times {
			switch {
			case rank > 0:
				times[cell] += int32(len(levels) - len(found.Levels) - 1)
			case s.Roles[cell]&board.Wall != 0:
				times[cell] = flood.Closed
			default:
				times[cell] = flood.Unreached
			}
		}
		for _, start := range starts {
			times[s.Cell(start)] = 0
		}
		return times
	}
	taken := func(step int) int { return levels[step].Reached }
	return wave{scenes.Wave{Content: s.Content, Steps: len(levels) - 1, Taken: taken, Missed: found.Missed(), Times: sync.OnceValue(times)}, s, levels}
}

// ground has the starts, the fire after so many moves, and the walls that are broken by a step.
func (w wave) ground(step, moves int) render.Scene {
	s := w.stage
	if s.Priced {
		moves = 0 // a level is then a cost, and not a time
	}
	scene := s.ground(0, moves)
	for cell, time := range w.Times() {
		switch {
		case time < 0 || int(time) > step || isFire(scene.Ground[cell]):
		case time == 0:
			scene.Ground[cell] = s.own(cell, startTile)
		case s.Roles[cell]&board.Wall != 0:
			scene.Ground[cell] = solver.Broken
		}
	}
	return scene
}

// search shows a step as a search. Step 0 has all that is reached.
func (w wave) search(step int) render.Scene {
	tiles, shown := scenes.Searching, step
	if step == 0 {
		tiles.Front, shown = tiles.Taken, w.Steps
	}
	scene := w.ground(shown, w.levels[step].Cost)
	w.Paint(scene, shown, tiles)
	return w.withDrift(scene, step)
}

// withDrift adds what drifts, where a step is a move and so tells where that is.
func (w wave) withDrift(scene render.Scene, step int) render.Scene {
	if w.stage.Priced || step == 0 {
		return scene // which foretells the end, and would be hidden
	}
	return w.stage.withDrift(scene, w.levels[step].Cost, false)
}

// tellSearch goes with search.
func (w wave) tellSearch(_ scenes.Wave, step int) text.Text {
	switch {
	case step > 0:
		return text.Say("%s, %d in all", "%s, 모두 %d칸", w.tellNew(step), w.Taken(step))
	case w.stage.Rules.Wants("distances"):
		return text.Say("each number is the least cost of its cell; `#` is a wall, and `.` is not reached", "숫자는 그 칸까지의 최소 비용이에요. `#`은 벽, `.`은 닿지 못한 칸이에요")
	case slices.Contains(w.search(0).Ground, solver.Reached):
		return text.Say("🟩 marks the floor that can be reached", "🟩 표시가 갈 수 있는 빈칸이에요")
	default:
		return text.Text{}
	}
}

func (w wave) tellNew(step int) text.Text {
	switch cells := text.Cells(w.New(step)); {
	case w.stage.Story.Tick != scenes.Noun{}:
		return text.Say("it spreads to %s", "%s에 새로 번짐", cells)
	case w.stage.Priced:
		return text.Say("%s newly reached at a cost of %d", "비용 %[2]d에 %[1]s 도달", cells, w.levels[step].Cost)
	default:
		return text.Say("%s newly reached", "%s에 새로 도달", cells)
	}
}

// table is search with each cell's cost on it.
func (w wave) table(step int) render.Scene {
	scene, times := w.search(step), w.Times()
	scene.Digits, scene.Label = true, func(cell int) string {
		if time := int(times[cell]); 0 <= time && time <= cmp.Or(step, w.Steps) {
			return strconv.Itoa(w.levels[time].Cost)
		}
		return ""
	}
	return scene
}

// overNumbers marks what is reached on the cells as they are written.
func (w wave) overNumbers(step int) render.Scene {
	scene := scenes.AsWritten(w.Content)
	w.Paint(scene, cmp.Or(step, w.Steps), scenes.WaveTiles{Open: render.Floor, Taken: render.Trail, Front: render.Trail, Missed: render.Floor})
	return scene
}

func (w wave) tiles() scenes.WaveTiles { return cmp.Or(w.stage.Story.WaveTiles, scenes.Spreading) }

// spread shows a step as something that takes the cells over.
func (w wave) spread(step int) render.Scene {
	scene := w.ground(step, w.levels[step].Cost)
	w.Spread(scene, step, w.tiles())
	return w.withDrift(scene, step)
}

// tellSpread goes with spread.
func (w wave) tellSpread(_ scenes.Wave, step int) text.Text {
	switch tiles := w.tiles(); {
	case step > 0:
		return text.Say("%s (%s), %d left", "%s(%s), 남은 칸 %d개", w.tellNew(step), tiles.Front.Emoji, w.Left(step))
	case w.Missed > 0 && slices.Contains(w.spread(0).Ground, tiles.Missed):
		return text.Say("%s is never reached", "%s 표시는 끝내 닿지 못하는 칸이에요", tiles.Missed.Emoji)
	case w.Missed == 0 && slices.Contains(w.spread(0).Ground, tiles.Front):
		return text.Say("%s is reached last", "%s 표시는 마지막에 닿는 칸이에요", tiles.Front.Emoji)
	default:
		return text.Text{}
	}
}

func (w wave) summary(scenes.Wave) text.Text {
	reached, farthest, tick := text.Cells(w.Taken(w.Steps)), w.levels[w.Steps].Cost, w.stage.Story.Tick
	var summary, missed text.Text
	switch {
	case w.Taken(0) == 0:
		summary = noStart
	case tick != scenes.Noun{}:
		summary = text.Say("it stops spreading after %s", "%s 뒤에는 더 번지지 않아요", tick.Time(farthest))
	case w.stage.Priced:
		summary = text.Say("%s reached, the costliest at a cost of %d", "%s에 도달, 가장 먼 칸까지의 비용은 %d", reached, farthest)
	default:
		summary = text.Say("%s reached, the farthest at a distance of %d", "%s에 도달, 가장 먼 칸의 거리는 %d", reached, farthest)
	}
	if w.Missed > 0 {
		missed = text.Say("%s cannot be reached", "닿지 못하는 칸은 %s", text.Cells(w.Missed))
	}
	return text.Join("; ", summary, missed)
}

// Wave gives the summary and the replay of one from the starts.
func (s Stage) Wave(found *board.Wave) (text.Text, solver.Replay) {
	w := s.newWave(found, s.Starts)
	words, draw := scenes.WaveWords{Summary: w.summary, Progress: text.StepOf, Event: w.tellSpread}, w.spread
	if s.Rules.Wants("distances") {
		words.Event, draw = w.tellSearch, w.table
	}
	if s.Story.AsWritten {
		draw = w.overNumbers
	}
	if tick := s.Story.Tick; tick != (scenes.Noun{}) {
		words.Progress = tick.Clock
	}
	words = *cmp.Or(s.Story.Wave, &words)
	return words.Summary(w.Wave), words.Replay(w.Wave, draw)
}
