package generate

import (
	"slices"
	"strings"
	"testing"

	"escapebot/internal/testkit/fixture"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func TestTheLadderIsValidAndClimbs(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		ladder := New(p, 1).Ladder(t.Context())
		for _, c := range ladder {
			mustBeValid(t, c)
		}
		if p.In.Parts != nil {
			if first, last := ladder[1].Text(), ladder[len(ladder)-1].Text(); len(strings.Fields(last)) < len(strings.Fields(first)) {
				t.Errorf("it goes from\n%s\nto\n%s", first, last)
			}
		} else if !slices.IsSortedFunc(ladder, func(a, b solver.Case) int { return a.Area() - b.Area() }) {
			t.Error("a larger case comes before a smaller one")
		}
	})
}

func TestEachRungHasAnOpenBoard(t *testing.T) {
	var open []int
	for _, c := range New(problems.Find(2178), 1).Ladder(t.Context()) {
		if _, grid, _ := strings.Cut(c.Text(), "\n"); !strings.Contains(grid, "0") && c.Rows == c.Cols {
			open = append(open, c.Rows)
		}
	}
	if open = slices.Compact(open); !slices.Equal(open, []int{12, 15, 18, 24, 36}) {
		t.Errorf("got %v", open)
	}
}

func TestTheLaddersRoutesAreLong(t *testing.T) {
	for _, c := range New(problems.Find(solver.Programmers.Problem(159993)), 1).Ladder(t.Context()) {
		if moves := len(fixture.Solution(t, c).Best.Moves); moves < c.Rows {
			t.Errorf("%d moves on\n%s", moves, c.Text())
		}
	}
}

func TestPlentyGoesOnWithNewValidCasesThatHaveRoutes(t *testing.T) {
	const later = 200
	made, routes, seen := 0, 0, map[string]bool{}
	for c := range New(problems.Find(2206), 1).Plenty(t.Context()) {
		mustBeValid(t, c)
		if made++; made > firstHard && hasRoute(t.Context(), c) && !seen[c.Text()] {
			routes++
		}
		if seen[c.Text()] = true; made == firstHard+later {
			break
		}
	}
	if routes < later/3 {
		t.Errorf("%d of %d are new and have a route", routes, later)
	}
}
