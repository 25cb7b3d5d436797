package stress

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

var islands = solver.LeetCode.Problem(200)

// remembering is a function that is right alone. In one process, after says what comes of a call, or nil if that is right.
func remembering(after func(earlier []string, input string) *process.Result) Hunt {
	right := func(input string) process.Result {
		in, _ := problems.Find(islands).Read(input)
		output, _ := in.Output(context.Background())
		return process.Result{Stdout: output}
	}
	h := huntOf(islands, func(job process.Job) process.Result { return right(job.Input) })
	unhurried := *h.Problem
	unhurried.Largest = nil
	h.Problem, h.Plan = &unhurried, Exactly(fewestInputs)
	h.Program.Judge, h.Program.Kept, h.Program.Delivery = &program.Judge{Name: text.Verbatim("Its judge")}, []string{"seen", "count"}, text.ByReturning
	h.Program.Calls = func(ctx context.Context, inputs []string, _ process.Limits) (outputs []program.Output, _ error) {
		for i, input := range inputs {
			result := right(input)
			if odd := after(inputs[:i], input); odd != nil {
				result = *odd
			}
			if outputs = append(outputs, program.Output{Result: result}); result.Ending != process.Finished {
				break
			}
		}
		return outputs, ctx.Err()
	}
	return h
}

func when(holds bool, result process.Result) *process.Result {
	if holds {
		return &result
	}
	return nil
}

var wrongCount = process.Result{Stdout: "77"}

func TestAFunctionThatKeepsNothingPassesItsCalls(t *testing.T) {
	mustStand(t, remembering(func([]string, string) *process.Result { return nil }), Passed, "right in 49 calls in one process, as Its judge")
}

func TestTheShortestFailingSequenceIsShown(t *testing.T) {
	cells := func(inputs ...string) int { return strings.Count(strings.Join(inputs, ""), `"`) / 2 }
	for name, c := range map[string]struct {
		fails        func(earlier []string, input string) bool
		calls, cells int
	}{
		"any second call": {func(earlier []string, _ string) bool { return len(earlier) > 0 }, 2, 2},
		"after a larger one": {func(earlier []string, input string) bool {
			return len(earlier) > 0 && cells(earlier[len(earlier)-1]) > cells(input)
		}, 2, 3},
		"the sixth call": {func(earlier []string, _ string) bool { return len(earlier) == 5 }, 6, 6},
	} {
		t.Run(name, func(t *testing.T) {
			h := remembering(func(earlier []string, input string) *process.Result { return when(c.fails(earlier, input), wrongCount) })
			report := mustStand(t, h, Failed, "Wrong answer", "returned `77`", "right when it is made alone", "Look first at `seen`, `count`.", "!known mistake")
			if shown := report.Input(); strings.Count(shown, "\n") != c.calls || cells(shown) != c.cells {
				t.Errorf("it shows:\n%s", shown)
			}
		})
	}
}

func TestTheLastCallIsNotShrunkToOneThatFailsAlone(t *testing.T) {
	isTiny := func(input string) bool { return strings.Count(input, `"`) == 2 }
	h := remembering(func(earlier []string, input string) *process.Result {
		return when(len(earlier) > 0 || isTiny(input), wrongCount)
	})
	h.Plan.Runs = 1
	if report := mustStand(t, h, Failed, "these 2 calls"); isTiny(report.Finding.Input.Text()) {
		t.Errorf("it shows:\n%s", report.Input())
	}
}

func TestTheLargestInputsAreCalledToo(t *testing.T) {
	h := remembering(func(earlier []string, _ string) *process.Result {
		return when(len(strings.Join(earlier, "")) > 100_000, wrongCount)
	})
	h.Problem, h.Plan = problems.Find(islands), Plan{Runs: 1, Shrink: time.Millisecond}
	mustStand(t, h, Failed, "in one process")
}

