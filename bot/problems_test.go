package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func flat(input string) string { return strings.Join(strings.Fields(input), " ") }

// firstCase returns the first case of a problem's example, and the output that the naive solution gives it.
func firstCase(p *solver.Problem) (input, output string) {
	example, _ := p.Read(p.Example)
	input = example.Case(0).Text()
	return input, strings.TrimSpace(contestant.Right(int(p.ID))(input))
}

func TestEveryProblemIsSolvedSteppedSharedAndChecked(t *testing.T) {
	d, _, _ := start(t, setup{})
	for i, p := range problems.All() {
		if p.In.Maker != nil {
			continue // TestEveryFileIsSolvedCheckedAndSearched has those
		}
		a, id := d.User("a", []string{"en-US", "ko"}[i%2]), problem(int(p.ID))
		input, output := firstCase(p)
		shown := output
		if p.Out.Shape().Route == solver.Stops {
			shown, _, _ = strings.Cut(output, "\n") // its route may be another
		}
		reply := inPublic(t, a.Command("solve", board(flat(input)), id).Reply(), p.ID.String(), "```\n"+shown+"\n")
		quoted := "```\n" + input + "```"
		if next := a.Press(reply, "▶️").Reply(); next.ID != reply.ID || next.Content == reply.Content {
			t.Errorf("%d was not stepped:\n%s", p.ID, next.Content)
		}
		a.Press(reply, "🧵")
		writeUp := says(t, shared(t, d, reply)[0], quoted, "<@"+a.ID+">")
		if last := writeUp.Attachments[len(writeUp.Attachments)-1]; last.Filename != "replay.gif" {
			t.Errorf("%d was shared with %s", p.ID, last.Filename)
		}

		says(t, a.Command("check", answer(flat(output)), board(input), id).Reply(), "✅")
		wantButtons(t, says(t, a.Command("check", answer("977"), board(input), id).Reply(), "❌"), map[int]string{0: "💡 Show the solution", 1: "💡 풀이 보기"}[i%2])
		says(t, a.Command("solve", board(input+"답: "+output), id).Reply(), "✅")

		hidden := says(t, a.Command("solve", file(input), id, spoiler).Reply(), "||`")
		before, _, _ := strings.Cut(hidden.Content, "||`")
		_, after, _ := strings.Cut(hidden.Content, "`||")
		if strings.Contains(before, "```") || strings.ContainsAny(after, "🟨🟧🟠[") && p.ID != 16954 {
			t.Errorf("%d gives its answer away:\n%s", p.ID, hidden.Content)
		}
		says(t, inPrivate(t, a.Press(a.Command("help", id).Reply(), "▶️").Reply(), p.ID.String()), shown)

		_, searchable := standintest.Button(reply, "🔍")
		_, playable := standintest.Button(reply, "🎮")
		if searchable != p.HasSearch() || playable != (p.Game != nil && p.Game.Pad != nil) {
			t.Errorf("%d has the buttons %v", p.ID, standintest.Buttons(reply))
		}
	}
}

func TestEveryFileIsSolvedCheckedAndSearched(t *testing.T) {
	d, _, _ := start(t, setup{})
	for i, p := range problems.Index.Reserves() {
		t.Run(p.ID.FileName(), func(t *testing.T) {
			a, id := d.User("a", []string{"en-US", "ko"}[i%2]), problem(int(p.ID))
			input, output := firstCase(p)
			reply := inPublic(t, a.Command("solve", board(flat(input)), id).Reply(), p.FullID(), "```\n"+output+"\n")
			inPrivate(t, a.Press(reply, "🔍").Reply())
			says(t, a.Command("check", answer(flat(output)), board(input), id).Reply(), "✅")
			says(t, a.Command("solve", board(input+"답: "+output), id).Reply(), "✅")
			says(t, inPrivate(t, a.Press(a.Command("help", id).Reply(), "▶️").Reply(), p.FullID()), output)
		})
	}
}

