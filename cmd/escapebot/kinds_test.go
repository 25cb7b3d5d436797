package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
)

// BenchmarkKinds sends a small and a large input for each kind of line to a fresh bot. Use -benchtime 1x.
func BenchmarkKinds(b *testing.B) {
	binary, rng := build(b), rand.New(rand.NewPCG(1, 1))
	links := func(nodes int) string {
		var input strings.Builder
		fmt.Fprintln(&input, nodes, 12*nodes)
		for range 12 * nodes {
			fmt.Fprintln(&input, 1+rng.IntN(nodes), 1+rng.IntN(nodes), 1+rng.IntN(10))
		}
		return input.String()
	}
	board := func(symbols, first, last string) func(int) string {
		return func(side int) string {
			var input strings.Builder
			fmt.Fprint(&input, side, side, "\n", first, strings.Repeat(".", side-1), "\n")
			for range side - 2 {
				for range side {
					input.WriteByte(symbols[rng.IntN(len(symbols))])
				}
				input.WriteByte('\n')
			}
			return input.String() + strings.Repeat(".", side-1) + last
		}
	}
	for _, c := range []struct {
		name, rules string
		draw        func(size int) string
		sizes       [2]int
	}{
		{"graph", "input nodes M E[M](a b w); link a > b; cost w", links, [2]int{6, 20_000}},
		{"variable", "input G; var x = 1 in 1..G; move set x = x + 5; move set x = x - 2; until x == G", func(goal int) string { return fmt.Sprintln(goal) }, [2]int{20, 1_000_000}},
		{"switch", `var s = 0; set s = next == "?" ? 1 - s : s; if next != (s == 0 ? "x" : "o")`, board("..........xx?o", ".", "."), [2]int{8, 1000}},
		{"pieces", `pieces P; sink P; until count("P") == 1`, board(".........#", "P", "P"), [2]int{8, 40}},
		{"drift", "move 8 wait; drift # down", board("...................#", "S", "G"), [2]int{8, 100}},
	} {
		for _, size := range c.sizes {
			b.Run(fmt.Sprint(c.name, "/", size), func(b *testing.B) {
				t, file := newTarget(b, binary, nil), standin.Upload("file", standin.File{Name: "1.in", Data: []byte(c.draw(size))})
				began := time.Now()
				reply := t.users[0].Command("solve", file, standin.String("rules", c.rules)).Await(func(m standin.Message) bool { return m.Content != "" })
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(time.Since(began).Seconds(), "solve-s")
				b.ReportMetric(fixture.Megabytes(b, t.bot.Process.Pid, "VmHWM"), "solve-MB")
				if !strings.HasPrefix(reply.Content, "**") {
					b.Error(reply.Content)
				}
			})
		}
	}
}
