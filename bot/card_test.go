package bot_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/commands"
	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

const (
	cardButtons = "▶️ Solve an input 🧪 Judge my code 📊 Compare ✏️ Edit"

	iceBoard = "4 4 R..D ...D D.G. ..D."
	icePage  = "Sample Input 1\n4 4\nR..D\n...D\nD.G.\n..D.\nSample Output 1\n2"
)

// cardIn returns the newest card of a channel.
func cardIn(t *testing.T, d *standintest.Discord, channel standin.Channel) (found standin.Message) {
	t.Helper()
	d.Eventually(func() bool {
		for _, m := range d.Messages(channel) {
			if !m.Private() && m.Author.Bot && strings.HasPrefix(m.Content, "## 📌") {
				found = m
			}
		}
		return found.ID != ""
	})
	return found
}

func previewOf(t *testing.T, u standintest.User, typed map[string]string, files ...standin.File) standin.Message {
	t.Helper()
	return inPrivate(t, outcome(t, u.Submit(u.Command("problem").Form(), typed, files...)))
}

// postIce posts a card whose rules give the answers. Its title is that of a listed problem.
func postIce(t *testing.T, d *standintest.Discord, u standintest.User, channel standin.Channel) (card, told standin.Message) {
	t.Helper()
	u = u.In(channel)
	told = u.Press(previewOf(t, u, map[string]string{"title": "숨바꼭질", "samples": icePage, "rules": slideRules}), "📌").Reply()
	return cardIn(t, d, channel), inPrivate(t, told)
}

func threadOf(card standin.Message) standin.Channel {
	if card.Thread != nil {
		return *card.Thread
	}
	return standin.Channel{ID: card.ChannelID}
}

func solveOnCard(u standintest.User, card standin.Message, input string) standintest.Call {
	return u.Submit(u.Press(card, "▶️").Form(), map[string]string{"board": input})
}

func TestAListedProblemsCardTakesOneCommand(t *testing.T) {
	d, _, a := start(t, setup{})
	inPrivate(t, a.Command("problem", problem(1000)).Reply(), "I don't know", "send `/problem` alone")
	inPrivate(t, a.Command("problem", problem(1697)).Reply(), "The card is posted", "need no `problem`")
	card := says(t, cardIn(t, d, d.General), "1697", "<@"+a.ID+">", "So 🧪, 📊 and answers from accepted code are off")
	wantButtons(t, card, cardButtons)

	// The card names the problem, whatever the thread is called.
	post := d.AddChannel(standin.Channel{Kind: standin.ForumPost, Name: "13549"})
	a.In(post).Command("problem", problem(1697)).Reply()
	for _, thread := range []standin.Channel{*card.Thread, post} {
		b := d.User("b", "en-US").In(thread)
		inPublic(t, b.Command("solve", board("5 17")).Reply(), "1697", "```\n4\n```")
		inPrivate(t, b.Command("check", board("5 17"), answer("4")).Reply(), "1697** — ✅")
		inPrivate(t, b.Menu("Solve board", b.Post("5 17")).Reply(), "1697")
		says(t, b.Command("solve", board("5 17"), problem(13913)).Reply(), "13913")
		says(t, b.Menu("Solve board", b.Post("백준 13549번은요?\n5 17")).Reply(), "13549", "```\n2\n```")
		inPrivate(t, b.Command("problem").Reply(), "has its problem already")
		inPrivate(t, b.Command("problem", problem(2206)).Reply(), "has its problem already")
	}
	inPrivate(t, solveOnCard(a, card, "5 17").Reply(), "1697", "```\n4\n```")
	for _, edit := range [][2]string{{"print(4)", "SPOILER_accepted.py"}, {"", ""}} {
		a.Submit(a.Press(card, "✏️").Form(), map[string]string{"code": edit[0]}).PrivateReply()
		wantFiles(t, d.Message(card.ID), edit[1])
	}
	for _, emoji := range []string{"🧪", "📊"} {
		inPrivate(t, a.Press(card, emoji).Reply(), "only in the servers that my operator has allowed")
	}
}

func TestACardWorksByRulesWhereverItIsPosted(t *testing.T) {
	d, _, a := start(t, setup{})
	for _, channel := range []standin.Channel{{}, {Kind: standin.Announcement, Partial: true}, {Kind: standin.Thread}, {Kind: standin.ForumPost, Partial: true}} {
		card, _ := postIce(t, d, a, d.AddChannel(channel))
		wantFiles(t, says(t, card, "📐 `"+slideRules+"`", "R..D\n", "The rules give the answers"), "problem.toml")
		b := d.User("b", "ko").In(threadOf(card))
		says(t, b.Press(inPublic(t, b.Command("solve", board(iceBoard)).Reply(), "```\n2\n```"), "▶️").Reply(), "1/2")
		inPrivate(t, b.Command("check", board("숨바꼭질\n"+iceBoard), answer("3")).Reply(), "❌")

		// Without the card, its title must not pass for the listed problem's.
		d.Delete(card.ID)
		hides(t, inPrivate(t, b.Command("solve", board("5 17")).Reply(), "1697** — `4`", "13549** — `2`"), "권한")
	}
}

