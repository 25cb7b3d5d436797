package rules_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/generate"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules"
	"escapebot/solver/rules/maker"
)

func described(t *testing.T, line string, samples ...string) *solver.Problem {
	t.Helper()
	p, err := rules.Described(t.Context(), line, samples...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func firstWord(c solver.Input) string { return strings.Fields(c.Text())[0] }

// Chance would not keep these at their greatest size, so that size shows that they are built.
func TestGuaranteesAreBuilt(t *testing.T) {
	const links = "input nodes M E[M](a b); assume 2 <= nodes <= 300; assume M <= 320; "
	for _, c := range []struct{ line, starts string }{
		{"input nodes E[nodes-1](a b); link a - b; assume 1 <= nodes <= 300; assume connected; assume a < b", "300"},
		{"input nodes E[nodes-1](a b); link a > b; assume nodes <= 300; assume connected; assume len(filter(E, .a == a)) <= 2; assume distinct(map(E, .b))", "300"},
		{links + "link a > b; assume acyclic; assume simple; assume solvable", "300 320"},
		{links + "link a > b; base 0; assume all(places, dist(0, #) >= 0 and dist(#, 0) >= 0)", "300 320"},
		{"input nodes M E[M](a b); link a - b; assume nodes <= 40; assume M <= 9999; assume simple", "40 780"},
		{"input nodes M E[M](a b); link a > b; assume nodes <= 40; assume M <= 9999; assume simple; assume acyclic", "40 780"},
		{"input N A[N]; assume 1 <= A <= N <= 300; assume distinct(A)", "300"},
		{"input N A[N]; assume N <= 300; assume -5 <= A <= 999; assume A == sort(A, \"desc\"); assume all(A, # % 3 != 0)", "300"},
		{"input N A[N] S; assume 1 <= N <= 300; assume 1 <= A <= 50; assume sum(A) == S <= 400", "300"},
		{"input N P Q R A[N]; assume 2 <= N <= 300; assume P, Q, R >= 0; assume P + Q + R == N - 1", "300"},
		{"input N M E[M/2](s e w); assume 9 <= N <= 99; assume 1 <= M <= 300; assume M % 2 == 0; assume 0 <= s < e <= N; assume w in [-1, 7]; assume distinct(E)", "99 300"},
		{"input N G[N](k near[k]); assume N <= 300; assume 0 <= k < N; assume 1 <= near <= N", "300"},
		{"input N W[N]:word; assume N <= 300; assume 2 <= map(W, len(#)) <= 4; assume distinct(W)", "300"},
		{"input N s:word A[N%7]; assume 1 <= len(s) == N <= 300", "300"},
		{"input rows cols grid; assume 1 <= rows, cols <= 500; assume rows * cols <= 1,000; assume count(cell) == 1; assume 1 <= cell <= rows * cols", "500 2"},
		{`input side grid; assume 3 <= side <= 40; assume cell in [".", "#", "C"]; assume walled; assume count("C") == 2; assume at(2, 2) == "C"`, "40"},
		{"input side grid; assume side <= 40; assume 0 <= cell <= 1,000; assume (row == col) == (cell == 0); assume cell == at(col, row)", "40"},
		{`input side grid; assume side <= 40; assume "a" <= cell <= "f"`, "40"},
		{"input cases=3 T N A[N]; assume T == case; assume 1 <= N <= 300", "1 300"},
		{"input cases N B[N][N+1]; assume 4 <= cases <= 5; assume N <= 40; assume B != 1", "4 40"},
		{"input A[] K; assume 1 <= len(A) <= 300; assume 1 <= A <= K <= 1,000,000,000,000", "[1000000000000,"},
	} {
		t.Run(c.line, func(t *testing.T) {
			t.Parallel()
			p := described(t, c.line)
			largest := p.Largest()
			inputs := madeInputs(t, p, 10)
			for _, of := range largest {
				inputs = append(inputs, solver.Case{Problem: p, Content: of}.AsInput().Completed())
			}
			for _, input := range append(inputs, generate.Shrink(t.Context(), inputs[0], func(solver.Input) bool { return true })) {
				wantValid(t, c.line, input)
			}
			if len(largest) < 2 || !strings.HasPrefix(strings.Join(strings.Fields(inputs[20].Text()), " "), c.starts) {
				t.Errorf("%d are largest, and the first is %.60q", len(largest), inputs[min(20, len(inputs)-1)].Text())
			}
		})
	}
}

func TestTheLargestInputHasABound(t *testing.T) {
	p := described(t, "input N W[N]:word; assume 1 <= N <= 100; assume 1 <= map(W, len(#)) <= 1,000,000")
	if size := len(p.In.Print(p.Largest()[0])); size > maker.MostBytes || size < maker.MostBytes/2 {
		t.Errorf("it has %d bytes", size)
	}
	if p := described(t, "input N A[N]; assume 1 <= A <= 9"); p.Largest != nil {
		t.Error("a size that was guessed has a largest input")
	}
}

// An "infinity" that is too small shows only there.
func TestAGraphsLargestInputsHaveTheCostliestRoute(t *testing.T) {
	const limits = "input nodes M E[M](a b w); cost w; assume 2 <= nodes <= 200; assume M <= 5000; assume 1 <= w <= 70; assume simple; "
	for line, want := range map[string]string{
		limits + "link a - b": "13930",
		limits + "link a > b; print dist(1, nodes) + dist(nodes, 1); assume all(places, dist(1, #) >= 0 and dist(#, 1) >= 0)": "14000",
	} {
		p := described(t, line)
		if !slices.ContainsFunc(p.Largest(), func(c layout.Content) bool {
			output, _ := solver.Case{Problem: p, Content: c}.Printed(t.Context())
			return output == want
		}) {
			t.Errorf("%s: none has the answer %s", line, want)
		}
	}
}

func TestALongRouteShrinksAndStaysWhole(t *testing.T) {
	p := described(t, "input nodes M E[M](a b w); link a - b; cost w; assume 2 <= nodes <= 500; assume M <= 999; assume w == 10; assume solvable")
	largest := p.Largest()
	got := generate.Shrink(t.Context(), solver.Case{Problem: p, Content: largest[len(largest)-1]}.AsInput(), func(smaller solver.Input) bool {
		output, _ := smaller.Output(t.Context())
		return len(output) > 2
	})
	if !strings.HasPrefix(got.Text(), "11 10\n") {
		t.Errorf("got %.40q", got.Text())
	}
}

func TestGraphsAreVaried(t *testing.T) {
	gen := generate.New(described(t, "input nodes M E[M](a b w); link a - b; assume 1 <= nodes <= 999; assume 0 <= M <= 999; assume 3 <= w <= 1,000,000"), 1)
	seen := map[string]bool{}
	for i := range 300 {
		c := gen.Wished(8, []layout.Kind{layout.Usual, layout.Ends}[i%2])
		nodes, from, to, costs := c.In.Nodes(&c.Content), c.Columns[2].Numbers, c.Columns[3].Numbers, c.Columns[4].Numbers
		degrees, pairs := make([]int, nodes+1), map[[2]int]bool{}
		for i := range from {
			degrees[from[i]]++
			degrees[to[i]]++
			pairs[[2]int{from[i], to[i]}], seen["loop"] = true, seen["loop"] || from[i] == to[i]
		}
		isTree := nodes > 4 && len(from) == nodes-1 && !slices.Contains(degrees[1:], 0)
		for what, has := range map[string]bool{
			"repeat": len(pairs) < len(from), "lone node": len(from) > nodes && slices.Contains(degrees[1:], 0), "no links": from == nil,
			"chain": isTree && slices.Max(degrees) == 2, "star": isTree && slices.Max(degrees) == nodes-1,
			"equal costs": len(costs) > 3 && slices.Max(costs)-slices.Min(costs) <= 1, "least": slices.Contains(costs, 3), "most": slices.Contains(costs, 1_000_000),
		} {
			seen[what] = seen[what] || has
		}
		if nodes > 8 || len(from) > 17 {
			t.Fatalf("it made\n%s", c.Text())
		}
	}
	for what, isSeen := range seen {
		if !isSeen {
			t.Errorf("no input has: %s", what)
		}
	}
}

func TestShrinkingKeepsOnlyWhatMatters(t *testing.T) {
	has := func(pattern string) func(string) bool { return regexp.MustCompile(pattern).MatchString }
	for _, c := range []struct {
		line, input string
		fails       func(input string) bool
		want        string
	}{
		{"input nodes M E[M](a b w) X; link a - b; assume a != b; assume 1 <= X <= nodes; assume 2 <= w <= 999",
			"9 4\n1 2 50\n7 9 800\n3 4 60\n9 3 20\n9", has(`(?m) [5-9]\d\d$`), "2 1\n1 2 500\n2\n"},
		{"input nodes E[nodes-1](a b w); link a - b; assume connected; assume 1 <= w <= 9",
			"6\n1 2 7\n2 3 4\n3 4 4\n4 5 4\n5 6 7", has(`(?s) 7\n.* 7\n`), "3\n1 2 7\n2 3 7\n"},
		{"input N A[N]; assume 1 <= A <= N; assume distinct(A)", "6\n6 2 3 1 5 4", has(`\n[3-9]`), "3\n3 2 1\n"},
		{"input N K A[2*N]; assume 1 <= K <= 2 * N; assume A >= 0", "3 6\n0 5 0 1000000007 3 8", has(`\d{4}`), "1 1\n0 1000\n"},
		{"input N B[N][N]; assume 0 <= B <= 9", "3\n1 2 3\n4 5 6\n9 8 7", has(`9`), "1\n9\n"},
		{"input N G[N](k near[k]); assume near >= 1", "2\n1 4\n3 2 77 5", has(`77`), "1\n1 77\n"},
		{"input W[]:word; assume len(W) >= 1", `["bcd","abxcd","dd"]`, has(`x.`), "[\"x\"]\n"},
		{"input cases=3 T N; assume T == case; assume 1 <= N <= 99", "1 5\n2 6\n3 70", has(`70`), "1 70\n2 "},
		{`input side grid from K[1]; assume cell in [".", "#"]; assume K >= 1`, "3\n...\n...\n..#\n3 3\n5", has(`#`), "1\n#\n1 1\n1\n"},
		{`input rows cols=1 grid from; assume cell in [".", "#"]`, "4\n.\n#\n.\n#\n3 1", has(`(?s)\.\n#\n\.\n#\n3 |^3\n#\n\.\n#\n2 `), "3\n#\n.\n#\n2 1\n"},
	} {
		p := described(t, c.line, c.input)
		input, err := p.Read(c.input)
		if p.Assumed, input.In.Maker = false, (unguessing{p.In.Maker}); err != nil {
			t.Fatal(err)
		}
		got := generate.Shrink(t.Context(), input, func(smaller solver.Input) bool {
			wantValid(t, c.line, smaller)
			return c.fails(smaller.Text())
		})
		if !strings.HasPrefix(got.Text(), c.want) {
			t.Errorf("%s: got %q, want %q", c.line, got.Text(), c.want)
		}
	}
}

// unguessing lets a sample be shrunk below its own sizes.
type unguessing struct{ layout.Maker }

func (unguessing) Guesses() bool { return false }

func TestInputsBreakTheirLinesAsTheSamplesDo(t *testing.T) {
	for _, c := range []struct{ line, sample string }{
		{"input N M A[N] K", "2\n7\n4\n5\n1\n"},
		{"input N A[N] W[N]:word", "2 4 5\nab cd\n"},
		{"input M E[M](a b)", "2\n1 2 3 4\n"},
		{"input M E[M](a k n[k])", "2\n1\n2 3 4\n5\n1 6\n"},
		{"input N B[N][N] C[N][N]", "2\n01\n10\na b\nb a\n"},
		{"input N B[N][N]", "2, [\"ab\",\"ba\"]\n"},
		{"input side=2 grid K", "01\n10\n3\n"},
		{"input layers rows cols grid repeat; move 6", "2 1 2\nS.\n\n.E\n\n0 0 0\n"},
		{"input rows cols grid from to", "1\n2\n0 1\n1 1 1\n2\n"},
	} {
		p := described(t, c.line, c.sample)
		if input, err := p.Read(c.sample); err != nil || input.Text() != c.sample {
			t.Errorf("%s: %q became %q, %v", c.line, c.sample, input.Text(), err)
		}
	}
}

func TestWhatALineIsSilentOnIsKeptFromItsSamples(t *testing.T) {
	const sample = "7\n2 3 5 8 13 21 34\n"
	isUnsorted := func(in solver.Input) bool { return !slices.IsSorted(in.Cases[0].Columns[1].Numbers) }
	if slices.ContainsFunc(madeInputs(t, described(t, "input N A[N]; assume N <= 9", sample), 20), isUnsorted) {
		t.Error("a list that no `assume` mentions is not kept sorted")
	}
	if !slices.ContainsFunc(madeInputs(t, described(t, "input N A[N]; assume A <= 99", sample), 20), isUnsorted) {
		t.Error("a list that has an `assume` is kept sorted all the same")
	}
	for _, input := range madeInputs(t, described(t, "input N W[N]:word", "2\n09:30\n18:05"), 10) {
		if !regexp.MustCompile(`^\d+\n((09|18):(30|05)\n)+$`).MatchString(input.Text()) {
			t.Fatalf("times became\n%s", input.Text())
		}
	}
	hasSwitch := func(in solver.Input) bool { return strings.Contains(in.Text(), "?") }
	if !slices.ContainsFunc(madeInputs(t, described(t, `cost next == "?" ? 5 : 1`, "2 2\nS.\n#G"), 10), hasSwitch) {
		t.Error("a symbol that an expression names is never drawn")
	}
}

func TestAMazeThatMustBeSolvableLosesWallsUntilItIs(t *testing.T) {
	p, err := rules.Like(t.Context(), `input side grid; assume side == 60; assume cell in [".", "#"]; assume solvable`)
	if err != nil {
		t.Fatal(err)
	}
	rng, made := rand.New(rand.NewPCG(1, 1)), 0
	for range 20 {
		if _, found := p.In.Maker.(*maker.Maker).TryDraw(rng, layout.Wish{}, 1); found {
			made++
		}
	}
	if made < 19 {
		t.Errorf("%d of 20 could be solved", made)
	}
}

func TestLongWordsOfBracketsOftenMatch(t *testing.T) {
	gen, pairs, matching := generate.New(described(t, "input s:word; assume len(s) == 40", strings.Repeat("(]", 10)+strings.Repeat("[)", 10)), 1), strings.NewReplacer("()", "", "[]", ""), 0
	for range 40 {
		word := strings.TrimSpace(gen.Random().Text())
		for range 20 {
			word = pairs.Replace(word)
		}
		if word == "" {
			matching++
		}
	}
	if matching < 5 || matching > 35 {
		t.Errorf("%d of 40 match", matching)
	}
}

func TestLimitsThatNoInputKeepsAreRefused(t *testing.T) {
	for _, c := range []struct{ line, sample, want string }{
		{"input N; assume 5 <= N <= 4", "", "contradict"},
		{"input s:word; assume len(s) < 0", "", "contradict"},
		{"input rows cols grid; assume rows <= 0", "", "contradict"},
		{"input N A[N]; assume N >= 9; assume 1 <= A <= 5; assume distinct(A)", "", "contradict"},
		{"input N; assume N % 2 == 2", "", "cannot make"},
		{"input N A[N]; assume N >= 1,000,000,000,000", "", "cannot make"},
		{"input s:word; assume len(s) >= 1,000,000,000,000", "", "cannot make"},
		{"input nodes M E[M](a b); link a - b; assume nodes >= 1,000,000,000,000", "", "cannot make"},
		{"input rows cols count marks; assume rows, cols, count >= 1,000,000,000", "", "cannot make"},
		{"input cases=100000 A[999]", "", "cannot make"},
		{"input N; assume N >= 2", "1", "In the sample, `N >= 2` does not hold"},
	} {
		_, err := rules.Described(t.Context(), c.line, c.sample)
		if refusal, _ := errors.AsType[text.Text](err); !strings.Contains(refusal.Error(), c.want) || strings.Contains(refusal.In(text.Korean), "%!") {
			t.Errorf("%s: got %v", c.line, err)
		}
	}
}

func TestAnAssumptionThatChanceMissesIsKeptByChangingASample(t *testing.T) {
	const line = "input N A[N]; assume N >= 2; assume 0 <= A <= 1,000,000; assume A[0] == 123,456"
	inputs := madeInputs(t, described(t, line, "3\n123456 5 9"), 3)
	for _, input := range inputs {
		wantValid(t, line, input)
	}
	if !slices.ContainsFunc(inputs, func(in solver.Input) bool { return in.Text() != inputs[0].Text() }) {
		t.Errorf("every input is\n%s", inputs[0].Text())
	}
}

func TestAListedLineNeedsNoLayout(t *testing.T) {
	p, err := rules.Listed(solver.Problem{Listing: solver.Listing{
		Line: "input nodes M E[M](a b); link a - b; assume 2 <= nodes <= 50; assume 1 <= M <= 70; assume connected", Example: "2\n1\n1 2\n",
	}}, nil, rules.Story{})
	if err != nil {
		t.Fatal(err)
	}
	gen := generate.New(p, 1)
	cases := slices.Concat(gen.Edges(), gen.Ladder(t.Context()))
	for _, c := range cases {
		wantValid(t, p.Line, c.AsInput())
	}
	if first, last := cases[0].AsInput(), cases[len(cases)-1].AsInput(); firstWord(first) != "2" || firstWord(last) < "49" || !strings.HasPrefix(p.In.Print(p.Largest()[0]), "50\n70\n") {
		t.Errorf("the sizes go from %s to %s", firstWord(first), firstWord(last))
	}
}
