package paste

import (
	"context"

	"escapebot/solver"
)

// Outputs is solver.ReadOutput for an output in any encoding.
func Outputs(output string, tests ...solver.Test) ([]solver.Answer, error) {
	return solver.ReadOutput(context.Background(), Decode(output), tests...)
}
