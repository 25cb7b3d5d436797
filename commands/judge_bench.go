package commands

import (
	"context"
	"slices"
	"time"

	"escapebot/internal/budget"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problemfile"
)

// bench builds and runs programs for one problem, during a turn in the queue. No code is run anywhere else.
type bench struct {
	machine  process.Machine
	problem  *solver.Problem
	samples  []problemfile.Sample // as a person gave them
	deadline time.Time
	progress func(text.Text)
}

// atBench does some work in its turn, as so many jobs. That has a time limit of its own, so a problem by rules is made anew for it.
func atBench(ctx context.Context, c *call, jobs int, problem func(context.Context) (*solver.Problem, error),
	samples []problemfile.Sample, work func(context.Context, bench) error) error {
	c.ticket.freeSlot()
	defer budget.Pause(ctx)()
	return c.handler.queue.inTurn(&c.Request, jobs, func(machine process.Machine, progress func(text.Text)) (err error) {
		b := bench{machine: machine, samples: samples, deadline: time.Now().Add(time.Duration(jobs) * jobTime), progress: progress}
		ctx, cancel := context.WithDeadline(c.Running, b.deadline.Add(time.Second))
		c.ticket.undo = append(c.ticket.undo, cancel) // the reply draws the problem's inputs
		if b.problem, err = problem(ctx); err == nil {
			err = work(ctx, b)
		}
		if err != nil && ctx.Err() != nil {
			err = benchTimeIsUp
		}
		return err
	})
}

// enter builds code under a name, less its extension. Code that does not compile gives a program.BuildError.
func (b bench) enter(ctx context.Context, s submission, name string) (stress.Program, error) {
	if available := languagesOf(b.machine); !slices.Contains(available, s.language) {
		return stress.Program{}, languageLacking(s.language, available)
	}
	ctx, cancel := context.WithTimeout(ctx, compileTime)
	defer cancel()
	b.progress(text.Compiling)
	sample := ""
	if b.samples != nil {
		sample = b.samples[0].Input
	}
	return stress.Enter(ctx, b.machine, program.Source{Name: s.fileNamed(name).Name, Code: s.code, Language: s.language}, b.problem, sample)
}

// trySamples returns the report on the first sample that a program fails, counted from 1, or else on the last.
func (b bench) trySamples(ctx context.Context, built stress.Program) (nth int, report stress.Report, err error) {
	for ; nth < len(b.samples) && report.Finding == nil && err == nil; nth++ {
		b.progress(text.Say("trying sample %d…", "%d번 예제 실행 중…", nth+1))
		report, err = stress.Hunt{Problem: b.problem, Program: built}.TrySample(ctx, b.samples[nth].Input, b.samples[nth].Output)
	}
	return nth, report, err
}

// hunt looks for a counterexample, by the problem's own answers if against is nil. It ends by the bench's deadline.
func (b bench) hunt(ctx context.Context, built stress.Program, against *stress.Program, plan stress.Plan) (stress.Report, error) {
	plan.Total = max(time.Until(b.deadline), time.Millisecond)
	// In chat, rules always come with a sample.
	return stress.Hunt{Problem: b.problem, Program: built, Against: against, Plan: plan, Progress: b.progress}.Run(ctx)
}

var benchTimeIsUp = text.Join(" ", text.Say("My time for running the code ran out.", "코드를 실행할 수 있는 시간이 끝났어요."), text.TryAgainOrLocally)
