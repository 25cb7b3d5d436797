package maker

import (
	"iter"
	"slices"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/syntax"
)

var nodes = limits.Quantity{Name: "nodes"}

func lengthOf(p *layout.Part) limits.Quantity {
	return limits.Quantity{Name: p.Name, Aspect: limits.Length}
}

func widthOf(p *layout.Part) limits.Quantity {
	return limits.Quantity{Name: p.Name, Aspect: limits.Width}
}

func lettersOf(p *layout.Part) limits.Quantity {
	return limits.Quantity{Name: p.Name, Aspect: limits.Letters}
}

func isNumber(p *layout.Part) bool { return p.Shape == layout.Single && !p.IsWord }

// fieldsOf returns the parts that have a list's columns.
func fieldsOf(p *layout.Part) []layout.Part {
	if p.Shape == layout.Records {
		return p.Fields
	}
	return []layout.Part{*p}
}

// parts yields all of the layout's but its grid. A plain layout has none.
func (m *Maker) parts(yield func(*layout.Part) bool) {
	for i := range m.Layout.Parts {
		if p := &m.Layout.Parts[i]; p.Shape != layout.Board && !yield(p) {
			return
		}
	}
}

// columns yields each part or field that has one.
func (m *Maker) columns(yield func(*layout.Part) bool) {
	for p := range m.parts {
		fields := fieldsOf(p)
		for i := range fields {
			if !yield(&fields[i]) {
				return
			}
		}
	}
}

// singles yields the fields of the numbers that a case has one of.
func (m *Maker) singles(yield func(layout.Field) bool) {
	fields := slices.Collect(m.Layout.Fields())
	for _, list := range m.Layout.Lists {
		if !list.Counted {
			fields = append(fields, list.Line...)
		}
	}
	if m.Layout.Parts != nil && m.Rules.Input.HasBoard() && !m.Rules.Input.Has("side") && !m.Rules.Input.Has("rows") {
		fields = append(fields, layout.Rows("rows", 1, 1), layout.Cols("cols", 1, 1)) // the grid's brackets tell them
	}
	for p := range m.parts {
		if isNumber(p) {
			fields = append(fields, p.Field)
		}
	}
	slices.Values(fields)(yield)
}

// sortQuantities tells the sizes, on which a case's length depends, from the other numbers.
func (m *Maker) sortQuantities() {
	var all, sizes []limits.Quantity
	for f := range m.singles {
		q := m.written.Named(f.Name)
		switch {
		case f.Role == layout.IsNodes:
			all, sizes = slices.Insert(all, 0, q), append(sizes, q) // how many links will do depends on it
		case slices.Contains(all, q):
		case f.Role.IsSize() || f.Role == layout.IsCount:
			all, sizes = append(all, q), append(sizes, q)
		default:
			all = append(all, q)
		}
	}
	for p := range m.parts {
		var own []limits.Quantity
		switch {
		case p.Shape == layout.Table:
			own = append(own, lengthOf(p), widthOf(p))
		case p.Shape != layout.Single:
			own = append(own, lengthOf(p))
		case p.IsWord:
			own = append(own, lettersOf(p))
		}
		all, sizes = append(all, own...), append(sizes, own...)
	}
	sizes = append(sizes, slices.DeleteFunc(slices.Clone(m.written.Quantities()), func(q limits.Quantity) bool { return !isExtent(q) })...)
	for i := 0; i < len(sizes); i++ {
		for _, q := range all {
			if !slices.Contains(sizes, q) && m.written.AreTied(q, sizes[i]) {
				sizes = append(sizes, q)
			}
		}
	}
	for _, q := range all {
		if slices.Contains(sizes, q) {
			m.sizes = append(m.sizes, q)
		} else {
			m.numbers = append(m.numbers, q)
		}
	}
}

// isExtent reports whether a quantity counts items or letters.
func isExtent(q limits.Quantity) bool {
	return q.Aspect == limits.Length || q.Aspect == limits.Width || q.Aspect == limits.Letters
}

// isDerived reports whether a quantity is a name that is not in the input.
func (m *Maker) isDerived(q limits.Quantity) bool {
	p := m.Rules.Input.Find(q.Name)
	return q.Aspect == limits.Value && p != nil && p.Value != nil
}

