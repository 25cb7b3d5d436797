package rules_test

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/generate"
	"escapebot/solver"
	"escapebot/solver/rules"
)

// drawn returns inputs of every kind that stress would make.
func drawn(t *testing.T, p *solver.Problem) []solver.Case {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	gen := generate.New(p, 1)
	cases := gen.Edges()
	for range 20 {
		c := gen.Random()
		cases = slices.Concat(cases, []solver.Case{c, gen.Neighbour(c)}, generate.Mirrors(c))
	}
	if testing.Short() {
		return cases
	}
	hard := 0
	for c := range gen.Hard(ctx) {
		cases, hard = append(cases, c), hard+1
		if hard == 2 {
			break
		}
	}
	return cases
}

func TestInputsAreLikeTheSample(t *testing.T) {
	for _, c := range []struct{ line, sample, shape string }{
		{"", "2 3\nS.#\n..G\n", `^\d+ \d+\n[.#\n]*(S[.#\n]*G|G[.#\n]*S)[.#\n]*$`},
		{"", "\uFEFFS..\r\n..G\r\n", `^[SG.#\n]+$`},
		{"wall 1; break 1", "2 2\n01\n00\n", `^\d+ \d+\n0([01\n]*0)?\n$`},
		{"input K cols rows grid; wall 1; move 4; move knight times K", "1\n2 2\n0 1\n0 0\n", `^[1-3]\n\d+ \d+\n([01]( [01])*\n)+$`},
		{"input rows cols K from to grid; wall @; move 4 run K", "2 3 2\n1 1 2 3\n.@.\n...\n", `^\d+ \d+ [1-4]\n\d+ \d+ \d+ \d+\n[.@\n]+$`},
		{"input grid k; wall 1; break k", "grid = [[0,1],[1,0]], k = 1", `^\[\[0[][01,]*, [1-3]\n$`},
		{"input rows cols low grid; open (cell > low); print regions", "2 2 -2\n-3 1\n0 -3\n", `^\d+ \d+ -[1-4]\n[-0-3 \n]+$`},
		{"wall X; via L", `["SOL","XXE"]`, `^\[[]["SOLXE,]+\n$`},
		{"from 2,2; move 4 slide; print reached", "4 4\n####\n#..#\n#.##\n####\n", `^\d+ \d+\n#+\n#\.[.#]*#\n(#[.#]*#\n)*#+\n$`},
		{"input rows cols count marks; open #; print max(sizes)", "2 2 1\n1 2\n", `^\d+ \d+ \d+\n(\d+ \d+\n)+$`},
		{"input cases side from to; base 0; move knight", "1\n8\n0 0\n7 0\n", `^1\n\d+\n\d+ \d+\n\d+ \d+\n$`},
		{"input cols rows grid repeat; wall x; from o; collect *; to any", "3 1\no.*\n0 0\n", `^\d+ \d+\n[.x*\n]*o[.x*\n]*0 0\n$`},
		{"input side grid; max for L in 0..9; open (cell > L); print regions", "2\n1 9\n4 4\n", `^\d+\n[1-9 \n]+$`},
	} {
		t.Run(c.line, func(t *testing.T) {
			t.Parallel()
			p, err := rules.Like(t.Context(), c.line, c.sample)
			if err != nil {
				t.Fatal(err)
			}
			outputs := map[string]bool{}
			for _, one := range drawn(t, p) {
				want, _ := one.Printed(t.Context())
				got, err := output(t, c.line, one.Text())
				if outputs[want] = true; got != want || err != nil || !regexp.MustCompile(c.shape).MatchString(one.Text()) || max(one.Rows, one.Cols) > 30 {
					t.Fatalf("it gives %q, and read again %q, %v:\n%s", want, got, err, one.Text())
				}
			}
			if len(outputs) < 5 {
				t.Errorf("the inputs have only the answers %v", outputs)
			}
		})
	}
}

