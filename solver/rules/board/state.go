package board

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"escapebot/internal/budget"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// A state is its index, which is layer × cells + cell. Above that are two bits, the number
// of moves made while a fire spreads, and then the store's number for all else that is remembered.
const (
	leftBit   solver.State = MaxStates   // it has left the board
	unmetBit               = 2 * leftBit // it is on a goal, but `until` does not hold
	timeShift              = 28
)

// Index numbers the states that a search must tell apart, if it has no store.
func Index(s solver.State) int { return int(s & (leftBit - 1)) }

// HasLeft reports whether a state is off the board. Its cell is then the last that was stood on.
func HasLeft(s solver.State) bool { return s&leftBit != 0 }

func (p *Plan) timeOf(s solver.State) int { return int(s & (1<<p.storeShift - 1) >> timeShift) }

// Cell returns where a state stands.
func (p *Plan) Cell(s solver.State) int { return int(uint32(Index(s)) % uint32(len(p.Cells))) }

// counter is one thing that a route remembers, as a digit of a state's index. It is always 0 if it has one value.
type counter struct{ stride, values int }

func (c counter) isUsed() bool { return c.values > 1 }

func (c counter) of(index int) int {
	if !c.isUsed() {
		return 0
	}
	return int(uint32(index) / uint32(c.stride) % uint32(c.values))
}

// allowance counts something that may be done only so often.
type allowance struct {
	counter
	limited bool
}

// left returns how often it may still be done.
func (b allowance) left(index int) int {
	if !b.limited {
		return math.MaxInt
	}
	return b.values - 1 - b.of(index)
}

type counters struct {
	held    counter // a bit for each lock that opens, and then for each cell to collect
	stage   counter // how many `via` clauses are done
	phase   counter
	heading counter // 0 before the first move
	clock   counter // the time, where a costlier route may be earlier and so outrun a fire
	breaks  allowance
	times   []allowance // by clause

	storeShift   uint
	hasWaypoints bool // the goal does not always count
	itemBits     int  // those of held that are cells to collect
}

func (p *Plan) countStates(ctx context.Context, meter *budget.Meter) error {
	r := p.Rules
	cycle, cycleErr := p.number(ctx, r.Cycle, 1)
	turn, turnErr := p.number(ctx, r.Turn, 0)
	limit, limitErr := p.number(ctx, r.Limit, 0)
	if err := cmp.Or(cycleErr, turnErr, limitErr); err != nil {
		return err
	}
	p.turnCost, p.headings = min(turn, solver.TooCostly), headings(r)
	if r.Limit != nil {
		p.CostBound = min(limit, math.MaxInt-1) + 1
	}

	t := tally{states: len(p.Cells), most: MaxStates}
	if r.Priced() {
		t.most = MaxPricedStates
	}
	keys, items := p.countKeys(), p.countItems()
	p.held = t.add(1<<min(keys+items, 30), heldFactor(keys, items))
	p.itemBits = p.held.values - 1<<min(keys, 30)
	if p.storeShift, p.hasWaypoints = timeShift, items+len(r.Via) > 0; r.Fire != nil {
		p.storeShift += uint(bits.Len(uint(len(p.Cells))))
	}
	p.stage = t.add(len(r.Via)+1, "via")
	p.phase = t.add(max(cycle, 1), "cycle")
	p.heading = t.add(len(p.headings)+1, "turn")
	if r.Priced() && !p.fires.isEmpty() {
		roles, err := p.findRoles(meter)
		if err != nil {
			return err
		}
		p.clock = t.add(p.spreadFire(roles, All).last+1, "fire")
	}
	if err := p.countAllowances(ctx, &t); err != nil {
		return err
	}
	if t.states > t.most {
		return tooManyStates(len(p.Cells), t.factors, t.most)
	}
	p.Layers = t.states / len(p.Cells)
	return nil
}

func heldFactor(keys, items int) string {
	if items > keys {
		return "collect"
	}
	return "key"
}

// countAllowances comes last. A best route is never in one state twice, so it cannot use up an allowance that outnumbers them.
func (p *Plan) countAllowances(ctx context.Context, t *tally) error {
	const few = 32 // are counted all the same, since a replay and 🔍 tell what is left
	plenty := max(t.states, few)
	if p.Rules.Remembers() || p.Rules.MovesUse("spent") {
		plenty = MaxStates
	}
	newAllowance := func(f *formula.Formula, keyword string) (allowance, error) {
		most, err := p.number(ctx, f, 0)
		if most >= plenty {
			return allowance{}, err
		}
		return allowance{t.add(most+1, keyword), true}, err
	}
	var err error
	p.breaks, err = newAllowance(p.Rules.Breaks, "break")
	p.times = make([]allowance, len(p.Rules.Moves))
	for i, m := range p.Rules.Moves {
		if m.Times != nil && err == nil {
			p.times[i], err = newAllowance(m.Times, "times")
		}
	}
	return err
}

// tally multiplies the states up, and stops just past the most that there may be.
type tally struct {
	states, most int
	factors      []factor
}

type factor struct {
	keyword string
	values  int
}

func (t *tally) add(values int, keyword string) counter {
	c := counter{t.states, values}
	if values > 1 {
		t.factors = append(t.factors, factor{keyword, values})
		t.states = int(min(float64(t.states)*float64(values), float64(t.most+1)))
	}
	return c
}

func (p *Plan) countKeys() (keys int) {
	for _, l := range p.locks {
		if l.opens() {
			keys++
		}
	}
	return keys
}

func (p *Plan) countItems() (items int) {
	for range p.cellsOf(p.items) {
		items++
	}
	return items
}

// headings lists the directions that a route must remember, or none if it may turn freely.
func headings(r *syntax.Rules) (all []syntax.Direction) {
	if r.Turn == nil && !r.MustTurn {
		return nil
	}
	for _, m := range r.Moves {
		for _, d := range m.Directions {
			if !slices.Contains(all, d.Unit()) {
				all = append(all, d.Unit())
			}
		}
	}
	return all
}

// BreaksLeft is how many more walls may be broken, and whether that is limited.
func (p *Plan) BreaksLeft(s solver.State) (int, bool) {
	return p.breaks.left(Index(s)), p.breaks.limited
}

// TimesLeft is the same for a `move` clause.
func (p *Plan) TimesLeft(s solver.State, clause int) (int, bool) {
	return p.times[clause].left(Index(s)), p.times[clause].limited
}
