package maker

import (
	"fmt"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/limits"
)

// usualSize bounds a list or a word that the line and the samples do not.
const usualSize = 30

// guess gives every quantity both ends of a range. The sizes come first, since many other limits follow from theirs.
func (m *Maker) guess() {
	seen := m.measure(m.Samples...)
	m.isKnown = true
	m.known, _ = limits.Read(m.Written) // they are fewer than those that can hold
	all := slices.Concat(m.sizes, m.numbers)
	for _, q := range m.written.Quantities() {
		isOfAPart := q != limits.Case && q != limits.Cases && q != limits.Cell && q.Aspect != limits.Sum && q.Aspect != limits.Count
		if isOfAPart && !slices.Contains(all, q) {
			all = append(all, q)
		}
	}
	// What is derived has its limits from others, where they give any.
	for _, isDerived := range []bool{false, true} {
		for _, q := range all {
			if m.isDerived(q) == isDerived && !m.isPointer(q) && !m.written.AreTied(q, limits.Case) {
				m.bound(q, seen)
				m.learn(q, seen)
			}
		}
	}
	m.likely = m.limits.Clone()
	for _, q := range all {
		if known := m.known.Of(q); known.Least <= usualSize || !slices.Contains(m.sizes, q) {
			m.likely.Narrow(q, known)
		}
	}
}

// bound guesses the ends that a quantity lacks.
func (m *Maker) bound(q limits.Quantity, seen measures) {
	guessed, has, isSize := m.guessNumber(q, seen), m.limits.Of(q), isExtent(q) || slices.Contains(m.sizes, q)
	if isSize {
		guessed = m.guessSize(q, seen)
	}
	if has.Least == -limits.Endless || isSize && m.written.Of(q).Least == -limits.Endless {
		_ = m.limits.Narrow(q, limits.From(guessed.Least)) || isSize || m.limits.Narrow(q, limits.From(has.Most-guessed.Len()))
	}
	if has = m.limits.Of(q); has.Most == limits.Endless {
		_ = has.Least < guessed.Most && m.limits.Narrow(q, limits.UpTo(guessed.Most)) || m.limits.Narrow(q, limits.UpTo(has.Least+guessed.Len()))
	}
	m.limits.Narrow(q, limits.Range{Least: -layout.MaxWhole, Most: layout.MaxWhole})
}

// guessNumber keeps the sign of the samples' numbers, and about their size.
func (m *Maker) guessNumber(q limits.Quantity, seen measures) limits.Range {
	has, isSeen := seen[q]
	switch {
	case isSeen && has.Most < 0:
		return limits.Range{Least: limits.Times(has.Least, 2), Most: -1}
	case isSeen:
		return limits.Range{Least: min(limits.Times(has.Least, 2), 1), Most: max(limits.Times(has.Most, 2), 3)}
	case m.Layout.Parts == nil && (m.Rules.Limit == nil || m.Rules.Limit.Source != q.Name):
		return limits.Range{Least: 1, Most: 4} // beside a board, it mostly multiplies the states
	default:
		return limits.Range{Least: 1, Most: usualSize}
	}
}

func (m *Maker) guessSize(q limits.Quantity, seen measures) limits.Range {
	guessed := limits.Range{Least: 1, Most: usualSize}
	switch {
	case m.isSide(q):
		guessed = m.Sides
	case q.Name == m.Rules.Input.Count():
		guessed.Most = m.Sides.Most * m.Sides.Most
	case m.countsLinks(q):
		guessed.Most = limits.Times(max(m.limits.Of(nodes).Most, usualSize), 2)
	case q != nodes && m.Rules.Variables != nil && !m.Rules.IsGraph:
		guessed.Most = 3 // a variable that is a list has exponentially many states
	}
	if has, isSeen := seen[q]; isSeen {
		return guessed.With(limits.Range{Least: max(has.Least, m.leastSide(q)), Most: has.Most})
	}
	return guessed
}

func (m *Maker) leastSide(q limits.Quantity) int {
	if m.isSide(q) {
		return m.Sides.Least
	}
	return 0
}

