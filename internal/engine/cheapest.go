package engine

import (
	"cmp"
	"context"
	"slices"
)

// maxCost is the most that one move may cost.
const maxCost = 9

// entry is a queued way to a state.
type entry struct {
	state State
	link  link
	moves int32
	won   bool
}

// cheapest keeps a queue for each of the next costs, and marks a state as it is taken.
func (r *run) cheapest(ctx context.Context) (Route, error) {
	var queues [maxCost + 1][]entry
	var settled []State
	queues[0] = []entry{{state: r.Start}}
	for cost, queued := 0, 1; queued > 0; cost++ {
		now, before := &queues[cost%len(queues)], queued
		// Fewer moves go first, so that of the cheapest routes a shortest wins. Free moves
		// join the queue in that order too, so taking is a merge of the two.
		paid := slices.Clone(*now)
		slices.SortStableFunc(paid, func(a, b entry) int { return cmp.Compare(a.moves, b.moves) })
		*now, settled = (*now)[:0], settled[:0]
		for free := 0; len(paid) > 0 || free < len(*now); queued-- {
			var e entry
			if len(paid) > 0 && (free == len(*now) || paid[0].moves <= (*now)[free].moves) {
				e, paid = paid[0], paid[1:]
			} else {
				e, free = (*now)[free], free+1
			}
			if e.won {
				return r.route(e.link), nil
			}
			if !r.isNew(e.state) {
				continue
			}
			if len(settled)%checkEvery == 0 && ctx.Err() != nil {
				return "", ctx.Err()
			}
			for m := range len(r.Moves) {
				move := Move(r.Moves[m])
				if to, outcome := r.Step(e.state, move); outcome == Going || outcome == Won {
					queue := &queues[(cost+r.Cost(e.state, move))%len(queues)]
					*queue = append(*queue, entry{to, newLink(len(r.links), m), e.moves + 1, outcome == Won})
					queued++
				}
			}
			r.keep(e.link)
			settled = append(settled, e.state)
		}
		if *now = (*now)[:0]; r.watch != nil && len(settled) > 0 && !r.watch(r.Base+cost, settled, before) {
			break
		}
	}
	return "", nil
}
