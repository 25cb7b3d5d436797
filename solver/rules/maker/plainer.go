package maker

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/limits"
)

// Plainer is part of layout.Maker. It changes all of a case's numbers together, then those of each name, and then each by itself.
func (m *Maker) Plainer(c layout.Content) []layout.Change {
	var named []layout.Part
	isNode := map[string]bool{}
	if m.Rules.IsGraph {
		isNode = m.nodeNames(c)
	}
	var changes []change
	for p := range m.parts {
		for _, f := range fieldsOf(p) {
			isSize := isNumber(p) && (p.Value != nil || slices.Contains(m.sizes, m.written.Named(f.Name)))
			if !isSize && !isCounter(p, &f) && !isNode[f.Name] {
				named = append(named, f)
			}
		}
	}
	groups := [][]layout.Part{named}
	for p := range m.parts {
		if p.Shape == layout.Records {
			groups = append(groups, slices.DeleteFunc(slices.Clone(named), func(f layout.Part) bool { return m.Rules.Input.Find(p.Name).Field(f.Name) == nil }))
		}
	}
	for group := range slices.Chunk(named, 1) {
		groups = append(groups, group)
	}
	for _, group := range groups {
		changes = append(changes, m.together(c, group)...)
	}
	for _, f := range named {
		changes = append(changes, m.oneByOne(c, f)...)
	}
	return m.applying(c, append(changes, m.lowerNodes(c)...))
}

// numbersOf lists a column's, which may be cells.
func numbersOf(column *layout.Column) []int {
	numbers := slices.Clone(column.Numbers)
	for _, cell := range column.Cells {
		n, isNumber := cell.Number()
		if !isNumber {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// mapping changes the numbers of some fields, each by its value and its place.
func mapping(fields []layout.Part, to func(n, place int) int) change {
	return func(c *layout.Content, _ limits.Limits) (cut, bool) {
		for _, f := range fields {
			column := &c.Columns[f.Column]
			for i, n := range numbersOf(column) {
				if column.Cells != nil {
					column.Cells[i] = layout.Num(to(n, i))
				} else {
					column.Numbers[i] = to(n, i)
				}
			}
		}
		return cut{}, true
	}
}

// together keeps the order of some fields' numbers, or their differences, or their ratios.
func (m *Maker) together(c layout.Content, fields []layout.Part) (changes []change) {
	var all []int
	for _, f := range fields {
		all = append(all, numbersOf(&c.Columns[f.Column])...)
	}
	if all = slices.Compact(slices.Sorted(slices.Values(all))); len(all) == 0 {
		return nil
	}
	zero, _ := slices.BinarySearch(all, 0)
	if all[0] > 0 {
		zero = -1
	}
	for _, to := range []func(n, _ int) int{
		func(int, int) int { return 0 },
		func(n, _ int) int { rank, _ := slices.BinarySearch(all, n); return rank - zero },
		func(n, _ int) int { return n / 1000 },
		func(n, _ int) int { return n / 10 },
		func(n, _ int) int { return n / 2 },
		func(n, _ int) int { return n - max(all[0], 1) + 1 },
		func(n, _ int) int { return n - max(all[0], 0)/2 },
		func(n, _ int) int { return n - 1 },
	} {
		changes = append(changes, mapping(fields, to))
	}
	return changes
}

// oneByOne moves each number towards 0, by much and then by little, and gives each word or table its first symbols.
func (m *Maker) oneByOne(c layout.Content, f layout.Part) (changes []change) {
	column, r := &c.Columns[f.Column], m.limits.Of(limits.Quantity{Name: f.Name})
	if column.Len() > maxTidied || m.isFormatted[f.Name] {
		return nil
	}
	numbers := numbersOf(column)
	for i, n := range numbers {
		for step := n - r.Nearest(0); step != 0; step /= 2 {
			changes = append(changes, mapping([]layout.Part{f}, func(old, place int) int {
				if place == i {
					return n - step
				}
				return old
			}))
		}
	}
	for i := 0; i < len(column.Cells) && numbers == nil; i++ {
		changes = append(changes, inColumn(f, func(column *layout.Column) { column.Cells[i] = slices.Min(column.Cells) }))
	}
	for _, word := range column.Words {
		first := m.alphabet(f.Name)[0]
		for i, letter := range []rune(word)[:min(len([]rune(word)), maxTidied)] {
			plainer := []rune(word)
			plainer[i] = first
			changes = append(changes, everywhere(f, word, strings.ReplaceAll(word, string(letter), string(first))), everywhere(f, word, string(plainer)))
		}
	}
	return changes
}

// lowerNodes gives each node that has links the lowest number that has none, where the nodes cannot be fewer.
func (m *Maker) lowerNodes(c layout.Content) (changes []change) {
	var used []int
	for f := range m.columns {
		if f.Role == layout.IsNode {
			used = append(used, c.Columns[f.Column].Numbers...)
		}
	}
	if used = slices.Compact(slices.Sorted(slices.Values(used))); len(used) > maxTidied {
		return nil
	}
	free := m.Rules.Base + 1 // the first is often the start
	for slices.Contains(used, free) {
		free++
	}
	for _, old := range used {
		changes = append(changes, func(c *layout.Content, _ limits.Limits) (cut, bool) {
			return cut{}, free < old && m.renumber(c, func(node int) (int, bool) {
				if node == old {
					return free, true
				}
				return node, true
			})
		})
	}
	return changes
}
