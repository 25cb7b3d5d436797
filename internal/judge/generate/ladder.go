package generate

import (
	"context"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// rungs are sides that lie close together, since an exponential search takes about four times as long for each one more.
var rungs = []int{12, 15, 18, 24, 36}

// longList is one more rung for a layout that has parts, where a search that is only cubic is still quick.
const longList = 100

// Ladder returns cases between the small ones and the judge's largest, the smallest first.
// A mistake that needs room shows on the first that has it, where the input can still be read.
func (g Generator) Ladder(ctx context.Context) (ladder []solver.Case) {
	if g.problem.In.Parts != nil {
		for _, size := range append(slices.Clip(rungs), longList) {
			ladder = append(ladder, g.Wished(size, layout.Full), g.Wished(size, layout.Long))
		}
		return ladder
	}
	h := g.hard(ctx)
	palettes := g.edgePalettes()
	if g.problem.Game != nil { // a board of nothing but walls takes no search
		palettes = palettes[:2]
	}
	for _, side := range rungs {
		size := shape{min(side, h.most.rows), min(side, h.most.cols), min(2, h.most.layers)}
		if side > max(h.most.rows, h.most.cols) || g.problem.In.Random != nil { // such a layout chooses its own sizes
			break
		}
		for _, palette := range palettes[:min(len(palettes), 3)] {
			if c := h.longest(func() (solver.Case, bool) { return g.shaped(size, palette, g.nearEnd) }); c.Problem != nil {
				ladder = append(ladder, c)
			}
		}
	}
	return ladder
}

// longest draws a few cases, so that the start and the goal of an open board lie far apart.
func (h hardCases) longest(draw func() (_ solver.Case, found bool)) (longest solver.Case) {
	const draws = 6
	most := -1
	for range draws {
		c, found := draw()
		if !found {
			break
		}
		if length := h.length(c); length > most {
			longest, most = c, length
		}
	}
	return longest
}
