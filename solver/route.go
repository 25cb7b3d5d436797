package solver

import "slices"

// Route is moves as they were made on a board, until they or the game ended.
type Route struct {
	Moves   Moves   // the moves that were made
	Picks   []int32 // in place of those, where moves have no letters: each one's place among the board's
	States  []State // the start, and the state after each move
	Costs   []int   // of reaching each state
	Outcome Outcome // of the last move, or of the start
}

// claimed is the route of some moves that are taken to win, unless they are none, at a cost of 1 a move. It has no states.
func claimed(moves Moves, base int) Route {
	route := Route{Moves: moves, Costs: append(make([]int, len(moves), len(moves)+1), base+len(moves))}
	if moves != "" {
		route.Outcome = Won
	}
	return route
}

// Wins reports whether the route ends on the goal.
func (r Route) Wins() bool { return r.Outcome == Won }

// WinsBy reports whether it does so with the last of the moves that it follows.
func (r Route) WinsBy(moves Moves) bool { return r.Wins() && len(r.Moves) == len(moves) }

// Cost is what the whole route costs.
func (r Route) Cost() int { return r.Costs[len(r.Costs)-1] }

// Len is how many moves were made.
func (r Route) Len() int { return len(r.Costs) - 1 }

// End is the last state.
func (r Route) End() State { return r.States[r.Len()] }

// Move returns the move of a step, counted from 1.
func (r Route) Move(step int) Move { return Move(r.Moves[step-1]) }

// After returns the outcome of a step.
func (r Route) After(step int) Outcome {
	if step < r.Len() {
		return Going
	}
	return r.Outcome
}

// Stops returns the states as numbers.
func (r Route) Stops() []int {
	stops := make([]int, len(r.States))
	for i, state := range r.States {
		stops[i] = int(state)
	}
	return stops
}

// Walk follows some moves from the start of a case's board.
func (c Case) Walk(b Board, moves Moves) Route { return c.BFS(b).Walk(moves) }

// Walk follows some moves by the search's own rules, which may be mistaken ones.
// Of several starts it takes the one from which they win most cheaply, or else the first.
func (s BFS) Walk(moves Moves) Route {
	best := s.walk(moves)
	if s.AtGoal || moves == "" {
		return best
	}
	for _, start := range s.OtherStarts {
		select {
		case <-s.Stopped:
			return best
		default:
		}
		s.Start = start
		route := s.walk(moves)
		if route.WinsBy(moves) && (!best.WinsBy(moves) || route.Cost() < best.Cost()) {
			best = route
		}
	}
	return best
}

func (s *BFS) walk(moves Moves) Route {
	route := Route{States: []State{s.Start}, Costs: []int{s.Base}}
	if s.OtherStarts == nil {
		route.States, route.Costs = slices.Grow(route.States, len(moves)), slices.Grow(route.Costs, len(moves))
	}
	if s.AtGoal {
		route.Outcome = Won
	}
	for made := 0; made < len(moves) && route.Outcome == Going; made++ {
		step, spent := s.try(route.States[made], Move(moves[made])), route.Costs[made]-s.Base
		cost := s.pricing().After(spent, step)
		if step.Outcome != Illegal && !s.pricing().Affords(cost) {
			step.Outcome = Lost
		}
		route = Route{Moves: moves[:made+1], States: append(route.States, step.To), Costs: append(route.Costs, s.Base+cost), Outcome: step.Outcome}
	}
	return route
}
