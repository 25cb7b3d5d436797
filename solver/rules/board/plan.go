// Package board compiles rules and a case to tables, and searches them.
//
// A Plan finds the sets, and refuses too many states. A Board is its tables, and a Walker moves on one.
// A board's places are called cells, also where they are a graph's nodes.
package board

import (
	"cmp"
	"context"
	"math"
	"slices"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// The limits of a board.
const (
	MaxCells        = 1 << 22
	MaxStates       = 1 << 26
	MaxPricedStates = 1 << 25 // each of these keeps a cost too
	MaxMoves        = 1 << 20 // from one cell, before `if`
)

// Plan is what rules mean on one case.
type Plan struct {
	Rules          *syntax.Rules
	layout.Content // as a board, without the things that move
	*Census
	Names  Names
	Pieces []Mover

	From, To syntax.Set // with their defaults
	Layers   int        // how many states a cell has
	solver.Pricing

	walls, starts, goals, items, portals, fires, spared, sinks selection // walls is the open cells under `open`

	via   []selection
	locks []lock

	addsFloor bool // the input has no `.`, so each one is where a thing was
	drifts    []drift
	driftsFor int // how many steps it takes for all of them to be gone

	counters
	turnCost int
	headings []syntax.Direction // those that `turn` tells apart
	reaches  [][]int            // of each clause's squares
}

type lock struct{ keys, doors selection }

// opens reports whether it matters to a route that the key is held.
func (l lock) opens() bool { return !l.keys.isEmpty() && !l.doors.isEmpty() }

// NewPlan finds the sets of the rules on a case, and counts its states. Its errors are texts,
// or the context's. A small board is planned even if the context has ended. A census, if one is at hand, has at least the case's symbols.
func NewPlan(ctx context.Context, r *syntax.Rules, names Names, census *Census) (*Plan, error) {
	if names.Places() > MaxCells {
		return nil, tooManyCells(names.Input)
	}
	meter := budget.NewMeter(ctx, budget.Planning)
	if err := meter.Spend(names.Places(), 4*names.Places()); err != nil { // it may have to spell the cells out
		return nil, err
	}
	p := &Plan{Rules: r, Content: names.Spelled(), Census: census, Names: names}
	switch {
	case r.Pieces != nil || r.Drifts != nil:
		p.Census, p.addsFloor = NewCensus(append(slices.Clip(p.Cells), Unmarked)), !slices.Contains(p.Cells, Unmarked)
	case census == nil:
		p.Census = NewCensus(p.Cells)
	}
	p.Priced, p.Worst = r.Priced(), r.Worst
	p.From, p.To = r.From, r.To
	switch {
	case r.Pieces != nil:
		p.From = syntax.Whole(syntax.First)
	case p.From == nil:
		p.From = p.firstOf("S", syntax.First)
	}
	if p.To == nil && !r.Outside {
		p.To = p.firstOf("GE", syntax.Last)
	}
	if err := cmp.Or(p.findSets(ctx, &meter), p.countMoves(ctx)); err != nil {
		return nil, err
	}
	if err := p.countStates(ctx, &meter); err != nil {
		return nil, err
	}
	return p, nil
}

// firstOf returns the first of some symbols that the board has, or else a part of the board.
func (p *Plan) firstOf(symbols string, otherwise syntax.Kind) syntax.Set {
	for _, symbol := range layout.Symbols(symbols) {
		if p.Has(symbol) {
			return syntax.Only(symbol)
		}
	}
	return syntax.Whole(otherwise)
}

func (p *Plan) inside(row, col int) bool { return uint(row) < uint(p.Rows) && uint(col) < uint(p.Cols) }

func (p *Plan) findSets(ctx context.Context, meter *budget.Meter) error {
	r, s := p.Rules, selector{Plan: p, ctx: ctx, meter: meter}
	if r.Pieces != nil || r.Drifts != nil {
		s.liftMovers()
		p.sinks = s.find(r.Sinks)
	}
	if r.Open != nil {
		p.walls = s.find(r.Open)
		s.openBehindMovers()
	} else {
		p.walls = s.find(r.Walls)
	}
	p.starts, p.goals = s.find(p.From), s.find(p.To)
	p.items, p.portals = s.find(r.Collect), s.find(r.Portals)
	p.fires, p.spared = s.find(r.Fire), s.find(r.Spared)
	for _, via := range r.Via {
		p.via = append(p.via, s.find(via))
	}
	for _, l := range r.Locks {
		p.locks = append(p.locks, lock{s.find(l.Keys), s.find(l.Doors)})
	}
	return s.err
}

// number works out a formula that depends on the input alone. A missing one is 0.
func (p *Plan) number(ctx context.Context, f *formula.Formula, least int) (int, error) {
	if f == nil {
		return 0, nil
	}
	n, err := p.Names.Int(ctx, f)
	if err == nil && n < least {
		return 0, tooSmall(f, n, least)
	}
	return n, err
}

// countMoves refuses squares that have too many cells. A run or a jump has no more lengths than the board's side.
func (p *Plan) countMoves(ctx context.Context) error {
	count := 0
	p.reaches = make([][]int, len(p.Rules.Moves))
	for i, m := range p.Rules.Moves {
		for _, square := range m.Squares {
			reach, err := p.number(ctx, square, 0)
			if err != nil {
				return err
			}
			p.reaches[i] = append(p.reaches[i], reach)
			rows, cols := p.within(reach)
			count += int(min(float64(2*rows+1)*float64(2*cols+1), MaxMoves+1))
		}
		if count > MaxMoves {
			return tooManyMoves(m.Source)
		}
	}
	return nil
}

// within cuts a square's reach down to the rows and columns that can matter.
func (p *Plan) within(reach int) (rows, cols int) {
	if p.Rules.Outside {
		reach = min(reach, math.MaxInt16)
		return reach, reach
	}
	return min(reach, p.Rows-1), min(reach, p.Cols-1)
}
