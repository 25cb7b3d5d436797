package contestant

import (
	"math/bits"
	"slices"
	"strings"
)

// regions divides all the cells into groups, joining side neighbours whose
// values are linked. The first group holds the top left cell.
func (g grid) regions(linked func(a, b int) bool) [][]cell {
	var groups [][]cell
	taken := g.filled(0)
	var gather func(group []cell, c cell) []cell
	gather = func(group []cell, c cell) []cell {
		taken.set(c, 1)
		group = append(group, c)
		for _, step := range sideSteps {
			if next := c.plus(step); g.inside(next) && taken.at(next) == 0 && linked(g.at(c), g.at(next)) {
				group = gather(group, next)
			}
		}
		return group
	}
	for c := range g.all {
		if taken.at(c) == 0 {
			groups = append(groups, gather(nil, c))
		}
	}
	return groups
}

func sameValue(a, b int) bool { return a == b }

// islands returns the regions of cells that hold anything but sea.
func (g grid) islands(sea int) [][]cell {
	groups := g.regions(func(a, b int) bool { return (a == sea) == (b == sea) })
	return slices.DeleteFunc(groups, func(group []cell) bool { return g.at(group[0]) == sea })
}

func cabbages(in *reader) string {
	cols, rows := in.pair()
	field := newGrid(rows, cols, 0)
	for range in.number() {
		col, row := in.pair()
		field.set(cell{row, col}, 1)
	}
	return outputLine(len(field.islands(0)))
}

func housingEstates(in *reader) string {
	side := in.number()
	var sizes []int
	for _, estate := range in.packed(side, side).islands('0') {
		sizes = append(sizes, len(estate))
	}
	slices.Sort(sizes)
	var out strings.Builder
	out.WriteString(outputLine(len(sizes)))
	for _, size := range sizes {
		out.WriteString(outputLine(size))
	}
	return out.String()
}

func colourBlind(in *reader) string {
	side := in.number()
	picture := in.packed(side, side)
	asDrawn := len(picture.regions(sameValue))
	for _, c := range picture.find('G') {
		picture.set(c, 'R')
	}
	return outputLine(asDrawn, len(picture.regions(sameValue)))
}

// bitRows is a set of cells, with a bit for each column. Even an 8×8 laboratory
// has some 38,000 ways to build its walls, too many to try on a grid.
type bitRows []uint64

func (g grid) bitRows(value int) bitRows {
	set := make(bitRows, len(g))
	for _, c := range g.find(value) {
		set.toggle(c)
	}
	return set
}

func (set bitRows) toggle(cells ...cell) {
	for _, c := range cells {
		set[c.row] ^= 1 << c.col
	}
}

func laboratory(in *reader) string {
	const empty, virus = 0, 2
	g := in.spaced(in.pair())
	sites, open, viruses := g.find(empty), g.bitRows(empty), g.bitRows(virus)
	most := 0
	for i, first := range sites {
		for j, second := range sites[:i] {
			for _, third := range sites[:j] {
				open.toggle(first, second, third)
				most = max(most, staysClean(open, viruses))
				open.toggle(first, second, third)
			}
		}
	}
	return outputLine(most)
}

// staysClean counts the open cells that the viruses never reach.
func staysClean(open, viruses bitRows) int {
	infected := slices.Clone(viruses)
	for changed := true; changed; {
		changed = false
		for row, here := range infected {
			exposed := here<<1 | here>>1
			if row > 0 {
				exposed |= infected[row-1]
			}
			if row+1 < len(infected) {
				exposed |= infected[row+1]
			}
			infected[row] |= exposed & open[row]
			changed = changed || infected[row] != here
		}
	}
	clean := 0
	for row := range open {
		clean += bits.OnesCount64(open[row] &^ infected[row])
	}
	return clean
}
