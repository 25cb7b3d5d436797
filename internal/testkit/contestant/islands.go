package contestant

import (
	"slices"
	"strings"
)

var kingSteps = slices.Concat(sideSteps, []cell{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}})

// lettered turns rows of characters into a grid. Digits stay characters.
func lettered(rows []string) grid {
	return newReader(strings.Join(rows, "\n")).packed(len(rows), len(rows[0]))
}

// eachMap solves cases that begin with a width and a height, until "0 0".
func eachMap(solve func(in *reader, rows, cols int) int) func(in *reader) string {
	return func(in *reader) string {
		var out strings.Builder
		for cols, rows := in.pair(); cols > 0; cols, rows = in.pair() {
			out.WriteString(outputLine(solve(in, rows, cols)))
		}
		return out.String()
	}
}

func largestGroup(groups [][]cell) int {
	most := 0
	for _, group := range groups {
		most = max(most, len(group))
	}
	return most
}

func numberOfIslands(in *reader) string {
	var letters [][]string
	in.arguments(&letters)
	var rows []string
	for _, row := range letters {
		rows = append(rows, strings.Join(row, ""))
	}
	return returned(len(lettered(rows).islands('0')))
}

func largestIsland(in *reader) string {
	var g grid
	in.arguments(&g)
	return returned(largestGroup(g.islands(0)))
}

func desertIslands(in *reader) string {
	var rows []string
	in.arguments(&rows)
	g := lettered(rows)
	var totals []int
	for _, island := range g.islands('X') {
		total := 0
		for _, c := range island {
			total += g.at(c) - '0'
		}
		totals = append(totals, total)
	}
	if len(totals) == 0 {
		return returned([]int{-1})
	}
	slices.Sort(totals)
	return returned(totals)
}

func colouringBook(in *reader) string {
	var rows, cols int
	var picture grid
	in.arguments(&rows, &cols, &picture)
	painted := slices.DeleteFunc(picture.regions(sameValue), func(group []cell) bool { return picture.at(group[0]) == 0 })
	return returned([]int{len(painted), largestGroup(painted)})
}

func safeAreas(in *reader) string {
	const highest = 100
	side := in.number()
	heights := in.spaced(side, side)
	most := 0
	for level := 0; level <= highest; level++ {
		aboveWater := heights.priced(func(height int) int { return max(height-level, 0) })
		most = max(most, len(aboveWater.islands(0)))
	}
	return outputLine(most)
}

func diagonalIslands(in *reader, rows, cols int) int {
	const sea, land = 0, 1
	g := in.spaced(rows, cols)
	var sink func(c cell)
	sink = func(c cell) {
		if g.inside(c) && g.at(c) == land {
			g.set(c, sea)
			for _, step := range kingSteps {
				sink(c.plus(step))
			}
		}
	}
	count := 0
	for _, c := range g.find(land) {
		if g.at(c) == land {
			count++
			sink(c)
		}
	}
	return count
}

func foodWaste(in *reader) string {
	rows, cols := in.pair()
	floor := newGrid(rows, cols, 0)
	for range in.number() {
		floor.set(in.cell(1), 1)
	}
	return outputLine(largestGroup(floor.islands(0)))
}
