package solver

import (
	"context"
	"slices"
)

// BFS is a game's search, in parts. A known mistake is a BFS with one part changed.
type BFS struct {
	Start       State
	OtherStarts []State // a route may begin on any of these too
	AtGoal      bool
	Moves       Moves // tried in this order
	Limit       int   // on the moves, where they have no prices
	Step        func(State, Move) (State, Outcome)

	Base      int
	Cost      func(State, Move) int // nil if every move costs 1
	Worst     bool
	CostBound int

	Visit func(State) bool
	Index func(State) int
	Size  int

	// Once Stopped is closed, Walk tries no more starts. Its caller then has the context's error.
	Stopped <-chan struct{}
}

// BFS returns the right search for a case's board.
func (c Case) BFS(b Board) BFS {
	s := NewBFS(b, c.Game.Moves, c.MostMoves())
	if c.Game.Base != nil {
		s.Base = c.Game.Base(c.Content)
	}
	return s
}

// NewBFS returns the search that tries some moves on a board.
func NewBFS(b Board, moves Moves, limit int) BFS {
	start, outcome := b.Start()
	cells, layers := b.Size()
	s := BFS{Start: start, AtGoal: outcome == Won, Moves: moves, Limit: limit, Step: b.Step, Index: b.Index, Size: cells * layers}
	if own, ok := b.(adjusting); ok {
		own.Adjust(&s)
	}
	return s
}

// Search returns a best route of at most limit moves from a state that is not the goal, or an empty one.
func (g *Game) Search(ctx context.Context, b Board, from State, limit int) (Moves, error) {
	if fast, ok := b.(tuned); ok {
		return fast.Search(ctx, from, limit)
	}
	return NewBFS(b, g.Moves, limit).From(from).Run(ctx)
}

// From returns the search that goes on from a state that is not the goal. From the start, it keeps the other starts.
func (s BFS) From(state State) BFS {
	if state != s.Start {
		s.Start, s.OtherStarts = state, nil
	}
	s.AtGoal = false
	return s
}

func (s *BFS) pricing() Pricing { return Pricing{s.Cost != nil, s.Worst, s.CostBound} }

// try makes the move that has a given letter.
func (s *BFS) try(from State, m Move) Step {
	to, outcome := s.Step(from, m)
	if s.Cost == nil || outcome == Illegal {
		return Step{To: to, Price: 1, Outcome: outcome}
	}
	return Step{To: to, Price: s.Cost(from, m), Outcome: outcome}
}

// search puts the parts together. It has a step for every move, so that a choice is a move's place.
func (s BFS) search() Search {
	steps := make([]Step, len(s.Moves))
	search := Search{Starts: slices.Concat([]State{s.Start}, s.OtherStarts), Index: s.Index, Size: s.Size, Visit: s.Visit, Pricing: s.pricing()}
	search.Steps = func(from State, _, _ int) ([]Step, error) {
		for i := range steps {
			steps[i] = s.try(from, Move(s.Moves[i]))
		}
		return steps, nil
	}
	if !search.Priced && s.Limit < NoLimit && search.Affords(s.Limit+1) {
		search.CostBound = s.Limit + 1
	}
	return search
}

// Run returns the moves of the best route. They are none if there is no route, or if the start is the goal.
func (s BFS) Run(ctx context.Context) (Moves, error) {
	found, err := s.find(ctx)
	moves := make([]byte, len(found.Choices))
	for i, choice := range found.Choices {
		moves[i] = s.Moves[choice]
	}
	return Moves(moves), err
}

// Best is Run for a case that is small or within its judge's limits, and so needs no budget.
func (s BFS) Best() Moves {
	moves, _ := s.Run(context.Background()) // only a context can make it fail
	return moves
}

// Count returns how many states Run visits.
func (s BFS) Count(ctx context.Context) (int, error) {
	found, err := s.find(ctx)
	return found.Visited, err
}

func (s BFS) find(ctx context.Context) (Found, error) {
	if s.AtGoal {
		return Found{}, ctx.Err()
	}
	return s.search().Best(ctx)
}