func TestInputsKeepWhatTheSampleKeeps(t *testing.T) {
	has := func(symbol layout.Symbol, counts ...int) func(solver.Case) bool {
		return func(one solver.Case) bool { return slices.Contains(counts, layout.Tally(one.Cells, symbol)) }
	}
	const twoCases = "2\n2 4\nS*.*\n#..G\n1 5\nS*..G\n"
	for _, c := range []struct {
		line, sample string
		always       func(solver.Case) bool
		sometimes    func(solver.Case) bool
	}{
		{"portal T", "2 4\nST#.\n.#TG\n", has('T', 2), has('#', 0)},
		{"portal T", "2 4\nS.#.\n.#.G\n", has('T', 0, 2), has('T', 2)},
		{"portal a-z", "2 4\nSa#b\nb#aG\n", has('b', 2), has('a', 2)},
		{"collect *", "2 4\nS*.*\n#*.G\n", has('*', 3), has('#', 0)},
		{"input cases rows cols grid; collect *", twoCases, has('S', 1), has('*', 0, 3)},
		{"fire F", "2 4\nS..#\n#..G\n", has('S', 1), has('F', 1, 2)},
		{"", "3 3\n#.#\n.S.\nG..\n", has('S', 1), has('#', 0, 1)},
		{"cost next", "2 3\n0 4 2\n7 1 0\n", func(one solver.Case) bool {
			return one.Cells[0] == '0' && one.Cells[len(one.Cells)-1] == '0'
		}, has('7', 0, 2)},
		{"input side grid; if next > here; from any; print farthest", "3\n4 9 2\n3 5 7\n8 1 6\n", func(one solver.Case) bool {
			for n := range one.Area() {
				if layout.Tally(one.Cells, layout.Num(n+1)) != 1 {
					return false
				}
			}
			return true
		}, has(layout.Num(16), 1)},
		{"cost next", "2 4\n2 30 9 14\n21 5 17 8\n", func(one solver.Case) bool {
			return len(slices.Compact(slices.Sorted(slices.Values(one.Cells)))) == one.Area()
		}, has(layout.Num(10), 1)},
	} {
		t.Run(c.line, func(t *testing.T) {
			t.Parallel()
			p, err := rules.Like(t.Context(), c.line, c.sample)
			if err != nil {
				t.Fatal(err)
			}
			cases := drawn(t, p)
			for _, one := range cases[len(cases)-3:] {
				shrunk := generate.Shrink(t.Context(), one.AsInput(), func(solver.Input) bool { return true })
				cases = append(cases, shrunk.Case(0))
			}
			for _, one := range cases {
				if !c.always(one) {
					t.Fatalf("it made\n%s", one.Text())
				}
			}
			if !slices.ContainsFunc(cases, c.sometimes) {
				t.Error("it keeps more than the sample tells")
			}
		})
	}
}

func TestInputsIncludeOneRowAndOneSymbol(t *testing.T) {
	p, err := rules.Like(t.Context(), "open 1; print regions", "2 3\n101\n010\n")
	if err != nil {
		t.Fatal(err)
	}
	cases := drawn(t, p)
	oneRow := slices.ContainsFunc(cases, func(c solver.Case) bool { return c.Rows == 1 && c.Cols > 3 })
	oneSymbol := slices.ContainsFunc(cases, func(c solver.Case) bool { return c.Area() > 3 && layout.Tally(c.Cells, '0') == c.Area() })
	if !oneRow || !oneSymbol {
		t.Errorf("one row: %v; one symbol: %v", oneRow, oneSymbol)
	}
}

func TestEveryLineThatIsOfferedWorksWithoutASample(t *testing.T) {
	for _, line := range rules.Recipes {
		p, err := rules.Like(t.Context(), line, "")
		if err != nil || len(line) > 100 {
			t.Errorf("%s: %v", line, err)
			continue
		}
		gen, outputs := generate.New(p, 1), map[string]bool{}
		for range 40 {
			s, err := gen.Sized(6).Solve(t.Context())
			if err != nil {
				t.Fatalf("%s: %v for\n%s", line, err, s.Text())
			}
			wantShown(t, s)
			outputs[s.Output] = true
		}
		if len(outputs) < 2 {
			t.Errorf("%s always prints %v, as for\n%s", line, outputs, p.Example)
		}
	}
}

func TestProposals(t *testing.T) {
	for cells, want := range map[string]string{
		"S . # G":       "from S; to G; wall #",
		"R . D G":       "from R; to G; wall D",
		"S O X L E":     "from S; to E; wall X; via L",
		"# J F .":       "from J; to outside; wall #; fire F",
		"0 a A . # 1":   "from 0; to 1; wall #; keys a-f",
		". # # .":       "wall #; print regions",
		"0 1 1 0":       "wall 1; print cells",
		"1 0 1 1":       "wall 0; print cells",
		"1 0 1 0":       "open 1; print regions",
		"0 -1 1 0":      "wall -1; from 1; print missed > 0 ? -1 : farthest",
		"5 300 2 1":     "from first; to last; cost next",
		"가 ; ` ( \" ab": "print regions",
	} {
		var symbols []layout.Symbol
		for word := range strings.FieldsSeq(cells) {
			symbol, _ := layout.ParseSymbol(word)
			symbols = append(symbols, symbol)
		}
		got := rules.Propose(t.Context(), func(p *solver.Problem) []layout.Content {
			if p.Line != "" {
				return nil
			}
			return []layout.Content{{Cols: 4, Cells: symbols}}
		})
		if _, err := rules.Compile(t.Context(), got); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", cells, got, err, want)
		}
	}
}

func TestALargeSampleGivesSmallInputsOrARefusal(t *testing.T) {
	var sample strings.Builder
	sample.WriteString("300 300\n")
	for cell := range 300 * 300 {
		fmt.Fprintf(&sample, "%d%c", cell*7+10, " \n"[cell%300/299])
	}
	p, err := rules.Like(t.Context(), "cost next", sample.String())
	if err != nil || len(p.In.Cells.Cells) > 300 {
		t.Errorf("90,000 different numbers gave %v, or a legend of them all", err)
	}
	if _, err := rules.Like(t.Context(), "to 299,299", sample.String()); err == nil || !strings.Contains(err.Error(), "cannot make a small input") {
		t.Errorf("a place far out gave %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	p, err = rules.Like(ended, "move 8", "")
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	if _, err := generate.New(p, 1).Random().Answer(ended); !errors.Is(err, context.Canceled) {
		t.Errorf("an input made after the request's end gave %v", err)
	}
}
