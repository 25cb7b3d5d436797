package process

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const mib = 1 << 20

func mustRun(t *testing.T, job Job) Result {
	t.Helper()
	if _, err := exec.LookPath(job.Command[0]); err != nil {
		t.Skip(err)
	}
	host, err := NewHost()
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	result, err := host.Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func shell(script string, limits Limits) Job {
	return Job{Command: []string{"sh", "-c", script}, Limits: limits}
}

func TestEachEndingIsToldApart(t *testing.T) {
	const hog = "import time; held = b'1' * (200 << 20); time.sleep(20)"
	brief := Limits{Time: 100 * time.Millisecond}
	for want, job := range map[Ending]Job{
		Finished:   shell("sleep 0.2", brief), // time is the CPU's
		Failed:     shell("exit 3", brief),
		Killed:     shell("kill -SEGV $$", brief),
		OverTime:   shell("ulimit -t 20; (while :; do :; done); true", brief), // a child's time counts
		Stalled:    shell("sleep 20", brief),
		OverOutput: shell("yes | head -c 50000000", Limits{Output: 100}),
		OverMemory: {Command: []string{"python3", "-c", hog}, Limits: Limits{Memory: 64 * mib}},
	} {
		t.Run(fmt.Sprint(want), func(t *testing.T) {
			t.Parallel()
			if got := mustRun(t, job); got.Ending != want {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestAKillFromOutsideIsNoCrashOfTheProgramsOwn(t *testing.T) {
	for signal, want := range map[string]bool{"KILL": true, "SEGV": false} {
		if got := mustRun(t, shell("kill -"+signal+" $$", Limits{})); got.KilledFromOutside() != want {
			t.Errorf("got %+v", got)
		}
	}
}

// On one core with two dozen busy loops, a run passes its time on the clock long before it has had it.
func TestARunThatWaitsForACoreIsNotStalled(t *testing.T) {
	var cores unix.CPUSet
	if err := unix.SchedGetaffinity(0, &cores); err != nil {
		t.Fatal(err)
	}
	core := 0
	for !cores.IsSet(core) {
		core++
	}
	pinned := func(script string, limits Limits) Job {
		return Job{Command: []string{"taskset", "-c", fmt.Sprint(core), "sh", "-c", script}, Limits: limits}
	}
	if _, err := exec.LookPath("taskset"); err != nil {
		t.Skip(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), 30*time.Second)
	var crowd sync.WaitGroup
	defer crowd.Wait()
	defer stop()
	const loop = "while :; do :; done"
	for range 24 {
		command := pinned(loop, Limits{}).Command
		crowd.Go(func() { _, _ = run(ctx, exec.CommandContext(ctx, command[0], command[1:]...), Limits{}, nil) })
	}
	if got := mustRun(t, pinned(loop, Limits{Time: 100 * time.Millisecond})); got.Ending != OverTime && got.Ending != Starved {
		t.Errorf("got %+v", got)
	}
}

func TestARunIsGivenUpForWhatItWasSeenToDo(t *testing.T) {
	const s = time.Second
	for _, c := range []struct {
		seen    look
		every   time.Duration
		until   time.Duration
		want    Ending
		crowded bool
	}{
		{look{asleep: true}, slowestLook, 2 * s, Stalled, false},
		{look{asleep: true}, 3 * s, 3 * s, Finished, false}, // the whole machine stood still
		{look{awake: true}, slowestLook, 10 * s, Finished, true},
		{look{awake: true}, slowestLook, 20 * s, Starved, true},
		{look{awake: true, Usage: Usage{Time: 3 * s}}, slowestLook, 20 * s, Finished, true},
		{look{awake: true, Usage: Usage{Time: 3 * s}}, slowestLook, 4 * s, Finished, false},
		{look{}, slowestLook, 20 * s, Starved, false},
	} {
		var r Result
		for r.Elapsed < c.until {
			r.add(c.seen, r.Elapsed+c.every)
		}
		if got := (Limits{Time: s}).outwaitedBy(r); got != c.want || r.Crowded() != c.crowded {
			t.Errorf("%+v: got ending %d, crowded: %v", c, got, r.Crowded())
		}
	}
}

func TestPeakMemoryIsTheProgramsAndNotOurs(t *testing.T) {
	ours := bytes.Repeat([]byte{1}, 100*mib)
	defer runtime.KeepAlive(ours)
	got := mustRun(t, Job{Command: []string{"python3", "-c", "import time; held = b'1' * (40 << 20); time.sleep(0.5)"}})
	if got.Memory < 40*mib || got.Memory >= 100*mib {
		t.Errorf("got %d MiB", got.Memory/mib)
	}
}

func TestWhatAProgramStartedEndsWithIt(t *testing.T) {
	child := strings.TrimSpace(mustRun(t, shell("sleep 20 & echo $!", Limits{})).Stdout)
	for range 400 {
		if stat := read("/proc/" + child + "/stat"); stat == "" || strings.Contains(stat, ") Z ") {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
	t.Errorf("process %s still runs", child)
}

func TestBothEndsOfALongErrorAreKept(t *testing.T) {
	got := mustRun(t, shell("(echo first; yes | head -c 1000000; echo last) >&2", Limits{})).Stderr
	if len(got) > 2*endSize || !strings.HasPrefix(got, "first") || !strings.HasSuffix(got, "last\n") {
		t.Errorf("got %d bytes", len(got))
	}
}
