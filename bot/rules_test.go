package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

const (
	slideRules = "wall D; from R; move 4 slide"
	slideBoard = "R..D ...D .G.. DD.D"
)

func rules(line string) standin.Option { return standin.String("rules", line) }

// fieldsOf returns what a form has in each field.
func fieldsOf(form standintest.Form) map[string]string {
	values := map[string]string{}
	for _, f := range form.Fields {
		values[f.Component.CustomID] = f.Component.Value
	}
	return values
}

func TestAReplyByRulesIsAnOrdinaryOne(t *testing.T) {
	d, _, a := start(t, setup{})
	reply := inPrivate(t, a.Command("solve", board("R..D ...D D.G. ..D."), rules(slideRules)).Reply(), "📐 `"+slideRules+"`", "```\n2\n```", "`D` is a wall")
	wantButtons(t, reply, "⏮️ ◀️ ▶️ ⏭️ 🔁 🧵 Share 🎞️ GIF 🎮 Play it 🔍 Search 📐 Rules")
	says(t, a.Press(reply, "⏭️").Reply(), "2 of 2")
	wantFiles(t, a.Press(reply, "🎞️").Reply(), "replay.gif")
	wantFiles(t, a.Press(reply, "🔍").Reply(), "search.gif")
	game := a.Press(a.Press(reply, "🎮").Reply(), "➡️").Reply()
	says(t, a.Press(game, "⬇️").Reply(), "the fewest possible")

	a.Press(reply, "🧵")
	posts := shared(t, d, reply)
	b := d.User("b", "ko").In(standin.Channel{ID: posts[0].ChannelID})
	inPrivate(t, b.Press(posts[1], "▶️").Reply(), "규칙으로 풀기", slideRules, "1/2")
	inPrivate(t, b.Menu("Solve board", posts[0]).Reply(), slideRules, "```\n2\n```")
	inPublic(t, a.Command("solve", board(slideBoard), rules(slideRules), standin.Boolean("private", false)).Reply(), slideRules)
}

func TestRulesAreTestedOnASampleAndChanged(t *testing.T) {
	_, _, a := start(t, setup{})
	const sample = "3 3\nS.#\n#..\n##G\n답: 2"
	form := a.Command("solve").Form()
	wrong := inPrivate(t, a.Submit(form, map[string]string{"board": sample, "rules": "wall #\nmove 4"}).Reply(), "❌ Pasted answer `2`", "check the rules")
	form = a.Press(a.Press(wrong, "▶️").Reply(), "📐").Form()
	typed := fieldsOf(form)
	if typed["board"] != sample || typed["rules"] != "wall #\nmove 4" {
		t.Fatalf("the form has %q", typed)
	}
	typed["rules"] = "move 8"
	inPrivate(t, a.Submit(form, typed).Reply(), "✅ Pasted answer `2`")
}

func TestAnUnknownInputGetsProposedRules(t *testing.T) {
	_, _, a := start(t, setup{})
	for pasted, want := range map[string]string{
		"3 5\nSOOOL\nXXXXO\nOOOOE":        "from S; to E; wall X; via L",
		"백준 2151\n3\n1 0 0\n0 0 0\n0 0 0": "open 1; print regions",
	} {
		question := inPrivate(t, a.Command("solve", board(pasted)).Reply(), "⚠️")
		form := a.Press(question, "📐").Form()
		if typed := fieldsOf(form); typed["rules"] != want || typed["board"] != pasted {
			t.Fatalf("the form has %q", typed)
		}
		inPrivate(t, a.Submit(form, fieldsOf(form)).Reply(), "By rules", want)
	}
}

func TestBadRulesCanBeFixed(t *testing.T) {
	_, _, a := start(t, setup{})
	large := corridor(71, 71, false)
	for _, input := range []standin.Option{board(slideBoard), file(slideBoard), file(large)} {
		refusal := inPrivate(t, a.Command("solve", input, rules("wal `D; from R")).Reply(), "⚠️", "`wall`")
		form := a.Press(refusal, "✏️").Form()
		typed := fieldsOf(form)
		if typed["rules"] != "wal `D; from R" {
			t.Fatalf("the form has %q", typed)
		}
		typed["rules"] = "wall D #"
		inPrivate(t, a.Submit(form, typed).Reply(), "By rules", "```")
	}
	says(t, a.Command("solve", board(slideBoard), rules(slideRules), problem(2206)).Reply(), "Give just one")
	says(t, a.Command("solve", board(corridor(41, 41, false)), rules("collect .")).Reply(), "⚠️", "too many states")
}

