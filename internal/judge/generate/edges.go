package generate

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// shapeTries is how often a case of given sizes is drawn before they are taken to have no valid one.
const shapeTries = 300

// shape is the sizes of a grid.
type shape struct{ rows, cols, layers int }

// Edges returns cases at the ends of the judge's ranges: the smallest boards and the thinnest, boards
// of one kind of cell, and each number at its least and its most. The smallest come first.
func (g Generator) Edges() []solver.Case {
	if g.problem.In.Parts != nil {
		return g.madeEdges()
	}
	if g.Random().Area() == 0 && g.problem.In.Lists == nil {
		return g.numberEdges()
	}
	var edges []solver.Case
	for _, size := range g.edgeShapes() {
		for _, palette := range g.edgePalettes() {
			if c, found := g.shaped(size, palette, g.nearEnd); found {
				edges = append(edges, c)
			}
		}
	}
	return edges
}

func (g Generator) madeEdges() (edges []solver.Case) {
	const draws = 8
	for _, size := range []int{0, 1, 2, 3, 5} {
		for i := range draws {
			c := g.Wished(size, []layout.Kind{layout.Ends, layout.Ends, layout.Small, layout.Ends}[i%4])
			if palettes := g.edgePalettes(); c.Cells != nil {
				c, _ = g.painted(c, palettes[i%len(palettes)])
			}
			edges = append(edges, c)
		}
	}
	return edges
}

// ends lists the values at which a number is likeliest to be mishandled. Doubling the middle ones reaches the top.
func ends(f layout.Field) []int {
	return []int{f.Min, f.Min + 1, f.Max, f.Max - 1, f.Max / 2, f.Max/2 + 1}
}

// numberEdges has every combination of ends, for a problem whose input is only a few numbers.
func (g Generator) numberEdges() []solver.Case {
	heads := [][]int{nil}
	for field := range g.problem.In.Fields() {
		var longer [][]int
		for _, head := range heads {
			for _, value := range ends(field) {
				longer = append(longer, append(slices.Clip(head), value))
			}
		}
		heads = longer
	}
	var edges []solver.Case
	for _, head := range heads {
		if c := g.problem.In.Blank(head); g.problem.In.Admits(c) {
			edges = append(edges, solver.Case{Problem: g.problem, Content: c})
		}
	}
	return edges
}

// sizes returns the smallest grid and the largest that the judge allows.
func (g Generator) sizes() (least, most shape) {
	in := g.problem.In
	low := in.Blank(in.Pick(func(f layout.Field) int { return f.Min }))
	high := in.Blank(in.Pick(func(f layout.Field) int { return f.Max }))
	return shape{low.Rows, low.Cols, low.Layers}, shape{high.Rows, high.Cols, high.Layers}
}

func (g Generator) edgeShapes() []shape {
	least, most := g.sizes()
	rows, cols := least.rows, least.cols
	shapes := []shape{least, {rows + 1, cols + 1, 1}, {rows + 3, cols + 3, 2}}
	if g.problem.In.Oblong() {
		shapes = append(shapes, shape{rows, cols + 1, 2}, shape{rows + 1, cols, 1}, shape{rows, cols + 4, 1}, shape{rows + 4, cols, 3},
			shape{rows, most.cols, 1}, shape{most.rows, cols, 1})
	} else {
		shapes = append(shapes, least, shape{rows + 2, cols + 2, 1}, shape{usualSide, usualSide, 1})
	}
	if most.layers > 1 {
		shapes = append(shapes, shape{rows, cols, most.layers})
	}
	if g.problem.In.Cells == nil { // the input is short however large the board
		shapes = append(shapes, most)
	}
	for i, s := range shapes {
		shapes[i] = shape{min(s.rows, most.rows), min(s.cols, most.cols), min(s.layers, most.layers)}
	}
	return shapes
}

// edgePalettes has the first kinds of cell and the last, each alone, and nil for any.
func (g Generator) edgePalettes() [][]layout.Symbol {
	if g.problem.In.Cells == nil {
		return make([][]layout.Symbol, 5)
	}
	common := g.problem.In.Cells.Common()
	palettes := [][]layout.Symbol{common[:1], nil}
	if len(common) > 1 {
		palettes = append(palettes, common[1:2])
	}
	if len(common) > 2 {
		palettes = append(palettes, common[len(common)-1:])
	}
	return palettes
}

