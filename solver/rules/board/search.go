package board

import (
	"cmp"
	"slices"

	"escapebot/solver"
	"escapebot/solver/rules/syntax"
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
	return route, cmp.Or(err, w.run.Err)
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

// Least returns whether there is such a route and what it costs, which is less work still.
func (w *Walker) Least(starts []solver.State) (solver.Found, error) {
	if slices.ContainsFunc(starts, w.Wins) {
		return solver.Found{Wins: true}, w.ctx.Err()
	}
	if w.hasFlawedTable() {
		_, found, err := w.searchByTable(starts, true)
		return found, err
	}
	if q, isQuick := w.quickly(starts); isQuick {
		_, picks, err := q.route()
		return solver.Found{Wins: picks != nil, Cost: len(picks)}, err
	}
	if err := w.sweep(); err != nil {
		return solver.Found{}, err
	}
	s := w.search(starts, nil)
	s.Letter = nil
	return s.Least(w.ctx)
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
	if !w.Rules.Wants("parents") {
		s.Letter = nil
	}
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
	s := solver.Search{Starts: starts, Index: Index, Size: w.States(), Pricing: w.Pricing, UsesSpent: w.Rules.MovesUse("spent"), Letter: w.order(starts)}
	if w.store != nil {
		s.Index = w.store.index
	}
	if s.Steps = w.numberSteps(); s.Steps != nil && judge == nil {
		s.Index = func(state solver.State) int { return int(state >> timeShift) }
		return s
	}
	var note func([]solver.Step, int)
	if grid, isGrid := w.ground.(*gridWalker); isGrid {
		note = grid.shorten(starts)
	}
	s.Steps = func(from solver.State, spent, rank int) ([]solver.Step, error) {
		if w.ground.list(w.leave(from, spent, rank)); note != nil {
			note(w.steps, spent)
		}
		for i := 0; i < len(w.steps) && judge != nil; i++ {
			judge(&w.steps[i])
		}
		return w.steps, w.run.Err
	}
	return s
}

// States is how many a search has room for at first. Where they are counted as they are met, there may be more.
func (b *Board) States() int {
	if b.store == nil {
		return b.Layers * len(b.Cells)
	}
	return b.store.digits * b.store.ground
}

// IndexOf numbers the states as the search does.
func (b *Board) IndexOf(s solver.State) int {
	if b.store == nil {
		return Index(s)
	}
	return b.store.index(s)
}

// best runs a search, and follows the route that it has chosen.
func (w *Walker) best(s solver.Search) (solver.Route, error) {
	if err := w.sweep(); err != nil {
		return solver.Route{}, err
	}
	found, err := s.Best(w.ctx)
	if !found.Wins {
		return solver.Route{}, err
	}
	route := stayOn(found.Start)
	route.Picks = make([]int32, 0, len(found.Choices))
	route.States, route.Costs = slices.Grow(route.States, len(found.Choices)), slices.Grow(route.Costs, len(found.Choices))
	for _, choice := range found.Choices {
		steps := w.Steps(route.End(), route.Cost())
		if w.run.Err != nil {
			return solver.Route{}, w.run.Err
		}
		w.extend(&route, steps[choice])
	}
	return route, nil
}

// sweep tries the moves from every open place, since a search that stops early might miss a negative cost that changes its answer.
// It cannot where a cost depends on what is remembered.
func (w *Walker) sweep() error {
	varies := func(c clause) bool { return c.price != nil && c.price.Varies() }
	if w.swept || w.store != nil || w.Rules.MovesUse("spent") || !slices.ContainsFunc(w.clauses[:len(w.Rules.Moves)], varies) || w.pricesAreSound() {
		return w.run.Err
	}
	w.swept = true
	ends := Role(0) // no move begins on a goal that always counts
	if w.Rules.WantsOnlyRoute() && w.isDone(0) && w.until == nil {
		ends = Goal
	}
	for cell, role := range w.Roles {
		for phase := 0; phase < w.phase.values && role&(Wall|ends) == 0; phase++ {
			if w.ownSteps(solver.State(cell + phase*w.phase.stride + (w.held.values-1)*w.held.stride)); w.run.Err != nil {
				return w.run.Err
			}
		}
	}
	return nil
}

// ownSteps goes through those of a state, but for a portal's, which may be very many.
func (w *Walker) ownSteps(from solver.State) {
	o := w.leave(from, 0, unranked)
	if w.Rules.Portals == nil {
		w.ground.list(o)
		return
	}
	for move := 0; move < len(w.Moves) && w.spend(1); move++ {
		w.steps = w.steps[:0]
		w.ground.try(o, move)
	}
}

// pricesAreSound spares the sweep where the moves' costs depend only on the symbol that they enter, and none of those is at fault.
func (w *Walker) pricesAreSound() bool {
	r := w.Rules
	if r.HasConditions() || r.Outside || r.IsGraph || r.MovesUse("here", "dr", "dc", "length", "phase", "row", "col") ||
		slices.ContainsFunc(r.Moves, func(m syntax.Move) bool { return !m.IsStep() }) {
		return false
	}
	isSeen := make([]bool, len(w.Symbols))
	for cell, symbol := range w.Cells {
		if kind := w.kind(symbol); !isSeen[kind] {
			isSeen[kind], w.view.to = true, cell
			for i := range r.Moves {
				if c := &w.clauses[i]; c.price != nil && w.spend(c.work) {
					w.priceOf(c)
				}
			}
		}
	}
	areSound := w.run.Err == nil
	w.run.Err = nil // that cell may be a wall, which the sweep finds out
	return areSound
}
