package stress

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/solver"
)

// notablySlow is a warm run whose time may be the longest of the hunt, which only a cold run can tell.
const notablySlow = 100 * time.Millisecond

// tryEach is tryStage for all of some inputs.
func (h Hunt) tryEach(ctx context.Context, inputs iter.Seq[solver.Input], workers int, see func(i int, trial Trial) bool) error {
	q := h.queue(inputs)
	defer q.close()
	return h.tryStage(ctx, stage{inputs: q, workers: workers}, see)
}

// tryStage hands each trial to see as it ends or is cut off, one at a time. Once see returns false, no later input is started.
// A trial that did not pass is always of a cold run.
func (h Hunt) tryStage(ctx context.Context, s stage, see func(i int, trial Trial) bool) error {
	var mu sync.Mutex
	tell := func(i int, trial Trial) {
		mu.Lock()
		defer mu.Unlock()
		if !see(i, trial) {
			s.inputs.stopAt(i)
		}
	}
	group, running := errgroup.WithContext(ctx)
	for range s.workers {
		group.Go(func() error {
			for taken := s.inputs.take(s.goesOn); len(taken) > 0; taken = s.inputs.take(s.goesOn) {
				if len(taken) > 1 {
					s.inputs.giveBack(h.filter(running, taken, tell))
				} else if err := h.settle(running, taken[0], tell); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := group.Wait()
	return cmp.Or(ctx.Err(), err)
}

// settle runs an input cold.
func (h Hunt) settle(ctx context.Context, n numbered, tell func(int, Trial)) error {
	trial, err := h.try(ctx, n.Input)
	if n.suspect && trial.dropped && errors.Is(err, context.DeadlineExceeded) { // it was begun, so there can be no pass without it
		trial = cutOff(n.Input, program.Output{})
	}
	if err == nil || trial.Blameless() {
		tell(n.number, trial)
	}
	return err
}

// filter runs a batch warm, tells of the inputs that pass, and returns the others.
func (h Hunt) filter(ctx context.Context, batch []numbered, tell func(int, Trial)) (unsettled []numbered, passes int) {
	outputs := h.Program.warm(ctx, batch, func(input solver.Input) process.Job { return h.job(input, spareOutput) })
	var references []program.Output
	if h.Against != nil {
		references = h.Against.warm(ctx, batch[:len(outputs)], h.referenceJob)
		outputs = outputs[:len(references)]
	}
	var slowest time.Duration
	for _, output := range outputs {
		slowest = max(slowest, output.Elapsed, notablySlow)
	}
	for i, output := range outputs {
		var wanted string
		known := true
		switch {
		case h.Against != nil:
			wanted, known = answerOf(references[i])
		case h.excused.extraLines:
			wanted, _, _ = h.expected(ctx, batch[i].Input) // its error would be judge's too
		}
		trial, err := h.judge(ctx, batch[i].Input, wanted, output)
		if known && err == nil && trial.Verdict.Right && output.Elapsed < slowest {
			passes++
			tell(batch[i].number, trial)
		} else {
			batch[i].suspect = true
			unsettled = append(unsettled, batch[i])
		}
	}
	if len(outputs) < len(batch) {
		batch[len(outputs)].suspect = true
	}
	return slices.Concat(unsettled, batch[len(outputs):]), passes
}

func (e Program) warm(ctx context.Context, batch []numbered, job func(solver.Input) process.Job) []program.Output {
	jobs := make([]process.Job, len(batch))
	for i, n := range batch {
		jobs[i] = e.limited(job(n.Input))
	}
	return e.Warm(ctx, jobs)
}
