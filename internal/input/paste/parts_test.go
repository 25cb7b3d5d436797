package paste_test

import (
	"fmt"
	"strings"
	"testing"

	"escapebot/internal/input/paste"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

const (
	busLine   = "input nodes M E[M](a b fare) from to; link a > b; cost fare"
	busInput  = "4\n4\n1 2 2\n2 4 9\n2 3 1\n3 4 4\n1 4\n"
	linksLine = "input nodes M E[M](a b); link a - b; print distances"
)

var partInputs = []struct{ line, input, output string }{
	{busLine, busInput, "7"},
	{linksLine, "4 3\n1 2\n2 3\n2 4\n", "0 1 2 2"},
	{"input F S G U D; var x = S in 1..F; move set x = x + U; move set x = x - D; until x == G", "20 2 9 3 2\n", "4"},
	{`input cases N A[N]; print sum(A); label "#{case} "`, "2\n3\n4 5 6\n2\n10 20\n", "#1 15\n#2 30"},
	{"input side=3 grid K; from 3,1; to 1,3; move 8 wait; drift # down; limit K", ".#.\n...\n...\n5\n", "3"},
	{"input N G[N](k near[k]); print sum(map(G, sum(.near)))", "3\n2 2 3\n1 3\n1 1\n", "9"},
	{"input N W[N]:word; print len(filter(W, len(#) > 3))", "3\nplum\nfig\nquince\n", "2"},
	{"input N P[N](name:word age); print max(map(P, .age))", "2\nmina 31\njun 27\n", "31"},
	{"input H W A[H][W] B[H][W]; print A == B ? 1 : 0", "2 3\n1 2 3\n4 5 6\n1 2 3\n4 5 6\n", "1"},
	{"input nodes E[](a b) S[] D; link a - b; print map(S, dist(D, #))", "3, [[1,2],[2,3]], [2,3], 1\n", "[1,2]"},
	{"input a:word b:word W[]:word; print len(W)", `"ab", "c d", ["ab","cd","e"]` + "\n", "3"},
}

func eachRow(input, before, after string) string {
	return before + strings.ReplaceAll(strings.TrimSuffix(input, "\n"), "\n", after+"\n"+before) + after + "\n"
}

func readByRules(t *testing.T, line, pasted string) (*solver.Problem, paste.Inputs, error) {
	t.Helper()
	p, err := rules.Compile(t.Context(), line)
	if err != nil {
		t.Fatal(err)
	}
	inputs, err := paste.New(problems.Index, pasted, 10).As(p)
	if err == nil && !inputs.Sound() {
		err = inputs.Damage()
	}
	return p, inputs, err
}

func TestInputsWithPartsAreReadInEveryShape(t *testing.T) {
	for _, c := range partInputs {
		flat := strings.Join(strings.Split(strings.TrimSpace(c.input), "\n"), " ")
		shapes := map[string]string{
			"clean": c.input, "flat": flat, "CRLF": strings.ReplaceAll(c.input, "\n", "\r\n"),
			"marked": "\uFEFF" + c.input, "UTF-16": utf16("\uFEFF" + c.input), "padded": eachRow(c.input, "  ", " \u00A0"), "spread": eachRow(c.input, "", "\n"),
			"full-width": strings.NewReplacer("1", "１", "2", "２").Replace(c.input), "spelled": strings.ReplaceAll(strings.TrimSpace(c.input), "\n", `\n`),
			"fenced": "```\n" + c.input + "```", "fenced as text": "this one?\n```text\n" + c.input + "```\nthanks", "spoiler": "||" + strings.TrimSpace(c.input) + "||",
			"quoted": eachRow(c.input, "> ", ""), "commented": eachRow(c.input, "// ", ""), "asked": "왜 틀렸을까요\n" + c.input + "\n도와주세요",
			"noted": strings.Replace(c.input, "\n", " => here\n", 1), "named": "help with 1012 please\n" + c.input,
		}
		answered := map[string]string{
			"page": "예제 입력 1 복사\n" + c.input + "예제 출력 1 복사\n" + c.output + "\n", "flat page": "입력 " + flat + " 출력 " + strings.ReplaceAll(c.output, "\n", " "),
			"labelled": "INPUT:\n" + c.input + "OUTPUT:\n" + c.output, "under": c.input + "\n" + c.output + "\n",
			"fenced page": "Input\n```\n" + c.input + "```\nOutput\n```\n" + c.output + "\n```",
		}
		for _, all := range []map[string]string{shapes, answered} {
			for shape, pasted := range all {
				p, inputs, err := readByRules(t, c.line, pasted)
				if err != nil || inputs.Len() != 1 {
					t.Errorf("%s, %s: %d inputs, %v", c.line, shape, inputs.Len(), err)
					continue
				}
				clean, _ := p.Read(c.input)
				found := inputs.List[0]
				if found.Text() != clean.Text() {
					t.Errorf("%s, %s: read as %q", c.line, shape, found.Text())
				}
				ruling, err := found.Judge(t.Context(), found.Expected)
				if _, hasAnswer := answered[shape]; err != nil || ruling.Wanted != c.output || hasAnswer != ruling.Right || !hasAnswer && found.Expected != nil {
					t.Errorf("%s, %s: the answer is %v for %q, %v", c.line, shape, found.Expected, ruling.Wanted, err)
				}
			}
		}
	}
}

func TestArgumentsAreReadAsPagesShowThem(t *testing.T) {
	const line = "input nodes E[](a b t) K; link a - b; cost t; limit K; print reached"
	for _, c := range []struct{ line, pasted, want string }{
		{line, "n = 3, roads = [[1,2,5],[2,3,5]], k = 7", "2 []"},
		{line, "3\n[[1,2,5],[2,3,5]]\n7\n", "2 []"},
		{line, "3\n1 2 5\n2 3 5\n7\n", "2 []"},
		{line, "N\troad\tK\tresult\n3\t[[1,2,5],[2,3,5]]\t7\t2\n2\t[[1, 2, 9]]\t1\t1\n", "2 [2]1 [1]"},
		{line, "| N | road | K | result |\n|---|---|---|---|\n| 3 | [[1,2,5],[2,3,5]] | 7 | 2 |\n", "2 [2]"},
		{line, "Example 1:\n\nInput: n = 3, roads = [[1,2,5],[2,3,5]], k = 7\nOutput: 2\nExplanation: 1 and 2 are within 7.\nExample 2:\nInput: n = 2, roads = [[1,2,9]], k = 1\nOutput: 1\n", "2 [2]1 [1]"},
		{"input x y; print y - x", "x\ty\tresult\n10\t40\t30\n", "30 [30]"},
		{"input x y; print y - x", "x = 10, y = 40", "30 []"},
		{"input N A[N]; print N", "nums = [4, 5]", "2 []"},
		{"input nodes M E[M](a b); link a - b", "3, [[1,2],[2,3]]", "2 []"},
		{"input N A[N]; print sum(A)", "3, [4, 5, 6]", "15 []"},
		{"input N A[N]; print sum(A)", "2\n1 -1\n0\n", "0 [0]"},
		{"input s:word; print len(s)", "(()[])\n", "6 []"},
		{"input N W[N]:word; print len(W[0])", "2\n[()]\noutput\n", "4 []"},
		{"input B[][]; print len(B[1])", "[[1],[2,3,4],[]]", "3 []"},
	} {
		_, inputs, err := readByRules(t, c.line, c.pasted)
		var got strings.Builder
		for _, found := range inputs.List {
			output, _ := found.Output(t.Context())
			var values []string
			for _, answer := range found.Expected {
				values = append(values, answer.Value)
			}
			fmt.Fprint(&got, output, " ", values)
		}
		if err != nil || got.String() != c.want {
			t.Errorf("%q: got %q, %v; want %q", c.pasted, got.String(), err, c.want)
		}
	}
}

func TestADamagedListIsNamedByItsLine(t *testing.T) {
	for _, c := range []struct{ line, pasted, want string }{
		{busLine, strings.Replace(busInput, "2 3 1", "2 5 1", 1), "Line 5, `2 5 1`: There is no node 5"},
		{busLine, strings.Replace(busInput, "2 3 1", "0 3 1", 1), "`base 0`"},
		{busLine, strings.Replace(busInput, "1 4\n", "1 9\n", 1), "Line 7, `1 9`: There is no node 9"},
		{busLine, strings.Replace(busInput, "2 3 1\n", "", 1), "Line 6, `1 4`: This should be item 4 of the 4"},
		{busLine, strings.Replace(busInput, "2 4 9", "2 4", 1), "Line 4, `2 4`"},
		{busLine, strings.Replace(busInput, "2 4 9", "2 4", 1) + "3\n", "Line 4, `2 4`"},
		{linksLine, "4 3\n1 2\n2 3\n", "Line 3, `2 3`: The list `E(a b)` ends here with 2 of its 3"},
		{linksLine, "4 2\n1 2\n2 3\n2 4\n", "There is more after"},
		{linksLine, "4 999999999\n1 2\n", "may have 0 to"},
		{"input s t; print s", "apple banana", "`s:word`"},
		{"input N A[N]; print sum(A)", "2\n1 2 3\n", "There is more after"},
		{"input N A[N]; print sum(A)", "2, [1,2,3]", "has 3 items, and should have 2"},
		{"input N W[N]:word; print N", "2\nplum\nfig\nquince\n", "There is more after"},
		{"input nodes K M E[M](a b); link a - b", "3, [[1,1],[2,3]]", "a list of lists stands there"},
		{"input nodes E[](a b); link a - b", "2, [[1,2],[2,3]]", "Item 2 of `E`: There is no node 3"},
		{"input nodes E[](a b); link a - b", "3, [[1,2],[2,3,4]]", "`[2,3,4]` is not a record"},
		{"input nodes E[](a b); link a - b", "3, [[1,2],[2,3]", "never closed"},
	} {
		if _, _, err := readByRules(t, c.line, c.pasted); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.pasted, err, c.want)
		}
	}
}
