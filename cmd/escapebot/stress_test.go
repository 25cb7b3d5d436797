//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A transcript has no build cache, without which Go takes a long time.
func TestStressBuildsAGoFile(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip(err)
	}
	p := command(t, os.Environ(), "escapebot", "stress", "--problem", "1697", "seek_test.go")
	const code = "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(777) }\n"
	if err := os.WriteFile(filepath.Join(p.Dir, "seek_test.go"), []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	if _ = p.Run(); p.ProcessState.ExitCode() != exitWrong || !strings.Contains(p.output(), "777") {
		t.Errorf("%v: %s", p.ProcessState, p.output())
	}
}

func TestAnInterruptSaysHowManyPassed(t *testing.T) {
	t.Parallel()
	// The third run interrupts stress, which is its parent.
	const script = `echo >> runs; [ $(wc -l < runs) -lt 3 ] && exec contestant 13460; kill -INT $PPID; sleep 60`
	p := command(t, []string{"GOMAXPROCS=1"}, "escapebot", "stress", "--problem", "13460", "--timeout", "1m", "--", "sh", "-c", script)
	if _ = p.Run(); p.ProcessState.ExitCode() != exitInterrupted || p.output() != "Interrupted, with 2 inputs passed.\n" {
		t.Errorf("%v: %s", p.ProcessState, p.output())
	}
}
