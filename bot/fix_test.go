package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands"
	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

func fields(form standintest.Form) (values []string) {
	for _, field := range form.Fields {
		values = append(values, field.Component.Value)
	}
	return values
}

func TestARefusalKeepsWhatWasTyped(t *testing.T) {
	_, _, a := start(t, setup{})
	typed := "why @everyone\n```\n#######\n#R...B#\n#..x..#\n#..O..#\n#######\n```"
	mended := map[string]string{"board": strings.Replace(typed, "x", ".", 1)}
	for _, refusal := range []standin.Message{
		a.Submit(a.Command("solve", problem(13460), spoiler).Form(), map[string]string{"board": typed}).Reply(),
		a.Command("solve", board(typed), problem(13460), spoiler).Reply(),
	} {
		form := a.Press(inPrivate(t, refusal, "Row 3, column 4 has `x`"), "✏️").Form()
		if got := fields(form); !slices.Equal(got, []string{typed}) || strings.Count(embed(refusal), "```") != 2 {
			t.Errorf("the form has %q, from:\n%s", got, embed(refusal))
		}
		inPublic(t, a.Submit(form, mended).Reply(), "13460** — try it first")
	}

	form := a.Press(a.Command("check", answer("`five`"), board(twoTilts)).Reply(), "✏️").Form()
	if got := fields(form); !slices.Equal(got, []string{twoTilts, "`five`", ""}) {
		t.Errorf("the form has %q", got)
	}
	inPrivate(t, a.Submit(form, map[string]string{"board": twoTilts, "answer": "2"}).Reply(), "✅", "only 15644 wants the route")
	inPublic(t, a.Submit(a.Press(a.Command("play", board(typed)).Reply(), "✏️").Form(), mended).Reply(), "try it first")

	outputs := a.Press(a.Command("counterexample", problem(13460)).Reply(), "🩺").Form()
	if got := fields(a.Press(a.Submit(outputs, map[string]string{"outputs": "1: 5\n99: 5"}).Reply(), "✏️").Form()); got[0] != "1: 5\n99: 5" {
		t.Errorf("the form has %q", got)
	}

	for _, lost := range []standin.Option{file(typed), board(typed + strings.Repeat(" a", 2000))} {
		wantButtons(t, inPrivate(t, a.Command("solve", lost, problem(13460)).Reply(), "column 4"), "")
	}
	cut := a.Submit(a.Command("solve").Form(), map[string]string{"board": openGrid(70)[:4000]}).Reply()
	wantButtons(t, inPrivate(t, cut, "Attach a longer input as `file`"), "✏️ Fix 📐 Rules")
}

func TestAFileIsHeldToOneProblem(t *testing.T) {
	_, _, a := start(t, setup{})
	says(t, a.Command("solve", board(twoTilts+" 답 1 "+sevenTilts+" 답 7 "+twoTilts+" 답 2")).Reply(),
		"2 of 3 pasted answers are right (judged as 13460)", "**1.** 13460 · 4×6 → `2` ❌")
	says(t, a.Command("solve", board(twoTilts+" 답 1 "+hopeless+" 답 0")).Reply(), "2 of 2 pasted answers are right (judged as 13459)")
	says(t, a.Command("check", answer("answer -1"), board(hopeless), problem(13460)).Reply(), "✅")
	says(t, a.Command("solve", board(twoTilts+"\n출력 1\n2")).Reply(), "so it has no mark")
	says(t, a.Command("solve", file("\xbf\xb9\xc1\xa6 1\n"+twoTilts)).Reply(), "2\nRD", "not UTF-8")
}

func TestSolveBoardFindsTheBoardInAnyMessage(t *testing.T) {
	_, _, a := start(t, setup{})
	program := standin.File{Name: "main.cpp", Data: []byte("int main() { return 0; }")}
	says(t, a.Menu("Solve board", a.Post("##### #RO.# #####", program)).Reply(), "has no `B`")
	stepped := a.Press(a.Command("solve", board(sevenTilts), problem(13460)).Reply(), "▶️").Reply()
	large := a.Command("solve", file(openGrid(20)), problem(1261)).Reply()
	for want, target := range map[string]standin.Message{
		"13460** — solved in 7 tilts": stepped,
		"13460** — solved in 7":       a.ForwardMessage(stepped),
		"1261** — through":            large,
		"solved in 2 tilts":           a.PostRich(standin.Message{Embeds: []standin.Embed{{Description: twoTilts}}}),
	} {
		says(t, a.Menu("Solve board", target).Reply(), want)
	}
}

