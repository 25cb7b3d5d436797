package regions

import (
	"testing"

	"escapebot/internal/testkit/mistaketest"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func TestModelsWithNoMistakeAreRight(t *testing.T) {
	mistaketest.Agree(t, map[*solver.Problem]mistake.Model{
		cabbages: worms{}, estates: listing{}, colours: seeing{"", redAndGreen}, laboratory: building{},
	})
}
