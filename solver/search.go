package solver

import (
	"cmp"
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

	// Steps lists those from a state that has cost so much, in the order that breaks ties. The next call may reuse the slice.
	// It may leave out the last ones, if an earlier state of the same rank has had steps to the same places at the same prices.
	Steps func(from State, spent, rank int) ([]Step, error)
	// UsesSpent says that the steps depend on that cost, so that a route must reach each state at its least.
	UsesSpent bool

	// Index numbers the states from 0, so that a bit for each can say whether it has been visited.
	// Size is how many there are. Where that is not known, the tables grow as the numbers do.
	Index func(State) int
	Size  int
	// Visit, if it is set, takes the place of those bits. It records a state and reports whether it is new.
	Visit func(State) bool

	Pricing

	// Letter, if it is set, puts routes in the order of their steps' letters, like words, whatever their starts and states.
	// Without it they are in the order of their starts, and then of their steps.
	Letter func(from State, step Step) int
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
	Wins    bool // there is a route
	Cost    int
	Start   State
	Choices []int32 // the place of each step of the route among its state's steps
	Visited int     // how many states
}

// Best finds the cheapest route, of those the shortest, and of those the first in the order of the steps.
// Where steps have prices, one pass finds the least cost, and another goes breadth first over the steps that keep to it.
func (s Search) Best(ctx context.Context) (Found, error) {
	r := s.newRun(ctx, nil)
	if r.keepsLinks = true; !s.Priced {
		return r.breadthFirst(nil)
	}
	costs, err := r.cheapestFirst()
	if err != nil || costs.least == never {
		return Found{Visited: costs.settled}, err
	}
	r.Visit = nil // it has had its say in the costs
	found, err := r.breadthFirst(costs.keeping(costs.least))
	found.Cost, found.Visited = costs.least, costs.settled
	return found, err
}

// Least finds what that route costs, and not its steps.
func (s Search) Least(ctx context.Context) (Found, error) {
	if !s.Priced {
		return s.newRun(ctx, nil).breadthFirst(nil)
	}
	costs, err := s.newRun(ctx, nil).cheapestFirst()
	return Found{Wins: costs.least != never, Cost: costs.least, Visited: costs.settled}, err
}

// Tree tells of each state from which one it is reached on its best route, and at what cost. Of equal costs, it tells of
// the better routes first. A start is reached from itself. No step may win, and no route may cost more than the most.
// Under Worst the best route to one state need not be the best to those on it, so all routes count as costing the most.
func (s Search) Tree(ctx context.Context, most int, reach func(from, to State, cost int)) error {
	r := s.newRun(ctx, nil)
	if !s.Priced {
		r.reach = reach
		_, err := r.breadthFirst(nil)
		return err
	}
	costs, err := r.cheapestFirst()
	if err != nil {
		return err
	}
	costs.least = most
	r.reach = func(from, to State, _ int) {
		if s.Worst && !s.UsesSpent {
			reach(from, to, most)
		} else {
			reach(from, to, costs.rank(to))
		}
	}
	_, err = r.breadthFirst(costs.keeping(most))
	return err
}

// Watcher sees states of one cost before the search goes on from them, and how many states were queued. False stops the search.
// Where steps are free, it sees the states of a cost in several parts.
type Watcher func(cost int, states []State, queued int) bool

// Spread goes through the states in the order of their least costs. No step may win.
func (s Search) Spread(ctx context.Context, watch Watcher) (err error) {
	if s.Priced {
		_, err = s.newRun(ctx, watch).cheapestFirst()
	} else {
		_, err = s.newRun(ctx, watch).breadthFirst(nil)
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
	err   error

	watch      Watcher
	reach      func(from, to State, moves int)
	keepsLinks bool
}

func (s Search) newRun(ctx context.Context, watch Watcher) *run {
	return &run{Search: s, ctx: ctx, meter: budget.NewMeter(ctx, budget.Searching), watch: watch}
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

// grow makes a table long enough for an index, if the budget allows it.
func grow[Item int | uint64](r *run, table *[]Item, index int) bool {
	length := max(index+1, len(*table)+len(*table)/2)
	if r.err = cmp.Or(r.err, r.ask(length, stateBytes)); r.err != nil {
		return false
	}
	longer := make([]Item, length)
	copy(longer, *table)
	*table = longer
	return true
}

// stepsOf spends on a state's steps, while so many states are in slices that may grow. After an error it has none.
func (r *run) stepsOf(from State, spent, rank, waiting int) []Step {
	steps, err := r.Steps(from, spent, rank)
	if err == nil {
		err = r.meter.Spend(1+len(steps), (waiting+len(steps))*waitingBytes)
	}
	if err != nil {
		r.err = err
		return nil
	}
	return steps
}
