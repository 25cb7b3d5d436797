package program

import (
	"context"

	"escapebot/internal/judge/process"
)

type warmFunc = func(context.Context, []process.Job) []Output

// warmRunner gives no more stack than the judge is reported to, so that a run which needs more is a cold one, and is noticed.
func (s Source) warmRunner(r recipe, machine process.Machine, runner process.Runner) warmFunc {
	if s.Language.warm == nil {
		return nil
	}
	var stack smallStack
	if r.stack != nil {
		stack, r.options = *r.stack, r.stack.options
	}
	return func(ctx context.Context, jobs []process.Job) (outputs []Output) {
		whole := make([]process.Job, len(jobs))
		for i, job := range jobs {
			job.SmallStack = stack.bytes
			whole[i] = r.completed(job, machine)
		}
		for _, result := range s.Language.warm.Run(ctx, runner, whole) {
			outputs = append(outputs, Output{Result: result})
		}
		return outputs
	}
}

// warmCalls makes each job one call, as the only one of its program.
func (d *driver) warmCalls(run warmFunc, function *callee) warmFunc {
	return func(ctx context.Context, jobs []process.Job) []Output {
		var calls []process.Job
		for _, job := range jobs {
			written, err := d.arguments(function, job.Input)
			if err != nil {
				break // the cold run tells why
			}
			calls = append(calls, process.Job{Input: written, Limits: job.Limits})
		}
		outputs := run(ctx, calls)
		for i, whole := range outputs {
			outputs[i] = function.returned(whole, 1)[0]
		}
		return outputs
	}
}
