package problems_test

import (
	"testing"

	"escapebot/internal/testkit/fixture"
)

// BenchmarkLargest goes from an input's text to its output.
func BenchmarkLargest(b *testing.B) {
	for _, c := range fixture.Largest {
		b.Run(c.Name, func(b *testing.B) {
			input := c.Input()
			for b.Loop() {
				if _, err := fixture.Input(b, input, c.Problem).Output(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
