package slips

func mazes() []solution {
	return []solution{
		{2178, maze, []mistake{
			{"mark late", "Cells are marked visited when popped, not when pushed, and popped duplicates are expanded again, so the queue explodes on open boards."},
			{"stack", "The search pops from the back of its queue, so it is depth-first and the first route found need not be shortest."},
			{"above zero", "The bounds check says ny > 0 instead of ny >= 0, so no step ever lands in the first column."},
		}},
		{7562, knight, []mistake{
			{"typo", "A sign typo in the move table lists the jump (+2,+1) twice and leaves out (+2,-1)."},
			{"old queue", "The queue is not emptied between cases, so squares left by the previous early exit are searched in the next case."},
			{"size inclusive", "The bounds check says <= L instead of < L, so the knight may use an extra row and column."},
		}},
		{2206, breakWalls, []mistake{
			{"flat", "Visited is kept for each cell only, not for whether the wall has been broken."},
			{"goal on push", "The goal is tested only on neighbours, never on the start, so a 1×1 board prints -1."},
			{"must break", "The goal counts only in the layer where a wall has been broken, so routes that break none are ignored."},
		}},
		{14442, breakWalls, []mistake{
			{"one more", "A wall may be broken while used <= K instead of used < K, so K+1 walls can be broken."},
			{"set to one", "Breaking a wall sets the count of broken walls to 1 instead of adding 1, so for K of 2 or more there is no limit."},
		}},
		{1600, monkey, []mistake{
			{"jumps first", "Ordinary steps sit in the else branch of the test for jumps left, so the monkey cannot walk until all K jumps are spent."},
			{"swapped", "The size line W H is read as rows then columns."},
			{"land anywhere", "The obstacle test is left out for jumps, so a jump may land on an obstacle."},
		}},
	}
}

var (
	jumpX = [8]int{-2, -2, -1, -1, 1, 1, 2, 2}
	jumpY = [8]int{-1, 1, -2, 2, -2, 2, -1, 1}
)

func maze(r *run) {
	n, m := r.num(), r.num()
	a, seen := r.chars(n), table(n, m, false)
	seen[0][0] = true
	for q := []node{{d: 1}}; len(q) > 0; {
		var c node
		if r.has("stack") {
			c, q = q[len(q)-1], q[:len(q)-1]
		} else {
			c = pop(&q)
		}
		r.tick()
		seen[c.x][c.y] = true
		if c.x == n-1 && c.y == m-1 {
			r.say(c.d)
			return
		}
		for i := range 4 {
			x, y := c.x+dx[i], c.y+dy[i]
			if !inside(x, y, n, m) || y == 0 && r.has("above zero") || seen[x][y] || a[x][y] == '0' {
				continue
			}
			seen[x][y] = !r.has("mark late")
			q = append(q, node{x, y, c.d + 1, 0})
		}
	}
	r.say(-1)
}

func knight(r *run) {
	jy := jumpY
	if r.has("typo") {
		jy[6] = 1
	}
	var q []node
	for range r.num() {
		n := r.num() + pick(r, "size inclusive", 1, 0)
		sx, sy, tx, ty := r.num(), r.num(), r.num(), r.num()
		seen := table(n, n, false)
		if !r.has("old queue") {
			q = nil
		}
		q = append(q, node{x: sx, y: sy})
		seen[sx][sy] = true
		for len(q) > 0 {
			c := pop(&q)
			if c.x == tx && c.y == ty {
				r.say(c.d)
				break
			}
			for i := range 8 {
				if x, y := c.x+jumpX[i], c.y+jy[i]; inside(x, y, n, n) && !seen[x][y] {
					seen[x][y] = true
					q = append(q, node{x, y, c.d + 1, 0})
				}
			}
		}
	}
}

func breakWalls(r *run) {
	n, m, limit := r.num(), r.num(), 1
	if r.problem == 14442 {
		limit = r.num() + pick(r, "one more", 1, 0)
	}
	a, seen := r.chars(n), table(n*m, limit+1, false)
	seen[0][0] = true
	for q := []node{{d: 1}}; len(q) > 0; {
		c := pop(&q)
		skipped := r.has("goal on push") && c.d == 1 || r.has("must break") && c.k == 0
		if c.x == n-1 && c.y == m-1 && !skipped {
			r.say(c.d)
			return
		}
		for i := range 4 {
			x, y, k := c.x+dx[i], c.y+dy[i], c.k
			if !inside(x, y, n, m) || a[x][y] == '1' && k >= limit {
				continue
			}
			if a[x][y] == '1' {
				k = pick(r, "set to one", 1, k+1)
			}
			if layer := pick(r, "flat", 0, k); !seen[x*m+y][layer] {
				seen[x*m+y][layer] = true
				q = append(q, node{x, y, c.d + 1, k})
			}
		}
	}
	r.say(-1)
}

func monkey(r *run) {
	limit, m, n := r.num(), r.num(), r.num()
	if r.has("swapped") {
		n, m = m, n
	}
	a, seen := r.nums(n, m), table(n*m, limit+1, false)
	seen[0][0] = true
	for q := []node{{}}; len(q) > 0; {
		c := pop(&q)
		if c.x == n-1 && c.y == m-1 {
			r.say(c.d)
			return
		}
		move := func(x, y, k int) {
			if inside(x, y, n, m) && (a[x][y] == 0 || k > c.k && r.has("land anywhere")) && !seen[x*m+y][k] {
				seen[x*m+y][k] = true
				q = append(q, node{x, y, c.d + 1, k})
			}
		}
		if c.k < limit {
			for i := range 8 {
				move(c.x+jumpX[i], c.y+jumpY[i], c.k+1)
			}
			if r.has("jumps first") {
				continue
			}
		}
		for i := range 4 {
			move(c.x+dx[i], c.y+dy[i], c.k)
		}
	}
	r.say(-1)
}
