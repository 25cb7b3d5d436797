package problems_test

import (
	"fmt"
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/problems"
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
		"2개의 사탕": 13460, "게임 맵": 2178, "구슬 탈출 2": 13460, "Break a wall · 2206": 2206, "monkey": 1600,
	} {
		if got := ids(problems.Matching(typed)); len(got) == 0 || got[0] != want {
			t.Errorf("%q: got %v, want %d first", typed, got, want)
		}
	}
	if got := problems.Matching("zzz"); len(got) > 0 {
		t.Errorf("got %v", ids(got))
	}
}

func TestTalkNamesAProblem(t *testing.T) {
	candidates := []*engine.Problem{problems.Find(1697), problems.Find(13549), problems.Find(5427), problems.Find(3055)}
	for talk, want := range map[string]string{
		"boj_13549.txt": "[13549]", "1697번이요": "[1697]", "숨바꼭질 3 질문": "[13549]", "숨바꼭질에서 틀려요": "[1697]", "hide_and_seek.in": "[1697]",
		"1697 vs 13549": "[1697 13549]", "불 문제": "[5427]",
		"불가능해요": "[]", "구슬 탈출 스터디": "[]", "숨바꼭질 4": "[]", "116970": "[]",
	} {
		if got := fmt.Sprint(ids(problems.Named(talk, candidates))); got != want {
			t.Errorf("%q: got %s, want %s", talk, got, want)
		}
	}
}
