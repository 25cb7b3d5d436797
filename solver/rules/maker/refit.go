package maker

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/limits"
)

// cut is where lists and grids lose what they have too much of: at so many parts of their length and width.
type cut struct{ row, col, of int }

// places lists those that are left when so many are cut down to fewer.
func (where cut) places(at, have, want int) []int {
	from := min(at*have/max(where.of, 1), want)
	return slices.Delete(upTo(have), from, from+have-want)
}

// refit changes a case as little as it can so that it has some limits, which it uses up. Nothing is made longer.
// It reports whether that worked, as far as the limits tell.
func (m *Maker) refit(c *layout.Content, l limits.Limits, where cut) bool {
	has := m.measure(*c)
	for _, q := range slices.Concat(m.sizes, m.numbers) {
		if now, isThere := has[q]; isThere && !m.isDerived(q) && !l.Narrow(q, limits.Only(l.Of(q).Nearest(now.Most))) {
			return false
		}
	}
	if c.Cells != nil && c.Columns != nil && !m.cutGrid(c, l, where) {
		return false
	}
	for name, place := range m.loose(*c) {
		*place = l.Of(l.Named(name)).Least
	}
	for p := range m.parts {
		switch {
		case p.Value != nil && !m.derive(p, c):
			return false
		case isNumber(p):
			p.SetNumber(c, c.Columns[p.Column].Numbers[0])
		case !m.refitList(c, p, l, where):
			return false
		}
	}
	m.mendCells(*c, l)
	return true
}

func (m *Maker) cutGrid(c *layout.Content, l limits.Limits, where cut) bool {
	rows, cols, layers := l.Of(l.Named("rows")).Nearest(c.Rows), l.Of(l.Named("cols")).Nearest(c.Cols), l.Of(l.Named("layers")).Nearest(c.Layers)
	if rows > c.Rows || cols > c.Cols || layers > c.Layers || min(rows, cols, layers) < 1 {
		return false
	}
	if rows*cols*layers == c.Area() {
		return true
	}
	var cells []layout.Symbol
	keptRows, keptCols := where.places(where.row, c.Rows, rows), where.places(where.col, c.Cols, cols)
	for _, layer := range where.places(where.row, c.Layers, layers) {
		for _, row := range keptRows {
			for _, col := range keptCols {
				cells = append(cells, c.Cells[(layer*c.Rows+row)*c.Cols+col])
			}
		}
	}
	c.Rows, c.Cols, c.Layers, c.Cells = rows, cols, layers, cells
	return true
}

func (m *Maker) refitList(c *layout.Content, p *layout.Part, l limits.Limits, where cut) bool {
	if p.Shape != layout.Single {
		have, want := p.Len(c), l.Of(lengthOf(p)).Least
		if want > have {
			return false
		}
		if want < have {
			keep(c, p, where.places(where.row, have, want))
		}
	}
	for _, f := range fieldsOf(p) {
		column, inner := &c.Columns[f.Column], lengthOf(&f)
		if f.Shape == layout.Table {
			inner = widthOf(&f)
		}
		if column.Ends != nil && (f.Shape == layout.Table || f.Length != nil) {
			*column = narrowed(column, l.Of(inner).Most, where)
		}
		for i, word := range column.Words {
			if have, want := utf8.RuneCountInString(word), l.Of(lettersOf(&f)).Most; have > want && !m.isFormatted[f.Name] {
				column.Words[i] = lettersAt(word, where.places(where.row, have, want))
			}
		}
		fitNumbers(column, l.Of(limits.Quantity{Name: f.Name}), l.Promises[f.Name].Copies == 1 && column.Ends == nil)
	}
	return true
}

// narrowed returns a column with none of its rows longer than a width.
func narrowed(old *layout.Column, width int, where cut) (column layout.Column) {
	for row := range old.Ends {
		from, to := old.Span(row)
		for _, i := range where.places(where.col, to-from, min(width, to-from)) {
			column.Append(old, from+i, from+i+1)
		}
		column.Ends = append(column.Ends, column.Len())
	}
	return column
}

