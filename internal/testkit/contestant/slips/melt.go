package slips

func melts() []solution {
	return []solution{
		{2636, cheese, []mistake{
			{"late count", "The remaining cheese is recorded only after each hour's melting, so cheese that is all gone in one hour reports 0 cells."},
			{"holes", "Every 0 cell counts as air, so cheese also melts from sealed holes."},
		}},
		{2638, cheese, []mistake{
			{"exactly two", "Cheese melts when its sides on air == 2 instead of >= 2, so cells with three or four stay."},
			{"old touches", "The counts of sides on air are not reset each hour, so one side exposed for two hours melts a cell."},
		}},
		{2573, iceberg, []mistake{
			{"in place", "Ice is melted in place during the scan, so a cell that has just reached 0 counts as sea for later cells that year."},
			{"negative", "Heights are not clamped at 0, and a negative cell is neither ice nor the sea that melts its neighbours."},
			{"no zero", "When the ice vanishes without splitting, the year is printed instead of 0."},
		}},
	}
}

func cheese(r *run) {
	n, m := r.num(), r.num()
	a, touches := r.nums(n, m), table(n, m, 0)
	need, hours, last := 1, 0, 0
	if r.problem == 2638 {
		need = 2
	}
	for left := find(a, 1); len(left) > 0; left = find(a, 1) {
		if !r.has("late count") || hours > 0 {
			last = len(left)
		}
		hours++
		if !r.has("old touches") {
			touches = table(n, m, 0)
		}
		air := flood(table(n, m, false), point{}, func(_, p point) bool { return a[p.x][p.y] == 0 })
		for _, c := range pick(r, "holes", find(a, 0), air) {
			for i := range 4 {
				if x, y := c.x+dx[i], c.y+dy[i]; inside(x, y, n, m) {
					touches[x][y]++
				}
			}
		}
		for _, p := range left {
			if t := touches[p.x][p.y]; pick(r, "exactly two", t == need, t >= need) {
				a[p.x][p.y] = 0
			}
		}
		// A right run melts something every hour.
		if hours > n*m {
			panic(ErrHang)
		}
	}
	r.say(hours)
	if r.problem == 2636 {
		r.say(last)
	}
}

func iceberg(r *run) {
	n, m := r.num(), r.num()
	a := r.nums(n, m)
	// A right run lowers some cell every year.
	for year := range 10 * n * m {
		seen, pieces := table(n, m, false), 0
		for i := range n * m {
			if x, y := i/m, i%m; a[x][y] > 0 && !seen[x][y] {
				flood(seen, point{x, y}, func(_, p point) bool { return a[p.x][p.y] > 0 })
				pieces++
			}
		}
		if pieces >= 2 {
			r.say(year)
			return
		}
		if pieces == 0 {
			r.say(pick(r, "no zero", year, 0))
			return
		}
		before := pick(r, "in place", a, clone(a))
		for _, p := range find(seen, true) {
			height := a[p.x][p.y]
			for i := range 4 {
				if before[p.x+dx[i]][p.y+dy[i]] == 0 {
					height--
				}
			}
			a[p.x][p.y] = pick(r, "negative", height, max(height, 0))
		}
	}
	panic(ErrHang)
}
