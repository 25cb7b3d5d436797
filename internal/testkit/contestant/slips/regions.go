package slips

import (
	"slices"
	"strconv"
	"strings"
)

func regions() []solution {
	return []solution{
		{1012, cabbages, []mistake{
			{"old field", "The field array is not cleared between cases, though visited is, so earlier cabbages remain."},
			{"old count", "The region counter is not reset between cases, so each line is a running total."},
			{"swapped", "Cabbages are stored at [X][Y] but searched as [row][column], so those outside the transposed field are lost."},
		}},
		{2667, estates, []mistake{
			{"text sort", "The sizes are sorted as strings, so 10 comes before 2."},
			{"set", "The sizes are collected in a set, so equal sizes are printed once, though the count of regions is right."},
			{"unmarked start", "A region's first house is counted but not marked visited, so it is counted again in every region of two or more."},
		}},
		{10026, colours, []mistake{
			{"one way", "The colour-blind search steps from R to G but not from G to R."},
			{"wrong pair", "The colour-blind pass merges G with B instead of R with G."},
		}},
		{14502, laboratory, []mistake{
			{"same cell", "The third wall's loop starts at j instead of j+1, so two walls may share a cell and only two are built."},
			{"last cell", "The third wall's loop stops one short, so the last empty cell never gets a wall."},
			{"own column", "Each later wall's column loop starts at the previous wall's column even on later rows, so no wall lies left of an earlier one."},
		}},
	}
}

func cabbages(r *run) {
	field, count := table(50, 50, false), 0
	for range r.num() {
		m, n, k := r.num(), r.num(), r.num()
		if !r.has("old field") {
			field = table(50, 50, false)
		}
		count = pick(r, "old count", count, 0)
		for range k {
			y, x := r.num(), r.num()
			if r.has("swapped") {
				x, y = y, x
			}
			field[x][y] = true
		}
		seen := table(n, m, false)
		for _, p := range find(field, true) {
			if inside(p.x, p.y, n, m) && !seen[p.x][p.y] {
				flood(seen, p, func(_, to point) bool { return field[to.x][to.y] })
				count++
			}
		}
		r.say(count)
	}
}

func estates(r *run) {
	n := r.num()
	a, seen := r.chars(n), table(n, n, false)
	var sizes []int
	for _, start := range find(a, '1') {
		if seen[start.x][start.y] {
			continue
		}
		seen[start.x][start.y] = !r.has("unmarked start")
		size := 0
		for q := []point{start}; len(q) > 0; size++ {
			c := pop(&q)
			for i := range 4 {
				if x, y := c.x+dx[i], c.y+dy[i]; inside(x, y, n, n) && a[x][y] == '1' && !seen[x][y] {
					seen[x][y] = true
					q = append(q, point{x, y})
				}
			}
		}
		sizes = append(sizes, size)
	}
	r.say(len(sizes))
	slices.Sort(sizes)
	if r.has("text sort") {
		slices.SortFunc(sizes, func(a, b int) int { return strings.Compare(strconv.Itoa(a), strconv.Itoa(b)) })
	}
	if r.has("set") {
		sizes = slices.Compact(sizes)
	}
	for _, size := range sizes {
		r.say(size)
	}
}

func colours(r *run) {
	n := r.num()
	a := r.chars(n)
	count := func(alike func(from, to byte) bool) int {
		seen, total := table(n, n, false), 0
		for i := range n * n {
			if !seen[i/n][i%n] {
				flood(seen, point{i / n, i % n}, func(p, q point) bool { return alike(a[p.x][p.y], a[q.x][q.y]) })
				total++
			}
		}
		return total
	}
	twin := pick[byte](r, "wrong pair", 'B', 'R')
	r.say(count(func(from, to byte) bool { return from == to }), count(func(from, to byte) bool {
		return from == to || from == twin && to == 'G' || from == 'G' && to == twin && !r.has("one way")
	}))
}

func laboratory(r *run) {
	n, m := r.num(), r.num()
	a, best := r.nums(n, m), 0
	empty, viruses := find(a, 0), find(a, 2)
	for i := range empty {
		for j := i + 1; j < len(empty); j++ {
			for k := pick(r, "same cell", j, j+1); k < len(empty)-pick(r, "last cell", 1, 0); k++ {
				if r.has("own column") && (empty[j].y < empty[i].y || empty[k].y < empty[j].y) {
					continue
				}
				best = max(best, cleanCells(clone(a), slices.Clone(viruses), empty[i], empty[j], empty[k]))
			}
		}
	}
	r.say(best)
}

func cleanCells(a [][]int, q []point, walls ...point) int {
	for _, p := range walls {
		a[p.x][p.y] = 1
	}
	for len(q) > 0 {
		c := pop(&q)
		for i := range 4 {
			if x, y := c.x+dx[i], c.y+dy[i]; inside(x, y, len(a), len(a[0])) && a[x][y] == 0 {
				a[x][y] = 2
				q = append(q, point{x, y})
			}
		}
	}
	return len(find(a, 0))
}
