package board

import (
	"context"
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/syntax"
)

// Role is what the rules make of a cell, as bits.
type Role = byte

// The roles. A door is no wall, even if the rules call it both, and a wall is no start.
const (
	Wall Role = 1 << iota
	Start
	Goal
	Door
	Waypoint // a key, a cell to collect, or one to go by
	Portal
	Fire
	Spared
)

// Board is a plan's tables. It never changes, so goroutines may share it.
type Board struct {
	*Plan
	Roles  []Role
	Moves  []Move
	Starts []solver.State // in reading order

	// By cell, and nil where no cell has any: the bits of held that it gives and needs, and one for each `via` that it is in.
	gives, needs, stages []uint32

	pads  map[layout.Symbol][]int32 // the portals that are not walls
	burns func() ([]int32, int)     // burnTimes, which the quick search does without
}

// neverOpens is needed by a door that has no key.
const neverOpens = 1 << 31

// cellBytes is about the most that a board takes for each cell.
const cellBytes = 32

// New plans a case and makes its tables, once the budget has room for them.
func New(ctx context.Context, r *syntax.Rules, c layout.Content, names Names, moves []Move) (*Board, error) {
	if err := budget.Ask(ctx, budget.Planning, c.Area(), cellBytes); err != nil {
		return nil, err
	}
	plan, err := NewPlan(ctx, r, c, names)
	if err != nil {
		return nil, err
	}
	return plan.Board(ctx, moves)
}

// Board makes the tables. If moves is nil, it lists those that the case needs. It fails as NewPlan does.
func (p *Plan) Board(ctx context.Context, moves []Move) (*Board, error) {
	meter := budget.NewMeter(ctx, budget.Planning)
	roles, err := p.findRoles(&meter)
	if err != nil {
		return nil, err
	}
	b := &Board{Plan: p, Roles: roles, Moves: moves}
	b.burns = sync.OnceValues(func() ([]int32, int) { return p.burnTimes(b.Roles) })
	if err := b.placeWaypoints(&meter); err != nil {
		return nil, err
	}
	for cell := range p.cellsOf(p.starts) {
		if b.Roles[cell]&Start != 0 {
			b.Starts = append(b.Starts, b.StateAt(cell))
		}
	}
	b.pads = map[layout.Symbol][]int32{}
	for cell := range p.cellsOf(p.portals) {
		if b.Roles[cell]&Wall == 0 {
			b.pads[p.Cells[cell]] = append(b.pads[p.Cells[cell]], int32(cell))
		}
	}
	if moves == nil {
		b.Moves, err = b.listMoves(&meter)
	}
	return b, err
}

// findRoles looks each cell's symbol up once, and then goes to the few cells that are picked by their place.
func (p *Plan) findRoles(meter *budget.Meter) ([]Role, error) {
	type part struct {
		selection
		role Role
	}
	parts := []part{{p.walls, Wall}, {p.starts, Start}, {p.goals, Goal}, {p.portals, Portal}, {p.fires, Fire}, {p.spared, Spared}}
	for _, l := range p.locks {
		parts = append(parts, part{l.doors, Door})
	}
	byKind, settled := make([]Role, len(p.Symbols)), make([]Role, len(p.Symbols))
	for kind := range byKind {
		for _, part := range parts {
			if part.hasKind(int32(kind)) {
				byKind[kind] |= part.role
			}
		}
		settled[kind] = p.settle(byKind[kind])
		if err := meter.Spend(len(parts), 0); err != nil {
			return nil, err
		}
	}
	roles := p.translate(p.Cells, settled)
	for _, placed := range parts {
		for cell := range placed.places() {
			role := byKind[p.kind(p.Cells[cell])]
			for _, part := range parts {
				if part.hasPlace(cell) {
					role |= part.role
				}
			}
			roles[cell] = p.settle(role)
			if err := meter.Spend(len(parts), 0); err != nil {
				return nil, err
			}
		}
	}
	return roles, nil
}

// settle turns the sets that a cell is in into its role.
func (p *Plan) settle(role Role) Role {
	if p.Rules.Open != nil {
		role ^= Wall
	}
	if role&Door != 0 {
		role &^= Wall
	}
	if role&Wall != 0 {
		role &^= Start
	}
	return role
}

