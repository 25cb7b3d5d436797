package board

import (
	"context"
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
	"sync"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/rules/graph"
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

	Sink = Spared // pieces and fire never meet
)

// Board is a plan's tables. It never changes, so goroutines may share it.
type Board struct {
	*Plan
	Roles  []Role
	Moves  []Move
	Starts []solver.State // in reading order
	Graph  *graph.Graph   // if the rules have links

	store         *store // if they have variables or things that move
	flaw          *Flaw
	groundTallies []int // by kind, where there are pieces

	// By cell, and nil where no cell has any: the bits of held that it gives and needs, and one for each `via` that it is in.
	gives, needs, stages []uint32

	pads map[layout.Symbol][]int32 // the portals that are not walls
	fire func() fire               // worked out when first needed, which in the quick search is never
}

// neverOpens is needed by a door that has no key.
const neverOpens = 1 << 31

// CellBytes is about the most that a board takes for each cell.
const CellBytes = 32

// New plans a case and makes its tables, once the budget has room for them.
func New(ctx context.Context, r *syntax.Rules, names Names, moves []Move) (*Board, error) {
	if err := budget.Ask(ctx, budget.Planning, names.Places(), CellBytes); err != nil {
		return nil, err
	}
	plan, err := NewPlan(ctx, r, names, nil)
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
	b.fire = sync.OnceValue(func() fire { return p.spreadFire(b.Roles, All) })
	if err := b.placeWaypoints(&meter); err != nil {
		return nil, err
	}
	for cell := range b.With(Start) {
		b.Starts = append(doubled(b.Starts), b.StateAt(cell))
	}
	b.pads = map[layout.Symbol][]int32{}
	for cell := range p.cellsOf(p.portals) {
		if b.Roles[cell]&Wall == 0 {
			b.pads[p.Cells[cell]] = append(b.pads[p.Cells[cell]], int32(cell))
		}
	}
	if moves == nil {
		b.Moves, err = b.listMoves(ctx)
	}
	if p.Rules.IsGraph && err == nil {
		b.Graph, err = p.Names.Links(ctx)
	}
	if p.Rules.Pieces != nil {
		b.Starts, b.groundTallies = []solver.State{0}, make([]int, len(p.Symbols))
		for _, symbol := range p.Cells {
			b.groundTallies[p.kind(symbol)]++
		}
	}
	if (p.Rules.Remembers() || p.Rules.Until != nil) && err == nil {
		err = b.begin(ctx)
	}
	return b, err
}

// findRoles looks each cell's symbol up once, and then goes to the few cells that are picked by their place.
func (p *Plan) findRoles(meter *budget.Meter) ([]Role, error) {
	type part struct {
		selection
		role Role
	}
	parts := []part{{p.walls, Wall}, {p.starts, Start}, {p.goals, Goal}, {p.portals, Portal}, {p.fires, Fire}, {p.spared, Spared}, {p.sinks, Sink}}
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

// fire is a flood whose steps are the moves before which the cells start to burn.
type fire struct {
	*flood.Flood
	cells []int32
	last  int // of those moves
}

func (p *Plan) spreadFire(roles []Role, which Pick) fire {
	f := fire{Flood: flood.Blank(p.Content)}
	var sources []int32
	for cell, role := range roles {
		f.Steps[cell] = flood.Unreached + (flood.Closed-flood.Unreached)*int32(oneIf(role&(Wall|Spared) != 0))
		if role&Fire != 0 {
			sources = append(sources, int32(cell))
		}
	}
	f.cells = f.From(pick(which, sources)...)
	f.last = f.Farthest(f.cells)
	return f
}

// Burning reports whether a cell burns once so many moves have been made.
func (b *Board) Burning(cell, moves int) bool {
	if b.fires.isEmpty() {
		return false
	}
	time := int(b.fire().Steps[cell])
	return 0 <= time && time <= moves
}

// Burnt lists the cells that do.
func (b *Board) Burnt(moves int) []int32 {
	if b.fires.isEmpty() {
		return nil
	}
	f := b.fire()
	return f.cells[:f.Within(f.cells, moves)]
}

// StateAt returns the state of a route that begins on a cell, which counts as stood on.
func (b *Board) StateAt(cell int) solver.State { return solver.State(b.standOn(cell, cell)) }

// eightTimes spreads a role over a word, so that the cells can be looked at eight at a time.
const eightTimes = 0x0101010101010101

// With yields the cells that have a role, in reading order.
func (b *Board) With(role Role) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := b.Roles; len(rest) > 0; rest = rest[1:] {
			for len(rest) > 8 && binary.LittleEndian.Uint64(rest)&(uint64(role)*eightTimes) == 0 {
				rest = rest[8:]
			}
			if rest[0]&role != 0 && !yield(len(b.Roles)-len(rest)) {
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
	return HasLeft(s) || b.Roles[b.Cell(s)]&Goal != 0 && b.isDone(Index(s)) && s&unmetBit == 0
}

// IsShut reports whether a cell is a door that is shut in a state.
func (b *Board) IsShut(cell int, s solver.State) bool { return b.isShut(cell, b.held.of(Index(s))) }

func (b *Board) isShut(cell, held int) bool {
	return b.Roles[cell]&Door != 0 && b.needs[cell]&^uint32(held) != 0
}

// Open counts the cells that are not walls.
func (b *Board) Open() int {
	walls, rest := 0, b.Roles
	for ; len(rest) >= 8; rest = rest[8:] {
		walls += bits.OnesCount64(binary.LittleEndian.Uint64(rest) & (uint64(Wall) * eightTimes))
	}
	for _, role := range rest {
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

// doubled makes room for one more item. Append alone would copy a long list five times over as it grows.
func doubled[Item any](items []Item) []Item {
	if len(items) < cap(items) {
		return items
	}
	return slices.Grow(items, len(items))
}

// IsWalled reports whether every cell of the edge is a wall.
func (b *Board) IsWalled() bool {
	for cell, role := range b.Roles {
		if role&Wall == 0 && b.OnBorder(cell%(b.Rows*b.Cols)) {
			return false
		}
	}
	return true
}
