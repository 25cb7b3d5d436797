package contestant

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

func supplyRoute(in *reader) string {
	n := in.number()
	prices := in.packed(n, n).priced(func(digit int) int { return digit - '0' })
	return outputLine(cheapest(prices, sideSteps, topLeft).at(prices.bottomRight()))
}

func blackRooms(in *reader) string {
	n := in.number()
	prices := in.packed(n, n).priced(func(room int) int { return '1' - room })
	return outputLine(cheapest(prices, sideSteps, topLeft).at(prices.bottomRight()))
}

func twoToThree(maze grid) int {
	return min(cheapest(maze.walkable('0', '3'), sideSteps, maze.find('2')[0]).at(maze.find('3')[0]), never)
}

func smallMaze(in *reader) string {
	in.number()
	return oneIfReached(twoToThree(in.packed(16, 16)))
}

func mazeDistance(in *reader) string {
	n := in.number()
	return outputLine(max(orZero(twoToThree(in.packed(n, n)))-1, 0))
}

func fugitive(in *reader) string {
	rows, cols := in.pair()
	reached, hours := map[cell]bool{in.cell(0): true}, in.number()
	pipes, ends := in.spaced(rows, cols), []string{"", "UDLR", "UD", "LR", "UR", "DR", "DL", "UL"}
	for range hours - 1 {
		var more []cell
		for c := range reached {
			for i, step := range sideSteps {
				next := c.plus(step)
				if pipes.inside(next) && strings.Contains(ends[pipes.at(c)], "UDLR"[i:i+1]) && strings.Contains(ends[pipes.at(next)], "DURL"[i:i+1]) {
					more = append(more, next)
				}
			}
		}
		for _, c := range more {
			reached[c] = true
		}
	}
	return outputLine(len(reached))
}

func squareRooms(in *reader) string {
	n := in.number()
	rooms, leadsOn := in.spaced(n, n), map[int]bool{}
	for c, number := range rooms.all {
		leadsOn[number] = rooms.touching(c, number+1) > 0
	}
	best, most := 0, 0
	for first, last := 1, 1; last <= n*n; last++ {
		if last-first+1 > most {
			best, most = first, last-first+1
		}
		if !leadsOn[last] {
			first = last + 1
		}
	}
	return outputLine(best, most)
}

func minesweeper(in *reader) string {
	n := in.number()
	field := in.packed(n, n)
	around := func(c cell) (cells []cell) {
		for _, step := range append([]cell{{}}, kingSteps...) {
			if field.inside(c.plus(step)) {
				cells = append(cells, c.plus(step))
			}
		}
		return cells
	}
	isZero := func(c cell) bool {
		return !slices.ContainsFunc(around(c), func(o cell) bool { return field.at(o) == '*' })
	}
	var open func(c cell)
	open = func(c cell) {
		field.set(c, 'o')
		for _, next := range around(c) {
			if field.at(next) == '.' && isZero(c) {
				open(next)
			}
		}
	}
	clicks := 0
	for c, value := range field.all {
		if value == '.' && isZero(c) {
			clicks++
			open(c)
		}
	}
	return outputLine(clicks + len(field.find('.')))
}

func unpaintedRegions(in *reader) string {
	rows, cols := in.pair()
	paper := newGrid(rows, cols, 0)
	for _, r := range in.spaced(in.number(), 4) {
		for y := r[1]; y < r[3]; y++ {
			copy(paper[y][r[0]:r[2]], slices.Repeat([]int{1}, cols))
		}
	}
	var areas []int
	for _, region := range paper.islands(1) {
		areas = append(areas, len(region))
	}
	slices.Sort(areas)
	return outputLine(len(areas)) + outputLine(areas...)
}

func shortestBridge(in *reader) string {
	n := in.number()
	islands, least := in.spaced(n, n).islands(0), never
	for i, island := range islands {
		for _, other := range islands[:i] {
			for _, a := range island {
				for _, b := range other {
					least = min(least, manhattan(a, b)-1)
				}
			}
		}
	}
	return outputLine(least)
}

func wakeViruses(in *reader) string {
	n, wanted := in.pair()
	lab := in.spaced(n, n)
	var times []grid
	for _, virus := range lab.find(2) {
		times = append(times, cheapest(lab.walkable(0, 2), sideSteps, virus))
	}
	least, empty := never, lab.find(0)
	for choice := range uint(1) << len(times) {
		if bits.OnesCount(choice) != wanted {
			continue
		}
		last := 0
		for _, c := range empty {
			first := never
			for i, from := range times {
				if choice&(1<<i) != 0 {
					first = min(first, from.at(c))
				}
			}
			last = max(last, first)
		}
		least = min(least, last)
	}
	return outputLine(least)
}

func twoCoins(in *reader) string {
	board := in.packed(in.pair())
	fallen := func(coins [2]cell) bool { return board.inside(coins[0]) != board.inside(coins[1]) }
	presses := textbookSearch([2]cell(board.find('o')), fallen, func(coins [2]cell) (nexts [][2]cell) {
		for _, step := range sideSteps {
			moved := coins
			for i, coin := range coins {
				if to := coin.plus(step); !board.inside(to) || board.at(to) != '#' {
					moved[i] = to
				}
			}
			if board.inside(moved[0]) || board.inside(moved[1]) {
				nexts = append(nexts, moved)
			}
		}
		return nexts
	})
	if presses > 10 {
		return "-1\n"
	}
	return outputLine(presses)
}

// buildings lays the floors out one under another, with a solid row between them.
func buildings(in *reader) (out string) {
	for floors := in.number(); floors > 0; floors = in.number() {
		rows, cols := in.pair()
		var all grid
		for range floors {
			all = slices.Concat(all, in.packed(rows, cols), newGrid(1, cols, '#'))
		}
		steps := append([]cell{{rows + 1, 0}, {-rows - 1, 0}}, sideSteps...)
		if minutes := cheapest(all.walkable('.', 'E'), steps, all.find('S')[0]).at(all.find('E')[0]); minutes < never {
			out += fmt.Sprintf("Escaped in %d minute(s).\n", minutes)
		} else {
			out += "Trapped!\n"
		}
	}
	return out
}
