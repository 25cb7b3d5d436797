package solver

import (
	"context"
	"math"

	"escapebot/internal/budget"
)

// Step is a move as it is made from some state.
type Step struct {
	To      State
	Price   int
	Move    int32 // its place among the moves
	Outcome Outcome
}

// Search is the one that every problem can make. It knows nothing but a state's steps and which states it has visited.
type Search struct {
	Starts []State // none of them is a goal

	// Steps lists those from a state, in the order that breaks ties. The next call may reuse the slice.
	// It may leave out the last ones, if an earlier state of the same rank has had steps to the same places at the same prices.
	Steps func(from State, rank int) ([]Step, error)

	// Index numbers the states from 0 to Size, so that a bit for each can say whether it has been visited.
	Index func(State) int
	Size  int
	// Visit, if it is set, takes the place of those bits. It records a state and reports whether it is new.
	Visit func(State) bool

	Pricing

	// Letters is how many moves there are, if routes from different starts are in the order of their moves, like words.
	// If it is 0, they are in the order of their starts.
	Letters int
}

// Pricing is how a route's cost follows from its steps.
type Pricing struct {
	Priced    bool // else each step costs 1
	Worst     bool // a route costs as much as its costliest step, not as all of them
	CostBound int  // no route may cost this much; 0 if any may
}

// After is what a route costs with one more step.
func (p Pricing) After(cost int, step Step) int {
	switch {
	case !p.Priced:
		return cost + 1
	case p.Worst:
		return max(cost, step.Price)
	default:
		return cost + step.Price
	}
}

// Affords reports whether a route may cost so much.
func (p Pricing) Affords(cost int) bool { return p.CostBound == 0 || cost < p.CostBound }

// TooCostly is refused as a route's cost, which keeps sums far from overflowing. No step's price may be more than twice this.
const TooCostly = min(1<<53, math.MaxInt/4) + 1

// Found is what a search has found.
type Found struct {
	Start   State
	Choices []int32 // the place of each step of the route among its state's steps; nil if there is no route
	Visited int     // how many states
}

// Best finds the cheapest route, of those the shortest, and of those the first in the order of the steps.
// Where steps have prices, one pass finds the least cost, and another goes breadth first over the steps that keep to it.
func (s Search) Best(ctx context.Context) (Found, error) {
	if !s.Priced {
		return s.newRun(ctx, nil).breadthFirst(everyStep{})
	}
	costs, err := s.newRun(ctx, nil).cheapestFirst()
	if err != nil || costs.least == never {
		return Found{Visited: costs.settled}, err
	}
	var keeping filter = costs
	if s.Worst {
		keeping = noCostlier(costs.least)
	}
	s.Visit = nil // it has had its say in the costs
	found, err := s.newRun(ctx, nil).breadthFirst(keeping)
	found.Visited = costs.settled
	return found, err
}

// Watcher sees states of one cost before the search goes on from them, and how many states were queued. False stops the search.
// Where steps are free, it sees the states of a cost in several parts.
type Watcher func(cost int, states []State, queued int) bool

// Spread goes through the states in the order of their least costs. No step may win.
func (s Search) Spread(ctx context.Context, watch Watcher) (err error) {
	if s.Priced {
		_, err = s.newRun(ctx, watch).cheapestFirst()
	} else {
		_, err = s.newRun(ctx, watch).breadthFirst(everyStep{})
	}
	return err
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

// run is one pass of a search.
type run struct {
	Search
	ctx   context.Context
	meter budget.Meter
	watch Watcher // nil if a route is wanted
}

func (s Search) newRun(ctx context.Context, watch Watcher) *run {
	return &run{s, ctx, budget.NewMeter(ctx, budget.Searching), watch}
}

// About how many bytes a search takes for each of these.
const (
	stateBytes   = 8
	waitingBytes = 32 // a state in a queue, with its cost or its link
)

func (r *run) ask(items, size int) error {
	if err := r.ctx.Err(); err != nil {
		return err
	}
	return budget.Ask(r.ctx, budget.Searching, items, size)
}

// stepsOf spends on a state's steps, while so many states are in slices that may grow.
func (r *run) stepsOf(from State, rank, waiting int) ([]Step, error) {
	steps, err := r.Steps(from, rank)
	if err != nil {
		return nil, err
	}
	return steps, r.meter.Spend(1+len(steps), (waiting+len(steps))*waitingBytes)
}
