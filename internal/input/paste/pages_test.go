package paste

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// sample is a function's input and output, as its page shows them.
type sample struct {
	names, values []string
	output        string
}

func sampleOf(t *testing.T, input solver.Input) (s sample) {
	t.Helper()
	rest := input.Text()
	for _, param := range input.In.Function.Params {
		var value string
		value, rest, _ = layout.CutValue(rest)
		s.names, s.values = append(s.names, param.Name), append(s.values, value)
	}
	output, err := input.Output(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s.output = output
	return s
}

func table(samples []sample, before, between, after string) (lines []string) {
	row := func(cells []string, last string) string {
		return before + strings.Join(append(slices.Clone(cells), last), between) + after + "\n"
	}
	lines = append(lines, row(samples[0].names, "answer"))
	for _, s := range samples {
		lines = append(lines, row(s.values, s.output))
	}
	return lines
}

func markdown(samples []sample) string {
	rule := strings.Repeat("|:---", len(samples[0].names)+1) + "|\n"
	return strings.Join(slices.Insert(table(samples, "| ", " | ", " |"), 1, rule), "")
}

func examples(samples []sample) (page string) {
	for i, s := range samples {
		var arguments []string
		for j, name := range s.names {
			arguments = append(arguments, name+" = "+s.values[j])
		}
		page += fmt.Sprintf("Example %d:\n\nInput: %s\nOutput: %s\n", i+1, strings.Join(arguments, ", "), s.output)
		page += "Explanation: The answer 7 comes from [[0,1],[1,1]]:\n[0,1]: [0,1] -> (1,1)\n       [2,2] -> 4 5\n"
	}
	return page + "\nConstraints:\n\n1 <= m, n <= 200\ngrid[i][j] is 0 or 1.\n"
}

var pages = map[string]func([]sample) string{
	"tabs":                func(s []sample) string { return strings.Join(table(s, "", "\t", ""), "") },
	"tabs, with no head":  func(s []sample) string { return strings.Join(table(s, "", "\t", "")[1:], "") },
	"Markdown":            markdown,
	"Markdown, flattened": func(s []sample) string { return strings.ReplaceAll(markdown(s), "\n", " ") },
	"Markdown, escaped":   func(s []sample) string { return strings.NewReplacer("[", `\[`, "]", `\]`).Replace(markdown(s)) },
	"Markdown, no head":   func(s []sample) string { return strings.Join(table(s, "| ", " | ", " |")[1:], "") },
	"Programmers' page": func(s []sample) string {
		return "제한사항\n5 ≤ 길이 ≤ 100\n입출력 예\n" + strings.Join(table(s, "", "\t", ""), "") + "입출력 예 설명\n입출력 예 #1\n(0, 0) → (0, 1)\n2 + 3 = 5\n1 1\n"
	},
	"LeetCode's page":            examples,
	"LeetCode's page, flattened": func(s []sample) string { return strings.ReplaceAll(examples(s), "\n", " ") },
}

func TestAFunctionsPageGivesItsSamplesWithTheirAnswers(t *testing.T) {
	inputs := slices.DeleteFunc(randomInputs(12), func(input solver.Input) bool { return input.In.Function == nil })
	for name, page := range pages {
		t.Run(name, func(t *testing.T) {
			f := failures{T: t}
			for pair := range slices.Chunk(inputs, 2) {
				if !strings.HasPrefix(name, "LeetCode") && strings.Contains(name, "no head") && pair[0].In.Function.Method {
					continue // LeetCode has no such table, and only a head tells a grid that is a result from an input
				}
				samples := []sample{sampleOf(t, pair[0]), sampleOf(t, pair[1])}
				r, err := New(problems.Index, page(samples), 25).As(pair[0].Problem)
				if err != nil || len(r.List) != len(pair) {
					f.add("%s: got %d inputs, %v from:\n%s", pair[0].ID, len(r.List), err, page(samples))
					continue
				}
				for i, input := range r.List {
					want, _ := Outputs(samples[i].output, pair[i])
					if !input.Sound() || input.Text() != pair[i].Text() || !reflect.DeepEqual(input.Expected, want) {
						f.add("%s: input %d is %v, answered %v, in:\n%s", input.ID, i+1, input.Damage, input.Expected, page(samples))
					}
				}
			}
		})
	}
}

func TestAResultIsNoRowOfALiteral(t *testing.T) {
	r, err := inputsOf("[[0,0,0],[0,0,0],[0,0,0]]\t100", find(t, "programmers:67259"))
	if err != nil || !r[0].Sound() || r[0].Expected[0].Value != "100" {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestAnExplanationEndsAtAnInputThatStandsApart(t *testing.T) {
	r, err := inputsOf("Input: [[2,1]]\nOutput: 1\nExplanation: [[2,2]] is next.\n\n[[2,1,1]]\n2\n", find(t, "leetcode:994"))
	if err != nil || len(r) != 2 || r[1].Text() != "[[2,1,1]]\n" || r[1].Expected[0].Value != "2" {
		t.Errorf("got %+v, %v", r, err)
	}
	if _, err := one("grid = [[2,1]]\nOutput: 1\nExplanation:\n[0,0] -> [0,1]\n[0,1] -> [0,2]", find(t, "leetcode:994")); err != nil {
		t.Error(err)
	}
	wantGrids(t, "입력\n"+small+"출력 1 설명 좀 해 주세요\n"+roomy, small, roomy)
	wantGrids(t, "Explanation please\n"+small, small)
	wantGrids(t, "예제 입력 1\n"+small+"예제 출력 1\n1\n힌트\n#####\n#.OB#\n#####\n", small)
}

func TestTheLargestColourIsRead(t *testing.T) {
	input, err := one("1, 3, [[2147483647, 2147483647, 2147483646]]", find(t, "programmers:1829"))
	if err != nil {
		t.Fatal(err)
	}
	if output, _ := input.Output(t.Context()); output != "[2,2]" {
		t.Errorf("got %s", output)
	}
	if _, err := one("1, 1, [[2147483648]]", input.Problem); err == nil {
		t.Error("2³¹ is taken for a colour")
	}
}
