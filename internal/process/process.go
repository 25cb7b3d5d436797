// Package process runs a command within limits, measures it, and ends whatever it started.
package process

import (
	"cmp"
	"context"
	"os/exec"
	"runtime"
	"time"
)

// Limits end a run that goes past them. A limit of 0 is no limit.
type Limits struct {
	Time   time.Duration // of the CPU
	Memory int64         // bytes, in all of the run's processes together
	Output int           // bytes
}

// Usage is what a run took.
type Usage struct {
	Time   time.Duration // of the CPU
	Memory int64         // bytes at the peak; 0 if the system does not tell
}

// Max returns the larger time and the larger memory.
func (u Usage) Max(other Usage) Usage {
	return Usage{max(u.Time, other.Time), max(u.Memory, other.Memory)}
}

// Ending is how a run ended.
type Ending uint8

// The endings.
const (
	Finished Ending = iota // with an exit status of 0
	Failed                 // with another exit status
	Killed                 // by a signal that was not ours, such as a segmentation fault
	OverTime
	Stalled // it passed its time on the clock, but hardly used the CPU
	OverMemory
	OverOutput
)

// Result is what came of one run.
type Result struct {
	Usage
	Ending         Ending
	Status         string // of a run that failed or was killed, as in "exit status 1"
	ExitCode       int    // of a run that failed
	Stdout, Stderr string
}

// A run is looked at often at first, since most last a few milliseconds.
const (
	firstLook   = time.Millisecond
	slowestLook = 8 * time.Millisecond
)

// Run runs a command that has no outputs set. An error means that it could not start, or that ctx ended.
func Run(ctx context.Context, cmd *exec.Cmd, limits Limits) (Result, error) {
	return run(ctx, cmd, limits, nil)
}

func run(ctx context.Context, cmd *exec.Cmd, limits Limits, cleaner *cleaner) (Result, error) {
	stdout, stderr := &head{limit: limits.Output}, &ends{}
	drainStdout, err := pipeTo(stdout, &cmd.Stdout)
	if err != nil {
		return Result{}, err
	}
	drainStderr, err := pipeTo(stderr, &cmd.Stderr)
	if err != nil {
		drainStdout()
		return Result{}, err
	}
	result, err := supervise(ctx, cmd, limits, stdout, cleaner)
	drainStdout()
	drainStderr()
	result.Stdout, result.Stderr = stdout.String(), stderr.String()
	if stdout.full.Load() {
		result.Ending = OverOutput
	}
	return result, cmp.Or(ctx.Err(), err)
}

// supervise starts a command, and returns once it and all that it started have been ended.
func supervise(ctx context.Context, cmd *exec.Cmd, limits Limits, stdout *head, cleaner *cleaner) (Result, error) {
	runtime.LockOSThread() // Linux kills the child when the thread that started it ends
	defer runtime.UnlockOSThread()
	cmd.SysProcAttr = isolated(cmd.SysProcAttr)
	cmd.Cancel = func() error { killAll(cmd.Process); return nil }
	if err := cmd.Start(); err != nil {
		return Result{}, err
	}
	defer cleaner.track(cmd.Process.Pid)()
	defer killGroup(cmd.Process)

	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // how it ended is read from its state
		close(ended)
	}()
	var seen Result
	for start, pause := time.Now(), firstLook; ; pause = min(2*pause, slowestLook) {
		select {
		case <-ended:
			return limits.conclude(seen, cmd), nil
		case <-time.After(pause):
		}
		seen.Usage = seen.Max(usageNow(cmd.Process.Pid))
		seen.Ending = cmp.Or(seen.Ending, limits.passedBy(seen.Usage), limits.stalledAt(seen.Usage, time.Since(start)))
		if seen.Ending != Finished || stdout.full.Load() || ctx.Err() != nil {
			killAll(cmd.Process)
		}
	}
}

// conclude adds what the system tells of an ended command to what was seen while it ran.
func (l Limits) conclude(seen Result, cmd *exec.Cmd) Result {
	const killedBySignal = -1
	state := cmd.ProcessState
	r := Result{Usage: seen.Max(Usage{state.UserTime() + state.SystemTime(), peakMemory(state)})}
	r.Ending = cmp.Or(l.passedBy(r.Usage), seen.Ending)
	switch {
	case r.Ending != Finished || state.Success():
	case state.ExitCode() == killedBySignal:
		r.Ending, r.Status = Killed, state.String()
	default:
		r.Ending, r.Status, r.ExitCode = Failed, state.String(), state.ExitCode()
	}
	return r
}

func (l Limits) passedBy(used Usage) Ending {
	switch {
	case l.Memory > 0 && used.Memory > l.Memory:
		return OverMemory
	case l.Time > 0 && used.Time > l.Time:
		return OverTime
	default:
		return Finished
	}
}

// stalledAt gives up on a run that is past its time on the clock. One that gets a tenth of a core is
// only slowed by a busy machine, so it goes on until it has had its CPU time.
func (l Limits) stalledAt(used Usage, elapsed time.Duration) Ending {
	late := l.Time > 0 && elapsed > l.Time+time.Second/2
	if late && used.Time < elapsed/10 {
		return Stalled
	}
	return Finished
}
