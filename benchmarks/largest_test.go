//go:build linux

package benchmarks

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// largest has an input of the judge's largest size for each problem, and its rules as a user would type them.
var largest = []struct {
	problem, size, rules string
	draw                 func(*rand.Rand) string
}{
	{"2206", "1000×1000", "wall 1; break 1; print cells", func(rng *rand.Rand) string {
		return roomy(rng, 1000, 1000, "0", "1", 0.25).barred(2).text("1000 1000\n", "")
	}},
	{"14442", "1000×1000", "input rows cols K grid; wall 1; break K; print cells", func(rng *rand.Rand) string {
		return roomy(rng, 1000, 1000, "0", "1", 0.3).barred(11).text("1000 1000 10\n", "")
	}},
	{"1600", "200×200", "input K cols rows grid; wall 1; move 4; move knight times K", func(rng *rand.Rand) string {
		return roomy(rng, 200, 200, "0", "1", 0.2).text("30\n200 200\n", " ")
	}},
	{"4179", "1000×1000", "from J; to outside; fire F; else IMPOSSIBLE", func(rng *rand.Rand) string {
		return roomy(rng, 1000, 1000, ".", "#", 0.2).set(500, 500, "J").set(0, 0, "F").set(999, 999, "F").text("1000 1000\n", "")
	}},
	{"7576", "1000×1000", "input cols rows grid; wall -1; from 1; print missed > 0 ? -1 : farthest", func(rng *rand.Rand) string {
		return roomy(rng, 1000, 1000, "0", "-1", 0.01).set(0, 0, "1").set(500, 500, "1").text("1000 1000\n", " ")
	}},
	{"7569", "100×100×100", "", func(rng *rand.Rand) string {
		return roomy(rng, 10_000, 100, "0", "-1", 0.05).set(5000, 50, "1").text("100 100 100\n", " ")
	}},
	{"14940", "1000×1000", "wall 0; from 2; print distances", func(rng *rand.Rand) string {
		return roomy(rng, 1000, 1000, "1", "0", 0.2).set(500, 500, "2").text("1000 1000\n", " ")
	}},
	{"2573", "300×300", "", func(rng *rand.Rand) string {
		return scattered(rng, 300, 300, "0", "0", 0).fill(1+rng.IntN(198), 1+rng.IntN(198), 100, 100, "10").text("300 300\n", " ")
	}},
}

// BenchmarkLargest answers each of those by its number, and then by its rules.
func BenchmarkLargest(b *testing.B) {
	t, rng := newTrack(b, "largest.cpp"), rand.New(rand.NewPCG(*seed, 0))
	printHead("Problem", "Input", "C++", "escapebot", "Times as fast", "Memory", "By rules: times as fast", "Memory")
	var byNumber, byRules []float64
	for _, c := range largest {
		t.setInput(c.draw(rng))
		r := t.race(c.problem, "--problem", c.problem)
		byNumber = append(byNumber, r.ratio())
		row := fmt.Sprintf("| %s | %s | %d ms | %d ms | %.2f | %d MB |", c.problem, c.size, r.theirs.Milliseconds(), r.ours.Milliseconds(), r.ratio(), r.megabytes)
		if c.rules == "" {
			fmt.Println(row, "| |")
			continue
		}
		r = t.race(c.problem, "--rules", c.rules)
		byRules = append(byRules, r.ratio())
		fmt.Printf("%s %.2f | %d MB |\n", row, r.ratio(), r.megabytes)
	}
	fmt.Printf("| Geometric mean | | | | **%.2f** | | **%.2f** | |\n", geometricMean(byNumber), geometricMean(byRules))
	fmt.Printf("\nStarting takes escapebot %.1f ms, and the C++ %.1f ms.\n", t.ourStart.Seconds()*1000, t.theirStart.Seconds()*1000)
}

func geometricMean(ratios []float64) float64 {
	product := 1.0
	for _, ratio := range ratios {
		product *= ratio
	}
	return math.Pow(product, 1/float64(len(ratios)))
}
