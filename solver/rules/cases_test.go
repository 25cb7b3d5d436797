package rules_test

import (
	"bufio"
	"encoding/json"
	"os"
	"slices"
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
	file, err := os.Open("../../../shared/cases/rules.jsonl")
	if err != nil {
		t.Skip("the judges' samples are not here")
	}
	defer file.Close()
	for lines := bufio.NewScanner(file); lines.Scan(); {
		var c struct{ Problem, Rules, Input, Output string }
		if err := json.Unmarshal(lines.Bytes(), &c); err != nil {
			t.Fatal(err)
		}
		got, err := output(t, c.Rules, c.Input)
		if err != nil || !slices.Equal(solver.SplitValues(got), solver.SplitValues(c.Output)) {
			t.Errorf("%s, by %s: got %q, %v; want %q for\n%s", c.Problem, c.Rules, got, err, c.Output, c.Input)
		}
	}
}
