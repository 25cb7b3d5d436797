package rules_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// scattered is a square board whose cells are picked from some, with a start near the middle and a goal in a corner.
func scattered(rng *rand.Rand, side int, kinds string) string {
	cells := make([]byte, side*side)
	for i := range cells {
		cells[i] = kinds[rng.IntN(len(kinds))]
	}
	cells[side/2*side+rng.IntN(side)], cells[len(cells)-1] = 'S', 'G'
	return fmt.Sprintf("%d %[1]d\n%s\n", side, strings.Join(layout.NewGrid(layout.Symbols(string(cells)), side), "\n"))
}

// An `if` that always holds leaves a line to the general search. The boards have layers of many parts.
func TestTheQuickSearchAgreesWithTheGeneralOne(t *testing.T) {
	sparks := strings.Repeat("....#", 120) + "F"
	for line, kinds := range map[string]string{
		"print route":             "...#",
		"from x; print distances": "...#x",
		"break 3; print route":    "..#",
		"move down right; move up left times 40; print route": "...#",
		"break 30":                               ".####",
		"break 31; print route":                  ".####",
		"move 4; move knight times 9":            ".#",
		"move 8 knight; print cells":             ".##",
		"move square 2; print moves":             ".####",
		"move square 8; print moves":             strings.Repeat("#", 60) + ".",
		"fire F; to outside; print route":        sparks,
		"fire F; print distances":                sparks,
		"fire F spares x; move down right; to x": sparks + "xxx",
		"fire F; move knight; print reached":     sparks,
		"fire F; break 2; to outside":            sparks,
		"limit 20; print distances":              "...#",
	} {
		rng, answers := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
		for i := range 12 {
			board := scattered(rng, 10+8*i, kinds)
			got, want := solve(t, line, board), solve(t, line+"; if dr < 9", board)
			if answers[got.Output] = true; got.Output != want.Output || got.Best.Wins() != want.Best.Wins() {
				t.Fatalf("%s: got %.99q, want %.99q for\n%s", line, got.Output, want.Output, board)
			}
		}
		if len(answers) < 4 {
			t.Errorf("%s has only the answers %v", line, answers)
		}
	}
}

func TestEachLargeCaseIsSolvedByItsOwnPlan(t *testing.T) {
	row := strings.Repeat(".", 5000)
	input, err := read(t, "input cases rows cols K grid; break K", "2\n1 5002 1\n"+row+"#.\n1 5002 0\n"+row+"#G\n")
	if err != nil {
		t.Fatal(err)
	}
	want := func(c solver.Case, want string) {
		t.Helper()
		if got, err := c.Printed(t.Context()); got != want {
			t.Errorf("got %q, %v; want %s", got, err, want)
		}
	}
	last := input.Case(1)
	want(input.Case(0), "5001")
	want(last, "-1")
	last.Numbers = []int{1}
	want(last, "5001")
	other := input.Case(0)
	other.Numbers = []int{0}
	other.Cells[7] = 'E'
	want(other, "7")

	// A case may be changed until it has been checked for the last time.
	last = input.Case(1)
	last.Cells[4] = 'S'
	if last.Cells[5000] = '.'; last.In.Validate(last.Content) != nil {
		t.Fatal("the changed case is refused")
	}
	want(last, "4997")
}

func TestATableHasCostsOfAnyLength(t *testing.T) {
	for line, want := range map[string]string{"cost 4999999": "0 4999999 9999998 0 -1", "cost 5000000": "0 5000000 10000000 0 -1"} {
		if got := solve(t, line+"; print distances", "1 5\nS..#.\n").Output; got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestANegativeCostIsRefusedWhereNoSearchGoes(t *testing.T) {
	if got, err := output(t, "cost next; to 1,2", "1 5\n1 1 9 9 -30\n"); err == nil || !strings.Contains(err.Error(), "cannot be negative") {
		t.Errorf("got %q, %v", got, err)
	}
}
