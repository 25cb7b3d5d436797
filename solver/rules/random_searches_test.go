package rules_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// inventor makes up a world, and writes its rules down as it goes. It can then draw any number of cases for them.
type inventor struct {
	*author
	world
	parts string        // of `input`
	draw  func() string // makes those parts anew

	k, loop int    // K and L
	a       [3]int // A

	given, standing, moving, remembered vocabulary
	setters                             []setter
	cells                               func(many bool) (string, func(spot) bool)
	usesSpent, hasUntil, hasLoop        bool
	solve                               func() string
	printsRoute                         bool
}

func newInventor(seed uint64) *inventor {
	in := &inventor{author: &author{Rand: rand.New(rand.NewPCG(seed, 1)), rarity: []int{1, 1, 2, 4}[seed%4]}}
	p := &in.author.puzzle
	*p = puzzle{cycle: 1, limit: -1, cost: func(moveView) int { return 0 }, allowed: func(moveView) bool { return true }}
	p.wall, p.from = func(spot) bool { return false }, func(s spot) bool { return s == spot{} }
	p.to = func(s spot) bool { return s == spot{len(p.grid) - 1, len(p.grid[0]) - 1} }
	in.world = world{puzzle: p, base: 1, price: constant(1).of, inRange: func(values) bool { return true }, until: func(sight) bool { return true }}
	in.lettered, in.cells = true, in.set
	in.given.number("K", func(sight) int { return in.k })
	in.given.number("A[1]", func(sight) int { return in.a[1] })
	if in.hasLoop = in.IntN(6) == 0; in.hasLoop {
		in.given.number("L", func(sight) int { return in.loop })
		in.given = in.given.with(vocabulary{numbers: in.given.numbers[2:]})
	}
	return in
}

// board is the puzzle that the author and the world share.
func (in *inventor) board() *puzzle { return in.world.puzzle }

func spaced[T any](items []T) string { return strings.Trim(fmt.Sprint(items), "[]") }

// newCase returns the text of another case, which the world is then about.
func (in *inventor) newCase() string {
	in.k, in.a = in.IntN(4), [3]int{in.IntN(4), in.IntN(4), in.IntN(4)}
	return fmt.Sprintf("%d\n%s\n%s", in.k, spaced(in.a[:]), in.draw())
}

func (in *inventor) place(keyword string, many bool) func(spot) bool {
	words, set := in.cells(many)
	in.say("%s %s", keyword, words)
	return set
}

// drawGrid fills a board of a fixed size with some of the digits.
func (in *inventor) drawGrid(rows, cols int, digits string) (drawn string) {
	grid := make([][]int, rows)
	for row := range grid {
		for range cols {
			grid[row] = append(grid[row], int(digits[in.IntN(len(digits))]-'0'))
		}
		drawn += spaced(grid[row]) + "\n"
	}
	in.board().grid = grid
	return drawn
}

func (in *inventor) digit(n int) func(spot) bool {
	return func(s spot) bool { return in.board().grid[s.row][s.col] == n }
}

func (in *inventor) flat(rows, cols int, digits string) {
	in.parts, in.draw = "rows cols grid", func() string { return fmt.Sprintln(rows, cols) + in.drawGrid(rows, cols, digits) }
	in.draw()
	in.board().wall = in.digit(1)
	in.say("%s", oneOf(in.author, "wall 1", "open 0 2-9", "open (cell != 1)"))
}

func (in *inventor) hereAndNext() {
	in.moving.number("here", func(s sight) int { return s.here })
	in.moving.number("next", func(s sight) int { return s.next })
}

func (in *inventor) rowAndCol() {
	for _, v := range []*vocabulary{&in.moving, &in.standing} {
		v.number("row", func(s sight) int { return s.place.row + 1 })
		v.number("col", func(s sight) int { return s.place.col + 1 })
	}
}

func (in *inventor) direction() {
	in.moving.number("dr", func(s sight) int { return s.dr })
	in.moving.number("dc", func(s sight) int { return s.dc })
}

var directions = map[string][]spot{
	"4": sides, "right down": {{0, 1}, {1, 0}}, "up left": {{-1, 0}, {0, -1}}, "left right": {{0, -1}, {0, 1}},
	"8": slices.Concat(sides, diagonals), "4 wait": append([]spot{{}}, sides...), "knight": knight,
}

