package slips

import "fmt"

func costs() []solution {
	return []solution{
		{1261, fewestWalls, []mistake{
			{"all back", "Free steps go to the back of the deque like wall steps, so it is a plain BFS in which the first visit fixes a cell's cost."},
			{"two ways", "The direction loop tries only down and right, never up or left."},
		}},
		{4485, caves, []mistake{
			{"free start", "The start's distance is set to 0 instead of its own cost, so the first cell is not paid for."},
			{"same number", "The case counter is never incremented, so every line says Problem 1."},
			{"or equal", "Relaxation uses <= instead of <, so ties are queued again and again, for ever if two cells of cost 0 are adjacent."},
		}},
	}
}

func fewestWalls(r *run) {
	m, n := r.num(), r.num()
	a, dist := r.chars(n), table(n, m, -1)
	dist[0][0] = 0
	for q := []point{{}}; len(q) > 0; {
		c := pop(&q)
		for _, i := range pick(r, "two ways", []int{1, 3}, []int{0, 1, 2, 3}) {
			x, y := c.x+dx[i], c.y+dy[i]
			if !inside(x, y, n, m) || dist[x][y] >= 0 {
				continue
			}
			dist[x][y] = dist[c.x][c.y] + int(a[x][y]-'0')
			if a[x][y] == '1' || r.has("all back") {
				q = append(q, point{x, y})
			} else {
				q = append([]point{{x, y}}, q...)
			}
		}
	}
	r.say(dist[n-1][m-1])
}

func caves(r *run) {
	for t := 1; ; t += pick(r, "same number", 0, 1) {
		n := r.num()
		if n == 0 {
			return
		}
		a, dist := r.nums(n, n), table(n, n, inf)
		dist[0][0] = pick(r, "free start", 0, a[0][0])
		for q := []node{{d: dist[0][0]}}; len(q) > 0; {
			c := popNearest(&q)
			if r.has("or equal") {
				r.tick()
			}
			for i := range 4 {
				x, y := c.x+dx[i], c.y+dy[i]
				if inside(x, y, n, n) && c.d+a[x][y] < dist[x][y]+pick(r, "or equal", 1, 0) {
					dist[x][y] = c.d + a[x][y]
					pushNode(&q, node{x, y, dist[x][y], 0})
				}
			}
		}
		r.say(fmt.Sprintf("Problem %d: %d", t, dist[n-1][n-1]))
	}
}

// pushNode and popNearest keep a binary heap ordered by distance.
func pushNode(q *[]node, c node) {
	h := *q
	h = append(h, c)
	for i := len(h) - 1; h[i].d < h[(i-1)/2].d; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
	*q = h
}

func popNearest(q *[]node) node {
	h, last := *q, len(*q)-1
	top := h[0]
	h[0] = h[last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h[child+1].d < h[child].d {
			child++
		}
		if h[i].d <= h[child].d {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	*q = h[:last]
	return top
}
