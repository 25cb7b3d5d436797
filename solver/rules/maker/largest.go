package maker

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/limits"
)

// MostBytes bounds the text of a case.
const MostBytes = 16 << 20

// HasLargest reports whether a person has said how large a case may be.
func (m *Maker) HasLargest() bool {
	bounded := m.sizes
	if !slices.ContainsFunc(m.sizes, func(q limits.Quantity) bool { return m.limits.Of(q).Len() > 1 }) {
		bounded = m.numbers
	}
	stated, _ := limits.Read(m.Written)
	return !m.Guessed && slices.ContainsFunc(bounded, func(q limits.Quantity) bool {
		r := stated.Of(q)
		return r.Most < limits.Endless && r.Len() > 1 && !m.isPointer(q) && !m.written.AreTied(q, limits.Case)
	})
}

// Largest returns cases of the greatest size: a chain with the greatest numbers, one that is left to chance, and a sorted star
// with many ties. A case of nothing but numbers also has them at opposite ends, where a search from one to another is longest.
// A graph also has a bare chain, since so many links leave no long route, and an "infinity" that is too small would pass.
func (m *Maker) Largest() (cases []layout.Content) {
	builds := []build{{layout.Full, chain, spread{high, 0}}, {layout.Full, bush, spread{anywhere, 0}}, {layout.Full, star, spread{low, 3}}}
	if len(m.sizes) == 0 {
		builds[1].where, builds[2].where = zigzag, zagzig
	}
	if slices.ContainsFunc(m.sizes, func(q limits.Quantity) bool { return m.countsLinks(q) && !m.written.AreTied(q, nodes) }) {
		builds = append(builds, build{layout.Long, chain, spread{high, 0}})
	}
	rng, size := rand.New(rand.NewPCG(1, 1)), layout.MostCells
	for _, b := range builds {
		if c, found := m.largest(rng, &size, b); found {
			cases = append(cases, c)
		}
	}
	return cases
}

// build is that of one of the largest cases.
type build struct {
	kind layout.Kind
	shape
	spread
}

// largest lowers the size until the text is short enough, and further if no case is found that can be solved.
func (m *Maker) largest(rng *rand.Rand, size *int, b build) (_ layout.Content, found bool) {
	const cheapTries, triesPerSize = 40, 3
	first := *size
	for try, filled := 0, 0; *size > 0 && m.request.Err() == nil; try++ {
		d := m.newDraft(rng, layout.Wish{Size: *size, Kind: b.kind})
		d.shape, d.spread, d.slack = b.shape, b.spread, try/2
		if filled > 0 {
			d.spread.where = anywhere // there may be too few values so near an end
		}
		areChosen := d.chooseNumbers()
		switch _, bytes := d.bulk(); {
		case areChosen && bytes > MostBytes:
			*size, try = d.greatestSize()*15/16, -1
			first = *size
		case !areChosen || !d.begin():
		case d.fill():
			return d.c, true
		default:
			filled++
		}
		if filled == triesPerSize || try == cheapTries {
			*size, try, filled = min(*size, d.greatestSize())/2, -1, 0
		}
	}
	*size = first
	return layout.Content{}, false
}

// greatestSize is the least wish that would give the draft's sizes.
func (d *draft) greatestSize() (greatest int) {
	for _, q := range d.left.Quantities() {
		size := d.left.Of(q).Most
		if d.countsLinks(q) {
			size /= linksPerNode
		}
		if isExtent(q) || slices.Contains(d.sizes, q) {
			greatest = max(greatest, min(size, d.wish.Size))
		}
	}
	return greatest
}

// bulk tells at most how many items the draft will have, and bytes its text.
func (d *draft) bulk() (items, bytes int) {
	digits := func(q limits.Quantity) int {
		r := d.left.Of(q)
		return 1 + max(len(strconv.Itoa(r.Least)), len(strconv.Itoa(r.Most)))
	}
	count := func(n, each int) {
		items, bytes = min(items+min(n, MostBytes), MostBytes), min(bytes+min(limits.Times(n, each), 2*MostBytes), 2*MostBytes)
	}
	most := func(name string) int { return d.left.Of(d.left.Named(name)).Most }
	places := 1
	for _, size := range []string{"rows", "cols", "layers", "nodes"} {
		if slices.Contains(d.sizes, d.left.Named(size)) && (d.Rules.Input.Find(size) == nil || d.Rules.Input.Has(size)) {
			places = limits.Times(places, most(size))
		}
	}
	switch {
	case d.Layout.Cells == nil:
		count(places, 1) // they are not written, but they take memory
	case d.left.Of(limits.Cell).IsBounded():
		count(places, digits(limits.Cell))
	default:
		count(places, len(`"#",`))
	}
	if marks := d.Rules.Input.Count(); marks != "" && d.Layout.Parts == nil {
		count(most(marks), digits(d.left.Named("rows"))+digits(d.left.Named("cols")))
	}
	for p := range d.parts {
		for _, f := range fieldsOf(p) {
			n, each := 1, digits(limits.Quantity{Name: f.Name})
			if p.Shape != layout.Single {
				n = d.left.Of(lengthOf(p)).Most
			}
			switch {
			case f.Shape == layout.Table:
				n = limits.Times(n, max(d.left.Of(widthOf(p)).Most, 1))
			case f.Shape == layout.Sequence && p.Shape == layout.Records:
				n = limits.Times(n, min(d.left.Of(lengthOf(&f)).Most, d.left.Of(lengthOf(&f)).Least+usualSize))
			}
			if f.IsWord {
				each = min(d.window(lettersOf(&f)).Most, MostBytes) + len(`"",`)
			}
			if d.Layout.Literal || d.Layout.Function != nil {
				each += min(len(p.Fields), 1) // for a record's brackets
			}
			count(n, each)
		}
	}
	return items, bytes
}
