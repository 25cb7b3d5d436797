package slips

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"escapebot/internal/testkit/contestant"
)

func TestRightUntilItSlips(t *testing.T) {
	const agreeing, tries = 150, 20_000
	for _, s := range solutions() {
		t.Run(strconv.Itoa(s.problem), func(t *testing.T) {
			g := generator{rand.New(rand.NewPCG(1, uint64(s.problem)))}
			right, hidden := contestant.Right(s.problem), slices.Clone(s.mistakes)
			for i := 0; i < agreeing || i < tries && len(hidden) > 0; i++ {
				input := g.input(s.problem)
				if i < len(stored[s.problem]) {
					input = stored[s.problem][i]
				}
				want := right(input)
				if want == "-1\n" && (s.problem == 2178 || s.problem == 16928) {
					continue // The judge guarantees a route.
				}
				if !accepted(s, "", input, want) {
					t.Fatalf("wrong with no slip on\n%s", input)
				}
				hidden = slices.DeleteFunc(hidden, func(m mistake) bool { return !accepted(s, m.name, input, want) })
			}
			for _, m := range hidden {
				t.Errorf("harmless: %s", m.what)
			}
		})
	}
	if n := len(All()); n < 70 {
		t.Errorf("only %d slips", n)
	}
}

// accepted judges one run; a panic fails it.
func accepted(s solution, slip, input, want string) bool {
	defer func() { _ = recover() }()
	got := s.program(slip)(input)
	if s.problem == 13913 {
		return contestant.WalksTheLine(input, got)
	}
	return slices.Equal(strings.Fields(got), strings.Fields(want))
}

// stored holds inputs that the generator would seldom or never find.
var stored = map[int][]string{
	2178:  {"15 15\n" + strings.Repeat("111111111111111\n", 15)},
	1697:  {"50000 100000\n", "1 0\n"},
	13549: {"1 2\n", "60000 60001\n"},
	13913: {"0 3\n"},
	16928: {"1 6\n2 3\n50 10\n51 11\n52 12\n53 13\n54 14\n56 15\n"},
	2636:  {"7 7\n0 0 0 0 0 0 0\n0 1 1 1 1 1 0\n0 1 1 1 1 1 0\n0 1 1 0 1 1 0\n0 1 1 1 1 1 0\n0 1 1 1 1 1 0\n0 0 0 0 0 0 0\n"},
}
