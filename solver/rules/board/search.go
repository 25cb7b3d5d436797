package board

import (
	"cmp"
	"math"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/radix"
)

// Route is a start and the moves from it.
type Route struct {
	Start solver.State
	Steps []Step
}

// Route returns the best from any of some starts: the cheapest, then the shortest, then the first in
// the order of the moves. It is nil if there is none.
func (w *Walker) Route(starts []solver.State) (*Route, error) {
	route, err := w.Outline(starts)
	if route == nil || len(route.Steps) == 0 || route.Steps[len(route.Steps)-1].Outcome == solver.Won {
		return route, err
	}
	at := route.Start
	for i, m := range route.Steps {
		route.Steps[i], _ = w.Try(at, int(m.Move))
		at = route.Steps[i].To
	}
	return route, cmp.Or(err, w.err)
}

// Outline is Route, but its moves may have nothing but their moves.
func (w *Walker) Outline(starts []solver.State) (*Route, error) {
	if i := slices.IndexFunc(starts, w.Wins); i >= 0 {
		return &Route{Start: starts[i]}, w.ctx.Err()
	}
	if quick, ok := w.quickSearch(starts); ok {
		return quick.route()
	}
	return w.newSearch(func(m Step) bool { return m.Outcome == solver.Won }).best(starts)
}

// RouteTo is Route with one cell for the goal.
func (w *Walker) RouteTo(start solver.State, cell int) (*Route, error) {
	if w.Cell(start) == cell {
		return &Route{Start: start}, w.ctx.Err()
	}
	return w.newSearch(func(m Step) bool { return !HasLeft(m.To) && w.Cell(m.To) == cell }).best([]solver.State{start})
}

// search is one that any rules can make.
type search struct {
	*Walker
	ends func(Step) bool                           // whether a move ends a route
	see  func(from solver.State, m Step, cost int) // if set, it is told of each move that is within the limit

	steps []Step
	// teleported counts the states that have gone through each portal. Where all portals of a symbol
	// are alike, the first leads to all the others and the second back to the first, and no more need try.
	teleported map[portalUse]int
}

type portalUse struct {
	symbol      layout.Symbol
	layer, cost int
}

func (w *Walker) newSearch(ends func(Step) bool) *search {
	return &search{Walker: w, ends: ends}
}

// expand returns the moves from a state that survive, in a slice that the next call reuses.
func (s *search) expand(from solver.State, cost int) ([]Step, error) {
	o := s.originOf(from)
	s.steps = s.ownSteps(s.steps[:0], &o)
	if s.Roles[o.cell]&Portal != 0 && s.mayTeleport(&o, cost) {
		s.steps = s.teleports(s.steps, &o)
	}
	if !s.fires.isEmpty() {
		s.steps = slices.DeleteFunc(s.steps, func(m Step) bool { return m.Outcome == solver.Lost })
	}
	if s.err != nil {
		return nil, s.err
	}
	return s.steps, nil
}

func (s *search) mayTeleport(o *origin, cost int) bool {
	if s.teleported == nil {
		return true
	}
	use := portalUse{s.Cells[o.cell], o.index - o.cell, cost}
	s.teleported[use]++
	return s.teleported[use] <= 2
}

func (s *search) begin() error {
	if s.Rules.Portals != nil && !s.Rules.MovesUse("dr", "dc") {
		s.teleported = map[portalUse]int{}
	}
	return cmp.Or(s.ctx.Err(), s.sweep())
}

// After is what a route costs with one more move.
func (p *Plan) After(cost int, m Step) int {
	if p.Rules.Worst {
		return max(cost, m.Price)
	}
	return cost + m.Price
}

func (p *Plan) affords(cost int) bool { return p.CostBound == 0 || cost < p.CostBound }

// best takes two passes where moves have prices. The first finds the least cost,
// and the second goes breadth first over the moves that keep a route at that cost.
func (s *search) best(starts []solver.State) (*Route, error) {
	if !s.Rules.Priced() {
		return s.breadthFirst(starts, everyMove{})
	}
	costs, least, err := s.cheapestFirst(starts)
	switch {
	case err != nil || least < 0:
		return nil, err
	case s.Rules.Worst:
		return s.breadthFirst(starts, noCostlier(least))
	default:
		return s.breadthFirst(starts, tight{costs, least, s.ends})
	}
}

// tooCostly keeps sums far from overflowing. Any higher price counts as this.
const tooCostly = min(1<<53, math.MaxInt/4) + 1

// About how many bytes each of these takes.
const (
	stateBytes = 8
	stepBytes  = 32
	// routeBytes is for each move of a route, with the route that is made of it.
	routeBytes = 64
)

// cheapestFirst returns, by index, each state's least cost plus 1, as far as that of the cheapest route, which is -1 if there is none.
func (s *search) cheapestFirst(starts []solver.State) (costs []int, least int, err error) {
	if err := cmp.Or(s.begin(), s.ask(s.Layers*len(s.Cells)+4*len(starts), stateBytes)); err != nil {
		return nil, 0, err
	}
	costs, least = make([]int, s.Layers*len(s.Cells)), math.MaxInt
	var queue radix.Queue[solver.State]
	for _, start := range starts {
		costs[Index(start)] = 1
		queue.Push(0, start)
	}
	var taken []solver.State
	for cost := 0; queue.Len() > 0 && cost <= least; {
		cost, taken = queue.Take(taken[:0])
		for _, from := range taken {
			if costs[Index(from)] <= cost || cost > least {
				continue
			}
			s.growing = stepBytes * (queue.Len() + cap(s.steps))
			moves, err := s.expand(from, 0)
			if err != nil {
				return nil, 0, err
			}
			for _, m := range moves {
				total, known := s.After(cost, m), &costs[Index(m.To)]
				if total >= tooCostly {
					return nil, 0, costTooLarge
				}
				if !s.affords(total) {
					continue
				}
				if s.see != nil {
					s.see(from, m, total)
				}
				switch {
				case s.ends(m):
					least = min(least, total)
				case !HasLeft(m.To) && (*known == 0 || total+1 < *known):
					*known = total + 1
					queue.Push(total, m.To)
				}
			}
		}
	}
	if least == math.MaxInt {
		least = -1
	}
	return costs, least, s.err
}

