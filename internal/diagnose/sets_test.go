package diagnose

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/problems"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/fixture"
)

func eachSet(t *testing.T, test func(*testing.T, *engine.Problem, []engine.Test)) {
	for _, p := range problems.All {
		t.Run(fmt.Sprint(p.ID), func(t *testing.T) {
			t.Parallel()
			test(t, p, latest(t, p))
		})
	}
}

func TestSetsAreSmallAndValid(t *testing.T) {
	eachSet(t, func(t *testing.T, p *engine.Problem, set []engine.Test) {
		for i, test := range set {
			for _, c := range test.Cases {
				if !p.In.Admits(c) || len(test.Input()) > 200 {
					t.Errorf("input %d:\n%s", i+1, test.Input())
				}
			}
		}
		if failures := failuresOf(run(t, set, contestant.Right(int(p.ID)))); len(failures) > 0 {
			t.Errorf("the reference fails: %s", failures[0].Describe())
		}
	})
}

// harmless lists the mistakes about a limit that a problem does not have.
var harmless = map[engine.ID][]string{
	13459: {"The ten-tilt limit is still there"},
	13460: {"The ten-tilt limit is still there"},
	15644: {"The ten-tilt limit is still there"},
	15653: {"An 11th tilt is allowed", "The 10th tilt is refused"},
}

// twins give the same output on every board.
var twins = []string{"Success is declared when red drops, though blue drops too", "The dropped red still blocks blue"}

func TestMistakesAreNamedAndNeverTakenForOthers(t *testing.T) {
	eachSet(t, func(t *testing.T, p *engine.Problem, set []engine.Test) {
		for _, m := range p.Mistakes {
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
				case p.YesOrNo() && slices.Contains(titles(d.Possible()), cause):
					named++ // a yes or a no says so little that a set has room only to suspect the rarest
				default:
					t.Logf("%s, variant %d: %d failures, %q, suspects %q", cause, i, len(failuresOf(results)), d.Symptom.Cause, titles(d.Suspects))
				}
			}
			if 2*named < tried {
				t.Errorf("%s is named in %d of %d variants", cause, named, tried)
			}
		}
	})
}

func TestOtherShortestRoutesAreNeverAccused(t *testing.T) {
	for id, order := range map[engine.ID]engine.Route{15644: "LURD", 13913: "x+-"} {
		p := problems.Find(id)
		reordered := engine.WrongSearch(func(_ engine.Board, s *engine.BFS) { s.Moves = order })
		if failures := failuresOf(run(t, latest(t, p), fixture.Mistaken(reordered, p))); len(failures) > 0 {
			t.Errorf("%d: %s", id, failures[0].Describe())
		}
	}
}

// Old buttons name a version, and their forms number its boards.
func TestReleasedSetsNeverChange(t *testing.T) {
	var every []engine.ID
	for _, p := range problems.All {
		every = append(every, p.ID)
	}
	slices.Sort(every)
	for version, want := range map[Version]struct {
		ids []engine.ID
		sum string
	}{
		1: {[]engine.ID{13459, 13460, 15644, 15653, 16954}, "5aaeb66146077fd5"},
		2: {every, "d5bc480d3f33bc81"},
	} {
		sum := sha256.New()
		for _, id := range want.ids {
			set, _ := Set(version, problems.Find(id))
			for _, test := range set {
				fmt.Fprint(sum, test.Input())
			}
		}
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want.sum {
			t.Errorf("version %d has the checksum %s; raise Latest and generate a new version instead", version, got)
		}
	}
}
