package solver_test

import (
	"slices"
	"testing"

	"escapebot/internal/fixture"
	"escapebot/internal/paste"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

const (
	// twoWays is solved by DR and by RD.
	twoWays = "##### #R..# #...# #..O# ##### #B### #####"
	// follower is solved in 7 tilts; after RDLD, tilting left drops both marbles.
	follower = "####### #R..#B# ##....# #..#..# #O...## #######"
	hopeless = "###### #O.RB# ######"
	openMaze = "........ ........ ........ ........ ........ ........ .#...... ........"
)

func TestVerdicts(t *testing.T) {
	long := fixture.Staircase(11)
	board := fixture.Board(t, long)
	longRoute, _ := board.Search(t.Context(), board.Start(), solver.NoLimit)
	for _, c := range []struct {
		board, answer string
		problem       solver.ProblemID
		right         []solver.ProblemID
		reason        text.Text
	}{
		{twoWays, "2 DR", 15644, []solver.ProblemID{15644}, text.RouteShortest},
		{twoWays, "rd", 15644, []solver.ProblemID{15644}, text.RouteShortest},
		{twoWays, "2", 15644, []solver.ProblemID{15644}, text.CountRight},
		{twoWays, "2", 0, []solver.ProblemID{13460, 15644, 15653}, text.CountRight},
		{twoWays, "1", 0, []solver.ProblemID{13459}, text.AnswerRight},
		{twoWays, "0", 0, nil, text.IsSolvable},
		{twoWays, "-1", 0, nil, text.IsSolvable},
		{twoWays, "1", 13460, nil, text.CountTooLow},
		{twoWays, "3", 0, nil, text.CountTooHigh},
		{twoWays, "2", 13459, nil, text.WantZeroOrOne},
		{twoWays, "0", 13460, nil, text.WantMinusOne},
		{twoWays, "DU", 0, nil, text.RedNeverDrops},
		{twoWays, "4 DUDR", 0, nil, text.LongerThanNeeded(text.Tilts(2))},
		{twoWays, "3 DRU", 0, nil, text.GoesOnAfterWin(text.Tilts(2))},
		{twoWays, "3 DR", 0, nil, text.CountDisagrees(3, text.Tilts(2))},
		{follower, "5 RDLDL", 0, nil, text.BlueDropsOn(5)},
		{hopeless, "-1", 0, []solver.ProblemID{13460, 15644, 15653}, text.AnswerRight},
		{hopeless, "1", 15653, nil, text.NotSolvable},
		{long, "11", 13460, nil, text.NotSolvableWithin(text.Tilts(10))},
		{long, string(longRoute), 15644, nil, text.RouteOverLimit(text.Tilts(len(longRoute)), 10)},
		{long, string(longRoute), 0, []solver.ProblemID{15653}, text.RouteShortest},
		{openMaze, "1", 0, []solver.ProblemID{16954}, text.AnswerRight},
		{openMaze, "⬆️↗️↗️↗️↗️↗️↗️➡️", 0, []solver.ProblemID{16954}, text.RouteRight},
		{openMaze, "➡️", 0, nil, text.WallHitAt(1)},
	} {
		board := fixture.Board(t, c.board)
		answer, err := paste.Answer(c.answer, board.Puzzle())
		if err != nil {
			t.Fatal(err)
		}
		got, err := solver.JudgeAny(t.Context(), board, puzzles.Meant(board, c.problem), answer)
		if err != nil || got.Right != (c.right != nil) || !slices.Equal(got.Accepted, c.right) || got.Reason != c.reason {
			t.Errorf("%q for %d: got %+v, %v; want %v: %s", c.answer, c.problem, got, err, c.right, c.reason)
		}
	}
}