func lettersAt(word string, places []int) string {
	letters, kept := []rune(word), make([]rune, len(places))
	for i, at := range places {
		kept[i] = letters[at]
	}
	return string(kept)
}

func fitNumbers(column *layout.Column, r limits.Range, areDistinct bool) {
	if numbers := column.Numbers; areDistinct && numbers != nil && limits.Of(numbers...).Within(r) != limits.Of(numbers...) {
		separate(numbers, upTo(len(numbers)), r)
	}
	for i, n := range column.Numbers {
		column.Numbers[i] = r.Nearest(n)
	}
	for i, cell := range column.Cells {
		if n, isNumber := cell.Number(); isNumber {
			column.Cells[i] = layout.Num(r.Nearest(n))
		}
	}
}

// separate moves numbers into a range so that no two are equal, and keeps their order. Ties go by the order of their places.
func separate(numbers, places []int, r limits.Range) {
	slices.SortStableFunc(places, func(i, j int) int { return cmp.Compare(numbers[i], numbers[j]) })
	for rank, i := range places {
		numbers[i] = limits.Range{Least: r.Least, Most: r.Most - (len(places) - 1 - rank)}.Nearest(numbers[i])
		r.Least = numbers[i] + 1
	}
}

// Vary is part of layout.Maker.
func (m *Maker) Vary(rng *rand.Rand, c layout.Content) layout.Content {
	c = c.Clone()
	d := m.newDraft(rng, layout.Wish{Size: usualSize / 3})
	var changes []func()
	d.left = m.limits.Clone()
	m.keepSizes(d.left, c)
	number := func(name string, place *int) {
		r := d.left.Of(d.left.Named(name))
		*place = pick(rng, []int{r.Nearest(*place + 1), r.Nearest(*place - 1), d.spread.draw(rng, r), d.spread.draw(rng, r)})
	}
	for name, place := range m.loose(c) {
		if !slices.Contains(m.sizes, d.left.Named(name)) {
			changes = append(changes, func() { number(name, place) })
		}
	}
	for p := range m.parts {
		for _, f := range fieldsOf(p) {
			if column := &c.Columns[f.Column]; !isNumber(p) && column.Len() > 0 && !isCounter(p, &f) {
				changes = append(changes, func() { d.varyItem(&f, column, number) })
			}
		}
	}
	if c.Cells != nil {
		changes = append(changes, func() { c.Cells[rng.IntN(len(c.Cells))] = pick(rng, m.Layout.Cells.Common()) })
	}
	if changes != nil {
		pick(rng, changes)()
	}
	m.Repair(c)
	return c
}

// isCounter reports whether a field of a list is the length of another.
func isCounter(list, field *layout.Part) bool {
	return slices.ContainsFunc(list.Fields, func(f layout.Part) bool {
		return f.Shape == layout.Sequence && f.Length == nil && f.Count == field.Column
	})
}

func (d *draft) varyItem(f *layout.Part, column *layout.Column, number func(string, *int)) {
	i, j := d.rng.IntN(column.Len()), d.rng.IntN(column.Len())
	switch {
	case d.isFormatted[f.Name]:
		column.Words[i] = d.formatted(d.seen[f.Name]).String()
	case column.Words != nil && column.Words[i] != "":
		letters := []rune(column.Words[i])
		letters[d.rng.IntN(len(letters))] = pick(d.rng, d.alphabet(f.Name))
		column.Words[i] = string(letters)
	case column.Cells != nil:
		column.Cells[i], column.Cells[j] = column.Cells[j], column.Cells[i]
	case column.Numbers != nil && d.rng.IntN(3) == 0:
		column.Numbers[i], column.Numbers[j] = column.Numbers[j], column.Numbers[i]
	case column.Numbers != nil:
		number(f.Name, &column.Numbers[i])
	}
}
