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
// stands in for tests of the bounds. Its routes are those of the general search, which tests hold it to.
type quick struct {
	*Walker
	starts        []solver.State
	margin, width int
	shift         uint // a queued state is its place, shifted by this, and what it has left plus 1

	allowance allowance
	places    []place
	offsets   []offset
	isPlain   bool     // one batch of offsets, and nothing to spend
	flames    []uint32 // the places that caught fire last

	queue  []uint32
	layers []int // where each starts in the queue
	spare  []uint32
}

const maxMargin = 8

// quickSearch returns the quick search, if the rules allow it.
func (w *Walker) quickSearch(starts []solver.State) (*quick, bool) {
	r := w.Rules
	q := &quick{Walker: w, starts: starts, margin: 1, allowance: w.onlyAllowance()}
	for _, h := range w.Moves {
		q.margin = max(q.margin, h.Down, -h.Down, h.Right, -h.Right)
	}
	q.width, q.shift = w.Cols+2*q.margin, uint(bits.Len(uint(q.allowance.values)))
	isStep := func(m syntax.Move) bool { return m.IsStep() && !slices.Contains(m.Directions, syntax.Direction{}) }
	steps := !slices.ContainsFunc(r.Moves, func(m syntax.Move) bool { return !isStep(m) })
	bare := r.Conditions == nil && r.Portals == nil && r.Locks == nil && !r.Priced()
	oneAllowance := q.allowance.values == w.Layers && w.Layers < unbeatable
	fits := q.margin <= maxMargin && bits.Len(uint((w.Rows+2*q.margin)*q.width))+int(q.shift) < 32
	// Only the general search breaks ties between starts by the alphabet.
	fresh := len(starts) > 0 && timeOf(starts[0]) == 0 && (len(starts) == 1 || !r.Wants("route", "start"))
	return q, steps && bare && oneAllowance && fits && fresh
}

// onlyAllowance returns the first that has more than one value, or one that has just one.
func (p *Plan) onlyAllowance() allowance {
	for _, b := range append([]allowance{p.breaks}, p.times...) {
		if b.isUsed() {
			return b
		}
	}
	return allowance{counter{len(p.Cells), 1}, true}
}

func (q *quick) placeOf(cell int) int { return (cell/q.Cols+q.margin)*q.width + cell%q.Cols + q.margin }

// spending is what a use of an allowance takes from the one that is counted.
func (q *quick) spending(b allowance) int {
	if b.limited {
		return 1
	}
	return 0
}

