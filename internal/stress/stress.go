// Package stress hunts for a board that a local program gets wrong, shrinks it,
// and names the mistake if it is a known one.
package stress

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"escapebot/internal/diagnose"
	"escapebot/internal/engine"
	"escapebot/internal/generate"
	"escapebot/internal/paste"
	"escapebot/internal/text"
)

// shrinkTime matters when every run is slow; the board is then left as small as it has got.
const shrinkTime = 20 * time.Second

// Output is what came of one run of a program.
type Output struct {
	Symptom        engine.Symptom
	Stdout, Stderr string
	Detail         text.Text // of a symptom, if there is more to say
}

// Program runs once on an input. An error means that it could not be run at all.
type Program func(ctx context.Context, input string) (Output, error)

// Trial is a judged run.
type Trial struct {
	diagnose.Result
	Output Output
}

// Finding is a board that the program gets wrong.
type Finding struct {
	Trial                    // on the shrunk board
	Tried   int              // boards, up to the first that failed
	Causes  []engine.Mistake // that fit all of Checked boards
	Checked int
}

// Hunt tests one program on one problem.
type Hunt struct {
	Problem  *engine.Problem
	Program  Program
	Progress func(text.Text) // may be called from several goroutines
}

// Run tries up to runs boards, and returns nil if the program passes them all.
func (h Hunt) Run(ctx context.Context, runs int) (*Finding, error) {
	tests, err := diagnose.Set(diagnose.Latest, h.Problem)
	if err != nil {
		return nil, err
	}
	var set []engine.Task
	for _, test := range tests {
		set = append(set, test.Task(0))
	}
	trials, err := h.tryAll(ctx, take(runs, boards(ctx, set)), true)
	first := slices.IndexFunc(trials, Trial.failed)
	if err != nil || first < 0 {
		return nil, err
	}
	finding := &Finding{Tried: first + 1}
	if finding.Trial, err = h.shrink(ctx, trials[first]); err != nil {
		return nil, err
	}
	return finding, h.diagnose(ctx, finding, set)
}

func (t Trial) failed() bool { return !t.Verdict.Right }

func (h Hunt) try(ctx context.Context, board engine.Task) (Trial, error) {
	output, err := h.Program(ctx, board.Input())
	if err != nil {
		return Trial{}, err
	}
	run := diagnose.Run{Test: board.Test(), Printed: output.Stdout, Symptom: output.Symptom}
	if run.Symptom == engine.Answered {
		if answers, err := paste.Outputs(output.Stdout, board.Test()); errors.As(err, &output.Detail) {
			run.Symptom = engine.Garbled
		} else {
			run.Answers = answers
		}
	}
	result, err := diagnose.Judge(ctx, run)
	return Trial{result, output}, err
}

// tryAll runs the boards in parallel and returns their trials in order, so that
// the same program always gives the same report.
func (h Hunt) tryAll(ctx context.Context, boards iter.Seq[engine.Task], untilFailure bool) ([]Trial, error) {
	var (
		mu     sync.Mutex
		trials []Trial
		failed atomic.Bool
	)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for board := range boards {
		if running.Err() != nil || untilFailure && failed.Load() {
			break
		}
		mu.Lock()
		i := len(trials)
		trials = append(trials, Trial{})
		mu.Unlock()
		group.Go(func() error {
			trial, err := h.try(running, board)
			failed.CompareAndSwap(false, trial.failed())
			mu.Lock()
			defer mu.Unlock()
			trials[i] = trial
			if untilFailure {
				h.Progress(text.Trying(len(trials)))
			}
			return err
		})
	}
	err := group.Wait()
	return trials, errors.Join(err, ctx.Err())
}

// shrink makes a failing board as small as it can while it fails in the same way.
func (h Hunt) shrink(ctx context.Context, failure Trial) (Trial, error) {
	h.Progress(text.Shrinking)
	shrinking, cancel := context.WithTimeout(ctx, shrinkTime)
	defer cancel()
	generate.Shrink(failure.Test.Task(0), func(smaller engine.Task) bool {
		trial, err := h.try(shrinking, smaller)
		same := err == nil && trial.failed() && trial.Symptom == failure.Symptom
		if same {
			failure = trial
		}
		return same
	})
	return failure, ctx.Err()
}

// diagnose guesses from the failing board and the telling set, and keeps the guesses that hold on many more boards.
func (h Hunt) diagnose(ctx context.Context, f *Finding, set []engine.Task) error {
	h.Progress(text.TestingGuess)
	results := []diagnose.Result{f.Result}
	test := func(boards []engine.Task) error {
		trials, err := h.tryAll(ctx, slices.Values(boards), false)
		if err != nil {
			return err
		}
		for _, trial := range trials {
			results = append(results, trial.Result)
		}
		diagnosis, err := diagnose.Diagnose(ctx, results)
		f.Causes, f.Checked = slices.DeleteFunc(diagnosis.Causes, func(m engine.Mistake) bool { return !testable(m) }), len(results)
		return err
	}
	if err := test(set); err != nil || len(f.Causes) == 0 || f.Symptom == engine.Crashed {
		return err
	}
	boards := witnesses(ctx, f.Test.Task(0), f.Causes[0])
	if f.Symptom == engine.TimedOut {
		boards = boards[:min(len(boards), witnessesOfAKind)] // each may take the whole time limit
	}
	return test(boards)
}

// testable is false for a mistake that any crash would fit.
func testable(m engine.Mistake) bool { return m.Variants != nil || m.Witness != "" }
