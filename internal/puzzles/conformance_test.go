package puzzles_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"escapebot/internal/button"
	"escapebot/internal/generate"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// eachPuzzle runs one part of the conformance suite, which a new puzzle passes by being on the list.
func eachPuzzle(t *testing.T, test func(*testing.T, *solver.Puzzle)) {
	for _, puzzle := range puzzles.All {
		t.Run(puzzle.Name.In(text.English), func(t *testing.T) { test(t, puzzle) })
	}
}

// eachPlay runs a test on random boards, each with a few random moves made on it.
func eachPlay(t *testing.T, test func(*testing.T, solver.Board, solver.Route)) {
	eachPuzzle(t, func(t *testing.T, puzzle *solver.Puzzle) {
		gen, rng := generate.New(puzzle, 1), rand.New(rand.NewPCG(1, 1))
		for range 1000 {
			var route solver.Route
			for range rng.IntN(6) {
				route += puzzle.Moves[rng.IntN(len(puzzle.Moves)):][:1]
			}
			test(t, gen.Random(), route)
		}
	})
}

func TestTheDescriptionIsWhole(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, puzzle *solver.Puzzle) {
		var pad []solver.Move
		for _, row := range puzzle.Pad {
			pad = append(pad, []solver.Move(row)...)
		}
		for _, move := range []solver.Move(puzzle.Moves) {
			if puzzle.Arrows[move] == "" || !slices.Contains(pad, move) {
				t.Errorf("move %c lacks an arrow or a button", move)
			}
		}
		for _, tile := range puzzle.Tiles {
			if utf8.RuneCountInString(strings.TrimSuffix(tile.Emoji, "\uFE0F")) != 1 || tile.Shortcode == "" || tile.Cell == 0 {
				t.Errorf("tile %+v must be one code point that can be pasted back", tile)
			}
		}
		example, err := puzzle.Parse(puzzle.Example)
		if err != nil {
			t.Fatal(err)
		}
		if route, _ := example.Search(t.Context(), example.Start(), puzzle.Problems[0].Limit); route == "" {
			t.Error("the example cannot be solved")
		}
	})
}

func TestAGridBelongsToOnePuzzle(t *testing.T) {
	eachPlay(t, func(t *testing.T, board solver.Board, _ solver.Route) {
		grid := board.Grid()
		for _, puzzle := range puzzles.All {
			if _, err := puzzle.Parse(grid); (err == nil) != (puzzle == board.Puzzle()) {
				t.Fatalf("%s: %v for\n%s", puzzle.Name, err, grid)
			}
		}
		if span := board.Puzzle().Span(grid); span == 0 || !board.Puzzle().Resembles(grid) {
			t.Fatalf("not recognised:\n%s", grid)
		}
	})
}

func TestTheTunedSearchAgreesWithStep(t *testing.T) {
	eachPlay(t, func(t *testing.T, board solver.Board, opening solver.Route) {
		path, outcome := solver.Walk(board, opening)
		if outcome != solver.Going {
			return
		}
		for _, limit := range []int{1, 8, solver.NoLimit} {
			plain := solver.NewBFS(board, limit)
			plain.Start = path[len(path)-1]
			want, _ := plain.Run(t.Context())
			got, err := board.Search(t.Context(), plain.Start, limit)
			if _, outcome := solver.Walk(board, opening+got); err != nil || len(got) != len(want) || got != "" && outcome != solver.Won {
				t.Fatalf("after %q within %d: got %q, %v; plain BFS gives %q for\n%s", opening, limit, got, err, want, board.Grid())
			}
		}
	})
}

func TestASearchHonoursItsContext(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, puzzle *solver.Puzzle) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := solver.Solve(ctx, generate.New(puzzle, 1).Random(), puzzle.Problems[0]); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestEveryMoveIsShownAndDescribed(t *testing.T) {
	eachPlay(t, func(t *testing.T, board solver.Board, route solver.Route) {
		replay := solver.NewReplay(board, route)
		for step := 1; step <= replay.Steps; step++ {
			frame := replay.Frame(step)
			cells := utf8.RuneCountInString(strings.NewReplacer("\n", "", "\uFE0F", "").Replace(render.Emoji(frame.Scene())))
			if cells != len(board.Grid().Cells()) || frame.Event == (text.Text{}) || frame.Move != solver.Move(route[step-1]) {
				t.Fatalf("step %d of %s has %d cells and says %q", step, route, cells, frame.Event)
			}
		}
	})
}

func TestAGameSurvivesItsButton(t *testing.T) {
	eachPlay(t, func(t *testing.T, board solver.Board, route solver.Route) {
		state := button.State{Problem: board.Puzzle().Problems[0].ID, Board: board, Route: route}
		_, got, err := button.Decode(state.Pack().For(button.Undo))
		if err != nil || !state.Fits() || got.Route != route || !slices.Equal(got.Board.Grid(), board.Grid()) {
			t.Fatalf("got %+v, %v from %q on\n%s", got, err, route, board.Grid())
		}
	})
}
