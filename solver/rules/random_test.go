package rules_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

var puzzles = flag.Int("puzzles", 2500, "how many random rule sets to hold to the naive interpreter")

// author makes up a puzzle, and writes its rules down as it goes.
type author struct {
	*rand.Rand
	puzzle
	clauses  []string
	lettered bool
	rarity   int // how many times rarer than usual each clause is, so that plain rules are tried too
}

func (a *author) say(format string, args ...any) {
	a.clauses = append(a.clauses, fmt.Sprintf(format, args...))
}

func (a *author) oneIn(n int) bool { return a.IntN(n*a.rarity) == 0 }

func pick[T any](a *author, choices map[string]T) (string, T) {
	var words []string
	for word := range choices {
		words = append(words, word)
	}
	slices.Sort(words)
	word := words[a.IntN(len(words))]
	return word, choices[word]
}

// set returns few cells, or perhaps many.
func (a *author) set(many bool) (string, func(spot) bool) {
	rows, cols, digit := len(a.grid), len(a.grid[0]), 2+a.IntN(5)
	place := spot{a.IntN(rows), a.IntN(cols)}
	cell := func(s spot) int { return a.grid[s.row][s.col] }
	choices := map[string]func(spot) bool{
		fmt.Sprint(digit): func(s spot) bool { return cell(s) == digit },
		fmt.Sprintf("%d,%d", place.row+1, place.col+1):           func(s spot) bool { return s == place },
		fmt.Sprintf("%d %d,%d", digit, place.row+1, place.col+1): func(s spot) bool { return s == place || cell(s) == digit },
	}
	if many && a.IntN(3) == 0 {
		choices = map[string]func(spot) bool{
			"3-5":                      func(s spot) bool { return cell(s) >= 3 && cell(s) <= 5 },
			"(cell > 4)":               func(s spot) bool { return cell(s) > 4 },
			"(row == col)":             func(s spot) bool { return s.row == s.col },
			"(col == 2 and cell != 0)": func(s spot) bool { return s.col == 1 && cell(s) != 0 },
			"top":                      func(s spot) bool { return s.row == 0 },
			"bottom right":             func(s spot) bool { return s.row == rows-1 || s.col == cols-1 },
			"left last":                func(s spot) bool { return s.col == 0 || s == spot{rows - 1, cols - 1} },
			"edge":                     func(s spot) bool { return s.row%max(rows-1, 1) == 0 || s.col%max(cols-1, 1) == 0 },
			"any":                      func(spot) bool { return true },
		}
	}
	return pick(a, choices)
}

func (a *author) clause(keyword string, many bool) func(spot) bool {
	words, set := a.set(many)
	a.say("%s %s", keyword, words)
	return set
}

func (a *author) price() (string, func(moveView) int) {
	return pick(a, map[string]func(moveView) int{
		"0": func(moveView) int { return 0 }, "2": func(moveView) int { return 2 }, "70": func(moveView) int { return 70 },
		"next":                 func(h moveView) int { return h.next },
		"(abs(next - here))":   func(h moveView) int { return max(h.next-h.here, h.here-h.next) },
		"(length * length)":    func(h moveView) int { return h.length * h.length },
		"(dr > 0 ? 0 : dc*dc)": func(h moveView) int { return min(max(1-h.dr, 0), 1) * h.dc * h.dc },
		"(here / 2)":           func(h moveView) int { return h.here / 2 },
	})
}

