package problems_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problems"
)

//go:generate go test -run GoldenReplays|TheDocsHaveTheList . -update

var update = flag.Bool("update", false, "write testdata/replays and the list in the docs, to be read before it is committed")

// TestGoldenReplays pins what people see of each problem's example.
func TestGoldenReplays(t *testing.T) {
	for _, p := range problems.All() {
		name := p.ID.FileName()
		t.Run(name, func(t *testing.T) {
			path, got := filepath.Join("testdata", "replays", name+".txt"), transcript(t, p)
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if want, err := os.ReadFile(path); got != string(want) {
				t.Errorf("%s differs (%v). If that is meant, run go generate and read the change. Got:\n%s", path, err, got)
			}
		})
	}
}

// transcript has each case's output and summary, and the caption and the frame of each step.
func transcript(t *testing.T, p *solver.Problem) string {
	input, err := p.Read(p.Example)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	say := func(words text.Text) { fmt.Fprintf(&out, "%s\n%s\n", words.In(text.English), words.In(text.Korean)) }
	say(p.Name())
	for i := range input.Cases {
		solution, err := input.Case(i).Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&out, "\n== input\n%s== output\n%s\n== summary\n", solution.Text(), solution.Output)
		say(solution.Summary)
		for step := range solution.Replay.Steps + 1 {
			out.WriteString("\n")
			say(solution.Replay.Caption(step))
			fmt.Fprintln(&out, frame(solution.Replay.Scene(step)))
		}
	}
	return out.String()
}

func frame(scene render.Scene) string {
	if scene.Digits {
		return render.Text(scene)
	}
	return render.Emoji(scene)
}