func TestCheckAndPlayTakeRules(t *testing.T) {
	_, _, a := start(t, setup{})
	check := func(answer string) standin.Message {
		return a.Command("check", board("R..D ...D D.G. ..D."), rules(slideRules), standin.String("answer", answer)).Reply()
	}
	says(t, check("2"), "✅", slideRules)
	says(t, a.Press(says(t, check("4"), "❌"), "💡").Reply(), "```\n2\n```")
	game := inPrivate(t, a.Command("play", rules("from 0; to 1; keys a-b")).Reply(), "your move")
	says(t, a.Press(game, "Hint").Reply(), "you can win in")
	says(t, a.Command("play", rules("open 1; print regions")).Reply(), "cannot be played")
	says(t, a.Command("play", board("S# #G")).Reply(), "No move can be made")
	says(t, a.Command("play", board(corridor(9, 20, false)), rules("move 4; move knight cost 99; move diagonal cost 99; wall # X")).Reply(), "longer than a game's buttons")
}

func TestRulesAndCellsStayText(t *testing.T) {
	_, _, a := start(t, setup{})
	reply := a.Command("solve", board("S# #G"), rules("wall # \"`\"; else ||no||"), spoiler, standin.Boolean("private", false)).Reply()
	if strings.Count(reply.Content, "`")%2 != 0 || !bar.MatchString(reply.Content) {
		t.Errorf("the markup is broken:\n%s", reply.Content)
	}
	says(t, a.Press(reply, "▶️").Reply(), "```\n||no||\n```")
}

func TestRulesAreSuggestedAndTaught(t *testing.T) {
	d, _, a := start(t, setup{})
	suggested := a.Suggest("solve", "rules", "slide")
	if len(suggested) != 3 || suggested[0].Name != "slide" || suggested[1].Name != slideRules {
		t.Errorf("got %v", suggested)
	}
	if long := a.Suggest("solve", "rules", strings.Repeat("wall #; ", 13)); len(long) > 0 {
		t.Errorf("got %v", long)
	}
	for _, user := range []standintest.User{a, d.User("b", "ko")} {
		page := user.Command("help", standin.String("problem", user.Suggest("help", "problem", "")[0].Name)).Reply()
		if !strings.Contains(page.Embeds[0].Description, "12. ") {
			t.Errorf("got %+v", page)
		}
	}
	says(t, a.Command("help", problem(2206)).Reply(), "wall 1; break 1; print cells")
}

func TestRulesUnderAVerdictReopenTheCheck(t *testing.T) {
	d, _, a := start(t, setup{})
	korean := d.User("b", "ko")
	const diagonal = "S..\n...\n..G"
	for _, c := range []struct {
		by                           standintest.User
		input, rules, answer, mended string
	}{
		{a, diagonal, "move 4", "2", "move 8"},
		{korean, diagonal, "move 4", "2", "move 8"},
		{a, diagonal, "move 4; print cost; print route", "1 R", ""},
		{a, diagonal, "move 4", "⬅️ ⬅️", ""},
		{a, "2\n2 2\nS.\n.G\n1 2\nSG", "input cases rows cols grid", "1 1", "input cases rows cols grid; move 8"},
		{a, strings.ReplaceAll(corridor(31, 31, false), " ", "\n"), "move 4", "-1", "wall # ."},
	} {
		wrong := says(t, c.by.Command("check", board(c.input), rules(c.rules), answer(c.answer)).Reply(), "❌")
		if _, replays := standintest.Button(wrong, "⏮️"); replays {
			wrong = c.by.Press(wrong, "🔁").Reply()
		}
		form := c.by.Press(wrong, "📐").Form()
		typed := fieldsOf(form)
		if typed["answer"] != c.answer || typed["rules"] != c.rules || !strings.HasSuffix(strings.TrimSpace(typed["board"]), c.input) {
			t.Errorf("after %q, the form has %q", c.answer, typed)
		}
		if typed["rules"] = c.mended; c.mended != "" {
			inPrivate(t, c.by.Submit(form, typed).Reply(), "✅")
		}
	}
	wrong := a.Command("check", board(diagonal), rules("move 8"), answer("4")).Reply()
	inPrivate(t, a.Submit(a.Press(wrong, "📐").Form(), map[string]string{"rules": ""}).Reply(), "✅")
}

