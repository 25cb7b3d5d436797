//go:build linux

// Package benchmarks times the real program beside the C++ in testdata, and prints the tables of docs/performance.md.
package benchmarks

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	seed   = flag.Uint64("seed", 1, "of the inputs")
	rounds = flag.Int("rounds", 5, "how often each pair of programs runs")
)

// track is where escapebot and a C++ program run by turns, on one input.
type track struct {
	*testing.B
	folder               string
	ourStart, theirStart time.Duration
}

func newTrack(b *testing.B, rival string) *track {
	if _, err := exec.LookPath("g++"); err != nil {
		b.Skip(err)
	}
	t := &track{B: b, folder: b.TempDir()}
	for _, build := range [][]string{
		{"go", "build", "-o", t.path("escapebot"), "escapebot/cmd/escapebot"},
		{"g++", "-O2", "-std=c++17", "-o", t.path("rival"), "testdata/" + rival},
		{"g++", "-O2", "-o", t.path("measure"), "testdata/measure.cpp"},
	} {
		if said, err := exec.CommandContext(b.Context(), build[0], build[1:]...).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, said)
		}
	}
	t.setInput("")
	t.ourStart, t.theirStart = t.startOf("escapebot", "--version"), t.startOf("rival", "0")
	b.ReportMetric(0, "ns/op")
	return t
}

func (t *track) path(name string) string { return filepath.Join(t.folder, name) }

func (t *track) check(err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

func (t *track) setInput(input string) { t.check(os.WriteFile(t.path("input"), []byte(input), 0o600)) }

// startOf is the least time that a program takes to do nothing.
func (t *track) startOf(program string, args ...string) time.Duration {
	times := make([]time.Duration, 9)
	for i := range times {
		times[i] = t.run(program, args...).cpu
	}
	return slices.Min(times)
}

// lap is one run of one program.
type lap struct {
	output    string
	cpu       time.Duration
	megabytes int
}

func (t *track) run(program string, args ...string) lap {
	open := func(name string, mode int) *os.File {
		file, err := os.OpenFile(t.path(name), mode, 0o600)
		t.check(err)
		return file
	}
	read := func(name string) string {
		content, err := os.ReadFile(t.path(name))
		t.check(err)
		return string(content)
	}
	const anew = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	input, output, usage := open("input", os.O_RDONLY), open("output", anew), open("usage", anew)
	defer input.Close()
	defer output.Close()
	defer usage.Close()

	var complaint strings.Builder
	cmd := exec.CommandContext(t.Context(), t.path("measure"), append([]string{t.path(program)}, args...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = input, output, &complaint, []*os.File{usage}
	if err := cmd.Run(); err != nil {
		t.Fatalf("%s %q: %v: %s", program, args, err, &complaint)
	}
	var microseconds, kilobytes int
	_, err := fmt.Sscan(read("usage"), &microseconds, &kilobytes)
	t.check(err)
	return lap{read("output"), time.Duration(microseconds) * time.Microsecond, kilobytes >> 10}
}

// result has the CPU times of one round, less the times to start, and our highest peak in any round.
type result struct {
	ours, theirs time.Duration
	megabytes    int
}

func (r result) ratio() float64 { return float64(r.theirs) / float64(r.ours) }

// race returns the round with the median ratio. It fails if the outputs differ.
func (t *track) race(problem string, flags ...string) result {
	results, peak := make([]result, *rounds), 0
	for i := range results {
		theirs, ours := t.run("rival", problem), t.run("escapebot", append([]string{"solve"}, flags...)...)
		if ours.output != theirs.output {
			t.Fatalf("%q printed %.60q, and the C++ %.60q", flags, ours.output, theirs.output)
		}
		results[i], peak = result{ours: ours.cpu - t.ourStart, theirs: theirs.cpu - t.theirStart}, max(peak, ours.megabytes)
	}
	slices.SortFunc(results, func(a, b result) int { return cmp.Compare(a.ratio(), b.ratio()) })
	median := results[len(results)/2]
	median.megabytes = peak
	return median
}

// printHead begins a table in Markdown.
func printHead(titles ...string) {
	fmt.Printf("\n| %s |\n|%s\n", strings.Join(titles, " | "), strings.Repeat("---|", len(titles)))
}
