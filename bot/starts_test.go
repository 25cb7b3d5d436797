package bot_test

import (
	"slices"
	"strings"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

// From the first start the goal is walled off, from the second it takes three moves, and from the third two.
const threeStarts, fromTop = "3 4 .#.. #... ###G", "from top"

func startsOf(m standin.Message) (labels []string) {
	for _, c := range m.Controls() {
		for _, option := range c.Options {
			labels = append(labels, option.Label)
		}
	}
	return labels
}

func chooseStart(t *testing.T, user standintest.User, m standin.Message, label string) standin.Message {
	t.Helper()
	at := slices.Index(startsOf(m), label)
	if at < 0 {
		t.Fatalf("no %q among %q", label, startsOf(m))
	}
	return user.Select(m, at).Reply()
}

func TestAPlayerChoosesTheStart(t *testing.T) {
	d, _, a := start(t, setup{})
	invitation := inPublic(t, a.Command("play", board(threeStarts), rules(fromTop), standin.Boolean("private", false)).Reply(), "Choose a start")
	if got := strings.Join(startsOf(invitation), "; "); got != "row 1, column 1; row 1, column 3; row 1, column 4" {
		t.Fatalf("the starts are %s", got)
	}
	inPrivate(t, chooseStart(t, a, invitation, "row 1, column 4"), "🔵🏃")
	game := inPrivate(t, chooseStart(t, a, invitation, "row 1, column 1"), "no move can be made")
	says(t, pressAll(a, game, "Hint"), "Hint: start at row 1, column 4.")
	says(t, chooseStart(t, a, game, "row 1, column 3"), "🏃🔵")
	says(t, pressAll(a, game, "Hint"), "Hint: start at row 1, column 4.")

	// These two moves would win from the third start.
	if moved := says(t, pressAll(a, game, "⬇️ Hint"), "1 move so far", "you can win in 2 moves"); startsOf(moved) != nil {
		t.Error("the start can be changed after a move")
	}
	says(t, pressAll(a, game, "➡️ ⬇️"), "won with 3 moves; the best is 2 moves")
	game = says(t, pressAll(a, game, "Restart"), "🏃🔵")
	says(t, chooseStart(t, a, game, "row 1, column 4"), "🔵🏃")
	says(t, pressAll(a, game, "⬇️ Undo Hint"), "🔵🏃", "Hint: ⬇️")
	says(t, pressAll(a, game, "⬇️ ⬇️"), "the fewest possible!")

	// What is posted tells nothing of the start.
	posting := a.Press(game, "📣")
	first(d, posting)
	result := inPublic(t, posting.Messages()[1], "🏃🟫🔵🔵")
	other := inPrivate(t, d.User("b", "ko").Press(result, "🎮").Reply(), "🏃🟫🔵🔵")
	says(t, chooseStart(t, a, pressAll(a, result, "🎮"), "row 1, column 3"), "🏃🔵")
	if startsOf(other)[2] != "1행 4열" || startsOf(pressAll(a, game, "Restart 🏳️")) != nil {
		t.Errorf("the starts are %q, or outlast the game", startsOf(other))
	}
}

func TestMovesAreMadeFromTheChosenStartAlone(t *testing.T) {
	_, _, a := start(t, setup{})
	game := a.Command("play", board("2 3 ... ..G"), rules(fromTop)).Reply()
	says(t, pressAll(a, game, "⬇️"), "1 move so far") // which wins from the last start
	says(t, pressAll(a, game, "⬆️ Hint"), "you can win in 3 moves")
}

func TestAStartThatIsTheGoalLeavesNothingToChoose(t *testing.T) {
	_, _, a := start(t, setup{})
	if game := says(t, a.Command("play", board("2 3 ..G ..."), rules(fromTop)).Reply(), "won with 0 moves"); startsOf(game) != nil {
		t.Errorf("the starts are %q", startsOf(game))
	}
}

func TestEveryStartOfManyCanBeChosen(t *testing.T) {
	_, _, a := start(t, setup{})
	// So many kinds of move take all of a message's rows.
	game := a.Command("play", board("6 10 "+strings.Repeat(".......... ", 5)+".........G"), rules("from .; move 8; move knight; move wait")).Reply()
	seen := map[string]bool{}
	for range 3 {
		for _, label := range startsOf(game) {
			seen[label] = true
		}
		game = a.Select(game, len(startsOf(game))-1).Reply()
	}
	if len(seen) != 59 {
		t.Errorf("%d of 59 starts were offered", len(seen))
	}
	if back := a.Select(a.Select(game, 0).Reply(), 0).Reply(); startsOf(back)[0] != "row 1, column 1" {
		t.Errorf("two pages back are %q", startsOf(back))
	}
	says(t, pressAll(a, game, "Hint"), "Hint: ")
}
