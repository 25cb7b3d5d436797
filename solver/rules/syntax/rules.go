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

	Input Input
	Base  int // what places count from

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

	Prints []*formula.Formula
	Else   string
	Loop   *Loop
}

// Input is what the `input` clause says. Its words are English keywords, or else the names of numbers.
type Input struct {
	Cases layout.Cases
	Words []string // nil if there is no such clause
}

// Has reports whether a word is among the input's.
func (in Input) Has(word string) bool { return slices.Contains(in.Words, word) }

// Lock is doors, and the keys of which any one opens them.
type Lock struct {
	Keys, Doors Set
	ByLetter    bool // the door is the key's capital, as `keys` says
}

// Move is one `move` clause.
type Move struct {
	Source      string
	Directions  []Direction
	Squares     []*formula.Formula // each stands for the directions to every cell within so many rows and columns
	Kind        MoveKind
	Least, Most *formula.Formula // how many times a direction is repeated; Most is nil if only the board limits it
	Cost, Times *formula.Formula
}

// Direction is how far one step goes down and right. The zero Direction waits.
type Direction struct{ Down, Right int }

// Unit returns the shortest direction that points the same way.
func (d Direction) Unit() Direction {
	common, rest := max(d.Down, -d.Down), max(d.Right, -d.Right)
	for rest != 0 {
		common, rest = rest, common%rest
	}
	if common <= 1 {
		return d
	}
	return Direction{d.Down / common, d.Right / common}
}

// IsSquareTo reports whether two directions are at a right angle.
func (d Direction) IsSquareTo(other Direction) bool {
	return d.Down*other.Down+d.Right*other.Right == 0
}

// Letter returns a side's, or 0 for any other direction.
func (d Direction) Letter() byte { return "\x00DLRU"[slices.Index(Sides, d)+1] }

// MoveKind is how a move covers its ground.
type MoveKind uint8

// The kinds. A plain step is a Jump of 1.
const (
	Jump MoveKind = iota
	Run
	Slide
)

// Loop is a `for` clause.
type Loop struct {
	Name        string
	First, Last *formula.Formula
	Keep        Keep
}

// Keep is which of a loop's values are printed.
type Keep uint8

// What a loop may keep.
const (
	Each Keep = iota
	Greatest
	Least
)

// The names that `print` may use, by the search that finds them.
var (
	RouteResults  = []string{"cost", "moves", "cells", "route", "start"}
	WaveResults   = []string{"reached", "missed", "farthest", "distances"}
	RegionResults = []string{"regions", "sizes", "sums", "groups"}

	results = slices.Concat(RouteResults, WaveResults, RegionResults, []string{"diameter", "open"})
)

// The other names that expressions may use.
var (
	sizeNames = []string{"rows", "cols", "side"}
	cellNames = []string{"cell", "row", "col"}
	moveNames = []string{"here", "next", "dr", "dc", "length", "phase"}
)

// NeedsRoute reports whether what a `print` clause prints depends on there being a route.
func NeedsRoute(printed *formula.Formula) bool {
	return printed.Uses(RouteResults...) || !printed.Uses(results...)
}

// WantsRoute reports whether any `print` clause needs a route.
func (r *Rules) WantsRoute() bool { return slices.ContainsFunc(r.Prints, NeedsRoute) }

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
		Clauses: r.Clauses, Input: r.Input, Base: r.Base, Walls: r.Walls, Open: r.Open, From: Part(First), To: Part(First),
		Portals: r.Portals, Moves: moves, Cost: one, Conditions: r.Conditions, Prints: r.Prints,
	}
}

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

// Wants reports whether a `print` clause uses any of the names.
func (r *Rules) Wants(names ...string) bool { return anyUses(r.Prints, names) }

// WantsSums reports whether the cells of the regions must be added up.
func (r *Rules) WantsSums() bool {
	return r.Wants("sums") || slices.ContainsFunc(r.Prints, func(f *formula.Formula) bool { return f.UsesMember("sum") })
}

// MovesUse reports whether any of the names has a say in where a move goes, or in what it costs.
func (r *Rules) MovesUse(names ...string) bool {
	formulas := append([]*formula.Formula{r.Cost, r.Cycle, r.Breaks, r.Turn, r.Limit}, r.Conditions...)
	for _, m := range r.Moves {
		formulas = append(append(formulas, m.Least, m.Most, m.Cost, m.Times), m.Squares...)
	}
	return anyUses(formulas, names)
}

// SetsUse reports whether any of the names stands in a set.
func (r *Rules) SetsUse(names ...string) bool {
	return slices.ContainsFunc(r.Items(), func(item Item) bool {
		return anyUses([]*formula.Formula{item.Row, item.Col, item.Condition}, names)
	})
}

func anyUses(formulas []*formula.Formula, names []string) bool {
	return slices.ContainsFunc(formulas, func(f *formula.Formula) bool { return f.Uses(names...) })
}

// Items lists those of every set.
func (r *Rules) Items() Set {
	items := slices.Concat(r.Walls, r.Open, r.From, r.To, r.Collect, r.Portals, r.Fire, r.Spared, slices.Concat(r.Via...))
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

// IsStep reports whether the clause goes once in a direction.
func (m Move) IsStep() bool { return m.Kind == Jump && m.Least.IsOne() && m.Most.IsOne() }

// HasOneLength reports whether the clause leaves no choice of how far to go.
func (m Move) HasOneLength() bool { return m.Kind == Slide || m.Least == m.Most }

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

// Lettered reports whether every move is one of D, L, R and U.
func (r *Rules) Lettered() bool {
	all, enough := r.Directions()
	return enough && !slices.ContainsFunc(all, func(d Direction) bool { return !slices.Contains(Sides, d) })
}
