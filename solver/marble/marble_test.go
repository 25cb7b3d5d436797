package marble_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/generate"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/marble"
)

const neverWithoutBlue = "red can reach the hole, but never without blue dropping too"

// These tests go through the released names, and so hold that layer to the rules as well.

func parse(t testing.TB, rows string) solver.Board {
	t.Helper()
	board, err := marble.Puzzle.Parse(strings.Fields(rows))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func boardOf(t testing.TB, task engine.Task) solver.Board { return parse(t, task.Grid().String()) }

// sample has random boards, boards on both sides of the limit, and large ones.
func sample(t *testing.T) []solver.Board {
	gen := generate.New(marble.Family.Problems[0], 1)
	var boards []solver.Board
	for range 1500 {
		boards = append(boards, boardOf(t, gen.Random()))
	}
	for i := range 60 {
		board, err := gen.Exactly(t.Context(), 9+i%4)
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, boardOf(t, board))
	}
	for side := 11; side < 30; side++ {
		boards = append(boards, parse(t, fixture.Scattered(side, 1)), parse(t, fixture.Staircase(side)))
	}
	return boards
}

func TestAnswersMatchACellByCellSimulation(t *testing.T) {
	lengths := map[int]int{}
	for _, board := range sample(t) {
		for _, problem := range marble.Puzzle.Problems {
			solution, err := solver.Solve(t.Context(), board, problem)
			if want := contestant.Right(int(problem.ID))(solver.Input(board)); err != nil || solution.Output()+"\n" != want {
				t.Fatalf("%d: got %q, %v; want %q for\n%s", problem.ID, solution.Output(), err, want, board.Grid())
			}
			lengths[len(solution.Route)]++
		}
	}
	if lengths[0] == 0 || lengths[10] == 0 || lengths[11] == 0 {
		t.Errorf("the sample misses an edge; route lengths: %v", lengths)
	}
}

func TestFramesFollowTheRules(t *testing.T) {
	plain := strings.NewReplacer(" ", "", "*", ".", "!", "O", "X", "O")
	for i, board := range sample(t) {
		solution, _ := solver.Solve(t.Context(), board, marble.Puzzle.Problems[0])
		for _, route := range []solver.Route{solution.Route, solver.Route("LDRULURDDRUL"[i%7:])} {
			replay, rows := solver.NewReplay(board, route), []string(board.Grid())
			for step := 1; step <= replay.Steps; step++ {
				var red, blue bool
				rows, red, blue = contestant.Tilt(rows, route[step-1])
				drawn := render.Text(replay.Frame(step).Scene())
				if !slices.Equal(strings.Fields(plain.Replace(drawn)), rows) ||
					strings.Contains(drawn, "X") != blue || strings.Contains(drawn, "!") != (red && !blue) {
					t.Fatalf("tilt %d of %s shows\n%s\nwant\n%s", step, route, drawn, solver.Grid(rows))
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
		solution, err := solver.Solve(t.Context(), parse(t, board), marble.Puzzle.Problems[0])
		if err != nil || solution.Summary.Error() != want || solution.Output() != "-1" {
			t.Errorf("%s: got %s, %q, %v; want %q", board, solution.Output(), solution.Summary, err, want)
		}
	}
}

func TestTheReasonMatchesACellByCellSimulation(t *testing.T) {
	gen := generate.New(marble.Family.Problems[0], 2)
	for range 5000 {
		board := boardOf(t, gen.Random())
		solution, _ := solver.Solve(t.Context(), board, marble.Puzzle.Problems[0])
		if solution.Route == "" && (solution.Summary.Error() == neverWithoutBlue) != redCanDrop(board.Grid(), map[string]bool{}) {
			t.Fatalf("%q for\n%s", solution.Summary, board.Grid())
		}
	}
}

// redCanDrop plays on even after blue has dropped.
func redCanDrop(rows solver.Grid, seen map[string]bool) bool {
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
	replay := solver.NewReplay(parse(t, "###### #R..B# #O#### ######"), "RRLD")
	for i, want := range []string{
		"Tilt 1 of 4 ➡️ red rolls 2, blue is stopped by a wall",
		"Tilt 2 of 4 ➡️ red is stopped by blue, blue is stopped by a wall",
		"Tilt 3 of 4 ⬅️ red rolls 2, blue rolls 2",
		"Tilt 4 of 4 ⬇️ red rolls 1 into the hole, blue is stopped by a wall",
	} {
		if got := marble.Puzzle.Caption(replay.Frame(i+1), i+1, replay.Steps, text.English); got != want {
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
	if _, err := board.Search(expiring{t.Context(), new(50)}, board.Start(), solver.NoLimit); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	solution, err := solver.Solve(expiring{t.Context(), new(50)}, board, marble.Puzzle.Problems[0])
	if want := text.Unexplained(text.NotSolvableWithin(marble.Puzzle.Length(10))); err != nil || solution.Output() != "-1" || solution.Summary != want || !solution.Partial {
		t.Errorf("the answer should stand without its explanation; got %+v, %v", solution.Summary, err)
	}
}

// BenchmarkSolve goes from a board's rows to its route: validation, tables and search.
func BenchmarkSolve(b *testing.B) {
	rng, puzzle := rand.New(rand.NewPCG(1, 1)), marble.Puzzle
	grids := make([]solver.Grid, 10000)
	for i := range grids {
		grids[i] = puzzle.Random(rng)
	}
	for i := 0; b.Loop(); i++ {
		board, _ := puzzle.Parse(grids[i%len(grids)])
		if _, err := board.Search(b.Context(), board.Start(), puzzle.Problems[0].Limit); err != nil {
			b.Fatal(err)
		}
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
					if _, err := board.Search(b.Context(), board.Start(), solver.NoLimit); err != nil {
						b.Fatal(err)
					}
				}
				states, _ := solver.States(b.Context(), board, solver.NoLimit)
				b.ReportMetric(float64(states), "states")
			})
		}
	}
}
