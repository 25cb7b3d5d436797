package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"escapebot/commands"
	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
)

func TestCommandsAreRegisteredInOneOverwrite(t *testing.T) {
	d, _, _ := start(t, setup{})
	var got []string
	for _, command := range d.Commands(d.General.ID) {
		words := []string{command.Name + "=" + command.Names["ko"]}
		for _, option := range command.Parameters {
			words = append(words, option.Name+map[bool]string{true: "!"}[option.Required])
		}
		got = append(got, strings.Join(words, " "))
	}
	want := `solve=풀이 board file problem rules private spoiler
check=채점 answer! board file problem rules private
counterexample=반례 problem! private
play=게임 board problem rules difficulty private
judge=제출 problem rules file language board
problem=문제 problem
help=도움말 problem
Solve board=보드 풀기
Judge code=코드 채점`
	if puts := d.RequestsTo(standintest.Register); strings.Join(got, "\n") != want || len(puts) != 1 {
		t.Errorf("%d overwrites gave:\n%s", len(puts), strings.Join(got, "\n"))
	}
}

func TestAReplayIsSteppedAcrossARestart(t *testing.T) {
	d, first, a := start(t, setup{})
	call := a.Command("solve", board(twoTilts))
	reply := call.Reply()
	want := "**Marble escape · 15644** — solved in 2 tilts\n-# I recognised the problem from its input.\n```\n2\nRD\n```\n" +
		"🟫🟫🟫🟫🟫🟫\n🟫🔴🟨🟨🔵🟫\n🟫⬜🟫🕳️🟫🟫\n🟫🟫🟫🟫🟫🟫\n" +
		"Start · red's path is traced\n-# For related problems: 13459: 1 · 13460: 2 · 15653: 2"
	if reply.Content != want || reply.Private() || len(call.Requests()) != 1 {
		t.Fatalf("got, in %d calls:\n%s", len(call.Requests()), reply.Content)
	}
	wantButtons(t, reply, "⏮️ ◀️ ▶️ ⏭️ 🔁 🧵 Share 🎞️ GIF 🎮 Play it 🔍 Search 🔀 Another problem")
	says(t, a.Press(reply, "▶️").Reply(), "🟫🟨🟨🔴🔵🟫", "Tilt 1 of 2 ➡️")

	if err := first.stop(); err != nil {
		t.Fatal(err)
	}
	launch(t, d, setup{})
	d.WaitSessions(2)
	says(t, a.Press(reply, "▶️").Reply(), "🟫⬜🟫🎉🟫🟫", "Tilt 2 of 2 ⬇️", "2\nRD")
	says(t, a.Press(reply, "◀️").Reply(), "Tilt 1 of 2")
	if again := a.Press(reply, "⏮️").Reply(); again.Content != want || again.ID != reply.ID {
		t.Errorf("back at the start:\n%s", again.Content)
	}
	says(t, a.Press(reply, "⏭️").Reply(), "Tilt 2 of 2")
}

func TestPublishedBoards(t *testing.T) {
	cases := fixture.Published(t)
	_, _, a := start(t, setup{})
	for _, c := range cases {
		if c.Problem == 13913 { // any fastest route is right
			says(t, a.Command("check", answer(c.Answer), board(c.Input), problem(13913)).Reply(), "✅")
			continue
		}
		if len(c.Answer) > 700 {
			continue // it comes as a file
		}
		says(t, a.Command("solve", board(strings.Join(strings.Fields(c.Input), " ")), problem(int(c.Problem))).Reply(), "```\n"+c.Answer+"\n```")
	}
}

func TestOthersGetAPrivateCopyInTheirLanguage(t *testing.T) {
	d, _, a := start(t, setup{})
	b := d.User("b", "ko")
	reply := b.Command("solve", board(sevenTilts)).Reply()
	copied := inPrivate(t, a.Press(reply, "▶️").Reply(), "Tilt 1 of 7")
	if next := says(t, a.Press(copied, "▶️").Reply(), "Tilt 2 of 7"); next.ID != copied.ID {
		t.Error("the copy was not stepped in place")
	}
	says(t, d.Message(reply.ID), "시작")
	b.Locale = "en-US"
	inPublic(t, b.In(d.General).Press(reply, "▶️").Reply(), "기울이기 1/7")
}

