package board

import (
	"cmp"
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
	case syntax.Top:
		s.addLine(to, 0, 1, s.Cols)
	case syntax.Bottom:
		s.addLine(to, len(s.Cells)-s.Cols, 1, s.Cols)
	case syntax.Left:
		s.addLine(to, 0, s.Cols, s.Rows)
	default:
		s.addLine(to, s.Cols-1, s.Cols, s.Rows)
	}
}

func (s *selector) addPlace(to *selection, item syntax.Item) error {
	row, err := item.Row.Int(s.Names.Value)
	if err != nil {
		return err
	}
	col, err := item.Col.Int(s.Names.Value)
	if err != nil {
		return err
	}
	base := s.Rules.Base
	if !s.inside(row-base, col-base) {
		return offTheBoard(row, col, s.Content, base)
	}
	s.addLine(to, (row-base)*s.Cols+col-base, 1, 1)
	return nil
}

// point is what a set's condition sees. What it does not use is 0.
type point struct{ kind, row, col int }

// addWhere works a condition out once for each kind, row and column that it can tell apart.
func (s *selector) addWhere(to *selection, condition *formula.Formula) error {
	if !condition.Uses("row", "col") {
		for kind := range s.Symbols {
			holds, err := s.holds(condition, point{kind: kind})
			if err != nil {
				return err
			}
			if holds {
				s.addKind(to, kind)
			}
		}
		return nil
	}
	byKind, byRow, byCol := weight(condition, "cell"), weight(condition, "row"), weight(condition, "col")
	known := map[point]bool{}
	for cell, symbol := range s.Cells {
		at := point{byKind * int(s.kind(symbol)), byRow * (cell / s.Cols), byCol * (cell % s.Cols)}
		holds, isKnown := known[at]
		if !isKnown {
			var err error
			if holds, err = s.holds(condition, at); err != nil {
				return err
			}
			if byRow*byCol == 0 && len(known) < maxKnown {
				known[at] = holds
			}
		} else if err := s.meter.Spend(1, 0); err != nil {
			return err
		}
		if holds {
			s.addLine(to, cell, 1, 1)
		}
	}
	return nil
}

// weight is 1 if a formula uses a name, and else 0.
func weight(f *formula.Formula, name string) int {
	if f.Uses(name) {
		return 1
	}
	return 0
}

func (s *selector) holds(condition *formula.Formula, at point) (bool, error) {
	if err := s.meter.Spend(condition.Steps(), 0); err != nil {
		return false, err
	}
	return condition.Bool(func(name string) formula.Value {
		switch name {
		case "cell":
			return ValueOf(s.Symbols[at.kind])
		case "row":
			return at.row + s.Rules.Base
		case "col":
			return at.col + s.Rules.Base
		default:
			return s.Names[name]
		}
	})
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

func (p *Plan) allWalls(s selection) bool {
	for cell := range p.cellsOf(s) {
		if !p.IsWall(cell) {
			return false
		}
	}
	return !s.isEmpty()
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
	return sets
}
