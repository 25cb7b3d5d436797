package stress

import (
	"bytes"
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"escapebot/internal/engine"
	"escapebot/internal/text"
)

const (
	maxOutputKiB = 64
	// pipeGrace is how long a run waits for output from processes that the program left behind.
	pipeGrace = 200 * time.Millisecond
)

var (
	errTimeLimit   = errors.New("time limit")
	errOutputLimit = errors.New("output limit")
)

// Command returns a Program that runs argv, with no shell, under a time limit.
func Command(argv []string, timeLimit time.Duration) Program {
	return func(ctx context.Context, input string) (Output, error) {
		limited, stop := context.WithCancelCause(ctx)
		defer stop(nil)
		stdout, stderr := capped{overflow: func() { stop(errOutputLimit) }}, capped{overflow: func() {}}
		cmd := exec.CommandContext(limited, argv[0], argv[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = strings.NewReader(input), &stdout, &stderr, pipeGrace
		killAll := isolate(cmd)
		if err := cmd.Start(); err != nil {
			return Output{}, errors.Join(ctx.Err(), err)
		}
		timer := time.AfterFunc(timeLimit, func() { stop(errTimeLimit) })
		_ = cmd.Wait() // how it ended is read below
		timer.Stop()
		killAll()

		output := Output{Stdout: stdout.kept.String(), Stderr: stderr.kept.String()}
		switch cause := context.Cause(limited); {
		case errors.Is(cause, errOutputLimit):
			output.Symptom, output.Detail = engine.Garbled, text.TooMuchOutput(maxOutputKiB)
		case cmd.ProcessState.Success():
		case errors.Is(cause, errTimeLimit):
			output.Symptom, output.Detail = engine.TimedOut, text.TimeLimit(timeLimit)
		default:
			output.Symptom, output.Detail = engine.Crashed, text.EndedWith(cmd.ProcessState.String())
		}
		return output, ctx.Err()
	}
}

// capped keeps the start of what is written to it.
type capped struct {
	kept     bytes.Buffer
	overflow func()
}

func (c *capped) Write(p []byte) (int, error) {
	room := maxOutputKiB<<10 - c.kept.Len()
	if len(p) > room {
		c.overflow()
	}
	c.kept.Write(p[:min(len(p), room)])
	return len(p), nil
}
