package stress

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
)

// doubling is a problem of SWEA's kind: up to five cases, each a number, which is to be doubled.
func doubling(listing solver.Listing) *solver.Problem {
	listing.Label = func(nth int, _ layout.Content) string { return fmt.Sprintf("#%d ", nth) }
	listing.Example, listing.Seconds = "2\n3\n4\n", 1
	return &solver.Problem{
		Listing: listing, Out: solver.Count{},
		In:      &layout.Layout{Cases: layout.Counted, MaxCases: 5, Head: []layout.Line{{layout.Number("N", 1, 1_000_000)}}},
		Largest: func() []layout.Content { return []layout.Content{{Layers: 1, Numbers: []int{1_000_000}}} },
		Process: &solver.Process{Run: func(_ context.Context, c layout.Content) (solver.Result, error) {
			return solver.Result{Output: layout.JSON(2 * c.Numbers[0])}, nil
		}},
	}
}

func pythonHunt(t *testing.T, p *solver.Problem, code string) Hunt {
	t.Helper()
	host, err := process.NewHost()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { host.Close() })
	if tool := program.Python.Missing(host); tool != "" {
		t.Skip("no " + tool)
	}
	entered, err := Enter(t.Context(), host, program.Source{Name: "a.py", Code: code, Language: program.Python}, p, p.Example)
	if err != nil {
		t.Fatal(err)
	}
	p.Samples = []solver.Sample{{Input: p.Example}}
	return Hunt{Problem: p, Program: entered, Plan: Exactly(4), Progress: func(text.Text) {}}
}

const asKeptByGroups = `import sys
sys.stdin = open("samples/input.txt")
for case in range(1, int(input()) + 1):
    print(f"#{case} {2 * int(input())} ")`

func TestSWEAsCodeIsJudgedAsGroupsKeepIt(t *testing.T) {
	listed := solver.Listing{ID: solver.SWEA.Problem(9999)}
	for _, listing := range []solver.Listing{listed, {Site: new(solver.SWEA)}, {}} { // the last is told by its labels
		mustStand(t, pythonHunt(t, doubling(listing), asKeptByGroups), Passed, "2 of the largest", "1s to 5s", "skipped the call of `open` on line 2", "⚠️ SWEA is reported")
	}
	unlabelled := strings.Replace(asKeptByGroups, "#{case} ", "", 1)
	mustStand(t, pythonHunt(t, doubling(listed), unlabelled), Failed, "Wrong answer", "skipped the call of `open`")
}

func TestDeepRecursionPassesWithAWarningWhereItsLimitIsOnlyReported(t *testing.T) {
	const code = "def twice(n): return 2 * n if n % 5000 == 1 else twice(n - 1) + 2\n" +
		"for case in range(int(input())): print(f'#{case + 1}', twice(int(input())))"
	mustStand(t, pythonHunt(t, doubling(solver.Listing{ID: solver.SWEA.Problem(9999)}), code), Passed, "⚠️ It needs more than Python's default limit")
}

func TestAFullFileOfTheLargestCasesIsTimedButNotBlamed(t *testing.T) {
	p := doubling(solver.Listing{ID: solver.SWEA.Problem(9999)})
	for oneLimit, want := range map[bool]Standing{false: Passed, true: Undecided} {
		h := huntOf(seek, func(job process.Job) process.Result {
			if strings.Count(job.Input, "1000000") == p.In.MaxCases {
				return process.Result{Ending: process.OverTime}
			}
			in, _ := p.Read(job.Input)
			output, _ := in.Output(t.Context())
			return process.Result{Stdout: output}
		})
		h.Problem, h.Plan, h.Program.Judge = p, Exactly(4), &program.Judge{OneLimit: oneLimit}
		mustStand(t, h, want, map[bool]string{false: "1 of the largest", true: "for all cases together, and all 5"}[oneLimit])
	}
}
