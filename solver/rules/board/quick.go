package board

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"escapebot/solver"
	"escapebot/solver/rules/syntax"
)

// quick is the search for the commonest rules: steps that cost 1, with a fire, or one allowance, or both.
// It skips a state if its cell was reached no later with as much left, and a margin around the grid
// stands in for tests of the bounds. Tests hold it to the general search.
type quick struct {
	*Walker
	starts        []solver.State
	margin, width int
	shift         uint // how many bits of a spot are its place
	inOrder       bool // the route is printed, so it must be the first in the order of the moves

	allowance allowance
	places    []place
	batches   []batch
	flames    []spot // the places that caught fire last

	queue  []spot
	layers []int // where each starts in the queue
	spare  []spot
}

const maxMargin = 8

// quickSearch returns the quick search, if the rules allow it.
func (w *Walker) quickSearch(starts []solver.State) (*quick, bool) {
	r := w.Rules
	q := &quick{Walker: w, starts: starts, margin: 1, allowance: w.onlyAllowance(), inOrder: r.Wants("route", "start")}
	for _, m := range w.Moves {
		q.margin = max(q.margin, m.Down, -m.Down, m.Right, -m.Right)
	}
	q.width = w.Cols + 2*q.margin
	q.shift = uint(bits.Len(uint((w.Rows + 2*q.margin) * q.width)))
	oneAllowance := q.allowance.values == w.Layers && w.Layers < unbeatable
	fits := q.margin <= maxMargin && int(q.shift)+bits.Len(uint(w.Layers)) <= 32
	// Only the general search breaks ties between starts by the alphabet.
	fresh := len(starts) > 0 && timeOf(starts[0]) == 0 && (len(starts) == 1 || !q.inOrder)
	return q, w.onlySteps() && oneAllowance && fits && fresh
}

// onlySteps reports whether each move goes once in its direction, for a cost of 1, onto any cell that is open.
func (p *Plan) onlySteps() bool {
	r := p.Rules
	isOther := func(m syntax.Move) bool { return !m.IsStep() || slices.Contains(m.Directions, syntax.Direction{}) }
	return !slices.ContainsFunc(r.Moves, isOther) && r.Conditions == nil && r.Portals == nil && r.Locks == nil && !p.Priced
}

// IsPlain reports whether, besides, the walls are all that is in a route's way.
func (p *Plan) IsPlain() bool {
	return p.onlySteps() && p.Layers == 1 && p.Rules.Breaks == nil && p.Rules.Fire == nil
}

// onlyAllowance returns the first that has more than one value, or one that has just one.
func (p *Plan) onlyAllowance() allowance {
	for _, a := range append([]allowance{p.breaks}, p.times...) {
		if a.isUsed() {
			return a
		}
	}
	return allowance{counter{len(p.Cells), 1}, true}
}

func (q *quick) placeOf(cell int) int { return (cell/q.Cols+q.margin)*q.width + cell%q.Cols + q.margin }

func (q *quick) at(s spot) int { return int(s & (1<<q.shift - 1)) }

// lay fills the tables.
func (q *quick) lay(toGoal bool) error {
	places, queued := (q.Rows+2*q.margin)*q.width, min(len(q.Cells)*q.Layers, 1<<24)+len(q.starts)
	if err := cmp.Or(q.ctx.Err(), q.ask(places+2*queued, 2)); err != nil {
		return err
	}
	var byRole [256]place
	for role := range byRole {
		byRole[role] = q.placeFor(Role(role), toGoal)
	}
	outside := closed
	if toGoal && q.Rules.Outside {
		outside = isGoal
	}
	q.places, q.queue = make([]place, places), make([]spot, 0, queued)
	done := 0
	for row := range q.Rows {
		first := q.placeOf(row * q.Cols)
		fill(q.places[done:first], outside)
		lookUpAll(q.places[first:], q.Roles[row*q.Cols:][:q.Cols], &byRole)
		done = first + q.Cols
	}
	fill(q.places[done:], outside)
	if !q.fires.isEmpty() {
		for cell := range q.With(Fire) {
			q.flames = append(q.flames, spot(q.placeOf(cell)))
		}
	}
	q.batchMoves()
	return nil
}

