package slips

func chases() []solution {
	return []solution{
		{4179, fireMaze, []mistake{
			{"one fire", "The fire's position is kept in one variable, so only the last F in reading order spreads."},
			{"never burns", "Cells the fire never reaches keep time -1, which the comparison takes as already burning."},
			{"wrong side", "The escape test compares the column with R instead of C, so the right edge is misplaced on boards that are not square."},
		}},
		{5427, fireBuilding, []mistake{
			{"tie", "The runner may enter a cell in the same second as the fire, because the comparison is < instead of <=."},
			{"old flag", "The escaped flag is not reset between cases, so after one success an impossible case prints nothing."},
			{"spelling", "The failure word is printed as Impossible instead of IMPOSSIBLE."},
		}},
		{3055, hedgehog, []mistake{
			{"wet den", "Water is stopped only by rock, so it floods the den and flows through it."},
			{"small x", "The hedgehog's rock test compares with lower-case x, so it walks through rocks, though water does not."},
			{"live size", "The water's loop for one minute rereads the queue's size as it goes, so a minute spreads too many or too few cells."},
		}},
	}
}

func fireMaze(r *run) {
	n, m := r.num(), r.num()
	a := r.chars(n)
	if t := escape(r, a, find(a, 'J')[0], fireTimes(r, a, find(a, 'F')), pick(r, "wrong side", n, m)); t > 0 {
		r.say(t)
	} else {
		r.say("IMPOSSIBLE")
	}
}

func fireBuilding(r *run) {
	escaped := false
	for range r.num() {
		m, n := r.num(), r.num()
		a := r.chars(n)
		escaped = escaped && r.has("old flag")
		if t := escape(r, a, find(a, '@')[0], fireTimes(r, a, find(a, '*')), m); t > 0 {
			escaped = true
			r.say(t)
		}
		if !escaped {
			r.say(pick(r, "spelling", "Impossible", "IMPOSSIBLE"))
		}
	}
}

func fireTimes(r *run, a [][]byte, q []point) [][]int {
	n, m := len(a), len(a[0])
	fire := table(n, m, -1)
	for _, p := range q {
		fire[p.x][p.y] = 0
	}
	if r.has("one fire") && len(q) > 0 {
		q = q[len(q)-1:]
	}
	for len(q) > 0 {
		c := pop(&q)
		for i := range 4 {
			if x, y := c.x+dx[i], c.y+dy[i]; inside(x, y, n, m) && a[x][y] != '#' && fire[x][y] < 0 {
				fire[x][y] = fire[c.x][c.y] + 1
				q = append(q, point{x, y})
			}
		}
	}
	return fire
}

// escape returns the time to leave the board, or 0.
func escape(r *run, a [][]byte, start point, fire [][]int, width int) int {
	seen := table(len(a), len(a[0]), false)
	seen[start.x][start.y] = true
	for q := []node{{x: start.x, y: start.y}}; len(q) > 0; {
		c := pop(&q)
		for i := range 4 {
			x, y := c.x+dx[i], c.y+dy[i]
			if !inside(x, y, len(a), width) {
				return c.d + 1
			}
			burns := fire[x][y] >= 0 || r.has("never burns")
			late := pick(r, "tie", fire[x][y] < c.d+1, fire[x][y] <= c.d+1)
			if a[x][y] == '#' || seen[x][y] || burns && late {
				continue
			}
			seen[x][y] = true
			q = append(q, node{x, y, c.d + 1, 0})
		}
	}
	return 0
}

func hedgehog(r *run) {
	n, m := r.num(), r.num()
	a, seen := r.chars(n), table(n, m, false)
	water, q := find(a, '*'), find(a, 'S')
	seen[q[0].x][q[0].y] = true
	for t := 1; len(q) > 0; t++ {
		water = spreadWater(r, a, water)
		for size := len(q); size > 0; size-- {
			c := pop(&q)
			for i := range 4 {
				x, y := c.x+dx[i], c.y+dy[i]
				if !inside(x, y, n, m) || seen[x][y] || a[x][y] == '*' || a[x][y] == pick[byte](r, "small x", 'x', 'X') {
					continue
				}
				if a[x][y] == 'D' {
					r.say(t)
					return
				}
				seen[x][y] = true
				q = append(q, point{x, y})
			}
		}
	}
	r.say("KAKTUS")
}

func spreadWater(r *run, a [][]byte, q []point) []point {
	for done, size := 0, len(q); done < pick(r, "live size", len(q), size); done++ {
		c := pop(&q)
		for i := range 4 {
			x, y := c.x+dx[i], c.y+dy[i]
			if inside(x, y, len(a), len(a[0])) && a[x][y] != 'X' && a[x][y] != '*' && (a[x][y] != 'D' || r.has("wet den")) {
				a[x][y] = '*'
				q = append(q, point{x, y})
			}
		}
	}
	return q
}
