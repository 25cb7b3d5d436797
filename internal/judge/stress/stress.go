// Package stress is the judge. It hunts for an input that a program gets
// wrong, shrinks it, and names the mistake if it is a known one.
package stress

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
)

// huntSeed makes every hunt repeatable.
const huntSeed = 1

// fewestInputs is how many small inputs a pass rests on, however slow they are. They include every set.
const fewestInputs = 24

// Plan is how much work a hunt may do. A Search or a Total of 0 is no limit.
type Plan struct {
	Runs   int           // small inputs at most
	Search time.Duration // after this, no small input is started
	Shrink time.Duration
	Name   time.Duration // for guessing the cause, and confirming it
	Total  time.Duration // after this, the hunt ends with what it has
}

// Quick is the plan of someone who waits.
var Quick = Plan{Runs: 1000, Search: 15 * time.Second, Shrink: 6 * time.Second, Name: 15 * time.Second}

// Exactly is the plan that tries a number of small inputs, however long they take.
func Exactly(runs int) Plan {
	return Plan{Runs: runs, Shrink: 20 * time.Second, Name: 20 * time.Second}
}

// Hunt tests one program on one problem.
type Hunt struct {
	Problem  *solver.Problem
	Sampled  bool // the problem's Example is a sample that a person gave
	Program  Program
	Against  *Program // the program whose outputs are taken as right; nil for the problem's own solver
	Plan     Plan
	Progress func(text.Text)

	excused excuses
}

// allows reports whether the problem is known to allow an input. Limits that were guessed from a sample do not count.
func (h Hunt) allows(input solver.Input) bool {
	if h.Problem.ID != 0 {
		return true
	}
	sample, err := h.Problem.Read(h.Problem.Example)
	return h.Sampled && err == nil && sample.Text() == input.Text()
}

// Program is a program with the limits that it runs under.
type Program struct {
	program.Program
	Name   string // of its file or command
	Limits process.Limits
	Strict bool // the time limit is the user's own, so a near miss fails too

	GuessedTime, GuessedMemory bool // the limit is neither the judge's nor the user's

	LeastTime time.Duration // what the judge's limit may be as low as; 0 if it is always the same
}

// Run hunts until the plan is done. Its report holds even if ctx ends.
func (h Hunt) Run(ctx context.Context) (Report, error) {
	started := time.Now()
	planned, cancel := within(ctx, h.Plan.Total)
	defer cancel()
	report, err := h.pastObstacles(planned, started)
	if planned.Err() != nil {
		report.CutShort, err = true, ctx.Err()
	}
	if err == nil && report.Passed == 0 && report.Dropped > 0 && report.Finding == nil {
		err = text.Say("The program given with --against gave no answer on any input, so there is nothing to compare with.",
			"--against로 넘긴 프로그램이 어느 입력에서도 답을 내지 못해서 비교할 수 없어요.")
	}
	return report, err
}

// search looks for a failure: in the most telling inputs, then in the largest, and then in more small ones.
func (h Hunt) search(ctx context.Context, started time.Time) (Report, error) {
	report := Report{hunt: h}
	next, stop := iter.Pull(take(h.Plan.Runs, Inputs(ctx, h.Problem, huntSeed)))
	defer stop()
	drawn := 0
	smallUntil := func(limit time.Duration) iter.Seq[solver.Input] {
		return func(yield func(solver.Input) bool) {
			for limit == 0 || drawn < fewestInputs || time.Since(started) < limit {
				input, more := next()
				drawn++
				if !more || !yield(input) {
					return
				}
			}
		}
	}
	var largest []solver.Input
	if !h.excused.extraLines { // debug prints would make any program slow there
		largest = Largest(h.Problem)
	}
	report.largestWanted = len(largest)
	for _, stage := range []stage{
		{inputs: smallUntil(h.Plan.Search / 3), workers: runtime.GOMAXPROCS(0)},
		{inputs: slices.Values(largest), workers: 1, large: true}, // runs that share the caches would be timed unfairly
		{inputs: smallUntil(h.Plan.Search), workers: runtime.GOMAXPROCS(0)},
	} {
		if err := h.runStage(ctx, stage, &report); err != nil || report.Finding != nil {
			return report, err
		}
	}
	return report, nil
}

type stage struct {
	inputs  iter.Seq[solver.Input]
	workers int
	large   bool
}

// runStage adds to a report. Its finding is the earliest input that fails, however the runs overlap,
// or else the earliest that could not be judged.
func (h Hunt) runStage(ctx context.Context, s stage, r *Report) error {
	passed, progress := &r.Passed, trying
	if s.large {
		passed, progress = &r.Largest, tryingLargest
	}
	var passes []int
	before, failedAt := *passed, 0
	h.Progress(progress(before + 1))
	err := h.tryEach(ctx, s.inputs, s.workers, func(i int, trial Trial) bool {
		switch {
		case trial.dropped:
			r.Dropped++
		case trial.Verdict.Right:
			passes = append(passes, i)
			r.Usage, r.longest = r.Max(trial.Output.Usage), max(r.longest, trial.Output.Elapsed)
			h.Progress(progress(before + len(passes) + 1))
		case r.Finding != nil && trial.Blameless() && !r.Finding.Blameless():
		case r.Finding == nil || i < failedAt || r.Finding.Blameless() && !trial.Blameless():
			r.Finding, failedAt = &Finding{Trial: trial, Large: s.large}, i
		}
		return r.Finding == nil
	})
	if r.Finding != nil {
		passes = slices.DeleteFunc(passes, func(i int) bool { return i > failedAt })
	}
	*passed += len(passes)
	return err
}

// tryEach hands each trial to see as it ends or is cut off, one at a time, and starts no more once see returns false.
func (h Hunt) tryEach(ctx context.Context, inputs iter.Seq[solver.Input], workers int, see func(i int, trial Trial) bool) error {
	var (
		mu      sync.Mutex
		started int
		stopped bool
	)
	next, stop := iter.Pull(inputs)
	defer stop()
	claim := func() (i int, input solver.Input, ok bool) {
		mu.Lock()
		defer mu.Unlock()
		if !stopped {
			input, ok = next()
		}
		started++
		return started - 1, input, ok
	}
	group, running := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() error {
			for i, input, ok := claim(); ok; i, input, ok = claim() {
				trial, err := h.try(running, input)
				if err == nil || trial.Blameless() {
					mu.Lock()
					stopped = !see(i, trial) || stopped
					mu.Unlock()
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := group.Wait()
	return cmp.Or(ctx.Err(), err)
}

// within is context.WithTimeout, for which 0 is no limit.
func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, limit)
}

func trying(number int) text.Text {
	return text.Say("trying input %d…", "%d번 입력 실행 중…", number)
}

func tryingLargest(number int) text.Text {
	return text.Say("trying large input %d…", "%d번 최대 크기 입력 실행 중…", number)
}
