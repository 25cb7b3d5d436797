package generate

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func eachProblem(t *testing.T, test func(*testing.T, *solver.Problem)) {
	for _, p := range problems.All() {
		t.Run(fmt.Sprint(p.ID), func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

// mustBeValid reads a case back from its text, as the judge's own.
func mustBeValid(t *testing.T, c solver.Case) {
	t.Helper()
	written := c.AsInput().Completed().Text()
	if read, err := c.Read(written); err != nil || !read.Note().IsEmpty() || read.Text() != written {
		t.Fatalf("not valid (%v, %v):\n%.500s", err, read.Note(), written)
	}
}

func TestHardCasesAreValidAndShrinkToAFewLines(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		made := 0
		for c := range New(p, 1).Hard(t.Context()) {
			mustBeValid(t, c)
			shrunk := Shrink(t.Context(), c.AsInput(), func(smaller solver.Input) bool { mustBeValid(t, smaller.Case(0)); return true })
			if len(shrunk.Case(0).Text()) > max(100, len(p.Example)) {
				t.Errorf("more could be taken from\n%s", shrunk.Text())
			}
			if made++; made == 10 {
				break
			}
		}
	})
}

func TestEdgesReachBothEndsOfEachRange(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		edges := New(p, 1).Edges()
		for _, one := range edges {
			mustBeValid(t, one)
		}
		if p.ID == solver.Programmers.Problem(87694) {
			return // its numbers are points of a shape, and cannot be chosen freely
		}
		var cases []layout.Content
		if (p.In.Function != nil || p.In.Maker != nil) && p.Largest != nil {
			cases = p.Largest() // a number may be bounded by the number of cells
		}
		for _, one := range edges {
			cases = append(cases, one.Content)
		}
		for i, field := range slices.Collect(p.In.Fields()) {
			has := func(value int) bool {
				return slices.ContainsFunc(cases, func(c layout.Content) bool { return p.In.Values(c)[i] == value })
			}
			// The largest square and the longest list are among the largest inputs instead.
			if !has(field.Min) || !has(field.Max) && field.Role != layout.IsSide && field.Role != layout.IsCount {
				t.Errorf("%s is never %d, or never %d", field.Name, field.Min, field.Max)
			}
		}
	})
}

func TestEdgesStartOnTheGoal(t *testing.T) {
	for _, id := range []solver.ID{7562, 2206, 14442, 1600, 1261, 1697, 13549, 13913} {
		if !slices.ContainsFunc(New(problems.Find(id), 1).Edges(), func(c solver.Case) bool {
			_, outcome := c.Board().Start()
			return outcome == solver.Won
		}) {
			t.Errorf("%d never does", id)
		}
	}
}

func TestLargestCasesAreValidAndAtTheLimits(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		_, most := New(p, 1).sizes()
		if p.Largest == nil && most.rows > usualSide && p.In.Cells != nil {
			t.Fatal("want the largest cases")
		}
		if p.Largest == nil {
			return
		}
		if p.ID == solver.LeetCode.Problem(542) {
			most = shape{100, 100, 1} // the judge bounds the cells
		}
		for i, c := range p.Largest() {
			if p.In.Parts != nil && p.In.Cells == nil { // its sizes are numbers like any other
				most = shape{c.Rows, c.Cols, c.Layers}
			}
			if !p.In.Admits(c) || (shape{c.Rows, c.Cols, c.Layers}) != most {
				t.Errorf("case %d is %d×%d×%d: %v %v", i, c.Rows, c.Cols, c.Layers, p.In.Validate(c), p.In.Note(c))
			}
		}
	})
}

func TestNoAnswerIsMostOfTheVariedOnes(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		const draws = 100
		gen, answers, most := New(p, 1), map[string]int{}, draws*60/100
		if p.Out.Shape().YesOrNo { // there are only two
			most = draws * 80 / 100
		}
		for range draws {
			output, _ := gen.Varied(t.Context()).Printed(t.Context())
			if answers[output]++; answers[output] > most {
				t.Fatalf("most are %q", output)
			}
		}
	})
}

func TestASearchThatRunsOutOfTimeIsARefusal(t *testing.T) {
	p := problems.Find(16928)
	if _, err := New(p, 1).ExactlyWithin(t.Context(), 1, 0); !errors.Is(err, noBoardNeeds(p.Game.Length(1))) {
		t.Errorf("got %v", err)
	}
}
