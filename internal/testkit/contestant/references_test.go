package contestant

import (
	"strings"
	"testing"
)

func TestPublishedCurriculum(t *testing.T) {
	for _, c := range published(t, "curriculum.jsonl") {
		got := Right(c.Problem)(c.Input)
		ok := got == c.Answer+"\n"
		if c.Problem == 13913 {
			ok = WalksTheLine(c.Input, got) && WalksTheLine(c.Input, c.Answer)
		}
		if !ok {
			t.Errorf("Right(%d) = %q, want %q, on\n%s", c.Problem, got, c.Answer, c.Input)
		}
	}
}

func TestReferences(t *testing.T) {
	lines := func(text string) string { return strings.ReplaceAll(text, "/", "\n") + "\n" }
	for _, c := range []struct {
		problem     int
		input, want string // a slash ends a line
	}{
		{2178, "1 1/1", "1"},
		{2178, "2 2/10/01", "-1"},
		{7562, "3/1/0 0/0 0/3/0 0/1 1/4/0 0/3 3", "0/-1/2"},
		{2206, "1 4/0110", "-1"},
		{14442, "1 3 0/010", "-1"},
		{14442, "1 4 2/0110", "4"},
		{1600, "1/3 2/0 1 1/1 1 0", "1"},
		{1600, "0/3 2/0 1 1/1 1 0", "-1"},
		{1261, "4 1/0110", "2"},
		{4485, "1/7/2/1 9/2 3/0", "Problem 1: 7/Problem 2: 6"},
		{4179, "3 4/####/#J.F/##.#", "IMPOSSIBLE"},
		{5427, "2/1 1/@/4 3/####/*@../####", "1/3"},
		{3055, "1 4/S.D*", "2"},
		{3055, "2 3/S.D/X*X", "KAKTUS"},
		{1697, "0 15", "6"},
		{1697, "100000 0", "100000"},
		{13549, "4 6", "1"},
		{13913, "0 0", "0/0"},
		{13913, "4 15", "3/4 8 16 15"},
		{16928, "2 1/2 60/40 99/61 39", "4"},
		{7576, "3 1/1 -1 0", "-1"},
		{7569, "1 2 2/-1/1/0/-1", "-1"},
		{7569, "1 1 3/0/0/1", "2"},
		{14940, "1 4/1 2 0 1", "1 0 0 -1"},
		{2589, "3 3/LLL/LLL/LLW", "4"},
		{1012, "2/3 1 2/0 0/2 0/1 1 0", "2/0"},
		{2667, "3/110/001/100", "3/1/1/2"},
		{2667, "1/0", "0"},
		{10026, "2/RG/BR", "4 2"},
		{14502, "1 6/2 0 0 0 0 0", "2"},
		{2636, "1 1/0", "0/0"},
		{2638, "5 5/0 0 0 0 0/0 1 1 1 0/0 1 0 1 0/0 1 1 1 0/0 0 0 0 0", "2"},
		{2573, "3 5/0 0 0 0 0/0 9 3 9 0/0 0 0 0 0", "2"},
		{2573, "3 3/0 0 0/0 9 0/0 0 0", "0"},
		{16234, "2 5 5/0 5/50 90", "1"},
		{16236, "2/9 1/1 2", "4"},
		{19238, "2 1 2/0 0/0 0/1 1/1 2 2 2", "2"},
		{19238, "2 1 9/0 1/1 0/1 1/1 1 2 2", "-1"},
	} {
		if got := Right(c.problem)(lines(c.input)); got != lines(c.want) {
			t.Errorf("Right(%d) = %q, want %q, on %s", c.problem, got, lines(c.want), c.input)
		}
	}
}

func TestWalksTheLine(t *testing.T) {
	for output, want := range map[string]bool{
		"2\n1 2 4\n":   true,
		"3\n1 2 3 4\n": false,
		"3\n1 2 4\n":   false,
		"2\n1 3 4\n":   false,
		"2\n3 2 4\n":   false,
		"2\n1 2 3\n":   false,
		"2\n1 2 x\n":   false,
		"":             false,
	} {
		if got := WalksTheLine("1 4\n", output); got != want {
			t.Errorf("%q: got %t", output, got)
		}
	}
}