func TestNoIsExplained(t *testing.T) {
	_, _, a := start(t, setup{})
	wantButtons(t, says(t, a.Command("solve", board(hopeless)).Reply(), "never without blue", "```\n-1\n```"), "🧵 Share 🎞️ GIF 🎮 Play it 🔍 Search 🔀 Another problem")
	long := says(t, a.Command("solve", board(fixture.Staircase(11))).Reply(), "needs 17 tilts, the limit is 10", "```\n-1\n```", "15653: 17", "larger than the judge's")
	says(t, a.Press(long, "⏭️").Reply(), "Tilt 17 of 17", "🎉")
	trap := says(t, a.Command("solve", board(trapMaze)).Reply(), "cut off by second 2", "```\n0\n```")
	says(t, a.Press(trap, "▶️").Reply(), "🟩🟩⬜", "could be on 2 cells")
	says(t, a.Press(trap, "▶️").Reply(), "no cell is left")
}

func TestEveryWayToSendABoard(t *testing.T) {
	d, _, a := start(t, setup{})
	lines := strings.Replace(strings.ReplaceAll(twoTilts, " ", "\r\n"), "\r\n", " ", 1)
	attached := standin.File{Name: "1.in", Data: []byte(lines)}
	form := a.Command("solve", private, problem(13459)).Form()
	inPrivate(t, a.Submit(form, map[string]string{"board": lines}).Reply(), "13459", "```\n1\n```")
	inPublic(t, a.Command("solve", file(lines)).Reply(), "2\nRD")
	inPublic(t, a.In(d.Channel(standin.DM)).Command("solve", board(twoTilts)).Reply(), "2\nRD")
	for _, target := range []standin.Message{
		a.Post("why...\n```\n" + lines + "```"),
		a.Post("see the file", standin.File{Name: "a.png", Data: []byte("\x89PNG\r\n\x1a\n")}, attached),
		a.Forward(lines),
		a.Forward("", attached),
		a.Press(a.Command("solve", board(twoTilts)).Reply(), "▶️").Reply(),
		a.Command("solve", board(twoTilts), spoiler).Reply(),
		d.User("b", "ko").Command("play", board(twoTilts)).Reply(),
	} {
		if _, ok := standintest.Button(inPrivate(t, a.Menu("Solve board", target).Reply(), "2\nRD"), "🧵"); !ok {
			t.Error("no Share button")
		}
	}
	says(t, a.Command("solve", board(twoTilts+" 답 3")).Reply(), "❌ Pasted answer `3`: there is a shorter route")
}

func TestErrorsArePrivateAndInert(t *testing.T) {
	d, _, a := start(t, setup{})
	for want, options := range map[string][]standin.Option{
		"Row 2, column 4 has `@`": {board("##### #RO@# #####")},
		"I found no board":        {board("@everyone <@1> [x](http://x)")},
		"board is always 8×8":     {board(twoTilts), problem(16954)},
		"both `board` and `file`": {board(twoTilts), file(twoTilts)},
		"over 4 MiB":              {file(strings.Repeat(" ", 4<<20) + twoTilts)},
		"more than 25 boards":     {board(strings.Repeat(twoTilts+" ", 26))},
		"the limit is 100.":       {file(fixture.Scattered(101, 1))},
		"I found no board. Paste": {file("")},
		"not text":                {standin.Upload("file", standin.File{Name: "a.png", Data: []byte("\x89PNG\r\n\x1a\n")})},
	} {
		hides(t, inPrivate(t, a.Command("solve", options...).Reply(), want), "everyone")
	}
	inPrivate(t, d.User("b", "ko").Command("solve", board("##### #RO.# #####")).Reply(), "`B` 칸이 없어요")
	d.Fail(standintest.Download, 1, standintest.Refuse(404, 0))
	inPrivate(t, a.Command("solve", file(twoTilts)).Reply(), "couldn't download")
}

