package spread

import (
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/mistake"
	"escapebot/internal/testkit/mistaketest"
)

func TestModelsWithNoMistakeAreRight(t *testing.T) {
	mistaketest.Agree(t, map[*engine.Problem]mistake.Model{
		tomatoes: ripening{}, stackedTomatoes: ripening{}, distances: measuring{}, treasure: burying{},
	})
}
