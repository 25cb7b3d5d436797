package maze

import (
	"math/bits"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver"
)

// Leaving out the step down is no mistake: it only keeps pace with the walls, and so gains nothing.
var mistakes = []solver.Mistake{
	leftOut('E'), leftOut('R'), leftOut('Q'), leftOut('S'), leftOut('C'), leftOut('L'), leftOut('U'), leftOut('Z'),
	{Advice: text.FloorStays, Variants: []solver.Variant{floorStays}},
	{Advice: text.VisitedTimeless, Variants: []solver.Variant{visitTimeless}},
	{Advice: text.VisitedTimelessButWait, Variants: []solver.Variant{visitTimelessButWait}},
	{Advice: text.SurvivalEarly, Variants: []solver.Variant{surviveEarly}},
	{Advice: text.GoalWallErased, Variants: []solver.Variant{seeing(goalErased)}},
	{Advice: text.OnlyBeforeFall, Variants: []solver.Variant{seeing(onlyBeforeFall)}},
	{Advice: text.OnlyAfterFall, Variants: []solver.Variant{seeing(onlyAfterFall)}},
	{Advice: text.RowWraps, Variants: []solver.Variant{seeing(wrapped)}},
	// With no wall in the way, every one of the nine moves is taken every second.
	{Advice: text.NoVisitedInSecond, Symptom: solver.TimedOut, Witness: board{}.Grid()},
}

func leftOut(m solver.Move) solver.Mistake {
	without := func(_ solver.Board, s *solver.BFS) { s.Moves = solver.Route(strings.Replace(moves, string(m), "", 1)) }
	return solver.Mistake{Advice: text.MoveLeftOut(arrows[m]), Variants: []solver.Variant{without}}
}

// floorStays lets the player follow the walls below the board, where they are still in the way.
func floorStays(b solver.Board, s *solver.BFS) {
	walls := b.(board).walls
	blocked := func(at cell, second int) bool {
		origin := at - cell(side*second)
		return origin >= 0 && walls.has(origin)
	}
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		from := unpack(state)
		switch to, inside := from.next(m, side+from.second); {
		case !inside || blocked(to.at, from.second) || blocked(to.at, from.second+1):
			return state, solver.Lost
		case int(to.at/side) <= from.second:
			return to.pack(), solver.Won // above every wall
		default:
			return to.pack(), solver.Going
		}
	}
}

func cellOf(s solver.State) solver.State { return solver.State(unpack(s).at) }

func visitTimeless(_ solver.Board, s *solver.BFS) { s.Visit = solver.Once(cellOf) }

func visitTimelessButWait(b solver.Board, s *solver.BFS) {
	newCell, newState, waited := solver.Once(cellOf), s.Visit, false
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		waited = m == 'S'
		return b.Step(state, m)
	}
	s.Visit = func(state solver.State) bool { return (waited || newCell(state)) && newState(state) }
}

// surviveEarly stops one fall before the top row's walls reach the bottom.
func surviveEarly(b solver.Board, s *solver.BFS) {
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		next, outcome := b.Step(state, m)
		if outcome == solver.Going && unpack(next).second == side-2 {
			return next, solver.Won
		}
		return next, outcome
	}
}

// seeing is for mistakes about where the walls are, before and after they fall in a given second.
func seeing(see func(walls cells, second int) (before, after cells)) solver.Variant {
	return func(b solver.Board, s *solver.BFS) {
		s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
			before, after := see(b.(board).walls, unpack(state).second)
			return step(state, m, before, after)
		}
	}
}

func goalErased(walls cells, second int) (before, after cells) {
	walls &^= 1 << goal
	return walls.after(second), walls.after(second + 1)
}

func onlyBeforeFall(walls cells, second int) (before, after cells) { return walls.after(second), 0 }

func onlyAfterFall(walls cells, second int) (before, after cells) { return 0, walls.after(second + 1) }

// wrapped brings the bottom row back at the top until the walls are taken to be gone.
func wrapped(walls cells, second int) (before, after cells) {
	if second == side {
		return 0, 0
	}
	return cells(bits.RotateLeft64(uint64(walls), side*second)), cells(bits.RotateLeft64(uint64(walls), side*(second+1)))
}