func TestEveryBoardIsWonByFollowingTheHints(t *testing.T) {
	_, _, a := start(t, setup{})
	for _, p := range problems.All() {
		game := a.Command("play", problem(int(p.ID)), standin.String("difficulty", "easy"), private).Reply()
		if p.Game == nil || p.Game.Pad == nil {
			inPrivate(t, game, "cannot be played")
			continue
		}
		if strings.Contains(p.Line, "var ") {
			continue // its hints are letters or a start to choose, and no arrows
		}
		for !strings.Contains(game.Content, "(with hints)") {
			_, hint, _ := strings.Cut(a.Press(game, "Hint").Reply().Content, "Hint: ")
			arrow, _, _ := strings.Cut(hint, ",")
			game = a.Press(game, arrow).Reply()
		}
		says(t, game, "the fewest possible!")
	}
}

func TestSearchShowsTheDistances(t *testing.T) {
	_, _, a := start(t, setup{})
	search := func(options ...standin.Option) standin.Message {
		return inPrivate(t, a.Press(a.Command("solve", options...).Reply(), "🔍").Reply())
	}
	wantFiles(t, says(t, search(board("2 3 010 110"), problem(2206)),
		"0 walls broken\n```\n 1  #  .\n #  #  .\n```", "1 wall broken\n```\n 3  2  3\n 2  #  4\n```"), "search.gif")
	says(t, search(board(twoTilts)), " #  0  .  1  .  #\n #  1  #  2  #  #")
	says(t, search(board("2 5"), problem(13549)), " 2  1  0  1  0  1  1  1  0  1  (0–9)")
	wantFiles(t, search(file(openGrid(30)), problem(2206)), "distances.txt search.gif")
}

func openGrid(side int) string {
	return fmt.Sprintln(side, side) + strings.Repeat(strings.Repeat("0", side)+"\n", side)
}

func TestANoIsShown(t *testing.T) {
	_, _, a := start(t, setup{})
	walled := says(t, a.Command("solve", board("2 4 1101 1001"), problem(2178)).Reply(), "walls cut the goal off", "🚶🟩🟫⬜\n🟩🟫🟫🏁", "it promises a route")
	says(t, a.Press(walled, "⏭️").Reply(), "no new cell")
	says(t, a.Command("solve", board("1 5 *.S.D"), problem(3055)).Reply(), "escaped in 2 minutes")
	says(t, a.Press(a.Command("solve", board("1 5 S..*D"), problem(3055)).Reply(), "⏭️").Reply(), "KAKTUS", "🌊🌊🌊🏠")
	says(t, a.Command("solve", board("3 2 1 -1 0 0 -1 0"), problem(7576)).Reply(), "2 tomatoes never ripen", "🍅🟫🟣")
	says(t, a.Press(a.Command("solve", board("2 1 1 0 0 0 0 1 1 1 2 2 1"), problem(19238)).Reply(), "⏭️").Reply(), "the ride of passenger 1 (row 1, column 2) is 2 steps, and after the pick-up the tank has 0", "💥")
}

func TestStepsGiveTheirNumbers(t *testing.T) {
	_, _, a := start(t, setup{})
	for _, c := range []struct {
		id          int
		input, want string
	}{
		{7576, "3 2 1 0 0 0 0 0", "Day 1 of 3 · 2 tomatoes ripen (🟠), 3 left"},
		{16236, "2 1 9 1 0", "Meal 1 of 2 · the shark swims 1 step and eats the size-1 fish at row 1, column 1; its size is 2, with 1 eaten towards the next (1 second so far)"},
		{19238, "2 1 5 0 0 0 0 1 1 1 2 2 1", "1 step to passenger 1 (row 1, column 2), then 2 steps to row 2, column 1, which earns 4; fuel 6"},
		{16234, "2 5 20 10 25 90 90", "[17][17]\n 90  90\n```\nDay 1 of 1 · 2 countries (in brackets) even out in 1 union"},
		{2573, "3 5 0 0 0 0 0 0 9 3 9 0 0 0 0 0 0", " ~  6  1  6  ~"},
		{2206, "1 3 010", "breaks the wall there (0 more allowed)"},
		{4179, "3 5 ##### #FJ.. #####", "the fire takes 1 cell, and the runner steps to row 2, column 4"},
	} {
		says(t, a.Press(a.Command("solve", board(c.input), problem(c.id)).Reply(), "▶️").Reply(), c.want)
	}
}

