package rounds

import (
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/mistake"
	"escapebot/internal/testkit/mistaketest"
)

func TestModelsWithNoMistakeAreRight(t *testing.T) {
	mistaketest.Agree(t, map[*engine.Problem]mistake.Model{
		cheese: warming{sides: 1}, firmCheese: warming{sides: 2}, iceberg: thawing{}, migration: migrating{}, shark: feeding{}, taxi: driving{},
	})
}
