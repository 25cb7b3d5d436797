package maze_test

import (
	"slices"
	"strings"
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/generate"
	"escapebot/internal/grammar"
	"escapebot/internal/testkit/contestant"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/maze"
)

var problem = maze.Puzzle.Problems[0]

func parse(t testing.TB, rows string) solver.Board {
	t.Helper()
	board, err := maze.Puzzle.Parse(strings.Fields(rows))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func boardOf(t testing.TB, task engine.Task) solver.Board { return parse(t, task.Grid().String()) }

// sample has random mazes, and mazes with one way through or just none.
func sample(t *testing.T) []solver.Board {
	gen := generate.New(maze.Family.Problems[0], 1)
	var boards []solver.Board
	for board := range gen.Hard(t.Context()) {
		if boards = append(boards, boardOf(t, board)); len(boards) == 40 {
			break
		}
	}
	for range 1500 {
		boards = append(boards, boardOf(t, gen.Random()))
	}
	return boards
}

func TestRoutesAreAsFastAsACellByCellSimulation(t *testing.T) {
	for _, board := range sample(t) {
		solution, err := solver.Solve(t.Context(), board, problem)
		want := contestant.Right(int(problem.ID))(solver.Input(board))
		if seconds := max(0, contestant.FastestEscape(board.Grid())); err != nil || solution.Output()+"\n" != want || len(solution.Route) != seconds {
			t.Fatalf("got %s by %q, %v; want %s in %d seconds for\n%s", solution.Output(), solution.Route, err, want, seconds, board.Grid())
		}
	}
}

func TestParseTakesWhatTheGrammarTakes(t *testing.T) {
	in := maze.Family.Problems[0].In
	for at := range 64 {
		for char := range 256 {
			cells := maze.Puzzle.Example.Cells()
			cells[at] = byte(char)
			want, refusal := in.FromGrid(grammar.Grid(solver.NewGrid(cells, 8)))
			board, err := maze.Puzzle.Parse(solver.NewGrid(cells, 8))
			if (err == nil) != (refusal == nil) || err == nil && board.Grid().String() != want.Grid().String() {
				t.Fatalf("with %q in cell %d, got %v, %v; want %v", byte(char), at, board, err, refusal)
			}
		}
	}
}

type spot struct{ row, col int }

// drawn reads a frame back: its walls, and the cells that hold one of the glyphs.
func drawn(frame solver.Frame, glyphs string) (walls []string, marked []spot) {
	for row, line := range strings.Split(strings.ReplaceAll(render.Text(frame.Scene()), " ", ""), "\n") {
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
		solution, _ := solver.Solve(t.Context(), board, problem)
		rows, at := []string(board.Grid()), spot{7, 0}
		for step := 1; step <= len(solution.Route); step++ {
			key := strings.IndexByte("QUELSRZDC", solution.Route[step-1])
			var alive bool
			rows, _, alive = contestant.Second(rows, at.row, at.col, key/3-1, key%3-1)
			at = spot{at.row + key/3 - 1, at.col + key%3 - 1}
			if walls, player := drawn(solution.Replay.Frame(step), "P!"); !alive || !slices.Equal(walls, rows) || !slices.Equal(player, []spot{at}) {
				t.Fatalf("second %d of %s shows the player at %v in\n%s", step, solution.Route, player, solver.Grid(walls))
			}
		}
		if solution.Route != "" && at != (spot{0, 7}) {
			t.Fatalf("%s ends at %v", solution.Route, at)
		}
	}
}

func TestADeadEndShowsWhereThePlayerCouldBe(t *testing.T) {
	for _, board := range sample(t) {
		solution, _ := solver.Solve(t.Context(), board, problem)
		rows, could := []string(board.Grid()), []spot{{7, 0}}
		for step := 1; solution.Route == "" && len(could) > 0; step++ {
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
			if _, shown := drawn(solution.Replay.Frame(step), "?"); !slices.Equal(shown, could) || (step == solution.Replay.Steps) != (could == nil) {
				t.Fatalf("second %d of %d shows %v, want %v, for\n%s", step, solution.Replay.Steps, shown, could, board.Grid())
			}
		}
	}
}