var (
	diagonals = []spot{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
	knight    = []spot{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}
)

func always(n int) func(int) int { return func(int) int { return n } }

func (a *author) move(first, searches bool) {
	m, words := moveRule{directions: sides, moveKind: "jump", least: always(1), most: always(1), cost: a.cost, times: -1}, "4"
	if !first || a.IntN(3) == 0 {
		words, m.directions = pick(a, map[string][]spot{
			"8": slices.Concat(sides, diagonals), "square 1": slices.Concat(sides, diagonals), "square (rows - rows + 1)": slices.Concat(sides, diagonals),
			"diagonal": diagonals, "knight": knight, "right down": {{0, 1}, {1, 0}}, "up left right": {{-1, 0}, {0, -1}, {0, 1}},
			"wait": {{}}, "0,2 0,-2 2,0 -2,0": {{0, 2}, {0, -2}, {2, 0}, {-2, 0}},
		})
	}
	a.lettered = first && !strings.ContainsAny(words, "128agk")
	if words != "wait" && a.oneIn(3) {
		here := func(here int) int { return here }
		moveKind, span := pick(a, map[string][2]func(int) int{
			"slide": {always(1), always(99)}, "run 2": {always(1), always(2)}, "run any": {always(1), always(99)}, "run here": {always(1), here},
			"jump 2": {always(2), always(2)}, "jump here": {here, here}, "jump 1..here": {always(1), here}, "jump 0..3": {always(0), always(3)},
		})
		words, m.moveKind, m.least, m.most = words+" "+moveKind, strings.Fields(moveKind)[0], span[0], span[1]
		a.lettered = a.lettered && m.moveKind != "run" && !strings.Contains(moveKind, "..")
	}
	if searches && a.oneIn(5) {
		var price string
		price, m.cost = a.price()
		words += " cost " + price
	}
	if searches && a.IntN(5) == 0 {
		m.times = a.IntN(4)
		words += fmt.Sprint(" times ", m.times)
	}
	a.say("move %s", words)
	a.moves = append(a.moves, m)
}

func newAuthor(seed uint64) *author {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0)), rarity: []int{1, 1, 2, 8}[seed%4]}
	a.grid = make([][]int, 1+a.IntN(5))
	cols := 1 + a.IntN(6)
	for row := range a.grid {
		for range cols {
			a.grid[row] = append(a.grid[row], []int{0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6}[a.IntN(13)])
		}
	}
	a.cycle, a.limit, a.cost, a.allowed = 1, -1, func(moveView) int { return 1 }, func(moveView) bool { return true }
	a.wall = func(s spot) bool { return a.grid[s.row][s.col] == 1 }
	a.say("%s", []string{"wall 1", "open 0 2-9"}[a.IntN(2)])
	return a
}

func (a *author) movement(searches bool) {
	if searches && a.oneIn(3) {
		var price string
		price, a.cost = a.price()
		a.worst = a.IntN(3) == 0
		a.say("%s %s", map[bool]string{true: "worst", false: "cost"}[a.worst], price)
	}
	a.move(true, searches)
	for len(a.moves) < 3 && a.IntN(4) == 0 {
		a.move(false, searches)
	}
	if a.oneIn(6) {
		a.portal, a.lettered = a.clause("portal", true), false
	}
	conditions := map[string]func(moveView) bool{
		"next >= here - 1":     func(h moveView) bool { return h.next >= h.here-1 },
		"abs(next - here) < 3": func(h moveView) bool { return (h.next-h.here)*(h.next-h.here) < 9 },
		"dr*dr + dc*dc != 2":   func(h moveView) bool { return h.dr*h.dr+h.dc*h.dc != 2 },
	}
	if searches && a.oneIn(8) {
		a.cycle = 2 + a.IntN(2)
		a.say("cycle %d", a.cycle)
		conditions = map[string]func(moveView) bool{"next != 2 or phase == 1": func(h moveView) bool { return h.next != 2 || h.phase == 1 }}
	}
	if a.cycle > 1 || a.oneIn(6) {
		var words string
		words, a.allowed = pick(a, conditions)
		a.say("if %s", words)
	}
}

func (a *author) obstacles() {
	for len(a.locks) < 2 && a.oneIn(5) {
		keyWords, keys := a.set(false)
		doorWords, doors := a.set(true)
		a.locks = append(a.locks, lock{keys, doors})
		a.say("key %s opens %s", keyWords, doorWords)
	}
	if a.IntN(6) == 0 {
		a.fire = a.clause("fire", false)
		if a.IntN(2) == 0 {
			var words string
			words, a.spared = a.set(true)
			a.clauses[len(a.clauses)-1] += " spares " + words
		}
	}
	if a.IntN(4) == 0 {
		a.breaks = []int{0, 1, 1, 2, 3}[a.IntN(5)]
		a.say("break %d", a.breaks)
	}
	if a.oneIn(7) {
		a.turn, a.countsTurning = a.IntN(12), true
		a.say("turn %d", a.turn)
	}
	if a.oneIn(9) {
		a.mustTurn, a.countsTurning = true, true
		a.say("turn always")
	}
	if a.IntN(7) == 0 {
		a.limit = a.IntN(9)
		a.say("limit %d", a.limit)
	}
}

func (a *author) route() string {
	a.to = func(s spot) bool { return s == spot{len(a.grid) - 1, len(a.grid[0]) - 1} }
	a.outside = a.IntN(6) == 0
	if a.outside {
		a.to = nil
		a.say("to outside")
	}
	if a.IntN(3) == 0 {
		a.to = a.clause("to", true)
	}
	for a.oneIn(6) {
		a.via = append(a.via, a.clause("via", true))
	}
	if a.oneIn(6) {
		a.collect = a.clause("collect", false)
	}
	best, found := a.bestWay()
	want := fmt.Sprint(best.cost, best.moves, best.moves+1)
	a.say("print [cost, moves, cells]")
	if a.lettered && a.IntN(4) > 0 {
		a.say("print route")
		want += " " + best.route
	}
	if !found {
		return "-1"
	}
	return want
}

