package solver

import (
	"context"
	"slices"
)

// BFS is the plain search. The tuned searches are held to it, and a known
// mistake is a BFS with one part changed.
type BFS struct {
	Start State
	Moves Route // tried in this order
	Limit int
	Step  func(State, Move) (State, Outcome)
	// Visit records a state and reports whether it is new.
	Visit func(State) bool
}

// NewBFS returns the right search for a board. It can be run once.
func NewBFS(b Board, limit int) BFS {
	return BFS{b.Start(), b.Puzzle().Moves, limit, b.Step, Once(func(s State) State { return s })}
}

// Once returns a Visit under which states with the same key count as one.
func Once(key func(State) State) func(State) bool {
	seen := map[State]bool{}
	return func(s State) bool {
		before := len(seen)
		seen[key(s)] = true
		return len(seen) > before
	}
}

// Run returns the first shortest winning route, or an empty one.
func (s BFS) Run(ctx context.Context) (Route, error) {
	type node struct {
		state         State
		parent, depth int
		move          Move
	}
	s.Visit(s.Start)
	queue := []node{{state: s.Start}}
	for head := 0; head < len(queue) && queue[head].depth < s.Limit; head++ {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		for _, move := range []Move(s.Moves) {
			next, outcome := s.Step(queue[head].state, move)
			if outcome == Won {
				moves := []Move{move}
				for at := head; at > 0; at = queue[at].parent {
					moves = append(moves, queue[at].move)
				}
				slices.Reverse(moves)
				return Route(moves), nil
			}
			if outcome == Going && s.Visit(next) {
				queue = append(queue, node{next, head, queue[head].depth + 1, move})
			}
		}
	}
	return "", nil
}

// States counts the states that the plain search visits before it has its answer.
func States(ctx context.Context, b Board, limit int) (int, error) {
	search, states := NewBFS(b, limit), 0
	visit := search.Visit
	search.Visit = func(s State) bool {
		isNew := visit(s)
		if isNew {
			states++
		}
		return isNew
	}
	_, err := search.Run(ctx)
	return states, err
}
