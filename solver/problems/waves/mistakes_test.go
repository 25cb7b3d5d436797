package waves

import (
	"testing"

	"escapebot/internal/testkit/mistaketest"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func TestModelsWithNoMistakeAreRight(t *testing.T) {
	mistaketest.Agree(t, map[*solver.Problem]mistake.Model{
		tomatoes: ripening{}, stackedTomatoes: ripening{}, distances: measuring{}, treasure: diameterModel{},
	})
}
