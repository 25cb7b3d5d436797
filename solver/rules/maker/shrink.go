package maker

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/syntax"
)

// Each try is a run of someone's program, so a case that stays large is not combed through: nobody reads it.
const (
	maxPieces = 24 // into which a list is cut
	maxTidied = 60 // numbers or words that are made plainer one by one
)

// change makes a copy of a case simpler, and may narrow the limits that it is then fitted to.
type change func(c *layout.Content, l limits.Limits) (_ cut, isDone bool)

// Shorter is part of layout.Maker.
func (m *Maker) Shorter(c layout.Content) []layout.Change {
	var changes []change
	has := m.measure(c)
	for span := 1 << 24; span > 0; span /= 2 {
		for _, q := range m.sizes {
			for _, at := range starts(has[q].Most, span) {
				changes = append(changes, m.lessOf(c, q, has[q].Most, at, span)...)
			}
		}
		for p := range m.parts {
			if link := m.link(p.Name); link != nil {
				for _, at := range starts(p.Len(&c), span) {
					changes = append(changes, m.contracting(link, at, span))
				}
			}
		}
	}
	for p := range m.parts {
		for _, f := range fieldsOf(p) {
			changes = append(changes, m.shorterItems(c, p, f)...)
		}
	}
	return m.applying(c, changes)
}

func (m *Maker) applying(c layout.Content, changes []change) []layout.Change {
	all := make([]layout.Change, len(changes))
	for i, change := range changes {
		all[i] = func() (layout.Content, bool) {
			simpler, l := c.Clone(), m.limits.Clone()
			where, isDone := change(&simpler, l)
			isDone = isDone && m.refit(&simpler, l, where)
			return simpler, isDone
		}
	}
	return all
}

// starts cuts a length into pieces, with the last flush with its end. Of too many, it returns only the two ends.
func starts(length, span int) (all []int) {
	switch {
	case span > length:
		return nil
	case length > span*maxPieces:
		return []int{length - span, 0}
	}
	for at := 0; at < length; at += span {
		all = append(all, min(at, length-span))
	}
	return all
}

// lessOf lowers a size, and so shortens all that depends on it.
func (m *Maker) lessOf(c layout.Content, q limits.Quantity, size, at, span int) (changes []change) {
	if q == nodes && m.Rules.IsGraph {
		return []change{m.withoutNodes(m.Rules.Base+at, span)}
	}
	cols := []int{at}
	if q == m.written.Named("side") || slices.ContainsFunc(m.Layout.Parts, func(p layout.Part) bool { return p.Shape == layout.Table }) {
		cols = slices.Compact([]int{0, at, size}) // a square loses columns too
	}
	if m.limits.Of(q).Has(size-span) && (q.Aspect == limits.Value || !m.isGiven(q)) {
		for _, col := range cols {
			changes = append(changes, func(simpler *layout.Content, l limits.Limits) (cut, bool) {
				if m.isSide(q) && c.Cells != nil {
					m.movePlaces(simpler, q, at, col, span)
				}
				return cut{at, col, size}, l.Narrow(q, limits.Only(size-span))
			})
		}
	}
	return changes
}

// isGiven reports whether a list's length or width follows from the numbers before it, or a word's from its format.
func (m *Maker) isGiven(q limits.Quantity) bool {
	p := m.Rules.Input.Find(q.Name)
	return q.Aspect == limits.Length && p.Length != nil || q.Aspect == limits.Width && p.Width != nil || q.Aspect == limits.Letters && m.isFormatted[q.Name]
}

// movePlaces keeps a case's places on their cells, when rows or columns before them are taken out.
func (m *Maker) movePlaces(c *layout.Content, side limits.Quantity, row, col, span int) {
	for f := range m.columns {
		at, size := row, "rows"
		if f.Role == layout.IsCol {
			at, size = col, "cols"
		}
		for i, n := range c.Columns[f.Column].Numbers {
			if f.Role.IsPlace() && side == m.written.Named(size) && n-f.Min > at {
				c.Columns[f.Column].Numbers[i] = max(n-span, f.Min+at)
			}
		}
	}
}

