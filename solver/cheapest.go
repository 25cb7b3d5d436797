package solver

import (
	"math"
	"slices"

	"escapebot/internal/text"
	"escapebot/solver/radix"
)

// never is the cost of a route that there is not.
const never = math.MaxInt

// leastCosts are those of the states, as far as that of the cheapest route.
type leastCosts struct {
	*run
	byIndex []int // plus 1, or 0 if it is not reached
	least   int   // of a route
	settled int   // how many states
}

// cheapestFirst is Dijkstra's search.
func (r *run) cheapestFirst() (*leastCosts, error) {
	c := &leastCosts{run: r, least: never}
	if err := r.ask(r.Size+4*len(r.Starts), stateBytes); err != nil {
		return c, err
	}
	c.byIndex = make([]int, r.Size)
	var queue radix.Queue[State]
	for _, start := range r.Starts {
		c.lower(&queue, start, 0)
	}
	var states []State
	for queue.Len() > 0 && r.err == nil {
		queued, cost := queue.Len(), 0
		if cost, states = queue.Take(states[:0]); cost > c.least {
			break
		}
		states = slices.DeleteFunc(states, func(s State) bool { return c.rank(s) < cost || r.Visit != nil && !r.Visit(s) })
		if c.settled += len(states); r.watch != nil && len(states) > 0 && !r.watch(cost, states, queued) {
			break
		}
		for i := 0; i < len(states) && r.err == nil; i++ {
			c.relax(&queue, states[i], cost)
		}
	}
	return c, r.err
}

// relax queues the states to which a state's steps are the cheapest way so far.
func (c *leastCosts) relax(queue *radix.Queue[State], from State, cost int) {
	const anyRank = -1 // the cheaper states come first, so what they had is never worth more from a later one
	for _, step := range c.stepsOf(from, cost, anyRank, queue.Len()) {
		switch total := c.After(cost, step); {
		case step.Outcome > Won:
		case total >= TooCostly:
			c.err = text.Say("A route's cost gets too large to count.", "경로의 비용이 너무 커져서 셀 수 없어요.")
		case !c.Affords(total):
		case step.Outcome == Won:
			c.least = min(c.least, total)
		default:
			c.lower(queue, step.To, total)
		}
	}
}

func (c *leastCosts) lower(queue *radix.Queue[State], s State, cost int) {
	i := c.Index(s)
	if i >= len(c.byIndex) && !grow(c.run, &c.byIndex, i) {
		return
	}
	if known := &c.byIndex[i]; *known == 0 || cost+1 < *known {
		*known = cost + 1
		queue.Push(cost, s)
	}
}

func (c *leastCosts) rank(s State) int {
	if i := c.Index(s); i < len(c.byIndex) {
		return c.byIndex[i] - 1
	}
	return -1
}

// keeping allows the steps of the routes that may be the best, and cost so much at most.
func (c *leastCosts) keeping(most int) filter {
	if c.Worst && !c.UsesSpent {
		return noCostlier(most)
	}
	return c
}

// allows is for the steps that reach their state at its least cost.
func (c *leastCosts) allows(rank int, step Step) bool {
	total := c.After(rank, step)
	if step.Outcome == Won {
		return total == c.least
	}
	return total <= c.least && total == c.rank(step.To)
}

// noCostlier allows the steps that cost this much at most.
type noCostlier int

func (noCostlier) rank(State) int                    { return 0 }
func (most noCostlier) allows(_ int, step Step) bool { return step.Price <= int(most) }
