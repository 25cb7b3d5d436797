package rules_test

import (
	"errors"
	"strings"
	"testing"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules"
)

func inferred(t *testing.T, samples ...string) (_ *solver.Problem, line string, err error) {
	t.Helper()
	if line, err = rules.Infer(t.Context(), samples...); err != nil {
		return nil, "", err
	}
	p, err := rules.Guessed(t.Context(), line, samples...)
	return p, line, err
}

func TestALineIsInferredFromSamples(t *testing.T) {
	for _, c := range []struct{ samples, want string }{
		{"4 9\n3 12 3 7|2 30\n8 41", "input N K A[N]; assume 1 <= N <= 10; assume 1 <= K, A <= 100"},
		{"5\n3 1 5 2 4", "input N A[N]; assume 1 <= N <= 10; assume 1 <= A <= N; assume distinct(A)"},
		{"6\n2\n5\n5\n8\n13\n40", "input N A[N]; assume 1 <= N <= 10; assume 1 <= A <= 100; assume A == sort(A)"},
		{"2\n3\n7 70 7\n1\n25|1\n2\n40 40", "input cases N A[N]; assume 1 <= N <= 10; assume 1 <= A <= 100"},
		{"1 3\n9 9 14\n2 2\n31 8", "input cases=10 K N A[N]; assume K == case; assume 1 <= N <= 10; assume 1 <= A <= 100"},
		{"3 70 5 70\n2 18 9\n0", "input N A[N] repeat; assume 1 <= N <= 10; assume 1 <= A <= 100"},
		{"4 3\n1 2 30\n2 3 8\n4 2 8", "input nodes M E[M](a b c); link a > b; assume M == nodes - 1; assume 2 <= nodes <= 10; assume 1 <= c <= 100; assume connected"},
		{"5 4\n2 1 30\n2 3 1\n3 1 2\n1 5 2\n1 5", "input nodes M E[M](a b c) K P; link a > b; assume 2 <= nodes <= 10; assume 1 <= M <= 10; assume 1 <= c <= 100; assume 1 <= K <= nodes; assume 1 <= P <= nodes; assume simple; assume acyclic"},
		{"5\n2 4\n3\n1 2\n2 4\n2 5", "input nodes K P M E[M](a b); link a > b; assume 2 <= nodes <= 10; assume 1 <= K <= nodes; assume 1 <= P <= nodes; assume 1 <= M <= 10; assume simple; assume acyclic"},
		{"1\n3 3 2 1 1 9\n1 22 4\n5 3 17\n2 3 4", "input cases rows cols K P Q R grid; assume cols == rows; assume 1 <= rows, R <= 10; assume 1 <= K < rows; assume 1 <= P < rows; assume 1 <= Q < rows; assume 1 <= cell <= 22"},
		{"1\n3\n120\n010\n000", "input cases side grid; assume 1 <= side <= 10; assume cell in [0, 1, 2]; assume count(2) == 1"},
		{"1\n" + strings.Repeat("110101\n", 20) + "2\n" + strings.Repeat("100011\n", 20), "input cases=10 rows=20 cols=6 K grid; assume K == case; assume cell in [0, 1]; assume at(1, 1), at(rows, cols) == 1"},
		{"2 3\n7 7 40 9", "input N K A[2*N]; assume 1 <= N <= 10; assume 1 <= K < len(A); assume 1 <= A <= 100"},
		{"5\n0 1\n0 2\n2 3\n2 4", "input nodes E[nodes-1](a b); link a > b; base 0; assume 2 <= nodes <= 10; assume a < b; assume connected; assume distinct(map(E, .b))"},
		{"3 4\n1 2\n2 1\n3 1\n1 2\n3|4 2\n1 4\n2 3\n1", "input nodes M E[M](a b) K; link a > b; assume 2 <= nodes <= 10; assume 1 <= M <= 10; assume 1 <= K <= nodes; assume a != b"},
		{"3\n0 14 6\n14 0 22\n6 22 0", "input side grid; assume 1 <= side <= 10; assume 0 <= cell <= 22; assume row != col or cell == 0; assume row == col or cell != 0; assume cell == at(col, row)"},
		{"4 5\n#####\n#S.a#\n#a..#\n#####", `input rows cols grid; assume 1 <= rows, cols <= 10; assume cell in ["#", ".", "S", "a"]; assume count("S") == 1; assume count("a") == 2; assume walled; assume rows, cols >= 3`},
		{"3 2\n0 1 0\n0 0 1", "input cols rows grid; assume 1 <= cols, rows <= 10; assume cell in [0, 1]"},
		{"2 2\n01\n10", "input rows cols grid; assume cols == rows; assume 1 <= rows <= 10; assume cell in [0, 1]; assume at(1, 1), at(rows, cols) == 0"},
		{"3\n4 9 2\n3 5 7\n8 1 6", "input side grid; assume 1 <= side <= 10; assume count(cell) == 1; assume 1 <= cell <= rows * cols"},
		{"..#.\n#...\n.#..", `input rows=3 cols=4 grid; assume cell in ["#", "."]; assume at(1, 1), at(rows, cols) == "."`},
		{"S.#\n..E|E.\n.#\n.S", `input grid; assume 1 <= rows, cols <= 10; assume cell in ["#", ".", "E", "S"]; assume count("E") == 1; assume count("S") == 1`},
		{"3\n10 0\n25 1 1\n7 2 1 2", "input N E[N](a b c[b]); assume 1 <= N <= 10; assume 1 <= a <= 100; assume 0 <= b < N; assume 1 <= c <= N"},
		{"5\nadd 30\ndel 4\nadd 4\nadd 17\ndel 9", `input N E[N](a:word b); assume 1 <= N <= 10; assume len(a) == 3; assume 1 <= b <= 100; assume a in ["add", "del"]`},
		{"2\nkim 09:30\nlee 18:05", "input N E[N](a:word b:word); assume 1 <= N, len(a), len(b) <= 10; assume distinct(map(E, .a)); assume distinct(map(E, .b))"},
		{"5\n10110|4\n1001", "input K s:word; assume len(s) == K; assume 1 <= K <= 10"},
		{"4\n50 8 8 31\n1 0 2|3\n9 9 60\n0 1 1", "input N A[N] K P Q; assume K + P + Q == N - 1; assume 0 <= K, P, Q; assume 1 <= N <= 10; assume 1 <= A <= 100"},
		{"4\n3 9\n5 20\n1 2\n3 15", "input N E[N](a b); assume 1 <= N, a <= 10; assume 1 <= b <= 100; assume a < b"},
		{"8\n1 2\n1 3\n2 4\n3 7\n2 6\n3 8\n2 5\n4\n6 8\n5 7\n2 4\n8 7", "input nodes E[nodes-1](a b) M F[M](c d); link a > b; assume 2 <= nodes <= 20; assume 1 <= M <= 10; assume 1 <= c <= nodes; assume 1 <= d <= nodes; assume a < b; assume connected; assume distinct(map(E, .b))"},
		{"110010\n100001\n010110\n2\n3 7\n1 40", "input rows=3 cols=6 grid N E[N](a b); assume 1 <= N, a <= 10; assume 1 <= b <= 100; assume cell in [0, 1]"},
		{"3\r7 70 7\r", "input N A[N]; assume 1 <= N <= 10; assume 1 <= A <= 100"},
		{"-4 25", "input K P; assume -10 <= K <= -1; assume 1 <= P <= 100"},
		{"nums = [4,-2,4,15], k = 2|nums = [30,1], k = 1", "input A[] K; assume 1 <= len(A) <= 10; assume -10 <= A <= 100; assume 1 <= K < len(A)"},
		{"4, [[1,2,50],[2,3,7],[4,1,7]], 1", "input nodes E[](a b c) K; link a > b; assume len(E) == nodes - 1; assume 2 <= nodes <= 10; assume 1 <= c <= 100; assume 1 <= K <= nodes; assume connected; assume distinct(map(E, .b))"},
		{"[5,30,5]\n[2,8,19]|[7,7]\n[1,40]", "input A[] B[]; assume len(B) == len(A); assume 1 <= len(A) <= 10; assume 1 <= A, B <= 100"},
		{"2, 3, [[0,1,0],[1,1,0]]", "input rows cols grid; assume 1 <= rows, cols <= 10; assume cell in [0, 1]; assume at(1, 1), at(rows, cols) == 0"},
		{`["X..","..X"], "ab"`, `input grid s:word; assume 1 <= rows, cols, len(s) <= 10; assume cell in [".", "X"]; assume count("X") == 2`},
		{`[["ann","bob"],["bob","cy"]]`, "input E[](a:word b:word); assume 1 <= len(E), len(a), len(b) <= 10; assume distinct(map(E, .a)); assume distinct(map(E, .b))"},
	} {
		samples := strings.Split(c.samples, "|")
		p, line, err := inferred(t, samples...)
		if line != c.want || err != nil {
			t.Errorf("%q: got %v\n%s", c.samples, err, line)
		}
		if err != nil {
			continue
		}
		for _, input := range madeInputs(t, p, 10) {
			wantValid(t, line, input)
		}
	}
}

func TestALayoutThatCannotBeReadIsRefused(t *testing.T) {
	for _, samples := range []string{"", "4\npush 7\npop\npush 2\nsize", "2\n1 2|1 2 3\n4", "[[1],[2,3]]", "[true]", "[1.5]", "[1], 2|[1]", "[[[1]]]", "[]|3"} {
		line, err := rules.Infer(t.Context(), strings.Split(samples, "|")...)
		if refusal, _ := errors.AsType[text.Text](err); !strings.Contains(refusal.In(text.Korean), "`input N M A[N]") {
			t.Errorf("%q: got %s, %v", samples, line, err)
		}
	}
}
