package rules_test

import (
	"errors"
	"strings"
	"testing"

	"escapebot/internal/text"
)

func TestWhatAStudentFirstWritesLeadsToTheMend(t *testing.T) {
	const counting = "input N K; var x = N in 0..99; until x == K; "
	for _, c := range []struct{ line, input, want string }{
		{"input N; print N // 2", "8", "write `/`"},
		{counting + "move set x = x // N", "8 2", "write `/`"},
		{counting + "move x = x + 1", "1 2", "`move set x = x + 1`"},
		{counting + "move set x = x + 1; set x = 2 * x", "3 8", "put `move` before it"},
		{counting + "move set x = x + 1; print x", "3 8", "`x` is a variable"},
		{"input N A[N]; var p = A; move set p[0] = p[1]; until p == A", "1 1", "Only a whole variable"},
		{"input N A[N]; print reverse(A)", "1 1", "`map(A, A[-1 - #index])`"},
		{"input nodes M E[M](a b cost); link a - b", "1 0", "Choose another"},
		{"print Yes", maze, "`\"Yes\"`"},
		{"입력 정점 M E[M](a b); 간선 a - b", "1 0", "`입력 정점수 M E[M](a b)`"},
		{"입력 N; 변수 x = N 범위 0~9; 목표 x == 1", "1", "`0..100`"},
		{"이동 상하좌우", maze, "혹시 `4`"},
	} {
		in, err := read(t, c.line, c.input)
		if err == nil {
			err = in.Note()
		}
		if worded, _ := errors.AsType[text.Text](err); !strings.Contains(worded.In(text.English)+worded.In(text.Korean), c.want) {
			t.Errorf("%s: got %v, want %q", c.line, err, c.want)
		}
	}
}

func TestATextIsAListOfItsLetters(t *testing.T) {
	for printed, want := range map[string]string{
		`concat(s[1:], s[:1])`: "abc", `sort(s)`: "abc", `map(s, s[-1 - #index]) == "bac"`: "true", `"a//2" + s`: "a//2cab", `len(s) // its letters`: "3",
	} {
		if got, err := output(t, "input s:word; print "+printed, "cab"); got != want {
			t.Errorf("%s: got %q, %v", printed, got, err)
		}
	}
}
