package problems_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"escapebot/internal/input/paste"
	"escapebot/internal/testkit/fixture"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func TestPastesThatWereMisreadAreReadRight(t *testing.T) {
	for line := range bytes.Lines(fixture.Shared(t, "cases/pastes.jsonl")) {
		var c struct {
			Kind, Input, Want string
			Problem           solver.ID
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if got, err := fixture.Input(t, c.Input, c.Problem).Output(t.Context()); err != nil || got != c.Want {
			t.Errorf("%s: got %q, %v", c.Kind, got, err)
		}
	}
}

func TestAnOfficialSampleIsExactForItsProblem(t *testing.T) {
	for _, c := range append(fixture.Published(t), fixture.Samples(t)...) {
		if c.Kind != "official sample" {
			continue
		}
		fits, err := paste.New(problems.Index, c.Input, 1).Fits(problems.Index.Candidates())
		if !slices.ContainsFunc(fits.Exact, func(r paste.Inputs) bool { return r.Problem().In == problems.Find(c.Problem).In }) {
			t.Errorf("%s: %v, for\n%s", c.Problem, err, c.Input)
		}
	}
}
