package stress

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"time"

	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/generate"
	"escapebot/internal/judge/process"
	"escapebot/internal/text"
	"escapebot/solver"
)

// hangStageTime cuts shrinking and naming short after a time-out. Most runs are then slow, and a quick report is worth more.
const hangStageTime = 5 * time.Second

// Finding is an input that the program gets wrong or, if it is Blameless, one that could not be judged.
type Finding struct {
	Trial
	Large bool // only one of the largest inputs brought it out, and it is still not tiny

	// Earlier are the calls that came before it in the same process, without which it is right.
	Earlier []solver.Input

	Diagnosis diagnose.Diagnosis // its causes are confirmed

	onlyObstacle  bool // nothing else was found behind the obstacle that it shows
	fullFile      bool // it has many cases, each of the largest size
	diagnosed     bool // the search for a cause had all the time that it needed
	solverDiffers bool // the problem's own solver sides with the program against the reference
}

// explain shrinks and diagnoses a report's finding.
func (h Hunt) explain(ctx context.Context, r Report) error {
	f := r.Finding
	hung := f.Symptom == solver.TimedOut
	switch {
	case f.Blameless(), f.Earlier != nil, f.fullFile && hung:
		return nil
	case !hung:
		h = h.impatient(max(r.longest, f.Output.Elapsed))
		h.shrink(ctx, f)
	case r.Passed == 0: // the first input is the easiest, so more runs would only hang too
		return nil
	default:
		h.Plan.Shrink, h.Plan.Name = hangStageTime, hangStageTime
		if !f.Large && h.Program.Limits.Time < hangStageTime {
			h.shrink(ctx, f) // under the real limit, which the input that is shown must exceed
		}
		h = h.impatient(r.longest)
		h.Program.Warm = nil // each hang would be waited for twice
	}
	f.solverDiffers = h.Against != nil && f.Symptom == solver.Answered && solverAccepts(ctx, f.Input, f.Printed)
	// Extra lines may be the route that a sibling problem asks for. Other obstacles leave nothing to find out.
	explained := f.onlyObstacle && r.obstacles[len(r.obstacles)-1].advice != printsExtraLines
	if explained || h.Against != nil || !h.Program.Doubt.IsEmpty() {
		return ctx.Err()
	}
	return h.diagnose(ctx, f)
}

// impatient gives up on a run that takes far longer than the program usually does.
func (h Hunt) impatient(usual time.Duration) Hunt {
	if patience := time.Second + 10*usual; patience < h.Program.Limits.Time {
		h.Program.Limits.Time, h.Program.Strict = patience, true
	}
	return h
}

// shrink makes a failing input as small as it can while it fails in the same way.
func (h Hunt) shrink(ctx context.Context, f *Finding) {
	if h.mustStay(f.Input) {
		return
	}
	h.Progress(shrinking)
	ctx, cancel := within(ctx, h.Plan.Shrink)
	defer cancel()
	tried := inputSet{}
	generate.Shrink(ctx, f.Input, func(smaller solver.Input) bool {
		if !tried.add(smaller) {
			return false
		}
		trial, err := h.try(ctx, smaller)
		same := err == nil && trial.failed() && trial.failsLike(f.Trial)
		if same {
			f.Trial, f.Large = trial, f.Large && !diagnose.IsTiny(smaller)
		}
		return same
	})
}

// mustStay is true of a sample, since the problem is known to allow it and may not allow a smaller one.
func (h Hunt) mustStay(input solver.Input) bool { return !h.Problem.Assumed && isSample(input) }

func (t Trial) failsLike(other Trial) bool {
	return !t.Blameless() && t.Symptom == other.Symptom && t.Output.Ending == other.Output.Ending
}

// diagnose looks for the cause. A run that stalls is left out, since that may be the machine's doing.
func (h Hunt) diagnose(ctx context.Context, f *Finding) (err error) {
	h.Progress(testingGuess)
	finished := true
	f.Diagnosis, err = diagnose.Investigate(ctx, h.Plan.Name, f.Result, func(ctx context.Context, inputs []solver.Input) (results []diagnose.Result) {
		ended := map[int]diagnose.Result{}
		for i := range inputs {
			inputs[i] = inputs[i].Completed()
		}
		cut := h.tryEach(ctx, slices.Values(inputs), runtime.GOMAXPROCS(0), func(i int, trial Trial) bool {
			if !trial.dropped && !trial.Blameless() && trial.Output.Ending != process.Stalled {
				ended[i] = trial.Result
			}
			return true
		})
		finished = finished && cut == nil
		for _, i := range slices.Sorted(maps.Keys(ended)) {
			results = append(results, ended[i])
		}
		return results
	})
	f.diagnosed = finished && err == nil
	return err
}

var (
	shrinking    = text.Say("shrinking the failing input…", "틀린 입력을 줄이는 중…")
	testingGuess = text.Say("testing a guess on more inputs…", "짐작한 원인을 다른 입력으로 확인하는 중…")
)

// What stands in front of a program's real mistakes.
var printsExtraLines = diagnose.Advice{
	Cause: text.Say("It prints more lines than the answer has", "답 외에 다른 줄도 출력해요"),
	Fix:   diagnose.ExtraLines.Fix}
