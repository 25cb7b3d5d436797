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
	occupants []int32 // by cell, the piece on it plus 1
	pieces    []piece
	order     []int32 // of those that are on the board, the foremost first
}

// piece is one as it is before a move, and what the move does to it.
type piece struct {
	Travel
	row, col int
	ahead    int  // how far it is in the move's direction
	isSink   bool // its symbol is one
}

func (w *Walker) newPieceWalker() *pieceWalker {
	pieces := make([]piece, len(w.Pieces))
	for i, first := range w.Pieces {
		pieces[i].Symbol, pieces[i].isSink = first.Symbol, w.sinks.hasKind(w.kind(first.Symbol))
	}
	return &pieceWalker{Walker: w, occupants: make([]int32, len(w.Cells)), pieces: pieces}
}

// locate finds the pieces of the origin.
func (w *pieceWalker) locate() {
	w.order = w.order[:0]
	for i := range w.pieces {
		p := &w.pieces[i]
		if p.Cell = w.pieceCell(i, &w.now); p.Cell == w.Gone() {
			p.To, p.Sinks = p.Cell, true
			continue
		}
		p.row = int(uint32(p.Cell) / uint32(w.Cols))
		p.col, w.order = p.Cell-p.row*w.Cols, append(w.order, int32(i))
	}
}

func (w *pieceWalker) list(o *origin) {
	w.locate()
	for move := 0; move < len(w.Moves) && w.run.Err == nil; move++ {
		w.make(o, move)
	}
}

func (w *pieceWalker) try(o *origin, move int) {
	w.locate()
	w.make(o, move)
}

func (w *pieceWalker) make(o *origin, move int) {
	m := &w.Moves[move]
	layer, isLeft := w.use(o, m.Clause)
	if !isLeft {
		return
	}
	w.shift(m)
	// Pieces of one symbol are alike, so their cells are kept in order: it is no other state if they change places.
	cells, moved := w.next.values[len(w.Rules.Variables):], 0
	for i := range w.pieces {
		cell, at := w.pieces[i].To, i
		if w.pieces[i].Sinks {
			cell = w.Gone()
		}
		for ; at > 0 && w.pieces[at-1].Symbol == w.pieces[i].Symbol && w.pieceCell(at-1, &w.next) > cell; at-- {
			cells[at] = cells[at-1]
		}
		cells[at], moved = formula.Int(cell), moved+i-at
	}
	w.view.down, w.view.right = m.Down, m.Right
	w.spend(4*len(w.pieces) + moved)
	w.offer(solver.Step{To: solver.State(layer), Move: int32(move), Outcome: solver.Won}, &w.clauses[m.Clause])
}

// shift works out each piece's travel, the foremost first.
func (w *pieceWalker) shift(m *Move) {
	for _, i := range w.order {
		p := &w.pieces[i]
		p.To, p.Sinks, p.Blocker, p.ahead, w.occupants[p.Cell] = p.Cell, false, -1, p.row*m.Down+p.col*m.Right, i+1
	}
	if len(w.order) > 2 {
		slices.SortFunc(w.order, func(a, b int32) int { return cmp.Or(w.pieces[b].ahead-w.pieces[a].ahead, int(a-b)) })
	} else if len(w.order) == 2 && w.pieces[w.order[0]].ahead < w.pieces[w.order[1]].ahead {
		w.order[0], w.order[1] = w.order[1], w.order[0]
	}
	for i := 0; i < len(w.order) && m.Direction != (syntax.Direction{}); i++ {
		w.roll(w.order[i], m, w.clauses[m.Clause].Kind == syntax.Slide)
	}
	for _, i := range w.order {
		if p := &w.pieces[i]; !p.Sinks {
			w.occupants[p.To] = 0
		}
	}
}

// roll takes a piece one step, or as far as it goes.
func (w *pieceWalker) roll(i int32, m *Move, slides bool) {
	p := &w.pieces[i]
	w.occupants[p.Cell] = 0
	row, col, length := p.row, p.col, 0
	for goes := true; goes && !p.Sinks; goes, length = slides, length+1 {
		if row, col = row+m.Down, col+m.Right; !w.inside(row, col) {
			if w.Rules.SinksOutside {
				p.To, p.Sinks = w.Gone(), true
			}
			break
		}
		cell := row*w.Cols + col
		other := int(w.occupants[cell]) - 1
		if p.Sinks = w.Roles[cell]&Sink != 0 || other >= 0 && w.pieces[other].isSink; !p.Sinks && (other >= 0 || w.Roles[cell]&Wall != 0) {
			p.Blocker = other
			break
		}
		p.To = cell
	}
	if !p.Sinks {
		w.occupants[p.To] = i + 1
	}
	if slides {
		w.spend(length)
	}
}

// Travels tells what a move does to each piece in a state. One that was gone before has Gone for its cell.
func (w *Walker) Travels(from solver.State, move int32) []Travel {
	ground := w.ground.(*pieceWalker)
	w.leave(from, 0, unranked)
	ground.locate()
	ground.shift(&w.Moves[move])
	travels := make([]Travel, len(ground.pieces))
	for i, p := range ground.pieces {
		travels[i] = p.Travel
	}
	return travels
}
