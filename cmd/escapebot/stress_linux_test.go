package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for range 4000 {
		if holds() {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
	t.Fatal("still waiting until " + what)
}

func hasEnded(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err != nil || strings.Contains(string(stat), ") Z ")
}

func TestNoSignalLeavesAProgramOrAFolderBehind(t *testing.T) {
	const script = `sleep 60 & echo $$ $! > starting; mv starting started; wait`
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			temp := t.TempDir()
			p := command(t, []string{"GOMAXPROCS=1", "TMPDIR=" + temp}, "escapebot", "stress", "--problem", "13460", "--timeout", "1m", "--", "sh", "-c", script).start(t)
			var pids []string
			eventually(t, "the program starts", func() bool {
				written, _ := os.ReadFile(filepath.Join(p.Dir, "started"))
				pids = strings.Fields(string(written))
				return len(pids) == 2
			})
			if err := p.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			eventually(t, "the program and its child end", func() bool { return hasEnded(pids[0]) && hasEnded(pids[1]) })
			eventually(t, "the folder is gone", func() bool {
				left, _ := filepath.Glob(filepath.Join(temp, "escapebot-*"))
				return left == nil
			})
		})
	}
}
