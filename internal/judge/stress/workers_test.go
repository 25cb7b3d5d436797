package stress

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/testkit/contestant"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// twoFaced is a program whose warm runs may differ from its cold ones. Each knows an input by its number.
type twoFaced struct {
	cold func(number int, right string) process.Result
	warm func(number int, right string) (_ process.Result, clean bool)

	coldRuns, batches atomic.Int32
}

const warmRuns = 120

const iceberg = 2573 // its inputs are quick to make

var icebergs = sync.OnceValue(func() (texts []string) {
	for input := range take(warmRuns, Inputs(context.Background(), problems.Find(iceberg), huntSeed)) {
		texts = append(texts, input.Text())
	}
	return texts
})

func rightCold(_ int, right string) process.Result { return process.Result{Stdout: right} }
func rightWarm(_ int, right string) (process.Result, bool) {
	return process.Result{Stdout: right}, true
}

func wrongOn(numbers ...int) func(int, string) process.Result {
	return func(number int, right string) process.Result {
		if slices.Contains(numbers, number) {
			right = "7" + right
		}
		return process.Result{Stdout: right}
	}
}

func (p *twoFaced) hunt() Hunt {
	right := contestant.Right(iceberg)
	h := huntOf(iceberg, func(job process.Job) process.Result {
		p.coldRuns.Add(1)
		return p.cold(slices.Index(icebergs(), job.Input), right(job.Input))
	})
	h.Program.Warm = func(_ context.Context, jobs []process.Job) (outputs []program.Output) {
		p.batches.Add(1)
		for _, job := range jobs {
			result, clean := p.warm(slices.Index(icebergs(), job.Input), right(job.Input))
			if !clean {
				break
			}
			outputs = append(outputs, program.Output{Result: result})
		}
		return outputs
	}
	small := *h.Problem
	small.Largest, h.Problem, h.Plan = nil, &small, Exactly(warmRuns)
	return h
}

func searched(t *testing.T, h Hunt) Report {
	t.Helper()
	report, err := h.search(t.Context(), time.Now())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestOnlyWhatAWarmRunDoesNotPassRunsCold(t *testing.T) {
	for name, c := range map[string]struct {
		warm func(int, string) (process.Result, bool)
		cold int32
	}{
		"right": {rightWarm, firstCold},
		"wrong": {func(n int, right string) (process.Result, bool) { return wrongOn(10, 50)(n, right), true }, firstCold + 2},
		"ends":  {func(n int, right string) (process.Result, bool) { return rightCold(n, right), n != 10 }, firstCold + 1},
		"never": {func(int, string) (process.Result, bool) { return process.Result{}, false }, warmRuns},
	} {
		p := twoFaced{cold: rightCold, warm: c.warm}
		h := p.hunt()
		var report Report
		inputs := h.queue(take(warmRuns, Inputs(t.Context(), h.Problem, huntSeed)))
		err := h.runStage(t.Context(), stage{inputs: inputs, workers: 1, passed: &report.Passed}, &report)
		inputs.close()
		const straggler = 1 // a batch of one is a cold run
		if cold := p.coldRuns.Load(); err != nil || report.Finding != nil || report.Passed != warmRuns || cold < c.cold || cold > c.cold+straggler {
			t.Errorf("%s: %d cold runs gave %+v, %v", name, cold, report, err)
		}
		if name == "never" && p.batches.Load() != poorBatches {
			t.Errorf("%d batches were tried in vain", p.batches.Load())
		}
	}
}

func TestTheFindingIsTheColdRunOfTheEarliestInput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := twoFaced{cold: wrongOn(30, 33, 70)}
		p.warm = func(n int, right string) (process.Result, bool) {
			if n == 20 { // so input 30 is still untried when 70 fails
				time.Sleep(time.Second)
			}
			return process.Result{Stdout: strings.Replace(p.cold(n, right).Stdout, "7", "8", 1)}, n != 20
		}
		report := searched(t, p.hunt())
		if f := report.Finding; f == nil || f.Input.Text() != icebergs()[30] || f.Printed[0] != '7' || report.Passed != 30 {
			t.Errorf("got %+v", report)
		}
	})
}

func TestAProgramThatFailsOnlyColdIsCaught(t *testing.T) {
	p := twoFaced{cold: func(int, string) process.Result { return process.Result{Ending: process.Failed} }, warm: rightWarm}
	if report := searched(t, p.hunt()); report.Finding == nil {
		t.Errorf("got %+v", report)
	}
}

