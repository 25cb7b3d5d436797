package board

import (
	"slices"

	"escapebot/solver"
	"escapebot/solver/rules/syntax"
)

// Memory is what a route remembers in one layer of the states. What its rules do not make it remember is nil.
type Memory struct {
	Keys      []syntax.Set // that it holds
	Collected []int        // cells
	Via       *int         // how many `via` clauses are done
	Phase     *int
	Heading   *syntax.Direction // the zero Direction before the first move
	Breaks    *int              // walls broken
	Uses      map[int]int       // by `move` clause
}

// Memory unpacks a layer.
func (p *Plan) Memory(layer int) (m Memory) {
	index := layer * len(p.Cells)
	valueOf := func(c counter) *int {
		if !c.isUsed() {
			return nil
		}
		return new(c.of(index))
	}
	held := p.held.of(index)
	for i, l := range p.locks {
		if !l.opens() {
			continue
		}
		if m.Keys = slices.Grow(m.Keys, 1); held&1 == 1 {
			m.Keys = append(m.Keys, p.Rules.Locks[i].Keys)
		}
		held >>= 1
	}
	for cell := range p.cellsOf(p.items) {
		if m.Collected = slices.Grow(m.Collected, 1); held&1 == 1 {
			m.Collected = append(m.Collected, cell)
		}
		held >>= 1
	}
	m.Via, m.Phase, m.Uses = valueOf(p.stage), valueOf(p.phase), map[int]int{}
	if p.Rules.Breaks != nil && p.breaks.limited {
		m.Breaks = new(p.breaks.of(index))
	}
	if p.heading.isUsed() {
		m.Heading = &slices.Concat([]syntax.Direction{{}}, p.headings)[p.heading.of(index)]
	}
	for clause, times := range p.times {
		if times.limited {
			m.Uses[clause] = times.of(index)
		}
	}
	return m
}

// LayerOf returns the state that remembers the same as another, and stands on the first cell.
func (p *Plan) LayerOf(s solver.State) solver.State {
	return s>>p.storeShift<<p.storeShift | solver.State(Index(s)-p.Cell(s))
}
