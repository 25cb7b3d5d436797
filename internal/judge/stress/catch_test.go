package stress

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/judge/generate"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/contestant/slips"
	"escapebot/internal/testkit/fixture"
	"escapebot/solver"
)

// shortInput is the size in bytes that a wrong answer's input should be shrunk below.
const shortInput = 400

// BenchmarkCatch is a measurement, not a timing: what 200 runs make of wrong programs whose
// mistakes were not taken from the catalogue. With -v it lists those that went badly.
func BenchmarkCatch(b *testing.B) {
	var subtle []slips.Slip
	for _, wrong := range contestant.Uncatalogued() {
		subtle = append(subtle, slips.Slip{Problem: wrong.Problem, What: wrong.Name, Program: wrong.Program})
	}
	b.Run("slips", func(b *testing.B) { measure(b, slips.All(), fixture.TrueCause) })
	b.Run("subtle", func(b *testing.B) { measure(b, subtle, trueOfSubtle) })
}

func TestNoWrongMazeIsGivenAFalseCause(t *testing.T) {
	const fallingMaze = 16954
	for _, wrong := range contestant.Uncatalogued() {
		if wrong.Problem != fallingMaze {
			continue
		}
		report, err := hunt(fallingMaze, wrong.Program).Run(t.Context())
		if err != nil || report.Finding == nil {
			continue
		}
		for _, cause := range report.Finding.Diagnosis.Causes {
			if !trueOfSubtle(wrong.Name, cause.Cause.Error()) {
				t.Errorf("%s is told %q", wrong.Name, cause.Cause)
			}
		}
	}
}

// trueOfSubtle labels those programs whose mistakes the catalogue has. Of the walls that go with the last
// column, only the goal's can be in the way: by the time a player gets there, the others can be stepped around.
func trueOfSubtle(what, cause string) bool {
	return what == "walls pile up" && strings.Contains(cause, "walls never vanish") ||
		what == "last column lost" && strings.Contains(cause, "wall on the goal is erased") ||
		what == "depth first with visited" && strings.Contains(cause, "depth-first")
}

func measure(b *testing.B, programs []slips.Slip, isTrue func(what, cause string) bool) {
	counts := map[string]float64{"ns/op": 0, "programs": float64(len(programs)), "false-names": 0, "long-inputs": 0}
	for _, slip := range programs {
		count := func(metric string, detail any) {
			counts[metric]++
			if testing.Verbose() && detail != nil {
				fmt.Printf("%s: %d %s %v\n", metric, slip.Problem, slip.What, detail)
			}
		}
		h := hunt(solver.ID(slip.Problem), slip.Program)
		counts["by-random"] += caughtByRandom(b, h)
		report, err := h.Run(b.Context())
		f := report.Finding
		switch {
		case err != nil:
			b.Fatal(err)
		case f == nil:
			count("missed", "")
			continue
		case f.Large:
			count("by-largest", "")
		default:
			count("by-stress", nil)
		}
		if size := len(f.Input.Text()); size >= shortInput && f.Symptom == solver.Answered {
			count("long-inputs", size)
		}
		if causes := f.Diagnosis.Causes; len(causes) > 0 {
			count("named", nil)
			// Several are named only when no input tells them apart.
			if !slices.ContainsFunc(causes, func(m solver.Mistake) bool { return isTrue(slip.What, m.Cause.Error()) }) {
				count("false-names", causes[0].Cause)
			}
		}
	}
	for metric, value := range counts {
		b.ReportMetric(value, metric)
	}
}

// caughtByRandom returns the share of seeds whose plain random inputs catch a program in as many runs.
func caughtByRandom(b *testing.B, h Hunt) (share float64) {
	const seeds = 5
	for seed := range uint64(seeds) {
		gen := generate.New(h.Problem, seed)
		random := func(yield func(solver.Input) bool) {
			for more := true; more; {
				input, _ := gen.Input(func() (solver.Case, error) { return gen.Random(), nil })
				more = yield(input)
			}
		}
		var report Report
		if err := h.runStage(b.Context(), stage{inputs: queueOf(take(runs, random)), workers: runtime.GOMAXPROCS(0), passed: new(int)}, &report); err != nil {
			b.Fatal(err)
		}
		if report.Finding != nil {
			share += 1.0 / seeds
		}
	}
	return share
}
