package infer

import (
	"fmt"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/syntax"
)

// Habits lists what all the cases share that may be a guarantee, and may as well be chance.
func Habits(rules *syntax.Rules, cases []layout.Content, holds func(assumed string) bool) []Guess {
	g := guesser{Rules: rules, cases: cases, holds: holds}
	g.collect()
	for i := range rules.Input.Parts {
		g.noRepeats(&rules.Input.Parts[i])
	}
	for i, s := range g.series {
		if s.isSize && s.isSingle && !s.isGiven && limits.Of(s.all()...).Len() > 1 {
			g.try(nil, s.expression+" % 2 == 1", s.expression+" % 2 == 0")
		}
		if i > 0 {
			g.cellUnder(g.series[i-1], s)
		}
	}
	g.cellRange()
	return g.guesses
}

// cellRange is for a grid of distinct numbers, whose guessed limits are wider than the samples' own.
func (g *guesser) cellRange() {
	var all []int
	for _, c := range g.cases {
		all = append(all, numbersIn(c.Cells)...)
	}
	if len(all) > 0 && g.holds("count(cell) == 1") {
		g.try(nil, fmt.Sprint(slices.Min(all), " <= cell <= ", slices.Max(all)))
	}
}

// noRepeats is for a list's items, a field of its records, or a word's letters.
func (g *guesser) noRepeats(p *syntax.Part) {
	for _, f := range fieldsOf(p) {
		switch {
		case p.Shape == layout.Sequence, p.Shape == layout.Single && p.IsWord:
			g.try(nil, "distinct("+p.Name+")")
		case p.Shape == layout.Records && f.Shape == layout.Single && !g.isLinkEnd(f.Name):
			g.try(nil, "distinct(map("+p.Name+", ."+f.Name+"))")
		}
	}
}

// cellUnder is for two numbers that may be a place on the grid, counted from 0 or from 1.
func (g *guesser) cellUnder(row, col *series) {
	first := g.cases[0]
	if first.Cells == nil || slices.ContainsFunc([]*series{row, col}, func(s *series) bool { return !s.isSingle || s.isSize }) {
		return
	}
	for base, shift := range []string{" + 1", ""} {
		if r, c := row.values[0][0]-base, col.values[0][0]-base; uint(r) < uint(first.Rows) && uint(c) < uint(first.Cols) {
			g.try(nil, fmt.Sprintf("at(%s%s, %s%[2]s) == %[4]s", row.name, shift, col.name, quoted(first.Cells[r*first.Cols+c])))
		}
	}
}
