package generate

import (
	"slices"
	"testing"

	"escapebot/internal/testkit/contestant"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// decided lists the cells in which a problem's twins differ, each as its distance from the last row and the last column.
func decided(t *testing.T, p *solver.Problem, seed uint64) (cells [][2]int) {
	t.Helper()
	right := contestant.Right(int(p.ID))
	for one, twin := range New(p, seed).Corners(t.Context()) {
		mustBeValid(t, one)
		mustBeValid(t, twin)
		if right(one.AsInput().Text()) == right(twin.AsInput().Text()) {
			t.Errorf("the same answer for\n%s\n%s", one.Text(), twin.Text())
		}
		for i := range one.Cells {
			if one.Cells[i] != twin.Cells[i] {
				cells = append(cells, [2]int{one.Rows - 1 - i/one.Cols, one.Cols - 1 - i%one.Cols})
			}
		}
	}
	return cells
}

func TestTwinsAreValidAndHaveDifferentAnswers(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) { decided(t, p, 1) })
}

func TestEverySpotDecidesAnAnswerWhereItCan(t *testing.T) {
	cells := decided(t, problems.Find(2667), 1)
	want := [][2]bool{{true, true}, {false, true}, {true, false}, {false, false}}
	if len(cells) != len(spots) || cells[4][1] != 0 || cells[5][0] != 0 {
		t.Fatalf("got %v", cells)
	}
	for i, isLast := range want {
		if got := [2]bool{cells[i][0] == 0, cells[i][1] == 0}; got != isLast {
			t.Errorf("corner %d is %v from the end", i, cells[i])
		}
	}
}

// A wall there matters only to a player who has no choice but to go right for seven seconds.
func TestTheFallingMazesFarCornerDecidesWhateverTheSeed(t *testing.T) {
	for seed := range uint64(5) {
		if cells := decided(t, problems.Find(16954), seed); !slices.Contains(cells, [2]int{7, 0}) {
			t.Errorf("seed %d: got %v", seed, cells)
		}
	}
}
