package rules_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"escapebot/render"
)

// shown is a replay's summary, and each step's caption and board, with single spaces between their words.
func shown(t *testing.T, line, input string) string {
	t.Helper()
	s := solve(t, line, input)
	parts := []string{s.Summary.Error()}
	for step := range s.Replay.Steps + 1 {
		parts = append(parts, s.Replay.Caption(step).Error(), render.Markdown(s.Replay.Scene(step)))
	}
	return strings.Join(strings.Fields(strings.Join(parts, " | ")), " ")
}

func TestEveryLineIsShownAsTheListedProblemsAre(t *testing.T) {
	wantReplays(t, []struct{ line, input, want string }{
		{"fire F", "1 5\nF.S.G\n", "escaped in 2 minutes"},
		{"fire F", "1 5\nF.S.G\n", "Minute 1 of 2 ➡️ the fire takes 1 cell, and the runner steps to row 1, column 4 | 🔥🔥🟨🏃🏁"},
		{"fire F; portal P", "1 5\nFSP#P\n", "Minute 2 of 2 · the fire takes 1 cell, and the runner takes the portal"},
		{"fire F; cost 2", "1 5\nF.S.G\n", "arrives at a cost of 4"},
		{"fire F", "2 5\nS...G\n###F#\n", "the fire cuts off every way out | Start · only 2 cells can be reached in time (🟩); the fire gets to 🟥 first, or in the same turn | 🔵🟩🟥⬜🏁"},
		{"fire F", "2 5\nS...G\n###F#\n", "Minute 2 of 2 · the fire takes 2 cells, and the runner has no new cell to go to | 🟩🟩🔥🔥🔥"},
		{"fire F", "1 5\nFS.#G\n", "no route reaches the goal | Start · 🟩 marks the floor that can be reached | 🔥🔵🟩🟫🏁"},
		{"print farthest", "1 4\nS...\n", "Start · 🟠 is reached last | 🔵⬜⬜🟠"},
		{"print farthest", "1 4\nS...\n", "Step 2 of 3 · 1 cell newly reached (🟠), 1 left | 🔵🟩🟠⬜"},
		{"print missed", "1 5\nS..#.\n", "Start · 🟣 is never reached | 🔵⬜⬜🟫🟣 | Step 1 of 2 · 1 cell newly reached (🟠), 2 left | 🔵🟠⬜🟫⬜ |"},
		{"print missed", "1 5\nS..#.\n", "1 left | 🔵🟩🟠🟫🟣"},
		{"from X; print missed", "1 2\n..\n", "there is no open cell to start on; 2 cells cannot be reached | Start · 🟣 is never reached | 🟣🟣"},
		{"break 1; print farthest", "1 3\nS#.\n", "🔵🟫🟠 | Step 1 of 2 · 1 cell newly reached (🟠), 1 left | 🔵🟧⬜"},
		{"cost next; print farthest", "1 3\n005\n", "1 cell newly reached at a cost of 0 (🟠), 1 left | 🔵🟠⬜"},
		{"print diameter", "2 3\n...\n#.#\n", "📍🟨📍 🟫⬜🟫 | Distance 1 of 2 · 1 cell at this distance from the first (🟪) | 📍🟪⬜"},
		{"move right; print diameter", "1 3\n...\n", "📍🟨📍"},
		{"cost 2; print diameter", "1 3\n...\n", "Move 1 of 2 · steps to row 1, column 2, for 2 (2 so far)"},
		{"move 4; move knight times 1", "2 3\nS##\n##G\n", "and the last lands on the goal | 🏃🟫🟫 🟫🟫1️⃣ | Move 1 of 1 🕓 jumps to row 2, column 3, 0 jumps left, the goal"},
		{"input side from to; base 0; move knight", "3\n0 0\n1 2\n", "the landings are numbered | 🏃⬜⬜ ⬜⬜🏁 ⬜⬜⬜ | Move 1 of 1 🕓 jumps to (1, 2)"},
		{"cost next", "1 3\n123\n", "its cells are in brackets | ``` (1)[2][3]"},
		{"break 1", "2 2\nS.\n#G\n", "the path is traced | 🏃🟨 🟫🏁"},
		{"break 1; print route", "2 2\nS.\n#G\n", "🏃⬜ 🟧🏁"},
	})
}

func TestInTextNothingLooksLikeAKeyOrAPortal(t *testing.T) {
	for _, c := range []struct{ line, input, want string }{
		{"portal Q", "1 5\nSQ#QG\n", "P Q # Q G"},
		{"portal P", "1 5\nSP#PG\n", "@ P # P G"},
		{"portal P @", "1 6\nSP@#PG\n", "& P @ # P G"},
		{"keys p", "1 4\nSpPG\n", "@ p P G"},
		{"keys f; fire *", "1 6\nSfFG#*\n", "P f F G # ^"},
	} {
		if got := render.Text(solve(t, c.line, c.input).Replay.Scene(0)); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
}

func TestRegionsSideBySideNeverShareAColour(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	inputs := []string{"2 8\n12345678\n99999999\n", "3 7\n1234567\n8888888\n7654321\n"}
	for range 300 {
		kinds, input := 2+rng.IntN(6), "9 9\n"
		for range 9 {
			for range 9 {
				input += strconv.Itoa(rng.IntN(kinds))
			}
			input += "\n"
		}
		inputs = append(inputs, input)
	}
	for _, input := range inputs {
		s := solve(t, "if next == here; print regions", input)
		ground := s.Replay.Scene(0).Ground
		for cell, tile := range ground {
			for _, beside := range []int{cell + 1, cell + s.Cols} {
				isBeside := beside < len(ground) && (beside != cell+1 || beside%s.Cols > 0)
				if isBeside && (tile == ground[beside]) != (s.Cells[cell] == s.Cells[beside]) {
					t.Fatalf("got\n%s\nfor\n%s", render.Emoji(s.Replay.Scene(0)), input)
				}
			}
		}
	}
}

func TestRegionsThatTouchAtACornerDiffer(t *testing.T) {
	// In turn, the seventh would have the first one's colour.
	ground := solve(t, "open 1; print regions", "2 12\n010101010101\n100000000000\n").Replay.Scene(0).Ground
	if ground[1] == ground[12] {
		t.Errorf("both are %s", ground[1].Emoji)
	}
}