func TestTheProblemOptionSuggests(t *testing.T) {
	d, _, a := start(t, setup{})
	for _, c := range []struct {
		user                  standintest.User
		command, typed, first string
		count                 int
	}{
		{a, "solve", "", "Virus · 2606", 25},
		{a, "help", "숨바꼭질3", "Hide and seek 3 · 13549", 1},
		{d.User("b", "ko"), "check", "22", "벽 부수고 이동하기 · 2206", 4},
		{a, "play", "", "DSLR · 9019", 25},
	} {
		if got := c.user.Suggest(c.command, "problem", c.typed); len(got) != c.count || got[0].Name != c.first {
			t.Errorf("%q: got %v", c.typed, got)
		}
	}
	inPrivate(t, a.Command("solve", board("5 17"), problem(1000)).Reply(), "I don't know the problem `1000`")
	if help := a.Command("help").Reply(); !strings.Contains(embed(help), "**Chased**\nBaekjoon: `3055` Escape from the flood · `4179` Fire!") {
		t.Errorf("the list is:\n%s", embed(help))
	}
	says(t, a.Command("help", problem(1261)).Reply(), "fewest walls", "`M` (columns) 1–100, `N` (rows) 1–100", "```\n7 5\n")
}

func embed(m standin.Message) string {
	if len(m.Embeds) == 0 {
		return ""
	}
	return m.Embeds[0].Description
}

func TestWhereSeveralProblemsFit(t *testing.T) {
	d, _, a := start(t, setup{})
	list := inPrivate(t, a.Command("solve", board("5 17")).Reply(), "1697** — `4`", "13549** — `2`", "13913** — `4 / 5 ")
	inPublic(t, a.Select(list, 1).Reply(), "13549", "```\n2\n```")
	large := a.Command("solve", file(openGrid(40))).Reply()
	wantFiles(t, inPublic(t, a.Select(large, 1).Reply(), "1261"), "board.txt steps.txt replay.gif")

	inThread := a.In(d.AddChannel(standin.Channel{Kind: standin.Thread, Name: "숨바꼭질 3 질문"}))
	for _, reply := range []standin.Message{
		a.Command("solve", board("13549번 5 17")).Reply(),
		a.Command("solve", standin.Upload("file", standin.File{Name: "boj13549.in", Data: []byte("5 17")})).Reply(),
		inThread.Command("solve", board("5 17")).Reply(),
		a.Menu("Solve board", a.Command("solve", board("5 17"), problem(13549)).Reply()).Reply(),
	} {
		says(t, reply, "**Hide and seek 3 · 13549** — found in 2 seconds")
	}
	says(t, inThread.Command("solve", board("5 17"), problem(1697)).Reply(), "1697** — found in 4")

	asked := inPrivate(t, a.Command("check", answer("2"), board("5 17")).Reply(), "fits several")
	says(t, a.Select(asked, 0).Reply(), "1697** — ❌")
	says(t, a.Select(asked, 1).Reply(), "13549** — ✅")
	says(t, a.Select(inPrivate(t, a.Command("check", answer("2"), file("5 17")).Reply(), "fits several"), 1).Reply(), "13549** — ✅")
	inPublic(t, a.Select(inPrivate(t, a.Command("play", board("2 2 01 00")).Reply(), "fits several"), 1).Reply(), "1261** — try it first")
}

func TestSeveralCasesGetTheWholeOutputAndAMenu(t *testing.T) {
	_, _, a := start(t, setup{})
	input := "30\n" + strings.Repeat("8\n0 0\n1 2\n", 29) + "300\n0 0\n2 4\n"
	reply := says(t, a.Command("solve", board(input), problem(7562)).Reply(), "7562** — 30 cases\n```\n"+strings.Repeat("1\n", 29)+"2\n```")
	if items := len(reply.Controls()[0].Options); items != 25 {
		t.Errorf("the menu has %d items", items)
	}
	inPrivate(t, a.Select(reply, 23).Reply(), "arrives in 1 move")

	caves := board("2 1 1 1 1 2 1 9 2 1 0")
	says(t, a.Command("solve", caves, problem(4485)).Reply(), "```\nProblem 1: 3\nProblem 2: 4\n```")
	for typed, want := range map[string]string{
		"Problem 1: 3 Problem 2: 4": "✅", "3 4": "✅", "3 5": "❌ Case 2: there is a cheaper route", "3": "takes 2 answers, not 1",
		"problem 1: 3 problem 2: 4": "❌ Case 1: the line must start with `Problem 1: `",
	} {
		says(t, a.Command("check", answer(typed), caves, problem(4485)).Reply(), want)
	}
}

