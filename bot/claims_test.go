package bot_test

import (
	"regexp"
	"strings"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
)

const (
	recognised = "I recognised the problem"
	fireEscape = "3 5\n#####\n#FJ..\n#####"
)

var markOrOutput = regexp.MustCompile("✅|❌|```\n-?\\d+\n")

// asks fails the test unless a reply is a private question with no mark, and no answer as any problem's own.
func asks(t *testing.T, m standin.Message, parts ...string) standin.Message {
	t.Helper()
	said, _, _ := strings.Cut(inPrivate(t, m, append(parts, "⚠️")...).Content, "-# Your answer")
	if markOrOutput.MatchString(said) {
		t.Fatalf("it claims too much:\n%s", m.Content)
	}
	return m
}

// eachWay sends a paste through every command that takes one.
func eachWay(a standintest.User, pasted string) []standin.Message {
	return []standin.Message{
		a.Command("solve", board(pasted)).Reply(),
		a.Command("solve", file(pasted)).Reply(),
		a.Command("check", board(pasted), answer("3")).Reply(),
		a.Command("play", board(pasted)).Reply(),
		a.Menu("Solve board", a.Post(pasted)).Reply(),
	}
}

func TestAProblemThatIsNotListedGetsNoListedProblemsAnswer(t *testing.T) {
	d, _, a := start(t, setup{})
	for pasted, name := range map[string]string{
		"[백준] 17071번: 숨바꼭질 5\n8 30":                                    "17071",
		"[BOJ/Java] 16933번 벽 부수고 이동하기 3\n2 2 1\n01\n10":                "16933",
		"64. Minimum Path Sum\nInput: grid = [[1,3],[1,5]]\nOutput: 7": "64",
		"숨바꼭질 6 도와주세요\n8 30":                                           "숨바꼭질 6",
		"Hide and seek 8 question\n8 30":                               "Hide and seek 8",
		"숨바꼭질 8 8 30":                                                  "숨바꼭질 8",
		"숨바꼭질 5 8 30":                                                  "숨바꼭질 5",
		"벽 부수고 이동하기 4 2 2 01 10":                                       "벽 부수고 이동하기 4",
		"구슬 탈출 7 " + twoTilts:                                          "구슬 탈출 7",
		"프로그래머스 43164\n8 30":                                           "programmers:43164",
		"숨바꼭질 8 BFS 질문\n8 30":                                          "숨바꼭질 8",
		"숨바꼭질 8 질문 8 30":                                               "숨바꼭질 8",
		"적록색약 2 3 RGB GGB BBB":                                         "적록색약 2",
		"벽 부수고 이동하기 4 4 2 01 01 01 00":                                 "벽 부수고 이동하기 4",
		"숨바꼭질 5 50 점 받았어요\n8 30":                                       "숨바꼭질 5",
		"적록색약 2 2 RG BB":                                               "적록색약 2",
		"SWEA 1600\n" + fireEscape:                                     "swea:1600",
	} {
		for _, reply := range eachWay(a, pasted) {
			hides(t, asks(t, reply, "I don't know the problem `"+name), "** — ")
		}
	}
	inThread := a.In(d.AddChannel(standin.Channel{Kind: standin.Thread, Name: "숨바꼭질 5"}))
	unknown := asks(t, inThread.Command("solve", board("8 30")).Reply(), "`숨바꼭질 5`", "choose it below")
	inPublic(t, inThread.Select(unknown, 0).Reply(), "1697** — found in 3 seconds")
}

func TestNumbersAloneAreNoProblems(t *testing.T) {
	_, _, a := start(t, setup{})
	const estates = "5\n10000\n00000\n01100\n00000\n00000\n답: 2"
	for _, pasted := range []string{estates, "Input: grid = [[2,1],[1,3]]\nOutput: 2", "3 2\n1 0 -1\n0 0 0", "1\n8\n0 0\n1 2"} {
		for _, reply := range eachWay(a, pasted) {
			asks(t, reply)
		}
	}
	question := asks(t, a.Command("solve", board("3 2\n1 0 -1\n0 0 0\n답: 3")).Reply(), "Numbers alone", "- **Tomatoes · 7576** — `3`")
	hides(t, inPublic(t, a.Select(question, 0).Reply(), "7576", "✅ Pasted answer `3`"), recognised)
	asks(t, a.Command("check", board("3 2\n1 0 -1\n0 0 0"), answer("5")).Reply(), "7576** — ||`3 ")
	asks(t, a.Command("play", board("3 2\n1 0 -1\n0 0 0")).Reply(), "fits no problem that can be played")
}

