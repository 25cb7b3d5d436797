//go:build unix

package warm_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/stress"
	"escapebot/solver/problems"
)

// The programs of the other packages' tests are named after their problems, or lie in a folder that is.
func TestEveryOrdinaryProgramRunsWarmAsItDoesCold(t *testing.T) {
	for _, pattern := range []string{"bot/testdata/2206/*", "benchmarks/testdata/2178/*", "cmd/escapebot/testdata/functions/*"} {
		files, _ := filepath.Glob("../../../" + pattern)
		if files == nil {
			t.Errorf("nothing is at %s", pattern)
		}
		for _, file := range files {
			t.Run(strings.TrimPrefix(file, "../../../"), func(t *testing.T) {
				t.Parallel()
				mustRunWarmAsCold(t, file)
			})
		}
	}
}

func mustRunWarmAsCold(t *testing.T, file string) {
	const inputs, everyCold = 24, 6
	name := filepath.Base(file)
	p, err := problems.Index.Lookup(strings.TrimSuffix(name, filepath.Ext(name)))
	if err != nil {
		p, err = problems.Index.Lookup(filepath.Base(filepath.Dir(file)))
	}
	code, unread := os.ReadFile(file)
	if err = errors.Join(err, unread); err != nil {
		t.Fatal(err)
	}
	built := build(t, confined(t), p, name, string(code))
	var jobs []process.Job
	for input := range stress.Inputs(t.Context(), p, 1) {
		if jobs = append(jobs, process.Job{Input: input.Text(), Limits: limits}); len(jobs) == inputs {
			break
		}
	}
	outputs := built.Warm(t.Context(), jobs)
	if len(outputs) != inputs {
		t.Fatalf("only %d ran warm", len(outputs))
	}
	for i := everyCold - 1; i < inputs; i += everyCold {
		if cold, err := built.Run(t.Context(), jobs[i]); err != nil || cold.Ending != process.Finished || cold.Stdout != outputs[i].Stdout {
			t.Errorf("warm, got %q; cold, %+v, %v; on\n%s", outputs[i].Stdout, cold, err, jobs[i].Input)
		}
	}
}

// The sandbox's own tests try each guard on Python's runner. The others are started in the same way.
func TestNoRunnerSeesTheHostsFiles(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, ".env")
	if err := errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(folder, 0o755), os.WriteFile(file, []byte("made-up"), 0o644)); err != nil {
		t.Fatal(err)
	}
	for name, code := range map[string]string{
		"main.js":   `console.log(require("fs").existsSync(%q))`,
		"Main.java": `class Main { public static void main(String[] words) { System.out.println(new java.io.File(%q).exists()); } }`,
		"main.c":    "#include <stdio.h>\n" + `int main(void) { puts(fopen(%q, "r") ? "true" : "false"); }`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onEachMachine(t, func(t *testing.T, machine process.Machine) {
				_, isHost := machine.(*process.Host)
				got := build(t, machine, maze, name, fmt.Sprintf(code, file)).Warm(t.Context(), []process.Job{{Limits: limits}})
				if len(got) != 1 || got[0].Stdout != fmt.Sprintln(isHost) {
					t.Errorf("got %+v", got)
				}
			})
		})
	}
}
