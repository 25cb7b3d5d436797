package solver

import "slices"

// Path is a route followed on a board, until it or the game ends.
type Path struct {
	Route   Route   // the moves that were made
	States  []State // the start, and the state after each move
	Costs   []int   // of reaching each state
	Outcome Outcome // of the last move, or of the start
}

// Claimed is the path of a route that is taken to win, unless it is empty, at a cost of 1 a move. It has no states.
func Claimed(route Route, base int) Path {
	p := Path{Route: route, Costs: append(make([]int, len(route), len(route)+1), base+len(route))}
	if route != "" {
		p.Outcome = Won
	}
	return p
}

// Wins reports whether the path ends on the goal.
func (p Path) Wins() bool { return p.Outcome == Won }

// WinsBy reports whether it does so with the last move of the route that it follows.
func (p Path) WinsBy(route Route) bool { return p.Wins() && len(p.Route) == len(route) }

// Cost is what the whole path costs.
func (p Path) Cost() int { return p.Costs[len(p.Route)] }

// End is the last state.
func (p Path) End() State { return p.States[len(p.Route)] }

// Move returns the move of a step, counted from 1.
func (p Path) Move(step int) Move { return Move(p.Route[step-1]) }

// After returns the outcome of a step.
func (p Path) After(step int) Outcome {
	if step < len(p.Route) {
		return Going
	}
	return p.Outcome
}

// Stops returns the states as numbers.
func (p Path) Stops() []int {
	stops := make([]int, len(p.States))
	for i, state := range p.States {
		stops[i] = int(state)
	}
	return stops
}

// Walk follows a route from the start of a task's board.
func (t Task) Walk(b Board, route Route) Path { return t.BFS(b).Walk(route) }

// Walk follows a route by the search's own rules, which may be mistaken ones.
// Of several starts it takes the one from which the route wins most cheaply, or else the first.
func (s BFS) Walk(route Route) Path {
	best := s.walk(route)
	if s.AtGoal || route == "" {
		return best
	}
	for _, start := range s.OtherStarts {
		select {
		case <-s.Stopped:
			return best
		default:
		}
		s.Start = start
		p := s.walk(route)
		if p.WinsBy(route) && (!best.WinsBy(route) || p.Cost() < best.Cost()) {
			best = p
		}
	}
	return best
}

func (s *BFS) walk(route Route) Path {
	p := Path{States: []State{s.Start}, Costs: []int{s.Base}}
	if s.OtherStarts == nil {
		p.States, p.Costs = slices.Grow(p.States, len(route)), slices.Grow(p.Costs, len(route))
	}
	if s.AtGoal {
		p.Outcome = Won
	}
	for made := 0; made < len(route) && p.Outcome == Going; made++ {
		from, move, spent := p.States[made], Move(route[made]), p.Costs[made]-s.Base
		to, outcome := s.Step(from, move)
		cost := spent + 1
		if outcome != Illegal {
			cost = s.after(spent, from, move)
		}
		if outcome != Illegal && !s.affords(cost) {
			outcome = Lost
		}
		p = Path{route[:made+1], append(p.States, to), append(p.Costs, s.Base+cost), outcome}
	}
	return p
}
