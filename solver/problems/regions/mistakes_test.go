package regions_test

import (
	"testing"

	"escapebot/internal/testkit/mistaketest"
	"escapebot/solver"
	"escapebot/solver/mistake"
	"escapebot/solver/problems"
	"escapebot/solver/problems/regions"
)

func TestModelsWithNoMistakeAreRight(t *testing.T) {
	for id, model := range regions.Models {
		mistaketest.Agree(t, map[*solver.Problem]mistake.Model{problems.Find(id): model})
	}
}