func TestACardsOwnButtonsNeedNoPermission(t *testing.T) {
	d, _, a := start(t, setup{})
	for why, channel := range map[string]standin.Channel{
		"grant me **Read Message History**":  {Denied: standin.ReadMessageHistory},
		"grant me **Create Public Threads**": {Denied: standin.CreatePublicThreads},
		"installed for you":                  {Kind: standin.UserInstalled},
		"direct messages":                    {Kind: standin.DM},
	} {
		card, told := postIce(t, d, a, d.AddChannel(channel))
		says(t, told, "The card is posted", why)
		refusal := inPrivate(t, solveOnCard(a, card, "4 4 R..D").Reply(), "⚠️")
		inPrivate(t, a.Submit(a.Press(refusal, "✏️").Form(), map[string]string{"board": iceBoard}).Reply(), "```\n2\n```")
		edit := a.Submit(a.Press(card, "✏️").Form(), map[string]string{"title": "Ice"})
		says(t, edit.PrivateReply(), "The card is changed")
		wantFiles(t, says(t, d.Message(card.ID), "📌 Ice"), "problem.toml")
		hides(t, inPrivate(t, a.Press(card, "🧪").Reply(), "escapebot stress"), "/counterexample")
		if card.Thread != nil {
			inPrivate(t, a.In(*card.Thread).Command("solve", board("5 17")).Reply(), why)
		}
	}
	if reads := len(d.RequestsTo(standintest.GetMessage)) + len(d.RequestsTo(standintest.History)); reads > 0 {
		t.Errorf("%d reads were tried that could only fail", reads)
	}
	muted := d.AddChannel(standin.Channel{MemberDenied: standin.CreatePublicThreads})
	inPrivate(t, a.In(muted).Command("problem", problem(1697)).Reply(), "you would need **Create Public Threads**")
}

func TestAPreviewNamesEachFaultAndLosesNothing(t *testing.T) {
	d, _, a := start(t, setup{})
	long := "print(2)\n" + strings.Repeat("# padding\n", 500)
	for want, changed := range map[string][2]string{
		"In the rule `wal D`":      {"rules", "wal D"},
		"cannot read sample 2":     {"samples", icePage + "\nSample Input 2\n2 2\nRG\nHint\nunread"},
		"the rules print `2`, but": {"samples", strings.TrimSuffix(icePage, "2") + "7"},
		"I found no sample":        {"samples", "Input\nOutput"},
		"holds up to 10 samples":   {"samples", strings.TrimSpace(strings.Repeat(icePage+"\n", 11))},
		"Which language is this":   {"code", "x"},
		"may have 1000 at most":    {"rules", strings.Repeat("wall D;", 500)},
	} {
		typed := map[string]string{"title": "Ice", "samples": icePage, "rules": slideRules + "; print moves", "code": "print(2)"}
		typed[changed[0]] = changed[1]
		refusal := says(t, previewOf(t, a, typed), "⚠️", want)
		if _, canPost := standintest.Button(refusal, "📌"); canPost {
			t.Errorf("%s: it can be posted", want)
		}
		for name, value := range fieldsOf(a.Press(refusal, "✏️").Form()) {
			if value != typed[name] {
				t.Errorf("%s: the %s came back as %q", want, name, value)
			}
		}
	}

	// Code that no field holds is kept through the menu, the form and the card.
	shown := previewOf(t, a, map[string]string{"title": "Ice", "samples": icePage, "rules": "wal D"}, standin.File{Name: "풀이.py", Data: []byte(long)})
	shown = a.Submit(a.Press(a.Select(shown, 3).Reply(), "✏️").Form(), map[string]string{"rules": slideRules + "; print moves"}).Reply()
	a.Press(says(t, shown, "✅ The rules", "The code has not been tried", "An input that I would make (3)"), "📌").Reply()
	card := says(t, cardIn(t, d, d.General), "SWEA")
	if wantFiles(t, card, "problem.toml SPOILER_accepted.py"); string(card.Attachments[1].Data) != long || strings.Contains(string(card.Attachments[0].Data), "padding") {
		t.Errorf("the problem file is:\n%s", card.Attachments[0].Data)
	}
}

func TestAPreviewIsMendedInPlace(t *testing.T) {
	d, _, a := start(t, setup{})
	first, second := a.In(d.Channel(standin.ForumPost)), map[string]string{"samples": "3\n5 1 40\n\n35"}
	shown := previewOf(t, first, map[string]string{"title": "Gap", "samples": "3\n5 1 4\n\n1", "code": "int main(void) { return 0; }"})
	says(t, first.Press(says(t, shown, "Which language", "<= 10`"), "C").Reply(), "has not been tried")

	// A guess that is left as it is follows the samples. The form is slow, as it is where code is tried.
	form := first.Press(shown, "✏️").Form()
	d.Fail(standintest.Download, 1, standintest.Delay(2100*time.Millisecond))
	if mended := says(t, first.Submit(form, second).Reply(), "<= 100`", "I guessed"); mended.ID != shown.ID {
		t.Error("the old preview is still there")
	}
	wantFiles(t, d.Message(shown.ID), "problem.toml SPOILER_accepted.c")

	first.Command("problem", problem(1697)).Reply()
	inPrivate(t, first.Press(shown, "📌").Reply(), "has its problem already")
}

