package solver_test

import (
	"math"
	"testing"

	"escapebot/internal/judge/generate"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func solved(t *testing.T, id solver.ID, input string) solver.Solution {
	t.Helper()
	in, err := problems.Find(id).Read(input)
	if err != nil {
		t.Fatal(err)
	}
	solution, err := in.Case(0).Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func TestOfTheCheapestRoutesAShortestWins(t *testing.T) {
	for _, id := range []solver.ID{1261, 4485} {
		gen := generate.New(problems.Find(id), 1)
		for range 300 {
			c := gen.Sized(7)
			if got, want := len(solved(t, id, c.Text()).Best.Moves), fewestMovesAtLeastCost(c); got != want {
				t.Fatalf("got %d moves, want %d on\n%s", got, want, c.Text())
			}
		}
	}
}

// fewestMovesAtLeastCost relaxes every move, with a cost that outweighs any number of moves.
func fewestMovesAtLeastCost(c solver.Case) int {
	const perCost = 1000
	rules := c.BFS(c.Board())
	if rules.AtGoal {
		return 0
	}
	weights, best := map[solver.State]int{rules.Start: 0}, math.MaxInt
	for queue := []solver.State{rules.Start}; len(queue) > 0; queue = queue[1:] {
		for _, move := range []solver.Move(rules.Moves) {
			to, outcome := rules.Step(queue[0], move)
			if outcome == solver.Illegal {
				continue
			}
			weight := weights[queue[0]] + rules.Cost(queue[0], move)*perCost + 1
			if outcome == solver.Won {
				best = min(best, weight)
			} else if known, seen := weights[to]; !seen || weight < known {
				weights[to], queue = weight, append(queue, to)
			}
		}
	}
	return best % perCost
}

func TestASurveyCountsTheStatesAndTheLongestQueue(t *testing.T) {
	// The layers are the diagonals, of 1, 2, 3, 2 and 1 cells.
	survey, err := solved(t, 2178, "3 3\n111\n111\n111\n").Survey(t.Context(), false)
	if err != nil || survey.Seen() != 9 || survey.Longest() != 3 {
		t.Errorf("saw %d states, with %d queued at most (%v)", survey.Seen(), survey.Longest(), err)
	}
}
