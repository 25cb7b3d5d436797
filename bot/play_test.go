package bot_test

import (
	"strings"
	"sync"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
	"escapebot/solver"
)

func pressAll(user standintest.User, m standin.Message, buttons string) standin.Message {
	for button := range strings.FieldsSeq(buttons) {
		m = user.Press(m, button).Reply()
	}
	return m
}

func TestTwoPeoplePlayFromOneMessageAtOnce(t *testing.T) {
	d, _, a := start(t, setup{})
	b := d.User("b", "ko")
	invitation := inPublic(t, a.Command("play", board(twoTilts)).Reply(), "🟫🔴⬜⬜🔵🟫")
	var quick, slow standin.Message
	var players sync.WaitGroup
	players.Go(func() { quick = pressAll(a, invitation, "➡️ ⬇️") })
	players.Go(func() { slow = pressAll(b, invitation, "⬇️ ⬆️ 💡 ➡️ ⬇️") })
	players.Wait()
	inPrivate(t, quick, "won with 2 tilts, the fewest possible!")
	inPrivate(t, slow, "성공! 기록은 4회, 최소는 2회 (힌트 사용)")
	if d.Message(invitation.ID).Content != invitation.Content {
		t.Error("the public message changed")
	}

	posting := a.Press(quick, "📣")
	if again, _ := standintest.Button(first(d, posting), "📣"); !again.Disabled {
		t.Error("the result can be posted again")
	}
	wantButtons(t, quick, "⬅️ ⬆️ ⬇️ ➡️ 📣 Post my result 🔄 Restart 💡 Show the solution")
	result := inPublic(t, posting.Messages()[1], "<@"+a.ID+"> won with 2 tilts")
	hides(t, result, "RD", "🟨", "➡️")
	inPrivate(t, b.Press(result, "🎮").Reply(), "🟫🔴⬜⬜🔵🟫")
}

func TestAGameGoesOnAcrossARestart(t *testing.T) {
	d, first, a := start(t, setup{})
	game := says(t, pressAll(a, a.Command("solve", board(sevenTilts)).Reply(), "🎮 ➡️ ⬇️ ⬅️ ⬇️"), "4 tilts so far", "`RDLD`")
	if err := first.stop(); err != nil {
		t.Fatal(err)
	}
	launch(t, d, setup{})
	d.WaitSessions(2)
	says(t, pressAll(a, game, "⬅️"), "lost!", "💥")
	says(t, pressAll(a, game, "Undo Hint"), "Hint: ➡️, and you can win in 3 tilts")
	says(t, pressAll(a, game, "➡️ ⬆️ ⬅️"), "won with 7 tilts, the fewest possible! (with hints) (after seeing the solution)")
	says(t, pressAll(a, game, "Restart"), "your move")
	if solution := says(t, pressAll(a, game, "🏳️"), "7\nRDLDRUL"); solution.ID != game.ID {
		t.Error("giving up left the game open")
	}
}

func TestTheMazeIsPlayedWithNineButtons(t *testing.T) {
	_, _, a := start(t, setup{})
	game := inPrivate(t, a.Command("play", board(trapMaze), private).Reply())
	wantButtons(t, game, "↖️ ⬆️ ↗️ ⬅️ ⏺️ ➡️ ↙️ ⬇️ ↘️ ↩️ Undo 🔄 Restart 💡 Hint 🏳️ Give up 🔀 Another problem")
	if left, _ := standintest.Button(game, "⬅️"); !left.Disabled {
		t.Error("a step off the board is on offer")
	}
	says(t, pressAll(a, game, "Hint"), "cannot be solved at all")
	says(t, pressAll(a, game, "⏺️ Hint"), "no way to win from here")
	says(t, pressAll(a, game, "➡️"), "a wall lands on the player")
}

func TestAGameTooLongForItsButtonsSaysSo(t *testing.T) {
	_, _, a := start(t, setup{})
	game := a.Command("play", board(fixture.Staircase(13)), private).Reply()
	moves := 0
	for ; !strings.Contains(game.Content, "as long as its buttons can remember"); moves += 2 {
		game = pressAll(a, game, "➡️ ⬅️")
	}
	if right, _ := standintest.Button(says(t, game, strings.Repeat("RL", moves/2)), "➡️"); moves < 100 || !right.Disabled {
		t.Errorf("after %d moves the button is %+v", moves, right)
	}
	hides(t, pressAll(a, game, "Undo"), "remember")
	inPrivate(t, a.Command("play", board(fixture.Staircase(14))).Reply(), "too large to play")
}

func TestGeneratedBoardsHaveTheirDifficulty(t *testing.T) {
	_, _, a := start(t, setup{})
	seen := map[string]bool{}
	for _, id := range []int{13460, 16954} {
		for want, name := range []string{"easy", "medium", "hard"} {
			generated := fixture.FirstCase(t, a.Command("play", problem(id), standin.String("difficulty", name)).Reply().Content)
			moves := fixture.Solution(t, generated).Best.Moves
			if moves == "" || generated.Game.Grade(generated.Board(), moves) != solver.Difficulty(want) || seen[generated.Text()] {
				t.Errorf("%s: route %q on\n%s", name, moves, generated.Grid())
			}
			seen[generated.Text()] = true
		}
	}
}

func TestAnUnsolvedBoardTellsItsBudget(t *testing.T) {
	_, _, a := start(t, setup{})
	for id, input := range map[int]string{1600: "3\n4 2\n0 1 0 0\n0 1 1 0", 14442: "2 4 3\n0100\n0110"} {
		invitation := inPublic(t, a.Command("play", board(input), problem(id)).Reply(), "\nK = 3\n")
		inPrivate(t, pressAll(a, invitation, "⬇️ Undo"), "\nK = 3\n")
		inPublic(t, a.Command("solve", board(input), problem(id), standin.Boolean("spoiler", true)).Reply(), "\nK = 3\n")
	}
}
