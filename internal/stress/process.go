package stress

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// pipeGrace is how long a run waits for output from processes that the program left behind.
const pipeGrace = 200 * time.Millisecond

var (
	errTimeLimit   = errors.New("time limit")
	errOutputLimit = errors.New("output limit")
)

// Command returns a Program that runs argv, with no shell.
func Command(argv ...string) Program {
	return func(ctx context.Context, input string, limits Limits) (Output, error) {
		limited, stop := context.WithCancelCause(ctx)
		defer stop(nil)
		stdout := capped{limit: limits.Output, overflow: func() { stop(errOutputLimit) }}
		stderr := capped{limit: spareOutput, overflow: func() {}}
		cmd := exec.CommandContext(limited, argv[0], argv[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = strings.NewReader(input), &stdout, &stderr, pipeGrace
		killAll := isolate(cmd)
		if err := cmd.Start(); err != nil {
			return Output{}, cmp.Or(ctx.Err(), err)
		}
		start, peak := time.Now(), watchMemory(cmd)
		timer := time.AfterFunc(limits.Time, func() { stop(errTimeLimit) })
		_ = cmd.Wait() // how it ended is read below
		timer.Stop()
		killAll()

		output := Output{Usage: Usage{time.Since(start), peak()}, Stdout: stdout.kept.String(), Stderr: stderr.kept.String()}
		switch cause := context.Cause(limited); {
		case errors.Is(cause, errOutputLimit):
			output.Symptom, output.Detail = engine.Garbled, text.TooMuchOutput(limits.Output>>10)
		case cmd.ProcessState.Success():
		case errors.Is(cause, errTimeLimit):
			output.Symptom, output.Detail = engine.TimedOut, text.TimeLimit(limits.Time)
		default:
			output.Symptom, output.Detail = engine.Crashed, text.EndedWith(cmd.ProcessState.String())
		}
		return output, ctx.Err()
	}
}

// capped keeps the start of what is written to it.
type capped struct {
	kept     strings.Builder
	limit    int
	overflow func()
}

func (c *capped) Write(p []byte) (int, error) {
	room := c.limit - c.kept.Len()
	if len(p) > room {
		c.overflow()
	}
	c.kept.Write(p[:min(len(p), room)])
	return len(p), nil
}
