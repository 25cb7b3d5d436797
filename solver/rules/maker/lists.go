package maker

import (
	"cmp"
	"hash/maphash"
	"slices"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/limits"
)

// filler makes the records of one list. Any other list, and a lone word, has records of one field.
type filler struct {
	*draft
	list    *layout.Part
	fields  []layout.Part
	sources []func(limits.Range) value
	record  []value // that is being made

	ranges    []limits.Range
	joined    limits.Limits // the bonds between its fields
	areJoined bool
	holds     func() bool
	copies    []map[value]int // of each value, in the fields where those are limited
	records   map[uint64]bool // the same, where no two may be equal
	links     *links
}

// list fills a part that is no single number. It gives up if records are refused too often.
func (d *draft) list(p *layout.Part) bool {
	count, width := 1, 1
	if p.Shape != layout.Single {
		count = d.left.Of(lengthOf(p)).Least
	}
	if p.Length != nil && d.isWorkedOut(lengthOf(p)) {
		var err error
		if count, err = p.Length(&d.c); err != nil || !d.left.Narrow(lengthOf(p), limits.Only(count)) {
			return false
		}
	}
	if p.Shape == layout.Table {
		width = d.left.Of(widthOf(p)).Least
		for row := range count {
			d.c.Columns[p.Column].Ends = append(d.c.Columns[p.Column].Ends, (row+1)*width)
		}
	}
	f, meter := d.newFiller(p, count*width), budget.NewMeter(d.request, budget.Making)
	for made, patience := 0, 100+20*count*width; made < count*width; patience-- {
		if patience == 0 || meter.Spend(len(f.fields), 0) != nil {
			return false
		}
		if f.propose() {
			f.accept()
			made++
		}
	}
	for i := range f.fields {
		d.meetSum(&f.fields[i])
	}
	d.arrange(p, f.links != nil)
	return true
}

func (d *draft) newFiller(p *layout.Part, count int) *filler {
	f := &filler{draft: d, list: p, fields: fieldsOf(p)}
	f.record, f.copies = make([]value, len(f.fields)), make([]map[value]int, len(f.fields))
	var quantities []limits.Quantity
	for i := range f.fields {
		field, q := &f.fields[i], limits.Quantity{Name: f.fields[i].Name}
		source := d.source(field, count)
		if isCounter(p, field) {
			counts := d.left.Of(q).Around(d.left.Of(q).Least, min(d.wish.Size/2+1, usualSize))
			source = func(limits.Range) value { return formula.Int(anyOf(d.rng, counts)) }
		}
		if p.Shape == layout.Table {
			d.left.Narrow(q, cellNumbers)
		}
		f.sources, f.ranges, quantities = append(f.sources, source), append(f.ranges, d.left.Of(q)), append(quantities, q)
		if d.left.Promises[field.Name].Copies > 0 && !f.isList(i) {
			f.copies[i] = map[value]int{}
		}
	}
	if p.Shape == layout.Records && d.left.Promises[p.Name].Copies > 0 {
		f.records = map[uint64]bool{}
	}
	f.joined, f.areJoined = d.left.Among(quantities)
	f.holds = f.bindAssumptions()
	if link := d.link(p.Name); link != nil {
		f.links = f.planLinks(link, count)
	}
	return f
}

// isList reports whether each record has a list in a field.
func (f *filler) isList(field int) bool {
	return f.list.Shape == layout.Records && f.fields[field].Shape == layout.Sequence
}

// propose draws a record, and reports whether the list may have it.
func (f *filler) propose() bool {
	if f.links == nil {
		return f.complete()
	}
	from, to, isNew := f.links.propose()
	for try := 0; try < 2 && isNew; try++ {
		if f.record[f.links.from], f.record[f.links.to] = formula.Int(from), formula.Int(to); f.complete() {
			return true
		}
		from, to, isNew = to, from, f.links.mayTurn()
	}
	return false
}

// complete draws the fields that are no ends of a link.
func (f *filler) complete() bool {
	left := f.joined
	if f.areJoined {
		left = left.Clone()
	}
	for i := range f.fields {
		q, r := limits.Quantity{Name: f.fields[i].Name}, f.ranges[i]
		if f.areJoined {
			r = left.Of(q)
		}
		switch {
		case f.isList(i):
			f.record[i] = f.inner(i, r)
		case f.links == nil || i != f.links.from && i != f.links.to:
			f.record[i] = f.sources[i](r)
		}
		n, isNumber := f.record[i].IsInt()
		if isNumber && (!r.Has(n) || f.areJoined && !left.Narrow(q, limits.Only(n))) {
			return false
		}
		if f.copies[i] != nil && f.copies[i][f.record[i]] >= f.left.Promises[q.Name].Copies {
			return false
		}
	}
	return (f.records == nil || !f.records[f.hash()]) && f.holds()
}