func TestWhateverComesFromASpoilerStaysOne(t *testing.T) {
	d, _, a := start(t, setup{})
	reply := a.Command("solve", board(twoTilts), spoiler).Reply()
	won := pressAll(a, reply, "🎮 ⬇️ ⬆️ ➡️ ⬇️")
	hides(t, won, "after seeing")
	posting := a.Press(won, "📣")
	first(d, posting)
	result := inPublic(t, posting.Messages()[1], "Result: ||`4 ")
	hides(t, result, "tilt", "best")

	for _, source := range []standin.Message{result, a.Command("solve", board(sevenTilts), spoiler).Reply()} {
		solution := inPrivate(t, pressAll(a, source, "🎮 🏳️"), "RD")
		a.Press(solution, "🧵")
		posts := shared(t, d, solution)
		for _, m := range append(posts, d.Message(posts[0].ChannelID)) {
			hides(t, m, "ilt", "🟨", "```\n2\n", "```\n7\n")
		}
		if title := d.Message(posts[0].ChannelID).Thread.Name; strings.Contains(title, "tilt") {
			t.Errorf("the thread is named %q", title)
		}
	}
}

func TestSharingByAnotherLeavesTheReplayItsOwners(t *testing.T) {
	d, _, a := start(t, setup{})
	reply := a.Command("solve", board(twoTilts)).Reply()
	d.User("b", "en-US").Press(reply, "🧵")
	replay := shared(t, d, reply)[1]
	inPublic(t, a.In(standin.Channel{ID: replay.ChannelID}).Press(replay, "▶️").Reply(), "Tilt 1 of 2")
}

func TestAMemberCannotShareWhereTheyCannotPost(t *testing.T) {
	d, _, a := start(t, setup{})
	muted := a.In(d.AddChannel(standin.Channel{MemberDenied: standin.CreatePublicThreads}))
	inPrivate(t, muted.Press(muted.Command("solve", board(twoTilts)).Reply(), "🧵").Reply(), "you would need **Create Public Threads** here")
	if tried := d.RequestsTo(standintest.StartThread); len(tried) > 0 {
		t.Errorf("it sent %v", tried)
	}
}

func TestWhatStopsOrCannotBeWonSaysSo(t *testing.T) {
	_, _, a := start(t, setup{})
	inPublic(t, a.Command("play", board(hopeless)).Reply(), "⚠️ This board cannot be solved")
	a.Press(a.Command("solve", board("20 0"), problem(1697)).Reply(), "🔁").Await(func(m standin.Message) bool {
		return strings.Contains(m.Content, "Move 15 of 20") && strings.Contains(m.Content, "Press 🔁 to go on")
	})
}

// These are as the first release wrote them.
func TestVersion1ButtonsStillWork(t *testing.T) {
	h := commands.New(time.Minute)
	for id, want := range map[string]string{
		"1nAAA9HMv0OSYDBgf_6DAZ_gMDCFIMQh1PBzE5": "Tilt 4 of 7",
		"1bARg0lAAAAAcBAwZ_-AMDB08JUgpCAQM":      "❌ blue drops on tilt 1",
	} {
		if reply, err := h.Handle(t.Context(), &chat.Request{CustomID: id}); err != nil || !strings.Contains(reply.Content, want) {
			t.Errorf("%s: got %v:\n%s", id, err, reply.Content)
		}
	}
}

func TestOurListsOfAnswersAreNotTakenForInputs(t *testing.T) {
	_, _, a := start(t, setup{})
	for id, input := range map[int]string{7562: "2\n8\n0 0\n7 0\n4\n1 1\n1 1", 13460: twoTilts + "\n" + sevenTilts} {
		says(t, a.Menu("Solve board", a.Command("solve", board(input), problem(id)).Reply()).Reply(), "a list of answers")
	}
}

func TestAnUnknownProblemKeepsTheBoard(t *testing.T) {
	_, _, a := start(t, setup{})
	refusal := inPrivate(t, a.Command("solve", board("5 17"), problem(1234)).Reply(), "1234")
	if typed := a.Press(refusal, "✏️").Form().Fields[0].Component.Value; typed != "5 17" {
		t.Errorf("the form has %q", typed)
	}
}