func (b *Board) placeWaypoints(meter *budget.Meter) (err error) {
	// mark gives the cells of a selection a role, and the bits that next returns.
	mark := func(cells selection, role Role, table *[]uint32, next func() uint32) {
		if cells.isEmpty() || err != nil {
			return
		}
		if *table == nil {
			*table = make([]uint32, len(b.Cells))
		}
		for cell := range b.cellsOf(cells) {
			(*table)[cell] |= next()
			b.Roles[cell] |= role
		}
		err = meter.Spend(len(b.Cells), 0)
	}
	bit := uint32(1)
	takeBit := func() uint32 {
		bit <<= 1
		return bit >> 1
	}
	for _, l := range b.locks {
		needed := uint32(neverOpens)
		if l.opens() {
			needed = takeBit()
		}
		mark(l.doors, Door, &b.needs, func() uint32 { return needed })
		mark(l.keys, Waypoint, &b.gives, func() uint32 { return needed &^ neverOpens })
	}
	mark(b.items, Waypoint, &b.gives, takeBit)
	for i, via := range b.via {
		mark(via, Waypoint, &b.stages, func() uint32 { return 1 << i })
	}
	return err
}

// never is when a cell burns that the fire does not reach.
const never = math.MaxInt32

// burnTimes returns before which move each cell starts to burn, and the latest of those.
func (p *Plan) burnTimes(roles []Role) (times []int32, last int) {
	times = slices.Repeat([]int32{never}, len(roles))
	var queue []int32
	for cell := range p.cellsOf(p.fires) {
		times[cell], queue = 0, append(queue, int32(cell))
	}
	for head := 0; head < len(queue); head++ {
		from := int(queue[head])
		last = int(times[from])
		for _, side := range syntax.Sides {
			row, col := from/p.Cols+side.Down, from%p.Cols+side.Right
			to := row*p.Cols + col
			if p.inside(row, col) && times[to] == never && roles[to]&(Wall|Spared) == 0 {
				times[to], queue = times[from]+1, append(queue, int32(to))
			}
		}
	}
	return times, last
}

// Burning reports whether a cell burns once so many moves have been made.
func (b *Board) Burning(cell, moves int) bool {
	if b.fires.isEmpty() {
		return false
	}
	times, last := b.burns()
	return int(times[cell]) <= min(moves, last)
}

// StateAt returns the state of a route that begins on a cell, which counts as stood on.
func (b *Board) StateAt(cell int) solver.State { return solver.State(b.standOn(cell, cell)) }

// With yields the cells that have a role, in reading order.
func (b *Board) With(role Role) iter.Seq[int] {
	return func(yield func(int) bool) {
		for cell, has := range b.Roles {
			if has&role != 0 && !yield(cell) {
				return
			}
		}
	}
}

// standOn adds what a cell gives to the index of a state that is on it.
func (b *Board) standOn(cell, index int) int {
	if b.Roles[cell]&Waypoint == 0 {
		return index
	}
	if b.gives != nil {
		index += int(b.gives[cell]) &^ b.held.of(index) * b.held.stride
	}
	if b.stages != nil {
		index += bits.TrailingZeros32(^(b.stages[cell] >> b.stage.of(index))) * b.stage.stride
	}
	return index
}

// isDone reports whether the goal counts.
func (b *Board) isDone(index int) bool {
	return b.held.of(index)&b.itemBits == b.itemBits && b.stage.of(index) == len(b.via)
}

// Wins reports whether a state ends a route.
func (b *Board) Wins(s solver.State) bool {
	return HasLeft(s) || b.Roles[b.Cell(s)]&Goal != 0 && b.isDone(Index(s))
}

// IsShut reports whether a cell is a door that is shut in a state.
func (b *Board) IsShut(cell int, s solver.State) bool { return b.isShut(cell, b.held.of(Index(s))) }

func (b *Board) isShut(cell, held int) bool {
	return b.Roles[cell]&Door != 0 && b.needs[cell]&^uint32(held) != 0
}

// Open counts the cells that are not walls.
func (b *Board) Open() int {
	walls := 0
	for _, role := range b.Roles {
		walls += int(role & Wall)
	}
	return len(b.Roles) - walls
}

// Waypoints is what a cell still has for a route in some state.
type Waypoints struct{ Key, Item, Via bool }

// WaypointsOn tells which of its waypoints a cell still has. A key that opens nothing always stays.
func (b *Board) WaypointsOn(cell int, s solver.State) (e Waypoints) {
	if b.Roles[cell]&Waypoint == 0 {
		return e
	}
	index := Index(s)
	if b.stages != nil {
		e.Via = b.stages[cell]>>b.stage.of(index) != 0
	}
	gives := 0
	if b.gives != nil {
		gives = int(b.gives[cell])
	}
	missing := gives &^ b.held.of(index)
	e.Item = missing&b.itemBits != 0
	e.Key = missing&^b.itemBits != 0 || gives == 0 && (b.stages == nil || b.stages[cell] == 0)
	return e
}

// Progress returns how many `via` clauses are done in a state, and how many cells are left to collect.
func (b *Board) Progress(s solver.State) (stage, itemsLeft int) {
	return b.stage.of(Index(s)), bits.OnesCount(uint(b.itemBits &^ b.held.of(Index(s))))
}
