// Package syntax reads a line of rules, and refuses one that makes no sense. It knows no board.
package syntax

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
)

// Rules is a line that has been read. A formula or a set that the line does not give is nil.
type Rules struct {
	Clauses []Clause

	Input       Input
	Base        int  // what places count from
	IsGraph     bool // they are nodes
	HasStoreys  bool
	Assumptions []Assumption

	Walls, Open  Set // one at most
	From, To     Set
	Outside      bool // a step off the board reaches the goal
	Via          []Set
	Collect      Set
	Locks        []Lock
	Portals      Set
	Fire, Spared Set

	Moves                      []Move
	Order                      []Direction // in which ties are broken; no clause gives it
	Cost                       *formula.Formula
	Worst                      bool // a route costs as much as its costliest move
	Conditions                 []*formula.Formula
	Cycle, Breaks, Turn, Limit *formula.Formula
	MustTurn                   bool

	Variables []Variable
	Sets      []Assignment // of every move
	Until     *formula.Formula

	Pieces, Sinks Set
	SinksOutside  bool
	Drifts        []Drift

	Prints []*formula.Formula
	Else   string
	Label  []LabelPart
	Loop   *Loop

	fields   []string           // of all the input's records
	formulas []*formula.Formula // all that the line has
}

// Lock is doors, and the keys of which any one opens them.
type Lock struct {
	Keys, Doors Set
	ByLetter    bool // the door is the key's capital, as `keys` says
}

// Loop is a `for` clause.
type Loop struct {
	Name        string
	First, Last *formula.Formula
	Keep        Keep
	By          *formula.Formula // what is compared, if not what is printed
}

// Keep is which of a loop's values are printed.
type Keep uint8

// What a loop may keep.
const (
	Each Keep = iota
	Greatest
	Least
)

// NeedsRoute reports whether what a `print` clause prints, or `by` compares, depends on there being a route.
func (r *Rules) NeedsRoute(printed *formula.Formula) bool {
	named := []*formula.Formula{printed, r.by()}
	return anyUses(named, RouteResults) || !anyUses(named, results) && !anyUses(named, []string{"places", "dist("})
}

// ComparesWithoutSearch reports whether the loop's best value can be told from the input and `dist` alone.
func (r *Rules) ComparesWithoutSearch() bool {
	return r.by() != nil && !r.by().Uses(results...) && !r.NeedsRoute(r.by())
}

func (r *Rules) by() *formula.Formula {
	if r.Loop == nil {
		return nil
	}
	return r.Loop.By
}

// WantsRoute reports whether any `print` clause needs a route.
func (r *Rules) WantsRoute() bool { return slices.ContainsFunc(r.Prints, r.NeedsRoute) }

// HasStart reports whether anything that is printed depends on one.
func (r *Rules) HasStart() bool { return r.WantsRoute() || r.Wants(WaveResults...) }

// WantsOnlyRoute reports whether one search for a route finds all that is printed.
func (r *Rules) WantsOnlyRoute() bool {
	return r.WantsRoute() && !r.Wants(WaveResults...) && !r.Wants(RegionResults...) && !r.Wants("diameter")
}

// ForRegions returns the rules with only what makes regions: the walls, the moves, the portals and `if`.
func (r *Rules) ForRegions() *Rules {
	moves := slices.Clone(r.Moves)
	for i := range moves {
		moves[i].Cost = nil
	}
	return &Rules{
		Clauses: r.Clauses, Input: r.Input, Base: r.Base, IsGraph: r.IsGraph, HasStoreys: r.HasStoreys, Walls: r.Walls, Open: r.Open,
		From: Whole(First), To: Whole(First), Portals: r.Portals, Moves: moves, Cost: one, Conditions: r.Conditions, Prints: r.Prints, fields: r.fields,
	}
}

// Remembers reports whether a state has more than can be counted before the search: variables, pieces or drifting cells.
func (r *Rules) Remembers() bool { return r.Variables != nil || r.Pieces != nil || r.Drifts != nil }

// Uses reports whether any of the keywords stands in an expression of the line.
func (r *Rules) Uses(keywords ...string) bool { return anyUses(r.formulas, keywords) }

// Formulas lists all that the line has.
func (r *Rules) Formulas() []*formula.Formula { return r.formulas }

// NamesWall reports whether the rules make a wall of a symbol wherever it stands.
func (r *Rules) NamesWall(symbol layout.Symbol) bool {
	isBySymbols := !slices.ContainsFunc(r.Open, func(item Item) bool { return item.Kind != Symbols })
	return r.Walls.Names(symbol) || r.Open != nil && isBySymbols && !r.Open.Names(symbol)
}

