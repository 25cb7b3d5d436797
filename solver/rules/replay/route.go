package replay

import (
	"cmp"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// Trip is a route whose moves are told apart by their moves. Its Route is not looked at.
type Trip struct {
	solver.Route
	MoveAt func(step int) int32 // counted from 1
}

func (t Trip) steps() int { return len(t.States) - 1 }

func (t Trip) after(step int) solver.Outcome {
	if step < t.steps() {
		return solver.Going
	}
	return t.Outcome
}

// isMade reports whether a step is a move that could be made.
func (t Trip) isMade(step int) bool { return step > 0 && t.after(step) != solver.Illegal }

// TripOf follows a route that a search has found.
func TripOf(b *board.Board, route *board.Route) Trip {
	walked := solver.Route{States: make([]solver.State, len(route.Steps)+1), Costs: make([]int, len(route.Steps)+1), Outcome: solver.Won}
	walked.States[0] = route.Start
	for i, m := range route.Steps {
		walked.States[i+1], walked.Costs[i+1] = m.To, b.After(walked.Costs[i], m)
	}
	return Trip{walked, func(step int) int32 { return route.Steps[step-1].Move }}
}

// Route shows a trip.
func (s Stage) Route(t Trip) solver.Replay {
	return solver.Replay{
		Steps: t.steps(), Progress: MoveOf,
		Event:  func(step int) text.Text { return s.Tell(t, step) },
		Scenes: func(step int) []render.Scene { return []render.Scene{s.Draw(t, step)} },
	}
}

// MoveOf is "Move 2 of 5".
func MoveOf(step, total int) text.Text { return text.Say("Move %d of %d", "이동 %d/%d", step, total) }

// Draw shows a step of a trip. Step 0 has the whole way marked.
func (s Stage) Draw(t Trip, step int) render.Scene {
	scene := s.ground(t.States[step], step)
	if s.Rules.MovesUse("here", "next") {
		scene.Digits, scene.Label = true, s.symbolsOn(scene)
	}
	walked := step
	if step == 0 {
		walked = t.steps()
	}
	s.trace(&scene, t, walked, s.Cell(t.States[step]))
	for _, start := range s.Starts {
		if at := &scene.Ground[s.Cell(start)]; *at == render.Floor && start != t.States[0] && s.Rules.WantsRoute() {
			*at = startTile
		}
	}
	runner := render.Sprite{Tile: s.own(s.Cell(t.States[0]), Runner), From: s.Cell(t.States[max(0, step-1)]), To: s.Cell(t.States[step])}
	if runner.Tile.Shape != render.Ball {
		runner.Tile = Runner
	}
	switch outcome := t.after(step); {
	case step == 0 || outcome == solver.Going:
	case outcome == solver.Won:
		runner.Becomes = render.Success
	default:
		runner.Becomes = render.Failure
	}
	scene.Sprites = append(scene.Sprites, runner)
	return scene
}

// maxLinks is how many of the latest steps are joined by lines. More would hide the board, and take long to draw.
const maxLinks = 1000

// trace marks the cells of a trip's first steps, but for the one that the runner is on.
func (s Stage) trace(scene *render.Scene, t Trip, steps, runner int) {
	mark := func(cell int, tile *render.Tile) {
		switch at := &scene.Ground[cell]; {
		case cell == runner:
		case *at == render.Floor || *at == render.Trail:
			*at = tile
		case *at != fireTile && s.Roles[cell]&(board.Wall|board.Door) != 0 && (*at).Shape == render.Block:
			*at = solver.Broken
		}
	}
	mark(s.Cell(t.States[0]), render.Trail)
	landings := 0
	for step := 1; step <= steps && t.isMade(step); step++ {
		from, to := s.Cell(t.States[step-1]), s.Cell(t.States[step])
		if from == to {
			continue
		}
		for cell := range s.Passed(t.States[step-1], solver.Step{To: t.States[step], Move: t.MoveAt(step)}) {
			mark(cell, render.Trail)
		}
		tile := render.Trail
		if !s.isStep(t, step) {
			if steps-step < maxLinks {
				scene.Links = append(scene.Links, render.Sprite{Tile: render.Trail, From: from, To: to})
			}
			if landings < len(landingTiles) && !scene.Digits {
				tile = landingTiles[landings]
			}
			landings++
		}
		mark(to, tile)
	}
}

// offset is how far a step goes, if it stays on the board.
func (s Stage) offset(t Trip, step int) (rows, cols int) {
	from, to := s.Cell(t.States[step-1]), s.Cell(t.States[step])
	return max(to/s.Cols-from/s.Cols, from/s.Cols-to/s.Cols), max(to%s.Cols-from%s.Cols, from%s.Cols-to%s.Cols)
}

// isStep reports whether a step goes on foot to a cell that touches the last.
func (s Stage) isStep(t Trip, step int) bool {
	rows, cols := s.offset(t, step)
	return t.MoveAt(step) != board.Teleport && s.moveKind(t, step) != syntax.Slide && max(rows, cols) <= 1
}

func (s Stage) moveKind(t Trip, step int) syntax.MoveKind {
	return s.Rules.Moves[s.Moves[t.MoveAt(step)].Clause].Kind
}

// Tell says what happens in a step. At the start it explains the tiles.
func (s Stage) Tell(t Trip, step int) text.Text {
	switch {
	case step == 0 && t.steps() > 0:
		return text.Join("; ", walk.Traced, explainTiles(s.Draw(t, 0)))
	case step == 0 && t.Outcome == solver.Won:
		return text.Say("the start is the goal", "출발 칸이 곧 도착 칸이에요")
	case step == 0:
		return explainTiles(s.Draw(t, 0))
	case !t.isMade(step):
		return walk.Blocked
	}
	return text.Join(", ", s.tellMove(t, step), s.tellSpent(t, step), s.tellWaypoints(t, step), s.tellCost(t, step), s.tellEnd(t, step))
}

func (s Stage) tellMove(t Trip, step int) text.Text {
	to := s.Cell(t.States[step])
	place := text.At(s.Place(to))
	switch {
	case board.HasLeft(t.States[step]):
		return text.Say("leaves the board", "보드 밖으로 나감")
	case to == s.Cell(t.States[step-1]):
		return text.Say("waits", "제자리에서 대기")
	case t.MoveAt(step) == board.Teleport:
		return text.Say("takes the portal %s to %s", "%s 포탈을 타고 %s로 이동", s.quoted(to), place)
	case s.isStep(t, step):
		return text.Say("steps to %s", "%s로 이동", place)
	case s.moveKind(t, step) == syntax.Slide:
		return text.Say("slides to %s", "%s까지 미끄러짐", place)
	case s.moveKind(t, step) == syntax.Run:
		return text.Say("runs to %s", "%s까지 달림", place)
	default:
		return text.Say("jumps to %s", "%s로 점프", place)
	}
}

func (s Stage) quoted(cell int) string { return text.Code(s.Cells[cell].String()) }

// tellSpent names the wall that is broken, the door that is gone through and what is left of a move's uses.
func (s Stage) tellSpent(t Trip, step int) text.Text {
	state, to := t.States[step], s.Cell(t.States[step])
	var uses, entered text.Text
	if move := t.MoveAt(step); move != board.Teleport {
		if left, limited := s.TimesLeft(state, s.Moves[move].Clause); limited {
			uses = text.Say("%d more such allowed", "이 이동은 %d번 남음", left)
		}
	}
	left, limited := s.BreaksLeft(state)
	switch {
	case to == s.Cell(t.States[step-1]):
	case s.Roles[to]&board.Wall != 0 && limited:
		entered = text.Say("breaks the wall there (%d more allowed)", "벽을 부숨 (남은 횟수 %d)", left)
	case s.Roles[to]&board.Wall != 0 || s.Roles[to]&board.Door != 0 && s.own(to, doorTile) == render.Wall:
		entered = text.Say("breaks the wall there", "벽을 부숨")
	case s.Roles[to]&board.Door != 0:
		entered = text.Say("through the door %s", "%s 문을 통과", s.quoted(to))
	}
	return text.Join(", ", uses, entered)
}

func (s Stage) tellWaypoints(t Trip, step int) text.Text {
	to := s.Cell(t.States[step])
	before, after := s.WaypointsOn(to, t.States[step-1]), s.WaypointsOn(to, t.States[step])
	stageBefore, _ := s.Progress(t.States[step-1])
	stage, itemsLeft := s.Progress(t.States[step])
	told := func(plainly text.Text) text.Text { return cmp.Or(s.Waypoint, plainly) }
	var key, item, via text.Text
	if before.Key && !after.Key {
		key = told(text.Say("picks up the key %s", "%s 열쇠를 얻음", s.quoted(to)))
	}
	if before.Item {
		item = text.Say("%s (%d left)", "%s (%d개 남음)", told(text.Say("collects %s", "%s 칸을 모음", s.quoted(to))), itemsLeft)
	}
	if stage > stageBefore {
		via = told(text.Say("has now been by %s", "%s 칸을 거침", s.quoted(to)))
	}
	return text.Join(", ", key, item, via)
}

func (s Stage) tellCost(t Trip, step int) text.Text {
	total, more := t.Costs[step], t.Costs[step]-t.Costs[step-1]
	switch {
	case !s.Rules.Priced():
		return text.Text{}
	case s.Rules.Worst:
		return text.Say("the dearest move so far costs %d", "지금까지 가장 비싼 이동은 %d", total)
	case s.Rules.Turn != nil && s.turns(t, step):
		return text.Say("turns, for %d (%d so far)", "방향을 바꿔서 비용 %d (누적 %d)", more, total)
	default:
		return text.Say("for %d (%d so far)", "비용 %d (누적 %d)", more, total)
	}
}

func (s Stage) turns(t Trip, step int) bool {
	return step > 1 && s.Moves[t.MoveAt(step)].Unit() != s.Moves[t.MoveAt(step-1)].Unit()
}

func (s Stage) tellEnd(t Trip, step int) text.Text {
	to := s.Cell(t.States[step])
	switch outcome := t.after(step); {
	case outcome == solver.Won && !s.To.Has(syntax.Any) && !board.HasLeft(t.States[step]):
		return walk.AtGoal
	case outcome == solver.Lost && s.Burning(to, step) && !board.HasLeft(t.States[step]):
		return text.Say("into the fire", "불길에 휩싸임")
	case outcome == solver.Lost:
		return text.Say("past the limit of %d", "제한(%d)을 넘김", s.CostBound-1)
	case outcome == solver.Going && s.Roles[to]&board.Goal != 0 && s.Rules.WantsRoute() && !s.To.Has(syntax.Any):
		return text.Say("the goal does not count yet", "아직 도착으로 치지 않음")
	default:
		return text.Text{}
	}
}
