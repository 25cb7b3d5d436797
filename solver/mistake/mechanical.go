package mistake

import (
	"fmt"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// Slip is a wrong program that is made mechanically, from a problem's layout and moves. Slips stand in for the
// mistakes that no catalogue has: a set must catch them, and they are never named.
type Slip struct {
	solver.Variant
	Name string
}

// Mechanical returns a problem's slips: wrong bounds, swapped sizes, and numbers that are off by one.
func Mechanical(p *solver.Problem) []Slip {
	slips := offByOne(p.In)
	if p.In.Cells != nil {
		slips = slices.Concat(slips, swaps, wrongBounds(p.In))
	}
	if p.Game != nil {
		slips = append(slips, wrongSearches(p)...)
	}
	return slips
}

// misreading is a slip that solves a changed case. It is right where the change leaves no case to solve.
func misreading(name string, change func(*layout.Content)) Slip {
	return Slip{Name: name, Variant: solver.Program(func(c solver.Case) string {
		wrong := solver.Case{Problem: c.Problem, Content: c.Clone()}
		change(&wrong.Content)
		if c.In.Validate(wrong.Content) != nil {
			return Right(c)
		}
		return Right(wrong)
	})}
}

func offByOne(in *layout.Layout) (slips []Slip) {
	numbers := 0
	for field := range in.Fields() {
		if !field.Role.IsSize() && field.Role != layout.IsCount {
			numbers++
		}
	}
	for _, by := range []int{-1, +1} {
		for i := range numbers {
			slips = append(slips, misreading(fmt.Sprintf("number %d is read %+d", i+1, by), func(c *layout.Content) { c.Numbers[i] += by }))
		}
		for list := range in.Lists {
			for i := range in.Lists[list].Line {
				slips = append(slips, misreading(fmt.Sprintf("number %d of list %d is read %+d", i+1, list+1, by), func(c *layout.Content) {
					for _, line := range c.Lists[list] {
						line[i] += by
					}
				}))
			}
		}
	}
	for list := range in.Lists {
		if in.Lists[list].Counted {
			slips = append(slips,
				misreading(fmt.Sprintf("list %d loses its first line", list+1), func(c *layout.Content) { c.Lists[list] = c.Lists[list][min(1, len(c.Lists[list])):] }),
				misreading(fmt.Sprintf("list %d loses its last line", list+1), func(c *layout.Content) { c.Lists[list] = c.Lists[list][:max(0, len(c.Lists[list])-1)] }))
		}
	}
	return slips
}

var swaps = []Slip{
	misreading("the sizes are swapped", func(c *layout.Content) { c.Rows, c.Cols = c.Cols, c.Rows }),
	misreading("rows are read as columns", func(c *layout.Content) {
		for i, cell := range slices.Clone(c.Cells) {
			layer, row, col := i/(c.Rows*c.Cols), i/c.Cols%c.Rows, i%c.Cols
			c.Cells[(layer*c.Cols+col)*c.Rows+row] = cell
		}
		c.Rows, c.Cols = c.Cols, c.Rows
	}),
}

// zone is a part of a grid that a loop or a bounds test may miss.
type zone struct {
	name string
	has  func(rows, cols, row, col int) bool
}

var zones = []zone{
	{"the first row", func(_, _, row, _ int) bool { return row == 0 }},
	{"the first column", func(_, _, _, col int) bool { return col == 0 }},
	{"the last row", func(rows, _, row, _ int) bool { return row == rows-1 }},
	{"the last column", func(_, cols, _, col int) bool { return col == cols-1 }},
	{"the columns past the height", func(rows, _, _, col int) bool { return col >= rows }},
	{"the rows past the width", func(_, cols, row, _ int) bool { return row >= cols }},
	{"the whole grid", func(_, _, _, _ int) bool { return true }},
}

// wrongBounds take the cells of a zone for another kind: all of them, or those of one kind.
func wrongBounds(in *layout.Layout) (slips []Slip) {
	const fewKinds = 4
	common := in.Cells.Common()
	for _, z := range zones {
		for _, to := range common[:min(len(common), 2)] {
			slips = append(slips, repainting(in, z, common, to))
			for i := 2; i < len(common) && len(common) <= fewKinds; i++ {
				slips = append(slips, repainting(in, z, common[i:i+1], to))
			}
		}
		if len(common) > 2 {
			slips = append(slips, repainting(in, z, common, common[len(common)-1]))
		}
	}
	return slips
}

// repainting keeps inside the border where the judge fixes that, since a program's loops do so too.
func repainting(in *layout.Layout, z zone, kinds []layout.Symbol, to layout.Symbol) Slip {
	paint := func(c layout.Content, inset int) layout.Content {
		c = c.Clone()
		rows, cols := c.Rows-2*inset, c.Cols-2*inset
		for i, cell := range c.Cells {
			row, col := i/c.Cols%c.Rows-inset, i%c.Cols-inset
			inside := uint(row) < uint(rows) && uint(col) < uint(cols)
			if inside && z.has(rows, cols, row, col) && slices.Contains(kinds, cell) {
				c.Cells[i] = to
			}
		}
		return c
	}
	return misreading(fmt.Sprintf("in %s, %v is read as %v", z.name, kinds[:min(len(kinds), 4)], to), func(c *layout.Content) {
		painted := paint(*c, 0)
		if in.Validate(painted) != nil || slices.Equal(painted.Cells, c.Cells) {
			painted = paint(*c, 1)
		}
		*c = painted
	})
}

// wrongSearches leave a move out, stop too soon, or take different states for one.
func wrongSearches(p *solver.Problem) (slips []Slip) {
	for i, variant := range WithoutOne(p.Game.Moves) {
		slips = append(slips, Slip{variant, fmt.Sprintf("move %c is left out", p.Game.Moves[i])})
	}
	if p.In.Cells == nil && p.In.Lists == nil {
		return slips // a line has too many states for the rest to be quick, or to matter
	}
	for _, depth := range []int{3, 5, 8} {
		stop := solver.WrongSearch(func(_ solver.Board, s *solver.BFS) { s.Limit = min(s.Limit, depth) })
		slips = append(slips, Slip{stop, fmt.Sprintf("the search stops after %d moves", depth)})
	}
	for i, key := range []func(index, cells int) int{
		func(index, _ int) int { return index / 2 },
		func(index, cells int) int { return index % cells },
		func(index, cells int) int { return index % (2 * cells) },
		func(index, cells int) int { return index%cells + index/cells },
	} {
		merge := solver.WrongSearch(func(b solver.Board, s *solver.BFS) {
			cells, _ := b.Size()
			s.Visit = solver.Once(func(state solver.State) solver.State { return solver.State(key(b.Index(state), cells)) })
		})
		slips = append(slips, Slip{merge, fmt.Sprintf("visited has wrong key %d", i+1)})
	}
	return slips
}
