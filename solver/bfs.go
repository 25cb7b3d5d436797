package solver

import (
	"context"
	"slices"

	"escapebot/internal/budget"
)

// BFS is the plain search. The fast routes are held to it, and a known mistake is a BFS with one part changed.
type BFS struct {
	Start       State
	OtherStarts []State         // a route may begin on any of these too
	Stopped     <-chan struct{} // once it is closed, Walk tries no more of those; its caller then has the context's error
	AtGoal      bool
	Moves       Moves // tried in this order
	Limit       int
	Step        func(State, Move) (State, Outcome)

	Base      int
	Cost      func(State, Move) int // nil if every move costs 1
	Worst     bool                  // a route costs as much as its costliest move, not as all of them
	CostBound int                   // no route may cost this much; 0 if any may

	// Visit records a state and reports whether it is new. If it is nil, a bit for each Index below Size does that.
	Visit func(State) bool
	Index func(State) int
	Size  int

	// watch sees the states of each cost in turn, and the queue's length before them. False stops the search.
	watch func(cost int, states []State, queued int) bool
}

// BFS returns the right search for a case's board.
func (t Case) BFS(b Board) BFS {
	s := NewBFS(b, t.Game.Moves, t.MostMoves())
	if t.Game.Base != nil {
		s.Base = t.Game.Base(t.Content)
	}
	return s
}

// NewBFS returns the search that tries some moves on a board.
func NewBFS(b Board, moves Moves, limit int) BFS {
	start, outcome := b.Start()
	cells, layers := b.Size()
	s := BFS{Start: start, AtGoal: outcome == Won, Moves: moves, Limit: limit, Step: b.Step, Index: b.Index, Size: cells * layers}
	if p, ok := b.(priced); ok {
		s.Cost = p.Cost
	}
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

// after returns what a route costs with one more move, less the base.
func (s *BFS) after(cost int, from State, m Move) int {
	switch {
	case s.Cost == nil:
		return cost + 1
	case s.Worst:
		return max(cost, s.Cost(from, m))
	default:
		return cost + s.Cost(from, m)
	}
}

func (s *BFS) affords(cost int) bool { return s.CostBound == 0 || cost < s.CostBound }

// Once returns a Visit under which states with the same key count as one.
func Once(key func(State) State) func(State) bool {
	seen := map[State]bool{}
	return func(s State) bool {
		before := len(seen)
		seen[key(s)] = true
		return len(seen) > before
	}
}

// Run returns the first of the shortest winning routes that cost the least. It is empty
// if there is none, or if the start is the goal. Under Worst it may not be a shortest one.
func (s BFS) Run(ctx context.Context) (Moves, error) {
	r := s.newRun()
	return r.finish(ctx)
}

// Count returns how many states Run visits.
func (s BFS) Count(ctx context.Context) (int, error) {
	r := s.newRun()
	_, err := r.finish(ctx)
	return len(r.links), err
}

// run is a search under way. It keeps a bit and a link for each state, and whole states only while they are queued.
type run struct {
	BFS
	seen  []uint64
	links []link // for each state taken, in order
	meter budget.Meter
}

func (s BFS) newRun() run {
	r := run{BFS: s, links: make([]link, 0, min(s.Size, 1024))}
	if s.Visit == nil {
		r.seen = make([]uint64, s.Size/64+1)
	}
	return r
}

func (r *run) finish(ctx context.Context) (Moves, error) {
	r.meter = budget.NewMeter(ctx, budget.Searching)
	switch {
	case r.AtGoal || ctx.Err() != nil:
		return "", ctx.Err()
	case r.Cost != nil:
		return r.cheapest(ctx)
	default:
		return r.shortest(ctx)
	}
}

// spend comes before the moves from a state. One Step by rules may take long, so it always looks at the clock.
func (r *run) spend(ctx context.Context, queued int) error {
	const queuedBytes = 40
	if err := ctx.Err(); err != nil {
		return err
	}
	return r.meter.Spend(len(r.Moves), queued*queuedBytes)
}

func (r *run) starts() []State { return append([]State{r.Start}, r.OtherStarts...) }

// link is where in the links a state's parent is, and the move from it.
type link struct {
	parent int32
	move   Move
}

// origin is the link of a start.
var origin = link{parent: -1}

func (r *run) isNew(s State) bool {
	if r.Visit != nil {
		return r.Visit(s)
	}
	i := uint(r.Index(s))
	before := r.seen[i/64]
	r.seen[i/64] = before | 1<<(i%64)
	return before>>(i%64)&1 == 0
}

func (r *run) keep(l link) {
	if r.watch != nil {
		return // no route is wanted
	}
	if len(r.links) == cap(r.links) {
		// All at once, since pages that are never written cost nothing and copies would.
		r.links = append(make([]link, 0, max(r.Size, 2*len(r.links))), r.links...)
	}
	r.links = append(r.links, l)
}

// route follows a link back to a start.
func (r *run) route(last link) Moves {
	var moves []Move
	for l := last; l != origin; l = r.links[l.parent] {
		moves = append(moves, l.move)
	}
	slices.Reverse(moves)
	return Moves(moves)
}

// shortest goes a layer at a time, and marks a state as it is queued.
func (r *run) shortest(ctx context.Context) (Moves, error) {
	var next []State
	layer, taken := r.starts(), int32(0)
	for _, start := range layer {
		r.isNew(start)
		r.keep(origin)
	}
	for depth := 0; len(layer) > 0 && depth < r.Limit; depth++ {
		stopped := r.watch != nil && !r.watch(r.Base+depth, layer, len(layer))
		if stopped || !r.affords(depth+1) {
			break
		}
		for _, from := range layer {
			if err := r.spend(ctx, len(next)); err != nil {
				return "", err
			}
			for m := range len(r.Moves) {
				move := Move(r.Moves[m])
				switch to, outcome := r.Step(from, move); {
				case outcome == Won:
					return r.route(link{taken, move}), nil
				case outcome == Going && r.isNew(to):
					next = append(next, to)
					r.keep(link{taken, move})
				}
			}
			taken++
		}
		layer, next = next, layer[:0]
	}
	return "", nil
}
