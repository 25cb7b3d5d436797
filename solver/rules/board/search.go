package board

import (
	"cmp"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// Route is a start and the steps from it.
type Route struct {
	Start solver.State
	Steps []solver.Step
}

// Route returns the best from any of some starts: the cheapest, then the shortest, then the first in
// the order of the moves. It is nil if there is none.
func (w *Walker) Route(starts []solver.State) (*Route, error) {
	route, err := w.Outline(starts)
	if route == nil || len(route.Steps) == 0 || route.Steps[len(route.Steps)-1].Outcome == solver.Won {
		return route, err
	}
	at := route.Start
	for i, step := range route.Steps {
		route.Steps[i], _ = w.Try(at, int(step.Move))
		at = route.Steps[i].To
	}
	return route, cmp.Or(err, w.err)
}

// Outline is Route, but its steps may have nothing but their moves.
func (w *Walker) Outline(starts []solver.State) (*Route, error) {
	if i := slices.IndexFunc(starts, w.Wins); i >= 0 {
		return &Route{Start: starts[i]}, w.ctx.Err()
	}
	if quick, ok := w.quickSearch(starts); ok {
		return quick.route()
	}
	return w.best(w.search(starts, nil))
}

// RouteTo is Route with one cell for the goal.
func (w *Walker) RouteTo(start solver.State, cell int) (*Route, error) {
	if w.Cell(start) == cell {
		return &Route{Start: start}, w.ctx.Err()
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
		steps = w.ownSteps(steps[:0], &o)
		if w.Roles[o.cell]&Portal != 0 && portals.add(portalUse{w.Cells[o.cell], o.index - o.cell, rank}) {
			steps = w.teleports(steps, &o)
		}
		for i := 0; i < len(steps) && judge != nil; i++ {
			judge(&steps[i])
		}
		return steps, w.err
	}
	return s
}

// best runs a search, and follows the route that it has chosen.
func (w *Walker) best(s solver.Search) (*Route, error) {
	if err := w.sweep(); err != nil {
		return nil, err
	}
	found, err := s.Best(w.ctx)
	if found.Choices == nil {
		return nil, err
	}
	route, at := &Route{Start: found.Start, Steps: make([]solver.Step, len(found.Choices))}, found.Start
	var steps []solver.Step
	for i, choice := range found.Choices {
		if steps = w.Steps(steps[:0], at); w.err != nil {
			return nil, w.err
		}
		route.Steps[i], at = steps[choice], steps[choice].To
	}
	route.Steps[len(route.Steps)-1].Outcome = solver.Won
	return route, nil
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
