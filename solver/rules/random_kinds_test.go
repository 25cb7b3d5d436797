package rules_test

import (
	"cmp"
	"fmt"
	"slices"
)

// This file makes up rules for each kind of search.

func inventGraph(in *inventor) {
	in.graph, in.oneWay, in.base = true, in.IntN(2) == 0, in.IntN(2)
	in.say("base %d; link a %s b", in.base, either(in.oneWay, ">", "-"))
	least, hub := 1+in.IntN(10), 0
	in.parts, in.draw = "nodes M H E[M](a w b)", func() string {
		nodes, count := least+in.IntN(3), in.IntN(3*least+2)
		in.board().grid, in.links, hub = [][]int{nil}, nil, in.base+in.IntN(nodes)
		for node := range nodes {
			in.board().grid[0] = append(in.board().grid[0], in.base+node)
		}
		drawn := fmt.Sprintln(nodes, count, hub)
		for range count {
			l := link{in.base + in.IntN(nodes), in.base + in.IntN(nodes), in.IntN(4)}
			in.links, drawn = append(in.links, l), drawn+fmt.Sprintln(l.a, l.w, l.b)
		}
		return drawn
	}
	node := func(s spot) int { return s.col + in.base }
	in.cells = func(many bool) (string, func(spot) bool) {
		one, other := in.base+in.IntN(least), in.base+in.IntN(least)
		sets := map[string]func(spot) bool{
			number(one): in.digit(one), "H": func(s spot) bool { return node(s) == hub },
			fmt.Sprint(one, other):   func(s spot) bool { return node(s) == one || node(s) == other },
			fmt.Sprint("last ", one): func(s spot) bool { return node(s) == one || s.col == len(in.board().grid[0])-1 },
		}
		if many && in.IntN(3) == 0 {
			sets = map[string]func(spot) bool{
				"any": func(spot) bool { return true }, "first": func(s spot) bool { return s.col == 0 },
				"(node % 3 != K)": func(s spot) bool { return node(s)%3 != in.k }, "(node > H)": func(s spot) bool { return node(s) > hub },
			}
		}
		return pick(in.author, sets)
	}
	switch in.IntN(6) {
	case 0:
		in.board().wall = in.place("wall", false)
	case 1:
		in.board().wall = func(s spot) bool { return node(s)%4 == in.k }
		in.say("open (node %% 4 != K)")
	}
	in.moving.number("w", func(s sight) int { return s.w })
	in.moving.number("a", func(s sight) int { return s.a })
	in.moving.number("b", func(s sight) int { return s.b })
	if !in.oneWay && in.IntN(6) == 0 {
		if c := in.fact(in.inMove(), 0); in.IntN(2) == 0 {
			in.conditions = append(in.conditions, c.of)
			in.say("if %s", c.words)
		}
		in.ask(in.regionQuestion())
		return
	}
	in.hereAndNext()
	in.moving.number("w", func(s sight) int { return s.w })
	in.standing.number("node", func(s sight) int { return node(s.place) })
	remembers := in.IntN(3) == 0
	if remembers {
		in.variables()
	}
	waits := in.IntN(5) == 0
	if waits { // such a move has no fields
		in.moving = vocabulary{}
		in.hereAndNext()
	}
	if in.costs(in.inMove()); waits {
		in.stay()
	} else if !remembers && !in.usesSpent && in.IntN(3) == 0 {
		in.moving.number("dist(next, H)", func(s sight) int { return in.dist(s.next, hub) })
		in.standing.number("dist(H, node)", func(s sight) int { return in.dist(hub, node(s.place)) })
		if in.IntN(2) == 0 {
			in.ask(question{"dist(H, " + number(in.base) + ")", "print places; print map(places, dist(#, H) * 1000 + dist(H, #))", func() (int, string, bool) {
				var both []int
				for _, v := range in.board().grid[0] {
					both = append(both, in.dist(v, hub)*1000+in.dist(hub, v))
				}
				return in.dist(hub, in.base), fmt.Sprint(in.board().grid[0], both), true
			}})
			return
		}
	}
	in.everyMove()
	in.limited()
	in.search()
}

