package board

import (
	"cmp"
	"math/bits"
	"slices"

	"escapebot/solver"
	"escapebot/solver/rules/syntax"
)

// quick is the search for the commonest rules: steps that cost 1, with a fire, or one allowance, or both.
// It skips a state if its cell was reached no later with as much left, and a margin around the grid
// stands in for tests of the bounds. Tests hold it to the general search.
type quick[P place] struct {
	*Walker
	starts        []solver.State
	margin, width int
	storey        int  // how many places one has, with its margin
	cellar        int  // how many lie before the first storey
	shift         uint // how many bits of a spot are its place
	inOrder       bool // the route is printed, so it must be the first in the order of the moves

	allowance      allowance
	places         []P
	batches        []batch[P]
	runner         []*spread[P] // in place of the batches, where there is nothing to spend
	fire           *spread[P]
	toGoal         bool
	flames, embers []spot // the places that caught fire last, and room for the next

	queue  []spot
	layers []int // where each starts in the queue
	depth  int   // of its last layer
	next   arrivals
}

const maxMargin = 8

// quickSearch is a quick of either size of place.
type quickSearch interface {
	route() (start solver.State, picks []int32, err error)
	wave() (*Wave, error)
	exhaust() error
	ranks() []int32
	farthestFrom() (func(cell int) (Pair, error), error)
}

// quickly returns the quick search, if the rules allow it.
func (w *Walker) quickly(starts []solver.State) (quickSearch, bool) {
	if !w.onlySteps() || w.flaw != nil {
		return nil, false
	}
	if q, fits := newQuick[uint8](w, starts); fits {
		return q, true
	}
	return newQuick[uint16](w, starts)
}

func newQuick[P place](w *Walker, starts []solver.State) (*quick[P], bool) {
	q := &quick[P]{Walker: w, starts: starts, margin: 1, allowance: w.onlyAllowance(), inOrder: w.Rules.Wants("route", "start")}
	for _, m := range w.Moves {
		q.margin = max(q.margin, m.Down, -m.Down, m.Right, -m.Right)
	}
	q.width = w.Cols + 2*q.margin
	q.storey = (w.Rows + 2*q.margin) * q.width
	q.cellar = q.storey * oneIf(w.Rules.HasStoreys)
	q.shift = uint(bits.Len(uint(q.placeCount())))
	fitsPlace := max(w.Layers, 2*len(w.Moves)) < int(closed[P]()>>flagBits)
	fitsSpot := int(q.shift)+bits.Len(uint(w.Layers)) <= 32
	// Only the general search breaks ties between starts by the alphabet.
	fresh := len(starts) > 0 && w.timeOf(starts[0]) == 0 && (len(starts) == 1 || !q.inOrder)
	return q, q.allowance.values == w.Layers && q.margin <= maxMargin && len(w.Moves) <= room && fitsPlace && fitsSpot && fresh
}

// onlySteps reports whether each move goes once in its direction, for a cost of 1, onto any cell that is open.
func (p *Plan) onlySteps() bool {
	r := p.Rules
	isOther := func(m syntax.Move) bool { return !m.IsStep() || slices.Contains(m.Directions, syntax.Direction{}) }
	return !slices.ContainsFunc(r.Moves, isOther) && !r.HasConditions() && r.Portals == nil && r.Locks == nil && !p.Priced &&
		!r.IsGraph && !r.Remembers() && r.Until == nil && (r.Fire == nil || !r.HasStoreys)
}

