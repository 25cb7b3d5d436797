package marble_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/contestant"
	"escapebot/internal/fixture"
	"escapebot/internal/generate"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/marble"
)

// sample has random boards, boards on both sides of the limit, and large ones.
func sample(t *testing.T) []solver.Board {
	gen := generate.New(marble.Puzzle, 1)
	var boards []solver.Board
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
		boards = append(boards, fixture.Board(t, fixture.Scattered(side, 1)), fixture.Board(t, fixture.Staircase(side)))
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
	for board, want := range map[string]text.Text{
		"###### #R#OB# ######": text.RedNeverReaches,
		"###### #O.RB# ######": text.NeverWithoutBlue,
		"#### #RB# ##O# ####":  text.NeverWithoutBlue, // blue must go first, a tilt before red can follow
		fixture.Staircase(11):  text.OverLimit(text.Tilts(17), 10),
	} {
		solution, err := solver.Solve(t.Context(), fixture.Board(t, board), marble.Puzzle.Problems[0])
		if err != nil || solution.Summary != want || solution.Output() != "-1" {
			t.Errorf("%s: got %s, %q, %v; want %q", board, solution.Output(), solution.Summary, err, want)
		}
	}
}

func TestTheReasonMatchesACellByCellSimulation(t *testing.T) {
	gen := generate.New(marble.Puzzle, 2)
	for range 5000 {
		board := gen.Random()
		solution, _ := solver.Solve(t.Context(), board, marble.Puzzle.Problems[0])
		if solution.Route == "" && (solution.Summary == text.NeverWithoutBlue) != redCanDrop(board.Grid(), map[string]bool{}) {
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
	replay := solver.NewReplay(fixture.Board(t, "###### #R..B# #O#### ######"), "RRLD")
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
	board := fixture.Board(t, fixture.Lattice(100))
	if _, err := board.Search(expiring{t.Context(), new(50)}, board.Start(), solver.NoLimit); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	solution, err := solver.Solve(expiring{t.Context(), new(50)}, board, marble.Puzzle.Problems[0])
	if want := text.Unexplained(text.NotSolvableWithin(text.Tilts(10))); err != nil || solution.Output() != "-1" || solution.Summary != want || !solution.Partial {
		t.Errorf("the answer should stand without its explanation; got %+v, %v", solution.Summary, err)
	}
}

func BenchmarkSolve(b *testing.B) {
	boards, ctx, limit := fixture.BenchBoards(b, marble.Puzzle), b.Context(), marble.Puzzle.Problems[0].Limit
	for i := 0; b.Loop(); i++ {
		board := boards[i%len(boards)]
		if _, err := board.Search(ctx, board.Start(), limit); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkParse is what BenchmarkSolve leaves out: validation and the table of stops.
func BenchmarkParse(b *testing.B) {
	boards := fixture.BenchBoards(b, marble.Puzzle)
	for i := 0; b.Loop(); i++ {
		if _, err := marble.Puzzle.Parse(boards[i%len(boards)].Grid()); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkSize searches with no limit.
func BenchmarkSize(b *testing.B) {
	for _, side := range []int{10, 32, 100} {
		for _, kind := range []struct{ name, board string }{{"scattered", fixture.Scattered(side, 3)}, {"lattice", fixture.Lattice(side)}} {
			b.Run(fmt.Sprint(side, "/", kind.name), func(b *testing.B) {
				board := fixture.Board(b, kind.board)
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
