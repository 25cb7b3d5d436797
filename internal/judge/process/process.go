// Package process runs a command within limits, measures it, and ends whatever it started.
package process

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// Limits end a run that goes past them. A limit of 0 is no limit.
type Limits struct {
	Time   time.Duration // of the CPU
	Memory int64         // bytes, in all of the run's processes together
	Output int           // bytes

	SmallStack int64 // bytes, if the stack may not be as large as the memory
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
	Stalled // it slept for longer than its time, and hardly used the CPU
	Starved // it was given up before it had had its CPU time, and was not seen to sleep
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

	Elapsed time.Duration // on the clock
	Awake   time.Duration // the part of that in which it was seen to run, or to wait for a core or the disk
	asleep  time.Duration
}

// Crowded reports whether a run spent most of its waking time waiting for the machine.
func (r Result) Crowded() bool { return r.Awake > time.Second && r.Time < r.Awake/2 }

// KilledFromOutside reports whether something else ended the run, as Linux does when the machine is out of memory.
func (r Result) KilledFromOutside() bool {
	return r.Ending == Killed && r.Status == "signal: "+os.Kill.String()
}

// A run is looked at often at first, since most last a few milliseconds.
const (
	firstLook   = time.Millisecond
	slowestLook = 8 * time.Millisecond

	// longestGap is the most time that one look speaks for. In a longer gap, this program was held up too.
	longestGap = 100 * time.Millisecond
)

// Run runs a command that has no outputs set. An error means that it could not start, or that ctx ended;
// the result then says how far it got.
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
			seen.Elapsed = time.Since(start)
			return limits.conclude(seen, cmd), nil
		case <-time.After(pause):
		}
		seen.add(lookAt(cmd.Process.Pid), time.Since(start))
		seen.Ending = cmp.Or(seen.Ending, limits.passedBy(seen.Usage), limits.outwaitedBy(seen))
		if seen.Ending != Finished || stdout.full.Load() || ctx.Err() != nil {
			killAll(cmd.Process)
		}
	}
}

// look is what a run's processes are seen to have used, and to be doing. It is empty where the system does not tell.
type look struct {
	Usage
	awake, asleep bool // any of their threads; all of them
}

func (r *Result) add(now look, elapsed time.Duration) {
	gap := min(elapsed-r.Elapsed, longestGap)
	r.Usage, r.Elapsed = r.Max(now.Usage), elapsed
	if now.awake {
		r.Awake += gap
	}
	if now.asleep {
		r.asleep += gap
	}
}

// conclude adds what the system tells of an ended command to what was seen while it ran.
func (l Limits) conclude(r Result, cmd *exec.Cmd) Result {
	const killedBySignal = -1
	state := cmd.ProcessState
	r.Usage = r.Max(Usage{state.UserTime() + state.SystemTime(), peakMemory(state)})
	r.Ending = cmp.Or(l.passedBy(r.Usage), r.Ending)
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

// outwaitedBy gives up on a run that is past its time on the clock. One that gets a tenth of a core
// goes on until it has had its CPU time.
func (l Limits) outwaitedBy(seen Result) Ending {
	switch {
	case l.Time == 0 || seen.Time >= seen.Elapsed/10:
		return Finished
	case seen.asleep > l.Time+time.Second/2:
		return Stalled
	case seen.Elapsed > l.Time+patience:
		return Starved
	default:
		return Finished
	}
}
