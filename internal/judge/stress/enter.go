package stress

import (
	"context"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/solver"
)

// Enter builds a source for a problem, and gives it the judge's limits. The sample is as a person gave it, if one did.
func Enter(ctx context.Context, machine process.Machine, source program.Source, p *solver.Problem, sample string) (Program, error) {
	task, err := source.TaskIn(ctx, p, sample)
	if err != nil {
		return Program{}, err
	}
	built, err := source.Build(ctx, machine, task)
	limits := task.Judge.Limits(source.Language, p.Seconds, p.MemoryMB)
	return Program{
		Program: built, Name: source.Name, Limits: limits.Limits,
		GuessedTime: limits.GuessedTime, GuessedMemory: limits.GuessedMemory, LeastTime: limits.LeastTime,
	}, err
}
