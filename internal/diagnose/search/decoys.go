package main

import (
	"slices"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/mistake"
	"escapebot/internal/problems"
)

// decoys stand in for the slips that no catalogue has. A set that tells the
// known mistakes from these is less likely to take some other slip for one.
func decoys(p *engine.Problem) (all []engine.Variant) {
	for _, sibling := range problems.FamilyOf(p).Problems {
		if sibling != p && sibling.In == p.In && sibling.YesOrNo() == p.YesOrNo() && sibling.Notation() == p.Notation() {
			all = append(all, engine.Program(func(t engine.Task) string { return mistake.Right(engine.Task{Problem: sibling, Case: t.Case}) }))
		}
	}
	for _, change := range misreadings(p.In) {
		all = append(all, engine.Program(func(t engine.Task) string {
			wrong := engine.Task{Problem: p, Case: t.Clone()}
			if change(wrong.Case); p.In.Validate(wrong.Case) != nil {
				return mistake.Right(t)
			}
			return mistake.Right(wrong)
		}))
	}
	if p.Game != nil {
		all = slices.Concat(all, mistake.WithoutOne(p.Game.Moves), wrongSearches(p))
	}
	return all
}

// misreadings take a number for one more or less, or one kind of cell for another: everywhere, or along one edge.
func misreadings(in *grammar.Grammar) (changes []func(grammar.Case)) {
	for i := range 2 {
		for _, by := range []int{-1, +1} {
			changes = append(changes, func(c grammar.Case) {
				if i < len(c.Numbers) {
					c.Numbers[i] += by
				}
			})
		}
	}
	if in.Cells == nil {
		return changes
	}
	common := in.Cells.Common()
	inset := 0
	if in.Look != nil && in.Side == 0 || in.Check != nil && in.Repair != nil && in.Lists == nil {
		inset = 1 // the border is fixed
	}
	places := []func(c grammar.Case, row, col int) bool{
		func(grammar.Case, int, int) bool { return true },
		func(_ grammar.Case, row, _ int) bool { return row == inset },
		func(_ grammar.Case, _, col int) bool { return col == inset },
		func(c grammar.Case, row, _ int) bool { return row == c.Rows-1-inset },
		func(c grammar.Case, _, col int) bool { return col == c.Cols-1-inset },
		func(c grammar.Case, row, col int) bool { return max(row, col) >= min(c.Rows, c.Cols)-inset },
	}
	for _, place := range places {
		for _, kind := range common[:2] {
			changes = append(changes, func(c grammar.Case) {
				for i, cell := range c.Cells {
					if place(c, i/c.Cols%c.Rows, i%c.Cols) && slices.Index(common, cell) >= 0 && (inset == 0 || !c.OnBorder(i)) {
						c.Cells[i] = kind
					}
				}
			})
		}
	}
	return changes
}

// wrongSearches stop too soon, or take different states for one.
func wrongSearches(p *engine.Problem) (all []engine.Variant) {
	if p.In.Cells == nil && p.In.Lists == nil {
		return nil // a line has too many states for these to be quick, or to matter
	}
	for _, depth := range []int{3, 5, 8} {
		all = append(all, engine.WrongSearch(func(_ engine.Board, s *engine.BFS) { s.Limit = min(s.Limit, depth) }))
	}
	for _, key := range []func(index, cells int) int{
		func(index, _ int) int { return index / 2 },
		func(index, cells int) int { return index % (2 * cells) },
		func(index, cells int) int { return index%cells + index/cells },
	} {
		all = append(all, engine.WrongSearch(func(b engine.Board, s *engine.BFS) {
			cells, _ := b.Size()
			s.Index = func(state engine.State) int { return key(b.Index(state), cells) }
		}))
	}
	return all
}
