package board

import (
	"cmp"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// This file has the things that move: where they are at first, and what the board looks like with them on it.

// Mover is a piece or a drifting cell.
type Mover struct {
	Symbol layout.Symbol
	Cell   int
}

// Gone is the cell of a piece that has sunk.
func (p *Plan) Gone() int { return len(p.Cells) }

// drift is the cells of one `drift` clause.
type drift struct {
	syntax.Direction
	isFirst []bool // by cell
	movers  []Mover
}

// liftMovers takes them off the plan's cells. The pieces are in the order of their symbols, and then of their cells.
func (s *selector) liftMovers() {
	r, ground := s.Rules, slices.Clone(s.Cells)
	lift := func(set syntax.Set) (movers []Mover) {
		for cell := range s.cellsOf(s.find(set)) {
			movers, ground[cell] = append(doubled(movers), Mover{s.Cells[cell], cell}), Unmarked
		}
		return movers
	}
	s.Pieces = lift(r.Pieces)
	slices.SortFunc(s.Pieces, compareMovers)
	for _, clause := range r.Drifts {
		d := drift{clause.Direction, make([]bool, len(s.Cells)), lift(clause.Cells)}
		for _, m := range d.movers {
			d.isFirst[m.Cell] = true
			s.driftsFor = max(s.driftsFor, min(stepsToLeave(m.Cell/s.Cols, d.Down, s.Rows), stepsToLeave(m.Cell%s.Cols, d.Right, s.Cols)))
		}
		s.drifts = append(s.drifts, d)
		s.err = cmp.Or(s.err, s.meter.Spend(len(s.Cells), 32*len(s.Cells)))
	}
	s.Cells = ground
}

// openBehindMovers keeps `open` from making walls where they were, on a board whose floor is some other symbol.
func (s *selector) openBehindMovers() {
	if s.addsFloor {
		s.addKind(&s.walls, int(s.kind(Unmarked)))
	}
}

// Given lists the symbols that the input has.
func (p *Plan) Given() []layout.Symbol {
	return slices.DeleteFunc(slices.Clone(p.Symbols), func(symbol layout.Symbol) bool { return !p.isGiven(symbol) })
}

func (p *Plan) isGiven(symbol layout.Symbol) bool { return symbol != Unmarked || !p.addsFloor }

func compareMovers(a, b Mover) int { return cmp.Or(a.Symbol.Compare(b.Symbol), a.Cell-b.Cell) }

// stepsToLeave is how many strides take a row or a column off the board.
func stepsToLeave(at, stride, size int) int {
	switch {
	case stride > 0:
		return (size - at + stride - 1) / stride
	case stride < 0:
		return at/-stride + 1
	default:
		return MaxCells
	}
}

// hasMovers reports whether an expression that is worked out at a moment sees another board than the input's.
func (p *Plan) hasMovers(at *moment) bool { return at != nil && (p.Pieces != nil || p.drifts != nil) }

func (p *Plan) pieceCell(piece int, at *moment) int {
	cell, _ := at.values[len(p.Rules.Variables)+piece].IsInt()
	return cell
}

// drifted is how many steps the cells have drifted.
func (p *Plan) drifted(at *moment) int {
	if p.drifts == nil {
		return 0
	}
	steps, _ := at.values[len(at.values)-1].IsInt()
	return steps
}

// driftOn returns the symbol that has drifted onto a cell after so many steps, if any has.
func (p *Plan) driftOn(cell, steps int) (_ layout.Symbol, isCovered bool) {
	for _, d := range p.drifts {
		row, col := cell/p.Cols-steps*d.Down, cell%p.Cols-steps*d.Right
		if p.inside(row, col) && d.isFirst[row*p.Cols+col] {
			return p.Names.Spelled().Cells[row*p.Cols+col], true
		}
	}
	return 0, false
}

// drift shifts the cells after a step, and reports whether that can be made. One that they then cover is Lost.
func (w *Walker) drift(step *solver.Step) bool {
	before := w.drifted(&w.now)
	after := min(before+1, w.driftsFor)
	w.next.values[len(w.next.values)-1] = formula.Int(after)
	for i := range max(len(w.Pieces), 1) {
		cell := w.view.to
		if w.Rules.Pieces != nil {
			if cell = outside; w.Pieces != nil {
				cell = w.pieceCell(i, &w.next)
			}
		}
		if cell == outside || cell == w.Gone() {
			continue
		}
		if _, isBlocked := w.driftOn(cell, before); isBlocked {
			return false
		}
		if _, isCovered := w.driftOn(cell, after); isCovered {
			step.Outcome = solver.Lost
		}
	}
	return true
}

// symbolAt is what a cell shows at a moment.
func (w *Walker) symbolAt(cell int, at *moment) layout.Symbol {
	w.spend(len(w.Pieces))
	for i, piece := range w.Pieces {
		if w.pieceCell(i, at) == cell {
			return piece.Symbol
		}
	}
	symbol, _ := w.driftOn(cell, w.drifted(at))
	return cmp.Or(symbol, w.Cells[cell])
}

// count tells how many cells show a symbol at a moment.
func (w *Walker) count(symbol layout.Symbol, at *moment) int {
	count := 0
	if w.drifts != nil {
		for cell := 0; cell < len(w.Cells) && w.spend(1); cell++ {
			count += oneIf(w.symbolAt(cell, at) == symbol)
		}
		return count
	}
	for i, piece := range w.Pieces {
		if cell := w.pieceCell(i, at); cell != w.Gone() {
			count += oneIf(piece.Symbol == symbol) - oneIf(w.Cells[cell] == symbol)
		}
	}
	w.spend(len(w.Pieces))
	if kind, isThere := slices.BinarySearch(w.Symbols, symbol); isThere {
		count += w.groundTallies[kind]
	}
	return count
}

// PiecesAt lists those that are on the board in a state.
func (b *Board) PiecesAt(s solver.State) (pieces []Mover) {
	at := b.momentOf(s)
	for i, piece := range b.Pieces {
		if piece.Cell = b.pieceCell(i, at); piece.Cell != b.Gone() {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// Drifted is how many steps the cells have drifted in a state. It stays as it is once all are gone.
func (b *Board) Drifted(s solver.State) (steps int, areGone bool) {
	steps = b.drifted(b.momentOf(s))
	return steps, steps == b.driftsFor
}

// Drifting lists the cells that drift, as they are after so many steps, and where each one goes next, which may be Gone.
func (b *Board) Drifting(steps int) (all []Travel) {
	for _, d := range b.drifts {
		cellAfter := func(first, steps int) int {
			if row, col := first/b.Cols+steps*d.Down, first%b.Cols+steps*d.Right; b.inside(row, col) {
				return row*b.Cols + col
			}
			return b.Gone()
		}
		for _, m := range d.movers {
			if from := cellAfter(m.Cell, steps); from != b.Gone() {
				to := cellAfter(m.Cell, steps+1)
				all = append(all, Travel{Mover: Mover{m.Symbol, from}, To: to, Sinks: to == b.Gone()})
			}
		}
	}
	return all
}
