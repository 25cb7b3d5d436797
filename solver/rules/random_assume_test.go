package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// promise is what follows `assume`, and whether the present case keeps it.
type promise struct {
	words string
	holds func() bool
}

// quantity stands for one number or for many.
type quantity struct {
	words  string
	values func() []int
}

func everyone[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func areDistinct[T comparable](items []T) bool {
	return everyone(items, func(item T) bool { return !slices.Contains(items[slices.Index(items, item)+1:], item) })
}

// chain puts some quantities between two bounds.
func (in *inventor) chain(quantities []quantity) promise {
	signs := map[string]func(a, b int) bool{
		"<": func(a, b int) bool { return a < b }, "<=": func(a, b int) bool { return a <= b }, "≤": func(a, b int) bool { return a <= b },
	}
	first, above := pick(in.author, signs)
	second, below := pick(in.author, signs)
	low, terms := in.IntN(3)-1, several(1+in.IntN(2), func() quantity { return oneOf(in.author, quantities...) })
	bound, high := pick(in.author, map[string]func() int{
		"3": func() int { return 3 }, "6": func() int { return 6 }, "1,000": func() int { return 1000 }, "K + 3": func() int { return in.k + 3 },
	})
	var words []string
	for _, q := range terms {
		words = append(words, q.words)
	}
	format := oneOf(in.author, "%[1]d %[2]s %[3]s %[4]s %[5]s", "%[5]s %[7]s %[3]s %[6]s %[1]d")
	turned := strings.NewReplacer("<", ">", "≤", "≥").Replace
	return promise{fmt.Sprintf(format, low, first, strings.Join(words, ", "), second, bound, turned(first), turned(second)), func() bool {
		return everyone(terms, func(q quantity) bool {
			return everyone(q.values(), func(n int) bool { return above(low, n) && below(n, high()) })
		})
	}}
}

func (in *inventor) graphPromises() ([]quantity, []promise) {
	field := func(of func(link) int) func() []int {
		return func() (all []int) {
			for _, l := range in.links {
				all = append(all, of(l))
			}
			return all
		}
	}
	nodes := func() []int { return in.board().grid[0] }
	// leads follows the links, and nothing else that the rules say.
	leads := func(u, v int, oneWay bool) bool {
		bare := world{puzzle: &puzzle{grid: in.board().grid}, base: in.base, links: in.links, oneWay: oneWay, price: constant(1).of}
		return bare.dist(u, v) >= 0
	}
	promises := []promise{
		{"a ≠ b", func() bool { return everyone(in.links, func(l link) bool { return l.a != l.b }) }},
		{"w <= a + K or a > b", func() bool { return everyone(in.links, func(l link) bool { return l.w <= l.a+in.k || l.a > l.b }) }},
		{"distinct(E)", func() bool { return areDistinct(in.links) }},
		{"distinct(map(E, .b))", func() bool { return areDistinct(field(func(l link) int { return l.b })()) }},
		{"connected", func() bool { return everyone(nodes(), func(v int) bool { return leads(in.base, v, false) }) }},
		{"simple", func() bool {
			return everyone(in.links, func(l link) bool { return l.a != l.b }) &&
				areDistinct(field(func(l link) int { return either(in.oneWay, l.a*99+l.b, min(l.a, l.b)*99+max(l.a, l.b)) })())
		}},
	}
	if in.oneWay {
		promises = append(promises, promise{"acyclic", func() bool { return everyone(in.links, func(l link) bool { return !leads(l.b, l.a, true) }) }})
	}
	return []quantity{
		{"w", field(func(l link) int { return l.w })}, {"b", field(func(l link) int { return l.b })},
		{"nodes", func() []int { return []int{len(nodes())} }}, {"len(E)", func() []int { return []int{len(in.links)} }},
	}, promises
}

func (in *inventor) gridPromises() ([]quantity, []promise) {
	p := in.board()
	cell := func(s spot) int { return p.grid[s.row][s.col] }
	return []quantity{
			{"cell", func() []int { return slices.Concat(p.grid...) }}, {"cols", func() []int { return []int{len(p.grid[0])} }},
			{"count(2)", func() []int { return []int{in.count(moment{}, 2)} }}, {"at(1, 2)", func() []int { return []int{cell(spot{0, 1})} }},
		}, []promise{
			{"cell != 3 or row < col", func() bool { return everyone(p.spots(), func(s spot) bool { return cell(s) != 3 || s.row < s.col }) }},
			{"cell in [0, 1, 2, 3, 4, 5]", func() bool { return in.count(moment{}, 6) == 0 }},
			{"count(cell) >= 2", func() bool { return everyone(p.spots(), func(s spot) bool { return in.count(moment{}, cell(s)) >= 2 }) }},
			{"walled", func() bool {
				return everyone(p.spots(), func(s spot) bool {
					return p.isWall(s) || everyone(sides, func(d spot) bool { return p.inside(s.plus(d, 1)) })
				})
			}},
		}
}

// inventWalledGrid has boards that often, but not always, have walls all around.
func inventWalledGrid(in *inventor) {
	in.flat(2+in.IntN(3), 2+in.IntN(3), "1111111111110236")
	in.addMove("4", moveRule{directions: sides, moveKind: "jump", least: always(1), most: always(1)}, extras{})
	in.search()
}

func TestANoteComesExactlyWhenAnAssumptionIsBroken(t *testing.T) {
	kept := map[bool]int{}
	for seed := range uint64(4 * *searches) {
		in := newInventor(seed)
		oneOf(in.author, inventGraph, inventGraph, inventVariablesOnAGrid, inventWalledGrid, inventVariablesAlone)(in)
		quantities := []quantity{{"K", func() []int { return []int{in.k} }}, {"A", func() []int { return in.a[:] }}}
		promises := []promise{{"distinct(A)", func() bool { return areDistinct(in.a[:]) }}, {"A != 2", func() bool { return !slices.Contains(in.a[:], 2) }}}
		if in.parts != "" {
			more, others := either(in.graph, in.graphPromises, in.gridPromises)()
			others = slices.DeleteFunc(others, func(p promise) bool { return in.hasLoop && p.words == "walled" })
			quantities, promises = append(quantities, more...), slices.Concat(promises, others, others)
			if !in.hasLoop {
				quantities = append(quantities, quantity{"open", func() []int { return []int{len(slices.DeleteFunc(in.board().spots(), in.board().isWall))} }})
			}
		}
		if !in.hasLoop {
			promises = append(promises, promise{"solvable", func() bool { _, found := in.best(); return found }})
		}
		made := several(1+in.IntN(2), func() promise { return either(in.IntN(3) == 0, in.chain(quantities), oneOf(in.author, promises...)) })
		plain := "input K A[3] " + in.parts + "; " + strings.Join(in.clauses, "; ")
		clauses := []string{plain}
		for _, p := range made {
			clauses = append(clauses, p.words)
		}
		line, drawn := strings.Join(clauses, "; assume "), in.newCase()
		want, err := output(t, plain, drawn)
		if err != nil {
			continue
		}
		holds, note := everyone(made, func(p promise) bool { return p.holds() }), ""
		if in.gaveUp {
			continue
		}
		input, err := read(t, line, drawn)
		var got string
		if err == nil {
			note = input.Note().Error()
			got, err = input.Output(t.Context())
		}
		if kept[holds]++; err != nil || got != want || holds == strings.Contains(note, "no such input") {
			t.Fatalf("seed %d: got %q, %v, with the note %q; want %q, and kept is %t, by\n%s\nfor\n%s", seed, got, err, note, want, holds, line, drawn)
		}
	}
	if min(kept[true], kept[false]) < *searches/2 {
		t.Errorf("the assumptions are kept and broken too unevenly: %v", kept)
	}
}