func TestACardsRulesSpendFromTheRequestsBudget(t *testing.T) {
	_, _, a := start(t, setup{handler: commands.New(50 * time.Millisecond)})
	refusal := says(t, previewOf(t, a, map[string]string{"title": "Ice", "samples": "120", "rules": "input side; print diameter"}), "50ms")
	wantButtons(t, refusal, "✏️ Fix")
}

func TestOnlyItsAuthorEditsACard(t *testing.T) {
	d, _, a := start(t, setup{})
	card, _ := postIce(t, d, a, d.General)
	inPrivate(t, d.User("b", "en-US").Press(card, "✏️").Reply(), "Only <@"+a.ID+">")

	refusal := inPrivate(t, a.Submit(a.Press(card, "✏️").Form(), map[string]string{"title": "Ice", "rules": "wal D"}).Reply(), "`wal D`")
	mended := a.Submit(a.Press(refusal, "✏️").Form(), map[string]string{"rules": slideRules + "; else NO"}).Reply()
	hides(t, d.Message(card.ID), "Ice")
	says(t, a.Press(mended, "📌 Change the card").Reply(), "The card is changed")
	wantButtons(t, says(t, d.Message(card.ID), "Ice"), cardButtons)
	says(t, a.In(*card.Thread).Command("solve", board("1 3 RDG")).Reply(), "```\nNO\n```")

	saved := a.Submit(a.Press(card, "✏️").Form(), nil).PrivateReply()
	d.Delete(card.ID)
	inPrivate(t, a.Press(a.Select(saved, 0).Reply(), "📌").Reply(), "has been deleted")
}

func TestOnlyTheBotsOwnMessageIsACard(t *testing.T) {
	d, _, a := start(t, setup{})
	a.Command("problem", problem(1697)).Reply()
	card, b := cardIn(t, d, d.General), a.In(d.Channel(standin.ForumPost))
	b.ForwardMessage(card)
	card.Content += " <@" + standin.ApplicationID + ">" // so that Discord gives it whole
	copied := b.PostRich(card)
	inPrivate(t, b.Command("solve", board("5 17")).Reply(), "fits several")
	inPrivate(t, b.Press(copied, "✏️").Reply(), "button")
}

func TestATitleStaysText(t *testing.T) {
	d, _, a := start(t, setup{})
	const title = "@everyone <@1> **a** `b` ||c|| [d](https://e.test)"
	a.Press(previewOf(t, a, map[string]string{"title": title, "samples": "Input\n1 5\nS```G\nOutput\n4", "rules": "move 4"}), "📌").Reply()
	card := says(t, cardIn(t, d, d.General), `\@everyone \<\@1\> \*\*a\*\* \`+"`b\\`"+` \|\|c\|\| \[d\](https\://e.test)`, "SˋˋˋG")
	if card.Thread.Name != "🧩 "+title {
		t.Errorf("the thread is %q", card.Thread.Name)
	}
}

func TestACardIsFoundOnlyWhereANewOneCouldBePosted(t *testing.T) {
	d, _, a := start(t, setup{})
	post := d.Channel(standin.ForumPost)
	b := a.In(post)
	for range 99 {
		b.Post("talk")
	}
	card, _ := postIce(t, d, a, post)
	d.Fail(standintest.GetMessage, 1, standintest.Refuse(http.StatusBadRequest, 50008)) // whatever a forum says of a message
	says(t, b.Command("solve", board(iceBoard)).Reply(), "```\n2\n```")
	d.Delete(card.ID)
	inPrivate(t, b.Command("problem").Reply(), "first 100 messages")

	d.Fail(standintest.History, 1, standintest.Refuse(http.StatusForbidden, 50001))
	inPrivate(t, b.Command("solve", board("5 17")).Reply(), "fits several", "no access")
}

func TestTwoPressesPostOneCard(t *testing.T) {
	d, _, a := start(t, setup{})
	shown := previewOf(t, a, map[string]string{"title": "Ice", "samples": icePage, "rules": slideRules})
	d.Fail(standintest.Callback, 1, standintest.Refuse(http.StatusNotFound, 10062)) // the first press is never answered
	post, _ := standintest.Button(shown, "📌")
	if _, err := a.Client.Press(shown.ID, post.CustomID); err != nil {
		t.Fatal(err)
	}
	d.Eventually(func() bool {
		return slices.ContainsFunc(d.Requests(), func(r standintest.Request) bool { return r.Faulted })
	})
	says(t, a.Press(shown, "📌").Reply(), "need no `problem`")
	if public := slices.DeleteFunc(d.Messages(d.General), standin.Message.Private); len(public) != 1 {
		t.Errorf("%d cards", len(public))
	}
}
