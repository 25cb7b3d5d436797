//go:build linux

package benchmarks

import (
	"fmt"
	"testing"
	"time"

	"escapebot/internal/judge/stress"
	"escapebot/solver/problems"
)

// BenchmarkListed solves each listed problem's largest inputs in the terminal, and prints the worst time and memory.
// It fails for a problem that passes 5 s or 256 MB.
func BenchmarkListed(b *testing.B) {
	const mostTime, mostMegabytes = 5 * time.Second, 256
	t := newTrack(b, "largest.cpp")
	printHead("Problem", "Input", "Time", "Memory")
	for _, p := range problems.All() {
		b.Run(p.ID.FileName(), func(b *testing.B) {
			var worst lap
			size := 0
			example, _ := p.Read(p.Example) // where all inputs have one size, it is as large as any
			for _, input := range append(stress.Largest(p), example) {
				written := input.Text()
				t.setInput(written)
				got := t.run("escapebot", "solve", "--problem", p.ID.String(), "-")
				worst.cpu, worst.megabytes, size = max(worst.cpu, got.cpu), max(worst.megabytes, got.megabytes), max(size, len(written))
			}
			b.ReportMetric(0, "ns/op")
			fmt.Printf("| %s | %d KB | %d ms | %d MB |\n", p.ID, size>>10, worst.cpu.Milliseconds(), worst.megabytes)
			if worst.cpu > mostTime || worst.megabytes > mostMegabytes {
				b.Fail()
			}
		})
	}
}
