package board

import (
	"cmp"
	"slices"

	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// Travel is what a move does to one thing.
type Travel struct {
	Mover
	To      int  // where it stops or sinks, or Gone if it leaves the board
	Sinks   bool // it is gone
	Blocker int  // the piece that stops it, by its place among the travels, or -1
}

// pieceWalker moves all the pieces at once. There is no walker, so every state stands on the first cell.
type pieceWalker struct {
	*Walker
	occupants []int32 // by cell, the place of the piece on it among the travels, plus 1
	travels   []Travel
	order     []int
}

func (w *Walker) newPieceWalker() *pieceWalker {
	return &pieceWalker{Walker: w, occupants: make([]int32, len(w.Cells))}
}

func (w *pieceWalker) list(o *origin) {
	for move := 0; move < len(w.Moves) && w.run.Err == nil; move++ {
		w.try(o, move)
	}
}

func (w *pieceWalker) try(o *origin, move int) {
	m := &w.Moves[move]
	layer, isLeft := w.use(o, m.Clause)
	if !isLeft {
		return
	}
	w.shift(m)
	// Pieces of one symbol are alike, so it is no other state if they change places.
	for i := range w.travels {
		if t := &w.travels[i]; t.Sinks {
			t.Cell = w.Gone()
		} else {
			t.Cell = t.To
		}
	}
	slices.SortFunc(w.travels, func(a, b Travel) int { return compareMovers(a.Mover, b.Mover) })
	for i, t := range w.travels {
		w.next.values[len(w.Rules.Variables)+i] = formula.Int(t.Cell)
	}
	w.view.down, w.view.right = m.Down, m.Right
	w.offer(solver.Step{To: solver.State(layer), Move: int32(move), Outcome: solver.Won}, &w.clauses[m.Clause])
}

// shift works out each piece's travel, the foremost first.
func (w *pieceWalker) shift(m *Move) {
	w.travels, w.order = w.travels[:0], w.order[:0]
	for i, piece := range w.Pieces {
		piece.Cell = w.pieceCell(i, &w.now)
		if w.travels = append(w.travels, Travel{piece, piece.Cell, piece.Cell == w.Gone(), -1}); piece.Cell != w.Gone() {
			w.order, w.occupants[piece.Cell] = append(w.order, i), int32(i+1)
		}
	}
	ahead := func(i int) int { return w.travels[i].Cell/w.Cols*m.Down + w.travels[i].Cell%w.Cols*m.Right }
	slices.SortFunc(w.order, func(a, b int) int { return cmp.Compare(ahead(b), ahead(a)) })
	for i := 0; i < len(w.order) && m.Direction != (syntax.Direction{}); i++ {
		w.roll(w.order[i], m.Direction, w.clauses[m.Clause].Kind == syntax.Slide)
	}
	for _, i := range w.order {
		if t := w.travels[i]; !t.Sinks {
			w.occupants[t.To] = 0
		}
	}
	w.spend(4 * len(w.travels))
}

// roll takes a piece one step, or as far as it goes.
func (w *pieceWalker) roll(piece int, d syntax.Direction, slides bool) {
	t := &w.travels[piece]
	w.occupants[t.Cell] = 0
	row, col, length := t.Cell/w.Cols, t.Cell%w.Cols, 0
	for goes := true; goes && !t.Sinks; goes, length = slides, length+1 {
		if row, col = row+d.Down, col+d.Right; !w.inside(row, col) {
			if w.Rules.SinksOutside {
				t.To, t.Sinks = w.Gone(), true
			}
			break
		}
		cell := row*w.Cols + col
		other, symbol := int(w.occupants[cell])-1, w.Cells[cell]
		if other >= 0 {
			symbol = w.travels[other].Symbol
		}
		if t.Sinks = w.sinks.hasKind(w.kind(symbol)) || w.sinks.hasPlace(cell); !t.Sinks && (other >= 0 || w.Roles[cell]&Wall != 0) {
			t.Blocker = other
			break
		}
		t.To = cell
	}
	if w.spend(length); !t.Sinks {
		w.occupants[t.To] = int32(piece + 1)
	}
}

// Travels tells what a move does to each piece in a state. One that was gone before has Gone for its cell.
func (w *Walker) Travels(from solver.State, move int32) []Travel {
	pieces := w.ground.(*pieceWalker)
	w.leave(from, 0, unranked)
	pieces.shift(&w.Moves[move])
	return slices.Clone(pieces.travels)
}

// IsSink reports whether a cell is one while no piece stands on it.
func (p *Plan) IsSink(cell int) bool {
	return p.sinks.hasKind(p.kind(p.Cells[cell])) || p.sinks.hasPlace(cell)
}
