package replay

import (
	"slices"
	"strconv"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules/board"
)

// Wave shows all that is reached, and then each level in turn.
func (s Stage) Wave(w *board.Wave) solver.Replay {
	if w.Levels == nil {
		return solver.Still(s.Opening())
	}
	// Where moves are free, the first level is more than the starts, and is a step of its own.
	first := 1
	if w.Levels[0].Reached > len(s.Starts) {
		first = 0
	}
	steps := len(w.Levels) - first
	return solver.Replay{
		Steps: steps, Progress: s.waveProgress,
		Event: func(step int) text.Text {
			if step == 0 {
				return s.tellReach(w)
			}
			return s.tellLevel(w, step-1+first)
		},
		Scenes: func(step int) []render.Scene {
			switch {
			case step > 0:
				return []render.Scene{s.drawWave(w, step+first, true)}
			case s.spreads():
				return []render.Scene{s.Opening()}
			default:
				return []render.Scene{s.drawWave(w, len(w.Levels), false)}
			}
		},
	}
}

// spreads reports whether the story is of something that takes over the cells that it reaches.
func (s Stage) spreads() bool { return s.Tick != Noun{} }

// showsCosts reports whether a wave is drawn as a table.
func (s Stage) showsCosts() bool { return s.Rules.Wants("distances") }

func (s Stage) waveProgress(step, total int) text.Text {
	if s.spreads() {
		return text.Say("%[1]s %[3]d of %[4]d", "%[3]d%[2]s째 (총 %[4]d%[2]s)", capitalised(s.Tick.One), s.Tick.Korean, step, total)
	}
	return text.StepOf(step, total)
}

func (s Stage) tellReach(w *board.Wave) text.Text {
	switch {
	case s.spreads():
		return text.Text{}
	case s.showsCosts():
		return text.Say("each number is the least cost of its cell; `#` is a wall, and `.` is not reached", "숫자는 그 칸까지의 최소 비용이에요. `#`은 벽, `.`은 닿지 못한 칸이에요")
	case slices.Contains(s.drawWave(w, len(w.Levels), false).Ground, solver.Reached):
		return text.Say("🟩 marks the floor that can be reached", "🟩 표시가 갈 수 있는 빈칸이에요")
	default:
		return text.Text{}
	}
}

func (s Stage) tellLevel(w *board.Wave, i int) text.Text {
	level, before := w.Levels[i], len(s.Starts)
	if i > 0 {
		before = w.Levels[i-1].Reached
	}
	cells := text.Cells(level.Reached - before)
	switch {
	case s.spreads():
		return text.Say("it spreads to %s, %d in all", "%s에 새로 번짐, 모두 %d칸", cells, level.Reached)
	case s.Rules.Priced():
		return text.Say("%s newly reached at a cost of %d, %d in all", "비용 %[2]d에 %[1]s 도달, 모두 %[3]d칸", cells, level.Cost, level.Reached)
	default:
		return text.Say("%s newly reached, %d in all", "%s에 새로 도달, 모두 %d칸", cells, level.Reached)
	}
}

// drawWave marks the cells up to a rank, and if it is wanted those of that rank apart.
func (s Stage) drawWave(w *board.Wave, last int, front bool) render.Scene {
	moves := 0
	if front && !s.Rules.Priced() {
		moves = w.Levels[last-1].Cost
	}
	scene, ranks := s.ground(0, moves), w.Ranks()
	source := s.own(s.Cell(s.Starts[0]), startTile)
	isShown := func(cell int) bool { return ranks[cell] > 0 && int(ranks[cell]) <= last }
	for cell, tile := range scene.Ground {
		switch {
		case !isShown(cell) || tile == fireTile:
		case s.spreads() || s.Roles[cell]&board.Start != 0:
			scene.Ground[cell] = source
		case s.Roles[cell]&board.Wall != 0:
			scene.Ground[cell] = solver.Broken
		case tile != render.Floor:
		case front && int(ranks[cell]) == last:
			scene.Ground[cell] = solver.Frontier
		default:
			scene.Ground[cell] = solver.Reached
		}
	}
	if s.showsCosts() {
		scene.Digits = true
		scene.Label = func(cell int) string {
			if !isShown(cell) {
				return ""
			}
			return strconv.Itoa(w.Levels[ranks[cell]-1].Cost)
		}
	}
	return scene
}

// WaveSummary says how far a wave gets.
func (s Stage) WaveSummary(w *board.Wave) text.Text {
	reached := text.Cells(w.Reached())
	var summary, missed text.Text
	switch {
	case w.Levels == nil:
		summary = noStart
	case s.spreads():
		ticks := text.Counted(w.Farthest(), "%d "+s.Tick.One, "%d "+s.Tick.Many, "%d"+s.Tick.Korean)
		summary = text.Say("it stops spreading after %s", "%s 뒤에는 더 번지지 않아요", ticks)
	case s.Rules.Priced():
		summary = text.Say("%s reached, the dearest at a cost of %d", "%s에 도달, 가장 먼 칸까지의 비용은 %d", reached, w.Farthest())
	default:
		summary = text.Say("%s reached, the farthest at a distance of %d", "%s에 도달, 가장 먼 칸의 거리는 %d", reached, w.Farthest())
	}
	if n := w.Missed(); n > 0 {
		missed = text.Say("%s cannot be reached", "닿지 못하는 칸은 %s", text.Cells(n))
	}
	return text.Join("; ", summary, missed)
}
