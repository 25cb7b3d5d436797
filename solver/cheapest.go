package solver

import (
	"cmp"
	"context"
	"slices"

	"escapebot/solver/radix"
)

// entry is a queued way to a state.
type entry struct {
	state State
	link  link
	moves int32
	won   bool
}

// level is the entries of one cost. Fewer moves go first, so that of the cheapest routes a
// shortest wins. Free moves come in that order by themselves, so taking is a merge of the two.
type level struct{ paid, free []entry }

func (l *level) take() (e entry, found bool) {
	from := &l.free
	if len(l.free) == 0 || len(l.paid) > 0 && l.paid[0].moves <= l.free[0].moves {
		from = &l.paid
	}
	if len(*from) == 0 {
		return e, false
	}
	e, *from = (*from)[0], (*from)[1:]
	return e, true
}

// cheapest goes a cost at a time, and marks a state as it is taken.
func (r *run) cheapest(ctx context.Context) (Moves, error) {
	var queue radix.Queue[entry]
	for _, start := range r.starts() {
		queue.Push(0, entry{state: start, link: origin})
	}
	var paid []entry
	var settled []State
	for queue.Len() > 0 {
		queued, cost := queue.Len(), 0
		cost, paid = queue.Take(paid[:0])
		slices.SortStableFunc(paid, func(a, b entry) int { return cmp.Compare(a.moves, b.moves) })
		now := level{paid: paid}
		settled = settled[:0]
		for e, found := now.take(); found; e, found = now.take() {
			if e.won {
				return r.route(e.link), nil
			}
			if !r.isNew(e.state) {
				continue
			}
			if err := r.spend(ctx, queue.Len()+len(now.free)+len(settled)); err != nil {
				return "", err
			}
			r.expand(e, cost, &now, &queue)
			settled = append(settled, e.state)
		}
		if r.watch != nil && len(settled) > 0 && !r.watch(r.Base+cost, settled, queued) {
			break
		}
	}
	return "", nil
}

// expand queues what the moves from an entry lead to.
func (r *run) expand(e entry, cost int, now *level, later *radix.Queue[entry]) {
	for m := range len(r.Moves) {
		move := Move(r.Moves[m])
		to, outcome := r.Step(e.state, move)
		if outcome != Going && outcome != Won {
			continue
		}
		next := entry{to, link{int32(len(r.links)), move}, e.moves + 1, outcome == Won}
		switch total := r.after(cost, e.state, move); {
		case total == cost:
			now.free = append(now.free, next)
		case r.affords(total):
			later.Push(total, next)
		}
	}
	r.keep(e.link)
}