// withoutNodes takes some out with their links, and renumbers the rest.
func (m *Maker) withoutNodes(first, span int) change {
	return func(c *layout.Content, l limits.Limits) (cut, bool) {
		count := m.Layout.Nodes(c)
		return cut{first - m.Rules.Base, first - m.Rules.Base, count}, m.keepNodes(c, l, count-span, func(node int) (int, bool) {
			if node >= first+span {
				return node - span, true
			}
			return node, node < first
		})
	}
}

// contracting makes one node of the two ends of each of some links. That shortens a route, where taking nodes out would break it.
func (m *Maker) contracting(link *syntax.Link, at, span int) change {
	return func(c *layout.Content, l limits.Limits) (cut, bool) {
		base, count := m.Rules.Base, m.Layout.Nodes(c)
		heirs := upTo(count) // each is the node itself, or a lower one
		heir := func(node int) int {
			for heirs[node] != node {
				heirs[node] = heirs[heirs[node]]
				node = heirs[node]
			}
			return node
		}
		for i := at; i < at+span; i++ {
			from, to := heir(c.Columns[link.From.Column].Numbers[i]-base), heir(c.Columns[link.To.Column].Numbers[i]-base)
			heirs[max(from, to)] = min(from, to)
		}
		numbers, left, firstLost := make([]int, count), 0, count
		for node := range numbers {
			if heirs[node] == node {
				numbers[node], left = base+left, left+1
			} else {
				numbers[node], firstLost = numbers[heirs[node]], min(firstLost, node)
			}
		}
		return cut{firstLost, firstLost, count}, left < count && m.keepNodes(c, l, left, func(node int) (int, bool) { return numbers[node-base], true })
	}
}

// keepNodes renumbers a case's nodes, of which so many are left, and narrows the limits to what remains.
func (m *Maker) keepNodes(c *layout.Content, l limits.Limits, left int, to func(node int) (_ int, exists bool)) (isDone bool) {
	isDone = l.Narrow(nodes, limits.Only(left)) && m.renumber(c, to)
	for p := range m.parts {
		isDone = isDone && (p.Shape == layout.Single || l.Narrow(lengthOf(p), limits.UpTo(p.Len(c))))
	}
	return isDone
}

// shorterItems takes a letter from each word of a list, and an item from each list in a record.
func (m *Maker) shorterItems(c layout.Content, list *layout.Part, f layout.Part) (changes []change) {
	column := &c.Columns[f.Column]
	if list.Shape == layout.Single || column.Len() > maxTidied || m.isFormatted[f.Name] {
		return nil
	}
	for i, word := range column.Words {
		length := len([]rune(word))
		for span := length / 2; span > 0; span /= 2 {
			for _, at := range starts(length, span) {
				shorter := lettersAt(word, cut{of: length}.places(at, length, length-span))
				changes = append(changes, inColumn(f, func(column *layout.Column) { column.Words[i] = shorter }), everywhere(f, word, shorter))
			}
		}
	}
	for row := 0; row < len(column.Ends) && f.Shape == layout.Sequence && f.Length == nil; row++ {
		for at, to := column.Span(row); at < to; at++ {
			changes = append(changes, func(c *layout.Content, _ limits.Limits) (cut, bool) {
				var shorter layout.Column
				shorter.Append(column, 0, at)
				shorter.Append(column, at+1, column.Len())
				shorter.Ends = c.Columns[f.Column].Ends
				for later := row; later < len(shorter.Ends); later++ {
					shorter.Ends[later]--
				}
				c.Columns[f.Column] = shorter
				c.Columns[f.Count].Numbers[row]--
				return cut{}, true
			})
		}
	}
	return changes
}

func inColumn(f layout.Part, edit func(*layout.Column)) change {
	return func(c *layout.Content, _ limits.Limits) (cut, bool) {
		edit(&c.Columns[f.Column])
		return cut{}, true
	}
}

// everywhere replaces a word with all its copies, since a failure may need them to stay equal.
func everywhere(f layout.Part, old, with string) change {
	return inColumn(f, func(column *layout.Column) {
		for i, word := range column.Words {
			if word == old {
				column.Words[i] = with
			}
		}
	})
}
