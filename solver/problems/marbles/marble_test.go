package marbles_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/generate"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problems/marbles"
)

const neverWithoutBlue = "red can reach the hole, but never without blue dropping too"

var problem = marbles.Problems[0]

func parse(t testing.TB, rows string) solver.Case {
	t.Helper()
	input, err := problem.Read(rows)
	if err != nil {
		t.Fatal(err)
	}
	return input.Case(0)
}

func replayOf(c solver.Case, moves solver.Moves) solver.Replay {
	board := c.Board()
	return c.Game.Replay(board, c.Walk(board, moves))
}

// sample has random boards, boards on both sides of the limit, and large ones.
func sample(t *testing.T) []solver.Case {
	gen := generate.New(problem, 1)
	var boards []solver.Case
	for range 1500 {
		boards = append(boards, gen.Random())
	}
	for i := range 60 {
		board, err := gen.Exactly(t.Context(), 9+i%4)
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, board)
	}
	for side := 11; side < 30; side++ {
		boards = append(boards, parse(t, fixture.Scattered(side, 1)), parse(t, fixture.Staircase(side)))
	}
	return boards
}

func TestAnswersMatchACellByCellSimulation(t *testing.T) {
	lengths := map[int]int{}
	for _, board := range sample(t) {
		for _, board.Problem = range marbles.Problems {
			solution, err := board.Solve(t.Context())
			if want := contestant.Right(int(board.ID))(board.Text()); err != nil || solution.Output+"\n" != want {
				t.Fatalf("%d: got %q, %v; want %q for\n%s", board.ID, solution.Output, err, want, board.Grid())
			}
			lengths[len(solution.Best.Moves)]++
		}
	}
	if lengths[0] == 0 || lengths[10] == 0 || lengths[11] == 0 {
		t.Errorf("the sample misses an edge; route lengths: %v", lengths)
	}
}

func TestFramesFollowTheRules(t *testing.T) {
	plain := strings.NewReplacer(" ", "", "*", ".", "!", "O", "X", "O")
	for i, board := range sample(t) {
		solution, _ := board.Solve(t.Context())
		for _, moves := range []solver.Moves{solution.Best.Moves, solver.Moves("LDRULURDDRUL"[i%7:])} {
			replay, rows := replayOf(board, moves), []string(board.Grid())
			for step := 1; step <= replay.Steps; step++ {
				var red, blue bool
				rows, red, blue = contestant.Tilt(rows, moves[step-1])
				drawn := render.Text(replay.Scene(step))
				if !slices.Equal(strings.Fields(plain.Replace(drawn)), rows) ||
					strings.Contains(drawn, "X") != blue || strings.Contains(drawn, "!") != (red && !blue) {
					t.Fatalf("tilt %d of %s shows\n%s\nwant\n%s", step, moves, drawn, layout.Grid(rows))
				}
			}
		}
	}
}

func TestNoIsExplained(t *testing.T) {
	for board, want := range map[string]string{
		"###### #R#OB# ######": "red can never reach the hole",
		"###### #O.RB# ######": neverWithoutBlue,
		"#### #RB# ##O# ####":  neverWithoutBlue, // blue must go first, a tilt before red can follow
		fixture.Staircase(11):  "needs 17 tilts, the limit is 10",
	} {
		solution, err := parse(t, board).Solve(t.Context())
		if err != nil || solution.Summary.Error() != want || solution.Output != "-1" {
			t.Errorf("%s: got %s, %q, %v; want %q", board, solution.Output, solution.Summary, err, want)
		}
	}
}

func TestTheReasonMatchesACellByCellSimulation(t *testing.T) {
	gen := generate.New(problem, 2)
	for range 5000 {
		board := gen.Random()
		solution, _ := board.Solve(t.Context())
		if solution.Best.Moves == "" && (solution.Summary.Error() == neverWithoutBlue) != redCanDrop(board.Grid(), map[string]bool{}) {
			t.Fatalf("%q for\n%s", solution.Summary, board.Grid())
		}
	}
}

// redCanDrop plays on even after blue has dropped.
func redCanDrop(rows layout.Grid, seen map[string]bool) bool {
	if seen[rows.String()] {
		return false
	}
	seen[rows.String()] = true
	return slices.ContainsFunc([]byte("DRUL"), func(tilt byte) bool {
		after, dropped, _ := contestant.Tilt(rows, tilt)
		return dropped || redCanDrop(after, seen)
	})
}

func TestEachTiltIsDescribed(t *testing.T) {
	replay := replayOf(parse(t, "###### #R..B# #O#### ######"), "RRLD")
	for i, want := range []string{
		"Tilt 1 of 4 ➡️ red rolls 2, blue is stopped by a wall",
		"Tilt 2 of 4 ➡️ red is stopped by blue, blue is stopped by a wall",
		"Tilt 3 of 4 ⬅️ red rolls 2, blue rolls 2",
		"Tilt 4 of 4 ⬇️ red rolls 1 into the hole, blue is stopped by a wall",
	} {
		if got := replay.Caption(i + 1).In(text.English); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// expiring ends after a number of looks at it, so that a test can stop a search midway with no clock.
type expiring struct {
	context.Context
	looks *int
}

func (e expiring) Err() error {
	if *e.looks--; *e.looks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestASearchStopsMidway(t *testing.T) {
	board := parse(t, fixture.Lattice(100))
	if _, err := board.Unlimited(expiring{t.Context(), new(50)}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	solution, err := board.Solve(expiring{t.Context(), new(50)})
	if want := "the board cannot be solved within 10 tilts; there was no time left to work out why"; err != nil || solution.Output != "-1" || solution.Summary.Error() != want || !solution.Partial {
		t.Errorf("the answer should stand without its explanation; got %+v, %v", solution.Summary, err)
	}
}

// BenchmarkSize searches with no limit.
func BenchmarkSize(b *testing.B) {
	for _, side := range []int{10, 32, 100} {
		for _, kind := range []struct{ name, board string }{{"scattered", fixture.Scattered(side, 3)}, {"lattice", fixture.Lattice(side)}} {
			b.Run(fmt.Sprint(side, "/", kind.name), func(b *testing.B) {
				board := parse(b, kind.board)
				b.ReportAllocs()
				for b.Loop() {
					if _, err := board.Unlimited(b.Context()); err != nil {
						b.Fatal(err)
					}
				}
				states, _ := solver.NewBFS(board.Board(), board.Game.Moves, solver.NoLimit).Count(b.Context())
				b.ReportMetric(float64(states), "states")
			})
		}
	}
}
