package solver_test

import (
	"slices"
	"testing"

	"escapebot/internal/input/naming"
	"escapebot/internal/input/paste"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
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
	marbles := problems.Default.Game
	tilts := marbles.Length
	long := fixture.Staircase(11)
	longRoute := fixture.Solution(t, fixture.FirstCase(t, long)).Best.Moves
	for _, c := range []struct {
		board, answer string
		problem       solver.ID
		right         []solver.ID
		reason        text.Text
	}{
		{twoWays, "2 DR", 15644, []solver.ID{15644}, solver.RouteShortest},
		{twoWays, "rd", 15644, []solver.ID{15644}, solver.RouteShortest},
		{twoWays, "2", 15644, []solver.ID{15644}, text.CountRight},
		{twoWays, "2", 0, []solver.ID{13460, 15644, 15653}, solver.CountRightRouteFor(15644)},
		{twoWays, "1", 0, []solver.ID{13459}, solver.AnswerRight},
		{twoWays, "0", 0, nil, solver.IsSolvable},
		{twoWays, "-1", 0, nil, solver.IsSolvable},
		{twoWays, "1", 13460, nil, solver.CountTooLow},
		{twoWays, "3", 0, nil, solver.CountTooHigh},
		{twoWays, "2", 13459, nil, solver.WantEither("1", "0")},
		{twoWays, "0", 13460, nil, solver.WantCountOr(1, "-1")},
		{twoWays, "DU", 0, nil, marbles.Unfinished},
		{twoWays, "4 DUDR", 0, nil, solver.LongerThanNeeded(tilts(2))},
		{twoWays, "3 DRU", 0, nil, solver.GoesOnAfterWin(tilts(2))},
		{twoWays, "3 DR", 0, nil, solver.CountDisagrees("3", tilts(2))},
		{follower, "5 RDLDL", 0, nil, marbles.LostOn(5)},
		{hopeless, "-1", 0, []solver.ID{13460, 15644, 15653}, solver.AnswerRight},
		{hopeless, "1", 15653, nil, solver.NotSolvable},
		{long, "11", 13460, nil, solver.NotSolvableWithin(tilts(10))},
		{long, string(longRoute), 15644, nil, solver.RouteOverLimit(tilts(len(longRoute)), 10)},
		{long, string(longRoute), 0, []solver.ID{15653}, solver.RouteShortest},
		{openMaze, "1", 0, []solver.ID{16954}, solver.AnswerRight},
		{openMaze, "⬆️↗️↗️↗️↗️↗️↗️➡️", 0, []solver.ID{16954}, solver.RouteRight},
		{openMaze, "➡️", 0, nil, problems.Find(16954).Game.LostOn(1)},

		{"3 22", "4 3 6 12 11 22", 13913, []solver.ID{13913}, solver.RouteShortest},
		{"5 17", "4 5 10 9 18 17", 13913, []solver.ID{13913}, solver.RouteShortest},
		{"5 17", "4\n5 4 8 16 17", 13913, []solver.ID{13913}, solver.RouteShortest},
		{"5 17", "5 → 4 → 8 → 16 → 17", 13913, []solver.ID{13913}, solver.RouteShortest},
		{"5 17", "4", 13913, []solver.ID{13913}, text.CountRight},
		{"5 17", "4 5 10 11 18 17", 13913, nil, solver.NoSuchMove(11, 18)},
		{"5 17", "4 17 16 8 4 5", 13913, nil, solver.StartsElsewhere(17, 5)},
		{"5 17", "3 5 4 8 16 17", 13913, nil, solver.CountDisagrees("3", text.Seconds(4))},
		{"5 17", "5 5 10 20 19 18 17", 13913, nil, solver.LongerThanNeeded(text.Seconds(1))},
		{"7 7", "0 7", 13913, []solver.ID{13913}, solver.RouteShortest},
		{"7 7", "0 7 7", 13913, nil, solver.NoSuchMove(7, 7)},
		{"4 6", "0", 13549, nil, solver.CostTooLow},
		{"4 6", "2", 13549, nil, solver.CostTooHigh},
		{"1 1 0", "0", 1261, []solver.ID{1261}, solver.AnswerRight},
		{"9 1 5 2 0", "use the stairs", 5014, nil, text.Say("there is a route", "도착하는 경로가 있어요")},
		{"9 1 4 2 0", "3", 5014, nil, text.Say("there is no route", "도착하는 경로가 없어요")},
		{"1 1 0", "-1", 2206, nil, solver.IsSolvable},
		{"1 3 SXD", "KAKTUS", 3055, []solver.ID{3055}, solver.AnswerRight},
		{"1 3 SXD", "kaktus", 3055, nil, solver.WantCountOr(1, "KAKTUS")},
		{"1 3 SXD", "-1", 3055, nil, solver.WantCountOr(1, "KAKTUS")},
		{"2 2 00 00", "⬇️➡️", 2206, []solver.ID{2206}, solver.RouteShortest},
	} {
		one := fixture.FirstCase(t, c.board, c.problem)
		answers, err := paste.Answers(c.answer, one.AsInput())
		if err != nil {
			t.Fatal(c.answer, err)
		}
		ground := naming.IsNamed
		if c.problem == 0 {
			ground = naming.IsRecognised
		}
		got, err := one.AsInput().Judge(t.Context(), answers, problems.Meant(one.Problem, ground)...)
		if err != nil || got.Right != (c.right != nil) || !slices.Equal(got.Accepted, c.right) || got.Reason != c.reason {
			t.Errorf("%q for %d: got %+v, %v; want %v: %s", c.answer, c.problem, got, err, c.right, c.reason)
		}
	}
}
