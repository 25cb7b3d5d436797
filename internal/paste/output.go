package paste

import (
	"context"

	"escapebot/internal/engine"
)

// Outputs is engine.ReadOutput for an output in any encoding.
func Outputs(output string, tests ...engine.Test) ([]engine.Answer, error) {
	return engine.ReadOutput(context.Background(), Decode(output), tests...)
}