func TestATimeoutStopsTheSearchAndSaysSo(t *testing.T) {
	_, _, a := start(t, setup{handler: commands.New(20 * time.Millisecond)})
	huge := strings.Repeat(fixture.Lattice(100)+"\n", 20)
	says(t, a.Command("solve", file(huge), problem(15653)).PrivateReply(), "I stopped the search after 20ms")
}

func TestALargeBoardComesAsFiles(t *testing.T) {
	_, _, a := start(t, setup{})
	reply := says(t, a.Command("solve", file(fixture.Staircase(16)), problem(15653)).Reply(), "Route: `RDRU")
	wantFiles(t, reply, "board.txt replay.gif")
	wantButtons(t, reply, "🧵 Share 🔍 Search")

	reply = says(t, a.Command("solve", file(fixture.Staircase(60))).Reply(), "the limit is 10", "route is in the attached file")
	wantFiles(t, reply, "board.txt route.txt replay.gif")
	says(t, reply, fmt.Sprint("15653: ", len(reply.Attachments[1].Data)-1))
}

func TestSeveralBoards(t *testing.T) {
	d, _, a := start(t, setup{})
	samples := "예제 입력 1 복사 4 6 ###### #R..B# #.#O## ###### 예제 출력 1 복사 2 RD " +
		"예제 입력 2 복사 3 5 ##### #RO.# ##### 예제 출력 2 복사 1 " +
		"예제 입력 3 복사 " + openMaze + " 예제 출력 3 복사 0 " +
		"예제 입력 4 복사 7 5 ##### #R..# #...# #..O# ##### #B### ##### 예제 출력 4 복사 2 RD " + fixture.Staircase(16)
	call := a.Command("solve", board(samples))
	d.Eventually(func() bool { return len(call.Messages()) == 2 })
	wantButtons(t, inPrivate(t, call.Messages()[1], "Board 2: The board has no `B`"), "✏️ Fix")
	reply := inPublic(t, call.Messages()[0],
		"**5 boards** — 2 of 3 pasted answers are right",
		"**1.** 15644 · 4×6 → `2 RD` ✅\n",
		"**2.** ⚠️ I could not read this one.\n",
		"**3.** 16954 · 8×8 → `1` ❌ Pasted answer `0`: the board can be solved",
		"**4.** 15644 · 7×5 → `2 DR` ✅\n",
		"**5.** 15644 · 16×16 → `-1` needs 39 tilts, the limit is 10")
	if options := reply.Controls()[1].Options; len(options) != 4 {
		t.Errorf("the menu has %+v", options)
	}
	says(t, a.Press(inPrivate(t, a.Select(reply, 1).Reply(), "escaped in 7 seconds"), "▶️").Reply(), "Second 1 of 7")

	wantFiles(t, inPrivate(t, a.Select(reply, 3).Reply(), "needs 39 tilts"), "board.txt replay.gif")

	hides(t, says(t, first(d, a.Command("solve", board(samples), spoiler)), "→ ||`2 RD "), "✅", "❌", "are right")

	crowded := a.Command("solve", board(strings.Repeat(hopeless+" 답 1 ", 25))).Reply()
	wantFiles(t, says(t, crowded, "**25.** 15644 · 3×6 → `-1` ❌"), "answers.md board.txt")
}

// first returns a reply that another message follows.
func first(d *standintest.Discord, call standintest.Call) standin.Message {
	d.Eventually(func() bool { return len(call.Messages()) == 2 })
	return call.Messages()[0]
}

func TestHelpHasAnExampleThatWorks(t *testing.T) {
	d, _, a := start(t, setup{})
	inPrivate(t, d.User("b", "ko").Command("help").Reply(), "/풀이")
	_, example, _ := strings.Cut(inPrivate(t, a.Command("help").Reply(), "/counterexample").Content, "/solve board: ")
	example, _, _ = strings.Cut(example, "\n")
	says(t, a.Command("solve", board(example)).Reply(), "solved in")
}
