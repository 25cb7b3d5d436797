package solver

import (
	"context"
	"strings"

	"escapebot/internal/budget"
	"escapebot/internal/text"
)

// maxOutput is the most bytes that an input's output may have.
const maxOutput = 64 << 20

// CheckOutputSize refuses an output that is too long.
func CheckOutputSize(bytes int) error {
	if bytes <= maxOutput {
		return nil
	}
	return text.Say("The output has more than %d MB, which is the limit.", "출력이 한도인 %dMB를 넘어요.", maxOutput>>20)
}

// Outputs gathers those of several cases, a line or more each, within the budget.
type Outputs struct {
	Parts []string

	meter budget.Meter
	bytes int
}

// NewOutputs returns an empty one for a request.
func NewOutputs(ctx context.Context) *Outputs {
	return &Outputs{meter: budget.NewMeter(ctx, budget.Printing)}
}

// Add keeps an output, and makes sure that there is room to join them all.
func (o *Outputs) Add(output string) error {
	o.Parts, o.bytes = append(o.Parts, output), o.bytes+len(output)+1
	if err := CheckOutputSize(o.bytes); err != nil {
		return err
	}
	return o.meter.Spend(len(output)/8, o.bytes)
}

func (o *Outputs) String() string { return strings.Join(o.Parts, "\n") }
