package slips

func rounds() []solution {
	return []solution{
		{16234, migration, []mistake{
			{"below R", "The upper limit is tested with < R instead of <= R, so a difference of exactly R makes no link."},
			{"no abs", "The difference is taken as current minus neighbour with no absolute value, so a group grows only towards smaller populations."},
			{"each group", "The counter goes up once for each linked group instead of once a day."},
		}},
		{16236, shark, []mistake{
			{"nine stays", "The shark's starting cell keeps its 9, so it acts as a fish of size 9 and blocks the way."},
			{"old tally", "The tally of meals is not reset on growing, so after the first growth the shark grows with every meal."},
			{"first found", "The shark eats the first fish its search finds in the order up, left, right, down, instead of comparing all the nearest by row and column."},
		}},
		{19238, taxi, []mistake{
			{"empty tank", "The fuel test after a delivery is <= 0 instead of < 0, so arriving on exactly zero fails."},
			{"both legs", "The refund is twice the whole trip, fetching included, instead of twice the carrying leg."},
			{"no route", "An unreachable destination is not checked for, so its distance of -1 is used as the length of the ride."},
		}},
	}
}

func migration(r *run) {
	n, low, high := r.num(), r.num(), r.num()-pick(r, "below R", 1, 0)
	a, count := r.nums(n, n), 0
	linked := func(p, q point) bool {
		d := a[p.x][p.y] - a[q.x][q.y]
		d = pick(r, "no abs", d, max(d, -d))
		return low <= d && d <= high
	}
	for range 5000 {
		seen := table(n, n, false)
		var groups [][]point
		for i := range n * n {
			if seen[i/n][i%n] {
				continue
			}
			if group := flood(seen, point{i / n, i % n}, linked); len(group) > 1 {
				groups = append(groups, group)
			}
		}
		if len(groups) == 0 {
			r.say(count)
			return
		}
		for _, group := range groups {
			sum := 0
			for _, p := range group {
				sum += a[p.x][p.y]
			}
			for _, p := range group {
				a[p.x][p.y] = sum / len(group)
			}
		}
		count += pick(r, "each group", len(groups), 1)
	}
	panic(ErrHang)
}

func shark(r *run) {
	n := r.num()
	a := r.nums(n, n)
	at, size, meals, total := find(a, 9)[0], 2, 0, 0
	a[at.x][at.y] = pick(r, "nine stays", 9, 0)
	for {
		fish := nearestFish(r, a, at, size)
		if fish.d == inf {
			r.say(total)
			return
		}
		at, total = point{fish.x, fish.y}, total+fish.d
		a[at.x][at.y] = 0
		if meals++; meals == size {
			size, meals = size+1, pick(r, "old tally", meals, 0)
		}
	}
}

func nearestFish(r *run, a [][]int, at point, size int) node {
	n, best := len(a), node{d: inf}
	seen := table(n, n, false)
	seen[at.x][at.y] = true
	for q := []node{{x: at.x, y: at.y}}; len(q) > 0; {
		c := pop(&q)
		if v := a[c.x][c.y]; v > 0 && v < size && c.before(best) {
			if best = c; r.has("first found") {
				break
			}
		}
		for _, i := range [4]int{0, 2, 3, 1} {
			if x, y := c.x+dx[i], c.y+dy[i]; inside(x, y, n, n) && !seen[x][y] && a[x][y] <= size {
				seen[x][y] = true
				q = append(q, node{x, y, c.d + 1, 0})
			}
		}
	}
	return best
}

// before orders by distance, then row, then column.
func (c node) before(o node) bool {
	return c.d < o.d || c.d == o.d && (c.x < o.x || c.x == o.x && c.y < o.y)
}

func taxi(r *run) {
	n, m, fuel := r.num(), r.num(), r.num()
	a := r.nums(n, n)
	place := func() point { return point{r.num() - 1, r.num() - 1} }
	open := func(p point) bool { return a[p.x][p.y] == 0 }
	at, waiting := place(), map[point]point{}
	for range m {
		from := place()
		waiting[from] = place()
	}
	for range m {
		dist, best := distances(n, n, at, open), node{d: inf}
		for p := range waiting {
			if c := (node{p.x, p.y, dist[p.x][p.y], 0}); c.d >= 0 && c.before(best) {
				best = c
			}
		}
		if best.d > fuel {
			r.say(-1)
			return
		}
		from := point{best.x, best.y}
		at = waiting[from]
		delete(waiting, from)
		ride := distances(n, n, from, open)[at.x][at.y]
		fuel -= best.d + ride
		if ride < 0 && !r.has("no route") || pick(r, "empty tank", fuel <= 0, fuel < 0) {
			r.say(-1)
			return
		}
		fuel += 2 * pick(r, "both legs", best.d+ride, ride)
	}
	r.say(fuel)
}
