package rules_test

import (
	"cmp"
	"slices"
)

// This file adds links, storeys, variables and things that move to the naive interpreter. It too uses nothing of the product.

// dot is the cell that a thing leaves behind.
const dot = 46

// mostMoments is where the interpreter gives up, since it is slow.
const mostMoments = 400

// values is what the variables hold.
type values struct {
	x, y, home int
	s          string
	l          [3]int
}

// moment is all that a route remembers.
type moment struct {
	position
	values
	pieces string // the symbol of the piece on each cell, or 0
	shifts int    // of what drifts
}

type link struct{ a, b, w int }

// sight is what an expression sees.
type sight struct {
	moveView
	moment
	link
	place       spot
	spent, each int
}

// assignment writes one variable.
type assignment func(old sight, to *values)

// extras are the parts of a `move` clause that follow its directions.
type extras struct {
	letter  string
	each    [2]int
	allowed func(sight) bool
	price   func(sight) int
	sets    []assignment
}

// world is a puzzle with the rest of the language. A graph's grid is one row with its nodes' numbers,
// storeys lie one under another, and with no board there is one cell.
type world struct {
	*puzzle
	base, storey   int // the rows of a storey, or 0
	links          []link
	graph, oneWay  bool
	extras         []extras
	firsts, sets   []assignment
	inRange        func(values) bool
	conditions     []func(sight) bool
	price          func(sight) int
	until          func(sight) bool
	piece, drifter func(spot) bool
	sinks          func(s spot, piece int) bool
	sinksOutside   bool
	drift          spot
	gaveUp         bool
}

func (w *world) index(s spot) int { return s.row*len(w.grid[0]) + s.col }

func (w *world) drifted(m moment, s spot) (origin spot, is bool) {
	origin = s.plus(w.drift, -m.shifts)
	return origin, w.inside(s) && w.inside(origin) && has(w.drifter, origin)
}

// cell is what the board has at a moment.
func (w *world) cell(m moment, s spot) int {
	origin, drifted := w.drifted(m, s)
	switch {
	case !w.inside(s):
		return 0
	case m.pieces != "" && m.pieces[w.index(s)] != 0:
		return int(m.pieces[w.index(s)])
	case drifted:
		return w.grid[origin.row][origin.col]
	case has(w.drifter, s) || has(w.piece, s):
		return dot
	}
	return w.grid[s.row][s.col]
}

func (w *world) count(m moment, symbol int) int {
	return len(slices.DeleteFunc(w.spots(), func(s spot) bool { return w.cell(m, s) != symbol }))
}

// island is the first of the equal cells that are joined to one.
func (w *world) island(s spot) int {
	area := []spot{s}
	for i := 0; i < len(area); i++ {
		for _, next := range w.spots() {
			if w.touch(area[i], next) && w.grid[next.row][next.col] == w.grid[s.row][s.col] && !slices.Contains(area, next) {
				area = append(area, next)
			}
		}
	}
	return w.index(slices.MinFunc(area, func(a, b spot) int { return w.index(a) - w.index(b) }))
}

func (w *world) touch(a, b spot) bool {
	d := b.plus(a, -1)
	if w.storey == 0 || a.row/w.storey == b.row/w.storey {
		return slices.Contains(sides, d)
	}
	return d == spot{w.storey, 0} || d == spot{-w.storey, 0}
}

// shove moves every piece, the foremost first.
func (w *world) shove(pieces string, d spot, slides bool) string {
	board, order := []byte(pieces), w.spots()
	slices.SortStableFunc(order, func(a, b spot) int { return (b.row-a.row)*d.row + (b.col-a.col)*d.col })
	for _, s := range order {
		for piece := board[w.index(s)]; piece != 0 && d != (spot{}); {
			next := s.plus(d, 1)
			if w.inside(next) && !w.wall(next) && w.sinks(next, int(board[w.index(next)])) || !w.inside(next) && w.sinksOutside {
				board[w.index(s)] = 0
				break
			}
			if !w.inside(next) || w.wall(next) || board[w.index(next)] != 0 {
				break
			}
			board[w.index(s)], board[w.index(next)], s = 0, piece, next
			if !slides {
				break
			}
		}
	}
	return string(board)
}

