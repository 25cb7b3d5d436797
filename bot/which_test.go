package bot_test

import (
	"strings"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/solver/problems"
)

const iceberg = "5 5\n0 0 0 0 0\n0 9 1 9 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0"

func TestAProblemIsNamedExactOrAskedFor(t *testing.T) {
	_, _, a := start(t, setup{})
	for pasted, want := range map[string]string{
		"2573 빙산 반례입니다\n" + iceberg:                                    "**Iceberg · 2573**",
		"help with 1012 please\n1\n3 2 1\n0 0":                         "· 1012**",
		"1600: wrong answer\n1\n3 2\n0 0 0\n0 0 0":                     "· 1600**",
		"what about this?\n```\nS.#\n..G\n```":                         "**Plain maze** — arrives in 3 moves",
		"Marbles\n" + strings.ReplaceAll(twoTilts, "# ", "#\n") + " ?": "solved in 2 tilts",
	} {
		inPublic(t, a.Command("solve", board(pasted)).Reply(), want)
	}
	for pasted, want := range map[string]string{
		"3 5\nSOOOL\nXXXXO\nOOOOE":                          "give its rules",
		"I got 1 R but expected -1":                         "⚠️",
		"grid = [[5,0],[0,1]], 9, 9":                        "⚠️",
		"4 5\n01000\n01210\n00010\n11110":                   "Which problem is this?",
		"백준 2151\n" + iceberg:                               "I don't know the problem `2151`",
		"2638 cheese, my own test:\n2 2\n1 0\n0 1":          "2638",
		"1\n3 3\n###\n#*.\n###":                             "`@`",
		"4 6 ###### #R,.B# #.#O## ######":                   "`,`",
		"import java.util.*;\nclass Main {\nint N = -1;\n}": "source code",
	} {
		hides(t, inPrivate(t, a.Command("solve", board(pasted)).Reply(), want), "❌")
	}
	hides(t, inPrivate(t, a.Command("solve", board("1 7\nf0.F..1"), problem(1697)).Reply(), "1697"), "found in")
	hides(t, inPrivate(t, a.Command("solve", board("2 2 0x 00"), problem(2206)).Reply(), "`x`"), "is missing")
	says(t, a.Command("solve", board("2573 빙산\n"+iceberg), problem(2573)).Reply(), "```\n1\n```")
}

func TestChoosingFromTheQuestionAnswers(t *testing.T) {
	_, _, a := start(t, setup{})
	question := inPrivate(t, a.Command("solve", board("4 5\n01000\n01210\n00010\n11110")).Reply(), "14502")
	wantButtons(t, question, "✏️ Fix 📐 Rules")
	inPublic(t, a.Select(question, 0).Reply(), "```")
}

func TestTheProblemOptionTakesWhatPeopleAndPhonesSend(t *testing.T) {
	d, _, a := start(t, setup{})
	suggested := []string{a.Suggest("solve", "problem", "2206")[0].Name, d.User("b", "ko").Suggest("solve", "problem", "2206")[0].Name}
	for _, typed := range append(suggested, "break wall", "벽 부수기", "2206번", "boj 2206") {
		says(t, a.Command("help", standin.String("problem", typed)).Reply(), "· 2206**")
	}
	if first, second := a.Command("solve").Form(), a.Command("solve").Form(); first.CustomID == second.CustomID {
		t.Errorf("two forms have the ID %s", first.CustomID)
	}
}

func TestOurOwnWriteUpsAreSolvedAgainAsTheyWere(t *testing.T) {
	d, _, a := start(t, setup{})
	for _, id := range []int{1600, 4485, 2573, 7562, 1012} {
		p := problems.Find(problems.Default.ID.Site().Problem(id))
		example, _ := p.Read(p.Example)
		input := example.Case(0).Text()
		reply := a.Command("solve", board(input), problem(id), spoiler, private).Reply()
		a.Press(reply, "🧵")
		writeUp := shared(t, d, reply)[0]
		// The first releases' write-ups have no buttons.
		old := a.Forward(writeUp.Content)
		for _, m := range []standin.Message{writeUp, old} {
			user := a.In(standin.Channel{ID: m.ChannelID})
			again := inPrivate(t, user.Menu("Solve board", m).Reply(), reply.Content)
			user.Press(again, "🧵")
			says(t, shared(t, d, again)[0], "try it first", "||")
		}
	}
	for _, m := range []standin.Message{a.Command("counterexample", problem(1697)).Reply(), a.Command("solve", board("5 17")).Reply()} {
		hides(t, inPrivate(t, a.Menu("Solve board", m).Reply(), "⚠️"), "```")
	}
}

func TestAnOpenedCaseSaysWhichItIs(t *testing.T) {
	_, _, a := start(t, setup{})
	list := a.Command("solve", board("2 1 2 3 4 2 5 0 0 1 0"), problem(4485)).Reply()
	opened := says(t, a.Select(list, 1).Reply(), "— Case 2: ", "Problem 2: 6")
	says(t, a.Press(opened, "▶️").Reply(), "— Case 2: ", "Problem 2: 6")
}

func TestANumberAfterATitleIsASequelsUnlessTheInputBeginsWithIt(t *testing.T) {
	_, _, a := start(t, setup{})
	_, rows, _ := strings.Cut(twoTilts, "6 ")
	for pasted, want := range map[string]string{
		"구슬 탈출 " + twoTilts:                                  "· 15644**",
		"구슬 탈출 " + strings.ReplaceAll(twoTilts, " #", "\n#"): "· 15644**",
		"구슬 탈출 4 " + twoTilts:                                "· 15653**",
		"구슬 탈출 4 " + rows:                                    "· 15653**",
		"구슬 탈출 4\n" + twoTilts:                               "· 15653**",
		"구슬 탈출 4 9 " + twoTilts:                              "· 15653**",
		"숨바꼭질 3 8":                                           "· 1697**",
		"숨바꼭질 3 8 30":                                        "· 13549**",
		"벽 부수고 이동하기 2 3 010 110":                             "· 2206**",
	} {
		if reply := a.Command("solve", board(pasted)).Reply(); reply.Private() || !strings.Contains(reply.Content, want) {
			t.Errorf("%q is not answered as %s:\n%s", pasted, want, reply.Content)
		}
	}
}

func TestAnotherJudgesTitleGetsNoAnswer(t *testing.T) {
	_, _, a := start(t, setup{})
	hides(t, inPrivate(t, a.Command("solve", board("[정올] 토마토\n2 2\n1 0\n0 0")).Reply(), "I don't know the problem `정올 토마토`"), "`2`")
	inPrivate(t, a.Command("solve", board("2 2 1 0 0 0"), standin.String("problem", "[정올] 토마토")).Reply(), "⚠️", "정올")
}

func TestAnotherProblemMarksThePastedAnswer(t *testing.T) {
	_, _, a := start(t, setup{})
	reply := says(t, a.Command("solve", board(twoTilts+"\nanswer: 1")).Reply(), "Pasted answer `1`")
	says(t, a.Select(a.Press(a.Press(reply, "▶️").Reply(), "🔀").Reply(), 0).Reply(), "Pasted answer `1`")
	// What may be an answer is kept too, since another problem may read it.
	wantFiles(t, a.Command("solve", board(twoTilts+"\n출력 1\n5")).Reply(), "board.txt")
}

func TestRulesWithNoExampleTellTheirLayout(t *testing.T) {
	_, _, a := start(t, setup{})
	hides(t, inPrivate(t, a.Command("solve", board("hello"), rules("input rows cols K grid; break K")).Reply(), "I found no board", "`K`"), "like this")
}
