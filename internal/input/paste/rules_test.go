package paste

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// find returns the listed problem with this ID, or else the one that a line of rules describes.
func find(t testing.TB, name string) *solver.Problem {
	t.Helper()
	if i := slices.IndexFunc(problems.All(), func(p *solver.Problem) bool { return p.ID.String() == name }); i >= 0 {
		return problems.All()[i]
	}
	p, err := rules.Compile(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestLayoutsByRules(t *testing.T) {
	for _, c := range []struct{ line, paste, want string }{
		{"", "3\nS..\n.#.\n..G", "3 3\nS..\n.#.\n..G\n"},
		{"", "why?\n3\nS . .\n. # .\n. . G\nthanks", "3 3\nS..\n.#.\n..G\n"},
		{"", "2\n1 1\n0 1", "2 2\n11\n01\n"},
		{"", "2\n11\n01", "2 2\n11\n01\n"},
		{"", "2\n20 1\n3 4", "2 2\n20 1\n3 4\n"},
		{"", "# \u0085\nlook at this\n1 2\nSG", "1 2\nSG\n"},
		{"print sizes; else none", "1 2 SG\n답: none\n7", "1 2\nSG\n"},
		{"", "1\n7", "1 1\n7\n"},
		{"", "2\n[[1,1],[0,1]]", "[[1,1],[0,1]]\n"},
		{"", "1\n3\nS.G", "1 3\nS.G\n"},
		{"", "2\n2\n1 1\n0 1", "2 2\n11\n01\n"},
		{"", "1\nS.G\n...", "2 3\nS.G\n...\n"},
		{"", "2 2 1 1\n0 1", "2 2\n11\n01\n"},
		{"", "1 3 5\n1 2 3\n4 5 6\n7 8 9", "4 3\n135\n123\n456\n789\n"},
		{"", "4 3\n3 3 5\n1 2 3\n4 5 6\n7 8 9", "4 3\n335\n123\n456\n789\n"},
		{"", `["."]`, `[["."]]` + "\n"},
		{"", `grid = [ '7' ]`, "[[7]]\n"},
		{"", `["123"]`, "[[1,2,3]]\n"},
		{"", "['S'],\n['G']", "2 1\nS\nG\n"},
		{"", "# 2 1\n# S\n# #", "2 1\nS\n#\n"},
		{"", "2 2/*./.*/", "2 2\n*.\n.*\n"},
		{"open 10-2147483647", "1 2\n10 2147483647", "1 2\n10 2147483647\n"},
	} {
		if got, err := one(c.paste, find(t, c.line)); err != nil {
			t.Errorf("%q: %v", c.paste, err)
		} else if got.Text() != c.want {
			t.Errorf("%q reads as %q, want %q", c.paste, got.Text(), c.want)
		}
	}
}

func TestRefusalsByRules(t *testing.T) {
	const mayBeRow, unnamed = "The first line could be a row", "more than the rules name"
	for _, c := range []struct{ line, paste, want string }{
		{"", "2 3 9\n1 1 1\n1 0 1", mayBeRow},
		{"", "3 2 9\n1 1 1\n1 0 1", mayBeRow},
		{"", "9 2 3\n1 1 1\n1 0 1", mayBeRow},
		{"", "3 10 50\n1 1 1\n1 0 1\n1 1 1", mayBeRow},
		{"", "2 4 0 0\nS . . .\n. . . G", mayBeRow},
		{"", "2 4 9\nS...\n...G", "has 1 number " + unnamed},
		{"", "2 2 0 1\n1 1\n1 1", "has 2 numbers " + unnamed},
		{"", "2 1 9\n1\n1", unnamed},
		{"input side grid", "3 9\n111\n111\n111", unnamed},
		{"", "1\n3\n1 0", "Row 1 has 2 cells"},
		{"", "3\nS..\n..G", "Row 3 is missing"},
		{"", "3\nS..\n..\n..G", "Row 2 has 2 cells"},
		{"input rows cols grid", "2\n1 1\n0 1", "more after row 2"},
	} {
		if got, err := one(c.paste, find(t, c.line)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, %v; want %s", c.paste, got.Cases, err, c.want)
		}
	}
	if _, err := Sample(problems.Index, "2\nS.\n.G\n", find(t, "")); !errors.Is(err, sampleHasOneSize) {
		t.Errorf("inputs with two sizes would be made from a sample with one: %v", err)
	}
}

func TestAnAnswerOfSeveralLinesEndsAtTheNextInput(t *testing.T) {
	const first, second = "1 3\n1 0 1\n", "2 2\n1 1\n0 1\n"
	p := find(t, "open 1; print regions; print max(sizes)")
	for paste, want := range map[string][]string{
		first + "답: 2\n1\n" + second + "답: 1\n3":     {"2 1", "1 3"},
		first + "답: 2\n" + second + "답: 1":           {"2", "1"},
		first + "답:\n2\n1\n\n" + second:              {"2 1", ""},
		first + "답: 2\n1\n1 2\n1#\n":                 {"2 1", ""},
		first + "답: 3\n1\n1\n1":                      {"3 1 1 1"},
		first + "출력: 2\n2\n정답: 2\n1":                 {"2 1"},
		"3 2\n1 1\n1 1\n1 1\n답:\n0 1\n1 2\n2 3":      {"0 1 1 2 2 3"},
		first + "답: 2\n1\n" + second:                 nil,
		first + "2\n1\n" + second:                    nil,
		first + "답: 2\n1\n2 2\n1 1\n0\n" + "답: 1\n3": nil,
	} {
		r, err := New(problems.Index, paste, 25).As(p)
		var got []string
		for _, input := range r.List {
			got = append(got, append(input.Expected, solver.Answer{})[0].Value)
		}
		if want == nil && r.Damage() != answerOrInput || want != nil && (!r.Sound() || !slices.Equal(got, want)) {
			t.Errorf("got %q, %v, %v; want %q from:\n%s", got, r.Damage(), err, want, paste)
		}
	}
}
