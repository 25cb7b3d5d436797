package generate

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func TestHardBoardsAreHard(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(25) {
		marbles, _ := New(problems.Find(13460), seed).Graded(t.Context(), solver.Hard, time.Hour)
		if tilts := contestant.Right(13460)(marbles.Text()); tilts != "9\n" && tilts != "10\n" {
			t.Errorf("%s tilts for\n%s", tilts, marbles.Grid())
		}
		maze, _ := New(problems.Find(16954), seed).Graded(t.Context(), solver.Hard, time.Hour)
		if contestant.FastestEscape(maze.Grid()) < 0 || survivesOnward(maze.Grid(), 7, 0, 8) {
			t.Errorf("no wait or step back is needed in\n%s", maze.Grid())
		}
		seen[marbles.Text()], seen[maze.Text()] = true, true
	}
	if len(seen) != 50 {
		t.Errorf("only %d different boards", len(seen))
	}
}

// survivesOnward reports whether the player can outlast the walls without waiting or stepping down.
func survivesOnward(rows []string, row, col, seconds int) bool {
	return seconds == 0 || row == 0 || slices.ContainsFunc([][2]int{{-1, 1}, {-1, 0}, {-1, -1}, {0, 1}, {0, -1}}, func(d [2]int) bool {
		after, _, alive := contestant.Second(rows, row, col, d[0], d[1])
		return alive && survivesOnward(after, row+d[0], col+d[1], seconds-1)
	})
}

func TestExactly(t *testing.T) {
	gen := New(problems.Find(16954), 1)
	for seconds := 7; seconds <= 13; seconds++ {
		if board, err := gen.Exactly(t.Context(), seconds); err != nil || contestant.FastestEscape(board.Grid()) != seconds {
			t.Errorf("%d seconds: %v", seconds, err)
		}
	}
	if _, err := gen.Exactly(t.Context(), 6); !errors.Is(err, noBoardNeeds(text.Seconds(6))) {
		t.Errorf("got %v", err)
	}
}

func TestMirrorsKeepTheAnswer(t *testing.T) {
	board := fixture.FirstCase(t, problems.Find(13460).Example)
	answers := map[string]string{}
	for _, mirror := range append(Mirrors(board), board) {
		answers[mirror.Text()] = contestant.Right(13460)(mirror.Text())
	}
	for input, answer := range answers {
		if answer != "7\n" || len(answers) != 8 {
			t.Errorf("%d mirrors; %s for\n%s", len(answers), answer, input)
		}
	}
}

func TestShrinkLeavesAValidBoardThatNothingCanBeTakenFrom(t *testing.T) {
	shrunk := Shrink(t.Context(), fixture.Input(t, problems.Find(13460).Example), func(solver.Input) bool { return true }).Case(0)
	if rows, cols := shrunk.Rows, shrunk.Cols; rows*cols > 16 {
		t.Errorf("got\n%s", shrunk.Grid())
	}
}

func TestAMonkeysBoardNeedsAJump(t *testing.T) {
	for seed := range uint64(20) {
		c, _ := New(problems.Find(1600), seed).Graded(t.Context(), solver.Hard, time.Hour)
		if moves := fixture.Solution(t, c).Best.Moves; len(moves) < 11 || strings.Trim(string(moves), "UDLR") == "" {
			t.Errorf("route %q on\n%s", moves, c.Text())
		}
	}
}

func TestWithNoPatienceABoardIsStillSolvable(t *testing.T) {
	easier := 0
	for seed := range uint64(10) {
		c, err := New(problems.Find(4179), seed).Graded(t.Context(), solver.Hard, 0)
		moves := fixture.Solution(t, c).Best.Moves
		if err != nil || len(moves) < 3 {
			t.Fatalf("%v, and route %q on\n%s", err, moves, c.Text())
		}
		if len(moves) < 10 {
			easier++
		}
	}
	if easier == 0 {
		t.Error("it went on until each board was hard")
	}
}