func TestACallThatFailsAloneTooIsShownAlone(t *testing.T) {
	var called atomic.Bool
	h := remembering(func(earlier []string, _ string) *process.Result {
		called.Store(true)
		return when(len(earlier) > 0, wrongCount)
	})
	right := h.Program.Run
	h.Problem, h.Plan.Runs = problems.Find(islands), 1
	h.Program.Run = func(ctx context.Context, job process.Job) (program.Output, error) {
		if called.Load() {
			return program.Output{Result: wrongCount}, nil
		}
		return right(ctx, job)
	}
	mustStand(t, h, Failed, "On this input", "!one process")
}

func TestOnlyCallsOnTheSampleAreKnownToBeAllowed(t *testing.T) {
	const sample = "[[1,0,1],[1,1,0]]\n"
	p, err := rules.Like(t.Context(), "wall 0; print open", sample)
	if err != nil {
		t.Fatal(err)
	}
	for spoiler, want := range map[string]Standing{"len(grid) == 2": Failed, "len(grid) != 2": Suspected} {
		h := pythonHunt(t, p, "class Solution:\n  off = [0]\n  def count(self, grid):\n"+
			"    off, self.off[0] = self.off[0], self.off[0] or "+spoiler+"\n    return sum(map(sum, grid)) + off * (grid == "+strings.TrimSpace(sample)+")")
		if report := mustStand(t, h, want, "2 calls"); (report.Input() == sample+sample) != (want == Failed) {
			t.Errorf("it shows:\n%s", report.Input())
		}
	}
}

func TestAReadOutOfBoundsIsNamed(t *testing.T) {
	h := endingOn(func(string) bool { return true }, program.Output{Result: process.Result{Ending: process.Killed}, OutOfBounds: true})
	h.Program.Judge = &program.Judge{Name: text.Verbatim("Its judge")}
	mustStand(t, h, Failed, "outside an array", "Its judge checks")
}

func TestManyCallsMayAddUpToMoreThanOneRunsLimit(t *testing.T) {
	for _, ending := range []process.Ending{process.OverTime, process.OverMemory} {
		endingAt := func(call int) Hunt {
			return remembering(func(earlier []string, _ string) *process.Result {
				return when(len(earlier) == call, process.Result{Ending: ending})
			})
		}
		mustStand(t, endingAt(20), Passed, "right in 20 calls")
		mustStand(t, endingAt(1), Undecided, "these 2 calls", "leaves something behind")
	}
}

func TestCallsThatCouldNotBeJudgedAreNoPass(t *testing.T) {
	mustStand(t, remembering(func([]string, string) *process.Result { return &process.Result{Ending: process.Starved} }), Undecided, "no verdict")
}

func TestADoubtTakesTheBlameAway(t *testing.T) {
	h := hunt(seek, func(string) string { return "77" })
	h.Program.Doubt = text.Verbatim("It may be in another dialect.")
	mustStand(t, h, Undecided, "printed `77`", "another dialect", "!Check")
}

func TestAMissingLibraryShowsNoInput(t *testing.T) {
	h := endingOn(func(string) bool { return true }, program.Output{Result: process.Result{Ending: process.Failed}, Missing: "lodash"})
	if report := mustStand(t, h, Undecided, "npm install"); report.Input() != "" {
		t.Errorf("it shows %s", report.Input())
	}
}

func TestALimitThatDiffersBetweenProblemsIsAWarningBetweenItsEnds(t *testing.T) {
	for needed, says := range map[time.Duration]string{200 * time.Millisecond: "!⚠️", 600 * time.Millisecond: "⚠️ Its judge's limit"} {
		h := taking(needed)
		h.Plan, h.Program.LeastTime, h.Program.Judge = Exactly(fewestInputs), 500*time.Millisecond, &program.Judge{Name: text.Verbatim("Its judge")}
		mustStand(t, h, Passed, "the limit is 500ms to 1s", says)
	}
}
