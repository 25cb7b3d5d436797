package engine

import (
	"context"
	"slices"
)

// BFS is the one search. The fast paths are held to it, and a known mistake is a BFS with one part changed.
type BFS struct {
	Start  State
	AtGoal bool
	Moves  Route // tried in this order
	Limit  int
	Step   func(State, Move) (State, Outcome)

	Base int
	Cost func(State, Move) int // nil if every move costs 1

	// Visit records a state and reports whether it is new. If it is nil, a bit for each Index below Size does that.
	Visit func(State) bool
	Index func(State) int
	Size  int

	// watch sees the states of each cost in turn, and the queue's length before them. False stops the search.
	watch func(cost int, states []State, queued int) bool
}

// BFS returns the right search for a task's board.
func (t Task) BFS(b Board) BFS {
	s := NewBFS(b, t.Game.Moves, t.MostMoves())
	if t.Game.Base != nil {
		s.Base = t.Game.Base(t.Case)
	}
	return s
}

// NewBFS returns the search that tries some moves on a board.
func NewBFS(b Board, moves Route, limit int) BFS {
	start, outcome := b.Start()
	cells, layers := b.Size()
	s := BFS{Start: start, AtGoal: outcome == Won, Moves: moves, Limit: limit, Step: b.Step, Index: b.Index, Size: cells * layers}
	if p, ok := b.(priced); ok {
		s.Cost = p.Cost
	}
	return s
}

// Search returns a best route of at most limit moves from a state that is not the goal, or an empty one.
func (g *Game) Search(ctx context.Context, b Board, from State, limit int) (Route, error) {
	if fast, ok := b.(tuned); ok {
		return fast.Search(ctx, from, limit)
	}
	s := NewBFS(b, g.Moves, limit)
	s.Start, s.AtGoal = from, false
	return s.Run(ctx)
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

// checkEvery is how many states are searched between looks at the context.
const checkEvery = 1 << 12

// Run returns the first of the shortest winning routes that cost the least. It
// is empty if there is none, or if the start is the goal.
func (s BFS) Run(ctx context.Context) (Route, error) {
	r := s.start()
	return r.finish(ctx)
}

// Count returns how many states Run visits.
func (s BFS) Count(ctx context.Context) (int, error) {
	r := s.start()
	_, err := r.finish(ctx)
	return len(r.links), err
}

// run is a search under way. It keeps a bit and a link for each state, and whole states only while they are queued.
type run struct {
	BFS
	seen  []uint64
	links []link // for each state taken, in order
}

func (s BFS) start() run {
	r := run{BFS: s, links: make([]link, 0, min(s.Size, 1024))}
	if s.Visit == nil {
		r.seen = make([]uint64, s.Size/64+1)
	}
	return r
}

func (r *run) finish(ctx context.Context) (Route, error) {
	switch {
	case r.AtGoal:
		return "", ctx.Err()
	case r.Cost != nil:
		return r.cheapest(ctx)
	default:
		return r.shortest(ctx)
	}
}

// link is where in the links a state's parent is, and the index of the move from it.
type link uint32

func newLink(parent, move int) link { return link(parent<<4 | move) }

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

// route follows a link back to the start, whose own is the first.
func (r *run) route(last link) Route {
	var moves []byte
	for l := last; ; l = r.links[l>>4] {
		if moves = append(moves, r.Moves[l&15]); l>>4 == 0 {
			slices.Reverse(moves)
			return Route(moves)
		}
	}
}

// shortest goes a layer at a time, and marks a state as it is queued.
func (r *run) shortest(ctx context.Context) (Route, error) {
	r.isNew(r.Start)
	r.keep(0)
	layer, next, taken := []State{r.Start}, []State(nil), 0
	for depth := 0; len(layer) > 0 && depth < r.Limit; depth++ {
		if r.watch != nil && !r.watch(r.Base+depth, layer, len(layer)) {
			break
		}
		for _, from := range layer {
			if taken%checkEvery == 0 && ctx.Err() != nil {
				return "", ctx.Err()
			}
			for m := range len(r.Moves) {
				switch to, outcome := r.Step(from, Move(r.Moves[m])); {
				case outcome == Won:
					return r.route(newLink(taken, m)), nil
				case outcome == Going && r.isNew(to):
					next = append(next, to)
					r.keep(newLink(taken, m))
				}
			}
			taken++
		}
		layer, next = next, layer[:0]
	}
	return "", nil
}
