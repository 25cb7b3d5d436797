package maker

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
)

// bindAssumptions returns what tries the record that is being made on each assumption that one record can break.
// Such an assumption sees a list of that record alone.
func (f *filler) bindAssumptions() (holds func() bool) {
	part := f.Rules.Input.Find(f.list.Name)
	names, run, alone := board.NamesOf(f.Rules, f.c), formula.NewRun(f.request), formula.List(f.record...)
	if f.list.Shape == layout.Records {
		alone = formula.Records(1, part.FieldNames(), func(_, field int) value { return f.record[field] })
	}
	var bound []*formula.Bound
	for _, a := range f.assumptions {
		if !f.isOfEach(a) {
			continue
		}
		bound = append(bound, a.Bind(run, func(name string) formula.Term {
			switch field := slices.Index(part.FieldNames(), name); {
			case field >= 0:
				return formula.Slot(&f.record[field])
			case name == part.Name && part.Shape == layout.Single:
				return formula.Slot(&f.record[0])
			case name == part.Name:
				return formula.Slot(&alone)
			default:
				return names.Of(a)(name)
			}
		}))
	}
	return func() bool {
		run.Err = nil // an item on which an assumption cannot be worked out does not keep it
		return !slices.ContainsFunc(bound, func(b *formula.Bound) bool { return !b.Holds() || run.Err != nil })
	}
}

// isOfEach reports whether an assumption speaks of each of the list's items by itself, and of nothing that is still to be made.
func (f *filler) isOfEach(a *formula.Formula) bool {
	part, isLater := f.Rules.Input.Find(f.list.Name), false
	for _, p := range f.Rules.Input.Parts {
		if isLater && (p.Shape != layout.Single || p.IsWord || p.Value != nil) && a.UsesOwn(p.Name) {
			return false
		}
		isLater = isLater || p.Name == part.Name
	}
	if a.Uses(ofTheWhole...) || a.Uses(ofTheCells...) || !f.Rules.Knows(part, a) {
		return false
	}
	return a.UsesOwn(append(part.FieldNames(), part.Name)...) && (part.Shape == layout.Single || f.takesItemsApart(a.Root))
}

// takesItemsApart reports whether the list stands only where it means each of its items.
func (f *filler) takesItemsApart(n *formula.Node) bool {
	isList := func(n *formula.Node) bool { return n.Op == formula.Named && n.Name == f.list.Name }
	isWalked := func(n *formula.Node) bool {
		return f.list.Shape != layout.Table && isList(n.Args[0]) && f.isFree(n.Args[1])
	}
	isEach := func(n *formula.Node) bool { return isList(n) || n.Op == "map" && isWalked(n) }
	switch n.Op {
	case "and":
		return f.takesItemsApart(n.Args[0]) && f.takesItemsApart(n.Args[1])
	case "all":
		return isWalked(n) || f.isFree(n)
	case "<", "<=", ">", ">=", "!=":
		return isEach(n.Args[0]) && f.isFree(n.Args[1]) || f.isFree(n.Args[0]) && isEach(n.Args[1]) || f.isFree(n)
	default:
		return f.isFree(n)
	}
}

// isFree reports whether a node needs neither the whole list nor an item's place in it.
func (f *filler) isFree(n *formula.Node) bool {
	isBound := n.Op == formula.ItemPlace || n.Op == formula.Named && n.Name == f.list.Name
	return !isBound && !slices.ContainsFunc(n.Args, func(arg *formula.Node) bool { return !f.isFree(arg) })
}
