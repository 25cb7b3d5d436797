package bot_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

// The problem asks for the gap between the two greatest numbers of a list, which is 0 if the greatest is there twice.
const (
	gapPage  = "Sample Input 1\n4\n5 1 9 2\nSample Output 1\n4\nSample Input 2\n3\n7 7 7\nSample Output 2\n0"
	gapRules = "input N A[N]; assume 2 <= N <= 50; assume 1 <= A <= 9"

	gapRight = "input()\na = sorted(map(int, input().split()))\nprint(a[-1] - a[-2])\n"
	gapWrong = "input()\na = sorted(set(map(int, input().split())))\nprint(a[-1] - a[-2] if len(a) > 1 else 0)\n"
)

func postGap(t *testing.T, d *standintest.Discord, u standintest.User, channel standin.Channel, line, accepted string) standin.Message {
	t.Helper()
	u = u.In(channel)
	u.Press(previewOf(t, u, map[string]string{"title": "Gap", "samples": gapPage, "rules": line, "code": accepted}), "📌").Reply()
	return cardIn(t, d, channel)
}

func judgeOnCard(t *testing.T, u standintest.User, card standin.Message, code string) standin.Message {
	t.Helper()
	return inPrivate(t, outcome(t, u.Submit(u.Press(card, "🧪").Form(), map[string]string{"code": code})))
}

func newestIn(d *standintest.Discord, thread standin.Channel) (newest standin.Message) {
	for _, m := range d.Messages(thread) {
		if !m.Private() {
			newest = m
		}
	}
	return newest
}

// shareIn returns the message that has the code.
func shareIn(t *testing.T, d *standintest.Discord, u standintest.User, verdict standin.Message, thread standin.Channel) standin.Message {
	t.Helper()
	u.Press(verdict, "🧵").Reply()
	shared := newestIn(d, thread)
	wantButtons(t, shared, "🏅 Mark as accepted")
	return shared
}

func compareOn(t *testing.T, d *standintest.Discord, u standintest.User, card standin.Message) standin.Message {
	t.Helper()
	inPrivate(t, outcome(t, u.Press(card, "📊")), "The comparison is in")
	wantButtons(t, says(t, d.Message(card.ID), card.Content), cardButtons)
	return newestIn(d, threadOf(card))
}

func hasRow(t *testing.T, table standin.Message, nth int, u standintest.User, rest string) {
	t.Helper()
	if row := fmt.Sprintf(`(?m)^\*\*%d\.\*\* <@%s>%s · ≥?\d+.ms.·.≥?\d+.MiB$`, nth, u.ID, rest); !regexp.MustCompile(row).MatchString(table.Content) {
		t.Errorf("no row %s in:\n%s", row, table.Content)
	}
}

func TestCodeForAListedProblemIsSharedAndCompared(t *testing.T) {
	d, a := startJudging(t, "main.c")
	a.Command("problem", problem(2206)).Reply()
	card, b := cardIn(t, d, d.General), d.User("b", "en-US")
	thread := *card.Thread
	inPrivate(t, outcome(t, a.Press(card, "📊")), "two programs")

	shareIn(t, d, a, outcome(t, a.In(thread).Command("judge", problem(2206), source("a.c", rightCode(t, "main.c")))), thread)
	shareIn(t, d, b, says(t, outcome(t, b.In(thread).Command("judge", source("b.c", wrongCode(t, "main.c")))), "❌", "2206"), thread)
	table := says(t, compareOn(t, d, b, card), "No. 2 fails on this input", "**2.** `-1`")
	hasRow(t, table, 1, a, " · C · ✅ No counterexample")
	hasRow(t, table, 2, b, " · C · ❌ Wrong answer")
}

