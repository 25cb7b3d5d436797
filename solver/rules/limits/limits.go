// Package limits works out what a line's `input` and `assume`s allow each number and length to be.
//
// Limits may depend on one another, as in `1 <= K <= 2 * N`. So each is a bond between two terms, and choosing
// one value narrows the ranges of the others. A range may have values that are ruled out after all: whoever makes
// a case from them still checks it.
package limits

import (
	"slices"

	"escapebot/solver/rules/formula"
)

// Quantity is something about a case that has a range.
type Quantity struct {
	Name   string // as the line has it, or a symbol
	Aspect Aspect
}

// Aspect is what is measured.
type Aspect uint8

// The aspects.
const (
	Value   Aspect = iota // of a number, or of each of a list's or a field's
	Length                // of a list
	Width                 // of a list of rows
	Letters               // of a word, or of each of a list's or a field's
	Sum                   // of a list or a field
	Count                 // of the cells that have a symbol
)

// The quantities that are no part of the `input`.
var (
	Case  = Quantity{Name: "case"}
	Cases = Quantity{Name: "cases"}
	Cell  = Quantity{Name: "cell"}
)

// bond holds the difference of two terms to a range.
type bond struct {
	difference *term
	within     Range
}

// Limits is the range of each quantity, and the bonds between them. A copy shares its ranges, and a Clone does not.
type Limits struct {
	*network
	ranges []Range
}

// network never changes once it is built.
type network struct {
	quantities []Quantity
	isSquare   bool // `rows` and `cols` are `side`
	bonds      []bond

	// Promises are what is assumed of each list or field, by its name, beside its range.
	Promises map[string]Promise
}

// Promise is what is assumed of the values that one name has.
type Promise struct {
	Choices []formula.Value // all that it may be, if they are listed
	Copies  int             // how often one value may stand, if that is limited
	Order   int             // 1 if they rise, and -1 if they fall
}

// Clone returns limits that may be narrowed on their own.
func (l Limits) Clone() Limits { return Limits{l.network, slices.Clone(l.ranges)} }

// Quantities lists all that have a range.
func (l Limits) Quantities() []Quantity { return l.quantities }

// Named returns the quantity that is a name's value. The sides of a square have one between them.
func (n *network) Named(name string) Quantity {
	if n.isSquare && (name == "rows" || name == "cols") {
		name = "side"
	}
	return Quantity{Name: name}
}

// Of returns a quantity's range.
func (l Limits) Of(q Quantity) Range {
	if i := slices.Index(l.quantities, q); i >= 0 {
		return l.ranges[i]
	}
	return Everything
}

// Narrow holds a quantity to a range, and the others to what then remains for them.
// If that would leave one with nothing, it changes nothing and reports false.
func (l Limits) Narrow(q Quantity, to Range) bool {
	i := slices.Index(l.quantities, q)
	if i < 0 || l.ranges[i].Within(to) == l.ranges[i] {
		return true
	}
	before := append(make([]Range, 0, 32), l.ranges...)
	if l.ranges[i] = l.ranges[i].Within(to); !l.settle() {
		copy(l.ranges, before)
		return false
	}
	return true
}

// settle narrows by each bond until none takes anything more. It reports whether all can still hold.
func (l Limits) settle() bool {
	const mostRounds = 30 // `a < b < a` takes one value off in each
	changed := true
	for round := 0; changed && round < mostRounds; round++ {
		changed = false
		for _, b := range l.bonds {
			if b.difference.values(l.ranges).Within(b.within).IsEmpty() {
				return false
			}
			changed = b.difference.narrow(l.ranges, b.within) || changed
		}
		if slices.ContainsFunc(l.ranges, Range.IsEmpty) {
			return false
		}
	}
	return true
}

// Among returns the limits with only the bonds that join two of some quantities, and whether there are any.
func (l Limits) Among(quantities []Quantity) (_ Limits, areJoined bool) {
	fewer := *l.network
	fewer.bonds = slices.DeleteFunc(slices.Clone(l.bonds), func(b bond) bool {
		used := 0
		for _, q := range quantities {
			if b.difference.uses(slices.Index(l.quantities, q)) {
				used++
			}
		}
		return used < 2
	})
	return Limits{&fewer, l.ranges}, len(fewer.bonds) > 0
}

// AreTied reports whether an equation has both of two quantities.
func (l Limits) AreTied(a, b Quantity) bool {
	i, j := slices.Index(l.quantities, a), slices.Index(l.quantities, b)
	return slices.ContainsFunc(l.bonds, func(b bond) bool { return b.within == Only(0) && b.difference.uses(i) && b.difference.uses(j) })
}
