//go:build unix

package warm_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/sandbox"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// onEachMachine tries this computer and, where it has one, the sandbox.
func onEachMachine(t *testing.T, test func(*testing.T, process.Machine)) {
	t.Run("host", func(t *testing.T) {
		t.Parallel()
		host, err := process.NewHost()
		if err != nil {
			t.Fatal(err)
		}
		defer host.Close()
		test(t, host)
	})
	t.Run("sandbox", func(t *testing.T) {
		t.Parallel()
		test(t, confined(t))
	})
}

func confined(t *testing.T) *sandbox.Sandbox {
	t.Helper()
	if _, err := exec.LookPath("bwrap"); err != nil {
		t.Skip(err)
	}
	s, err := sandbox.New(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func build(t *testing.T, machine process.Machine, p *solver.Problem, name, code string) program.Program {
	t.Helper()
	source := program.Source{Name: name, Code: code, Language: program.ForFile(name)}
	if tool := source.Language.Missing(machine); tool != "" {
		t.Skip("no " + tool)
	}
	task, err := source.TaskIn(t.Context(), p, "")
	if err != nil {
		t.Fatal(err)
	}
	built, err := source.Build(t.Context(), machine, task)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

var maze = problems.Find(2178)

var limits = process.Limits{Time: time.Minute, Memory: 256 << 20, Output: 1 << 20}

func doing(deed string) process.Job {
	job := process.Job{Input: deed + "\nthe rest\n", Limits: limits}
	if deed == "reads a given file" {
		job.Files = process.Files{"given.txt": "given"}
	}
	return job
}

// Each program in testdata does what its input says. These lists, with commas between, tell how a batch takes that.
type deeds struct {
	clean string // it goes on
	last  string // it answers, and ends
	cold  string // it ends with no answer
}

var programs = map[string]deeds{
	"deeds.py": {
		clean: "changes globals, exits, exits without flushing, exits in a try, starts a thread, prints as it ends, prints as it is freed, " +
			"replaces its output, reads to the end, reads a given file",
		last: "leaves a file",
		cold: "fails, fails with a text, fails with a fraction, throws, reads past the end, overflows its stack, floods, spins, sleeps",
	},
	"deeds.c": {
		clean: "exits, exits without flushing, reads to the end, reads a given file",
		last:  "leaves a file",
		cold:  "fails, throws, floods, spins",
	},
	"deeds.js": {
		clean: "changes globals, exits, exits in a try, prints later, prints values, reads to the end, reads in pieces, reads lines, awaits lines, reads a given file, clones",
		cold: "reaches past the runner, prints as it ends, fails, fails as it ends, fails later, throws, writes a number, reads a file that is not there, " +
			"overflows its stack, floods, spins",
	},
	"Deeds.java": {
		clean: "changes globals, exits, exits without flushing, exits in a try, starts a thread, reads to the end, reads a given file",
		last:  "leaves a file, leaves a thread, exits before its thread",
		cold:  "changes what is shared, reaches past the runner, leaves a byte unflushed, fails, fails later, throws, throws in a thread, floods, spins",
	},
}

func TestAWarmRunPrintsWhatAColdOneDoesOrNothing(t *testing.T) {
	for name, deeds := range programs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			code, err := os.ReadFile("testdata/" + name)
			if err != nil {
				t.Fatal(err)
			}
			onEachMachine(t, func(t *testing.T, machine process.Machine) {
				built := coldRuns{build(t, machine, maze, name, string(code)), map[string]string{}}
				const plain = "is plain"
				clean := strings.Split(strings.ReplaceAll(deeds.clean, ", ", ", "+plain+", ")+", "+plain, ", ")
				built.mustAgree(t, clean, len(clean))
				for answers, list := range map[int]string{1: deeds.cold, 2: deeds.last} {
					for deed := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
						built.mustAgree(t, []string{plain, strings.TrimSpace(deed), plain}, answers)
					}
				}
			})
		})
	}
}

// coldRuns remembers what a program prints for each deed.
type coldRuns struct {
	program.Program
	printed map[string]string
}

func (c coldRuns) mustAgree(t *testing.T, deeds []string, answers int) {
	t.Helper()
	var jobs []process.Job
	for _, deed := range deeds {
		jobs = append(jobs, doing(deed))
	}
	outputs := c.Warm(t.Context(), jobs)
	if len(outputs) != answers {
		t.Errorf("%q: got %d answers, want %d", deeds, len(outputs), answers)
	}
	for i, warm := range outputs {
		if _, known := c.printed[deeds[i]]; !known {
			cold, err := c.Run(t.Context(), jobs[i])
			if err != nil || cold.Ending != process.Finished {
				t.Fatalf("%s: cold, got %+v, %v", deeds[i], cold, err)
			}
			c.printed[deeds[i]] = cold.Stdout
		}
		if warm.Stdout != c.printed[deeds[i]] || warm.Elapsed <= 0 {
			t.Errorf("%s: printed %q in %v, and cold %q", deeds[i], warm.Stdout, warm.Elapsed, c.printed[deeds[i]])
		}
	}
}

func TestABatchThatTakesTooMuchMemoryGivesNothing(t *testing.T) {
	onEachMachine(t, func(t *testing.T, machine process.Machine) {
		built := build(t, machine, maze, "main.py", "import time\nheld = b'1' * (int(input()) << 20)\ntime.sleep(0.1)")
		small := process.Limits{Time: time.Minute, Memory: 64 << 20}
		for megabytes, want := range map[string]int{"1": 2, "100": 0} {
			if got := built.Warm(t.Context(), []process.Job{{Input: "1", Limits: small}, {Input: megabytes, Limits: small}}); len(got) != want {
				t.Errorf("%s MB: got %d answers", megabytes, len(got))
			}
		}
	})
}
