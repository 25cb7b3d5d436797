package process

import (
	"bytes"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"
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
