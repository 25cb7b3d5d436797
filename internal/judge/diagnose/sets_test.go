package diagnose

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/generate"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/fixture"
	"escapebot/solver"
	"escapebot/solver/mistake"
	"escapebot/solver/problems"
)

func eachSet(t *testing.T, test func(*testing.T, *solver.Problem, []solver.Input)) {
	for _, p := range problems.All() {
		t.Run(fmt.Sprint(p.ID), func(t *testing.T) {
			t.Parallel()
			test(t, p, latest(t, p))
		})
	}
}

func TestSetsAreSmallAndValid(t *testing.T) {
	eachSet(t, func(t *testing.T, p *solver.Problem, set []solver.Input) {
		for i, input := range set {
			for _, c := range input.Cases {
				if !p.In.Admits(c) || len(input.Text()) > max(200, len(p.Example)) && p.In.Cases != layout.Fixed {
					t.Errorf("input %d:\n%s", i+1, input.Text())
				}
			}
		}
		if failures := failuresOf(run(t, set, contestant.Right(int(p.ID)))); len(failures) > 0 {
			t.Errorf("the reference fails: %s", failures[0].Describe())
		}
	})
}

// A slip that fails one small random input in ten is one that a set has no excuse to pass.
func TestSetsCatchCommonMechanicalSlips(t *testing.T) {
	const tries = 100
	eachSet(t, func(t *testing.T, p *solver.Problem, set []solver.Input) {
		gen := generate.New(p, 7)
		var random []solver.Input
		for range tries {
			random = append(random, gen.Plain().AsInput())
		}
		for _, slip := range mistake.Mechanical(p) {
			fails := func(input solver.Input) bool { return exposes(input, slip.Variant) }
			if slices.ContainsFunc(set, fails) {
				continue
			}
			if failures := count(random, fails); failures >= tries/10 {
				t.Errorf("the set passes a program that fails %d of %d random inputs: %s", failures, tries, slip.Name)
			}
		}
	})
}

// harmless lists the mistakes that change no answer, such as those about a limit that a problem does not have.
var harmless = map[solver.ID][]string{
	13459: {"The ten-tilt limit is still there"},
	13460: {"The ten-tilt limit is still there"},
	15644: {"The ten-tilt limit is still there"},
	16197: {"The condition on moves is ignored"},
	15653: {"An 11th tilt is allowed", "The 10th tilt is refused"},
}

// twins give the same output on every board.
var twins = []string{"Success is declared when red drops, though blue drops too", "The dropped red still blocks blue"}

func TestMistakesAreNamedAndNeverTakenForOthers(t *testing.T) {
	eachSet(t, func(t *testing.T, p *solver.Problem, set []solver.Input) {
		for _, m := range p.Mistakes.List() {
			cause, named, tried := m.Cause.Error(), 0, 0
			if m.Variants == nil || slices.Contains(harmless[p.ID], cause) {
				continue
			}
			for i := 0; i < len(m.Variants); i += 1 + len(m.Variants)/4 {
				tried++
				results := run(t, set, fixture.Mistaken(m.Variants[i], p))
				d := diagnosis(t, results)
				switch got := titles(d.Causes); {
				case slices.Equal(got, []string{cause}) || slices.Contains(twins, cause) && slices.Equal(got, twins):
					named++
				case got != nil:
					t.Errorf("%s, variant %d, is taken for %q", cause, i, got)
				case !canWork(p, m.Variants[i]):
					named++ // it prints what any dead search would, so it is rightly left unnamed
				case p.Out.Shape().YesOrNo && slices.Contains(titles(d.Possible()), cause):
					named++ // a yes or a no says so little that a set has room only to suspect the rarest
				case slices.Contains(titles(d.Possible()), cause) && isCommonplace(t.Context(), observe(t.Context(), results)):
					named++ // other slips print the same, so it takes more inputs
				default:
					t.Logf("%s, variant %d: %d failures, %q, suspects %q", cause, i, len(failuresOf(results)), d.Symptom.Cause, titles(d.Suspects))
				}
			}
			if 2*named < tried && !m.OfAnySearch {
				t.Errorf("%s is named in %d of %d variants", cause, named, tried)
			}
		}
	})
}

// canWork reports whether a variant finds enough different answers, on random inputs, to show that its search works.
func canWork(p *solver.Problem, v solver.Variant) bool {
	gen, found := generate.New(p, 7), map[string]bool{}
	for range 100 {
		if output := v.Predict(gen.Plain().AsInput(), 0); IsFound(output) {
			found[output] = true
		}
	}
	return len(found) >= MinFound || p.Out.Shape().YesOrNo
}

func TestOtherShortestRoutesAreNeverAccused(t *testing.T) {
	for id, order := range map[solver.ID]solver.Moves{15644: "LURD", 13913: "x+-"} {
		p := problems.Find(id)
		reordered := solver.WrongSearch(func(_ solver.Board, s *solver.BFS) { s.Moves = order })
		if failures := failuresOf(run(t, latest(t, p), fixture.Mistaken(reordered, p))); len(failures) > 0 {
			t.Errorf("%d: %s", id, failures[0].Describe())
		}
	}
}

// Old buttons name a version, and their forms number its boards.
func TestReleasedSetsNeverChange(t *testing.T) {
	for version, want := range map[Version]string{1: "5aaeb66146077fd5", 2: "d5bc480d3f33bc81"} {
		sum := sha256.New()
		for _, p := range slices.SortedFunc(slices.Values(problems.All()), func(a, b *solver.Problem) int { return int(a.ID - b.ID) }) {
			set, _ := Set(version, p) // a later problem has none
			for _, input := range set {
				fmt.Fprint(sum, input.Text())
			}
		}
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want {
			t.Errorf("version %d has the checksum %s; raise Latest and generate a new version instead", version, got)
		}
	}
}
