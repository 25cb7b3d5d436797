package slips

import "slices"

func lines() []solution {
	return []solution{
		{1697, hideAndSeek, []mistake{
			{"short", "The range check says < 100000 instead of <= 100000, so position 100000 is never entered."},
			{"positive", "The range check says > 0 instead of >= 0, so position 0 is never entered."},
			{"cap at target", "Doubling is allowed only when 2X <= K, so routes that overshoot the target and walk back are missed."},
		}},
		{13549, freeDoubling, []mistake{
			{"plus first", "Cells are marked when pushed and X+1 is tried before 2X, so from 1 position 2 is fixed at one second instead of none."},
			{"wrong guard", "The doubling guard tests X <= 100000 instead of 2X <= 100000, so doubling a large position indexes past the array."},
		}},
		{13913, hideAndSeek, []mistake{
			{"backwards", "The route is printed from K back to N, without being reversed."},
			{"zero parent", "The walk back through the parents stops at position 0 as if it meant no parent, so a 0 is left out of the route."},
			{"walk back", "The shortcut for N > K prints the positions with i > K instead of i >= K, so the route lacks K itself."},
		}},
		{16928, snakes, []mistake{
			{"five faces", "The die loop says < 6 instead of <= 6, so a six is never rolled."},
			{"optional", "The square landed on is queued as well as the end of its snake or ladder, so the jumps are optional."},
			{"count twice", "The second input loop runs N times instead of M, so it misses snakes or reads past the input."},
		}},
	}
}

const lineEnd = 100_000

func hideAndSeek(r *run) {
	n, k := r.num(), r.num()
	if r.problem == 13913 && n > k {
		var route []int
		for i := n; i >= k+pick(r, "walk back", 1, 0); i-- {
			route = append(route, i)
		}
		r.say(n - k)
		r.sayRow(route)
		return
	}
	low, high := pick(r, "positive", 1, 0), pick(r, "short", lineEnd-1, lineEnd)
	dist, parent := slices.Repeat([]int{-1}, lineEnd+1), make([]int, lineEnd+1)
	dist[n], parent[n] = 0, -1
	for q := []int{n}; len(q) > 0 && dist[k] < 0; {
		c := pop(&q)
		for i, x := range [3]int{c - 1, c + 1, 2 * c} {
			if x < low || x > high || dist[x] >= 0 || i == 2 && x > k && r.has("cap at target") {
				continue
			}
			dist[x], parent[x] = dist[c]+1, c
			q = append(q, x)
		}
	}
	r.say(dist[k])
	if r.problem == 13913 {
		var route []int
		for x := k; x != -1 && (x != 0 || !r.has("zero parent")); x = parent[x] {
			route = append(route, x)
		}
		if !r.has("backwards") {
			slices.Reverse(route)
		}
		r.sayRow(route)
	}
}

func freeDoubling(r *run) {
	n, k := r.num(), r.num()
	dist := slices.Repeat([]int{-1}, lineEnd+1)
	dist[n] = 0
	// The deque is a stack for its front and a queue for its back.
	front, back := []int{}, []int{n}
	for {
		var c int
		if last := len(front) - 1; last >= 0 {
			c, front = front[last], front[:last]
		} else {
			c = pop(&back)
		}
		if c == k {
			r.say(dist[c])
			return
		}
		for _, step := range pick(r, "plus first", [3]int{-1, 1, 0}, [3]int{0, -1, 1}) {
			if step == 0 {
				if pick(r, "wrong guard", c, 2*c) <= lineEnd && dist[2*c] < 0 {
					dist[2*c] = dist[c]
					front = append(front, 2*c)
				}
			} else if x := c + step; x >= 0 && x <= lineEnd && dist[x] < 0 {
				dist[x] = dist[c] + 1
				back = append(back, x)
			}
		}
	}
}

func snakes(r *run) {
	n, m := r.num(), r.num()
	var jump [101]int
	for range n + pick(r, "count twice", n, m) {
		from := r.num()
		jump[from] = r.num()
	}
	dist := slices.Repeat([]int{-1}, 101)
	dist[1] = 0
	for q := []int{1}; len(q) > 0; {
		c := pop(&q)
		visit := func(x int) {
			if dist[x] < 0 {
				dist[x] = dist[c] + 1
				q = append(q, x)
			}
		}
		for x := c + 1; x <= min(100, c+pick(r, "five faces", 5, 6)); x++ {
			if jump[x] != 0 {
				visit(jump[x])
			}
			if jump[x] == 0 || r.has("optional") {
				visit(x)
			}
		}
	}
	r.say(dist[100])
}
