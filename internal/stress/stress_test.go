package stress

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/contestant"
	"escapebot/internal/diagnose"
	"escapebot/internal/engine"
	"escapebot/internal/fixture"
	"escapebot/internal/generate"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

const runs = 200

// hunt runs a program in this process, where a panic is a crash. The command's tests run real ones.
func hunt(p *engine.Problem, program contestant.Program) Hunt {
	return Hunt{Problem: p, Progress: func(text.Text) {}, Program: func(_ context.Context, input string) (output Output, _ error) {
		defer func() {
			if recover() != nil {
				output.Symptom = engine.Crashed
			}
		}()
		return Output{Stdout: program(input)}, nil
	}}
}

type catalogued struct {
	Hunt
	cause text.Text
}

// catalogue has a program for every known mistake, on every problem where it gives a wrong answer.
func catalogue() (programs []catalogued) {
	for _, p := range problems.All {
		for _, m := range p.Mistakes {
			aboutTheLimit := strings.Contains(m.Cause.Error(), "th tilt")
			if m.Variants == nil || aboutTheLimit && p.Limit == 0 || strings.Contains(m.Cause.Error(), "ten-tilt limit") && p.Limit != 0 {
				continue
			}
			programs = append(programs, catalogued{cause: m.Cause, Hunt: hunt(p, fixture.Mistaken(m.Variants[len(m.Variants)-1], p))})
		}
	}
	return programs
}

func uncatalogued() (hunts []Hunt) {
	for _, wrong := range contestant.Uncatalogued() {
		p := problems.Find(engine.ID(wrong.Problem))
		hunts = append(hunts, hunt(p, wrong.Program))
	}
	return hunts
}

func TestEveryKnownMistakeIsCaughtAndNamed(t *testing.T) {
	for _, c := range catalogue() {
		t.Run(fmt.Sprint(c.Problem.ID, " ", c.cause), func(t *testing.T) {
			t.Parallel()
			f, err := c.Run(t.Context(), runs)
			if err != nil || f == nil || f.Verdict.Right || !f.Test.In.Admits(f.Test.Cases[0]) || f.Checked < 20 ||
				!slices.ContainsFunc(f.Causes, func(m engine.Mistake) bool { return m.Cause == c.cause }) {
				t.Errorf("got %+v, %v", f, err)
			}
		})
	}
}

func TestMistakesInNoCatalogueAreCaughtAndNotMisnamed(t *testing.T) {
	t.Parallel()
	// No board that we know tells these from a known mistake. The last column, for one, can be
	// reached only in the seventh second, when all that is left in it is a wall from the goal.
	lookalikes := map[string]string{"last column lost": "A wall on the goal is erased", "visited has no row": "The move ⬆️ is left out"}
	hunts, caught := uncatalogued(), 0
	for i, h := range hunts {
		name := contestant.Uncatalogued()[i].Name
		switch f, err := h.Run(t.Context(), runs); {
		case err != nil:
			t.Fatal(err)
		case f == nil:
			t.Logf("%q got away", name)
		case len(f.Causes) > 0 && f.Causes[0].Cause.Error() != lookalikes[name]:
			t.Errorf("%q was accused of: %s", name, f.Causes[0].Cause)
		default:
			caught++
		}
	}
	if 10*caught < 9*len(hunts) {
		t.Errorf("caught %d of %d", caught, len(hunts))
	}
}

func TestARightProgramPassesExactlyItsRuns(t *testing.T) {
	t.Parallel()
	for _, p := range problems.All {
		if p.Mistakes == nil {
			continue
		}
		inputs := make(chan string, 2*runs)
		f, err := hunt(p, func(input string) string {
			inputs <- input
			return contestant.Right(int(p.ID))(input)
		}).Run(t.Context(), 80)
		if f != nil || err != nil || len(inputs) != 80 {
			t.Errorf("%d: %d runs gave %+v, %v", p.ID, len(inputs), f, err)
		}
	}
}

// BenchmarkCatch is a measurement, not a timing: the share of wrong programs that 200 boards catch,
// for our boards and for plain random ones. The random figure is the mean of 20 seeds.
func BenchmarkCatch(b *testing.B) {
	var known []Hunt
	for _, c := range catalogue() {
		known = append(known, c.Hunt)
	}
	catches := func(h Hunt, boards []engine.Task) float64 {
		if trials, _ := h.tryAll(b.Context(), slices.Values(boards), true); slices.ContainsFunc(trials, Trial.failed) {
			return 1
		}
		return 0
	}
	const seeds = 20
	for name, hunts := range map[string][]Hunt{"catalogued": known, "uncatalogued": uncatalogued()} {
		b.Run(name, func(b *testing.B) {
			ours := map[*engine.Problem][]engine.Task{}
			var byStress, byRandom float64
			for _, h := range hunts {
				if ours[h.Problem] == nil {
					set, _ := diagnose.Set(diagnose.Latest, h.Problem)
					ours[h.Problem] = slices.Collect(take(runs, boards(b.Context(), []engine.Task{set[0].Task(0)})))
				}
				byStress += catches(h, ours[h.Problem])
				for seed := range uint64(seeds) {
					gen, random := generate.New(h.Problem, seed), make([]engine.Task, runs)
					for i := range random {
						random[i] = gen.Random()
					}
					byRandom += catches(h, random) / seeds
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(hunts)), "programs")
			b.ReportMetric(byStress, "by-stress")
			b.ReportMetric(byRandom, "by-random")
		})
	}
}