// steps adds a `move` clause that goes in some directions, in one of some manners.
func (in *inventor) steps(manners ...string) {
	words, ways := pick(in.author, directions)
	if len(in.extras) == 0 && in.IntN(2) == 0 {
		words, ways = "4", sides
	}
	rule, manner := moveRule{directions: ways, moveKind: "jump", least: always(1), most: always(1)}, oneOf(in.author, manners...)
	in.lettered = in.lettered && len(ways) <= 4 && !strings.HasPrefix(manner, "run")
	switch {
	case words == "4 wait" || manner == "":
		manner = ""
	case manner == "jump 2":
		rule.least, rule.most = always(2), always(2)
	case manner == "run (K + 1)":
		rule.moveKind, rule.most = "run", func(int) int { return in.k + 1 }
	default:
		rule.moveKind, rule.most = strings.Fields(manner)[0], always(99)
	}
	in.addMove(words+" "+manner, rule, extras{})
}

// stay adds a `move` clause that has no directions.
func (in *inventor) stay() {
	own, words := extras{}, ""
	if in.lettered = in.lettered && in.IntN(6) > 0; in.lettered && !in.graph {
		own.letter = "ZBXA"[len(in.extras):][:1]
		words = `"` + own.letter + `"`
	}
	in.addMove(words, moveRule{directions: []spot{{}}, moveKind: "jump", least: always(1), most: always(1)}, own)
}

func (in *inventor) inMove() vocabulary { return in.given.with(in.moving).with(in.remembered) }

func (in *inventor) addMove(words string, rule moveRule, own extras) {
	v, stays := in.inMove(), len(rule.directions) == 1
	var parts []string
	if len(in.setters) > 0 && in.oneIn(4) {
		own.each = [2]int{in.IntN(2), in.IntN(4)}
		parts = append(parts, fmt.Sprintf("each i in %d..%d", own.each[0], own.each[1]))
		v = v.with(vocabulary{numbers: slices.Repeat([]term[int]{{"i", func(s sight) int { return s.each }}}, 5)})
	}
	if in.oneIn(3) {
		c := in.fact(v, in.IntN(2))
		parts, own.allowed = append(parts, "if "+c.words), c.of
	}
	if len(in.setters) > 0 && (stays || in.IntN(2) == 0) {
		var set string
		set, own.sets = in.assignments(v)
		parts = append(parts, set)
	}
	if in.oneIn(4) {
		price := in.below(v, 4)
		parts, own.price = append(parts, "cost ("+price.words+")"), price.of
	}
	if rule.times, rule.cost = -1, in.board().cost; in.oneIn(8) {
		rule.times = in.IntN(4)
		parts = append(parts, fmt.Sprint("times ", rule.times))
	}
	for i, other := range in.board().moves { // only a move with an `if` may share a direction's letter
		shares := !stays && slices.ContainsFunc(other.directions, func(d spot) bool { return slices.Contains(rule.directions, d) })
		in.lettered = in.lettered && (!shares || own.allowed != nil || in.extras[i].allowed != nil)
	}
	in.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	in.say("move %s %s", words, strings.Join(parts, " "))
	in.board().moves, in.extras = append(in.board().moves, rule), append(in.extras, own)
}

// costs adds `cost` or `worst`. Arriving early is never worse.
func (in *inventor) costs(v vocabulary) {
	price := in.below(v, oneOf(in.author, 2, 3, 7, 100))
	switch in.IntN(7) {
	case 0:
		in.board().worst, in.world.price = true, price.of
		in.say("worst %s", price.words)
	case 1:
		in.usesSpent, in.world.price = true, func(s sight) int { return max(price.of(s)-s.spent, 0) + 1 }
		in.say("cost max(%s - spent, 0) + 1", price.words)
	case 2, 3, 4:
		in.world.price = price.of
		in.say("cost %s", price.words)
	}
}

// everyMove adds the clauses that hold for all moves, but for their cost.
func (in *inventor) everyMove() {
	if in.oneIn(3) {
		c := in.fact(in.inMove(), in.IntN(2))
		in.conditions = append(in.conditions, c.of)
		in.say("if %s", c.words)
	}
	if !in.board().worst && in.oneIn(10) {
		n := in.below(in.inMove(), 5)
		in.conditions = append(in.conditions, func(s sight) bool { return s.spent <= n.of(s)+2 })
		in.say("if spent <= %s + 2", n.words)
	}
	if len(in.setters) > 0 && (in.IntN(2) == 0 || !slices.ContainsFunc(in.extras, func(e extras) bool { return e.sets != nil })) {
		var words string
		words, in.sets = in.assignments(in.inMove())
		in.say("%s", words)
	}
}

