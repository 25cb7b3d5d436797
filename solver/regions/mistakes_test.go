package regions

import (
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/mistake"
	"escapebot/internal/testkit/mistaketest"
)

func TestModelsWithNoMistakeAreRight(t *testing.T) {
	mistaketest.Agree(t, map[*engine.Problem]mistake.Model{
		cabbages: worms{}, estates: listing{}, colours: seeing{"", redAndGreen}, laboratory: building{},
	})
}
