package board

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// Teleport is the Move of a move through a portal.
const Teleport = -1

// gridWalker steps, slides, runs and jumps on a grid, and goes through its portals.
type gridWalker struct {
	*Walker
	storey, row, col int // of the origin

	portalUses portalUses // in a search
	depths     []int32    // by cell, the fewest moves to it plus 1, in a search that cuts runs short
}

func (w *gridWalker) locate(o *origin) {
	w.row = int(uint32(o.cell) / uint32(w.Cols))
	w.col = o.cell - w.row*w.Cols
	if w.Rules.HasStoreys {
		w.storey, w.row = w.row/w.Rows, w.row%w.Rows
	}
}

func (w *gridWalker) list(o *origin) {
	w.locate(o)
	for move := range w.Moves {
		if w.along(o, move); len(w.steps) > MaxMoves {
			w.run.Fail(tooManyMoves(w.Rules.Moves[w.Moves[move].Clause].Source))
			break
		}
	}
	w.spend(len(w.Moves))
	if w.Roles[o.cell]&Portal != 0 && (o.rank == unranked || w.portalUses.add(portalUse{w.Cells[o.cell], o.index - o.cell, o.rank})) {
		w.teleport(o)
	}
}

func (w *gridWalker) try(o *origin, move int) {
	w.locate(o)
	w.along(o, move)
}

// along offers a step for each length that a move may go.
func (w *gridWalker) along(o *origin, move int) {
	m := &w.Moves[move]
	layer, isLeft := w.use(o, m.Clause)
	if c := &w.clauses[m.Clause]; isLeft && c.isStep {
		w.step(o, layer, move, 1)
	} else if isLeft && w.run.Err == nil {
		least, most := w.lengths(o, m, c)
		if least < most {
			w.makeRoom(most - least + 1)
		}
		for length := least; length <= most && w.run.Err == nil; length++ {
			w.step(o, layer, move, length)
		}
	}
}

// lengths returns how many times a move may repeat its direction. The least is above the most if it cannot go.
func (w *gridWalker) lengths(o *origin, m *Move, c *clause) (least, most int) {
	if c.Kind == syntax.Slide {
		most = w.clearRun(o, m, len(w.Cells), nil)
		return max(most, 1), most
	}
	lengthOf := func(length *formula.Bound) int {
		if length == nil {
			return 1
		}
		w.spend(length.Steps())
		return length.Int()
	}
	least, most = max(lengthOf(c.least), 1, m.Length), lengthOf(c.most)
	if c.Most == nil {
		most = len(w.Cells)
	}
	if m.Length > 0 {
		most = min(most, m.Length)
	}
	switch {
	case c.Kind == syntax.Run:
		return least, w.clearRun(o, m, most, w.depths)
	case !w.Rules.Outside: // a jump past every edge leads nowhere
		return least, min(most, max(w.Rows, w.Cols, w.Content.Layers)/max(m.Down, -m.Down, m.Right, -m.Right, m.Up, -m.Up))
	case least <= most && most > MaxMoves:
		w.run.Fail(tooManyMoves(c.Source))
	}
	return least, most
}

// cellAt returns the one that is some way from the origin, or outside.
func (w *gridWalker) cellAt(d syntax.Direction, length int) int {
	storey, row, col := w.storey+d.Up*length, w.row+d.Down*length, w.col+d.Right*length
	if !w.inside(row, col) || uint(storey) >= uint(w.Content.Layers) {
		return outside
	}
	return (storey*w.Rows+row)*w.Cols + col
}

// clearRun counts, up to most, the cells in a direction before a wall, a shut door or the edge.
// Given depths, it also stops before a cell that was reached no later than the origin, since that runs on for itself.
func (w *gridWalker) clearRun(o *origin, m *Move, most int, depths []int32) (length int) {
	for ; length < most; length++ {
		cell := w.cellAt(m.Direction, length+1)
		if cell == outside || w.Roles[cell]&Wall != 0 || w.isShut(cell, o.held) || depths != nil && uint(depths[cell]-1) <= uint(w.view.spent) {
			break
		}
	}
	w.spend(length)
	return length
}

// step offers one of a given length, over whatever lies between, if it can be made.
func (w *gridWalker) step(o *origin, layer, move, length int) {
	m, turn := &w.Moves[move], 0
	if w.heading.isUsed() {
		heading := slices.Index(w.headings, m.Unit()) + 1
		if o.heading > 0 && w.Rules.MustTurn && !m.IsSquareTo(w.headings[o.heading-1]) {
			return
		}
		if o.heading > 0 && o.heading != heading {
			turn = w.turnCost
		}
		layer += heading * w.heading.stride
	}
	var step solver.Step
	to, isOpen := w.cellAt(m.Direction, length), true
	switch {
	case to == o.cell:
		step, length = w.arrive(o, layer, to, move), 0
	case to != outside:
		step, isOpen = w.enter(o, layer, to, move)
	case w.Rules.Outside && w.isDone(o.index):
		step = solver.Step{To: solver.State(layer+o.cell) | solver.State(o.time)<<timeShift | leftBit, Move: int32(move), Outcome: solver.Won}
	default:
		return
	}
	if isOpen {
		v := &w.view
		v.to, v.down, v.right, v.length, step.Price = to, m.Down*length, m.Right*length, length, turn
		v.row, v.col = (w.storey+m.Up*length)*w.Rows+w.row+v.down, w.col+v.right
		w.offer(step, &w.clauses[m.Clause])
	}
}

func (w *gridWalker) teleport(o *origin) {
	pads := w.pads[w.Cells[o.cell]]
	w.makeRoom(len(pads))
	for i := 0; i < len(pads) && w.run.Err == nil; i++ {
		to, v := int(pads[i]), &w.view
		if step, isOpen := w.enter(o, o.layer, to, Teleport); isOpen && to != o.cell {
			v.to, v.row, v.col, v.length = to, to/w.Cols, to%w.Cols, 1
			v.down, v.right = v.row%w.Rows-w.row, v.col-w.col
			w.offer(step, &w.clauses[len(w.Rules.Moves)])
		}
	}
}

// shorten readies what lets a search leave steps out, and returns what must see each state's steps for that, or nil.
func (w *gridWalker) shorten(starts []solver.State) func(steps []solver.Step, spent int) {
	r := w.Rules
	if w.portalUses, w.depths = nil, nil; r.Portals != nil && w.store == nil && !r.MovesUse("dr", "dc", "row", "col", "spent") {
		w.portalUses = portalUses{}
	}
	runs := slices.ContainsFunc(r.Moves, func(m syntax.Move) bool { return m.Kind == syntax.Run })
	areAlike := w.Layers == 1 && w.store == nil && !w.Priced && r.Fire == nil && !r.HasConditions() && !r.MovesUse("here")
	if !runs || !areAlike || starts == nil {
		return nil
	}
	depths := make([]int32, len(w.Cells))
	for _, start := range starts {
		depths[w.Cell(start)] = 1
	}
	w.depths = depths
	return func(steps []solver.Step, spent int) {
		for _, step := range steps {
			if depth := &depths[Index(step.To)]; *depth == 0 {
				*depth = int32(spent + 2)
			}
		}
	}
}

// portalUses counts the states that have gone through each portal. Where all portals of a symbol are alike,
// the first leads to all the others and the second back to the first, and no more need try. It is nil where they are not.
type portalUses map[portalUse]int

type portalUse struct {
	symbol      layout.Symbol
	layer, rank int
}

// add reports whether one more use can lead anywhere new.
func (u portalUses) add(use portalUse) bool {
	if u == nil {
		return true
	}
	u[use]++
	return u[use] <= 2
}
