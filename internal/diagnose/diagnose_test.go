package diagnose

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

func eachSet(t *testing.T, test func(*testing.T, solver.Problem, []solver.Board)) {
	for _, p := range puzzles.Problems() {
		t.Run(fmt.Sprint(p.ID), func(t *testing.T) {
			set, err := Set(Latest, p.ID)
			if err != nil || len(set) > 12 || slices.ContainsFunc(set, func(b solver.Board) bool { return b == nil || !b.InJudgeRange() }) {
				t.Fatalf("want a few valid boards, got %v, %v", set, err)
			}
			test(t, p, set)
		})
	}
}

// causesOf runs a program, given as a variant of the search, on a set.
func causesOf(t *testing.T, p solver.Problem, set []solver.Board, program solver.Variant) (causes []text.Text, failed bool) {
	var results []Result
	for _, board := range set {
		route, _ := program.Run(t.Context(), board, p)
		answer := solver.Answer{Number: p.Format.Number(route), HasNumber: true}
		if p.Format == solver.CountAndRoute {
			answer.Route = route
		}
		result, _ := Judge(t.Context(), p, Run{Board: board, Answer: answer})
		results, failed = append(results, result), failed || !result.Verdict.Right
	}
	mistakes, err := Causes(t.Context(), p, results)
	if err != nil {
		t.Fatal(err)
	}
	for _, mistake := range mistakes {
		causes = append(causes, mistake.Cause)
	}
	return causes, failed
}

// harmless reports whether a mistake is about a limit that the problem does not have.
func harmless(m solver.Mistake, p solver.Problem) bool {
	if p.Limit == solver.NoLimit {
		return m.Advice == text.ElevenAllowed || m.Advice == text.TenRefused
	}
	return m.Advice == text.LimitKept
}

func TestEveryMistakeIsExposedAndNamed(t *testing.T) {
	// These give the same output on every board.
	twins := []text.Text{text.BlueFollows.Cause, text.DroppedRedBlocks.Cause}
	eachSet(t, func(t *testing.T, p solver.Problem, set []solver.Board) {
		for _, mistake := range set[0].Puzzle().Mistakes {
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
	eachSet(t, func(t *testing.T, p solver.Problem, set []solver.Board) {
		moves := []solver.Move(set[0].Puzzle().Moves)
		for range 2 * len(moves) {
			// Another order of moves finds other shortest routes.
			if moves = append(moves[1:], moves[0]); moves[0] == solver.Move(set[0].Puzzle().Moves[0]) {
				slices.Reverse(moves)
			}
			reordered := func(_ solver.Board, s *solver.BFS) { s.Moves = solver.Route(moves) }
			if causes, failed := causesOf(t, p, set, reordered); failed || causes != nil {
				t.Errorf("order %s: failed %v, accused of %q", moves, failed, causes)
			}
		}
	})
}

func TestATimeoutIsBlamedOnTheVisitedSetOnlyIfItsWitnessTimesOut(t *testing.T) {
	eachSet(t, func(t *testing.T, p solver.Problem, set []solver.Board) {
		for slow := range set {
			want := 0
			if slices.ContainsFunc(set[0].Puzzle().Mistakes, func(m solver.Mistake) bool { return slices.Equal(m.Witness, set[slow].Grid()) }) {
				want = 1
			}
			var results []Result
			for _, board := range set {
				results = append(results, Result{Run: Run{Board: board}, Verdict: solver.Verdict{Right: true}})
			}
			results[slow] = Result{Run: Run{Board: set[slow], Symptom: solver.TimedOut}}
			if causes, _ := Causes(t.Context(), p, results); len(causes) != want {
				t.Errorf("a timeout on board %d has the causes %v", slow+1, causes)
			}
		}
	})
}

// Old buttons name a version, and their forms number its boards.
func TestReleasedSetsNeverChange(t *testing.T) {
	for version, want := range map[Version]string{1: "5aaeb66146077fd5"} {
		sum := sha256.New()
		for _, id := range []solver.ProblemID{13459, 13460, 15644, 15653, 16954} {
			set, _ := Set(version, id)
			for _, board := range set {
				fmt.Fprint(sum, solver.Input(board))
			}
		}
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want {
			t.Errorf("version %d has the checksum %s; raise Latest and generate a new version instead", version, got)
		}
	}
}
