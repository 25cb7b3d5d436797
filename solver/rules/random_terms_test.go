package rules_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// term is an expression in words, and a function that means the same.
type term[T any] struct {
	words string
	of    func(sight) T
}

func number(n int) string { return strconv.Itoa(n) }

func abs(n int) int { return max(n, -n) }

func either[T any](is bool, yes, no T) T {
	if is {
		return yes
	}
	return no
}

func oneOf[T any](a *author, choices ...T) T { return choices[a.IntN(len(choices))] }

func constant(n int) term[int] { return term[int]{number(n), func(sight) int { return n }} }

// vocabulary is what the expressions of some clause may be made of.
type vocabulary struct {
	numbers []term[int]
	facts   []term[bool]
}

func (v vocabulary) with(more vocabulary) vocabulary {
	return vocabulary{slices.Concat(v.numbers, more.numbers), slices.Concat(v.facts, more.facts)}
}

func (v *vocabulary) number(words string, of func(sight) int) {
	v.numbers = append(v.numbers, term[int]{words, of})
}

func (v *vocabulary) fact(words string, of func(sight) bool) {
	v.facts = append(v.facts, term[bool]{words, of})
}

func (a *author) number(v vocabulary, depth int) term[int] {
	if len(v.numbers) == 0 || depth == 0 && a.IntN(5) == 0 {
		return constant(a.IntN(4))
	}
	if depth == 0 {
		return oneOf(a, v.numbers...)
	}
	p, q, c := a.number(v, depth-1), a.number(v, a.IntN(depth)), a.fact(v, 0)
	format, of := pick(a, map[string]func(p, q int, c bool) int{
		"%[1]s":                     func(p, _ int, _ bool) int { return p },
		"(%[1]s + 1)":               func(p, _ int, _ bool) int { return p + 1 },
		"(%[1]s + %[2]s)":           func(p, q int, _ bool) int { return p + q },
		"(%[1]s - %[2]s)":           func(p, q int, _ bool) int { return p - q },
		"(%[1]s * %[2]s)":           func(p, q int, _ bool) int { return p * q },
		"((%[1]s - %[2]s) / 2)":     func(p, q int, _ bool) int { return (p - q) / 2 },
		"((%[1]s - %[2]s) %% 3)":    func(p, q int, _ bool) int { return (p - q) % 3 },
		"min(%[1]s, %[2]s)":         func(p, q int, _ bool) int { return min(p, q) },
		"max(-%[1]s, %[2]s)":        func(p, q int, _ bool) int { return max(-p, q) },
		"(%[3]s ? %[1]s : %[2]s)":   func(p, q int, c bool) int { return either(c, p, q) },
		"[%[1]s, 2][%[3]s ? 0 : 1]": func(p, _ int, c bool) int { return either(c, p, 2) },
	})
	return term[int]{fmt.Sprintf(format, p.words, q.words, c.words), func(s sight) int { return of(p.of(s), q.of(s), c.of(s)) }}
}

// below is a number from 0 up to a bound.
func (a *author) below(v vocabulary, bound int) term[int] {
	n := a.number(v, a.IntN(2))
	return term[int]{fmt.Sprintf("abs(%s) %% %d", n.words, bound), func(s sight) int { return abs(n.of(s)) % bound }}
}

func (a *author) fact(v vocabulary, depth int) term[bool] {
	if depth > 0 {
		p, q := a.fact(v, depth-1), a.fact(v, 0)
		format, of := pick(a, map[string]func(p, q bool) bool{
			"(%s or %s)":    func(p, q bool) bool { return p || q },
			"(%s and %s)":   func(p, q bool) bool { return p && q },
			"(!(%s) or %s)": func(p, q bool) bool { return !p || q },
		})
		return term[bool]{fmt.Sprintf(format, p.words, q.words), func(s sight) bool { return of(p.of(s), q.of(s)) }}
	}
	if len(v.facts) > 0 && (len(v.numbers) == 0 || a.IntN(2) == 0) {
		return oneOf(a, v.facts...)
	}
	p, q := a.number(v, 0), a.number(v, 0)
	format, of := pick(a, map[string]func(p, q int) bool{
		"%s == %s": func(p, q int) bool { return p == q }, "%s != %s": func(p, q int) bool { return p != q },
		"%s < %s": func(p, q int) bool { return p < q }, "%s >= %s": func(p, q int) bool { return p >= q },
		"%s - 1 <= %s":      func(p, q int) bool { return p-1 <= q },
		"%s not in [%s, 3]": func(p, q int) bool { return p != q && p != 3 },
	})
	return term[bool]{fmt.Sprintf(format, p.words, q.words), func(s sight) bool { return of(p.of(s), q.of(s)) }}
}

// setter makes up an assignment to one variable.
type setter func(vocabulary) (string, assignment)

func assign[T any](name string, t term[T], field func(*values) *T) (string, assignment) {
	return name + " = " + t.words, func(old sight, to *values) { *field(to) = t.of(old) }
}

