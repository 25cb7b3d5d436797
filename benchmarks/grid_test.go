//go:build linux

package benchmarks

import (
	"math/rand/v2"
	"strings"
)

type grid [][]string

// scattered has walls in about a share of its cells.
func scattered(rng *rand.Rand, rows, cols int, floor, wall string, share float64) grid {
	g := make(grid, rows)
	for row := range g {
		g[row] = make([]string, cols)
		for col := range g[row] {
			if g[row][col] = floor; rng.Float64() < share {
				g[row][col] = wall
			}
		}
	}
	return g
}

// roomy is scattered with room at the centre and in two corners, so that a search from there is not walled in.
func roomy(rng *rand.Rand, rows, cols int, floor, wall string, share float64) grid {
	return scattered(rng, rows, cols, floor, wall, share).
		fill(0, 0, 8, 8, floor).fill(rows/2-4, cols/2-4, 8, 8, floor).fill(rows-8, cols-8, 8, 8, floor)
}

func (g grid) fill(top, left, rows, cols int, cell string) grid {
	for _, row := range g[top : top+rows] {
		for col := range cols {
			row[left+col] = cell
		}
	}
	return g
}

func (g grid) set(row, col int, cell string) grid { return g.fill(row, col, 1, 1, cell) }

// barred adds three bands of wall, open at the right, the left and the right, so that no route goes only right and down.
func (g grid) barred(thickness int) grid {
	const gap = 20
	cols := len(g[0])
	for i, left := range []int{cols - gap, 0, cols - gap} {
		top := (i + 1) * len(g) / 4
		g.fill(top, 0, thickness, cols, "1").fill(top, left, thickness, gap, "0")
	}
	return g
}

func (g grid) text(head, between string) string {
	var out strings.Builder
	out.WriteString(head)
	for _, row := range g {
		out.WriteString(strings.Join(row, between) + "\n")
	}
	return out.String()
}
