package generate

import (
	"math"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// Neighbour returns a case with two cells swapped, or one cell or number changed.
// It may be the same case, as some have no valid neighbour.
func (g Generator) Neighbour(one solver.Case) solver.Case {
	const tries = 1000
	for range tries {
		if g.isWished() || one.Columns != nil && g.rng.IntN(4) == 0 {
			if varied := one.In.Maker.Vary(g.rng, one.Content); one.In.Admits(varied) {
				return solver.Case{Problem: one.Problem, Content: varied}
			}
			continue
		}
		next, valid := edit(one, func(c layout.Content) {
			hasNumbers := len(c.Numbers)+len(c.Lists) > 0
			if c.Cells == nil || hasNumbers && g.rng.IntN(4) == 0 {
				g.changeNumber(c)
			} else {
				g.changeCell(c.Cells)
			}
		})
		if valid {
			return next
		}
	}
	return one
}

func (g Generator) changeCell(cells []layout.Symbol) {
	i, j := g.rng.IntN(len(cells)), g.rng.IntN(len(cells))
	if g.rng.IntN(2) == 0 {
		cells[i], cells[j] = cells[j], cells[i]
		return
	}
	common := g.problem.In.Cells.Common()
	kind := slices.Index(common, cells[i])
	if kind < 0 {
		return
	}
	if len(common) > 2 {
		kind += g.rng.IntN(len(common) - 1)
	}
	cells[i] = common[(kind+1)%len(common)]
}

// changeNumber moves one number, as often by a little as by a lot.
func (g Generator) changeNumber(c layout.Content) {
	fields, places := numbers(g.problem.In, c)
	if fields == nil {
		return
	}
	i := g.rng.IntN(len(fields))
	step := int(math.Pow(float64(fields[i].Max-fields[i].Min+1), g.rng.Float64()))
	*places[i] = min(max(*places[i]+step*(1-2*g.rng.IntN(2)), fields[i].Min), fields[i].Max)
}

// numbers lists those of a case that are neither sizes nor counts.
func numbers(in *layout.Layout, c layout.Content) (fields []layout.Field, places []*int) {
	for field, place := range in.Loose(c) {
		fields, places = append(fields, field), append(places, place)
	}
	return fields, places
}

// edit returns a changed copy of a case, and whether the judge could use it.
func edit(c solver.Case, change func(layout.Content)) (_ solver.Case, valid bool) {
	c.Content = c.Clone()
	change(c.Content)
	return c, c.In.Admits(c.Content)
}

// saturate turns one kind of cell into another wherever keep still holds.
func (g Generator) saturate(c solver.Case, from, to layout.Symbol, keep func(solver.Case) bool) solver.Case {
	return g.repaint(c, func(cell layout.Symbol) layout.Symbol {
		if cell == from {
			return to
		}
		return cell
	}, keep)
}

// repaint changes the cells one at a time, in random order, wherever the case stays valid and keep holds.
func (g Generator) repaint(one solver.Case, paint func(cell layout.Symbol) layout.Symbol, keep func(solver.Case) bool) solver.Case {
	for _, i := range g.rng.Perm(len(one.Cells)) {
		cell := paint(one.Cells[i])
		if cell == one.Cells[i] {
			continue
		}
		if next, valid := edit(one, func(c layout.Content) { c.Cells[i] = cell }); valid && keep(next) {
			one = next
		}
	}
	return one
}