// inner draws a field that is a list.
func (f *filler) inner(i int, r limits.Range) value {
	field := &f.fields[i]
	length := f.left.Of(lengthOf(field)).Least
	if field.Length == nil {
		length, _ = f.record[field.Count-f.fields[0].Column].IsInt()
	}
	items := make([]value, max(length, 0))
	for j := range items {
		items[j] = f.sources[i](r)
	}
	if order := f.left.Promises[field.Name].Order; order != 0 {
		slices.SortFunc(items, func(a, b value) int { return order * cmp.Compare(a.Len(), b.Len()) })
	}
	return formula.List(items...)
}

var hashSeed = maphash.MakeSeed()

func (f *filler) hash() (sum uint64) {
	for _, v := range f.record {
		sum = maphash.Comparable(hashSeed, struct {
			sum uint64
			v   value
		}{sum, v})
	}
	return sum
}

func (f *filler) accept() {
	for i, v := range f.record {
		field, column := &f.fields[i], &f.c.Columns[f.fields[i].Column]
		if f.copies[i] != nil {
			f.copies[i][v]++
		}
		if !f.isList(i) {
			add(column, field, v)
			continue
		}
		for _, item := range v.Items() {
			add(column, field, item)
		}
		column.Ends = append(column.Ends, column.Len())
	}
	if f.records != nil {
		f.records[f.hash()] = true
	}
	if f.links != nil {
		f.links.accept()
	}
}

func add(column *layout.Column, field *layout.Part, v value) {
	n, isNumber := v.Whole()
	switch {
	case field.IsWord:
		column.Words = append(column.Words, v.String())
	case field.Shape != layout.Table:
		column.Numbers = append(column.Numbers, n)
	case isNumber:
		column.Cells = append(column.Cells, layout.Num(n))
	default:
		symbol, _ := layout.ParseSymbol(v.String())
		column.Cells = append(column.Cells, symbol)
	}
}

// meetSum moves a column's numbers until they add up to what is assumed.
func (d *draft) meetSum(f *layout.Part) {
	want, numbers := d.left.Of(limits.Quantity{Name: f.Name, Aspect: limits.Sum}), d.c.Columns[f.Column].Numbers
	if want == limits.Everything {
		return
	}
	each, sum := d.left.Of(limits.Quantity{Name: f.Name}), 0
	for _, n := range numbers {
		sum += n
	}
	lacking := want.Nearest(sum) - sum
	for _, shares := range []int{len(numbers), 1} { // by about the same for each, and then by whatever is left
		for i := range numbers {
			moved := each.Nearest(numbers[i] + lacking/max(shares-i, 1))
			lacking, numbers[i] = lacking-(moved-numbers[i]), moved
		}
	}
}

// arrange sorts a list if that is assumed, and now and then if not. Links come in the order in which they were built, or in none.
func (d *draft) arrange(p *layout.Part, areLinks bool) {
	const sortedIn = 6
	if p.Shape == layout.Single || p.Shape == layout.Table {
		return
	}
	fields := fieldsOf(p)
	key, direction := fields[0], 0
	if d.shape == star || d.shape == anyShape && d.rng.IntN(sortedIn) == 0 {
		direction = 1 - 2*d.rng.IntN(2)
	}
	for _, f := range fields {
		if promised := d.left.Promises[f.Name].Order; promised != 0 {
			key, direction = f, promised
		}
	}
	switch column := d.c.Columns[key.Column]; {
	case direction != 0 && column.Ends == nil:
		order := upTo(column.Len())
		slices.SortStableFunc(order, func(i, j int) int {
			if key.IsWord {
				return direction * cmp.Compare(column.Words[i], column.Words[j])
			}
			return direction * cmp.Compare(column.Numbers[i], column.Numbers[j])
		})
		keep(&d.c, p, order)
	case areLinks && d.rng.IntN(4) > 0:
		keep(&d.c, p, d.rng.Perm(p.Len(&d.c)))
	}
}

func upTo(count int) []int {
	all := make([]int, count)
	for i := range all {
		all[i] = i
	}
	return all
}

// keep leaves a list with the items, rows or records at some places, in that order.
func keep(c *layout.Content, p *layout.Part, places []int) {
	for _, f := range fieldsOf(p) {
		old, kept := c.Columns[f.Column], layout.Column{}
		for _, i := range places {
			from, to := i, i+1
			if old.Ends != nil {
				from, to = old.Span(i)
			}
			if kept.Append(&old, from, to); old.Ends != nil {
				kept.Ends = append(kept.Ends, kept.Len())
			}
		}
		c.Columns[f.Column] = kept
	}
}