func inventVariablesAlone(in *inventor) {
	in.board().grid, in.draw = [][]int{{0}}, func() string { return "" }
	in.variables()
	in.puzzleOfVariables()
}

func (in *inventor) puzzleOfVariables() {
	in.costs(in.inMove())
	for range 2 + in.IntN(3) {
		in.stay()
	}
	in.everyMove()
	in.limited()
	n := in.number(in.remembered, 1)
	narrow := term[bool]{n.words + " == K", func(s sight) bool { return n.of(s) == in.k }} // which a start seldom meets
	in.goal(oneOf(in.author, narrow, narrow, in.fact(in.remembered, 1)))
	in.ask(in.routeQuestion())
}

// inventNumbers has only whole numbers with ranges, for which the product has a walker of their own.
func inventNumbers(in *inventor) {
	in.board().grid, in.draw, in.rarity = [][]int{{0}}, func() string { return "" }, 2
	low, high := -in.IntN(6), 4+in.IntN(9)
	in.inRange = func(v values) bool { return low <= min(v.x, v.y) && max(v.x, v.y) <= high }
	fields := []func(*values) *int{func(v *values) *int { return &v.x }, func(v *values) *int { return &v.y }}
	for i, field := range fields[:1+in.IntN(2)] {
		own := term[int]{"xy"[i:][:1], func(s sight) int { return *field(&s.values) }}
		words, first := assign(own.words, in.below(in.given, 4), field)
		in.declare(fmt.Sprintf("%s in %d..%d", words, low, high), first)
		in.remembered.numbers = append(in.remembered.numbers, own, own, own)
		in.setters = append(in.setters, func(v vocabulary) (string, assignment) {
			n := in.number(v, in.IntN(3))
			return assign(own.words, oneOf(in.author, n,
				term[int]{own.words + " + " + n.words, func(s sight) int { return own.of(s) + n.of(s) }},
				term[int]{own.words + " - 1", func(s sight) int { return own.of(s) - 1 }},
				term[int]{fmt.Sprintf("%s != 0 ? 12 / %[1]s : 5", own.words), func(s sight) int { return either(own.of(s) != 0, 12/cmp.Or(own.of(s), 1), 5) }},
			), field)
		})
	}
	in.puzzleOfVariables()
}

func inventVariablesOnAGrid(in *inventor) {
	in.flat(1+in.IntN(4), 2+in.IntN(4), "0000011223456")
	in.hereAndNext()
	in.rowAndCol()
	in.direction()
	in.moving.number("length", func(s sight) int { return s.length })
	in.standing.number("cell", func(s sight) int { return in.cell(s.moment, s.place) })
	in.given.number("count(2)", func(s sight) int { return in.count(s.moment, 2) })
	in.moving.number("at(row + dr, col - 1)", func(s sight) int { return in.cell(s.moment, s.place.plus(spot{s.dr, -1}, 1)) })
	if in.IntN(6) > 0 {
		in.variables()
	}
	if in.oneIn(8) {
		in.board().cycle = 2
		in.say("cycle 2")
		in.moving.number("phase", func(s sight) int { return s.phase })
	}
	in.costs(in.inMove())
	for range 1 + in.IntN(2) {
		in.steps("", "", "", "", "slide", "jump 2", "run (K + 1)", "run any")
	}
	if len(in.setters) > 0 && in.IntN(3) == 0 {
		in.stay()
	}
	if in.everyMove(); in.oneIn(8) {
		in.board().portal, in.lettered = in.place("portal", false), false
	}
	if in.IntN(2) == 0 {
		in.obstacles()
	}
	switch in.IntN(10) {
	case 0:
		in.declare("home = island", func(s sight, to *values) { to.home = in.island(s.place) })
		in.goal(term[bool]{"island != home and cell == 0", func(s sight) bool { return in.island(s.place) != s.home && in.cell(s.moment, s.place) == 0 }})
	case 1:
		in.goal(in.fact(in.standing.with(in.remembered), 0))
		in.board().outside, in.board().to = true, nil
		in.say("to outside")
		in.ask(in.routeQuestion())
		return
	}
	in.search()
}

