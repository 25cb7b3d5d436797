//go:build linux

package benchmarks

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/sandbox"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

const (
	smallInputs = 1000
	plainInputs = 100 // the plain loop is as fast on each
)

// entrants are right programs for 2178, with the plainest commands that build and run them.
var entrants = []struct{ file, build, run string }{
	{"main.py", "true", "python3 main.py"},
	{"Main.java", "javac Main.java", "java Main"},
	{"main.js", "true", "node main.js"},
	{"main.c", "gcc -O2 main.c", "./a.out"},
	{"main.cpp", "g++ -O2 -std=c++17 main.cpp", "./a.out"},
}

// BenchmarkJudging times small inputs alone, from the end of compiling: making them, running them and judging them.
func BenchmarkJudging(b *testing.B) {
	host, err := process.NewHost()
	if err != nil {
		b.Fatal(err)
	}
	defer host.Close()
	confined, err := sandbox.New(b.Context())
	if err != nil {
		b.Skip(err)
	}
	problem := *problems.Find(2178)
	problem.Largest = nil // and so there is no ladder
	inputs, err := stress.Pack(b.Context(), &problem, 1, plainInputs)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(0, "ns/op")
	printHead("Language", "A plain loop", "`stress`", "Times as many", "1,000 inputs", "`/judge`", "Times as many", "1,000 inputs")
	for _, entrant := range entrants {
		code, err := os.ReadFile("testdata/2178/" + entrant.file)
		if err != nil {
			b.Fatal(err)
		}
		source := program.Source{Name: entrant.file, Code: string(code), Language: program.ForFile(entrant.file)}
		if cmp.Or(source.Language.Missing(host), source.Language.Missing(confined)) != "" {
			continue
		}
		racers := []func() float64{plainLoop(b, source, entrant.build, entrant.run, inputs), hunting(b, host, source, &problem), hunting(b, confined, source, &problem)}
		rates := make([][3]float64, *rounds)
		for round := range rates {
			for i, rate := range racers {
				rates[round][i] = rate()
			}
		}
		slices.SortFunc(rates, func(x, y [3]float64) int { return cmp.Compare(x[1]/x[0], y[1]/y[0]) })
		median := rates[len(rates)/2]
		fmt.Printf("| %s | %.0f |", source.Language.Name, median[0])
		for _, rate := range median[1:] {
			fmt.Printf(" %.0f | %.1f | %.1f s |", rate, rate/median[0], smallInputs/rate)
		}
		fmt.Println()
	}
}

// hunting builds a source, and returns a function that tells how many inputs a hunt passes in a second.
func hunting(b *testing.B, machine process.Machine, source program.Source, p *solver.Problem) func() float64 {
	entered, err := stress.Enter(b.Context(), machine, source, p, "")
	if err != nil {
		b.Fatal(err)
	}
	return func() float64 {
		began := time.Now()
		report, err := stress.Hunt{Problem: p, Program: entered, Plan: stress.Exactly(smallInputs), Progress: func(text.Text) {}}.Run(b.Context())
		if err != nil || report.Passed != smallInputs {
			b.Fatalf("%s: %v, %v", source.Name, report.Verdict().Text, err)
		}
		return smallInputs / time.Since(began).Seconds()
	}
}

// plainLoop is hunting for a loop that starts a process for each input, on every core. Its inputs are made beforehand, and nothing is checked.
func plainLoop(b *testing.B, source program.Source, build, run string, inputs []solver.Input) func() float64 {
	folder := b.TempDir()
	execute := func(command, input string) error {
		stdin, err := os.Open(filepath.Join(folder, input))
		if err != nil {
			return err
		}
		defer stdin.Close()
		words := strings.Fields(command)
		cmd := exec.CommandContext(b.Context(), words[0], words[1:]...)
		cmd.Dir, cmd.Stdin = folder, stdin
		_, err = cmd.Output()
		return err
	}
	err := os.WriteFile(filepath.Join(folder, source.Name), []byte(source.Code), 0o600)
	for i, input := range inputs {
		err = cmp.Or(err, os.WriteFile(filepath.Join(folder, fmt.Sprint(i)), []byte(input.Text()), 0o600))
	}
	if err = cmp.Or(err, execute(build, source.Name)); err != nil {
		b.Fatal(err)
	}
	return func() float64 {
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		began := time.Now()
		for i := range inputs {
			group.Go(func() error { return execute(run, fmt.Sprint(i)) })
		}
		if err := group.Wait(); err != nil {
			b.Fatal(err)
		}
		return float64(len(inputs)) / time.Since(began).Seconds()
	}
}