// attempt is a move before its conditions are tried.
type attempt struct {
	option
	link
	target spot
	pieces string
}

func (w *world) attempts(m moment, fires []map[spot]bool) (all []attempt) {
	if w.piece != nil {
		for i, rule := range w.moves {
			for _, d := range rule.directions {
				if o, ok := w.begin(m.position, i, d, 1); ok {
					o.view, o.to.phase = moveView{dr: d.row, dc: d.col, phase: m.phase}, (m.phase+1)%w.cycle
					all = append(all, attempt{option: o, pieces: w.shove(m.pieces, d, rule.moveKind == "slide")})
				}
			}
		}
		return all
	}
	here := m.at.col + w.base
	for _, l := range w.links {
		for i, ends := range [][2]int{{l.a, l.b}, {l.b, l.a}} {
			if next := (spot{0, ends[1] - w.base}); ends[0] == here && (i == 0 || !w.oneWay) && !w.wall(next) {
				o := option{to: w.stand(m.position, next), clause: -1, view: moveView{here: here, next: ends[1]}}
				all = append(all, attempt{option: o, link: l, target: next})
			}
		}
	}
	for _, o := range w.options(m.position, fires) {
		target := m.at.plus(spot{o.view.dr, o.view.dc}, 1)
		if w.storey == 0 || o.clause < 0 || target == m.at || w.touch(m.at, target) {
			o.view.here, o.view.next = w.cell(m, m.at), w.cell(m, target)
			all = append(all, attempt{option: o, target: target})
		}
	}
	return all
}

// isHit reports whether the walker or a piece stands on a cell that drifts.
func (w *world) isHit(m moment) bool {
	return w.drifter != nil && slices.ContainsFunc(w.spots(), func(s spot) bool {
		_, drifted := w.drifted(m, s)
		return drifted && (w.piece == nil && s == m.at && !m.gone || w.piece != nil && m.pieces[w.index(s)] != 0)
	})
}

// trip is a route with its end. Its order is what breaks ties, and it has a name for each move or, on a graph, each node.
type trip struct {
	end         moment
	cost, moves int
	order       string
	names       []string
	passed      []spot
	parent      int
}

func (a trip) compare(b trip) int {
	return cmp.Or(a.cost-b.cost, a.moves-b.moves, cmp.Compare(a.order, b.order))
}

func (w *world) named(t trip, letter string, clause int) trip {
	order := cmp.Or(letter, "?")
	switch {
	case w.graph:
		letter, order = number(t.end.at.col+w.base), string(rune(t.end.at.col))
	case clause >= 0 && w.extras[clause].letter != "":
		letter, order = w.extras[clause].letter, string(rune('a'+clause))
	}
	t.names, t.order = append(slices.Clip(t.names), letter), t.order+order
	return t
}

func (w *world) starts() (all []trip) {
	for _, s := range w.spots() {
		if !w.from(s) || w.piece == nil && w.isWall(s) {
			continue
		}
		t := trip{end: moment{position: w.stand(position{}, s)}}
		if w.piece != nil {
			board := make([]byte, len(w.spots()))
			for i, s := range w.spots() {
				if w.piece(s) {
					board[i] = byte(w.grid[s.row][s.col])
				}
			}
			t.end.pieces = string(board)
		}
		for _, first := range w.firsts {
			first(sight{moment: t.end, place: s}, &t.end.values)
		}
		if w.graph {
			t = w.named(t, "", -1)
		}
		all = append(all, t)
	}
	return all
}

