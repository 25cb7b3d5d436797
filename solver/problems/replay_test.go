package problems_test

import (
	"strings"
	"testing"

	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func solved(t *testing.T, id solver.ID, input string) solver.Solution {
	t.Helper()
	in, err := problems.Find(id).Read(input)
	if err != nil {
		t.Fatal(err)
	}
	return fixture.Solution(t, in.Case(0))
}

// The examples all have an answer, so the golden replays show none of these.
func TestAReplaySaysWhatIsTrueOfItsBoard(t *testing.T) {
	for _, c := range []struct {
		id                 solver.ID
		input, says, never string
	}{
		{4179, "3 3\n###\n#J#\n###", "walls close the runner in", "fire"},
		{4179, "3 5\n#####\n#J.F#\n#####", "walls close the runner in", "fire"},
		{4179, "4 6\n######\n#J....\n####F#\n######", "the fire cuts off every way out\nStart · only 2 cells can be reached in time", "wall"},
		{4179, "4 6\n######\n#J....\n####F#\n######", "🟫😱🟩🟥⬜⬜", "🟧"},
		{3055, "1 4\nS*.D", "the water already stands in the way", "rock"},
		{3055, "1 4\nSX*D", "rocks cut the den off", "water"},
		{1600, "0\n2 2\n0 1\n1 0", "only 1 cell can be reached (🟩)", "wall"},
		{2206, "1 4\n0110", "🟧 if it is a wall", "fire"},
		{2206, "2 6\n011011\n001010", "only 7 cells can be reached", "fire"},
		{2589, "3 3\nLLL\nLLL\nLLW", "at row 1, column 3 and at row 3, column 1\n🟨🟨💰\n🟨⬜⬜\n💰⬜🟦", "🟪"},
		{7576, "2 1\n0 0", "2 tomatoes never ripen", "🟢"},
		{1600, "1\n3 2\n0 1 1\n1 1 0", "🟫🟫1️⃣", "🏁"},
		{7562, "1\n4\n0 0\n1 2", "🏁", "1️⃣"},
		{19238, "3 2 3\n0 0 0\n0 0 0\n0 0 0\n1 1\n3 3 1 3\n1 2 3 1", "the ride of passenger 2 (row 1, column 2) is 3 steps", "passenger 1"},
		{7569, "2 2 2\n1 -1\n-1 -1\n-1 -1\n-1 0", "1 tomato never ripens (storey 2, row 2, column 2)", "…"},
	} {
		s := solved(t, c.id, c.input)
		shown := strings.Join([]string{s.Summary.Error(), s.Replay.Caption(0).Error(), render.Emoji(s.Replay.Scene(0))}, "\n")
		if !strings.Contains(shown, c.says) || strings.Contains(shown, c.never) {
			t.Errorf("%d: want %q and no %q in\n%s", c.id, c.says, c.never, shown)
		}
	}
}

func TestADeadEndMarksEachCellAtItsFirstVisit(t *testing.T) {
	replay := solved(t, 2206, "3 5\n01011\n00011\n11110").Replay // row 1, column 3 is reached again with no break
	got := replay.Caption(2).Error() + "\n" + render.Emoji(replay.Scene(2))
	if want := "Move 2 of 6 · 3 cells newly reached (🟪), 6 in all\n👷🟧🟪🟫🟫\n🟩🟪⬜🟫🟫\n🟪🟫🟫🟫🏁"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestATranscriptHasEachDaysTable(t *testing.T) {
	got := solved(t, 16234, "2 10 30\n10 30\n90 90").Replay.Transcript(text.English)
	if !strings.Contains(got, "[10][30]\n 90  90") || !strings.HasSuffix(got, "1 union\n[20][20]\n 90  90") {
		t.Errorf("got\n%s", got)
	}
}

func TestEveryLayerOfALargeBoxIsNamed(t *testing.T) {
	scene := solved(t, 7569, "9 9 5\n"+strings.Repeat("1 0 0 0 0 0 0 0 0\n", 45)).Replay.Scene(0)
	if drawn := render.Text(scene); strings.Count(drawn, "h = ") != 5 || !strings.Contains(drawn, "h = 5") {
		t.Errorf("got\n%s", drawn)
	}
}