// lay fills the tables, and queues the starts.
func (q *quick) lay(toGoal bool) error {
	places, queued := (q.Rows+2*q.margin)*q.width, min(len(q.Cells)*q.Layers, 1<<24)+len(q.starts)
	if err := q.ask(places+2*queued, 2); err != nil {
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
	q.places = make([]place, places)
	done := 0
	for row := range q.Rows {
		first := q.placeOf(row * q.Cols)
		fill(q.places[done:first], outside)
		line := q.places[first:][:q.Cols]
		for col, role := range q.Roles[row*q.Cols:][:q.Cols] {
			line[col] = byRole[role]
		}
		done = first + q.Cols
	}
	fill(q.places[done:], outside)

	for cell := range q.cellsOf(q.fires) {
		q.flames = append(q.flames, uint32(q.placeOf(cell)))
	}
	for _, h := range q.Moves {
		spends := q.spending(q.times[h.Clause])
		if q.times[h.Clause].left(0) == 0 {
			spends = unbeatable
		}
		q.offsets = append(q.offsets, q.newOffset(h.Down*q.width+h.Right, spends))
	}
	for len(q.offsets)%batch != 0 {
		q.offsets = append(q.offsets, q.newOffset(0, unbeatable))
	}
	spends := slices.ContainsFunc(q.offsets, func(l offset) bool { return l.spends > 0 })
	q.isPlain = q.Layers == 1 && len(q.offsets) == batch && !spends
	q.queue = make([]uint32, 0, queued)
	for _, start := range q.starts {
		at, left := q.placeOf(q.Cell(start)), q.allowance.left(Index(start))+1
		q.places[at] = max(q.places[at], place(left)<<flagBits|q.places[at]&flags)
		q.queue = append(q.queue, uint32(at<<q.shift|left))
	}
	q.layers = []int{0, len(q.queue)}
	return nil
}

func fill(places []place, with place) {
	for i := range places {
		places[i] = with
	}
}

func (q *quick) placeFor(role Role, toGoal bool) (p place) {
	if role&Wall != 0 && q.breaks.limited {
		p |= hasToll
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

// room returns a slice that has room for so many arrivals, until the next call.
func (q *quick) room(arrivals int) []uint32 {
	q.spare = slices.Grow(q.spare[:0], arrivals)
	return q.spare[:arrivals]
}

// spread lets the fire take one step. Whether a place can burn is a coin toss, so this does not branch on it.
func (q *quick) spread() {
	const sides = 4
	places, next, found := q.places, q.room(sides*len(q.flames)), 0
	for _, flame := range q.flames {
		reach := func(to uint32) {
			burns := places[to] & canBurn / canBurn
			places[to], next[found] = places[to]&^canBurn|closed*burns, to
			found += int(burns)
		}
		reach(flame - 1)
		reach(flame + 1)
		reach(flame - uint32(q.width))
		reach(flame + uint32(q.width))
	}
	q.flames = append(q.flames[:0], next[:found]...)
}

// advance queues the next layer, or as much of it as comes before a goal, which is then the last in the queue.
func (q *quick) advance() (won bool) {
	const mostTries = 1 << 16 // at a time, since each needs room
	q.spread()
	for layer := q.queue[q.layers[len(q.layers)-2]:]; len(layer) > 0; {
		some := min(len(layer), 1+mostTries/len(q.offsets))
		next, tried := q.expand(layer[:some])
		if tried&isGoal != 0 {
			if goal := slices.IndexFunc(next, q.isAtGoal); goal >= 0 {
				next, won = next[:goal+1], true
			}
		}
		if len(q.queue)+len(next) > cap(q.queue) {
			q.err = q.ask(len(q.queue)+len(q.queue)/4, 4)
		}
		if !q.spend(some * len(q.offsets) / batch) {
			return false
		}
		if q.queue, layer = append(q.queue, next...), layer[some:]; won {
			return true
		}
	}
	q.layers = append(q.layers, len(q.queue))
	return false
}

func (q *quick) isAtGoal(state uint32) bool { return q.places[state>>q.shift]&isGoal != 0 }

// expand returns the arrivals from a layer that beat their places' best, and the flags of all the places that were tried.
func (q *quick) expand(layer []uint32) (next []uint32, tried place) {
	next, found, shift := q.room(len(layer)*len(q.offsets)), 0, q.shift&31
	if q.isPlain {
		found, tried = tryPlainly((*[batch]offset)(q.offsets), q.places, layer, next)
		return next[:found], tried
	}
	for _, from := range layer {
		at, has := int(from>>shift), int(from&(1<<shift-1))
		for first := 0; first < len(q.offsets); first += batch {
			more, flags := try((*[batch]offset)(q.offsets[first:]), q.places, from, at, has, (*[batch]uint32)(next[found:]))
			found, tried = found+more, tried|flags
		}
	}
	return next[:found], tried
}

// run advances until a goal is reached, the limit is, or nothing is left.
func (q *quick) run(toGoal bool) (won bool, err error) {
	if err := cmp.Or(q.ctx.Err(), q.lay(toGoal)); err != nil {
		return false, err
	}
	for depth := 1; !won && q.err == nil && q.Affords(depth) && q.layers[depth] > q.layers[depth-1]; depth++ {
		won = q.advance()
	}
	return won, q.err
}

func (q *quick) route() (*Route, error) {
	if won, err := q.run(true); !won {
		return nil, err
	}
	if err := q.ask(len(q.layers), solver.RouteBytes); err != nil {
		return nil, err
	}
	// The queue keeps every state, so the way back needs no links: it tries each layer's moves again.
	route := &Route{Steps: make([]solver.Step, len(q.layers)-1)}
	at := q.queue[len(q.queue)-1]
	for depth := range slices.Backward(route.Steps) {
		var i int
		i, route.Steps[depth].Move = q.parent(q.queue[q.layers[depth]:q.layers[depth+1]], at)
		at = q.queue[q.layers[depth]+i]
		if depth == 0 {
			route.Start = q.starts[i]
		}
	}
	return route, q.ctx.Err()
}

// parent finds the first state of a layer that leads to a state, and the move by which it does.
func (q *quick) parent(layer []uint32, child uint32) (i int, move int32) {
	shift := q.shift & 31
	to, left := int(child>>shift), int(child&(1<<shift-1))
	reach := q.margin * (q.width + 1)
	for i, from := range layer {
		gap := to - int(from>>shift)
		if uint(gap+reach) > uint(2*reach) {
			continue
		}
		spent := int(from&(1<<shift-1)) - left - int(q.places[to]&hasToll)
		if move := slices.Index(q.offsets, q.newOffset(gap, spent)); move >= 0 {
			return i, int32(move)
		}
	}
	panic("board: a queued state has no parent")
}

// wave is for rules with no allowance, under which a cell is queued once.
func (q *quick) wave() (*Wave, error) {
	if _, err := q.run(false); err != nil {
		return nil, err
	}
	if err := q.ask(len(q.places)+8*len(q.layers), 4); err != nil {
		return nil, err
	}
	w := &Wave{Board: q.Board}
	for depth, end := range q.layers[1:] {
		if end > q.layers[depth] {
			w.Levels = append(w.Levels, Level{Cost: depth, Reached: end})
		}
	}
	last := int(q.queue[len(q.queue)-1] >> q.shift)
	w.Far = (last/q.width-q.margin)*q.Cols + last%q.width - q.margin
	w.Ranks = sync.OnceValue(q.ranks)
	return w, nil
}

func (q *quick) ranks() []int32 {
	ranks := make([]int32, len(q.places))
	for depth, end := range q.layers[1:] {
		for _, state := range q.queue[q.layers[depth]:end] {
			ranks[state>>q.shift] = int32(depth + 1)
		}
	}
	for row := range q.Rows {
		copy(ranks[row*q.Cols:][:q.Cols], ranks[q.placeOf(row*q.Cols):])
	}
	return ranks[:len(q.Cells)]
}