// inventRuns has boards on which many runs cross.
func inventRuns(in *inventor) {
	in.flat(1+in.IntN(7), 3+in.IntN(7), "0000000000112")
	in.hereAndNext()
	in.direction()
	in.moving.number("length", func(s sight) int { return s.length })
	if in.rarity = 4; in.IntN(4) == 0 {
		in.costs(in.inMove())
	}
	for in.steps("run (K + 1)", "run (K + 1)", "run any"); len(in.extras) < 3 && in.IntN(4) == 0; {
		in.steps("", "slide", "run (K + 1)")
	}
	if in.everyMove(); in.IntN(2) == 0 {
		in.obstacles()
	}
	in.search()
}

func inventStoreys(in *inventor) {
	layers, rows, cols := 1+in.IntN(3), 1+in.IntN(3), 1+in.IntN(4)
	in.storey, in.lettered = rows, false
	in.parts, in.draw = "layers rows cols grid", func() string {
		return fmt.Sprintln(layers, rows, cols) + in.drawGrid(layers*rows, cols, "00000111223456")
	}
	in.board().wall = in.digit(1)
	in.say("wall 1")
	in.cells = func(bool) (string, func(spot) bool) {
		digit := 2 + in.IntN(5)
		return number(digit), in.digit(digit)
	}
	rule := moveRule{directions: append([]spot{{rows, 0}, {-rows, 0}}, sides...), moveKind: "jump", least: always(1), most: always(1)}
	if in.IntN(6) == 0 {
		rule.times, rule.cost = -1, in.board().cost
		in.board().moves, in.extras = []moveRule{rule}, []extras{{}}
		in.say("move 6")
		in.ask(in.regionQuestion())
		return
	}
	in.hereAndNext()
	in.standing.number("cell", func(s sight) int { return in.cell(s.moment, s.place) })
	if in.IntN(3) == 0 {
		in.variables()
	}
	in.costs(in.inMove())
	in.addMove("6", rule, extras{})
	in.everyMove()
	in.limited()
	if in.oneIn(4) {
		in.board().breaks = 1
		in.say("break 1")
	}
	if in.oneIn(4) {
		in.board().locks = []lock{{in.digit(3), in.digit(2)}}
		in.say("key 3 opens 2")
	}
	if in.oneIn(5) {
		in.board().portal = in.place("portal", false)
	}
	if in.IntN(10) == 0 {
		in.declare("home = island", func(s sight, to *values) { to.home = in.island(s.place) })
		in.goal(term[bool]{"island != home and cell == 0", func(s sight) bool { return in.island(s.place) != s.home && in.cell(s.moment, s.place) == 0 }})
	}
	in.search()
}

// changing gives the words that see a board as it is now.
func (in *inventor) changing() (v vocabulary) {
	for _, symbol := range []int{2, 4, 5, 6} {
		v.number(fmt.Sprintf("count(%d)", symbol), func(s sight) int { return in.count(s.moment, symbol) })
		p := oneOf(in.author, in.board().spots()...)
		v.fact(fmt.Sprintf("at(%d, %d) == %d", p.row+1, p.col+1, symbol), func(s sight) bool { return in.cell(s.moment, p) == symbol })
	}
	v.fact(`at(1, 2) != "."`, func(s sight) bool { return in.cell(s.moment, spot{0, 1}) != dot })
	return v
}

