package rules_test

import (
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"escapebot/solver"
	"escapebot/solver/rules"
)

func read(t testing.TB, line, input string) (solver.Input, error) {
	t.Helper()
	p, err := rules.Compile(t.Context(), line)
	if err != nil {
		return solver.Input{}, err
	}
	return p.Read(input)
}

func output(t testing.TB, line, input string) (string, error) {
	t.Helper()
	in, err := read(t, line, input)
	if err != nil {
		return "", err
	}
	return in.Output(t.Context())
}

func TestPublishedCases(t *testing.T) {
	for _, name := range []string{"rules", "searches"} {
		t.Run(name, func(t *testing.T) { testCases(t, name) })
	}
}

func testCases(t *testing.T, name string) {
	file, err := os.Open("../../../shared/cases/" + name + ".jsonl")
	if err != nil {
		t.Skip("the judges' samples are not here")
	}
	defer file.Close()
	for lines := json.NewDecoder(file); lines.More(); {
		var c struct {
			Problem, Rules, Input, Output string
			AnyRoute                      bool `json:"any_route"`
		}
		if err := lines.Decode(&c); err != nil {
			t.Fatal(err)
		}
		in, err := read(t, c.Rules, c.Input)
		if err != nil {
			t.Errorf("%s, by %s: %v for\n%s", c.Problem, c.Rules, err, c.Input)
			continue
		}
		answers, err := solver.ReadOutput(t.Context(), c.Output, in)
		ruling, judgeErr := in.Judge(t.Context(), answers)
		got, printErr := in.Output(t.Context())
		if err = cmp.Or(judgeErr, printErr, err); err != nil || !ruling.Right || got != ruling.Wanted ||
			!c.AnyRoute && !slices.Equal(solver.SplitValues(got), solver.SplitValues(c.Output)) {
			t.Errorf("%s, by %s: got %q, %v; want %q for\n%s", c.Problem, c.Rules, got, err, c.Output, c.Input)
		}
		if note := in.Note(); strings.Contains(note.Error(), "no such input") {
			t.Errorf("%s, by %s: %v for\n%s", c.Problem, c.Rules, note, c.Input)
		}
	}
}
