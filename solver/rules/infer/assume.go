package infer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/syntax"
)

// Guess is what follows one `assume`.
type Guess struct {
	Assumed string
	About   []string // the names whose values it limits
	IsRange bool     // it is only two numbers around them
}

// Assumptions lists what all the cases of some samples share, where that is hardly by chance. Holds tries an assumption on them.
func Assumptions(rules *syntax.Rules, cases []layout.Content, holds func(assumed string) bool) []Guess {
	g := guesser{Rules: rules, cases: cases, holds: holds}
	g.collect()
	g.equalSizes()
	g.sums()
	for _, s := range g.series {
		g.limit(s)
	}
	for i := range rules.Input.Parts {
		g.list(&rules.Input.Parts[i])
	}
	g.graph()
	g.grid()
	return g.guesses
}

type guesser struct {
	*syntax.Rules
	cases   []layout.Content
	holds   func(string) bool
	series  []*series
	guesses []Guess
}

// series is the values that an expression has in each case.
type series struct {
	expression, name string
	values           [][]int
	isSingle, isSize bool
	isSettled        bool // it has been given its limits
	isGiven          bool // it is a length that the input works out, and serves only to bound others
}

func (s *series) all() []int { return slices.Concat(s.values...) }

// try keeps the first of some assumptions that holds.
func (g *guesser) try(about []string, assumptions ...string) bool {
	i := slices.IndexFunc(assumptions, g.holds)
	if i >= 0 {
		g.guesses = append(g.guesses, Guess{Assumed: assumptions[i], About: about})
	}
	return i >= 0
}

func (g *guesser) add(s series, values func(c *layout.Content) []int) {
	for i := range g.cases {
		s.values = append(s.values, values(&g.cases[i]))
	}
	if len(s.all()) > 0 {
		g.series = append(g.series, &s)
	}
}

func (g *guesser) collect() {
	in := g.Input
	if in.Has("grid") && !in.Has("rows") && !in.Has("side") {
		g.add(series{expression: "rows", name: "rows", isSingle: true, isSize: true}, func(c *layout.Content) []int { return []int{c.Rows} })
		g.add(series{expression: "cols", name: "cols", isSingle: true, isSize: true}, func(c *layout.Content) []int { return []int{c.Cols} })
	}
	for i := range in.Parts {
		switch p := &in.Parts[i]; {
		case p.Value != nil || p.IsKeyword && !g.isSize(p):
		case p.Shape == layout.Single && !p.IsWord:
			g.add(series{expression: p.Name, name: p.Name, isSingle: true, isSize: g.isSize(p)}, func(c *layout.Content) []int { return []int{g.number(p, c)} })
		default:
			g.collectList(p)
		}
	}
}

func (g *guesser) isSize(p *syntax.Part) bool {
	return p.IsKeyword && slices.Contains([]string{"rows", "cols", "side", "layers", "nodes"}, p.Name) ||
		slices.ContainsFunc(g.Input.Parts, func(list syntax.Part) bool { return list.Length.UsesOwn(p.Name) || list.Width.UsesOwn(p.Name) })
}

func (g *guesser) number(p *syntax.Part, c *layout.Content) int {
	if size, isSize := map[string]int{"rows": c.Rows, "side": c.Rows, "cols": c.Cols, "layers": c.Layers}[p.Name]; isSize && p.IsKeyword {
		return size
	}
	return board.NamesOf(g.Rules, *c).Number(p.Name)
}

func fieldsOf(p *syntax.Part) []syntax.Part {
	if p.Fields == nil {
		return []syntax.Part{*p}
	}
	return p.Fields
}

func (g *guesser) collectList(p *syntax.Part) {
	if isGiven := p.Length != nil; p.Shape != layout.Single && (!isGiven || p.Length.Root.Op == "*") {
		g.add(series{expression: "len(" + p.Name + ")", name: p.Name, isSingle: true, isSize: true, isGiven: isGiven}, func(c *layout.Content) []int {
			if first := &c.Columns[p.Column]; first.Ends == nil {
				return []int{first.Len()}
			}
			return []int{len(c.Columns[p.Column].Ends)}
		})
	}
	for _, f := range fieldsOf(p) {
		s := series{expression: f.Name, name: f.Name, isSingle: p.Shape == layout.Single, isSize: f.IsWord, isSettled: g.isLinkEnd(f.Name)}
		if f.IsWord && f.Shape == layout.Single {
			s.expression = "len(" + f.Name + ")"
		} else if f.IsWord {
			s.expression = "map(" + f.Name + ", len(#))"
		}
		g.add(s, func(c *layout.Content) []int {
			column := &c.Columns[f.Column]
			values := append(slices.Clone(column.Numbers), numbersIn(column.Cells)...)
			for _, word := range column.Words {
				values = append(values, len([]rune(word)))
			}
			return values
		})
	}
}