// filter says which moves a breadth-first pass may make.
type filter interface {
	allows(from solver.State, m Step) bool
	// rank is the same for states from which it allows the same moves.
	rank(from solver.State) int
}

type everyMove struct{}

func (everyMove) allows(solver.State, Step) bool { return true }
func (everyMove) rank(solver.State) int          { return 0 }

type noCostlier int

func (most noCostlier) allows(_ solver.State, m Step) bool { return m.Price <= int(most) }
func (noCostlier) rank(solver.State) int                   { return 0 }

// tight allows the moves that reach their state at its least cost.
type tight struct {
	costs []int // plus 1
	least int
	ends  func(Step) bool
}

func (t tight) rank(from solver.State) int { return t.costs[Index(from)] - 1 }

func (t tight) allows(from solver.State, m Step) bool {
	total := t.rank(from) + m.Price
	if t.ends(m) {
		return total == t.least
	}
	return total <= t.least && total == t.rank(m.To)
}

// link is a move with the state that it is made from.
type link struct {
	from solver.State
	Step
}

// breadthFirst keeps each layer in the order of its states' routes. States that have the same
// route, from different starts, stand together as a band, and take each move together.
func (s *search) breadthFirst(starts []solver.State, f filter) (*Route, error) {
	if err := cmp.Or(s.begin(), s.ask(s.Layers*len(s.Cells)+2*len(starts), 4)); err != nil {
		return nil, err
	}
	parents := make([]int32, s.Layers*len(s.Cells)) // by index, the parent's plus 1; a start is its own
	for _, start := range starts {
		parents[Index(start)] = int32(Index(start)) + 1
	}
	banded, priced := len(starts) > 1 && s.Rules.Lettered(), s.Rules.Priced()
	layer, next := newLayer(starts, banded), layer{}
	var steps []link
	for depth := 1; len(layer.states) > 0 && (priced || s.affords(depth)); depth++ {
		for band := range layer.bands() {
			var err error
			s.growing = stateBytes * (len(next.states) + len(next.cuts))
			if steps, err = s.stepsOf(steps[:0], band, f); err != nil {
				return nil, err
			}
			for i, st := range steps {
				if s.see != nil {
					s.see(st.from, st.Step, depth)
				}
				if s.ends(st.Step) {
					return s.retrace(parents, starts, st, depth, f)
				}
				if parent := &parents[Index(st.To)]; *parent == 0 && !HasLeft(st.To) {
					*parent = int32(Index(st.from)) + 1
					next.states = append(next.states, st.To)
				}
				if banded && (i+1 == len(steps) || steps[i+1].Move != st.Move) {
					next.cuts = append(next.cuts, len(next.states))
				}
			}
		}
		layer, next = next, layer.emptied()
	}
	return nil, s.err
}

// stepsOf appends the allowed moves of a band, in the order of their moves.
func (s *search) stepsOf(steps []link, band []solver.State, f filter) ([]link, error) {
	if len(band) > 1 {
		return s.stepsByMove(steps, band, f)
	}
	moves, err := s.expand(band[0], f.rank(band[0]))
	err = cmp.Or(err, s.ask(len(moves), 2*stepBytes))
	for i := 0; i < len(moves) && err == nil; i++ {
		if f.allows(band[0], moves[i]) {
			steps = append(steps, link{band[0], moves[i]})
		}
	}
	return steps, err
}

// stepsByMove is for moves that have letters, of which each move makes one at most.
func (s *search) stepsByMove(steps []link, band []solver.State, f filter) ([]link, error) {
	if err := s.ask(len(band)*len(s.Moves)-cap(steps), stepBytes); err != nil {
		return nil, err
	}
	steps = slices.Grow(steps, len(band)*len(s.Moves))
	for move := range s.Moves {
		for _, from := range band {
			if m, ok := s.Try(from, move); ok && m.Outcome != solver.Lost && f.allows(from, m) {
				steps = append(steps, link{from, m})
			}
			if !s.spend(1) {
				return nil, s.err
			}
		}
	}
	return steps, nil
}

// retrace follows the parents back to a start, and then finds the moves between them.
func (s *search) retrace(parents []int32, starts []solver.State, last link, length int, f filter) (*Route, error) {
	if err := s.ask(length, routeBytes); err != nil {
		return nil, err
	}
	indices := make([]int32, length)
	indices[length-1] = int32(Index(last.from))
	for i := length - 1; i > 0; i-- {
		indices[i-1] = parents[indices[i]] - 1
	}
	at := starts[slices.IndexFunc(starts, func(start solver.State) bool { return Index(start) == int(indices[0]) })]
	route := &Route{Start: at, Steps: make([]Step, 0, length)}
	for _, index := range indices[1:] {
		if s.steps = s.Steps(s.steps[:0], at); s.err != nil {
			return nil, s.err
		}
		i := slices.IndexFunc(s.steps, func(m Step) bool { return Index(m.To) == int(index) && !HasLeft(m.To) && f.allows(at, m) })
		route.Steps, at = append(route.Steps, s.steps[i]), s.steps[i].To
	}
	route.Steps = append(route.Steps, last.Step)
	return route, nil
}
