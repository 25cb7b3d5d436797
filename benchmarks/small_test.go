//go:build linux

package benchmarks

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// BenchmarkSmall answers a file of many marble boards, and one of many mazes.
func BenchmarkSmall(b *testing.B) {
	const boards = 100_000
	t, rng := newTrack(b, "small.cpp"), rand.New(rand.NewPCG(*seed, 0))
	printHead("Problem", "Boards", "C++", "escapebot", "Times as fast", "Memory")
	for _, puzzle := range []struct {
		problem, name string
		draw          func(*rand.Rand) string
	}{{"13460", "Marbles, 10×10", marbleBoard}, {"16954", "Falling mazes", fallingMaze}} {
		var file strings.Builder
		for range boards {
			file.WriteString(puzzle.draw(rng) + "\n")
		}
		t.setInput(file.String())
		r := t.race(puzzle.problem, "--problem", puzzle.problem)
		fmt.Printf("| %s | %s | %.1f µs | %.1f µs | %.2f | %d MB |\n",
			puzzle.problem, puzzle.name, r.theirs.Seconds()*1e6/boards, r.ours.Seconds()*1e6/boards, r.ratio(), r.megabytes)
	}
}

func marbleBoard(rng *rand.Rand) string {
	g := scattered(rng, 10, 10, ".", "#", 0.1+0.25*rng.Float64())
	for _, edge := range [][4]int{{0, 0, 1, 10}, {9, 0, 1, 10}, {0, 0, 10, 1}, {0, 9, 10, 1}} {
		g.fill(edge[0], edge[1], edge[2], edge[3], "#")
	}
	for i, inside := range rng.Perm(64)[:3] {
		g[1+inside/8][1+inside%8] = "RBO"[i : i+1]
	}
	return g.text("10 10\n", "")
}

func fallingMaze(rng *rand.Rand) string {
	g := scattered(rng, 8, 8, ".", "#", 0.4*rng.Float64())
	g[7][0] = "."
	return g.text("", "")
}
