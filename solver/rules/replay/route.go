package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// moveAt returns the place of a step's move among the board's. Steps are counted from 1.
func (s Stage) moveAt(route solver.Route, step int) int32 {
	if route.Picks != nil {
		return route.Picks[step-1]
	}
	return int32(strings.IndexByte(string(s.Letters), route.Moves[step-1]))
}

// isMade reports whether a step is a move that could be made.
func isMade(route solver.Route, step int) bool {
	return step > 0 && route.After(step) != solver.Illegal
}

// Route gives the summary and the replay of one that wins.
func (s Stage) Route(route solver.Route) (text.Text, solver.Replay) {
	return s.words().Solved(route.Cost()), s.replayFrom(s.Starts, route)
}

// replayFrom shows a route that began on one of some starts. A graph's nodes stand by their distances from those.
func (s Stage) replayFrom(starts []solver.State, route solver.Route) solver.Replay {
	ranked := sync.OnceValue(func() *ranking { return s.rankFor(starts, route.Cost()) })
	replay := solver.Replay{Steps: route.Len(), Progress: s.words().Progress}
	replay.Event = func(step int) text.Text {
		if step > 0 || !s.Rules.IsGraph {
			return s.Tell(route, step)
		}
		nodes := s.spellNodes(route.Len()+1, " → ", func(step int) int { return s.Cell(route.States[step]) })
		return text.Join("; ", text.Say("the route is %s", "경로는 %s", nodes), ranked().explain(fromTheStart))
	}
	replay.Scenes = func(step int) []render.Scene {
		phases := s.Draw(route, step)
		if scene := phases[0]; s.Rules.IsGraph {
			scene.Chart.Rows = func() []render.Row { return ranked().list(scene, int(ranked().numbers[s.Cell(route.States[step])])) }
		}
		return phases
	}
	return replay
}

// Draw shows the phases of a step of a route. Step 0 has the whole way marked.
func (s Stage) Draw(route solver.Route, step int) []render.Scene {
	var scene render.Scene
	switch {
	case !s.HasPlaces():
		return []render.Scene{s.drawStates(route, step)}
	case s.Rules.Pieces != nil:
		scene = s.drawPieces(route, step)
	default:
		scene = s.drawWalker(route, step)
	}
	if scene.Values = s.values(route.States[step]); s.Rules.IsGraph {
		s.followOnMap(scene.Chart, route, step)
	}
	if s.Rules.Drifts != nil {
		return s.driftAfter(scene, route, step)
	}
	return []render.Scene{scene}
}

func (s Stage) drawWalker(route solver.Route, step int) render.Scene {
	scene := s.ground(route.States[step], step)
	if s.showDigits(&scene); s.Priced && (scene.Digits || s.Rules.IsGraph) {
		scene.Status = fmt.Sprint("cost ", route.Costs[step])
	}
	s.trace(&scene, route, cmp.Or(step, route.Len()), s.Cell(route.States[step]))
	for _, start := range s.Starts {
		if at := &scene.Ground[s.Cell(start)]; *at == render.Floor && start != route.States[0] && s.Rules.WantsRoute() {
			*at = startTile
		}
	}
	scene.Sprites = append(scene.Sprites, s.arrived(route, step))
	return scene
}

// arrived is the runner as it makes a step.
func (s Stage) arrived(route solver.Route, step int) render.Sprite {
	runner := render.Sprite{Tile: s.runner(s.Cell(route.States[0])), From: s.Cell(route.States[max(0, step-1)]), To: s.Cell(route.States[step])}
	switch outcome := route.After(step); {
	case step == 0 || outcome == solver.Going:
	case outcome == solver.Won:
		runner.Becomes = render.Success
	default:
		runner.Becomes = render.Failure
	}
	return runner
}

// maxLinks is how many of the latest steps are joined by lines. More would hide the board, and take long to draw.
const maxLinks = 1000

// trace marks the cells of a route's first steps, but for the one that the runner is on.
func (s Stage) trace(scene *render.Scene, route solver.Route, steps, runner int) {
	stepsToo := s.stepsToo()
	mark := func(cell int, tile *render.Tile) {
		switch at := &scene.Ground[cell]; {
		case cell == runner:
		case *at == render.Floor || *at == render.Trail && tile != render.Trail:
			*at = tile
		case (*at).Shape == render.Chequer && (scene.Digits || tile != render.Trail && stepsToo): // or nothing would tell a last jump from a step
			*at = tile
		case *at == render.Wall || s.Roles[cell]&(board.Wall|board.Door) != 0 && (*at).Shape == render.Block:
			*at = solver.Broken
		}
	}
	mark(s.Cell(route.States[0]), render.Trail)
	landings := 0
	for step := 1; step <= steps && isMade(route, step); step++ {
		from, to := s.Cell(route.States[step-1]), s.Cell(route.States[step])
		if from == to {
			continue
		}
		tile := render.Trail
		if !s.Rules.IsGraph && !s.isStep(route, step) {
			for cell := range s.Passed(route.States[step-1], solver.Step{To: route.States[step], Move: s.moveAt(route, step)}) {
				mark(cell, render.Trail)
			}
			if steps-step < maxLinks {
				scene.Links = append(scene.Links, render.Sprite{Tile: render.Trail, From: from, To: to})
			}
			if landings < len(walk.Landings) && !scene.Digits {
				tile = walk.Landings[landings]
			}
			landings++
		}
		mark(to, tile)
	}
}

// stepsToo reports whether the rules have steps, and a knight's jumps besides.
func (s Stage) stepsToo() bool {
	return len(s.Rules.Moves) > 1 && slices.ContainsFunc(s.Rules.Moves, isKnights)
}

func isKnights(m syntax.Move) bool { return m.IsStep() && slices.Equal(m.Directions, syntax.Knight) }

// isStep reports whether a step goes on foot to a cell that touches the last.
func (s Stage) isStep(route solver.Route, step int) bool {
	from, to := s.Cell(route.States[step-1]), s.Cell(route.States[step])
	storeys, rows, cols := to/s.Cols/s.Rows-from/s.Cols/s.Rows, to/s.Cols%s.Rows-from/s.Cols%s.Rows, to%s.Cols-from%s.Cols
	return s.moveAt(route, step) != board.Teleport && s.moveKind(route, step) != syntax.Slide && max(storeys, -storeys, rows, -rows, cols, -cols) <= 1
}

func (s Stage) moveKind(route solver.Route, step int) syntax.MoveKind {
	return s.Rules.Moves[s.ClauseOf(s.moveAt(route, step))].Kind
}
