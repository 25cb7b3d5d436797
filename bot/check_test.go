package bot_test

import (
	"strings"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
)

func answer(typed string) standin.Option { return standin.String("answer", typed) }

func TestCheck(t *testing.T) {
	_, _, a := start(t, setup{})
	inPrivate(t, a.Command("check", answer("r d"), board(twoTilts)).Reply(), "✅ for 13460 · 15644 · 15653", "a shortest route")
	says(t, a.Command("check", answer("1"), file(twoTilts)).Reply(), "✅ for 13459:", "wrong for 13460 · 15644 · 15653")
	wantButtons(t, says(t, a.Command("check", answer("11"), board(fixture.Staircase(11)), problem(13460)).Reply(), "❌", "within 10 tilts"), "💡 Show the solution")
	says(t, a.Command("check", answer("-1"), board(fixture.Staircase(11)), problem(15653)).Reply(), "❌ the board can be solved", "ten-tilt limit is still there")
	wantFiles(t, says(t, a.Command("check", answer("RDL"), file(fixture.Staircase(30))).Reply(), "red never drops"), "attempt.gif board.txt")
	inPrivate(t, a.Command("check", answer("@everyone"), board(twoTilts)).Reply(), "can't read that answer")
	says(t, a.Command("check", answer(strings.Repeat("LR", 2000)), board(twoTilts)).Reply(), "red never drops", "LR…")

	form := a.Command("check", answer("2"), problem(13460), standin.Boolean("private", false)).Form()
	inPublic(t, a.Submit(form, map[string]string{"board": twoTilts}).Reply(), "13460** — ✅ the answer is right")
}

func TestAWrongRouteIsReplayedWithoutTheRightOne(t *testing.T) {
	_, _, a := start(t, setup{})
	reply := says(t, a.Command("check", answer("5 RDLDL"), board(sevenTilts)).Reply(), "❌ blue drops on tilt 5", "💥", "Tilt 5 of 5", "though blue drops too")
	if causes := strings.Count(reply.Content, "\n- "); causes != 3 {
		t.Errorf("%d causes", causes)
	}
	for _, button := range []string{"◀️", "⏮️"} {
		hides(t, says(t, a.Press(reply, button).Reply(), "❌ blue drops on tilt 5", "though blue drops too"), "RDLDRUL", "7")
	}
	inPrivate(t, a.Press(reply, "💡").Reply(), "7\nRDLDRUL")
}

func TestCheckOffersCausesInEveryFamily(t *testing.T) {
	_, _, a := start(t, setup{})
	for _, c := range []struct {
		problem              int
		input, answer, cause string
	}{
		{2178, "2 3\n111\n001", "3", "Steps are counted rather than cells"},
		{2206, "1 1\n0", "-1", "already the goal"},
		{3055, "2 3\nS.D\nX*X", "2", "Arriving together with the water"},
		{13549, "4 6", "2", "fixed as it enters the queue"},
		{13913, "3 7", "2 7 6 3", "printed backwards"},
		{14940, "2 2\n2 0\n0 1", "0 0 0 0", "do not print -1"},
		{1012, "2\n2 2 1\n0 0\n2 2 1\n1 1", "1 2", "not cleared between cases"},
		{16236, "2\n9 2\n2 1", "0", "own size blocks it"},
	} {
		says(t, a.Command("check", answer(c.answer), board(c.input), problem(c.problem)).Reply(), "❌", "possible cause", c.cause)
	}
}
