package replay

import (
	"slices"

	"escapebot/render"
)

// How much of a graph a message has room for.
const (
	mostGraphRows = 26
	mostInRow     = 10
	mostListed    = 120
)

// groups is a graph's nodes, sorted by their distances or their regions. Group 0 has those that are in none.
type groups struct {
	numbers []int32 // by node
	nodes   []int32
	ends    []int // of each group among those
}

func newGroups(numbers []int32, count int) groups {
	g := groups{numbers, make([]int32, len(numbers)), make([]int, count+2)}
	for _, number := range numbers {
		g.ends[number+1]++
	}
	for number := range count {
		g.ends[number+1] += g.ends[number]
	}
	for node, number := range numbers {
		g.nodes[g.ends[number]] = int32(node)
		g.ends[number]++
	}
	g.ends = g.ends[:count+1]
	return g
}

func (g groups) count() int { return len(g.ends) - 1 }

func (g groups) of(number int) []int32 {
	if number == 0 {
		return g.nodes[:g.ends[0]]
	}
	return g.nodes[g.ends[number-1]:g.ends[number]]
}

// rows has one for each group near one that must be shown, and then one for the rest. A row leaves out no marked node if it can help it.
func (g groups) rows(shown int, title func(number int) string, rest string, isMarked func(node int) bool) (rows []render.Row) {
	first, end := window(g.count(), mostGraphRows, shown-1)
	room := min(mostInRow, mostListed/(end-first+1))
	add := func(number int, title string) {
		var marked, others []int
		for _, node := range g.of(number) {
			if isMarked(int(node)) && len(marked) < room {
				marked = append(marked, int(node))
			} else if len(others) < room {
				others = append(others, int(node))
			}
		}
		cells := slices.Concat(marked, others[:min(len(others), room-len(marked))])
		slices.Sort(cells)
		rows = append(rows, render.Row{Title: title, Cells: cells, More: len(g.of(number)) - len(cells)})
	}
	skip := func(nodes int) {
		if nodes > 0 {
			rows = append(rows, render.Row{Title: "..", More: nodes})
		}
	}
	skip(g.ends[first] - g.ends[0])
	for number := first + 1; number <= end; number++ {
		add(number, title(number))
	}
	if skip(len(g.nodes) - g.ends[end]); g.ends[0] > 0 {
		add(0, rest)
	}
	return rows
}
