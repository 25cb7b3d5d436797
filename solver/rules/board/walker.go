package board

import (
	"context"
	"slices"

	"escapebot/internal/budget"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
)

// Walker is the one physics: every search, replay and game gets its steps from one. Its ground says where
// the moves lead, and it holds each to the terms of its clause: `each`, `if`, `set`, `until` and `cost`.
//
// It is for one goroutine. A move whose expression fails, or that the budget does not allow, is not made,
// and the searches return the first such error.
type Walker struct {
	*Board
	ground  ground
	clauses []clause // of the rules' moves, and then a portal's
	memory           // if the board has a store

	origin origin // of the steps that are being listed
	view   view   // of the move that is being made
	steps  []solver.Step
	swept  bool

	ctx   context.Context
	meter budget.Meter
	run   *formula.Run // which has the error
}

// ground is a grid, a graph or some pieces. It offers the walker the steps that it allows.
type ground interface {
	// list offers all from a state, in the order that breaks ties.
	list(from *origin)
	// try offers those of one of the board's Moves.
	try(from *origin, move int)
}

// Walker returns one that searches for a request.
func (b *Board) Walker(ctx context.Context) *Walker {
	w := b.Stepper(ctx)
	w.meter = budget.NewMeter(ctx, budget.Searching)
	return w
}

// Stepper returns a walker that is only for Try. Only an expression that goes through long lists looks at the clock.
func (b *Board) Stepper(ctx context.Context) *Walker {
	w := &Walker{Board: b, ctx: ctx, run: formula.NewRun(ctx)}
	w.prepareMemory()
	w.bindClauses()
	switch {
	case b.Rules.Pieces != nil:
		w.ground = w.newPieceWalker()
	case b.Rules.Input.HasBoard():
		w.ground = &gridWalker{Walker: w}
	default:
		w.ground = w.newLinkWalker()
	}
	return w
}

// Err is why Steps may have left some out.
func (w *Walker) Err() error { return w.run.Err }

// spend counts some steps, and reports whether the walker may go on.
func (w *Walker) spend(steps int) bool {
	if err := w.meter.Spend(steps, 0); err != nil {
		w.run.Fail(err)
	}
	return w.run.Err == nil
}

// makeRoom spends on some more steps, and makes room for them if the budget allows it.
func (w *Walker) makeRoom(more int) {
	const stepBytes = 24
	if len(w.steps)+more <= cap(w.steps) {
		w.spend(more)
		return
	}
	if w.run.Fail(w.meter.Spend(more, (len(w.steps)+more)*stepBytes)); w.run.Err == nil {
		w.steps = slices.Grow(w.steps, more)
	}
}

// ask comes before making a table, or another thing of so many items.
func (w *Walker) ask(items, size int) error { return budget.Ask(w.ctx, budget.Searching, items, size) }

// origin is a state, unpacked once for all of its moves.
type origin struct {
	index, cell   int
	held, heading int
	rank          int // as the search has it, or unranked
	time          int // once the move is made
	layer         int // the index once the move is made, less its cell and what depends on the move
}

// unranked is the rank of a state whose steps must all be listed.
const unranked = -2

// leave readies the walker for the steps from a state that has cost so much.
func (w *Walker) leave(s solver.State, spent, rank int) *origin {
	o := &w.origin
	o.index, o.cell, o.layer, o.rank = Index(s), Index(s), 0, rank
	if w.Layers > 1 || w.Rules.Fire != nil {
		w.unpackCounters(o, s)
	}
	if w.store != nil {
		w.load(s)
	}
	w.view.from, w.view.spent, w.steps = o.cell, spent, w.steps[:0]
	return o
}

func (w *Walker) unpackCounters(o *origin, s solver.State) {
	o.cell = w.Cell(s)
	o.held, w.view.phase, o.heading = w.held.of(o.index), w.phase.of(o.index), w.heading.of(o.index)
	o.layer = o.index - o.cell - o.heading*w.heading.stride
	if w.phase.isUsed() {
		o.layer += ((w.view.phase+1)%w.phase.values - w.view.phase) * w.phase.stride
	}
	if !w.fires.isEmpty() {
		o.time = min(w.timeOf(s)+1, w.fire().last)
	}
	if w.clock.isUsed() {
		o.layer += (o.time - w.timeOf(s)) * w.clock.stride
	}
}

// Steps lists all that can be made from a state that has cost so much, in the order that breaks ties.
// One into the fire is Lost. The next call reuses the slice.
func (w *Walker) Steps(from solver.State, spent int) []solver.Step {
	w.ground.list(w.leave(from, spent, unranked))
	return w.steps
}

// Try returns the step that a move makes from a state, if it makes any. It is for FixedMoves.
func (w *Walker) Try(from solver.State, move int) (solver.Step, bool) {
	if w.ground.try(w.leave(from, 0, unranked), move); len(w.steps) > 0 {
		return w.steps[0], true
	}
	return solver.Step{}, false
}

// use returns a state's layer once a clause has been used, and reports whether it still may be.
func (w *Walker) use(o *origin, clause int) (layer int, isLeft bool) {
	times := &w.times[clause]
	if !times.limited {
		return o.layer, true
	}
	return o.layer + times.stride, times.left(o.index) > 0
}

// enter ends a move on another place, if that lets it in.
func (w *Walker) enter(o *origin, layer, to, move int) (_ solver.Step, isOpen bool) {
	if role := w.Roles[to]; role&(Wall|Door) != 0 {
		if role&Wall != 0 && w.breaks.left(o.index) == 0 || w.isShut(to, o.held) {
			return solver.Step{}, false
		}
		layer += w.breaks.stride * int(role&Wall)
	}
	return w.arrive(o, layer, to, move), true
}

func (w *Walker) arrive(o *origin, layer, to, move int) solver.Step {
	role, index := w.Roles[to], layer+to
	if role&Waypoint != 0 {
		index = w.standOn(to, index)
	}
	step := solver.Step{To: solver.State(index) | solver.State(o.time)<<timeShift, Move: int32(move)}
	switch {
	case w.Rules.Fire != nil && w.Burning(to, o.time):
		step.Outcome = solver.Lost
	case role&Goal != 0 && (!w.hasWaypoints || w.isDone(index)):
		step.Outcome = solver.Won
	}
	return step
}
