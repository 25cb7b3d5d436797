package rules_test

import (
	"testing"

	"escapebot/internal/text"
)

func TestAWaveExplainsItsMarkOnlyIfItIsShown(t *testing.T) {
	for board, want := range map[string]string{
		"S.\n.#\n": "Start · 🟩 marks the floor that can be reached",
		"S#\n#.\n": "Start",
	} {
		input, err := read(t, "print reached", board)
		if err != nil {
			t.Fatal(err)
		}
		solution, err := input.Case(0).Answer(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if got := solution.Replay.Caption(0).In(text.English); got != want {
			t.Errorf("%q opens with %q, want %q", board, got, want)
		}
	}
}