func TestFromASampleAndAcceptedCodeToAFixAndAComparison(t *testing.T) {
	d, a := startJudging(t, "main.py")
	typed := map[string]string{"title": "Gap", "samples": gapPage, "code": strings.ReplaceAll(gapRight, "-2", "0")}
	shown := says(t, previewOf(t, a, typed), "does not pass sample 1", "`8`")
	shown = outcome(t, a.Submit(a.Press(shown, "✏️").Form(), map[string]string{"code": gapRight}))
	shown = says(t, awaitText(t, d, shown, "✅ The accepted code"), "📐 `input", "I guessed")
	a.Press(shown, "📌").Reply()
	card := says(t, cardIn(t, d, d.General), "limits are guessed")
	wantFiles(t, card, "problem.toml SPOILER_accepted.py")
	hides(t, card, "sorted")

	b := d.User("b", "en-US").In(*card.Thread)
	inPublic(t, outcome(t, b.Command("solve", board("3 1 800 2"))), "Gap", "```\n3\n1 800 2\n```", "```\n798\n```", "<@"+a.ID+">")
	hides(t, inPrivate(t, outcome(t, b.Command("check", board("3 1 8 2"), answer("5"))), "⚠️", "something else"), "`6`")
	inPrivate(t, outcome(t, b.Command("check", board("3 1 8 2"), answer("6"))), "✅")
	wantFiles(t, outcome(t, b.Command("solve", board("3 1 8 2"), spoiler)), "SPOILER_output.txt")

	verdict := inPrivate(t, outcome(t, b.Menu("Judge code", b.Post("```py\n"+gapWrong+"```"))), "⚠️ It differs from `accepted.py`", "Gap · Python", "<@"+a.ID+">")
	inPrivate(t, outcome(t, b.Press(card, "📊")), "two programs") // private code is not compared
	shareIn(t, d, b, verdict, *card.Thread)
	mended := "# mended\n" + gapRight
	shareIn(t, d, b, says(t, outcome(t, b.Submit(b.Press(verdict, "✏️").Form(), map[string]string{"code": mended})), "✅"), *card.Thread)
	table := says(t, compareOn(t, d, b, card), "They disagree on this input", "**1.** `0`", "**3.** `0`")
	hasRow(t, table, 1, a, " 🏅 · Python · The others are compared with this one")
	hasRow(t, table, 2, b, " · Python · ⚠️ Differs")
	hasRow(t, table, 3, b, " · Python · ✅ No counterexample")
	hides(t, table, "sorted", "**2.** `0`")

	// The limits are the author's own once they have been changed.
	says(t, a.Submit(a.Press(card, "✏️").Form(), nil).PrivateReply(), "The card is changed")
	says(t, d.Message(card.ID), "limits are guessed")
	edit := a.Submit(a.Press(card, "✏️").Form(), map[string]string{"rules": gapRules})
	if edit.PrivateReply(); strings.Contains(fmt.Sprint(edit.Requests()), "⏳") {
		t.Error("progress took the card's place")
	}
	hides(t, says(t, d.Message(card.ID), gapRules), "guessed")
	d.Delete(card.ID)
	wantFiles(t, inPrivate(t, outcome(t, b.Submit(b.Press(verdict, "✏️").Form(), nil)), "card has been deleted"), "main.py")
}

// awaitText waits for a message that is changed in place.
func awaitText(t *testing.T, d *standintest.Discord, m standin.Message, part string) standin.Message {
	t.Helper()
	d.Eventually(func() bool { return strings.Contains(d.Message(m.ID).Content, part) })
	return d.Message(m.ID)
}