func fill(places []place, with place) {
	for i := range places {
		places[i] = with
	}
}

func (q *quick) placeFor(role Role, toGoal bool) (p place) {
	if role&Wall != 0 && q.breaks.limited {
		p |= hasToll | visited // whoever has nothing left does not beat that
	}
	if role&Fire != 0 || role&Wall != 0 && q.breaks.left(0) == 0 {
		p |= closed
	}
	if role&(Wall|Spared|Fire) == 0 {
		p |= canBurn
	}
	if role&Goal != 0 && toGoal {
		p |= isGoal
	}
	return p
}

func (q *quick) batchMoves() {
	for i, m := range q.Moves {
		times := q.times[m.Clause]
		if times.left(0) == 0 {
			continue
		}
		spends := spot(oneIf(times.limited))
		if last := len(q.batches) - 1; last < 0 || len(q.batches[last].moves) == batchSize || q.batches[last].spends != spends {
			q.batches = append(q.batches, batch{spends: spends})
		}
		b := &q.batches[len(q.batches)-1]
		b.strides[len(b.moves)], b.moves = spot(m.Down*q.width+m.Right), append(b.moves, int32(i))
	}
}

// run advances from the starts until a goal is reached, the limit is, or nothing is left.
func (q *quick) run() (won bool) {
	q.queue = q.queue[:0]
	for _, start := range q.starts {
		at, left := q.placeOf(q.Cell(start)), q.allowance.left(Index(start))+1
		p := &q.places[at]
		*p = max(*p, (place(left)+*p&hasToll)<<flagBits|*p&flags)
		q.queue = append(q.queue, spot(at|left*oneIf(q.Layers > 1)<<q.shift))
	}
	q.layers = append(q.layers[:0], 0, len(q.queue))
	for depth := 1; !won && q.err == nil && q.Affords(depth) && q.layers[depth] > q.layers[depth-1]; depth++ {
		won = q.advance()
	}
	return won
}

// room returns a slice that has room for so many arrivals, until the next call.
func (q *quick) room(arrivals int) []spot {
	q.spare = slices.Grow(q.spare[:0], arrivals)
	return q.spare[:arrivals]
}

// advance lets the fire spread, and queues the next layer, or as much of it as comes before a goal, which is then the last in the queue.
func (q *quick) advance() (won bool) {
	const mostBatches = 1 << 14 // at a time, since each needs room
	if len(q.flames) > 0 {
		next := q.room(len(syntax.Sides) * len(q.flames))
		q.flames = append(q.flames[:0], next[:burn(q.places, spot(q.width), q.flames, next)]...)
	}
	for layer := q.queue[q.layers[len(q.layers)-2]:]; len(layer) > 0; {
		some := min(len(layer), 1+mostBatches/max(len(q.batches), 1))
		next, met := q.expand(layer[:some])
		if met&isGoal != 0 {
			if goal := slices.IndexFunc(next, q.isAtGoal); goal >= 0 {
				next, won = next[:goal+1], true
			}
		}
		if len(q.queue)+len(next) > cap(q.queue) {
			q.err = q.ask(len(q.queue)+len(q.queue)/4, 4)
		}
		if !q.spend(some * len(q.batches)) {
			return false
		}
		if q.queue, layer = append(q.queue, next...), layer[some:]; won {
			return true
		}
	}
	q.layers = append(q.layers, len(q.queue))
	return false
}

func (q *quick) isAtGoal(s spot) bool { return q.places[q.at(s)]&isGoal != 0 }