func TestEachLessonRunsAtAPressAndCanBeChanged(t *testing.T) {
	d, _, _ := start(t, setup{})
	outputs := strings.Split("6,4,6,9,3\n3,#1 3,3,6\n1 2 3 4,4\nPDDP,10,4,3\nDRD", ",")
	for locale, keyword := range map[string]string{"en-US": "wall X", "ko": "벽 X"} {
		u := d.User("u"+locale, locale)
		page := inPrivate(t, u.Command("help", standin.String("problem", "rules")).Reply())
		if contents := page.Embeds[0].Description; !strings.Contains(contents, keyword) || !strings.Contains(contents, "12. ") {
			t.Errorf("the contents are %s", contents)
		}
		for i, output := range outputs {
			page = inPrivate(t, u.Press(page, "📖").Reply(), fmt.Sprintf("%d/12", i+1))
			inPrivate(t, u.Press(page, "▶️").Reply(), "```\n"+output+"\n```")
			form := u.Press(page, "📐").Form()
			inPrivate(t, u.Submit(form, fieldsOf(form)).Reply(), "```\n"+output+"\n```")
		}
		says(t, u.Select(page, 0).Reply(), "1/12", keyword)
	}
}

func TestALineIsProposedForLinks(t *testing.T) {
	_, _, a := start(t, setup{})
	for input, want := range map[string]string{
		"5 4\n1 2\n2 3\n3 4\n2 5":                  "input nodes M E[M](a b); link a - b; from first; print distances",
		"4\n3\n1 2 7\n2 3 1\n3 4 20\n1 4":          "input nodes M E[M](a b w) from to; link a - b; cost w",
		"5 4\n0 1\n1 2\n2 3\n1 4":                  "input nodes M E[M](a b); link a - b; from first; print distances; base 0",
		"6, [[3,6],[4,3],[3,2],[1,3],[1,2],[5,2]]": "input nodes E[](a b); link a - b; from first; print distances",
		"4 3\n1 0 1\n1 1 1\n0 0 1\n1 1 1":          "wall 0; print cells",
	} {
		form := a.Press(a.Command("solve", board(input)).Reply(), "📐").Form()
		if got := fieldsOf(form)["rules"]; got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestAGraphTooLargeForItsButtonsTravelsInAFile(t *testing.T) {
	const line = "input nodes M E[M](a b); link a > b"
	var links strings.Builder
	for node := 1; node < 400; node++ {
		fmt.Fprintln(&links, node, node+1)
	}
	chain := "400 399\n" + links.String()
	d, _, a := start(t, setup{})
	reply := inPrivate(t, a.Command("solve", file(chain), rules(line)).Reply(), "arrives in 399 moves")
	wantFiles(t, reply, "board.txt steps.txt replay.gif")
	wantFiles(t, a.Press(reply, "🔍").Reply(), "distances.txt search.gif")
	a.Press(reply, "🧵")
	shared(t, d, reply)

	hidden := inPublic(t, a.Command("solve", file(chain), rules(line), standin.Boolean("private", false), standin.Boolean("spoiler", true)).Reply(), "try it first")
	wantFiles(t, hidden, "board.txt board.gif")
	says(t, a.Press(hidden, "💡").Reply(), "arrives in 399 moves")
}

func TestAPuzzleWithNoBoardIsPlayedByItsMoves(t *testing.T) {
	_, _, a := start(t, setup{})
	game := a.Command("play", board("2 7"), rules("input A B; var x = A in 0..9; move set x = x + 1; move set x = x * 3; until x == B")).Reply()
	wantButtons(t, game, "A: x = x + 1 B: x = x * 3 ↩️ Undo 🔄 Restart 💡 Hint 🏳️ Give up")
	game = says(t, a.Press(game, "B: x = x * 3").Reply(), "`x: 2 → 6`", "A = 2, B = 7")
	says(t, a.Press(game, "💡").Reply(), "Hint: A,")
	says(t, a.Press(game, "A: x = x + 1").Reply(), "the fewest possible")
}