// longer returns the trips that have one more move.
func (w *world) longer(t trip, fires []map[spot]bool) (all []trip) {
	if t.end.gone {
		return nil
	}
	for _, a := range w.attempts(t.end, fires) {
		own := extras{}
		if a.clause >= 0 {
			own = w.extras[a.clause]
		}
		for each := own.each[0]; each <= own.each[1]; each++ {
			v := sight{a.view, t.end, a.link, a.target, t.cost, each}
			if own.allowed != nil && !own.allowed(v) || slices.ContainsFunc(w.conditions, func(holds func(sight) bool) bool { return !holds(v) }) {
				continue
			}
			next := trip{moment{a.to, t.end.values, a.pieces, t.end.shifts}, t.cost, t.moves + 1, t.order, t.names, a.passed, a.view.here}
			for _, set := range slices.Concat(w.sets, own.sets) {
				set(v, &next.end.values)
			}
			price := w.price
			if own.price != nil {
				price = own.price
			}
			if next.cost += a.price + price(v); w.worst {
				next.cost = max(t.cost, a.price+price(v))
				next.end.peak = next.cost
			}
			hit := w.isHit(next.end)
			if w.drifter != nil {
				next.end.shifts = min(next.end.shifts+1, len(w.grid)+len(w.grid[0]))
			}
			if next.end.gone {
				next.end.at = a.target
			}
			if !hit && !w.isHit(next.end) && w.inRange(next.end.values) && (w.limit < 0 || next.cost <= w.limit) {
				all = append(all, w.named(next, a.letter, a.clause))
			}
		}
	}
	return all
}

func (w *world) wins(t trip) bool {
	return (t.end.gone || has(w.to, t.end.at) && w.isDone(t.end.position)) && w.until(sight{moment: t.end, place: t.end.at})
}

// explore meets trips from the best to the worst, and goes on from the first to each moment. False stops it.
func (w *world) explore(meet func(trip) bool) {
	queue, settled, fires := w.starts(), map[moment]bool{}, w.fires()
	for len(queue) > 0 && meet(queue[0]) {
		t := queue[0]
		if queue = queue[1:]; settled[t.end] {
			continue
		}
		if settled[t.end] = true; len(settled) > mostMoments {
			w.gaveUp = true
			return
		}
		for _, next := range w.longer(t, fires) {
			if !settled[next.end] || len(next.passed) > 0 {
				i, _ := slices.BinarySearchFunc(queue, next, trip.compare)
				queue = slices.Insert(queue, i, next)
			}
		}
	}
}

func (w *world) best() (best trip, found bool) {
	w.explore(func(t trip) bool {
		best, found = t, w.wins(t)
		return !found
	})
	return best, found
}

// spread returns the best trip to each place, or over it.
func (w *world) spread() map[spot]trip {
	first := map[spot]trip{}
	w.explore(func(t trip) bool {
		for _, s := range append(t.passed, t.end.at) {
			if _, met := first[s]; !met && w.inside(s) {
				first[s] = t
			}
		}
		return true
	})
	return first
}

func (w *world) spreadFrom(start spot) map[spot]trip {
	other, board := *w, *w.puzzle
	other.puzzle, board.from = &board, func(s spot) bool { return s == start }
	return other.spread()
}

// dist heeds only the links and their costs.
func (w *world) dist(u, v int) int {
	bare := world{
		puzzle: &puzzle{grid: w.grid, wall: func(spot) bool { return false }, worst: w.worst, limit: -1},
		base:   w.base, links: w.links, oneWay: w.oneWay, price: w.price, inRange: func(values) bool { return true },
	}
	if t, ok := bare.spreadFrom(spot{0, u - w.base})[spot{0, v - w.base}]; ok {
		return t.cost
	}
	return -1
}

// follow returns the least cost at which a route wins with its last move, and no sooner.
func (w *world) follow(names []string) (cost int, wins bool) {
	type end struct {
		moment
		cost int
	}
	seen, fires := map[end]bool{}, w.fires()
	for trips := w.starts(); len(trips) > 0; clear(seen) {
		var next []trip
		for _, t := range trips {
			if len(t.names) > len(names) || !slices.Equal(t.names, names[:len(t.names)]) || seen[end{t.end, t.cost}] {
				continue
			}
			seen[end{t.end, t.cost}] = true
			if !w.wins(t) {
				next = append(next, w.longer(t, fires)...)
			} else if len(t.names) == len(names) && (!wins || t.cost < cost) {
				cost, wins = t.cost, true
			}
		}
		trips = next
	}
	return cost, wins
}