// finish writes the rest of the rules, and returns what they print. That is "" if they must be refused.
func (a *author) finish() string {
	kind := a.IntN(12)
	if kind == 0 {
		a.movement(false)
		a.say("print groups")
		want, _ := a.regions()
		return want
	}
	a.movement(true)
	a.obstacles()
	if kind == 1 && len(a.spots()) <= 12 {
		a.say("print diameter")
		return fmt.Sprint(a.diameter())
	}
	a.from = func(s spot) bool { return s == spot{} }
	if a.IntN(2) == 0 {
		a.from = a.clause("from", true)
	}
	if kind <= 3 {
		a.say("print [reached, missed, farthest]; print distances")
		return a.wave()
	}
	return a.route()
}

func (a *author) input() string {
	var input strings.Builder
	fmt.Fprintln(&input, len(a.grid), len(a.grid[0]))
	for _, row := range a.grid {
		fmt.Fprintln(&input, strings.Trim(fmt.Sprint(row), "[]"))
	}
	return input.String()
}

// senseless are the causes for which random rules may be refused.
var senseless = []string{"A turn needs", "Every move has a cost", "A slide or a run", "Regions need"}

func TestRandomRulesAgreeWithANaiveInterpreter(t *testing.T) {
	answers := map[string]bool{}
	for seed := range uint64(*puzzles) {
		a := newAuthor(seed)
		want := a.finish()
		line := strings.Join(a.clauses, "; ")
		input, err := read(t, line, a.input())
		if err != nil && slices.ContainsFunc(senseless, func(cause string) bool { return strings.Contains(err.Error(), cause) }) {
			continue
		}
		var solution solver.Solution
		if err == nil {
			solution, err = input.Case(0).Solve(t.Context())
		}
		if _, isWorded := errors.AsType[text.Text](err); isWorded && want == "" {
			continue
		}
		if err != nil || !slices.Equal(solver.SplitValues(solution.Output), solver.SplitValues(want)) {
			t.Fatalf("seed %d: got %q, %v; want %q by\n%s\nfor\n%s", seed, solution.Output, err, want, line, a.input())
		}
		answers[want] = true
		wantShown(t, solution)
		if solution.Game != nil {
			wantOnePhysics(t, solution)
		}
	}
	if len(answers) < min(*puzzles/5, 500) {
		t.Errorf("the puzzles have only %d answers", len(answers))
	}
}

// wantShown holds a solution to be stated, told and drawn in both languages.
func wantShown(t testing.TB, s solver.Solution) {
	t.Helper()
	said := []text.Text{s.Stated(), s.Statement, s.Summary, s.AsInput().Note(), s.DescribeOutput()}
	isWhole := func(scene render.Scene) bool { return scene.Chart != nil || len(scene.Ground) == s.Area() }
	for step := range min(s.Replay.Steps, 30) + 1 {
		said = append(said, s.Replay.Caption(step))
		if scene := s.Replay.Scene(step); !isWhole(scene) || render.Markdown(scene) == "" || step > 0 && s.Replay.Event(step).IsEmpty() {
			t.Fatalf("step %d is not shown, by %s for\n%s", step, s.Line, s.Text())
		}
	}
	for _, words := range said {
		if both := words.In(text.English) + words.In(text.Korean); strings.Contains(both, "%!") && !strings.Contains(s.Line+s.Text(), "%") {
			t.Fatalf("%s says %q", s.Line, both)
		}
	}
	survey, err := s.Survey(t.Context(), true)
	if err != nil || survey.Seen() < len(survey.Search.Starts) || len(survey.Tables()) == 0 || !isWhole(survey.Film().Scene(1)) {
		t.Fatalf("%s has no survey (%v) for\n%s", s.Line, err, s.Text())
	}
	if s.Summary.IsEmpty() || !isWhole(s.Opening()) {
		t.Fatalf("%s has no summary or opening for\n%s", s.Line, s.Text())
	}
}

// wantOnePhysics holds the solver's own search, which has only Step to go by, to the same cost.
func wantOnePhysics(t *testing.T, s solver.Solution) {
	t.Helper()
	search := s.BFS(s.Board())
	moves, err := search.Run(t.Context())
	walked := search.Walk(moves)
	if err != nil || walked.Wins() != s.Best.Wins() || walked.Cost() != s.Best.Cost() {
		t.Fatalf("Step gives %q at %d, and the search %q at %d, by %s for\n%s", moves, walked.Cost(), s.Best.Moves, s.Best.Cost(), s.Line, s.Text())
	}
	if verdict := s.Judge(solver.Answer{Route: moves}); moves != "" && !verdict.Right {
		t.Fatalf("the route %q is refused (%s) by %s for\n%s", moves, verdict.Reason, s.Line, s.Text())
	}
}
