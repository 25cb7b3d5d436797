package rules_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/generate"
	"escapebot/internal/testkit/fixture"
	"escapebot/solver"
	"escapebot/solver/rules"
)

// wantValid reads an input back by the line alone, which knows nothing of how it was made.
func wantValid(t *testing.T, line string, made solver.Input) {
	t.Helper()
	p, err := rules.Reopen(t.Context(), line)
	if err != nil {
		t.Fatal(err)
	}
	written := made.Text()
	read, err := p.Read(written)
	if err != nil || len(read.Cases) != len(made.Cases) || p.In.Cases == layout.Fixed && len(read.Cases) != p.In.MaxCases {
		t.Fatalf("%d cases, %v for\n%.500s", len(read.Cases), err, written)
	}
	for i, c := range read.Cases {
		if note, misplaced := p.In.Note(c), p.Rules.Misplaced(c, i+1, len(read.Cases)); !note.IsEmpty() || !misplaced.IsEmpty() {
			t.Fatalf("%v%v\n%.500s", note, misplaced, written)
		}
	}
}

// madeInputs returns a few of each kind that is small.
func madeInputs(t *testing.T, p *solver.Problem, draws int) (inputs []solver.Input) {
	t.Helper()
	gen := generate.New(p, 1)
	for range draws {
		input, _ := gen.Input(func() (solver.Case, error) { return gen.Random(), nil })
		inputs = append(inputs, input, gen.Neighbour(input.Case(0)).AsInput().Completed())
	}
	return inputs
}

func TestInputsAreMadeForEveryPublishedLine(t *testing.T) {
	samples := map[string][]string{}
	for line := range bytes.Lines(fixture.Shared(t, "cases/searches.jsonl")) {
		var c struct{ Rules, Input string }
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if p, err := rules.Compile(t.Context(), c.Rules); err == nil && len(samples[c.Rules]) < 2 {
			if in, err := p.In.Read(p.In.Prepare(c.Input)); err == nil && !in.Unsized && p.In.Note(in.Cases[0]).IsEmpty() {
				samples[c.Rules] = append(samples[c.Rules], c.Input)
			}
		}
	}
	for line, given := range samples {
		for _, given := range [][]string{given, nil} {
			t.Run(line, func(t *testing.T) {
				p, err := rules.Like(t.Context(), line, given...)
				if err != nil {
					t.Fatal(given, err)
				}
				inputs := madeInputs(t, p, 4)
				for _, input := range append(inputs, generate.Shrink(t.Context(), inputs[0], func(solver.Input) bool { return true })) {
					wantValid(t, line, input)
				}
			})
		}
	}
}
