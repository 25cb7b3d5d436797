package stress

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"time"

	"escapebot/internal/diagnose"
	"escapebot/internal/engine"
	"escapebot/internal/generate"
	"escapebot/internal/process"
	"escapebot/internal/text"
)

// hangStageTime cuts shrinking and naming short after a time-out. Most runs are then slow, and a quick report is worth more.
const hangStageTime = 5 * time.Second

// witnessesOfAKind is how many inputs of each kind test a guess.
const witnessesOfAKind = 24

// maxWitnessCells keeps the likes of a large failure out, as each would take as long as it did.
const maxWitnessCells = 400

// Finding is an input that the program gets wrong.
type Finding struct {
	Trial
	Large  bool // only one of the largest inputs brought it out
	Shrunk bool

	Diagnosis diagnose.Diagnosis // its causes are confirmed
	Checked   int                // the inputs that a finished diagnosis rests on, or 0

	onlyObstacle  bool // nothing else was found behind the obstacle that it shows
	rightAtFirst  bool // the output was right before the program crashed
	solverDiffers bool // the problem's own solver sides with the program against the reference
}

// explain shrinks and diagnoses a report's finding.
func (h Hunt) explain(ctx context.Context, r Report) error {
	f := r.Finding
	hung := f.Symptom == engine.TimedOut
	switch {
	case !hung:
		h = h.impatient(max(r.longest, f.elapsed))
		h.shrink(ctx, f)
	case r.Passed == 0: // the first input is the easiest, so more runs would only hang too
		return nil
	default:
		h.Plan.Shrink, h.Plan.Name = hangStageTime, hangStageTime
		if !f.Large && h.Entry.Limits.Time < hangStageTime {
			h.shrink(ctx, f) // under the real limit, which the input that is shown must exceed
		}
		h = h.impatient(r.longest)
	}
	outputIsRight := solverAccepts(ctx, f.Test, f.Printed)
	f.rightAtFirst = outputIsRight && f.Symptom == engine.Crashed
	f.solverDiffers = outputIsRight && f.Symptom == engine.Answered
	// Extra lines may be the route that a sibling problem asks for. Other obstacles leave nothing to find out.
	explained := f.onlyObstacle && r.obstacles[len(r.obstacles)-1].advice != text.PrintsExtraLines
	if explained || h.Against != nil {
		return ctx.Err()
	}
	return h.diagnose(ctx, f)
}

// impatient gives up on a run that takes far longer than the program usually does.
func (h Hunt) impatient(usual time.Duration) Hunt {
	if patience := time.Second + 10*usual; patience < h.Entry.Limits.Time {
		h.Entry.Limits.Time, h.Entry.Strict = patience, true
	}
	return h
}

// shrink makes a failing input as small as it can while it fails in the same way.
func (h Hunt) shrink(ctx context.Context, f *Finding) {
	h.Progress(text.Shrinking)
	ctx, cancel := within(ctx, h.Plan.Shrink)
	defer cancel()
	tried := inputSet{}
	generate.Shrink(ctx, f.Test, func(smaller engine.Test) bool {
		if !tried.add(smaller) {
			return false
		}
		trial, err := h.try(ctx, smaller)
		same := err == nil && trial.failed() && trial.failsLike(f.Trial)
		if same {
			f.Trial, f.Shrunk = trial, true
		}
		return same
	})
}

func (t Trial) failsLike(other Trial) bool {
	return t.Symptom == other.Symptom && t.Output.Ending == other.Output.Ending
}

// diagnose guesses from the telling inputs and the failing one, and keeps what holds on many more.
// If time runs out first, it names no cause: the inputs that were left might have ruled it out.
func (h Hunt) diagnose(ctx context.Context, f *Finding) error {
	h.Progress(text.TestingGuess)
	running, cancel := within(ctx, h.Plan.Name)
	defer cancel()
	tried := inputSet{}
	tried.add(f.Test)
	results, cut := h.results(running, tried, telling(h.Problem))
	results = append(results, f.Result)
	guess, err := diagnose.Diagnose(ctx, results)
	suspects := slices.Concat(guess.Causes, guess.Suspects)
	worthTesting := len(suspects) > 0 || guess.Symptom != text.Advice{}
	if err == nil && cut == nil && worthTesting {
		var more []diagnose.Result
		more, cut = h.results(running, tried, witnesses(running, f.Test, suspects))
		results = append(results, more...)
		guess, err = diagnose.Diagnose(ctx, results)
	}
	if err == nil && cut == nil {
		f.Diagnosis, f.Checked = guess, len(results)
	}
	return err
}

// results runs the tests that have not been tried, and returns their results in order. With an error, some are missing.
func (h Hunt) results(ctx context.Context, tried inputSet, tests []engine.Test) (results []diagnose.Result, err error) {
	tests = slices.DeleteFunc(tests, func(test engine.Test) bool { return !tried.add(test) })
	ended := map[int]diagnose.Result{}
	err = h.tryEach(ctx, slices.Values(tests), runtime.GOMAXPROCS(0), func(i int, trial Trial) bool {
		if !trial.dropped && trial.Output.Ending != process.Stalled { // a stall may be the machine's doing
			ended[i] = trial.Result
		}
		return true
	})
	for _, i := range slices.Sorted(maps.Keys(ended)) {
		results = append(results, ended[i])
	}
	return results, err
}

// witnesses returns the inputs on which a guess about a failure is tested: those on which the program should
// fail if the guess is right, those on which it is likely to fail if its mistake is another, and fresh hard ones.
func witnesses(ctx context.Context, failure engine.Test, suspects []engine.Mistake) []engine.Test {
	gen, last := generate.New(failure.Problem, witnessSeed), failure.Task(len(failure.Cases)-1)
	tasks := slices.Collect(take(witnessesOfAKind, gen.Hard(ctx)))
	if last.Area() <= maxWitnessCells {
		tasks = append(generate.Mirrors(last), tasks...)
		for range witnessesOfAKind {
			tasks = append(tasks, gen.Neighbour(gen.Neighbour(last)))
		}
	}
	tests := diagnose.Confirming(ctx, failure.Problem, suspects, witnessesOfAKind)
	for _, task := range tasks {
		tests = append(tests, task.Test())
	}
	return tests
}