// numbersIn is nil unless all the cells are numbers.
func numbersIn(cells []layout.Symbol) (numbers []int) {
	for _, cell := range cells {
		n, isNumber := cell.Number()
		if !isNumber {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// equalSizes ties the sizes that are always equal, since which of them is which cannot be told, and a number to the length that it gives.
func (g *guesser) equalSizes() {
	for i, s := range g.series {
		for _, earlier := range g.series[:i] {
			isLength := strings.HasSuffix(s.expression, ")") || strings.HasSuffix(earlier.expression, ")")
			if s.isSettled || earlier.isSettled || s.isGiven || earlier.isGiven || !earlier.isSingle || !isLength && (!s.isSize || !earlier.isSize) || !s.isSingle && !s.isSize {
				continue
			}
			if len(g.cases) > 1 || !isLength || slices.Max(s.all()) > 2 {
				s.isSettled = g.try([]string{s.name, earlier.name}, s.expression+" == "+earlier.expression)
			}
			if !s.isSettled && earlier.name == "nodes" && g.holds("connected") {
				s.isSettled = g.try([]string{s.name}, s.expression+" == nodes - 1")
			}
			earlier.isSize = earlier.isSize || s.isSettled
		}
	}
}

// sums finds numbers that follow one another and always add up to a size, as the counts of some kinds do.
func (g *guesser) sums() {
	var run []string
	for _, p := range append(slices.Clone(g.Input.Parts), syntax.Part{IsKeyword: true}) {
		if !p.IsKeyword && p.Shape == layout.Single && !p.IsWord && p.Value == nil && !g.isSize(&p) {
			run = append(run, p.Name)
			continue
		}
		for _, s := range g.series {
			if sum := strings.Join(run, " + ") + " == " + s.expression; s.isSize && s.isSingle && len(run) > 1 && len(run)+len(g.cases) > 3 && g.try(run, sum, sum+" - 1") {
				g.settle(run)
				break
			}
		}
		run = nil
	}
}

// settle is for counts that add up to a size, which bounds them from above.
func (g *guesser) settle(names []string) {
	all := strings.Join(names, ", ")
	isSettled := g.try(names, "1 <= "+all, "0 <= "+all)
	for _, name := range names {
		g.seriesOf(name).isSettled = isSettled
	}
}

// limit gives a series a range: from its sign, up to another number if it always stays just below that, or else to a round one.
func (g *guesser) limit(s *series) {
	const fewest = 3
	all := s.all()
	seen := limits.Of(all...)
	isFull := len(all) >= fewest*seen.Len() // so its ends have been seen
	r := limits.Range{Least: min(seen.Least, 1), Most: roundUp(seen.Most, s.isSize)}
	switch {
	case s.isSettled, s.isGiven, s.isSingle && !s.isSize && seen.Most > 1 && g.Input.Cases != layout.One && g.try([]string{s.name}, s.expression+" == case"):
		return
	case isFull && (!s.isSingle && !s.isSize || seen.Len() == 1):
		r = seen
	case seen.Most < 0:
		r = limits.Range{Least: -roundUp(-seen.Least, false), Most: -1}
	case seen.Least < 0:
		r.Least = -roundUp(-seen.Least, false)
	case s.name == "nodes":
		r.Least = min(seen.Least, 2)
	}
	if r != seen && !s.isSize && g.limitBy(s, r.Least) {
		return
	}
	before, after := strconv.Itoa(r.Least)+" <= ", " <= "+strconv.Itoa(r.Most)
	if r.Len() == 1 {
		before, after = "", " == "+strconv.Itoa(r.Most)
	}
	for i, earlier := range g.guesses {
		if names, isAlike := strings.CutSuffix(earlier.Assumed, after); isAlike && earlier.IsRange && strings.HasPrefix(names, before) && before != "" {
			g.guesses[i] = Guess{names + ", " + s.expression + after, append(earlier.About, s.name), true}
			return
		}
	}
	g.guesses = append(g.guesses, Guess{before + s.expression + after, []string{s.name}, r != seen})
}

// roundUp returns a power of ten or, for a size, a round number half as large again. Sizes are kept low, since a program may take exponential time.
func roundUp(n int, isSize bool) int {
	for round := 10; ; round *= 10 {
		switch {
		case round > layout.MaxWhole/10:
			return max(n, round)
		case !isSize && n <= round, isSize && n+n/2 <= round:
			return round
		case isSize && n+n/2 <= 2*round:
			return 2 * round
		case isSize && n+n/2 <= 5*round:
			return 5 * round
		}
	}
}

// limitBy looks for the nearest number that a series never passes. For a single number, that must be a size.
func (g *guesser) limitBy(s *series, least int) bool {
	var bounds []*series
	for _, other := range g.series {
		if other != s && other.isSingle && !other.isSettled && (other.isSize || !s.isSingle) {
			bounds = append(bounds, other)
		}
	}
	slices.SortStableFunc(bounds, func(a, b *series) int { return slices.Max(a.all()) - slices.Max(b.all()) })
	// A number beside a graph is mostly one of its nodes.
	if g.IsGraph && s.isSingle && g.try([]string{s.name}, fmt.Sprintf("%d <= %s %s nodes", g.Base, s.expression, [...]string{"<", "<="}[min(g.Base, 1)])) {
		return true
	}
	for _, bound := range bounds {
		isNear := s.isSingle
		for of, values := range s.values {
			isNear = isNear || len(values) > 0 && slices.Max(values) >= bound.values[of][0]/2
		}
		chain := func(sign string) string { return fmt.Sprint(least, " <= ", s.expression, sign, bound.expression) }
		if isNear && (s.isSingle || least == 0) && g.try([]string{s.name}, chain(" < ")) || isNear && g.try([]string{s.name}, chain(" <= ")) {
			return true
		}
	}
	return false
}
