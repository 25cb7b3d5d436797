package paste

import (
	"context"

	"escapebot/solver"
)

// Outputs is solver.ReadOutput for an output in any encoding.
func Outputs(output string, input solver.Input) ([]solver.Answer, error) {
	return solver.ReadOutput(context.Background(), Decode(output), input)
}
