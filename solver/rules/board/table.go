package board

import (
	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
)

// view is what the expressions of a move see.
type view struct {
	here, next                 layout.Symbol
	down, right, length, phase int
}

func (v view) values(names Names) formula.Values {
	return func(name string) formula.Value {
		switch name {
		case "here":
			return ValueOf(v.here)
		case "next":
			return ValueOf(v.next)
		case "dr":
			return v.down
		case "dc":
			return v.right
		case "length":
			return v.length
		case "phase":
			return v.phase
		default:
			return names[name]
		}
	}
}

// table has a formula's value for each view that it can tell apart, worked out when first needed.
type table struct {
	work func(view) (int, error)
	mask view // all ones in what the formula uses

	// byNext is in front of all else, if the formula uses no more than `next`. It has each near symbol's value plus 1, or 0.
	byNext *[256]int

	// recent is in front of known, whose hashing would take most of a search's time.
	recent *[256]tableEntry
	known  map[view]int
}

type tableEntry struct {
	view  view
	value int
	isSet bool
}

// maxKnown bounds a table's memory. Past it, a value is worked out each time that it is needed.
const maxKnown = 1 << 16

func (w *Walker) newTable(f *formula.Formula, work func(view) (int, error)) *table {
	ones := func(name string) int { return -weight(f, name) }
	mask := view{layout.Symbol(ones("here")), layout.Symbol(ones("next")), ones("dr"), ones("dc"), ones("length"), ones("phase")}
	t := &table{mask: mask, work: func(v view) (int, error) {
		if !w.spend(f.Steps()) {
			return 0, w.err
		}
		return work(v)
	}}
	if mask.next = 0; mask == (view{}) {
		t.byNext = new([256]int)
	}
	return t
}

// varies reports whether the value depends on the move at all.
func (t *table) varies() bool { return t.mask != view{} }

func (t *table) at(v *view) (int, error) {
	i := nearIndex(v.next)
	if t.byNext == nil || i >= uint32(len(t.byNext)) {
		return t.find(*v)
	}
	if t.byNext[i] != 0 {
		return t.byNext[i] - 1, nil
	}
	value, err := t.work(*v)
	if err == nil {
		t.byNext[i] = value + 1
	}
	return value, err
}

func (t *table) find(v view) (int, error) {
	if t.recent == nil {
		t.recent = new([256]tableEntry)
	}
	m := &t.mask
	v = view{v.here & m.here, v.next & m.next, v.down & m.down, v.right & m.right, v.length & m.length, v.phase & m.phase}
	slot := &t.recent[uint8(int(v.next+11*v.here)+37*v.down+5*v.right+101*v.length+67*v.phase)]
	if slot.isSet && slot.view == v {
		return slot.value, nil
	}
	value, isKnown := t.known[v]
	if !isKnown {
		var err error
		if value, err = t.work(v); err != nil {
			return 0, err
		}
	}
	if slot.isSet && len(t.known) < maxKnown {
		if t.known == nil {
			t.known = map[view]int{}
		}
		t.known[slot.view] = slot.value
	}
	*slot = tableEntry{v, value, true}
	return value, nil
}

// numbers is the table of a formula that gives whole numbers.
func (w *Walker) numbers(f *formula.Formula) *table {
	return w.newTable(f, func(v view) (int, error) { return f.Int(v.values(w.Names)) })
}

func (w *Walker) prices(f *formula.Formula) *table {
	return w.newTable(f, func(v view) (int, error) {
		price, err := f.Int(v.values(w.Names))
		if err == nil && price < 0 {
			return 0, negativeCost(f, price)
		}
		return min(price, solver.TooCostly), err
	})
}

// truths is the table of a condition, with 1 where it holds.
func (w *Walker) truths(f *formula.Formula) *table {
	return w.newTable(f, func(v view) (int, error) {
		holds, err := f.Bool(v.values(w.Names))
		if holds {
			return 1, err
		}
		return 0, err
	})
}
