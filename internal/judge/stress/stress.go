// Package stress is the judge. It hunts for an input that a program gets
// wrong, shrinks it, and names the mistake if it is a known one.
package stress

import (
	"context"
	"runtime"
	"slices"
	"time"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
)

// huntSeed makes every hunt repeatable.
const huntSeed = 1

// fewestInputs is how many small inputs a pass rests on, however slow they are. They include every set.
const fewestInputs = 24

// fewestRungs is how many inputs of the ladder a slow program gets.
const fewestRungs = 4

// A search that has tried enough small inputs goes on only for as long as nobody would mind.
const (
	enoughInputs = 1000
	spareTime    = 3 * time.Second
)

// Plan is how much work a hunt may do. A Search or a Total of 0 is no limit.
type Plan struct {
	Runs   int           // small inputs at most
	Search time.Duration // after this, no small input is started
	Shrink time.Duration
	Name   time.Duration // for guessing the cause, and confirming it
	Total  time.Duration // after this, the hunt ends with what it has
}

// Quick is the plan of someone who waits.
var Quick = Plan{Runs: 10_000, Search: 15 * time.Second, Shrink: 6 * time.Second, Name: 15 * time.Second}

// Exactly is the plan that tries a number of small inputs, however long they take.
func Exactly(runs int) Plan {
	return Plan{Runs: runs, Shrink: 20 * time.Second, Name: 20 * time.Second}
}

// Hunt tests one program on one problem.
type Hunt struct {
	Problem  *solver.Problem
	Program  Program
	Against  *Program // the program whose outputs are taken as right; nil for the problem's own solver
	Plan     Plan
	Progress func(text.Text)

	excused excuses
}

// allows reports whether the problem is known to allow an input. Limits that were guessed do not count.
func (h Hunt) allows(input solver.Input) bool {
	return h.Problem.ID != 0 || h.Problem.Assumed && input.IsLikely() || isSample(input)
}

func isSample(input solver.Input) bool {
	return slices.ContainsFunc(samplesOf(input.Problem), func(sample solver.Input) bool { return sample.Text() == input.Text() })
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
	if err == nil && report.Passed == 0 && report.Dropped > 0 && report.Finding == nil && h.Against != nil {
		err = text.Say("The program given with --against gave no answer on any input, so there is nothing to compare with.",
			"--against로 넘긴 프로그램이 어느 입력에서도 답을 내지 못해서 비교할 수 없어요.")
	}
	return report, err
}

// search looks for a failure: in the most telling inputs, then up the ladder and in the largest, and then in more small ones.
func (h Hunt) search(ctx context.Context, started time.Time) (Report, error) {
	report := Report{hunt: h}
	small := h.queue(take(h.Plan.Runs, Inputs(ctx, h.Problem, huntSeed)))
	defer small.close()
	until := func(limit time.Duration) func(int) bool {
		return func(tried int) bool {
			spent := time.Since(started)
			return limit == 0 || tried < fewestInputs || spent < limit && (tried < enoughInputs || spent < spareTime)
		}
	}
	// A program that is slow on any input leaves the ladder early, or no time would be left for the largest.
	climbs := func(tried int) bool {
		return h.Plan.Search == 0 || report.Passed > 2*fewestInputs || tried < fewestRungs
	}
	var largest []solver.Input
	if !h.excused.extraLines { // debug prints would make any program slow there
		largest = Largest(h.Problem)
	}
	report.largestWanted = len(largest)
	rungs, tops := h.queue(ladder(ctx, h.Problem, largest)), queueOf(slices.Values(largest))
	defer rungs.close()
	defer tops.close()
	for _, stage := range []stage{
		{inputs: small, goesOn: until(h.Plan.Search / 3), workers: runtime.GOMAXPROCS(0), passed: &report.Passed},
		{inputs: rungs, goesOn: climbs, workers: 1, passed: new(int)},    // no time goes to a rung above one that fails
		{inputs: tops, workers: 1, passed: &report.Largest, large: true}, // runs that share the caches would be timed unfairly
		{inputs: small, goesOn: until(h.Plan.Search), workers: runtime.GOMAXPROCS(0), passed: &report.Passed},
	} {
		if err := h.runStage(ctx, stage, &report); err != nil || report.Finding != nil {
			return report, err
		}
	}
	return report, nil
}

type stage struct {
	inputs  *queue
	goesOn  func(tried int) bool // nil if every input is tried
	workers int
	passed  *int // counts those that pass
	large   bool
}

// runStage adds to a report. Its finding is the earliest input that fails, however the runs overlap,
// or else the earliest that could not be judged.
func (h Hunt) runStage(ctx context.Context, s stage, r *Report) error {
	before, progress := r.Passed, trying
	if s.large {
		before, progress = 0, tryingLargest
	}
	var passes []int
	failedAt := 0
	h.Progress(progress(before + 1))
	err := h.tryStage(ctx, s, func(i int, trial Trial) bool {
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
		return !trial.failed()
	})
	if r.Finding != nil {
		passes = slices.DeleteFunc(passes, func(i int) bool { return i > failedAt })
	}
	*s.passed += len(passes)
	return err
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