// Keys lists those of every lock.
func (r *Rules) Keys() (keys Set) {
	for _, lock := range r.Locks {
		keys = append(keys, lock.Keys...)
	}
	return keys
}

// Wants reports whether a `print` clause, or `by`, uses any of the keywords.
func (r *Rules) Wants(names ...string) bool { return anyUses(r.Prints, names) || r.by().Uses(names...) }

// WantsSums reports whether the cells of the regions must be added up.
func (r *Rules) WantsSums() bool {
	return r.Wants("sums") || r.Wants("groups") && slices.ContainsFunc(r.formulas, func(f *formula.Formula) bool { return f.UsesMember("sum") })
}

// MovesUse reports whether any of the names has a say in where a move goes, or in what it costs.
func (r *Rules) MovesUse(names ...string) bool {
	formulas := append([]*formula.Formula{r.Cost, r.Cycle, r.Breaks, r.Turn, r.Limit}, r.Conditions...)
	for _, m := range r.Moves {
		formulas = append(append(formulas, m.Least, m.Most, m.Cost, m.Times, m.If), m.Squares...)
		if m.Each != nil {
			formulas = append(formulas, m.Each.First, m.Each.Last)
		}
	}
	return anyUses(formulas, names) || slices.ContainsFunc(r.assignments(), func(a Assignment) bool { return a.Value.Uses(names...) })
}

func (r *Rules) assignments() []Assignment {
	all := slices.Clip(r.Sets)
	for _, m := range r.Moves {
		all = append(all, m.Sets...)
	}
	return all
}

// HasConditions reports whether an `if` has a say in any move.
func (r *Rules) HasConditions() bool {
	return r.Conditions != nil || slices.ContainsFunc(r.Moves, func(m Move) bool { return m.If != nil || m.Each != nil })
}

// SetsUse reports whether any of the names stands in a set.
func (r *Rules) SetsUse(names ...string) bool {
	return slices.ContainsFunc(r.Items(), func(item Item) bool {
		return anyUses([]*formula.Formula{item.Row, item.Col, item.Node, item.Condition}, names)
	})
}

func anyUses(formulas []*formula.Formula, names []string) bool {
	return slices.ContainsFunc(formulas, func(f *formula.Formula) bool { return f.Uses(names...) })
}

// Items lists those of every set.
func (r *Rules) Items() Set {
	items := slices.Concat(r.Walls, r.Open, r.From, r.To, r.Collect, r.Portals, r.Fire, r.Spared, slices.Concat(r.Via...), r.Pieces, r.Sinks)
	for _, drift := range r.Drifts {
		items = append(items, drift.Cells...)
	}
	for _, lock := range r.Locks {
		items = slices.Concat(items, lock.Keys, lock.Doors)
	}
	return items
}

// Priced reports whether a route's cost may be other than its number of moves.
func (r *Rules) Priced() bool {
	movesPay := slices.ContainsFunc(r.Moves, func(m Move) bool { return !r.Price(m).IsOne() })
	portalsPay := r.Portals != nil && !r.Cost.IsOne()
	return r.Worst || r.Turn != nil || movesPay || portalsPay
}

// Price returns the formula for the cost of a clause's moves.
func (r *Rules) Price(m Move) *formula.Formula {
	if m.Cost != nil {
		return m.Cost
	}
	return r.Cost
}

// Directions lists those of all the moves, if a direction is enough to tell a move: no
// two clauses share one, none leaves a choice of lengths, and there are no portals.
func (r *Rules) Directions() (all []Direction, enough bool) {
	for _, m := range r.Moves {
		shared := slices.ContainsFunc(m.Directions, func(d Direction) bool { return slices.Contains(all, d) })
		if !m.HasOneLength() || shared || m.Squares != nil {
			return nil, false
		}
		all = append(all, m.Directions...)
	}
	return all, r.Portals == nil
}

// Lettered reports whether every move has a letter: one of its own, or D, L, R or U. Only a move with an `if` may share one of those.
func (r *Rules) Lettered() bool {
	var taken []Direction
	for _, m := range r.Moves {
		isOther := func(d Direction) bool { return d.Letter() == "" || m.If == nil && slices.Contains(taken, d) }
		if m.Letter == "" && (m.Link != nil || !m.HasOneLength() || m.Squares != nil || slices.ContainsFunc(m.Directions, isOther)) {
			return false
		}
		if m.If == nil {
			taken = append(taken, m.Directions...)
		}
	}
	return r.Portals == nil
}
