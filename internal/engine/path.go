package engine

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
func (s BFS) Walk(route Route) Path {
	p := Path{States: append(make([]State, 0, len(route)+1), s.Start), Costs: append(make([]int, 0, len(route)+1), s.Base)}
	if s.AtGoal {
		p.Outcome = Won
	}
	for made := 0; made < len(route) && p.Outcome == Going; made++ {
		from, move, cost := p.States[made], Move(route[made]), 1
		var to State
		if to, p.Outcome = s.Step(from, move); s.Cost != nil && p.Outcome != Illegal {
			cost = s.Cost(from, move)
		}
		p.Route, p.States, p.Costs = route[:made+1], append(p.States, to), append(p.Costs, p.Costs[made]+cost)
	}
	return p
}
