package solver_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func TestIDsNameTheirJudge(t *testing.T) {
	for id, want := range map[solver.ID]string{
		2206: "2206", solver.Programmers.Problem(169199): "programmers:169199", solver.LeetCode.Problem(200): "leetcode:200",
	} {
		if id.String() != want || id.Site().Problem(id.Number()) != id {
			t.Errorf("%s is problem %d of %s, want %s", id, id.Number(), id.Site(), want)
		}
	}
	if id := solver.Baekjoon.Problem(int(solver.LeetCode.Problem(200))); id != solver.Unlisted {
		t.Errorf("a huge number became %s", id)
	}
}

// printing is an input of 2×2 cases, whose right outputs are given.
func printing(format solver.Format, outputs ...string) solver.Input {
	input := solver.Input{Problem: &solver.Problem{
		Out: format,
		Process: &solver.Process{
			Run: func(_ context.Context, c layout.Content) (solver.Result, error) {
				return solver.Result{Output: outputs[c.Numbers[0]]}, nil
			},
		},
	}}
	for i := range outputs {
		input.Cases = append(input.Cases, layout.Content{Rows: 2, Cols: 2, Layers: 1, Numbers: []int{i}})
	}
	return input
}

// verdicts reads an output and judges each case.
func verdicts(t *testing.T, input solver.Input, output string) string {
	t.Helper()
	answers, err := solver.ReadOutput(t.Context(), output, input)
	if err != nil {
		return err.Error()
	}
	var reasons []string
	for i, answer := range answers {
		solution, err := input.Case(i).Answer(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		verdict := solution.Judge(answer)
		if reasons = append(reasons, verdict.Mark()); !verdict.Right {
			reasons = append(reasons, verdict.Reason.Error())
		}
	}
	return strings.Join(reasons, " ")
}

func TestFormatsReadAndJudge(t *testing.T) {
	values, pairs := solver.Values{Else: "-1"}, solver.Values{AnyOrder: 2}
	two := solver.Numbers{Length: func(int) int { return 2 }}
	for _, c := range []struct {
		test         solver.Input
		output, want string
	}{
		{printing(solver.Count{}, "5"), "4", "❌ the answer is too low"},
		{printing(solver.Count{}, "5"), "6", "❌ the answer is too high"},
		{printing(solver.Count{}, "5"), "5 \r\n", "✅"},
		{printing(solver.Count{}, "5"), "5.0", solver.OutputNotNumber(1).Error()},
		{printing(two, "5 3"), "5\n2", "❌ number 2 of the answer is too low"},
		{printing(two, "5 3"), "6 3", "❌ number 1 of the answer is too high"},
		{printing(solver.NumberTable{}, "0 1\n1 2"), "0 1 1 2", solver.OutputRowLength(1, 4, 2).Error()},

		{printing(values, "[1,1,27]"), "1 1\n27", "✅"},
		{printing(values, "[1,1,27]"), "(1, 2, 27)", "❌ number 2 of the answer is too high"},
		{printing(values, "[1,1,27]"), "[1, 1]", "❌ the answer stops after 2 values, and there are more"},
		{printing(values, "[1]"), "[1, 1]", "❌ the answer should end after 1 value"},
		{printing(values, "[]"), "[ ]", "✅"},
		{printing(values, "7"), "-1", "❌ that is not the answer"},
		{printing(values, "-1"), "7", "❌ that is not the answer"},
		{printing(values, "true"), "True", "✅"},
		{printing(values, "Yes"), "YES", "❌ `YES` has the wrong capital or small letters"},
		{printing(values, `[["X","O"],["X","X"]]`), "[['X', 'O'], ['O', 'X']]", "❌ " + solver.CellDiffers(2, 1, "O", "X").Error()},
		{printing(values, "1 2 3 4"), "1 2 2 4", "❌ number 3 of the answer is too low"},
		{printing(values, "1\n2", "3", "4 5"), "1 2\n3\n4\n5", "✅ ✅ ✅"},
		{printing(values, "1\n2", "3"), "-1\n3", "❌ that is not the answer ✅"},
		{printing(values, "-1\n2", "3"), "-1\n2\n3", "✅ ✅"},
		{printing(values, "1", "2"), "1", solver.OutputMissing(2).Error()},
		{printing(pairs, "[[0,1],[2,3]]"), "[[2,3],[0,1]]", "✅"},
		{printing(pairs, "[[0,1],[2,3]]"), "[[1,0],[2,3]]", "❌ the answer has other items than the right one, in whatever order"},
	} {
		if got := verdicts(t, c.test, c.output); got != c.want {
			t.Errorf("%q: got %q, want %q", c.output, got, c.want)
		}
	}
}

func TestAGameMayPrintItsOwnOutput(t *testing.T) {
	maze := problems.Find(2178)
	p, game := *maze, *maze.Game
	game.Print = func(_ solver.Board, route solver.Route) (string, error) { return fmt.Sprint(100 - route.Cost()), nil }
	p.Game, p.Out, p.Shortcut = &game, solver.Values{Else: "-1"}, nil
	input, err := p.Read("2 2\n11\n01\n")
	if err != nil {
		t.Fatal(err)
	}
	if output, err := input.Output(t.Context()); output != "97" {
		t.Errorf("got %q, %v", output, err)
	}
	for output, want := range map[string]string{"97": "✅", "3": "❌ the answer is too low", "-1": "❌ " + solver.IsSolvable.Error()} {
		if got := verdicts(t, input, output); got != want {
			t.Errorf("%q: got %q, want %q", output, got, want)
		}
	}
}

func TestAMisprintedRouteIsRefused(t *testing.T) {
	input := exampleOf(15644)
	for output, want := range map[string]text.Text{
		"":       solver.OutputMissing(1),
		"2 LD":   solver.OutputNotNumber(1),
		"+2\nLD": solver.OutputNotNumber(1),
		"2":      solver.OutputNotRoute(2, "DRUL"),
		"2\nld":  solver.OutputNotRoute(2, "DRUL"),
		"2\nL D": solver.OutputNotRoute(2, "DRUL"),
		"-1\nLD": solver.OutputExtra(2),
	} {
		if _, err := solver.ReadOutput(t.Context(), output, input); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", output, err, want)
		}
	}
}

