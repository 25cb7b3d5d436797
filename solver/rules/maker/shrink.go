package maker

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/limits"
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
	}
	for p := range m.parts {
		if link := m.link(p.Name); link != nil && p.Len(&c) <= maxTidied {
			for i, from := range c.Columns[link.From.Column].Numbers {
				to := c.Columns[link.To.Column].Numbers[i]
				changes = append(changes, m.withoutNodes(to, 1, &from), m.withoutNodes(from, 1, &to))
			}
		}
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
		return []change{m.withoutNodes(m.Rules.Base+at, span, nil)}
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

// withoutNodes takes some out, and renumbers the rest. Their links go too, unless they are given a node to move to.
func (m *Maker) withoutNodes(first, span int, heir *int) change {
	return func(c *layout.Content, l limits.Limits) (cut, bool) {
		count := m.Layout.Nodes(c)
		isDone := l.Narrow(nodes, limits.Only(count-span)) && m.renumber(c, func(node int) (int, bool) {
			if node == first && heir != nil {
				node = *heir
			}
			if node >= first+span {
				return node - span, true
			}
			return node, node < first
		})
		for p := range m.parts {
			isDone = isDone && (p.Shape == layout.Single || l.Narrow(lengthOf(p), limits.UpTo(p.Len(c))))
		}
		return cut{first - m.Rules.Base, first - m.Rules.Base, count}, isDone
	}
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
