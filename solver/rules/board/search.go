package board

import (
	"cmp"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// Route returns the best from any of some starts: the cheapest, and then the shortest. Of those it is the first in the
// order of the moves, unless it can spare an allowance and its moves are not printed. It does not win if there is none.
func (w *Walker) Route(starts []solver.State) (solver.Route, error) {
	if i := slices.IndexFunc(starts, w.Wins); i >= 0 {
		return stayOn(starts[i]), w.ctx.Err()
	}
	q, isQuick := w.quickly(starts)
	if !isQuick {
		return w.best(w.search(starts, nil))
	}
	start, picks, err := q.route()
	if picks == nil {
		return solver.Route{}, err
	}
	route := stayOn(start)
	for _, pick := range picks {
		step, _ := w.Try(route.End(), int(pick))
		w.extend(&route, step)
	}
	return route, cmp.Or(err, w.err)
}

// Picks returns that route's alone, which is less work. No start may be a goal.
func (w *Walker) Picks(starts []solver.State) ([]int32, error) {
	if q, isQuick := w.quickly(starts); isQuick {
		_, picks, err := q.route()
		return picks, err
	}
	route, err := w.best(w.search(starts, nil))
	return route.Picks, err
}

// stayOn is the route of a start that is the goal.
func stayOn(start solver.State) solver.Route {
	return solver.Route{States: []solver.State{start}, Costs: []int{0}, Outcome: solver.Won}
}

func (b *Board) extend(route *solver.Route, step solver.Step) {
	route.Picks, route.States, route.Costs = append(route.Picks, step.Move), append(route.States, step.To), append(route.Costs, b.After(route.Cost(), step))
}

// RouteTo is Route with one cell for the goal.
func (w *Walker) RouteTo(start solver.State, cell int) (solver.Route, error) {
	if w.Cell(start) == cell {
		return stayOn(start), w.ctx.Err()
	}
	return w.best(w.search([]solver.State{start}, func(step *solver.Step) {
		if withoutGoal(step); step.Outcome == solver.Going && w.Cell(step.To) == cell {
			step.Outcome = solver.Won
		}
	}))
}

// Endless returns the search from some starts that goes on through the goal.
func (w *Walker) Endless(starts []solver.State) solver.Search {
	s := w.search(starts, withoutGoal)
	s.Letters = 0
	return s
}

func withoutGoal(step *solver.Step) {
	switch {
	case HasLeft(step.To):
		step.Outcome = solver.Illegal
	case step.Outcome == solver.Won:
		step.Outcome = solver.Going
	}
}

// search gives the walker's steps to the shared search. Judge, if set, may change their outcomes.
func (w *Walker) search(starts []solver.State, judge func(*solver.Step)) solver.Search {
	s := solver.Search{Starts: starts, Index: Index, Size: w.Layers * len(w.Cells), Pricing: w.Pricing}
	if len(starts) > 1 && w.Rules.Lettered() {
		s.Letters = len(w.Moves)
	}
	portals := w.newPortalUses()
	var steps []solver.Step
	s.Steps = func(from solver.State, rank int) ([]solver.Step, error) {
		o := w.originOf(from)
		steps = w.ownSteps(steps[:0], o)
		if w.Roles[o.cell]&Portal != 0 && portals.add(portalUse{w.Cells[o.cell], o.index - o.cell, rank}) {
			steps = w.teleports(steps, o)
		}
		for i := 0; i < len(steps) && judge != nil; i++ {
			judge(&steps[i])
		}
		return steps, w.err
	}
	return s
}

// best runs a search, and follows the route that it has chosen.
func (w *Walker) best(s solver.Search) (solver.Route, error) {
	if err := w.sweep(); err != nil {
		return solver.Route{}, err
	}
	found, err := s.Best(w.ctx)
	if found.Choices == nil {
		return solver.Route{}, err
	}
	route := stayOn(found.Start)
	var steps []solver.Step
	for _, choice := range found.Choices {
		if steps = w.Steps(steps[:0], route.End()); w.err != nil {
			return solver.Route{}, w.err
		}
		w.extend(&route, steps[choice])
	}
	return route, nil
}

// Follow returns the route that some letters spell, from the first start from which it wins at a cost. It does not win if there is none.
func (w *Walker) Follow(letters solver.Moves, cost int) (solver.Route, error) {
	if err := w.ask(len(letters), solver.RouteBytes); err != nil {
		return solver.Route{}, err
	}
	for _, start := range w.Starts {
		route, last := stayOn(start), solver.Step{}
		for _, letter := range []byte(letters) {
			move := slices.IndexFunc(w.Moves, func(m Move) bool { return m.Letter() == letter })
			if move < 0 || last.Outcome != solver.Going || route.Cost() > cost || !w.spend(1) {
				break
			}
			var isMade bool
			if last, isMade = w.Try(route.End(), move); !isMade {
				break
			}
			w.extend(&route, last)
		}
		if route.Len() == len(letters) && last.Outcome == solver.Won && route.Cost() == cost {
			return route, nil
		}
	}
	return solver.Route{}, w.err
}

// portalUses counts the states that have gone through each portal. Where all portals of a symbol are alike,
// the first leads to all the others and the second back to the first, and no more need try. It is nil where they are not.
type portalUses map[portalUse]int

type portalUse struct {
	symbol      layout.Symbol
	layer, rank int
}

func (w *Walker) newPortalUses() portalUses {
	if w.Rules.Portals == nil || w.Rules.MovesUse("dr", "dc") {
		return nil
	}
	return portalUses{}
}

// add reports whether one more use can lead anywhere new.
func (u portalUses) add(use portalUse) bool {
	if u == nil {
		return true
	}
	u[use]++
	return u[use] <= 2
}
