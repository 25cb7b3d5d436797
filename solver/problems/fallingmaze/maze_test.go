package fallingmaze_test

import (
	"slices"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/generate"
	"escapebot/internal/testkit/contestant"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problems/fallingmaze"
)

// sample has random mazes, and mazes with one way through or just none.
func sample(t *testing.T) []solver.Case {
	gen := generate.New(fallingmaze.Problems[0], 1)
	var boards []solver.Case
	for board := range gen.Hard(t.Context()) {
		if boards = append(boards, board); len(boards) == 40 {
			break
		}
	}
	for range 1500 {
		boards = append(boards, gen.Random())
	}
	return boards
}

func TestRoutesAreAsFastAsACellByCellSimulation(t *testing.T) {
	for _, board := range sample(t) {
		solution, err := board.Solve(t.Context())
		want := contestant.Right(int(board.ID))(board.Text())
		if seconds := max(0, contestant.FastestEscape(board.Grid())); err != nil || solution.Output+"\n" != want || len(solution.Best.Moves) != seconds {
			t.Fatalf("got %s by %q, %v; want %s in %d seconds for\n%s", solution.Output, solution.Best.Moves, err, want, seconds, board.Grid())
		}
	}
}

type spot struct{ row, col int }

// drawn reads a frame back: its walls, and the cells that hold one of the glyphs.
func drawn(frame render.Scene, glyphs string) (walls []string, marked []spot) {
	for row, line := range strings.Split(strings.ReplaceAll(render.Text(frame), " ", ""), "\n") {
		cells := []byte(line)
		for col, cell := range cells {
			if strings.IndexByte(glyphs, cell) >= 0 {
				marked = append(marked, spot{row, col})
			}
			if cell != '#' {
				cells[col] = '.'
			}
		}
		walls = append(walls, string(cells))
	}
	return walls, marked
}

func TestFramesFollowTheRules(t *testing.T) {
	for _, board := range sample(t) {
		solution, _ := board.Solve(t.Context())
		rows, at := []string(board.Grid()), spot{7, 0}
		for step := 1; step <= len(solution.Best.Moves); step++ {
			key := strings.IndexByte("QUELSRZDC", solution.Best.Moves[step-1])
			var alive bool
			rows, _, alive = contestant.Second(rows, at.row, at.col, key/3-1, key%3-1)
			at = spot{at.row + key/3 - 1, at.col + key%3 - 1}
			if walls, player := drawn(solution.Replay.Scene(step), "P!"); !alive || !slices.Equal(walls, rows) || !slices.Equal(player, []spot{at}) {
				t.Fatalf("second %d of %s shows the player at %v in\n%s", step, solution.Best.Moves, player, layout.Grid(walls))
			}
		}
		if solution.Best.Moves != "" && at != (spot{0, 7}) {
			t.Fatalf("%s ends at %v", solution.Best.Moves, at)
		}
	}
}

func TestADeadEndShowsWhereThePlayerCouldBe(t *testing.T) {
	for _, board := range sample(t) {
		solution, _ := board.Solve(t.Context())
		rows, could := []string(board.Grid()), []spot{{7, 0}}
		for step := 1; solution.Best.Moves == "" && len(could) > 0; step++ {
			var next []spot
			for i := range 64 {
				if slices.ContainsFunc(could, func(from spot) bool {
					_, _, alive := contestant.Second(rows, from.row, from.col, i/8-from.row, i%8-from.col)
					return alive
				}) {
					next = append(next, spot{i / 8, i % 8})
				}
			}
			rows, could = append([]string{"........"}, rows[:7]...), next
			if _, shown := drawn(solution.Replay.Scene(step), "?"); !slices.Equal(shown, could) || (step == solution.Replay.Steps) != (could == nil) {
				t.Fatalf("second %d of %d shows %v, want %v, for\n%s", step, solution.Replay.Steps, shown, could, board.Grid())
			}
		}
	}
}