func (in *inventor) declare(words string, first assignment) {
	in.say("var %s", words)
	in.firsts = append(in.firsts, first)
}

// variables declares some of x and y, which are numbers, the text s and the list l.
func (in *inventor) variables() {
	var seen vocabulary
	known, chosen := in.given.with(in.standing), 1+in.IntN(15)
	if chosen&1 != 0 {
		field, low, high := func(v *values) *int { return &v.x }, -in.IntN(3), 2+in.IntN(4)
		words, first := assign("x", in.below(known, 3), field)
		in.declare(fmt.Sprintf("%s in %d..(K + %d)", words, low, high), first)
		in.inRange = func(v values) bool { return low <= v.x && v.x <= in.k+high }
		seen.number("x", func(s sight) int { return s.x })
		in.setters = append(in.setters, func(v vocabulary) (string, assignment) {
			n := in.number(v, in.IntN(2))
			return assign("x", oneOf(in.author, n, term[int]{"x + " + n.words, func(s sight) int { return s.x + n.of(s) }}), field)
		})
	}
	if chosen&2 != 0 {
		field := func(v *values) *int { return &v.y }
		in.declare(assign("y", in.below(known, 3), field))
		seen.number("y", func(s sight) int { return s.y })
		in.setters = append(in.setters, func(v vocabulary) (string, assignment) {
			n := in.below(v, 3)
			return assign("y", term[int]{"(y + " + n.words + ") % 3 - 1", func(s sight) int { return (s.y+n.of(s))%3 - 1 }}, field)
		})
	}
	if chosen&4 != 0 && (chosen == 4 || in.IntN(2) == 0) {
		in.text(&seen)
	}
	if chosen&8 != 0 && (len(in.firsts) == 0 || in.IntN(2) == 0) {
		in.list(&seen)
	}
	// Thrice, so that most expressions name one.
	in.remembered = seen.with(seen).with(seen)
}

func (in *inventor) text(seen *vocabulary) {
	field := func(v *values) *string { return &v.s }
	in.declare(assign("s", term[string]{`"ab"`, func(sight) string { return "ab" }}, field))
	seen.number("len(s)", func(s sight) int { return len(s.s) })
	seen.fact(`s == "ba"`, func(s sight) bool { return s.s == "ba" })
	seen.fact(`s contains "bb"`, func(s sight) bool { return strings.Contains(s.s, "bb") })
	in.setters = append(in.setters, func(v vocabulary) (string, assignment) {
		c := in.fact(v, 0)
		return assign("s", oneOf(in.author,
			term[string]{"s[1:] + s[:1]", func(s sight) string { return s.s[1:] + s.s[:1] }},
			term[string]{`len(s) < 3 ? s + "b" : "a"`, func(s sight) string { return either(len(s.s) < 3, s.s+"b", "a") }},
			term[string]{c.words + ` ? "ba" : s`, func(s sight) string { return either(c.of(s), "ba", s.s) }},
		), field)
	})
}

func (in *inventor) list(seen *vocabulary) {
	field := func(v *values) *[3]int { return &v.l }
	in.declare(assign("l", oneOf(in.author,
		term[[3]int]{"[1, 0, 0]", func(sight) [3]int { return [3]int{1, 0, 0} }},
		term[[3]int]{"map(A, # % 2)", func(sight) [3]int { return [3]int{in.a[0] % 2, in.a[1] % 2, in.a[2] % 2} }},
	), field))
	seen.number("l[1]", func(s sight) int { return s.l[1] })
	seen.number("sum(l)", func(s sight) int { return s.l[0] + s.l[1] + s.l[2] })
	seen.fact("l == [0, 0, 1]", func(s sight) bool { return s.l == [3]int{0, 0, 1} })
	in.setters = append(in.setters, func(v vocabulary) (string, assignment) {
		bit, place := in.below(v, 2), in.below(v, 3)
		return assign("l", oneOf(in.author,
			term[[3]int]{"[l[2], l[0], l[1]]", func(s sight) [3]int { return [3]int{s.l[2], s.l[0], s.l[1]} }},
			term[[3]int]{"sort(l)", func(s sight) [3]int { slices.Sort(s.l[:]); return s.l }},
			term[[3]int]{"concat(l[1:], [" + bit.words + "])", func(s sight) [3]int { return [3]int{s.l[1], s.l[2], bit.of(s)} }},
			term[[3]int]{"map(l, #index == " + place.words + " ? 1 - # : #)", func(s sight) [3]int { s.l[place.of(s)] ^= 1; return s.l }},
		), field)
	})
}

// assignments sets some of the variables, and at least one.
func (in *inventor) assignments(v vocabulary) (words string, sets []assignment) {
	var all []string
	for _, i := range in.Perm(len(in.setters))[:1+in.IntN(len(in.setters))] {
		one, set := in.setters[i](v)
		all, sets = append(all, one), append(sets, set)
	}
	return "set " + strings.Join(all, ", "), sets
}
