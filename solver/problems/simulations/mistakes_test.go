package simulations

import (
	"testing"

	"escapebot/internal/testkit/mistaketest"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func TestModelsWithNoMistakeAreRight(t *testing.T) {
	mistaketest.Agree(t, map[*solver.Problem]mistake.Model{
		cheese: warming{sides: 1}, firmCheese: warming{sides: 2}, iceberg: icebergModel{}, migration: migrating{}, shark: feeding{}, taxi: driving{},
	})
}
