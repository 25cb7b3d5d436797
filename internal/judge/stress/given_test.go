package stress

import (
	"testing"
	"time"

	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/process"
	"escapebot/internal/text"
	"escapebot/solver"
)

func TestOnlyAFunctionsDecimalsMayBeRoundedOtherwise(t *testing.T) {
	for _, c := range []struct {
		got, wanted string
		same        bool
	}{
		{"2", "2.00000", true}, {"[0.3333333,1]", "[0.33333,1]", true}, {"1e-07", "0.0", true},
		{"0.3334", "0.3333", false}, {`"1.0"`, `"1.00"`, false}, {"[1.0]", "1.0", false},
		{"[9007199254740993,0.5]", "[9007199254740992,0.5]", false},
	} {
		for _, delivery := range []text.Delivery{text.ByPrinting, text.ByReturning} {
			run := diagnose.Run{Printed: c.got, Delivery: delivery}
			run.Input.Problem = new(solver.Problem)
			if right := byReference(t.Context(), run, c.wanted).Verdict.Right; right != (c.same && delivery == text.ByReturning) {
				t.Errorf("%s for %s, by %d: %t", c.got, c.wanted, delivery, right)
			}
		}
	}
}

func TestASampleAloneGivesNoPass(t *testing.T) {
	for _, c := range []struct {
		printed, wanted string
		standing        Standing
	}{{"4", "4", Undecided}, {"4.0000001", "4.0", Undecided}, {"9", "", Undecided}, {"9", "4", Failed}, {"", "", Failed}} {
		h := huntOf(1697, func(process.Job) process.Result { return process.Result{Stdout: c.printed} })
		if report, err := h.TrySample(t.Context(), "5 17", c.wanted); err != nil || report.Verdict().Standing != c.standing {
			t.Errorf("%q for %q: %v, %v", c.printed, c.wanted, report.Verdict(), err)
		}
	}
}

func TestAMeasureSaysWhetherEveryRunFinished(t *testing.T) {
	for _, ending := range []process.Ending{process.Finished, process.Failed, process.OverTime} {
		h := huntOf(seek, func(job process.Job) (r process.Result) {
			if isLastLargest(job.Input) {
				r.Ending, r.Time = ending, time.Second
			}
			return r
		})
		if most, finished := h.Program.Measure(t.Context(), h.Problem); most.Time != time.Second || finished != (ending == process.Finished) {
			t.Errorf("ending %d: %v, %t", ending, most, finished)
		}
	}
}
