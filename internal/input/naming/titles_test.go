package naming_test

import (
	"strings"
	"testing"

	"escapebot/internal/input/naming"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func ids(found []*solver.Problem) (all []solver.ID) {
	for _, p := range found {
		all = append(all, p.ID)
	}
	return all
}

func TestTheBestMatchComesFirst(t *testing.T) {
	for typed, want := range map[string]solver.ID{
		"2206": 2206, "220": 2206, "숨바꼭질3": 13549, " 숨바 꼭질 ": 1697, "숨바꼬": 1697, "HIDEANDSEEK4": 13913, "불": 5427, "불!": 4179,
		"2개의 사탕": 13460, "게임 맵": solver.Programmers.Problem(1844), "구슬 탈출 2": 13460, "Break a wall · 2206": 2206, "monkey": 1600,
	} {
		if got := ids(solver.Compiled(problems.Index.Matching(typed))); len(got) == 0 || got[0] != want {
			t.Errorf("%q: got %v, want %d first", typed, got, want)
		}
	}
	if got := problems.Index.Matching("zzz"); len(got) > 0 {
		t.Errorf("got %v", ids(solver.Compiled(got)))
	}
}

func TestAnOptionNamesOneProblemOrIsRefused(t *testing.T) {
	for _, typed := range []string{
		"2206", " 2206번", "boj 2206", "BOJ2206", "백준 2206", "２２０６", "break wall", "벽 부수기", "벽부수고 이동하기",
		"Break a wall · 2206", "https://www.acmicpc.net/problem/2206",
	} {
		if p, err := problems.Index.Lookup(typed); err != nil || p.ID != 2206 {
			t.Errorf("%q: got %v", typed, err)
		}
	}
	for typed, want := range map[string]string{
		"220": "I don't know the problem `220`", "백준 2151": "I don't know", "lc2206": "I don't know", "": "I don't know",
		"99999999999999999999": "I don't know", "hide": "could be several problems",
	} {
		if _, err := problems.Index.Lookup(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

// Phones may send a suggestion's name in place of its value.
func TestEverySuggestionNamesItsProblem(t *testing.T) {
	for _, p := range problems.All() {
		for _, typed := range []string{p.ID.String(), naming.Suggestion(&p.Listing).In(text.English), naming.Suggestion(&p.Listing).In(text.Korean)} {
			if got, err := problems.Index.Lookup(typed); got != p {
				t.Errorf("%q: got another problem, or %v", typed, err)
			}
		}
	}
}

func TestATitleIsFoundAsItsSiteShowsIt(t *testing.T) {
	for want, shown := range map[string][]string{
		"leetcode:695": {
			"695. Max Area of Island", "[LeetCode] 695. Max Area of Island", "Max Area of Island - LeetCode", "[Medium] Max Area of Island",
			"https://leetcode.com/problems/max-area-of-island/description/",
		},
		"leetcode:542":       {"542. 01 Matrix", "[LeetCode] 01 Matrix"},
		"leetcode:733":       {"733. Flood Fill", "Flood Fill"},
		"3055":               {"3055번: 탈출", "[백준] 탈출", "[Gold IV] 탈출 - 3055", "[백준/Java] 3055번 탈출"},
		"2638":               {"2638번: 치즈", "[BOJ][골드 3] 2638 치즈"},
		"14442":              {"[백준] 벽 부수고 이동하기 2", "14442번: 벽 부수고 이동하기 2"},
		"programmers:67259":  {"[카카오 인턴] 경주로 건설", "코딩테스트 연습 - [카카오 인턴] 경주로 건설 | 프로그래머스 스쿨", "[level 3] 경주로 건설 - 67259"},
		"programmers:250136": {"[PCCP 기출문제] 2번 / 석유 시추"},
	} {
		for _, typed := range shown {
			if p, err := problems.Index.Lookup(typed); err != nil || p.ID.String() != want {
				t.Errorf("%q: got %v, or another problem than %s", typed, err, want)
			}
		}
	}
	for _, typed := range []string{
		"305. Number of Islands II", "1254. Number of Closed Islands", "1012. Numbers With Repeated Digits", "[백준] 연구소 2", "[프로그래머스] 미로 탈출 명령어",
		"14503번: 로봇 청소기", "7576번: 빙산", "https://leetcode.com/problems/number-of-islands-ii/", "SWEA 1697",
	} {
		if p, err := problems.Index.Lookup(typed); err == nil {
			t.Errorf("%q is taken for %s", typed, p.ID)
		}
	}
}