func (in *inventor) limited() {
	if in.oneIn(6) {
		in.board().limit = in.IntN(8)
		in.say("limit %d", in.board().limit)
	}
}

func (in *inventor) goal(c term[bool]) {
	in.hasUntil, in.until, in.board().to = true, c.of, func(spot) bool { return true }
	in.say("until %s", c.words)
}

// ends adds what a route must do, on any kind of board.
func (in *inventor) ends() {
	if !in.hasUntil && in.IntN(3) < len(in.setters)+in.IntN(2) {
		in.goal(in.fact(in.standing.with(in.remembered), in.IntN(2)))
	}
	if in.IntN(3) == 0 || in.hasUntil && in.IntN(2) == 0 {
		in.board().to = in.place("to", true)
	}
	for len(in.board().via) < 2 && in.oneIn(6) {
		in.board().via = append(in.board().via, in.place("via", true))
	}
	if in.oneIn(8) {
		in.board().collect = in.place("collect", false)
	}
}

// question is what a line prints: a score that `by` may compare, and the output. It is false where there is no route.
type question struct {
	score, prints string
	answer        func() (score int, output string, ok bool)
}

func (in *inventor) routeQuestion() question {
	prints := "print [cost, moves]"
	if in.printsRoute = in.lettered && in.IntN(4) > 0; in.printsRoute {
		prints = "print cost; print route"
	}
	return question{"cost", prints, func() (int, string, bool) {
		best, found := in.best()
		return best.cost, fmt.Sprint(best.cost, " ", either(in.printsRoute, in.spell(best.names), number(best.moves))), found
	}}
}

func (in *inventor) spell(names []string) string {
	return strings.Join(names, either(in.graph, " ", ""))
}

func (in *inventor) waveQuestion() question {
	return question{"reached", "print [reached, missed, farthest]; print distances" + either(in.graph, "; print parents", ""), func() (int, string, bool) {
		trips, missed, farthest := in.spread(), 0, 0
		var distances, parents []int
		for _, s := range in.board().spots() {
			t, reached := trips[s]
			switch farthest = max(farthest, t.cost); {
			case in.board().isWall(s):
				t.cost = 0
			case !reached:
				t.cost, missed = -1, missed+1
			}
			distances, parents = append(distances, t.cost), append(parents, t.parent)
		}
		return len(trips), fmt.Sprint(len(trips), missed, farthest, distances, either(in.graph, parents, nil)), true
	}}
}

func (in *inventor) regionQuestion() question {
	return question{"regions", "print [regions, open, diameter]; print concat([0], sizes)", func() (int, string, bool) {
		seen, sizes, diameter := map[spot]bool{}, []int{0}, 0
		for _, s := range slices.DeleteFunc(in.board().spots(), in.board().isWall) {
			trips := in.spreadFrom(s)
			if !seen[s] {
				sizes = append(sizes, len(trips))
			}
			for s, t := range trips {
				seen[s], diameter = true, max(diameter, t.cost)
			}
		}
		slices.Sort(sizes)
		return len(sizes) - 1, fmt.Sprint(len(sizes)-1, len(seen), diameter, sizes), true
	}}
}

// ask ends the rules with a question, which may be put for several values of L.
func (in *inventor) ask(q question) {
	in.say("%s; else none", q.prints)
	sign, last := 0, 0
	if in.hasLoop {
		sign, last = in.IntN(3)-1, 2
		in.say("%s for L in 0..2", []string{"min", "", "max"}[sign+1])
	}
	if sign != 0 {
		in.say("by %s; print L", q.score)
	}
	in.solve = func() (all string) {
		best := 0
		for in.loop = 0; in.loop <= last; in.loop++ {
			score, output, ok := q.answer()
			if sign == 0 {
				all += either(ok, output, "none") + "\n"
			} else if ok && (all == "" || sign*score > sign*best) {
				best, all = score, fmt.Sprintln(output, in.loop)
			}
		}
		return cmp.Or(all, "none")
	}
}

// search adds the start, and asks for a route or for what can be reached.
func (in *inventor) search() {
	if in.IntN(2) == 0 {
		in.board().from = in.place("from", true)
	}
	if !in.hasUntil && in.IntN(4) == 0 {
		in.ask(in.waveQuestion())
		return
	}
	in.ends()
	in.ask(in.routeQuestion())
}
