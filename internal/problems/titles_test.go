package problems_test

import (
	"fmt"
	"strings"
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

func ids(found []*engine.Problem) (all []engine.ID) {
	for _, p := range found {
		all = append(all, p.ID)
	}
	return all
}

func TestTheBestMatchComesFirst(t *testing.T) {
	for typed, want := range map[string]engine.ID{
		"2206": 2206, "220": 2206, "숨바꼭질3": 13549, " 숨바 꼭질 ": 1697, "숨바꼬": 1697, "HIDEANDSEEK4": 13913, "불": 5427, "불!": 4179,
		"2개의 사탕": 13460, "게임 맵": engine.Programmers.Problem(1844), "구슬 탈출 2": 13460, "Break a wall · 2206": 2206, "monkey": 1600,
	} {
		if got := ids(problems.Matching(typed)); len(got) == 0 || got[0] != want {
			t.Errorf("%q: got %v, want %d first", typed, got, want)
		}
	}
	if got := problems.Matching("zzz"); len(got) > 0 {
		t.Errorf("got %v", ids(got))
	}
}

func TestAnOptionNamesOneProblemOrIsRefused(t *testing.T) {
	for _, typed := range []string{
		"2206", " 2206번", "boj 2206", "BOJ2206", "백준 2206", "２２０６", "break wall", "벽 부수기", "벽부수고 이동하기",
		"Break a wall · 2206", "https://www.acmicpc.net/problem/2206",
	} {
		if p, err := problems.Lookup(typed); err != nil || p.ID != 2206 {
			t.Errorf("%q: got %v", typed, err)
		}
	}
	for typed, want := range map[string]string{
		"220": "I don't know the problem `220`", "백준 2146": "I don't know", "lc2206": "I don't know", "": "I don't know",
		"99999999999999999999": "I don't know", "hide": "could be several problems",
	} {
		if _, err := problems.Lookup(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

// Phones may send a suggestion's name in place of its value.
func TestEverySuggestionNamesItsProblem(t *testing.T) {
	for _, p := range problems.All {
		for _, typed := range []string{p.ID.String(), problems.Suggestion(p).In(text.English), problems.Suggestion(p).In(text.Korean)} {
			if got, err := problems.Lookup(typed); got != p {
				t.Errorf("%q: got another problem, or %v", typed, err)
			}
		}
	}
}

func TestTalkNamesAProblem(t *testing.T) {
	for talk, want := range map[string]string{
		"boj_13549.txt": "[13549]", "1697번이요": "[1697]", "숨바꼭질 3 질문": "[13549]", "숨바꼭질에서 틀려요": "[1697]", "hide_and_seek.in": "[1697]",
		"1697 vs 13549": "[1697 13549]", "불 문제": "[5427]", "https://www.acmicpc.net/problem/2206 이거요": "[2206]",
		"불가능해요": "[]", "116970": "[]", "calc 2146": "[]", "백준 3문제": "[]", "답이 2146번 나와요": "[]",
	} {
		named, err := problems.Named(talk)
		if got := fmt.Sprint(ids(named)); got != want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", talk, got, err, want)
		}
	}
	for _, talk := range []string{"백준 2146 다리 만들기", "2146번 질문", "이거 2146번 문제인데", "https://www.acmicpc.net/problem/2146", "leetcode 1697"} {
		if _, err := problems.Named(talk); err == nil {
			t.Errorf("%q is not said to be unknown", talk)
		}
	}
}
