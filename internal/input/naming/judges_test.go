package naming_test

import (
	"slices"
	"testing"

	"escapebot/internal/input/naming"
	"escapebot/solver"
	"escapebot/solver/problems"
)

const sweaLink = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AbCd"

func TestEachJudgesNamesFindItsProblem(t *testing.T) {
	for typed, want := range map[string]string{
		"swea:1249": "swea:1249", "swea 1249": "swea:1249", "SWEA 1249번": "swea:1249", "보급로": "swea:1249", "[SWEA] 보급로": "swea:1249",
		"1249. [S/W 문제해결 응용] 4일차 - 보급로": "swea:1249", "보급로 " + sweaLink: "swea:1249", "1238번 " + sweaLink: "swea:1238",
		"1238": "1238", "1238번": "1238", "1238 파티": "1238", "1238. Contact": "swea:1238", "swea1238": "swea:1238", "Party · baekjoon:1238": "1238",
		"방화벽 설치하기": "14502", "[코드트리] 토스트 계란틀": "16234", "코드트리 바이러스 백신": "17142", "자율주행 전기차": "19238",
		"https://www.codetree.ai/training-field/frequent-problems/problems/fighting-robot/description": "16236",
	} {
		if p, err := problems.Index.Lookup(typed); err != nil || p.ID.String() != want {
			t.Errorf("%q as an option: %v", typed, err)
		}
		if p := problems.Index.Named(typed).Only(); p == nil || p.ID.String() != want {
			t.Errorf("%q in talk: got %+v", typed, problems.Index.Named(typed))
		}
	}
}

func TestLookAlikesAndEverydayWordsNameNothing(t *testing.T) {
	for _, typed := range []string{
		"마을 구분하기", "나이트", "[코드트리] 나이트", "안전 지대", "최소 경로로 탈출 하기", "[코드트리] 연구소", "백준 1249", sweaLink,
		"https://www.codetree.ai/missions/2/problems/knight-movements",
	} {
		if p, err := problems.Index.Lookup(typed); err == nil {
			t.Errorf("%q as an option is %s", typed, p.ID)
		}
		if p := problems.Index.Named(typed).Only(); p != nil {
			t.Errorf("%q in talk is %s", typed, p.ID)
		}
	}
	for _, talk := range []string{"연산을 줄이면 최단 경로가 나와요", "the virus spreads", "1249번", "연구소 " + sweaLink} {
		if p := problems.Index.Named(talk).Only(); p != nil {
			t.Errorf("%q names %s", talk, p.ID)
		}
	}
}

func TestANumberOfTwoJudgesIsOfferedForBoth(t *testing.T) {
	var got []string
	for _, e := range problems.Index.Matching("1238") {
		got = append(got, naming.Suggestion(e.Listing()).Error())
	}
	if want := []string{"Party · baekjoon:1238", "Contact · swea:1238"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if p, err := problems.Index.Lookup("1249"); err != nil || p.ID != solver.SWEA.Problem(1249) {
		t.Errorf("a number that only SWEA has: %v", err)
	}
}