// IsPlain reports whether, besides, the walls are all that is in a route's way.
func (p *Plan) IsPlain() bool {
	return p.onlySteps() && p.Layers == 1 && p.Rules.Breaks == nil && p.Rules.Fire == nil && !p.Rules.HasStoreys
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

func (q *quick[P]) placeCount() int { return q.storey*q.Content.Layers + 2*q.cellar }

func (q *quick[P]) placeOf(cell int) int {
	row := int(uint32(cell) / uint32(q.Cols))
	return cell + (row+row/q.Rows*q.width)*2*q.margin + q.margin*(q.width+1) + q.cellar
}

func (q *quick[P]) at(s spot) int { return int(s & (1<<q.shift - 1)) }

func (q *quick[P]) stride(m Move) spot { return spot(m.Up*q.storey + m.Down*q.width + m.Right) }

// isMarked reports whether the route is found by the marks on its places, so that the queue need not keep its layers.
func (q *quick[P]) isMarked() bool { return q.toGoal && q.Layers == 1 }

// advanceAll goes on from the starts until a goal is reached, the limit is, or nothing is left.
func (q *quick[P]) advanceAll() (won bool) {
	q.queue = q.queue[:0]
	for _, start := range q.starts {
		at, left := q.placeOf(q.Cell(start)), q.allowance.left(Index(start))+1
		p := &q.places[at]
		*p = max(*p, (P(left)+*p&hasToll)<<flagBits|*p&flags)
		q.queue = append(q.queue, spot(at|left*oneIf(q.Layers > 1)<<q.shift))
	}
	q.layers = append(q.layers[:0], 0)
	for q.depth = 0; !won && q.run.Err == nil && q.Affords(q.depth+1) && len(q.queue) > q.layers[len(q.layers)-1]; q.depth++ {
		won = q.advance()
	}
	return won
}

// advance lets the fire spread, and queues the next layer, or as much of it as comes before a goal, which is then the last in the queue.
func (q *quick[P]) advance() (won bool) {
	flames := q.flames
	q.flames, q.embers = q.embers[:0], flames
	for part := range slices.Chunk(flames, room/batchSize) {
		q.flames = append(q.flames, q.next[:q.fire.try(q.places, part, &q.next, 0)]...)
	}
	first := len(q.queue)
	won = q.expand(q.queue[q.layers[len(q.layers)-1]:])
	if q.isMarked() {
		q.queue, first = append(q.queue[:0], q.queue[first:]...), 0
	} else {
		q.layers = append(doubled(q.layers), first)
	}
	if won = won && q.run.Err == nil; won {
		goal := slices.IndexFunc(q.queue[first:], func(s spot) bool { return q.places[q.at(s)]&isGoal != 0 })
		q.queue = q.queue[:first+goal+1]
	}
	return won
}

// expand queues the arrivals from a layer that beat their places' best, and reports whether any is on a goal.
func (q *quick[P]) expand(layer []spot) (won bool) {
	if q.Layers == 1 {
		for part := range slices.Chunk(layer, room/batchSize/max(len(q.runner), 1)) {
			found := tryInOrder(q.runner, q.places, part, &q.next)
			if won = won || found >= aGoal; !q.enqueue(found%aGoal, len(part)*len(q.runner)) {
				break
			}
		}
		return won
	}
	first, together := len(q.queue), len(layer)
	if q.inOrder {
		together = 1 // a batch at a time is faster, but not in the order of the moves
	}
	for some := range slices.Chunk(layer, together) {
		for i := range q.batches {
			for part := range slices.Chunk(some, room/batchSize) {
				if !q.enqueue(q.batches[i].try(q.places, part, &q.next), len(part)) {
					return false
				}
			}
		}
	}
	kept, met := settle(q.places, q.queue[first:], q.shift, q.inOrder)
	q.queue = q.queue[:first+len(kept)]
	return met&isGoal != 0
}

// enqueue takes the arrivals that so many tries of a batch have found, and reports whether the search may go on.
func (q *quick[P]) enqueue(found uint32, tries int) bool {
	if len(q.queue)+int(found) > cap(q.queue) {
		q.run.Err = cmp.Or(q.run.Err, q.ask(len(q.queue)+len(q.queue)/4, 4))
	}
	if q.spend(tries) {
		q.queue = append(q.queue, q.next[:found]...)
	}
	return q.run.Err == nil
}

// route returns the start and the moves of a best one. They are nil if there is none.
func (q *quick[P]) route() (start solver.State, picks []int32, err error) {
	if err := q.lay(true); err != nil || !q.advanceAll() {
		return 0, nil, cmp.Or(err, q.run.Err)
	}
	if err := q.ask(q.depth, solver.RouteBytes); err != nil {
		return 0, nil, err
	}
	picks = make([]int32, q.depth)
	at := q.queue[len(q.queue)-1]
	for depth := range slices.Backward(picks) {
		if q.isMarked() {
			picks[depth] = int32(q.places[at] / (2 * visited))
			at -= q.stride(q.Moves[picks[depth]])
		} else {
			at, picks[depth] = q.parent(q.queue[q.layers[depth]:q.layers[depth+1]], at)
		}
	}
	first := slices.IndexFunc(q.starts, func(s solver.State) bool { return q.placeOf(q.Cell(s)) == q.at(at) })
	return q.starts[first], picks, q.ctx.Err()
}

// parent finds the first state of a layer that leads to a state, and the move by which it does. That spares each state a link.
func (q *quick[P]) parent(layer []spot, child spot) (_ spot, move int32) {
	reach, mask := spot(q.margin*(q.width+1)+q.cellar), spot(1)<<q.shift-1
	arrival := child + spot(q.places[q.at(child)]&hasToll)<<q.shift
	for _, from := range layer {
		if (arrival+reach-from)&mask > 2*reach {
			continue
		}
		for _, b := range q.batches {
			if j := slices.Index(b.strides[:len(b.moves)], arrival-from+b.spends); j >= 0 {
				return from, b.moves[j]
			}
		}
	}
	panic("board: a queued state has no parent")
}
