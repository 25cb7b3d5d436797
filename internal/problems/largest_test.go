package problems_test

import (
	"testing"

	"escapebot/internal/fixture"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
)

// BenchmarkLargest goes from an input's text to its output.
func BenchmarkLargest(b *testing.B) {
	for _, c := range fixture.Largest {
		b.Run(c.Name, func(b *testing.B) {
			input := c.Input()
			for b.Loop() {
				test, err := paste.One(input, problems.Find(c.Problem))
				if err == nil {
					_, err = test.Output(b.Context())
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
