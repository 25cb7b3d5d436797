package slips

func falls() []solution {
	return []solution{{16954, falling, []mistake{
		{"no stay", "The move table has only the eight neighbours, so the player cannot stand still."},
		{"old visited", "Visited is not cleared each second, so a cell once queued can never be entered or waited on at a later second."},
		{"no crush", "A popped position is not checked for a wall that has fallen on it, so the player survives being crushed."},
		{"top down", "The walls are shifted by copying rows from the top down, so the top row is smeared over all the rows below."},
		{"top stays", "The top row is not cleared after the shift, so its walls stay and keep producing new ones."},
		{"each pop", "The walls drop after every popped position instead of once for each second."},
		{"walk into", "A step is not checked against the walls as they stand, only against where they fall, so the player can step into a wall."},
		{"typo", "A sign typo in the move table lists up-left twice and leaves out up-right."},
	}}}
}

func falling(r *run) {
	a, seen := r.chars(8), table(8, 8, false)
	moves := []point{{0, 0}, {-1, -1}, {-1, 0}, {-1, pick(r, "typo", -1, 1)}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}
	moves = pick(r, "no stay", moves[1:], moves)
	for q := []point{{7, 0}}; len(q) > 0; {
		if !r.has("old visited") {
			seen = table(8, 8, false)
		}
		for size := len(q); size > 0; size-- {
			r.tick()
			c := pop(&q)
			if a[c.x][c.y] == '#' && !r.has("no crush") {
				continue
			}
			if c == (point{0, 7}) {
				r.say(1)
				return
			}
			for _, move := range moves {
				x, y := c.x+move.x, c.y+move.y
				if inside(x, y, 8, 8) && !seen[x][y] && (a[x][y] == '.' || r.has("walk into")) {
					seen[x][y] = true
					q = append(q, point{x, y})
				}
			}
			if r.has("each pop") {
				dropWalls(r, a)
			}
		}
		if !r.has("each pop") {
			dropWalls(r, a)
		}
	}
	r.say(0)
}

func dropWalls(r *run, a [][]byte) {
	for i := 1; i < 8; i++ {
		row := pick(r, "top down", i, 8-i)
		copy(a[row], a[row-1])
	}
	if !r.has("top stays") {
		copy(a[0], "........")
	}
}