// expand returns the arrivals from a layer that beat their places' best, and at least the flags of those places.
func (q *quick) expand(layer []spot) (next []spot, met place) {
	next, found := q.room(len(layer)*len(q.batches)*batchSize), 0
	if q.Layers == 1 {
		found, met = tryPlainly(q.batches, q.places, layer, next)
		return next[:found], met
	}
	together := len(layer)
	if q.inOrder {
		together = 1
	}
	for some := range slices.Chunk(layer, together) {
		for i := range q.batches {
			found += q.batches[i].try(q.places, some, next[found:], q.shift)
		}
	}
	found, met = settle(q.places, next[:found], q.shift, q.inOrder)
	return next[:found], met
}

// route returns the start and the moves of a best one. They are nil if there is none.
func (q *quick) route() (start solver.State, picks []int32, err error) {
	if err := q.lay(true); err != nil || !q.run() {
		return 0, nil, cmp.Or(err, q.err)
	}
	if err := q.ask(len(q.layers), solver.RouteBytes); err != nil {
		return 0, nil, err
	}
	// The queue keeps every state, so the way back needs no links: it tries each layer's moves again.
	picks = make([]int32, len(q.layers)-1)
	at := len(q.queue) - 1
	for depth := range slices.Backward(picks) {
		at, picks[depth] = q.parent(q.queue[q.layers[depth]:q.layers[depth+1]], q.queue[at])
		at += q.layers[depth]
	}
	return q.starts[at], picks, q.ctx.Err()
}

// parent finds the first state of a layer that leads to a state, and the move by which it does.
func (q *quick) parent(layer []spot, child spot) (i int, move int32) {
	reach, mask := spot(q.margin*(q.width+1)), spot(1)<<q.shift-1
	arrival := child + spot(q.places[q.at(child)]&hasToll)<<q.shift
	for i, from := range layer {
		if (arrival+reach-from)&mask > 2*reach {
			continue
		}
		for _, b := range q.batches {
			if j := slices.Index(b.strides[:len(b.moves)], arrival-from+b.spends<<q.shift); j >= 0 {
				return i, b.moves[j]
			}
		}
	}
	panic("board: a queued state has no parent")
}

// wave is for rules with no allowance, under which a cell is queued once.
func (q *quick) wave() (*Wave, error) {
	if err := q.lay(false); err != nil {
		return nil, err
	}
	q.run()
	if err := cmp.Or(q.err, q.ask(len(q.places)+8*len(q.layers), 4)); err != nil {
		return nil, err
	}
	w := &Wave{Board: q.Board, Ranks: sync.OnceValue(q.ranks)}
	for depth, end := range q.layers[1:] {
		if end > q.layers[depth] {
			w.Levels = append(w.Levels, Level{Cost: depth, Reached: end})
		}
	}
	return w, nil
}

func (q *quick) ranks() []int32 {
	ranks := make([]int32, len(q.places))
	for depth, end := range q.layers[1:] {
		for _, at := range q.queue[q.layers[depth]:end] {
			ranks[at] = int32(depth + 1)
		}
	}
	for row := range q.Rows {
		copy(ranks[row*q.Cols:][:q.Cols], ranks[q.placeOf(row*q.Cols):])
	}
	return ranks[:len(q.Cells)]
}

// farthestFrom returns what finds the farthest cell from any one, on a plain board that is laid only once.
func (q *quick) farthestFrom() (func(cell int) (Pair, error), error) {
	err := q.lay(false)
	unvisited := slices.Clone(q.places)
	return func(cell int) (Pair, error) {
		copy(q.places, unvisited)
		q.starts = append(q.starts[:0], q.StateAt(cell))
		q.run()
		last := int(q.queue[len(q.queue)-1])
		steps := slices.Index(q.layers, len(q.queue)) - 1
		return Pair{cell, (last/q.width-q.margin)*q.Cols + last%q.width - q.margin, steps}, q.err
	}, err
}