func TestSharedCodeGivesTheAnswersWhileItIsMarked(t *testing.T) {
	d, a := startJudging(t, "main.py")
	post := d.Channel(standin.ForumPost)
	card := postGap(t, d, a, post, gapRules, "")
	a, b := a.In(post), d.User("b", "en-US").In(post)
	solved := func() standin.Message {
		return b.Command("solve", board("3 1 8 8"), private).Await(func(m standin.Message) bool { return !strings.HasPrefix(m.Content, "⏳") })
	}

	bad := shareIn(t, d, a, says(t, judgeOnCard(t, a, card, "print(4)"), "❌", "7 7 7"), post)
	wrong := shareIn(t, d, a, says(t, judgeOnCard(t, a, card, gapWrong), "⚠️ It passes the samples", "🏅"), post)
	for range 150 {
		b.Post("talk")
	}
	right := shareIn(t, d, b, judgeOnCard(t, b, card, gapRight), post)
	shareIn(t, d, b, judgeOnCard(t, b, card, "# mine\n"+gapWrong), post)
	says(t, solved(), "No accepted code")
	hasRow(t, compareOn(t, d, a, card), 4, b, " · Python · Same answers as no. 2")

	inPrivate(t, b.Press(wrong, "🏅").Reply(), "Only <@"+a.ID+">")
	a.Press(bad, "🏅").Reply()
	mark := inPublic(t, a.Press(wrong, "🏅").Reply(), "🏅", wrong.ID)
	says(t, solved(), "```\n7\n```", "did not pass the samples")

	// One claim must not hide a counterexample.
	b.Press(right, "🏅").Reply()
	hasRow(t, compareOn(t, d, a, card), 4, b, " · Python · Same answers as no. 2")
	says(t, solved(), "programs disagree", "```\n7\n```", "```\n0\n```")
	says(t, judgeOnCard(t, a, card, gapWrong), "⚠️ It differs from `accepted2.py`", "`accepted.py` gave", "programs disagree")

	inPrivate(t, b.Press(mark, "↩️").Reply(), "Only <@"+a.ID+">")
	retraction := inPublic(t, a.Press(mark, "↩️").Reply(), "no longer")
	hides(t, says(t, solved(), "```\n0\n```"), "disagree")
	a.Press(retraction, "🏅").Reply()
	d.Delete(right.ID)
	hides(t, says(t, solved(), "```\n7\n```"), "disagree")
}

func TestWithoutHistoryACardJudgesByItsOwnCode(t *testing.T) {
	d, a := startJudging(t, "main.py")
	const grant = "grant me **Read Message History**"
	card := postGap(t, d, a, d.AddChannel(standin.Channel{Denied: standin.ReadMessageHistory}), gapRules, gapRight)
	says(t, outcome(t, solveOnCard(a, card, "2\n4 6")), "```\n2\n```", grant)
	verdict := says(t, judgeOnCard(t, a, card, gapWrong), "⚠️ It differs from `accepted.py` on this input:")
	inPrivate(t, a.Press(shareIn(t, d, a, verdict, *card.Thread), "🏅").Reply(), grant)
	inPrivate(t, outcome(t, a.Press(card, "📊")), grant)
	wantFiles(t, says(t, outcome(t, a.Submit(a.Press(verdict, "✏️").Form(), nil)), grant), "main.py")

	// In a server that is not allowed, not even the accepted code is run.
	elsewhere := postGap(t, d, a, d.AddChannel(standin.Channel{GuildID: "7"}), gapRules, "raise SystemExit(1)\nprint(1)")
	inPrivate(t, solveOnCard(a, elsewhere, "2\n4 6").Reply(), "Only accepted code can answer", "only in the servers")
}

func TestCodeIsJudgedByACardsRules(t *testing.T) {
	d, a := startJudging(t, "main.py")
	card, _ := postIce(t, d, a, d.General)
	verdict := says(t, judgeOnCard(t, a, card, "print(3)"), "❌ Wrong answer", "숨바꼭질 · Python")
	inPrivate(t, a.Press(verdict, "▶️").Reply(), "```\n2\n```")
	says(t, shareIn(t, d, a, verdict, *card.Thread), "숨바꼭질 · Python")
	for _, form := range []standintest.Form{a.Press(verdict, "✏️").Form(), a.In(*card.Thread).Command("judge").Form()} {
		if len(form.Fields) != 1 {
			t.Errorf("the form asks for %+v", form.Fields)
		}
	}
}
