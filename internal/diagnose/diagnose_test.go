package diagnose

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

func eachSet(t *testing.T, test func(*testing.T, *engine.Problem, []engine.Test)) {
	for _, p := range problems.All {
		if p.Mistakes == nil {
			continue
		}
		t.Run(fmt.Sprint(p.ID), func(t *testing.T) {
			set, err := Set(Latest, p)
			if err != nil || len(set) > 12 || slices.ContainsFunc(set, func(b engine.Test) bool { return !p.In.Admits(b.Cases[0]) }) {
				t.Fatalf("want a few valid boards, got %v, %v", set, err)
			}
			test(t, p, set)
		})
	}
}

// causesOf runs a program, given as a variant of the search, on a set.
func causesOf(t *testing.T, p *engine.Problem, set []engine.Test, program engine.Variant) (named []text.Text, failed bool) {
	var results []Result
	for _, board := range set {
		path, _ := program.Run(t.Context(), board.Task(0))
		answer := engine.Answer{Value: p.Out.Value(path)}
		if p.Out.Route == engine.Letters {
			answer.Route = path.Route
		}
		result, _ := Judge(t.Context(), Run{Test: board, Answers: []engine.Answer{answer}})
		results, failed = append(results, result), failed || !result.Verdict.Right
	}
	mistakes, err := causes(t.Context(), results)
	if err != nil {
		t.Fatal(err)
	}
	for _, mistake := range mistakes {
		named = append(named, mistake.Cause)
	}
	return named, failed
}

// harmless reports whether a mistake is about a limit that the problem does not have.
func harmless(m engine.Mistake, p *engine.Problem) bool {
	if p.Limit == 0 {
		return strings.Contains(m.Cause.Error(), "th tilt")
	}
	return strings.Contains(m.Cause.Error(), "ten-tilt limit")
}

func TestEveryMistakeIsExposedAndNamed(t *testing.T) {
	// These give the same output on every board.
	twins := []text.Text{problems.Default.Mistakes[4].Cause, problems.Default.Mistakes[5].Cause}
	eachSet(t, func(t *testing.T, p *engine.Problem, set []engine.Test) {
		for _, mistake := range p.Mistakes {
			for i, variant := range mistake.Variants {
				causes, failed := causesOf(t, p, set, variant)
				named := slices.Equal(causes, []text.Text{mistake.Cause}) ||
					slices.Contains(causes, mistake.Cause) && slices.Equal(causes, twins)
				if failed == harmless(mistake, p) || failed != named {
					t.Errorf("%s, variant %d: exposed %v, diagnosed as %q", mistake.Cause, i, failed, causes)
				}
			}
		}
	})
}

func TestRightOutputsAreNeverAccused(t *testing.T) {
	eachSet(t, func(t *testing.T, p *engine.Problem, set []engine.Test) {
		moves := []engine.Move(p.Game.Moves)
		for range 2 * len(moves) {
			// Another order of moves finds other shortest routes.
			if moves = append(moves[1:], moves[0]); moves[0] == engine.Move(p.Game.Moves[0]) {
				slices.Reverse(moves)
			}
			reordered := func(_ engine.Board, s *engine.BFS) { s.Moves = engine.Route(moves) }
			if causes, failed := causesOf(t, p, set, reordered); failed || causes != nil {
				t.Errorf("order %s: failed %v, accused of %q", moves, failed, causes)
			}
		}
	})
}

func TestATimeoutIsBlamedOnTheVisitedSetOnlyIfItsWitnessTimesOut(t *testing.T) {
	eachSet(t, func(t *testing.T, p *engine.Problem, set []engine.Test) {
		for slow := range set {
			want := 0
			if slices.ContainsFunc(p.Mistakes, func(m engine.Mistake) bool { return m.Witness == set[slow].Input() }) {
				want = 1
			}
			var results []Result
			for _, board := range set {
				results = append(results, Result{Run: Run{Test: board, Answers: make([]engine.Answer, 1)}, Verdict: engine.Verdict{Right: true}})
			}
			results[slow] = Result{Run: Run{Test: set[slow], Symptom: engine.TimedOut}}
			if causes, _ := causes(t.Context(), results); len(causes) != want {
				t.Errorf("a timeout on board %d has the causes %v", slow+1, causes)
			}
		}
	})
}

// Old buttons name a version, and their forms number its boards.
func TestReleasedSetsNeverChange(t *testing.T) {
	for version, want := range map[Version]string{1: "5aaeb66146077fd5"} {
		sum := sha256.New()
		for _, id := range []engine.ID{13459, 13460, 15644, 15653, 16954} {
			set, _ := Set(version, problems.Find(id))
			for _, board := range set {
				fmt.Fprint(sum, board.Input())
			}
		}
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want {
			t.Errorf("version %d has the checksum %s; raise Latest and generate a new version instead", version, got)
		}
	}
}
