package rules_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// This file interprets a puzzle word by word, as the manual describes it. It has no tables, and uses nothing of the product.

type spot struct{ row, col int }

func (s spot) plus(d spot, times int) spot { return spot{s.row + d.row*times, s.col + d.col*times} }

// move is what the expressions of a move see.
type moveView struct{ here, next, dr, dc, length, phase int }

type moveRule struct {
	directions  []spot
	moveKind    string
	least, most func(here int) int
	cost        func(moveView) int
	times       int // -1 if unlimited
}

type lock struct{ keys, doors func(spot) bool }

// puzzle is a board of digits with its rules. A set that the rules lack is nil.
type puzzle struct {
	grid                                    [][]int
	wall, from, to                          func(spot) bool
	collect, portal, fire, spared           func(spot) bool
	via                                     []func(spot) bool
	locks                                   []lock
	moves                                   []moveRule
	cost                                    func(moveView) int
	allowed                                 func(moveView) bool
	cycle, breaks, turn, limit              int // the limit is -1 if there is none
	outside, worst, mustTurn, countsTurning bool
}

func has(set func(spot) bool, s spot) bool { return set != nil && set(s) }

func (p *puzzle) inside(s spot) bool {
	return s.row >= 0 && s.row < len(p.grid) && s.col >= 0 && s.col < len(p.grid[0])
}

func (p *puzzle) spots() (all []spot) {
	for row := range p.grid {
		for col := range p.grid[0] {
			all = append(all, spot{row, col})
		}
	}
	return all
}

func (p *puzzle) isWall(s spot) bool {
	return p.wall(s) && !slices.ContainsFunc(p.locks, func(l lock) bool { return l.doors(s) })
}

func (p *puzzle) bit(s spot) uint64 { return 1 << (s.row*len(p.grid[0]) + s.col) }

type position struct {
	at, heading                      spot
	keys                             [2]bool
	collected                        uint64
	used                             [4]int
	stage, broken, phase, time, peak int
	gone                             bool
}

type way struct {
	cost, moves int
	route       string
	start       spot
}

func (a way) compare(b way) int {
	return cmp.Or(a.cost-b.cost, a.moves-b.moves, strings.Compare(a.route, b.route))
}

func (p *puzzle) stand(pos position, s spot) position {
	pos.at = s
	for i, l := range p.locks {
		pos.keys[i] = pos.keys[i] || l.keys(s)
	}
	if has(p.collect, s) {
		pos.collected |= p.bit(s)
	}
	for pos.stage < len(p.via) && p.via[pos.stage](s) {
		pos.stage++
	}
	return pos
}

func (p *puzzle) isShut(pos position, s spot) bool {
	for i, l := range p.locks {
		if l.doors(s) && !pos.keys[i] {
			return true
		}
	}
	return false
}

func (p *puzzle) isDone(pos position) bool {
	missing := func(s spot) bool { return has(p.collect, s) && pos.collected&p.bit(s) == 0 }
	return pos.stage == len(p.via) && !slices.ContainsFunc(p.spots(), missing)
}

// fires returns what burns after each number of moves, until that stops changing.
func (p *puzzle) fires() []map[spot]bool {
	burning := map[spot]bool{}
	for _, s := range p.spots() {
		if has(p.fire, s) {
			burning[s] = true
		}
	}
	for all := []map[spot]bool{burning}; ; all = append(all, burning) {
		before := burning
		burning = maps.Clone(before)
		for _, s := range p.spots() {
			near := slices.ContainsFunc(sides, func(d spot) bool { return before[s.plus(d, 1)] })
			if near && !p.isWall(s) && !has(p.spared, s) {
				burning[s] = true
			}
		}
		if len(burning) == len(before) {
			return all
		}
	}
}

var sides = []spot{{1, 0}, {0, -1}, {0, 1}, {-1, 0}}

type option struct {
	to     position
	price  int
	letter string
	passed []spot
	clause int // of the moves, or -1 for a portal or a link
	view   moveView
}

