package slips

func spreads() []solution {
	return []solution{
		{7576, tomatoes, []mistake{
			{"break", "The loop that queues ripe tomatoes breaks after the first in each row, so the others in that row never spread."},
			{"last day", "The day counter also counts the final round, in which nothing ripens, so every answer but -1 is one too large."},
			{"square scan", "The final scan for unripe tomatoes runs its column index to N instead of M, so it misses columns or runs off the row."},
		}},
		{7569, tomatoes, []mistake{
			{"five ways", "The direction loop stops at five of the six directions, so ripeness never spreads to the layer below."},
			{"stacked", "The layers are stored as one tall grid with no check at their seams, so a layer's last row touches the next layer's first."},
			{"count empty", "Every cell that is not 1 is counted as an unripe tomato, so any empty cell makes the answer -1."},
		}},
		{14940, distanceMap, []mistake{
			{"hidden walls", "Blocked cells are set to 0 only when the search touches them, so those it never touches print -1."},
			{"target again", "The target is not marked visited, so it is entered again from a neighbour and prints 2."},
			{"no minus", "Open cells that cannot be reached keep their initial 0 instead of printing -1."},
		}},
		{2589, treasure, []mistake{
			{"last start", "The answer is overwritten by each search instead of maximised, so it is the farthest distance from the last land cell."},
			{"once each", "A search starts only from land that no earlier search reached, so each island is measured from its first cell alone."},
		}},
	}
}

// tomatoes keeps the layers one after another in a single grid.
func tomatoes(r *run) {
	m, n, h := r.num(), r.num(), 1
	if r.problem == 7569 {
		h = r.num()
	}
	a := r.nums(n*h, m)
	var q []point
	for _, p := range find(a, 1) {
		if !r.has("break") || len(q) == 0 || q[len(q)-1].x != p.x {
			q = append(q, p)
		}
	}
	ways := []point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {n, 0}, {-n, 0}}
	days := 0
	for ; len(q) > 0; days++ {
		for size := len(q); size > 0; size-- {
			c := pop(&q)
			for i := range pick(r, "five ways", 5, 6) {
				x, y := c.x+ways[i].x, c.y+ways[i].y
				if inside(x, y, n*h, m) && a[x][y] == 0 && (i >= 4 || x/n == c.x/n || r.has("stacked")) {
					a[x][y] = 1
					q = append(q, point{x, y})
				}
			}
		}
	}
	for i := range a {
		for j := range pick(r, "square scan", n, m) {
			if pick(r, "count empty", a[i][j] != 1, a[i][j] == 0) {
				r.say(-1)
				return
			}
		}
	}
	r.say(pick(r, "last day", days, days-1))
}

func distanceMap(r *run) {
	n, m := r.num(), r.num()
	a := r.nums(n, m)
	dist, seen, q := table(n, m, 0), table(n, m, false), find(a, 2)
	target := q[0]
	seen[target.x][target.y] = !r.has("target again")
	for len(q) > 0 {
		c := pop(&q)
		for i := range 4 {
			x, y := c.x+dx[i], c.y+dy[i]
			if !inside(x, y, n, m) || seen[x][y] {
				continue
			}
			seen[x][y] = true
			if a[x][y] != 0 {
				dist[x][y] = dist[c.x][c.y] + 1
				q = append(q, point{x, y})
			}
		}
	}
	for _, p := range find(seen, false) {
		if p != target && !r.has("no minus") && (a[p.x][p.y] == 1 || r.has("hidden walls")) {
			dist[p.x][p.y] = -1
		}
	}
	for _, row := range dist {
		r.sayRow(row)
	}
}

func treasure(r *run) {
	n, m := r.num(), r.num()
	a, reached, best := r.chars(n), table(n, m, false), 0
	land := find(a, 'L')
	for _, start := range land {
		if r.has("once each") && reached[start.x][start.y] {
			continue
		}
		dist, far := distances(n, m, start, func(p point) bool { return a[p.x][p.y] == 'L' }), 0
		for _, p := range land {
			if d := dist[p.x][p.y]; d >= 0 {
				reached[p.x][p.y], far = true, max(far, d)
			}
		}
		best = pick(r, "last start", far, max(best, far))
	}
	r.say(best)
}