// isWorkedOut reports whether a size follows from what comes before it, and is not chosen. The grid is made last, so nothing waits for that.
func (m *Maker) isWorkedOut(q limits.Quantity) bool {
	p := m.Rules.Input.Find(q.Name)
	return m.isDerived(q) || q.Aspect == limits.Length && p.Length != nil && !p.Length.Uses("count(", "at(")
}

func (m *Maker) isSide(q limits.Quantity) bool {
	return m.Rules.Input.HasBoard() && (q == m.written.Named("rows") || q == m.written.Named("cols"))
}

// link returns what makes links of a list's records, or nil.
func (m *Maker) link(list string) *syntax.Link {
	for _, move := range m.Rules.Moves {
		if move.Link != nil && move.Link.List.Name == list {
			return move.Link
		}
	}
	return nil
}

func (m *Maker) countsLinks(q limits.Quantity) bool {
	for p := range m.parts {
		if m.link(p.Name) != nil && (q == lengthOf(p) || m.written.AreTied(q, lengthOf(p))) {
			return q != nodes
		}
	}
	return false
}

// isPointer reports whether a quantity is a row, a column or a node, and so has the limits of the board or the graph.
func (m *Maker) isPointer(q limits.Quantity) bool {
	fields := slices.Collect(m.singles)
	for f := range m.columns {
		fields = append(fields, f.Field)
	}
	for _, list := range m.Layout.Lists {
		fields = append(fields, list.Line...)
	}
	return q.Aspect == limits.Value && slices.ContainsFunc(fields, func(f layout.Field) bool {
		return f.Name == q.Name && (f.Role.IsPlace() || f.Role == layout.IsNode)
	})
}

// loose yields the name and the place of each number that a case has one of, but for the sizes of a plain layout.
func (m *Maker) loose(c layout.Content) iter.Seq2[string, *int] {
	return func(yield func(string, *int) bool) {
		for f, place := range m.Layout.Loose(c) {
			if slices.Contains(m.numbers, m.written.Named(f.Name)) && !yield(f.Name, place) {
				return
			}
		}
		for p := range m.parts {
			if isNumber(p) && p.Value == nil && !yield(p.Name, &c.Columns[p.Column].Numbers[0]) {
				return
			}
		}
	}
}

// measures is the range that each quantity has in some cases.
type measures map[limits.Quantity]limits.Range

func (has measures) add(q limits.Quantity, values ...int) {
	if len(values) == 0 {
		return
	}
	if before, isThere := has[q]; isThere {
		has[q] = before.With(limits.Of(values...))
	} else {
		has[q] = limits.Of(values...)
	}
}

func (m *Maker) measure(cases ...layout.Content) measures {
	has := measures{}
	for _, c := range cases {
		if m.Rules.Input.HasBoard() {
			has.add(m.written.Named("rows"), c.Rows)
			has.add(m.written.Named("cols"), c.Cols)
		}
		for i, f := range slices.Collect(m.Layout.Fields()) {
			has.add(m.written.Named(f.Name), m.Layout.Values(c)[i])
		}
		for name, place := range m.loose(c) {
			has.add(m.written.Named(name), *place)
		}
		for p := range m.parts {
			if p.Shape == layout.Records {
				has.add(lengthOf(p), p.Len(&c))
			}
			for _, f := range fieldsOf(p) {
				has.addColumn(&f, &c, p.Shape == layout.Records)
			}
		}
	}
	return has
}

func (has measures) addColumn(f *layout.Part, c *layout.Content, isField bool) {
	column, values := &c.Columns[f.Column], slices.Clip(c.Columns[f.Column].Numbers)
	for _, cell := range column.Cells {
		if n, isNumber := cell.Number(); isNumber {
			values = append(values, n)
		}
	}
	has.add(limits.Quantity{Name: f.Name}, values...)
	var letters, rows []int
	for _, word := range column.Words {
		letters = append(letters, utf8.RuneCountInString(word))
	}
	has.add(lettersOf(f), letters...)
	for row := range column.Ends {
		from, to := column.Span(row)
		rows = append(rows, to-from)
	}
	switch {
	case isField:
		has.add(lengthOf(f), rows...)
	case f.Shape != layout.Single:
		has.add(lengthOf(f), f.Len(c))
		has.add(widthOf(f), rows...)
	}
}
