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
	"escapebot/internal/text"
)

// Shrinking and diagnosing each stop after this long, with what they have by then.
// After a hang most runs are slow, and a quick report is worth more than a full one.
const (
	stageTime     = 20 * time.Second
	hangStageTime = 5 * time.Second
)

// witnessesOfAKind is how many inputs of each kind test a guess.
const witnessesOfAKind = 24

// maxWitnessCells keeps the likes of a large failure out, as each would take as long as it did.
const maxWitnessCells = 400

// Finding is an input that the program gets wrong.
type Finding struct {
	Trial
	Large  bool // only one of the largest inputs brought it out
	Shrunk bool

	Diagnosis diagnose.Diagnosis
	Checked   int // the inputs that the diagnosis rests on
}

// explain shrinks and diagnoses a report's finding.
func (h Hunt) explain(ctx context.Context, r Report) (err error) {
	f := r.Finding
	switch {
	case f.Symptom != engine.TimedOut:
		h = h.impatient(max(r.Time, f.Output.Time))
		h.shrink(ctx, f, stageTime)
		return h.diagnose(ctx, f, stageTime)
	case r.Passed == 0: // the first input is the easiest, so more runs would only hang too
		f.Diagnosis, err = diagnose.Diagnose(ctx, []diagnose.Result{f.Result})
		f.Checked = 1
		return err
	case !f.Large && h.TimeLimit < hangStageTime:
		h.shrink(ctx, f, hangStageTime) // under the real limit, which the input that is shown must exceed
	}
	return h.impatient(r.Time).diagnose(ctx, f, hangStageTime)
}

// impatient gives up on a run that takes far longer than the program usually does.
func (h Hunt) impatient(usual time.Duration) Hunt {
	h.TimeLimit = min(h.TimeLimit, time.Second+10*usual)
	return h
}

// shrink makes a failing input as small as it can while it fails in the same way.
func (h Hunt) shrink(ctx context.Context, f *Finding, within time.Duration) {
	h.Progress(text.Shrinking)
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	tried := inputSet{}
	generate.Shrink(ctx, f.Test, func(smaller engine.Test) bool {
		if !tried.add(smaller) {
			return false
		}
		trial, err := h.try(ctx, smaller)
		same := err == nil && !trial.Verdict.Right && trial.Symptom == f.Symptom
		if same {
			f.Trial, f.Shrunk = trial, true
		}
		return same
	})
}

// diagnose guesses from the telling set and the failing input, and keeps what holds on many more.
func (h Hunt) diagnose(ctx context.Context, f *Finding, within time.Duration) error {
	h.Progress(text.TestingGuess)
	set, err := diagnose.Set(diagnose.Latest, h.Problem)
	if err != nil {
		return err
	}
	running, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	tried := inputSet{}
	tried.add(f.Test)
	results := append(h.results(running, tried, set), f.Result)
	guess, err := diagnose.Diagnose(ctx, results)
	if suspects := slices.Concat(guess.Causes, guess.Suspects); err == nil && (len(suspects) > 0 || guess.Symptom != text.Advice{}) {
		results = append(results, h.results(running, tried, witnesses(running, f.Test, suspects))...)
		guess, err = diagnose.Diagnose(ctx, results)
	}
	if err != nil {
		return err
	}
	f.Diagnosis, f.Checked = guess, len(results)
	return ctx.Err()
}

// results runs the tests that have not been tried, and returns in their order those that end before ctx does.
func (h Hunt) results(ctx context.Context, tried inputSet, tests []engine.Test) (results []diagnose.Result) {
	tests = slices.DeleteFunc(tests, func(test engine.Test) bool { return !tried.add(test) })
	ended := map[int]diagnose.Result{}
	_ = h.tryEach(ctx, slices.Values(tests), runtime.GOMAXPROCS(0), func(i int, trial Trial) bool { // fewer results are only weaker evidence
		ended[i] = trial.Result
		return true
	})
	for _, i := range slices.Sorted(maps.Keys(ended)) {
		results = append(results, ended[i])
	}
	return results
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
