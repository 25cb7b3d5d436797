package problems_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/generate"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
	"escapebot/internal/testkit/fixture"
)

func TestPastesThatWereMisreadAreReadRight(t *testing.T) {
	for line := range bytes.Lines(fixture.Shared(t, "cases/pastes.jsonl")) {
		var c struct {
			Kind, Input, Want string
			Problem           engine.ID
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if got, err := fixture.Test(t, c.Input, c.Problem).Output(t.Context()); err != nil || got != c.Want {
			t.Errorf("%s: got %q, %v", c.Kind, got, err)
		}
	}
}

func TestAnOfficialSampleIsExactForItsProblem(t *testing.T) {
	for _, c := range append(fixture.Published(t), fixture.Samples(t)...) {
		if c.Kind != "official sample" {
			continue
		}
		fits, err := paste.New(c.Input, 1).Fits(problems.Recognised)
		if !slices.ContainsFunc(fits.Exact, func(r paste.Reading) bool { return r.Problem().In == problems.Find(c.Problem).In }) {
			t.Errorf("%s: %v, for\n%s", c.Problem, err, c.Input)
		}
	}
}

// Scripts rely on what the terminal answers with no --problem, so a problem that is added must not change it.
func TestTheTerminalGuessesOnlyAmongTheFirstProblems(t *testing.T) {
	const released = 33
	if len(problems.Guessed) != released+1 {
		t.Fatalf("it guesses among %d, and only the plain maze may be added to %d", len(problems.Guessed), released)
	}
	eachProblem(t, func(t *testing.T, p *engine.Problem) {
		gen := generate.New(p, 6)
		for range 10 {
			input := gen.Sized(6).Input()
			reading, _, err := paste.New(input, 1).Guess(nil)
			if err == nil && !slices.Contains(problems.Guessed, reading.Problem()) {
				t.Errorf("%s is guessed for\n%s", reading.Problem().ID, input)
			}
		}
	})
}
