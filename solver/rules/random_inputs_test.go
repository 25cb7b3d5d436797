package rules_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"escapebot/solver"
)

// drawnPart is one case's value of a part of `input`.
type drawnPart struct {
	plain, argument string // as a judge writes it, and as a function is given it
	echo            string // what the part's `print` gives
}

// part is a word of `input`, with an expression that tells all that was read.
type part struct {
	words, echo string
	draw        func(n int) drawnPart
}

func asJSON[T any](v T) string {
	written, _ := json.Marshal(v) // numbers, words and lists of them always can be
	return string(written)
}

func several[T any](n int, one func() T) []T {
	all := []T{}
	for range n {
		all = append(all, one())
	}
	return all
}

func lined[T any](rows [][]T, between string) (all string) {
	for _, row := range rows {
		all += strings.ReplaceAll(spaced(row), " ", between) + "\n"
	}
	return all
}

// inventPart makes up a part, whose length may depend on the N that comes first in each case.
func inventPart(a *author, name string, isArgument bool) part {
	size, length := pick(a, map[string]func(int) int{
		"N": func(n int) int { return n }, "N-1": func(n int) int { return n - 1 }, "2 * N": func(n int) int { return 2 * n },
		"(N + 1) / 2": func(n int) int { return (n + 1) / 2 }, "2": always(2),
	})
	open := either(isArgument && a.IntN(2) == 0, "", size)
	num := func() int { return oneOf(a, 0, 1, 2, 7, 10, -3, 4096, min(3_000_000_000, math.MaxInt)) }
	digit := func() int { return a.IntN(10) }
	word := func() string { return oneOf(a, "a", "hot", "Seoul", "x_1", "longerword", "서울") }
	parts := []part{
		{"@", "@", func(int) drawnPart { v := number(num()); return drawnPart{v, v, v} }},
		{"@:word", "@", func(int) drawnPart { v := word(); return drawnPart{v, asJSON(v), v} }},
		{"@=(N + 7)", "@", func(n int) drawnPart { return drawnPart{echo: number(n + 7)} }},
		{"@=16", "@", func(int) drawnPart { return drawnPart{echo: "16"} }},
		{"@[" + open + "]", "concat([len(@)], @)", func(n int) drawnPart {
			v := several(length(n), num)
			return drawnPart{spaced(v), asJSON(v), fmt.Sprint(len(v), v)}
		}},
		{"@[" + open + "]:word", `concat(["of"], @)`, func(n int) drawnPart {
			v := several(length(n), word)
			return drawnPart{spaced(v), asJSON(v), fmt.Sprint("of ", v)}
		}},
		{"@[" + open + "](p@ q@)", "concat([0], map(@, .p@), map(@, .q@ - #index))", func(n int) drawnPart {
			v := several(length(n), func() []int { return several(2, num) })
			var ps, qs []int
			for i, record := range v {
				ps, qs = append(ps, record[0]), append(qs, record[1]-i)
			}
			return drawnPart{lined(v, " "), asJSON(v), fmt.Sprint(0, ps, qs)}
		}},
		{"@[N][3]", "concat(@[0], @[N-1], [sum(map(@, #[1]))])", func(n int) drawnPart {
			between, sum := oneOf(a, "", " "), 0
			v := several(n, func() []int { return several(3, digit) })
			for _, row := range v {
				sum += row[1]
			}
			return drawnPart{lined(v, between), asJSON(v), fmt.Sprint(v[0], v[n-1], sum)}
		}},
		{"@[N](p@:word q@)", "[@[0].p@, @[N-1].q@, @[-1].p@]", func(n int) drawnPart {
			var records []string
			names, ages, plain := several(n, word), several(n, num), ""
			for i := range n {
				plain, records = plain+fmt.Sprintln(names[i], ages[i]), append(records, fmt.Sprintf("[%q,%d]", names[i], ages[i]))
			}
			return drawnPart{plain, "[" + strings.Join(records, ",") + "]", fmt.Sprintln(names[0], ages[n-1], names[n-1])}
		}},
	}
	if !isArgument {
		parts = append(parts, part{"@[N](k@ near@[k@] q@)", "concat(map(@, sum(.near@) + .q@), @[N-1].near@)", func(n int) (d drawnPart) {
			var near []int
			for range n {
				near = several(a.IntN(3), digit)
				last := num()
				d.plain += fmt.Sprintln(len(near), spaced(near), last)
				for _, v := range near {
					last += v
				}
				d.echo += number(last) + " "
			}
			d.echo += spaced(near)
			return d
		}})
	}
	p := oneOf(a, parts...)
	return part{strings.ReplaceAll(p.words, "@", name), strings.ReplaceAll(p.echo, "@", name), p.draw}
}

func TestRandomInputsAreReadAsTheyWereWritten(t *testing.T) {
	for seed := range uint64(4 * *searches) {
		a := &author{Rand: rand.New(rand.NewPCG(seed, 2))}
		isArgument, words, prints := a.IntN(3) == 0, "N", ""
		var parts []part
		for _, name := range []string{"P", "Q", "R"}[:1+a.IntN(3)] {
			p := inventPart(a, name, isArgument)
			parts, words, prints = append(parts, p), words+" "+p.words, prints+"; print "+p.echo
		}
		cases, input, want := 1, "", ""
		if !isArgument {
			cases = 1 + a.IntN(3)
			switch a.IntN(3) {
			case 0:
				words, input = "cases "+words, fmt.Sprintln(cases)
			case 1:
				words = fmt.Sprintf("cases=%d %s", cases+a.IntN(2), words)
			default:
				cases = 1
			}
		}
		for nth := range cases {
			n := 1 + a.IntN(3)
			input, want = input+number(n), want+fmt.Sprintf(" Case %d of %d: ", nth+1, n)
			for _, p := range parts {
				d := p.draw(n)
				if want += d.echo + "\n"; either(isArgument, d.argument, d.plain) != "" {
					input += either(isArgument, ", "+d.argument, "\n"+strings.TrimSpace(d.plain))
				}
			}
			input += "\n"
		}
		line := "input " + words + `; label "Case {case} of {N}: "` + prints
		in, err := read(t, line, input)
		var got, again string
		if err == nil {
			got, err = in.Output(t.Context())
		}
		if err == nil {
			again, err = output(t, line, in.Text())
		}
		if err != nil || again != got || !slices.Equal(solver.SplitValues(got), solver.SplitValues(want)) {
			t.Fatalf("seed %d: got %q and then %q, %v; want %q by\n%s\nfor\n%s", seed, got, again, err, want, line, input)
		}
	}
}
