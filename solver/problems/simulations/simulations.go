// Package simulations is the problems that search anew in every round: melting (Baekjoon
// 2636, 2638 and 2573), migration (16234), the shark (16236) and the taxi (19238).
package simulations

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
)

// Problems lists the problems.
var Problems = []*solver.Problem{cheese, firmCheese, iceberg, migration, shark, taxi}

const nothing = '0'

// checkBorder refuses a board with anything on its border, where the outside would begin nowhere.
func checkBorder(c layout.Content) error {
	for cell, char := range c.Cells {
		if char != nothing && c.OnBorder(cell) {
			return text.Say("There is something at %s, but the whole border must be `0`.", "%s에 0이 아닌 값이 있어요. 가장자리는 모두 `0`이어야 해요.", text.At(c.Place(cell)))
		}
	}
	return nil
}

func clearBorder(c layout.Content) {
	for cell := range c.Cells {
		if c.OnBorder(cell) {
			c.Cells[cell] = nothing
		}
	}
}

// pieces returns the regions of what is on a board.
func pieces(c layout.Content) (all [][]int32) {
	for region := range flood.New(c, flood.Not(nothing)).Regions() {
		all = append(all, slices.Clone(region))
	}
	return all
}

// leaveOnePiece clears the border, and all but the largest piece.
func leaveOnePiece(c layout.Content) {
	clearBorder(c)
	all := pieces(c)
	slices.SortStableFunc(all, func(a, b []int32) int { return len(b) - len(a) })
	for _, cell := range slices.Concat(all[min(1, len(all)):]...) {
		c.Cells[cell] = nothing
	}
}

// nearest returns the first wanted cell in reading order among those that a wave reaches first, or -1.
func nearest(f *flood.Flood, wave []int32, wanted func(cell int32) bool) int32 {
	best := int32(-1)
	for _, cell := range wave {
		if best >= 0 && f.Steps[cell] > f.Steps[best] {
			break
		}
		if wanted(cell) && (best < 0 || cell < best) {
			best = cell
		}
	}
	return best
}

// travel shows a piece going along a way: a phase for each straight stretch, with a trail on the floor behind it.
func travel(scene render.Scene, piece *render.Tile, way []int32) []render.Scene {
	scene.Sprites = []render.Sprite{render.Still(piece, int(way[0]))}
	phases := []render.Scene{scene}
	for from := 0; from+1 < len(way); {
		to := from + 1
		for to+1 < len(way) && way[to+1]-way[to] == way[from+1]-way[from] {
			to++
		}
		scene.Ground = withTrail(scene.Ground, way[:from])
		scene.Sprites = []render.Sprite{{Tile: piece, From: int(way[from]), To: int(way[to]), Traced: true}}
		phases, from = append(phases, scene), to
	}
	return phases[min(1, len(phases)-1):]
}

// withTrail returns a copy of the ground, with some cells marked where they are floor.
func withTrail(ground []*render.Tile, cells []int32) []*render.Tile {
	ground = slices.Clone(ground)
	for _, cell := range cells {
		if ground[cell] == render.Floor {
			ground[cell] = render.Trail
		}
	}
	return ground
}

func steps(n int) text.Text { return text.Counted(n, "%d step", "%d steps", "%d칸") }
