package rules_test

import (
	"math/rand/v2"
	"testing"

	"escapebot/solver"
	"escapebot/solver/problems"
)

func TestRulesAgreeWithTheSolversThatAreCode(t *testing.T) {
	const marbles = `pieces R B; move 4 slide; sink O; until count("R") == 0 and count("B") == 1`
	for id, line := range map[solver.ID]string{
		13459: marbles + "; limit 10; print 1; else 0",
		13460: marbles + "; limit 10",
		15644: marbles + "; limit 10; print moves; print route",
		15653: marbles,
		16954: "input side=8 grid; from 8,1; to 1,8; move 8 wait; drift # down; print 1; else 0",
	} {
		listed, rng, answers := problems.Find(id), rand.New(rand.NewPCG(uint64(id), 0)), map[string]int{}
		boards := 4 * *searches
		for i := range boards {
			c := solver.Case{Problem: listed, Content: listed.In.Draw(rng, 5+i%6)}
			want, err := c.Printed(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			byRules, err := read(t, line, c.Text())
			if err != nil {
				t.Fatal(err)
			}
			// The two need not print the same one of the best routes, so each judges the other.
			got, err := byRules.Output(t.Context())
			if err != nil || !isJudgedRight(t, got, c.AsInput()) || !isJudgedRight(t, want, byRules) {
				t.Fatalf("%s: got %q, %v; want %q for\n%s", id, got, err, want, c.Text())
			}
			answers[want]++
		}
		if none := answers[listed.Out.None()]; min(none, boards-none) < boards/20 {
			t.Errorf("%s: %d of the %d boards have no route", id, none, boards)
		}
	}
}

func isJudgedRight(t *testing.T, printed string, input solver.Input) bool {
	t.Helper()
	answers, err := solver.ReadOutput(t.Context(), printed, input)
	if err != nil {
		t.Fatal(printed, err)
	}
	ruling, err := input.Judge(t.Context(), answers)
	if err != nil {
		t.Fatal(printed, err)
	}
	return ruling.Right
}
