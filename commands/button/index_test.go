package button_test

import (
	"testing"

	"escapebot/commands/button"
	"escapebot/solver/problems"
)

// An ID has twelve bits for it. One more would carry into the next digit.
func TestAnIndexIsKeptOrRefused(t *testing.T) {
	const highest = 1<<12 - 1
	for _, index := range []int{highest, highest + 1} {
		packed, err := button.State{Problem: problems.Find(2206), Index: index}.Pack()
		if err != nil && index > highest {
			continue
		}
		if _, got, err := button.Decode(t.Context(), packed.For(button.Next), ""); err != nil || got.Index != index {
			t.Errorf("index %d comes back as %d (%v)", index, got.Index, err)
		}
	}
}
