package solver_test

import (
	"fmt"
	"testing"

	"escapebot/solver"
	"escapebot/solver/marble"
	"escapebot/solver/maze"
)

// The tests of packages marble and maze go through this layer too. Here is what they leave out.

func TestJudgingAndMistakesThroughTheReleasedNames(t *testing.T) {
	puzzle := marble.Puzzle
	board, err := puzzle.Parse(puzzle.Example)
	if err != nil {
		t.Fatal(err)
	}
	ruling, _ := solver.JudgeAny(t.Context(), board, puzzle.Problems, solver.Answer{Number: 7, HasNumber: true})
	tight := solver.Problem{ID: 1, Limit: 6, Format: solver.Count}
	solution, _ := solver.Solve(t.Context(), board, tight)
	plain, _ := solver.NewBFS(board, 10).Run(t.Context())
	path, outcome := solver.Walk(board, "RDLDL")
	follows := puzzle.Mistakes[4].Variants[0]
	believed, _ := follows.Run(t.Context(), board, puzzle.Problems[0])
	got := fmt.Sprintln(
		puzzle.Problems, puzzle.Alphabet, ruling.Mark(), ruling.Accepted, ruling.Rejected, "|",
		solution.Output(), solution.Summary, plain, board.Grade(plain) == solver.Medium, "|",
		len(path), outcome == solver.Lost, board.Show(path[4], 'L').Event, "|",
		believed, follows.Believes(board, puzzle.Problems[0], believed), tight.Judge(board, plain, solver.Answer{Route: believed}).Reason, "|",
		maze.Puzzle.Problems[0].Format == solver.YesNo, maze.Puzzle.SpellRoute("ES"), maze.Puzzle.Input(maze.Puzzle.Example)[:8])
	want := fmt.Sprintln("[{15644 10 2} {13459 10 0} {13460 10 1} {15653", solver.NoLimit, "1}] #.RBO ✅ [13460 15644 15653] [] |",
		"-1 needs 7 tilts, the limit is 6 RDLDRUL true |",
		"6 true red rolls 1 into the hole, blue rolls 3 into the hole |",
		"RDLDL true blue drops on tilt 5 |",
		"true ↗️⏺️ ..#....#")
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}