func (p *puzzle) lengths(pos position, m moveRule, d spot) (lengths []int) {
	free := 0
	for next := pos.at.plus(d, 1); d != (spot{}) && p.inside(next) && !p.isWall(next) && !p.isShut(pos, next); next = next.plus(d, 1) {
		free++
	}
	here := p.grid[pos.at.row][pos.at.col]
	for length := 1; length < 12; length++ {
		inRange := length >= m.least(here) && length <= m.most(here)
		if m.moveKind == "slide" && length == free || m.moveKind == "run" && inRange && length <= free || m.moveKind == "jump" && inRange {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

func (p *puzzle) options(pos position, fires []map[spot]bool) (all []option) {
	try := func(o option, target spot, length int, cost func(moveView) int) {
		h := moveView{here: p.grid[pos.at.row][pos.at.col], dr: target.row - pos.at.row, dc: target.col - pos.at.col, length: length, phase: pos.phase}
		o.to.phase, o.to.time = (pos.phase+1)%p.cycle, min(pos.time+1, len(fires)-1)
		switch {
		case !p.inside(target):
			o.to.gone = true
			if !p.outside || !p.isDone(pos) {
				return
			}
		case fires[o.to.time][target]:
			return
		case target == pos.at:
			h.next, h.length = h.here, 0
		case p.isShut(pos, target) || p.isWall(target) && pos.broken == p.breaks:
			return
		default:
			h.next, o.to = p.grid[target.row][target.col], p.stand(o.to, target)
			if p.isWall(target) {
				o.to.broken++
			}
		}
		if p.allowed(h) {
			o.price, o.view = o.price+cost(h), h
			all = append(all, o)
		}
	}
	for i, m := range p.moves {
		for _, d := range m.directions {
			for _, length := range p.lengths(pos, m, d) {
				if o, ok := p.begin(pos, i, d, length); ok {
					try(o, pos.at.plus(d, length), length, m.cost)
				}
			}
		}
	}
	for _, s := range p.spots() {
		twin := has(p.portal, pos.at) && has(p.portal, s) && p.grid[s.row][s.col] == p.grid[pos.at.row][pos.at.col]
		if twin && s != pos.at && !p.isWall(s) {
			try(option{to: pos, clause: -1}, s, 1, p.cost)
		}
	}
	return all
}

// begin has what a move does whatever cell it ends on.
func (p *puzzle) begin(pos position, clause int, d spot, length int) (option, bool) {
	m, o := p.moves[clause], option{to: pos, clause: clause}
	if m.times >= 0 {
		o.to.used[clause]++
	}
	dot, cross := d.row*pos.heading.row+d.col*pos.heading.col, d.row*pos.heading.col-d.col*pos.heading.row
	if p.countsTurning {
		o.to.heading = d
	}
	if dot < 0 || cross != 0 {
		o.price = p.turn
	}
	if i := slices.Index(sides, d); i >= 0 {
		o.letter = "DLRU"[i : i+1]
	}
	for n := 1; n < length && m.moveKind != "jump"; n++ {
		o.passed = append(o.passed, pos.at.plus(d, n))
	}
	return o, pos.used[clause] != m.times && (!p.mustTurn || dot == 0)
}

// relax improves ways until none can be. It also returns the least cost of each cell that is stood on or passed over.
func (p *puzzle) relax(from func(spot) bool) (ways map[position]way, touched map[spot]int) {
	ways, touched = map[position]way{}, map[spot]int{}
	touch := func(s spot, cost int) {
		if known, ok := touched[s]; !ok || cost < known {
			touched[s] = cost
		}
	}
	var queue []position
	for _, s := range p.spots() {
		if from(s) && !p.isWall(s) {
			start := p.stand(position{}, s)
			ways[start], queue = way{start: s}, append(queue, start)
			touch(s, 0)
		}
	}
	for fires := p.fires(); len(queue) > 0; queue = queue[1:] {
		before := ways[queue[0]]
		for _, o := range p.options(queue[0], fires) {
			w := way{before.cost + o.price, before.moves + 1, before.route + o.letter, before.start}
			if p.worst {
				w.cost = max(before.cost, o.price)
				o.to.peak = w.cost
			}
			if p.limit >= 0 && w.cost > p.limit {
				continue
			}
			for _, s := range append(o.passed, o.to.at) {
				touch(s, w.cost)
			}
			if known, ok := ways[o.to]; !ok || w.compare(known) < 0 {
				ways[o.to] = w
				if !o.to.gone {
					queue = append(queue, o.to)
				}
			}
		}
	}
	return ways, touched
}

func (p *puzzle) bestWay() (best way, found bool) {
	ways, _ := p.relax(p.from)
	for pos, w := range ways {
		wins := pos.gone || has(p.to, pos.at) && p.isDone(pos)
		if wins && (!found || w.compare(best) < 0) {
			best, found = w, true
		}
	}
	return best, found
}

// wave prints reached, missed, farthest and distances.
func (p *puzzle) wave() string {
	_, touched := p.relax(p.from)
	missed, farthest, distances := 0, 0, []int{}
	for _, s := range p.spots() {
		cost, reached := touched[s]
		farthest = max(farthest, cost)
		switch {
		case p.isWall(s):
			cost = 0
		case !reached:
			cost, missed = -1, missed+1
		}
		distances = append(distances, cost)
	}
	return fmt.Sprint(len(touched), missed, farthest, distances)
}

func (p *puzzle) diameter() (most int) {
	for _, from := range p.spots() {
		ways, _ := p.relax(func(s spot) bool { return s == from })
		least := map[spot]int{}
		for pos, w := range ways {
			if known, ok := least[pos.at]; !p.isWall(pos.at) && (!ok || w.cost < known) {
				least[pos.at] = w.cost
			}
		}
		most = slices.Max(slices.AppendSeq([]int{most}, maps.Values(least)))
	}
	return most
}

// regions prints each one's size, sum, top, left, bottom, right and edge. It is false if a move cannot be taken back.
func (p *puzzle) regions() (printed string, twoWay bool) {
	leads := func(from, to spot) bool {
		return slices.ContainsFunc(p.options(position{at: from}, p.fires()), func(o option) bool { return o.to.at == to })
	}
	seen := map[spot]bool{}
	for _, first := range p.spots() {
		for _, o := range p.options(position{at: first}, p.fires()) {
			if !p.isWall(first) && !leads(o.to.at, first) {
				return "", false
			}
		}
		if seen[first] || p.isWall(first) {
			continue
		}
		ways, _ := p.relax(func(s spot) bool { return s == first })
		var rows, cols []int
		sum, edge := 0, false
		for pos := range ways {
			seen[pos.at], sum = true, sum+p.grid[pos.at.row][pos.at.col]
			rows, cols = append(rows, pos.at.row+1), append(cols, pos.at.col+1)
			edge = edge || slices.ContainsFunc(sides, func(d spot) bool { return !p.inside(pos.at.plus(d, 1)) })
		}
		printed += fmt.Sprintln(len(ways), sum, slices.Min(rows), slices.Min(cols), slices.Max(rows), slices.Max(cols), edge)
	}
	return cmp.Or(printed, "-1"), true
}
