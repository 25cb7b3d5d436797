// Package warm runs a program on many small inputs with one start of its language.
//
// A batch is an ordinary job of a process.Machine, so it has every guard that a single run has, and knows only its
// inputs. Its runner answers one input after another, and ends at the first run that is not plainly clean: one that
// fails, prints much, leaves something behind, or uses what the runner cannot give as a new process would. Nothing
// that such a run did can then reach another. Warm results only filter: what is reported comes from a new process.
package warm

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"escapebot/internal/judge/process"
)

// Runner is a program that goes around someone's code. It takes the last word of the command that runs that code.
//
// It reads fields that each end in a zero byte: the most bytes that a run may print, and then for each run its
// input, the number of its files, and each file's name and content. For each clean run it writes a line with the
// microseconds that the run took and the length of its output, and then that output.
type Runner struct {
	file, source string
	words        []string // that start it
	compile      func(compiler []string, file string) []string
}

var (
	//go:embed runners/JudgeWarm.py
	pythonSource string
	//go:embed runners/JudgeWarm.java
	javaSource string
	//go:embed runners/JudgeWarm.js
	nodeSource string
	//go:embed runners/JudgeWarm.c
	nativeSource string
)

// The runners. Those that fork are nil on Windows.
var (
	// Python compiles the code once, and forks for each input.
	Python = forking(&Runner{file: "JudgeWarm.py", source: pythonSource, words: []string{process.CodeFolder + "/JudgeWarm.py"}})
	// Java gives each input a class loader of its own. Code that lives so briefly would never repay the slower compiler.
	Java = &Runner{file: "escapebot/JudgeWarm.java", source: javaSource, words: []string{"-XX:TieredStopAtLevel=1", "escapebot.JudgeWarm"}, compile: together}
	// Node gives each input a context of its own.
	Node = &Runner{file: "JudgeWarm.js", source: nodeSource, words: []string{process.CodeFolder + "/JudgeWarm.js"}}
	// Native starts a program of C or C++ anew for each input, which spares only a new folder or sandbox.
	Native = forking(&Runner{file: "JudgeWarm.c", source: nativeSource, words: []string{process.CodeFolder + "/JudgeWarm.exe"}, compile: apart})
)

func forking(r *Runner) *Runner {
	if runtime.GOOS == "windows" {
		return nil
	}
	return r
}

func together(compiler []string, file string) []string { return append(slices.Clip(compiler), file) }

// apart has the same compiler build the runner first. If that fails, no batch starts, and the code runs cold.
func apart(compiler []string, file string) []string {
	return append([]string{"/bin/sh", "-c", `"$1" -x c -o JudgeWarm.exe "$0" >/dev/null 2>&1; exec "$@"`, file}, compiler...)
}

// AddTo puts the runner among the files of a build, and returns the command that compiles both. A nil runner adds nothing.
func (r *Runner) AddTo(files process.Files, compiler []string) []string {
	if r == nil {
		return compiler
	}
	if files[r.file] = r.source; r.compile == nil {
		return compiler
	}
	return r.compile(compiler, r.file)
}

const (
	// small bounds the bytes of a run's input and of its output. What fits one read or write of a pipe or a stream
	// arrives whole in a new process too.
	small = 32 << 10

	// longest bounds the CPU time of a batch, and so what a run that hangs can waste.
	longest = 2 * time.Second
)

// Run runs jobs that share a command and limits, and returns the results of the first ones, as far as they ran cleanly.
// Each has finished, and has only its output and the time that it took on the clock. The next job needs a cold run.
func (r *Runner) Run(ctx context.Context, run process.Runner, jobs []process.Job) []process.Result {
	if large := slices.IndexFunc(jobs, isUnfit); large >= 0 {
		jobs = jobs[:large]
	}
	if len(jobs) == 0 {
		return nil
	}
	const header = 32
	first := jobs[0]
	batch := process.Job{Command: slices.Insert(slices.Clone(first.Command), len(first.Command)-1, r.words...), Input: request(jobs), Limits: first.Limits}
	// The whole batch keeps well within the limits of one run, so every run in it does.
	batch.Time, batch.Output = min(cmp.Or(first.Time/2, longest), longest), len(jobs)*(header+small)
	whole, _ := run(ctx, batch)             // whatever kept it from running will meet the cold run too
	if whole.Ending == process.OverMemory { // any of the runs may have taken it
		return nil
	}
	return answers(whole.Stdout, jobs)
}

func isUnfit(job process.Job) bool {
	return len(job.Input) > small || strings.Contains(job.Input, "\x00")
}

func request(jobs []process.Job) string {
	var fields strings.Builder
	fmt.Fprintf(&fields, "%d\x00", small)
	for _, job := range jobs {
		fmt.Fprintf(&fields, "%s\x00%d\x00", job.Input, len(job.Files))
		for name, content := range job.Files {
			fmt.Fprintf(&fields, "%s\x00%s\x00", name, content)
		}
	}
	return fields.String()
}

// answers reads what a runner wrote, as far as it is sound. The code could have written it too.
func answers(written string, jobs []process.Job) (results []process.Result) {
	for _, job := range jobs {
		line, rest, whole := strings.Cut(written, "\n")
		var microseconds, length int
		_, err := fmt.Sscanf(line, "%d %d\n", &microseconds, &length)
		if !whole || err != nil || length < 0 || length > min(len(rest), cmp.Or(job.Output, small)) {
			break
		}
		results = append(results, process.Result{Stdout: rest[:length], Elapsed: time.Duration(microseconds) * time.Microsecond})
		written = rest[length:]
	}
	return results
}