func (in *inventor) drifting() {
	words, d := pick(in.author, map[string]spot{"down": {1, 0}, "up": {-1, 0}, "left": {0, -1}, "right": {0, 1}})
	in.drift, in.drifter = d, in.digit(4)
	in.say("drift 4 %s", words)
}

func inventDrift(in *inventor) {
	in.flat(2+in.IntN(4), 2+in.IntN(4), "000000000014442356")
	in.drifting()
	in.cells = func(bool) (string, func(spot) bool) { // what drifts is no part of the ground
		return pick(in.author, map[string]func(spot) bool{
			"2": in.digit(2), "3": in.digit(3), "top": func(s spot) bool { return s.row == 0 }, "(col == 2)": func(s spot) bool { return s.col == 1 },
			"(cell > 4)": func(s spot) bool { return in.board().grid[s.row][s.col] > 4 },
		})
	}
	in.rowAndCol()
	in.direction()
	in.moving.fact("next != 2", func(s sight) bool { return s.next != 2 })
	in.moving.fact("at(row - 1, col) != 4", func(s sight) bool { return in.cell(s.moment, s.place.plus(spot{-1, 0}, 1)) != 4 })
	if in.IntN(4) == 0 {
		in.variables()
	}
	in.moving, in.standing = in.moving.with(in.changing()), in.standing.with(in.changing())
	in.costs(in.inMove())
	for range 1 + in.IntN(2) {
		in.steps("", "", "", "jump 2")
	}
	if in.oneIn(4) {
		in.board().breaks = 1
		in.say("break 1")
	}
	in.everyMove()
	in.limited()
	in.search()
}

func inventPieces(in *inventor) {
	in.flat(1+in.IntN(4), 2+in.IntN(3), "000000001125564")
	crowded := in.draw
	in.draw = func() (drawn string) {
		for drawn = crowded(); len(slices.DeleteFunc(slices.Concat(in.board().grid...), func(cell int) bool { return cell < 5 })) > 3; {
			drawn = crowded()
		}
		return drawn
	}
	five, six, hole := in.digit(5), in.digit(6), in.digit(2)
	in.piece = func(s spot) bool { return five(s) || six(s) }
	in.say("pieces %s", oneOf(in.author, "5 6", "(cell > 4)"))
	words, sinks := pick(in.author, map[string]func(spot, int) bool{
		"":         func(spot, int) bool { return false },
		"sink 2":   func(s spot, _ int) bool { return hole(s) },
		"sink 5":   func(_ spot, piece int) bool { return piece == 5 },
		"sink 2 6": func(s spot, piece int) bool { return hole(s) || piece == 6 },
		"sink 5 6": func(_ spot, piece int) bool { return piece != 0 },
	})
	if in.sinks = sinks; words != "" {
		in.say("%s", words)
	}
	if in.sinksOutside = in.IntN(3) == 0; in.sinksOutside {
		in.say("sink outside")
	}
	if in.oneIn(6) {
		in.drifting()
	}
	if in.IntN(5) == 0 {
		in.variables()
	}
	in.direction()
	in.moving = in.moving.with(in.changing())
	in.costs(in.inMove())
	for range 1 + in.IntN(2) {
		in.steps("", "slide")
	}
	in.everyMove()
	in.limited()
	left, other := in.IntN(2), in.fact(in.changing().with(in.remembered), 0)
	in.goal(oneOf(in.author, other,
		term[bool]{fmt.Sprintf("count(5) == %d and count(6) > 0", left), func(s sight) bool { return in.count(s.moment, 5) == left && in.count(s.moment, 6) > 0 }},
		term[bool]{"at(rows, cols) == 5", func(s sight) bool { return in.cell(s.moment, slices.MaxFunc(in.board().spots(), in.byIndex)) == 5 }},
	))
	in.ask(in.routeQuestion())
}

func (w *world) byIndex(a, b spot) int { return w.index(a) - w.index(b) }
