package maker

import (
	"math"
	"math/rand/v2"
	"slices"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/limits"
)

// draft is a case that is being made.
type draft struct {
	*Maker
	rng    *rand.Rand
	wish   layout.Wish
	spread spread
	left   limits.Limits // what its choices so far leave
	c      layout.Content
	kinds  int // of letters, at most. All its words have the same few, so that one is often a part of another.

	shape  shape // of its links, if it is to have a certain one
	isBare bool  // it has no links but those of its shape
	slack  int   // how far below the greatest a size may be that is to be full
}

func (m *Maker) newDraft(rng *rand.Rand, wish layout.Wish) *draft {
	d := &draft{Maker: m, rng: rng, wish: wish, left: m.limits.Clone(), kinds: math.MaxInt}
	if m.Layout.HasWords() {
		d.kinds = pick(rng, []int{1, 2, 3, 4, math.MaxInt, math.MaxInt, math.MaxInt})
	}
	if wish.Kind == layout.Likely {
		d.left = m.likely.Clone()
	}
	d.left.Narrow(limits.Case, limits.Only(1))
	switch d.spread = d.anySpread(); wish.Kind {
	case layout.Full:
		d.slack = rng.IntN(2)
	case layout.Long:
		d.wish.Kind, d.shape, d.spread, d.isBare = layout.Full, chain, spread{where: high}, true
		d.slack = rng.IntN(2) * rng.IntN(4) // some numbers may have to differ, or to be even
	default:
	}
	return d
}

// chooseNumbers fixes the sizes and the other single numbers.
func (d *draft) chooseNumbers() bool {
	for _, q := range d.sizes {
		if d.isDerived(q) {
			d.left.Narrow(q, d.window(q))
		}
	}
	for _, q := range d.sizes {
		if d.isWorkedOut(q) {
			d.left.Narrow(q, d.window(q))
		} else if !d.fix(q, func(limits.Range) int { return d.size(d.window(q)) }) {
			return false
		}
	}
	for i, q := range d.numbers {
		if !d.isDerived(q) && !d.fix(q, d.single(q, i)) {
			return false
		}
	}
	return true
}

// begin gives the case its single numbers, if the request has room for all of it.
func (d *draft) begin() bool {
	const bytesEach = 32 // for an item in its column, in what tells whether it is new, and in the tables that check it
	if items, bytes := d.bulk(); bytes > MostBytes || budget.Ask(d.request, budget.Making, items, bytesEach) != nil {
		return false
	}
	d.c = d.Layout.BlankParts()
	if d.Layout.Parts == nil {
		d.c = d.Layout.Blank(d.Layout.Pick(func(f layout.Field) int { return d.chosen(f.Name) }))
	} else if d.Rules.Input.HasBoard() {
		d.c.Rows, d.c.Cols = d.chosen("rows"), d.chosen("cols")
	}
	for p := range d.parts {
		if isNumber(p) {
			p.SetNumber(&d.c, d.chosen(p.Name))
		}
	}
	for name, place := range d.loose(d.c) {
		*place = d.chosen(name)
	}
	return d.numbersHold()
}

func (d *draft) chosen(name string) int { return d.left.Of(d.left.Named(name)).Least }

// fix chooses a quantity's value. A range may have gaps, as that of `N` has if `2 * N` is given, so it tries a few.
func (d *draft) fix(q limits.Quantity, draw func(limits.Range) int) bool {
	const tries = 8
	for try := range tries {
		n := draw(d.left.Of(q)) - try/2
		if choices := d.left.Promises[q.Name].Choices; choices != nil && q.Aspect == limits.Value {
			n, _ = pick(d.rng, choices).Whole()
		}
		if d.left.Narrow(q, limits.Only(n)) {
			return true
		}
	}
	return false
}

// linksPerNode is how dense a graph is whose sizes are to be full, unless its limits decide that.
const linksPerNode = 4

// window is the part of a size's range that is as small as was wished, or else its low end.
func (d *draft) window(q limits.Quantity) limits.Range {
	r, size := d.left.Of(q), d.wish.Size
	switch {
	case d.countsLinks(q) && d.isBare:
		return limits.Only(r.Nearest(d.chainLinks() + d.slack%2))
	case d.countsLinks(q) && d.wish.Kind == layout.Full:
		size = limits.Times(size, linksPerNode)
	case d.countsLinks(q):
		size = 2*min(size, d.left.Of(nodes).Most) + min(size, 1)
	case q.Name == d.Rules.Input.Count():
		size = limits.Times(size, size) / 3 * 2
	case q.Name == "layers" && size < usualSize*usualSize:
		size = max(2, size/3)
	}
	return r.Within(limits.UpTo(max(size, r.Least+min(size, 2))))
}

func (d *draft) size(r limits.Range) int {
	const toAnEnd = 16
	switch toss := d.rng.IntN(toAnEnd); {
	case d.wish.Kind == layout.Full:
		return r.Nearest(r.Most - d.rng.IntN(d.slack+1))
	case toss == 0 || d.wish.Size == 0:
		return r.Least
	case toss == 1:
		return r.Most
	default:
		return anyOf(d.rng, r)
	}
}

// numbersHold tries the assumptions that are about single numbers alone, before the lists take any time.
func (d *draft) numbersHold() bool {
	var others []string
	for _, p := range d.Rules.Input.Parts {
		if p.Shape != layout.Single || p.IsWord || p.Value != nil {
			others = append(append(others, p.Name), p.FieldNames()...)
		}
	}
	names, run := board.NamesOf(d.Rules, d.c), formula.NewRun(d.request)
	return !slices.ContainsFunc(d.assumptions, func(f *formula.Formula) bool {
		return !f.UsesOwn(others...) && !f.Uses(ofTheWhole...) && !f.Uses(ofTheCells...) && !f.Bind(run, names.Of(f)).Holds()
	})
}

// The words of an assumption that need more than some of the input's numbers.
var (
	ofTheWhole = []string{"case", "cases", "solvable", "open", "walled", "connected", "acyclic", "simple", "dist(", "count(", "node"}
	ofTheCells = []string{"cell", "row", "col", "at("}
)

// fill makes all else, and reports whether the judge could use the case.
func (d *draft) fill() bool {
	for f, place := range d.Layout.Items(d.c) {
		if f.Role.IsPlace() && !slices.Contains(d.numbers, d.left.Named(f.Name)) {
			*place = anyOf(d.rng, limits.Range{Least: f.Min, Most: f.Max})
		}
	}
	for p := range d.parts {
		if !isNumber(p) && !d.list(p) || p.Value != nil && !d.derive(p, &d.c) {
			return false
		}
	}
	if d.Layout.Cells != nil {
		d.c.Cells = d.cells()
	}
	return d.finish()
}

// finish repairs the case and tries it. If it needs a route and has none, it loses more and more of its walls.
func (d *draft) finish() bool {
	const thinnings = 3
	for thinned := 0; ; thinned++ {
		d.Layout.Repair(d.c)
		if d.Layout.Admits(d.c) {
			return true
		}
		if thinned == thinnings || !d.Rules.Uses("solvable") || !d.thinWalls() {
			return false
		}
	}
}

// derive works out a name that is not in the input.
func (m *Maker) derive(p *layout.Part, c *layout.Content) bool {
	n, err := p.Value(c)
	p.SetNumber(c, n)
	return err == nil && (p.Role == layout.IsNode || p.Least <= n && n <= p.Most)
}
