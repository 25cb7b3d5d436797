package board

import (
	"cmp"
	"context"
	"slices"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// Teleport is the Move of a move through a portal.
const Teleport = -1

// Walker is the one physics: every search, replay and game gets its moves from one. It fills
// its tables as it goes, so it is for one goroutine. A move whose expression fails, or that the
// budget does not allow, is not made, and the searches return the first such error.
type Walker struct {
	*Board
	conditions []*table
	price      *table // of a portal
	clauses    []clause
	err        error
	swept      bool
	origin     origin // of the latest steps

	ctx   context.Context
	meter budget.Meter
}

// clause is the tables of a `move` clause. A nil length is as long as the board allows.
type clause struct {
	kind               syntax.MoveKind
	isStep             bool
	least, most, price *table
}

// Walker returns one that searches for a request.
func (b *Board) Walker(ctx context.Context) *Walker {
	w := b.Stepper()
	w.ctx, w.meter = ctx, budget.NewMeter(ctx, budget.Searching)
	return w
}

// Stepper returns a walker that is only for Try. A move that it refuses is against the rules, whatever the time.
func (b *Board) Stepper() *Walker {
	r := b.Rules
	w := &Walker{Board: b, clauses: make([]clause, len(r.Moves))}
	orNil := func(f *formula.Formula, table func(*formula.Formula) *table) *table {
		if f == nil || f.IsOne() {
			return nil
		}
		return table(f)
	}
	w.price = orNil(r.Cost, w.prices)
	for _, condition := range r.Conditions {
		w.conditions = append(w.conditions, w.truths(condition))
	}
	for i, m := range r.Moves {
		w.clauses[i] = clause{m.Kind, m.IsStep(), orNil(m.Least, w.numbers), orNil(m.Most, w.numbers), w.price}
		if m.Cost != nil {
			w.clauses[i].price = orNil(m.Cost, w.prices)
		}
	}
	return w
}

// spend counts some steps, and reports whether the walker may go on.
func (w *Walker) spend(steps int) bool {
	if err := w.meter.Spend(steps, 0); err != nil {
		w.err = cmp.Or(w.err, err)
	}
	return w.err == nil
}

// roomFor spends on some more steps, and makes room for them if the budget allows it.
func (w *Walker) roomFor(steps []solver.Step, more int) []solver.Step {
	const stepBytes = 24
	growing := 0
	if len(steps)+more > cap(steps) {
		growing = (len(steps) + more) * stepBytes
	}
	if w.err = cmp.Or(w.err, w.meter.Spend(more, growing)); w.err != nil {
		return steps
	}
	return slices.Grow(steps, more)
}

// ask comes before making a table, or another thing of so many items.
func (w *Walker) ask(items, size int) error { return budget.Ask(w.ctx, budget.Searching, items, size) }

// lookUp takes a missing table for one of ones.
func (w *Walker) lookUp(t *table, v *view) (value int, ok bool) {
	if t == nil {
		return 1, true
	}
	value, err := t.at(v)
	if err != nil {
		w.err = cmp.Or(w.err, err)
	}
	return value, err == nil
}

// origin is a state, unpacked once for all of its moves.
type origin struct {
	index, cell, row, col int
	held, phase, heading  int
	time                  int // once the move is made
	layer                 int // the index once the move is made, less its cell and what depends on the move
}

func (w *Walker) originOf(s solver.State) *origin {
	o := &w.origin
	o.index, o.cell = Index(s), w.Cell(s)
	o.row = int(uint32(o.cell) / uint32(w.Cols))
	o.col = o.cell - o.row*w.Cols
	o.held, o.phase, o.heading = w.held.of(o.index), w.phase.of(o.index), w.heading.of(o.index)
	o.layer = o.index - o.cell - o.heading*w.heading.stride
	if w.phase.isUsed() {
		o.layer += ((o.phase+1)%w.phase.values - o.phase) * w.phase.stride
	}
	if !w.fires.isEmpty() {
		o.time = min(timeOf(s)+1, w.fire().last)
	}
	if w.clock.isUsed() {
		o.layer += (o.time - timeOf(s)) * w.clock.stride
	}
	return o
}

// Steps appends all that can be made from a state, in the order that breaks ties. One into the fire is Lost.
func (w *Walker) Steps(moves []solver.Step, from solver.State) []solver.Step {
	o := w.originOf(from)
	return w.teleports(w.ownSteps(moves, o), o)
}

// Try returns the step that a move makes from a state, if it makes any. It is for FixedMoves.
func (w *Walker) Try(from solver.State, move int) (solver.Step, bool) {
	o := w.originOf(from)
	var room [1]solver.Step
	if moves := w.along(room[:0], o, move); len(moves) > 0 {
		return moves[0], true
	}
	return solver.Step{}, false
}

func (w *Walker) ownSteps(moves []solver.Step, o *origin) []solver.Step {
	for move := range w.Moves {
		if moves = w.along(moves, o, move); len(moves) > MaxMoves {
			w.err = cmp.Or(w.err, error(tooManyMoves(w.Rules.Moves[w.Moves[move].Clause].Source)))
			break
		}
	}
	w.spend(len(w.Moves))
	return moves
}

// along appends a step for each length that a move may go.
func (w *Walker) along(moves []solver.Step, o *origin, index int) []solver.Step {
	least, most := w.lengths(o, &w.Moves[index])
	if least < most {
		moves = w.roomFor(moves, most-least+1)
	}
	for length := least; length <= most && w.err == nil; length++ {
		if moves = append(moves, solver.Step{Move: int32(index)}); !w.step(&moves[len(moves)-1], o, length) {
			moves = moves[:len(moves)-1]
		}
	}
	return moves
}

// lengths returns how many times a move may repeat its direction. The least is above the most if it cannot go.
func (w *Walker) lengths(o *origin, h *Move) (least, most int) {
	c := &w.clauses[h.Clause]
	switch {
	case w.times[h.Clause].left(o.index) == 0 || w.err != nil:
		return 1, 0
	case c.isStep:
		return 1, 1
	case c.kind == syntax.Slide:
		most = w.clearRun(o, h, len(w.Cells))
		return max(most, 1), most
	}
	here := &view{here: w.Cells[o.cell]}
	least, _ = w.lookUp(c.least, here)
	most, _ = w.lookUp(c.most, here)
	if w.Rules.Moves[h.Clause].Most == nil {
		most = len(w.Cells)
	}
	least = max(least, 1, h.Length)
	if h.Length > 0 {
		most = min(most, h.Length)
	}
	if c.kind == syntax.Run {
		return least, w.clearRun(o, h, most)
	}
	return w.landings(h, least, most)
}

// landings cuts off the lengths of a jump that are past every edge, unless those are ways out.
func (w *Walker) landings(h *Move, least, most int) (int, int) {
	switch {
	case !w.Rules.Outside:
		return least, min(most, max(w.Rows, w.Cols)/max(h.Down, -h.Down, h.Right, -h.Right))
	case least <= most && most > MaxMoves:
		w.err = cmp.Or(w.err, error(tooManyMoves(w.Rules.Moves[h.Clause].Source)))
	}
	return least, most
}

// clearRun counts, up to most, the cells in a direction before a wall, a shut door or the edge.
func (w *Walker) clearRun(o *origin, h *Move, most int) (length int) {
	row, col := o.row+h.Down, o.col+h.Right
	for ; length < most && w.inside(row, col); length++ {
		cell := row*w.Cols + col
		if w.Roles[cell]&Wall != 0 || w.isShut(cell, o.held) {
			break
		}
		row, col = row+h.Down, col+h.Right
	}
	w.spend(length)
	return length
}

// step completes one of a given length, over whatever lies between, and reports whether it can be made.
func (w *Walker) step(m *solver.Step, o *origin, length int) bool {
	h := &w.Moves[m.Move]
	down, right := h.Down*length, h.Right*length
	layer := o.layer
	if w.times[h.Clause].limited {
		layer += w.times[h.Clause].stride
	}
	if w.heading.isUsed() {
		heading := slices.Index(w.headings, h.Unit()) + 1
		if o.heading > 0 && w.Rules.MustTurn && !h.IsSquareTo(w.headings[o.heading-1]) {
			return false
		}
		if o.heading > 0 && o.heading != heading {
			m.Price = w.turnCost
		}
		layer += heading * w.heading.stride
	}
	v := view{here: w.Cells[o.cell], next: '0', down: down, right: right, length: length, phase: o.phase}
	switch to := o.cell + down*w.Cols + right; {
	case down == 0 && right == 0:
		v.next, v.length = v.here, 0
		w.arrive(m, o, layer, o.cell)
	case w.inside(o.row+down, o.col+right):
		v.next = w.Cells[to]
		if !w.enter(m, o, layer, to) {
			return false
		}
	case w.Rules.Outside && w.isDone(o.index):
		m.To, m.Outcome = solver.State(layer+o.cell)|solver.State(o.time)<<timeShift|leftBit, solver.Won
	default:
		return false
	}
	return w.pay(m, w.clauses[h.Clause].price, &v)
}

// enter ends a move on another cell, if that lets it in.
func (w *Walker) enter(m *solver.Step, o *origin, layer, to int) bool {
	if w.Roles[to]&Wall != 0 {
		if w.breaks.left(o.index) == 0 {
			return false
		}
		layer += w.breaks.stride
	}
	w.arrive(m, o, layer, to)
	return !w.isShut(to, o.held)
}

func (w *Walker) arrive(m *solver.Step, o *origin, layer, to int) {
	index := w.standOn(to, layer+to)
	m.To = solver.State(index) | solver.State(o.time)<<timeShift
	switch {
	case !w.fires.isEmpty() && w.Burning(to, o.time):
		m.Outcome = solver.Lost
	case w.Roles[to]&Goal != 0 && w.isDone(index):
		m.Outcome = solver.Won
	}
}

// pay adds a move's price, and reports whether every `if` allows it.
func (w *Walker) pay(m *solver.Step, prices *table, v *view) bool {
	for _, condition := range w.conditions {
		if holds, _ := w.lookUp(condition, v); holds == 0 {
			return false
		}
	}
	price, ok := w.lookUp(prices, v)
	m.Price += price
	return ok
}

func (w *Walker) teleports(moves []solver.Step, o *origin) []solver.Step {
	if w.Roles[o.cell]&Portal == 0 {
		return moves
	}
	symbol := w.Cells[o.cell]
	moves = w.roomFor(moves, len(w.pads[symbol]))
	for _, pad := range w.pads[symbol] {
		if w.err != nil {
			break
		}
		to, m := int(pad), solver.Step{Move: Teleport}
		v := view{symbol, symbol, to/w.Cols - o.row, to%w.Cols - o.col, 1, o.phase}
		if to != o.cell && w.enter(&m, o, o.layer, to) && w.pay(&m, w.price, &v) {
			moves = append(moves, m)
		}
	}
	return moves
}

// sweep tries the moves from every open cell, since a search that stops early might miss a negative cost that changes its answer.
func (w *Walker) sweep() error {
	varies := func(c clause) bool { return c.price != nil && c.price.varies() }
	if w.swept || !slices.ContainsFunc(w.clauses, varies) || w.pricesAreSound() {
		return nil
	}
	w.swept = true
	ends := Role(0) // no move begins on a goal that always counts
	if w.Rules.WantsOnlyRoute() && w.isDone(0) {
		ends = Goal
	}
	var moves []solver.Step
	for cell, role := range w.Roles {
		for phase := 0; phase < w.phase.values && role&(Wall|ends) == 0; phase++ {
			o := w.originOf(solver.State(cell + phase*w.phase.stride + (w.held.values-1)*w.held.stride))
			if moves = w.ownSteps(moves[:0], o); w.err != nil {
				return w.err
			}
		}
	}
	return nil
}

// pricesAreSound spares the sweep where the moves depend only on the symbol that they enter, and none of those is at fault.
func (w *Walker) pricesAreSound() bool {
	if w.conditions != nil || w.Rules.Outside {
		return false
	}
	return !slices.ContainsFunc(w.clauses, func(c clause) bool {
		fails := func(next layout.Symbol) bool {
			_, err := c.price.at(&view{next: next})
			return err != nil
		}
		return !c.isStep || c.price != nil && (c.price.byNext == nil || slices.ContainsFunc(w.Symbols, fails))
	})
}