func TestTalkNamesAProblemAndIsNoPartOfItsInput(t *testing.T) {
	_, _, a := start(t, setup{})
	for pasted, want := range map[string]string{
		"불! 4179 봐 주세요\n" + fireEscape:                                      "4179** — escaped in 3",
		"헉!! 왜? 4179\n" + fireEscape:                                        "4179** — escaped in 3",
		"[백준/C++] 1697번: 숨바꼭질\n8 30":                                        "1697** — found in 3",
		"숨바꼭질 8 30":                                                         "1697** — found in 3",
		"적록색약 2 RG BB":                                                      "10026**",
		"컬러링북 2, 1, [[1],[2]]":                                              "1829**",
		"구슬 탈출 2 " + twoTilts:                                               "13460** — solved in 2",
		"숨바꼭질 3 8 30":                                                       "13549** — found in 1",
		"토마토 3 2 1 0 -1 0 0 0":                                              "7576** — all are ripe after 3",
		"[LeetCode] 994. Rotting Oranges\nInput: grid = [[2,1],[0,1]]":      "leetcode:994",
		"542. 01 Matrix\nInput: mat = [[0,1],[1,1]]\nOutput: [[0,1],[1,2]]": "✅",
	} {
		hides(t, inPublic(t, a.Command("solve", board(pasted)).Reply(), want), recognised)
	}
	asks(t, a.Command("solve", board("1697 아니면 13549\n8 30")).Reply(), "More than one is named", "1697** — `3`", "13549** — `1`")
	asks(t, a.Command("solve", board("13460이랑 13459\n"+twoTilts)).Reply(), "13460** — `2`", "13459** — `1`")
	asks(t, a.Command("solve", board("치즈\n3 3\n0 0 0\n0 1 0\n0 0 0")).Reply(), "2636", "2638")
	asks(t, a.Command("solve", board("연구소 4 3 2 0 0 0 7 0 0 0 0 0 0 0")).Reply(), "`연구소 4`", "If `4` is the first number", "Row 2, column 2")
}

func TestAKoreanFileNameNamesAProblem(t *testing.T) {
	_, _, a := start(t, setup{})
	input := standin.File{Name: "숨바꼭질 3.txt", Data: []byte("8 30")}
	says(t, a.Command("solve", standin.Upload("file", input)).Reply(), "13549** — found in 1")
	says(t, a.Menu("Solve board", a.Post("", input)).Reply(), "13549** — found in 1")
	asks(t, a.Menu("Solve board", a.Post("17071번 질문", input)).Reply(), "`17071`")
}

func TestACommonWordIsNotATitle(t *testing.T) {
	_, _, a := start(t, setup{})
	for pasted, want := range map[string]string{
		"빨간 구슬만 탈출 하면 되죠?\n" + twoTilts:    "15644** — solved in 2",
		"불 때문에 탈출을 못 해요\n" + fireEscape:    "4179** — escaped in 3",
		"미로 탈출 문제요\n" + openMaze:           "16954** — escaped in 7",
		"구슬 탈출 질문\n" + twoTilts + "\n답: 1": "✅ Pasted answer `1`",
	} {
		inPublic(t, a.Command("solve", board(pasted)).Reply(), want, recognised)
	}
}

func TestARecognisedProblemIsSaidToBeAndCanBeChanged(t *testing.T) {
	d, _, a := start(t, setup{})
	another := func(m standin.Message) standin.Message {
		t.Helper()
		return asks(t, a.Press(says(t, m, recognised), "🔀").Reply())
	}
	choose := func(question standin.Message, id string) standin.Message {
		t.Helper()
		for i, item := range question.Controls()[2].Options {
			if strings.HasSuffix(item.Label, id) {
				chosen := a.Select(question, i).Reply()
				hides(t, chosen, recognised)
				return chosen
			}
		}
		t.Fatalf("%s is not offered under:\n%s", id, question.Content)
		return question
	}
	stepped := a.Press(a.Command("solve", board(twoTilts)).Reply(), "▶️").Reply()
	question := says(t, another(stepped), "13459** — `1`")
	hides(t, question, "15644")
	inPublic(t, choose(question, "13459"), "13459** — solved", "```\n1\n```")
	inPrivate(t, choose(another(a.Command("solve", board(twoTilts), private).Reply()), "13460"), "```\n2\n```")
	inPublic(t, choose(another(a.Command("solve", board(twoTilts), spoiler).Reply()), "13460"), "try it first")
	inPublic(t, choose(another(a.Command("solve", board(twoTilts+" "+hopeless)).Reply()), "13459"), "**2.** 13459 · 3×6 → `0`")
	inPublic(t, choose(another(a.Command("solve", file(fixture.Staircase(30))).Reply()), "15653"), "15653** — solved")
	inPrivate(t, choose(another(a.Command("check", board(twoTilts), answer("1")).Reply()), "13460"), "13460** — ❌", "`1`")
	inPrivate(t, choose(another(a.Command("check", board(twoTilts), answer("LL")).Reply()), "15653"), "15653** — ❌", "`LL`")
	inPublic(t, choose(another(a.Command("play", board(twoTilts)).Reply()), "15653"), "15653** — try it first")
	inPrivate(t, choose(another(a.Command("play", board(twoTilts), private).Reply()), "15653"), "15653** — your move")
	says(t, a.Select(a.Command("solve", board(twoTilts+" "+hopeless)).Reply(), 0).Reply(), recognised)

	partly := a.Command("solve", board(twoTilts+"\n3 5 ##### #ROx# #####"))
	first(d, partly)
	named := map[string]string{"board": "13460\n" + twoTilts}
	hides(t, says(t, a.Submit(a.Press(partly.Messages()[1], "✏️").Form(), named).Reply(), "13460**"), recognised)

	form := a.Press(says(t, another(a.Command("solve", board(fireEscape)).Reply()), "No other problem"), "📐").Form()
	if typed := fieldsOf(form)["board"]; strings.TrimSpace(typed) != fireEscape {
		t.Errorf("the form has %q", typed)
	}
}
