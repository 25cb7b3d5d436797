package naming_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapebot/solver/problems"
)

func TestTalkNamesAProblem(t *testing.T) {
	for want, talks := range map[string][]string{
		"[13549]": {"boj_13549.txt", "숨바꼭질 3 질문", "숨바꼭질(3)", "숨바꼭질 3번이요", "숨바꼭질 3 8 30", "13549 숨바꼭질", "숨바꼭질 3\n동생과 숨바꼭질을 한다", "13549 백준", "백준 13549번: 숨바꼭질 3"},
		"[1697]":  {"1697번이요", "1697번 숨바꼭질 8 30", "숨바꼭질 2번 예제", "숨바꼭질 1", "숨바꼭질 12 30", "숨바꼭질에서 틀려요", "hide_and_seek.in", "숨바꼭질 5시간째 푸는 중", "숨바꼭질 1000번 돌렸어요", "1697. 왜 틀릴까요"},
		"[5427]":  {"백준 불", "백준 불 문제", "[BOJ] 불", "불 5427"},
		"[2206]":  {"https://www.acmicpc.net/problem/2206 이거요", "boj.kr/2206", "[백준/C++] 2206번", "2206. 벽 부수고 이동하기"},
		"[7576]":  {"7576 토마토", "[백준] 7576 토마토 (정올)"},

		"[7569 7576]":          {"토마토 3개가 안 익어요", "[백준] 토마토 (정올)", "a.jpg 토마토", "토마토 (pgm)"},
		"[leetcode:994]":       {"994. Rotting Oranges", "## [Medium] 994. Rotting Oranges", "see leetcode.com/problems/rotting-oranges/", "LeetCode #994"},
		"[programmers:1844]":   {"1844번 게임 맵 최단거리", "[프로그래머스] 1844번"},
		"[programmers:169199]": {"169199번 질문"},
	} {
		for _, talk := range talks {
			named := problems.Index.Named(talk)
			if got := fmt.Sprint(slices.Sorted(slices.Values(ids(named.Problems)))); got != want || named.Unlisted != "" || named.Disagrees {
				t.Errorf("%q: got %s in %+v, want %s", talk, got, named, want)
			}
		}
	}
}

func TestOtherTalkNamesNone(t *testing.T) {
	for _, talk := range []string{
		"불가능해요", "116970", "calc 2151", "백준 3문제", "답이 2151번 나와요", "5000번 해 봤어요", "2. 두 번째 반례", "https://blog.example.com/2206",
		"I got 150. Why?", "150. Why is that", "[프로그래머스] 미로 탈출 명령어", "https://www.acmicpc.net/board/view/1697",
		// A common word is not a title.
		"불 문제", "불이 먼저 번져요", "여기서 탈출 못 하나요", "the fire is too fast", "a flood fill question", "네트워크가 끊겨서 다시 올려요", "미로 탈출 2번 만에",
	} {
		if named := problems.Index.Named(talk); !named.IsEmpty() {
			t.Errorf("%q: got %+v", talk, named)
		}
	}
}

func TestAProblemThatIsNotListedIsNamedToo(t *testing.T) {
	for want, talks := range map[string][]string{
		"2151": {
			"백준 2151 거울 설치", "2151번 질문", "이거 2151번인데요", "https://www.acmicpc.net/problem/2151", "[백준/Python][골드 3] 2151",
			"백준(BOJ) 2151", "2151 백준", "2151. 거울 설치", "2206 말고 2151번",
		},
		"17071":                {"17071 숨바꼭질", "숨바꼭질(17071) 질문", "17071\n숨바꼭질", "백준 문제 번호 17071", "17071번: 숨바꼭질 5"},
		"14503":                {"[백준] 14503번: 로봇 청소기"},
		"연구소 2":                {"연구소 2", "연구소 2에서 틀려요", "연구소 2번 질문", "연구소 2 WA", "연구소 2ㅠㅠ", "연구소 2 7 3"},
		"아기상어2":                {"아기상어2 반례"},
		"Number of Islands II": {"Number of Islands II"},
		"leetcode:1697":        {"leetcode 1697", "[LeetCode] 1697. Checking Existence"},
		"1261":                 {"1261. Find Elements in a Contaminated Binary Tree"},
		"64":                   {"64. Minimum Path Sum", "stuck on 64. Minimum Path Sum"},
		"778":                  {"778. Swim in Rising Water", "778번 문제", "778. Swimming"},
		"정올 토마토":               {"[정올] 토마토", "[정올/Java][골드] 토마토 질문", "정올 토마토", "정올의 토마토", "정올에서 토마토 푸는 중", "토마토 (정올)", "토마토 - 정올"},
		"프로그래머스 빙산":            {"[프로그래머스] 빙산"},
		"백준 미로 탈출":             {"[백준] 미로 탈출"},
		"word-search":          {"https://leetcode.com/problems/word-search/"},
		"swea:1600":            {"[SWEA] 1600", "SWEA 1600번"},
		"swexpertacademy":      {"https://swexpertacademy.com/main/code/problem/problemDetail.do?id=A1697"},
		"programmers:43164":    {"https://school.programmers.co.kr/learn/courses/30/lessons/43164?language=java"},
	} {
		for _, talk := range talks {
			if named := problems.Index.Named(talk); named.Unlisted != want || named.Only() != nil {
				t.Errorf("%q: got %+v, want %s", talk, named, want)
			}
		}
	}
}

func TestNamesThatDisagreeNameNone(t *testing.T) {
	for _, talk := range []string{"1697 vs 13549", "2206번 빙산", "빙산이랑 연구소", "13549 숨바꼭질 4"} {
		if named := problems.Index.Named(talk); !named.Disagrees || len(named.Problems) != 2 || named.Only() != nil {
			t.Errorf("%q: got %+v", talk, named)
		}
	}
}

func TestTheFirstTalkThatNamesAProblemDecides(t *testing.T) {
	if p := problems.Index.Named("input.txt", "빙산", "2206").Only(); p == nil || p.ID != 2573 {
		t.Errorf("got %v", p)
	}
}

func TestOnlyTheNumbersOfNamesAreTakenOut(t *testing.T) {
	for line, want := range map[string]string{
		"[백준] 17071번: 숨바꼭질 5": "", "542. 01 Matrix": "", "숨바꼭질 4 8 30": "8 30", "숨바꼭질 8 30": "8 30", "boj 2178 2 2 11 01": "2 2 11 01", "10. a.. 0.1": "10 0 1",
	} {
		numbers := strings.FieldsFunc(problems.Index.WithoutNames(line), func(r rune) bool { return r < '0' || r > '9' })
		if got := strings.Join(numbers, " "); got != want {
			t.Errorf("%q leaves %q, want %q", line, got, want)
		}
	}
}