func TestTheSlowestRunIsTimedCold(t *testing.T) {
	took := map[int]time.Duration{50: time.Second / 2}
	p := twoFaced{
		cold: func(n int, right string) process.Result {
			return process.Result{Stdout: right, Usage: process.Usage{Time: took[n]}}
		},
		warm: func(n int, right string) (process.Result, bool) {
			return process.Result{Stdout: right, Elapsed: took[n]}, true
		},
	}
	if report := searched(t, p.hunt()); report.Time != took[50] {
		t.Errorf("got %+v", report)
	}
}

func TestAnInputThatWasBegunWarmIsSettledThoughTimeIsUp(t *testing.T) {
	for want, plan := range map[Standing]Plan{Failed: {Runs: warmRuns, Search: time.Second}, Undecided: {Runs: warmRuns, Total: time.Second}} {
		synctest.Test(t, func(t *testing.T) {
			p := twoFaced{cold: wrongOn(30), warm: func(n int, right string) (process.Result, bool) {
				if n == 30 {
					time.Sleep(2 * time.Second)
				}
				return rightCold(n, right), n != 30
			}}
			h := p.hunt()
			h.Plan = plan
			if report, err := h.Run(t.Context()); err != nil || report.Verdict().Standing != want {
				t.Errorf("%+v: got %s, %v", plan, words(report), err)
			}
		})
	}
}

func TestAReferencesWarmRunOnlyFiltersToo(t *testing.T) {
	reference := twoFaced{cold: rightCold, warm: func(n int, right string) (process.Result, bool) { return wrongOn(10)(n, right), n != 20 }}
	p := twoFaced{cold: wrongOn(100)}
	p.warm = func(n int, right string) (process.Result, bool) { return p.cold(n, right), true }
	h, against := p.hunt(), reference.hunt().Program
	h.Against = &against
	if report := searched(t, h); report.Finding == nil || report.Finding.Input.Text() != icebergs()[100] || reference.coldRuns.Load() > fewestInputs {
		t.Errorf("%d cold runs gave %+v", reference.coldRuns.Load(), report)
	}
}

func TestAnInputThatTheReferenceDoesNotAnswerIsNoPass(t *testing.T) {
	silentOn10 := func(n int, right string) process.Result {
		return process.Result{Stdout: map[bool]string{false: right}[n == 10]}
	}
	p := twoFaced{cold: silentOn10, warm: func(n int, right string) (process.Result, bool) { return silentOn10(n, right), true }}
	h := p.hunt()
	h.Against = &h.Program
	if report := searched(t, h); report.Dropped != 1 || report.Passed != warmRuns-1 {
		t.Errorf("got %+v", report)
	}
}

func TestDebugPrintsThatAreExcusedStillRunWarm(t *testing.T) {
	chatty := func(n int, right string) process.Result {
		return process.Result{Stdout: "here\n" + wrongOn(100)(n, right).Stdout}
	}
	p := twoFaced{cold: chatty, warm: func(n int, right string) (process.Result, bool) { return chatty(n, right), true }}
	h := p.hunt()
	h.excused.extraLines = true
	if report := searched(t, h); report.Finding == nil || report.Passed != 100 || p.coldRuns.Load() > fewestInputs {
		t.Errorf("%d cold runs gave %+v", p.coldRuns.Load(), report)
	}
}

func TestASearchEndsWithEnoughInputsOnceItsSpareTimeIsSpent(t *testing.T) {
	h := spoiled(2636, func(solver.Input) bool { return false })
	small := *h.Problem
	small.Largest, h.Problem, h.Plan = nil, &small, Plan{Runs: enoughInputs + 100, Search: time.Hour}
	for spent, want := range map[time.Duration]int{-time.Hour: h.Plan.Runs, spareTime: enoughInputs, time.Hour: fewestInputs} {
		if report, err := h.search(t.Context(), time.Now().Add(-spent)); err != nil || report.Passed != want {
			t.Errorf("after %v: got %d, %v", spent, report.Passed, err)
		}
	}
}

func TestAProgramThatIsSlowOnAnyInputLeavesTheLadderEarly(t *testing.T) {
	var ran atomic.Int32
	h := hunt(2178, func(input string) string { ran.Add(1); return contestant.Right(2178)(input) })
	h.Plan.Search = time.Microsecond
	if report := searched(t, h); int(ran.Load()) != report.Passed+fewestRungs+report.Largest || report.Largest == 0 {
		t.Errorf("%d runs gave %+v", ran.Load(), report)
	}
}
