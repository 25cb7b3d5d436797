package slips

func marbles() []solution {
	return []solution{
		{13459, marble, []mistake{
			{"eleven", "The search stops at depth > 10 instead of >= 10, so an eleventh tilt is allowed."},
			{"red first", "Red in the hole is tested before blue, so a tilt that drops both counts as a win."},
			{"minus one", "An unsolvable board prints -1 instead of 0."},
		}},
		{13460, marble, []mistake{
			{"nine", "The count starts at 1 and the search stops at count >= 10, so only nine tilts are allowed."},
			{"wrong one back", "When the marbles stop on one cell, the one that rolled less is moved back instead of the one that rolled more, so they swap order."},
			{"give up", "When blue drops, the direction loop does break instead of continue, so the remaining tilts of that state (order U, D, L, R) are skipped."},
			{"marble wall", "The marbles' letters stay on the board and rolling goes on only over . and O, so both starting cells act as walls."},
		}},
		{15644, marble, []mistake{
			{"letters", "The letters L and R are swapped in the table used to print the route."},
			{"last letter", "The winning tilt is not appended to the route, so the route is one letter short."},
			{"blue rests", "Blue's roll does not test for the hole, so it rolls over it and never drops."},
		}},
		{15653, marble, []mistake{
			{"limit kept", "The limit of ten tilts is kept from the earlier problem, so longer solutions print -1."},
			{"red only", "Visited is keyed on red's position alone, ignoring blue's."},
			{"both move", "A tilt is skipped when either marble stays where it was, instead of when both do."},
		}},
	}
}

type marbleState struct {
	red, blue point
	route     string
}

func marble(r *run) {
	n, _ := r.num(), r.num()
	route, won := marbleRoute(r, r.chars(n))
	switch {
	case r.problem == 13459 && won:
		r.say(1)
	case r.problem == 13459:
		r.say(pick(r, "minus one", -1, 0))
	case !won:
		r.say(-1)
	default:
		r.say(len(route))
		if r.problem == 15644 {
			r.say(pick(r, "last letter", route[:len(route)-1], route))
		}
	}
}

func marbleRoute(r *run, a [][]byte) (string, bool) {
	limit := pick(r, "eleven", 11, pick(r, "nine", 9, 10))
	if r.problem == 15653 && !r.has("limit kept") {
		limit = inf
	}
	key := func(red, blue point) [2]point { return [2]point{red, pick(r, "red only", point{}, blue)} }
	hole, start := find(a, 'O')[0], marbleState{red: find(a, 'R')[0], blue: find(a, 'B')[0]}
	seen := map[[2]point]bool{key(start.red, start.blue): true}
	// 15644 tries D, R, U, L, so that its right route is the reference's.
	order := [4]int{0, 1, 2, 3}
	if r.problem == 15644 {
		order = [4]int{1, 3, 0, 2}
	}
	for q := []marbleState{start}; len(q) > 0 && len(q[0].route) < limit; {
		c := pop(&q)
		for _, i := range order {
			red, blue := tilt(r, a, c, i)
			route := c.route + pick(r, "letters", "UDRL", "UDLR")[i:i+1]
			lost := blue == hole && !r.has("blue rests")
			if red == hole && (!lost || r.has("red first")) {
				if !r.has("both move") || blue != c.blue {
					return route, true
				}
			}
			if lost && r.has("give up") {
				break
			}
			if lost || seen[key(red, blue)] || r.has("both move") && (red == c.red || blue == c.blue) {
				continue
			}
			seen[key(red, blue)] = true
			q = append(q, marbleState{red, blue, route})
		}
	}
	return "", false
}

// tilt rolls each marble alone, then parts them if they met.
func tilt(r *run, a [][]byte, c marbleState, i int) (red, blue point) {
	roll := func(p point, drops bool) (point, int) {
		for steps := 0; ; steps++ {
			next := a[p.x+dx[i]][p.y+dy[i]]
			if next == '#' || r.has("marble wall") && next != '.' && next != 'O' {
				return p, steps
			}
			if p = (point{p.x + dx[i], p.y + dy[i]}); next == 'O' && drops {
				return p, steps + 1
			}
		}
	}
	red, redSteps := roll(c.red, true)
	blue, blueSteps := roll(c.blue, !r.has("blue rests"))
	if red == blue && a[red.x][red.y] != 'O' {
		if pick(r, "wrong one back", redSteps < blueSteps, redSteps > blueSteps) {
			red = point{red.x - dx[i], red.y - dy[i]}
		} else {
			blue = point{blue.x - dx[i], blue.y - dy[i]}
		}
	}
	return red, blue
}
