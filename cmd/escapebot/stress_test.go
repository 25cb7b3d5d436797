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

// The first line of each of these model-written programs says what it should be told.
func TestTheSharedProgramsAreToldTheTruth(t *testing.T) {
	const bounds = "The bounds test"
	for name, c := range map[string]struct{ says, never string }{
		"1261_never_leaves_start.c":          {"❌ Wrong answer", bounds},
		"1697_exit_1_after_answer.py":        {"Write `exit(0)`", "starts at all"},
		"1697_ok_dev_stdin_relative.js":      {"✅", "❌"},
		"1697_ok_online_judge_guard.cpp":     {"✅", "❌"},
		"pg1844_prints_for_return.py":        {"It returns nothing", "standard input"},
		"pg43163_remark_on_another_input.py": {"returned `", "format"},
		"2206_one_distance_table.c":          {"Visited ignores the walls broken", bounds},
		"7562_break_on_same_square.c":        {"`break`", "`-1`"},
	} {
		t.Run(name, func(t *testing.T) {
			path, _ := filepath.Abs("../../../shared/cases/programs/" + name)
			if _, err := os.Stat(path); err != nil {
				t.Skip(err)
			}
			t.Parallel()
			problem, _, _ := strings.Cut(name, "_")
			p := command(t, os.Environ(), "escapebot", "stress", "--problem", problem, "--runs", "24", path)
			if _ = p.Run(); !strings.Contains(p.output(), c.says) || strings.Contains(p.output(), c.never) {
				t.Error(p.output())
			}
		})
	}
}
