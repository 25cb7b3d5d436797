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

// Claimed is the route of some moves that are taken to win, unless they are none, at a cost of 1 a move. It has no states.
func Claimed(moves Moves, base int) Route {
	p := Route{Moves: moves, Costs: append(make([]int, len(moves), len(moves)+1), base+len(moves))}
	if moves != "" {
		p.Outcome = Won
	}
	return p
}

// Wins reports whether the route ends on the goal.
func (p Route) Wins() bool { return p.Outcome == Won }

// WinsBy reports whether it does so with the last of the moves that it follows.
func (p Route) WinsBy(moves Moves) bool { return p.Wins() && len(p.Moves) == len(moves) }

// Cost is what the whole route costs.
func (p Route) Cost() int { return p.Costs[len(p.Costs)-1] }

// Len is how many moves were made.
func (p Route) Len() int { return len(p.Costs) - 1 }

// End is the last state.
func (p Route) End() State { return p.States[p.Len()] }

// Move returns the move of a step, counted from 1.
func (p Route) Move(step int) Move { return Move(p.Moves[step-1]) }

// After returns the outcome of a step.
func (p Route) After(step int) Outcome {
	if step < p.Len() {
		return Going
	}
	return p.Outcome
}

// Stops returns the states as numbers.
func (p Route) Stops() []int {
	stops := make([]int, len(p.States))
	for i, state := range p.States {
		stops[i] = int(state)
	}
	return stops
}

// Walk follows some moves from the start of a case's board.
func (t Case) Walk(b Board, moves Moves) Route { return t.BFS(b).Walk(moves) }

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
		p := s.walk(moves)
		if p.WinsBy(moves) && (!best.WinsBy(moves) || p.Cost() < best.Cost()) {
			best = p
		}
	}
	return best
}

func (s *BFS) walk(moves Moves) Route {
	p := Route{States: []State{s.Start}, Costs: []int{s.Base}}
	if s.OtherStarts == nil {
		p.States, p.Costs = slices.Grow(p.States, len(moves)), slices.Grow(p.Costs, len(moves))
	}
	if s.AtGoal {
		p.Outcome = Won
	}
	for made := 0; made < len(moves) && p.Outcome == Going; made++ {
		step, spent := s.try(p.States[made], Move(moves[made])), p.Costs[made]-s.Base
		cost := s.pricing().After(spent, step)
		if step.Outcome != Illegal && !s.pricing().Affords(cost) {
			step.Outcome = Lost
		}
		p = Route{Moves: moves[:made+1], States: append(p.States, step.To), Costs: append(p.Costs, s.Base+cost), Outcome: step.Outcome}
	}
	return p
}