// learn holds a quantity to what the samples have, at each end that no person has given.
func (m *Maker) learn(q limits.Quantity, seen measures) {
	known, has := m.known.Of(q), seen[q]
	if _, isSeen := seen[q]; !isSeen {
		m.isKnown = m.isKnown && (known.IsBounded() || m.isDerived(q) || q.Name == "marks")
		return
	}
	if known.Least == -limits.Endless || m.Guessed {
		known.Least = has.Least
	}
	if known.Most == limits.Endless || m.Guessed {
		known.Most = has.Most
	}
	m.isKnown = m.known.Narrow(q, known) && m.isKnown
}

// IsLikely is part of layout.Maker.
func (m *Maker) IsLikely(c layout.Content) bool { return m.isKnown && m.Strays(c) == nil }

// Strays is part of layout.Maker.
func (m *Maker) Strays(c layout.Content) (strays []layout.Stray) {
	all := m.measure(c)
	for _, q := range m.limits.Quantities() {
		has, isThere := all[q]
		if !isThere || m.isPointer(q) || m.isDerived(q) {
			continue
		}
		known, name := m.known.Of(q), m.spell(q)
		if has.Least < known.Least {
			strays = append(strays, layout.Stray{From: fmt.Sprint(name, " >= ", known.Least), By: known.Least - has.Least, RuledOutBy: fmt.Sprint(name, " > ", has.Least)})
		}
		if has.Most > known.Most {
			strays = append(strays, layout.Stray{From: fmt.Sprint(name, " <= ", known.Most), By: has.Most - known.Most, RuledOutBy: fmt.Sprint(name, " < ", has.Most)})
		}
	}
	return strays
}

// spell writes a quantity as an assumption does.
func (m *Maker) spell(q limits.Quantity) string {
	p := m.Rules.Input.Find(q.Name)
	switch {
	case q.Aspect == limits.Value:
		return q.Name
	case q.Aspect != limits.Length && p != nil && p.Shape != layout.Single:
		return "map(" + q.Name + ", len(#))"
	default:
		return "len(" + q.Name + ")"
	}
}

// Guesses is part of layout.Maker.
func (m *Maker) Guesses() bool {
	differs := func(q limits.Quantity) bool { return m.likely.Of(q) != m.limits.Of(q) }
	return m.isKnown && m.Written.Assumptions != nil && slices.ContainsFunc(m.limits.Quantities(), differs)
}

// SetRanges gives the fields of a plain layout the ranges that are drawn from. What is solved stays as it was.
func (m *Maker) SetRanges() {
	lines := slices.Concat(m.Layout.Head, m.Layout.Tail)
	for _, list := range m.Layout.Lists {
		lines = append(lines, list.Line)
	}
	for _, line := range lines {
		for i := range line {
			f := &line[i]
			q := m.written.Named(f.Name)
			r := m.limits.Of(q).Within(limits.Range{Least: f.Least, Most: f.Most})
			if m.isSide(q) && m.written.Of(q).Most == limits.Endless {
				r.Most = max(r.Least, m.Sides.Most)
			}
			if !f.Role.IsPlace() {
				f.Min, f.Max = r.Least, r.Most
			}
		}
	}
}

// learnWords keeps some of the samples' words, and of the cells of their tables if those are not all numbers.
func (m *Maker) learnWords() {
	const most = 200
	m.seen, m.isFormatted = map[string][]value{}, map[string]bool{}
	for f := range m.columns {
		var seen []value
		for _, c := range m.Samples {
			column := &c.Columns[f.Column]
			for _, word := range column.Words[:min(len(column.Words), most)] {
				seen = append(seen, formula.Text(word))
			}
			for _, cell := range column.Cells[:min(len(column.Cells), most)] {
				seen = append(seen, board.ValueOf(cell))
			}
		}
		if slices.ContainsFunc(seen, value.IsText) {
			m.seen[f.Name] = seen
			m.isFormatted[f.Name] = f.IsWord && !slices.ContainsFunc(seen, func(word value) bool { return !digitsWithSigns().MatchString(word.String()) })
		}
	}
}
