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
	{Advice: text.VisitedTimeless, Variants: []solver.Variant{
		visitTimeless(true, false), visitTimeless(true, true), visitTimeless(false, false), visitTimeless(false, true),
	}},
	{Advice: text.VisitedTimelessButWait, Variants: []solver.Variant{visitTimelessButWait}},
	{Advice: text.SurvivalEarly, Variants: []solver.Variant{safeAfter(side - 2)}},
	{Advice: text.GoalWallErased, Variants: []solver.Variant{seeing(goalErased)}},
	{Advice: text.OnlyBeforeFall, Variants: []solver.Variant{seeing(onlyBeforeFall)}},
	{Advice: text.OnlyAfterFall, Variants: []solver.Variant{seeing(onlyAfterFall)}},
	{Advice: text.RowWraps, Variants: []solver.Variant{wrapForEver, wrapUntil(side - 1), wrapUntil(side)}},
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

// visitTimeless comes in four kinds: people may forget to mark the start, and
// may mark a cell before they find that a wall lands on it.
func visitTimeless(markStart, markCrushed bool) solver.Variant {
	return func(b solver.Board, s *solver.BFS) {
		newCell := solver.Once(cellOf)
		s.Visit = func(state solver.State) bool { return !markStart && state == s.Start || newCell(state) }
		s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
			next, outcome := b.Step(state, m)
			if markCrushed && outcome == solver.Lost {
				newCell(next)
			}
			return next, outcome
		}
	}
}

func visitTimelessButWait(b solver.Board, s *solver.BFS) {
	newCell, newState, waited := solver.Once(cellOf), s.Visit, false
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		waited = m == 'S'
		return b.Step(state, m)
	}
	s.Visit = func(state solver.State) bool { return (waited || newCell(state)) && newState(state) }
}

// safeAfter declares a win for being alive after some seconds. Seven would be
// right: that is when the top row's walls reach the bottom.
func safeAfter(seconds int) solver.Variant {
	return func(_ solver.Board, s *solver.BFS) {
		step := s.Step
		s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
			next, outcome := step(state, m)
			if outcome == solver.Going && unpack(next).second == seconds {
				return next, solver.Won
			}
			return next, outcome
		}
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

// wrapped brings the bottom row back at the top.
func wrapped(walls cells, second int) (before, after cells) {
	return cells(bits.RotateLeft64(uint64(walls), side*second)), cells(bits.RotateLeft64(uint64(walls), side*(second+1)))
}

func wrapUntil(seconds int) solver.Variant {
	return func(b solver.Board, s *solver.BFS) {
		seeing(wrapped)(b, s)
		safeAfter(seconds)(b, s)
	}
}

// wrapForEver goes on to the goal, among walls that repeat every eight seconds.
func wrapForEver(b solver.Board, s *solver.BFS) {
	seeing(wrapped)(b, s)
	step := s.Step
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		next, outcome := step(state, m)
		return position{unpack(next).at, unpack(next).second % side}.pack(), outcome
	}
}
