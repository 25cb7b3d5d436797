package board

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math/bits"
	"slices"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// selection is a set on one board. Most sets name symbols alone, and then no cell is looked at.
type selection struct {
	kinds  []bool   // by kind; nil if it has none
	placed []uint64 // a bit for each cell that is picked by where it is; nil if it has none
}

func (s *selection) isEmpty() bool { return s.kinds == nil && s.placed == nil }

func (s *selection) hasKind(kind int32) bool { return s.kinds != nil && s.kinds[kind] }

func (s *selection) hasPlace(cell int) bool {
	return s.placed != nil && s.placed[cell/64]>>(cell%64)&1 == 1
}

func (s *selection) places() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s.placed {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// cellsOf yields a selection's cells in reading order.
func (p *Plan) cellsOf(s selection) iter.Seq[int] {
	if s.kinds == nil {
		return s.places()
	}
	if first := slices.Index(s.kinds, true); s.placed == nil && !slices.Contains(s.kinds[first+1:], true) {
		return layout.Holding(p.Cells, p.Symbols[first])
	}
	return func(yield func(int) bool) {
		for cell, symbol := range p.Cells {
			if (s.kinds[p.kind(symbol)] || s.hasPlace(cell)) && !yield(cell) {
				return
			}
		}
	}
}

// selector finds sets on a board, and keeps the first error.
type selector struct {
	*Plan
	ctx   context.Context
	meter *budget.Meter
	err   error
}

func (s *selector) find(set syntax.Set) (found selection) {
	for _, item := range set {
		if s.err == nil {
			s.err = cmp.Or(s.add(&found, item), s.meter.Spend(len(s.Symbols)+s.Rows+s.Cols, 0))
		}
	}
	return found
}

func (s *selector) addKind(to *selection, kind int) {
	if to.kinds == nil {
		to.kinds = make([]bool, len(s.Symbols))
	}
	to.kinds[kind] = true
}

// addLine adds some cells that are a stride apart.
func (s *selector) addLine(to *selection, first, stride, count int) {
	if to.placed == nil {
		to.placed = make([]uint64, len(s.Cells)/64+1)
	}
	for i := range count {
		cell := first + i*stride
		to.placed[cell/64] |= 1 << (cell % 64)
	}
}

func (s *selector) add(to *selection, item syntax.Item) error {
	switch item.Kind {
	case syntax.Symbols, syntax.Any:
		for kind, symbol := range s.Symbols {
			if item.Kind == syntax.Any || item.Names(symbol) {
				s.addKind(to, kind)
			}
		}
	case syntax.Condition:
		return s.addWhere(to, item.Condition)
	case syntax.Place:
		return s.addPlace(to, item)
	case syntax.Node:
		value, err := item.Node.Eval(s.ctx, s.Names.Of(item.Node))
		if errors.Is(err, formula.ErrEmpty) {
			return nil
		}
		return cmp.Or(err, s.addNodes(to, value))
	case syntax.Edge:
		for _, side := range []syntax.Kind{syntax.Top, syntax.Bottom, syntax.Left, syntax.Right} {
			s.addPart(to, side)
		}
	default:
		s.addPart(to, item.Kind)
	}
	return nil
}

func (s *selector) addPart(to *selection, part syntax.Kind) {
	switch part {
	case syntax.First:
		s.addLine(to, 0, 1, 1)
	case syntax.Last:
		s.addLine(to, len(s.Cells)-1, 1, 1)
	case syntax.Top, syntax.Bottom:
		for storey := range s.Content.Layers {
			s.addLine(to, (storey*s.Rows+(s.Rows-1)*oneIf(part == syntax.Bottom))*s.Cols, 1, s.Cols)
		}
	default:
		s.addLine(to, (s.Cols-1)*oneIf(part == syntax.Right), s.Cols, len(s.Cells)/s.Cols)
	}
}

// addNodes adds one, or each of a list.
func (s *selector) addNodes(to *selection, value formula.Value) error {
	if !value.IsList() {
		node, err := s.Names.node(value)
		s.addLine(to, node, 1, oneIf(err == nil))
		return err
	}
	for _, item := range value.Items() {
		if err := cmp.Or(s.addNodes(to, item), s.meter.Spend(1, 0)); err != nil {
			return err
		}
	}
	return nil
}

func (s *selector) addPlace(to *selection, item syntax.Item) error {
	row, err := s.Names.Int(s.ctx, item.Row)
	if err != nil {
		return err
	}
	col, err := s.Names.Int(s.ctx, item.Col)
	if err != nil {
		return err
	}
	base := s.Rules.Base
	if uint(row-base) >= uint(len(s.Cells)/s.Cols) || !s.inside(0, col-base) {
		return offTheBoard(row, col, s.Content, base)
	}
	s.addLine(to, (row-base)*s.Cols+col-base, 1, 1)
	return nil
}

// addWhere works a condition out for each place, or only once for each symbol if it does not ask where that is.
// One on `cell` is about the input's symbols, which may all be numbers, and so not about the `.` that a thing leaves among those.
func (s *selector) addWhere(to *selection, condition *formula.Formula) error {
	var at Spot
	run := formula.NewRun(s.ctx)
	bound := condition.Bind(run, s.Names.At(&at, condition))
	holds := func() bool {
		run.Fail(s.meter.Spend(condition.Steps(), 0))
		return (s.isGiven(at.Symbol) || !condition.Uses("cell")) && bound.Holds() && run.Err == nil
	}
	if !condition.Uses("row", "col", "node") {
		for kind := 0; kind < len(s.Symbols) && run.Err == nil; kind++ {
			if at.Symbol = s.Symbols[kind]; holds() {
				s.addKind(to, kind)
			}
		}
		return run.Err
	}
	for ; at.Cell < len(s.Cells) && run.Err == nil; at.Cell++ {
		if at.Symbol = s.Cells[at.Cell]; holds() {
			s.addLine(to, at.Cell, 1, 1)
		}
	}
	return run.Err
}

// StartsOnWall reports whether there are starts, and all are walls.
func (p *Plan) StartsOnWall() bool { return p.allWalls(p.starts) }

// EndsOnWall is the same for the goals.
func (p *Plan) EndsOnWall() bool { return p.allWalls(p.goals) }

// SharesEnds reports whether some symbol marks both the starts and the goals.
func (p *Plan) SharesEnds() bool {
	for kind := range int32(len(p.Symbols)) {
		if p.starts.hasKind(kind) && p.goals.hasKind(kind) {
			return true
		}
	}
	return false
}

// PlacedEnds lists the start and the goal, of those that the rules use, if they are one place each.
func (p *Plan) PlacedEnds() (cells []int) {
	var ends []selection
	if p.Rules.HasStart() {
		ends = append(ends, p.starts)
	}
	if p.Rules.WantsRoute() {
		ends = append(ends, p.goals)
	}
	for _, end := range ends {
		if places := slices.Collect(end.places()); len(places) == 1 {
			cells = append(cells, places[0])
		}
	}
	return cells
}

func (p *Plan) allWalls(s selection) (areWalls bool) {
	for cell := range p.cellsOf(s) {
		if areWalls = p.IsWall(cell); !areWalls {
			break
		}
	}
	return areWalls
}

// IsWall tells it of one cell, without a board's tables.
func (p *Plan) IsWall(cell int) bool {
	has := func(s selection) bool { return s.hasKind(p.kind(p.Cells[cell])) || s.hasPlace(cell) }
	isDoor := slices.ContainsFunc(p.locks, func(l lock) bool { return has(l.doors) })
	return has(p.walls) != (p.Rules.Open != nil) && !isDoor
}

// Unmatched lists the sets that the line names and the board does not have. Of `keys`, it is enough that it has one.
func (p *Plan) Unmatched() (sets []syntax.Set) {
	r := p.Rules
	check := func(set syntax.Set, found selection) {
		if set != nil && found.isEmpty() {
			sets = append(sets, set)
		}
	}
	if r.Says("wall", "open") {
		check(slices.Concat(r.Walls, r.Open), p.walls)
	}
	check(r.From, p.starts)
	check(r.To, p.goals)
	for i, via := range r.Via {
		check(via, p.via[i])
	}
	check(r.Collect, p.items)
	if !slices.ContainsFunc(p.locks, func(l lock) bool { return !l.keys.isEmpty() || !l.doors.isEmpty() }) {
		check(r.Keys(), selection{})
	}
	check(r.Portals, p.portals)
	check(r.Fire, p.fires)
	check(r.Spared, p.spared)
	check(r.Sinks, p.sinks)
	if r.Pieces != nil && p.Pieces == nil {
		sets = append(sets, r.Pieces)
	}
	for i, d := range p.drifts {
		if d.movers == nil {
			sets = append(sets, r.Drifts[i].Cells)
		}
	}
	return sets
}
