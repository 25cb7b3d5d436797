// Package stress is a local judge. It hunts for an input that a program gets
// wrong, shrinks it, and names the mistake if it is a known one.
package stress

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"escapebot/internal/diagnose"
	"escapebot/internal/engine"
	"escapebot/internal/paste"
	"escapebot/internal/text"
)

// Fixed seeds make every hunt repeatable.
const (
	huntSeed = iota + 1
	witnessSeed
)

// spareOutput is what a program may print beyond twice the right output, in bytes.
const spareOutput = 64 << 10

// Program runs once on an input. An error means that it could not be run at all.
type Program func(ctx context.Context, input string, limits Limits) (Output, error)

// Limits end a run that goes past them.
type Limits struct {
	Time   time.Duration
	Output int // bytes
}

// Usage is what a run took, or the most that any of several did.
type Usage struct {
	Time   time.Duration
	Memory int64 // bytes at the peak; 0 if the system does not tell
}

// Output is what came of one run of a program.
type Output struct {
	Usage
	Symptom        engine.Symptom
	Stdout, Stderr string
	Detail         text.Text // of a symptom, if there is more to say
}

// Trial is a judged run.
type Trial struct {
	diagnose.Result
	Output Output
}

// Report is how a hunt went, or how far it got.
type Report struct {
	Usage                    // of the runs that passed
	Passed, Largest int      // small inputs and largest ones, before any that failed
	Finding         *Finding // nil if none failed
}

// Hunt tests one program on one problem.
type Hunt struct {
	Problem   *engine.Problem
	Program   Program
	TimeLimit time.Duration
	Progress  func(text.Text)
}

// Run tries up to runs small inputs, and then the largest. Its report holds even if ctx ends.
func (h Hunt) Run(ctx context.Context, runs int) (report Report, err error) {
	inputs, err := Inputs(ctx, h.Problem, huntSeed)
	if err != nil {
		return report, err
	}
	var failure *Trial
	report.Passed, failure, err = h.firstFailure(ctx, take(runs, inputs), runtime.GOMAXPROCS(0), &report.Usage, text.Trying)
	large := failure == nil
	if large && err == nil {
		// One at a time, since runs that share the cores and the memory would be timed unfairly.
		report.Largest, failure, err = h.firstFailure(ctx, slices.Values(Largest(h.Problem)), 1, &report.Usage, text.TryingLargest)
	}
	if failure == nil || err != nil {
		return report, err
	}
	report.Finding = &Finding{Trial: *failure, Large: large}
	return report, h.explain(ctx, report)
}

// firstFailure returns the earliest input that fails, however the runs overlap, and how many passed before it.
func (h Hunt) firstFailure(ctx context.Context, tests iter.Seq[engine.Test], workers int, most *Usage, progress func(int) text.Text) (passed int, failure *Trial, err error) {
	failedAt := 0
	h.Progress(progress(1))
	err = h.tryEach(ctx, tests, workers, func(i int, trial Trial) bool {
		if trial.Verdict.Right {
			passed++
			*most = Usage{max(most.Time, trial.Output.Time), max(most.Memory, trial.Output.Memory)}
			h.Progress(progress(passed + 1))
		} else if failure == nil || i < failedAt {
			failure, failedAt = &trial, i
		}
		return failure == nil
	})
	if failure != nil && err == nil {
		passed = failedAt
	}
	return passed, failure, err
}

// tryEach hands each trial to see as it ends, one at a time, and starts no more once see returns false.
func (h Hunt) tryEach(ctx context.Context, tests iter.Seq[engine.Test], workers int, see func(i int, trial Trial) bool) error {
	var (
		mu      sync.Mutex
		started int
		stopped bool
	)
	next, stop := iter.Pull(tests)
	defer stop()
	claim := func() (i int, test engine.Test, ok bool) {
		mu.Lock()
		defer mu.Unlock()
		if !stopped {
			test, ok = next()
		}
		started++
		return started - 1, test, ok
	}
	group, running := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() error {
			for i, test, ok := claim(); ok; i, test, ok = claim() {
				trial, err := h.try(running, test)
				if err != nil {
					return err
				}
				mu.Lock()
				stopped = !see(i, trial) || stopped
				mu.Unlock()
			}
			return nil
		})
	}
	err := group.Wait()
	return cmp.Or(ctx.Err(), err)
}

func (h Hunt) try(ctx context.Context, test engine.Test) (Trial, error) {
	wanted, err := test.Output(ctx)
	if err != nil {
		return Trial{}, err
	}
	output, err := h.Program(ctx, test.Input(), Limits{Time: h.TimeLimit, Output: spareOutput + 2*len(wanted)})
	if err != nil {
		return Trial{}, err
	}
	run := diagnose.Run{Test: test, Symptom: output.Symptom, Printed: output.Stdout}
	if run.Symptom == engine.Answered {
		if run.Answers, err = paste.Outputs(output.Stdout, test); errors.As(err, &output.Detail) {
			run.Symptom = engine.Garbled
		}
	}
	result, err := diagnose.Judge(ctx, run)
	return Trial{result, output}, err
}
