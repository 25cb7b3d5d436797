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
	byIndex []int // plus 1, or 0 if it is not reached
	index   func(State) int
	least   int // of a route
	settled int // how many states
}

// cheapestFirst is Dijkstra's search.
func (r *run) cheapestFirst() (*leastCosts, error) {
	c := &leastCosts{index: r.Index, least: never}
	if err := r.ask(r.Size+4*len(r.Starts), stateBytes); err != nil {
		return c, err
	}
	c.byIndex = make([]int, r.Size)
	var queue radix.Queue[State]
	for _, start := range r.Starts {
		c.byIndex[r.Index(start)] = 1
		queue.Push(0, start)
	}
	var states []State
	for queue.Len() > 0 {
		queued, cost := queue.Len(), 0
		if cost, states = queue.Take(states[:0]); cost > c.least {
			break
		}
		states = slices.DeleteFunc(states, func(s State) bool { return c.rank(s) < cost || r.Visit != nil && !r.Visit(s) })
		if c.settled += len(states); r.watch != nil && len(states) > 0 && !r.watch(cost, states, queued) {
			break
		}
		for _, from := range states {
			if err := r.relax(c, &queue, from, cost); err != nil {
				return c, err
			}
		}
	}
	return c, nil
}

// relax queues the states to which a state's steps are the cheapest way so far.
func (r *run) relax(c *leastCosts, queue *radix.Queue[State], from State, cost int) error {
	const anyRank = -1 // the cheaper states come first, so what they had is never worth more from a later one
	steps, err := r.stepsOf(from, anyRank, queue.Len())
	for _, step := range steps {
		switch total := r.After(cost, step); {
		case step.Outcome != Going && step.Outcome != Won:
		case total >= TooCostly:
			return text.Say("A route's cost gets too large to count.", "경로의 비용이 너무 커져서 셀 수 없어요.")
		case !r.Affords(total):
		case step.Outcome == Won:
			c.least = min(c.least, total)
		default:
			if known := &c.byIndex[r.Index(step.To)]; *known == 0 || total+1 < *known {
				*known = total + 1
				queue.Push(total, step.To)
			}
		}
	}
	return err
}

func (c *leastCosts) rank(s State) int { return c.byIndex[c.index(s)] - 1 }

// allows is for the steps that reach their state at its least cost.
func (c *leastCosts) allows(rank int, step Step) bool {
	total := rank + step.Price
	if step.Outcome == Won {
		return total == c.least
	}
	return total <= c.least && total == c.rank(step.To)
}

// noCostlier allows the steps that cost this much at most.
type noCostlier int

func (noCostlier) rank(State) int                    { return 0 }
func (most noCostlier) allows(_ int, step Step) bool { return step.Price <= int(most) }