func TestOtherProblemsOutputs(t *testing.T) {
	for _, c := range []struct {
		id     solver.ID
		output string
		want   text.Text
	}{
		{4485, "problem 1: 20", solver.OutputNotLabelled(1, "Problem 1: ")},
		{4485, "Problem 0: 20", solver.OutputNotLabelled(1, "Problem 1: ")},
		{5427, "5\nImpossible", solver.OutputNotNumberOr(2, "IMPOSSIBLE")},
		{5427, "5", solver.OutputMissing(2)},
		{13913, "4", solver.OutputNotNumbers(2)},
	} {
		if _, err := solver.ReadOutput(t.Context(), c.output, exampleOf(c.id)); !errors.Is(err, c.want) {
			t.Errorf("%q: got %v, want %v", c.output, err, c.want)
		}
	}
}

func exampleOf(id solver.ID) solver.Input {
	input, _ := problems.Find(id).Read(problems.Find(id).Example)
	return input
}

func TestAListIsNoTableThoughItIsAsLongAsTheBoard(t *testing.T) {
	for id, c := range map[solver.ID]struct{ input, output, want string }{
		solver.Programmers.Problem(1829): {"1, 2, [[0,1]]", "[0,1]", "number 1"},
		solver.LeetCode.Problem(542):     {"[[0,1]]", "[[0,2]]", "column 2"},
	} {
		input, err := problems.Find(id).Read(c.input)
		if err != nil {
			t.Fatal(err)
		}
		if got := verdicts(t, input, c.output); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q", id, got)
		}
	}
}