func (g Generator) nearEnd(f layout.Field) int {
	return []int{f.Min, f.Max, f.Min + g.rng.IntN(f.Max-f.Min+1)}[g.rng.IntN(3)]
}

// skewed has only a few kinds of cell, in uneven shares, and small numbers: it is full of ties.
func (g Generator) skewed() solver.Case {
	var palette []layout.Symbol
	if g.problem.In.Cells != nil {
		common := g.problem.In.Cells.Common()
		palette = slices.Repeat(common[:1], g.rng.IntN(6))
		for range 2 + g.rng.IntN(2) {
			kind := g.rng.IntN(1 + g.rng.IntN(len(common)))
			if g.rng.IntN(2) == 0 {
				kind = g.rng.IntN(len(common))
			}
			palette = append(palette, slices.Repeat(common[kind:kind+1], 1+g.rng.IntN(5))...)
		}
	}
	like, reach := g.largest(2), 3<<g.rng.IntN(5)
	if like.Columns != nil {
		c, _ := g.painted(like, palette)
		return c
	}
	small := func(f layout.Field) int {
		if f.Role == layout.IsNumber && like.Lists == nil {
			f.Max = min(f.Max, f.Min+reach)
		}
		return f.Min + g.rng.IntN(f.Max-f.Min+1)
	}
	if c, found := g.shaped(shape{like.Rows, like.Cols, like.Layers}, palette, small); found {
		return c
	}
	return like
}

// shaped returns a case of the given sizes, with cells from the palette wherever the judge allows, and numbers by pick.
func (g Generator) shaped(size shape, palette []layout.Symbol, pick func(layout.Field) int) (_ solver.Case, found bool) {
	for range shapeTries {
		one := solver.Case{Problem: g.problem, Content: g.draft(size, pick)}
		if one.Rows != size.rows || one.Cols != size.cols {
			continue
		}
		if painted, valid := g.painted(one, palette); valid {
			return painted, true
		}
	}
	return solver.Case{}, false
}

// painted gives a case cells from the palette wherever the judge allows. If the case is valid, so is the result.
func (g Generator) painted(one solver.Case, palette []layout.Symbol) (_ solver.Case, valid bool) {
	paint := func(cell layout.Symbol) layout.Symbol {
		if palette == nil || one.In.Cells.IsPiece(cell) {
			return cell
		}
		return palette[g.rng.IntN(len(palette))]
	}
	painted, valid := edit(one, func(c layout.Content) {
		for i, cell := range c.Cells {
			c.Cells[i] = paint(cell)
		}
		repair(one.In, c)
	})
	if valid || !one.In.Admits(one.Content) {
		return painted, valid
	}
	const mostSearched = 15 * 15
	if one.In.Maker != nil && one.Area() > mostSearched { // its `assume`s may take a search for each cell
		return one, true
	}
	return g.repaint(one, paint, func(solver.Case) bool { return true }), true
}

// draft returns a case that may not be valid. A layout that draws its own cases chooses their sizes too.
func (g Generator) draft(size shape, pick func(layout.Field) int) layout.Content {
	in := g.problem.In
	if in.Random != nil {
		return in.Random(g.rng)
	}
	var head []int
	for field := range in.Fields() {
		switch field.Role {
		case layout.IsRows, layout.IsSide:
			head = append(head, size.rows)
		case layout.IsCols:
			head = append(head, size.cols)
		case layout.IsLayers:
			head = append(head, size.layers)
		case layout.IsRow, layout.IsCol:
			head = append(head, field.Min) // Fill draws it
		case layout.IsCount:
			if area := size.rows * size.cols; area > 0 {
				field.Max = min(field.Max, area, usualSide*usualSide)
			}
			fallthrough
		default:
			head = append(head, pick(field))
		}
	}
	c := in.Fill(g.rng, head)
	for field, place := range in.Items(c) {
		*place = pick(field)
	}
	repair(in, c)
	return c
}

func repair(in *layout.Layout, c layout.Content) {
	if in.Repair != nil {
		in.Repair(c)
	}
}