func TestALongOutputComesAsAFile(t *testing.T) {
	_, _, a := start(t, setup{})
	table := func(side int) string {
		return strings.Replace(strings.ReplaceAll(openGrid(side), "0", "1"), "\n1", "\n2", 1)
	}
	reply := a.Command("solve", file(table(25)), problem(14940)).Reply()
	wantFiles(t, reply, "board.txt output.txt steps.txt replay.gif")
	input := fixture.Input(t, table(25), 14940)
	if got := string(reply.Attachments[1].Data); got != contestant.Right(14940)(input.Text()) || !strings.Contains(embed(reply), "the greatest distance is 48") {
		t.Errorf("under the files stands %q, and the output is:\n%s", embed(reply), got)
	}
	says(t, a.Command("check", answer("0 1 1 1"), board(table(2)), problem(14940)).Reply(), "❌ the first wrong cell is row 2, column 2: the answer has `1`, and it should be `2`")
	says(t, a.Command("check", answer("0"), file(table(77)), problem(14940)).Reply(), "`escapebot check INPUT OUTPUT`")
}

func TestAShapeTooWideForAMessageComesAsFiles(t *testing.T) {
	_, _, a := start(t, setup{})
	wide := a.Command("solve", board("[[1,1,30,4]], 1, 1, 3, 1"), problem(int(solver.Programmers.Problem(87694)))).Reply()
	wantFiles(t, wide, "board.txt steps.txt replay.gif")
}

func TestSearchSaysWhichOfALinesSearchesItShows(t *testing.T) {
	d, _, a := start(t, setup{})
	for _, c := range []struct{ line, input, want string }{
		{"from 1; wall -1; print farthest", "2 3 1 0 0 0 -1 0", "green has been seen.\n```\n 0  1  2\n 1  #  3\n```"},
		{"open 1; print regions", "2 4 1101 0001", "Each region is searched from its first cell"},
		{"open 1; print regions", "2 2 00 00", "no cell to start from"},
		{"open L; print diameter", "2 3 LLW WLL", "two cells that are farthest apart"},
		{"input side grid; max for L in 0..9; open (cell > L); print regions", "3 2 5 2 5 2 5 2 5 3", "for `L` = 3. Each region"},
		{"for L in 2..3; move 4 jump L", "1 3 S.G", "for `L` = 2.\n"},
		{"for L in 3..2; move 4 jump L", "1 3 S.G", "`for` has no values"},
		{"input side; from 1,1; print farthest", "30", "The distances are in the attached file"},
	} {
		inPrivate(t, a.Press(a.Command("solve", rules(c.line), board(c.input)).Reply(), "🔍").Reply(), c.want)
	}
	b := d.User("b", "ko")
	reply := b.Command("solve", rules("break 1"), board("1 3 S#G")).Reply()
	says(t, b.Press(reply, "🔍").Reply(), "부순 벽 0개\n```\n 0  #  .\n```\n부순 벽 1개\n```\n 2  1  2\n```")
}

func TestAnyOfFiftyCasesOpens(t *testing.T) {
	_, _, a := start(t, setup{})
	var input strings.Builder
	input.WriteString("50\n")
	for i := range 50 {
		fmt.Fprintf(&input, "2\n0%d\n90\n", i%7)
	}
	const last = 24
	for _, options := range [][]standin.Option{{problem(int(solver.SWEA.Problem(1249)))}, {rules(`input cases side grid; cost next; label "#{case} "`)}} {
		first := says(t, a.Command("solve", append(options, file(input.String()))...).Reply(), "#50 0")
		says(t, a.Select(first, last-1).Reply(), "#24 2")
		second := inPrivate(t, a.Select(first, last).Reply(), "50 cases")
		says(t, a.Select(second, 0).Reply(), "Case 25", "#25 3")
		third := a.Select(second, last).Reply()
		says(t, a.Select(third, 0).Reply(), "Case 49", "#49 6")
		says(t, a.Select(third, 1).Reply(), "Case 50", "#50 0")
	}
}
