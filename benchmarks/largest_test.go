//go:build linux

package benchmarks

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"escapebot/internal/input/layout"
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
	{"7569", "100×100×100", "input cols rows layers grid; move 6; wall -1; from 1; print missed > 0 ? -1 : farthest", func(rng *rand.Rand) string {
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

func links(rng *rand.Rand, head string, nodes, count, mostCost int) string {
	out := []byte(head)
	for range count {
		link := []int{1 + rng.IntN(nodes), 1 + rng.IntN(nodes)}
		if mostCost > 0 {
			link = append(link, 1+rng.IntN(mostCost))
		}
		out = layout.AppendLine(out, link...)
	}
	return string(out)
}

// searches has a large input for each kind of search that is not one walker's steps.
var searches = []struct {
	problem, kind, size, rules string
	draw                       func(*rand.Rand) string
}{
	{"1753", "A graph with costs", "300,000 links", `input nodes M from E[M](a b w); link a > b; cost w; print map(distances, [# < 0 ? "INF" : #])`,
		func(rng *rand.Rand) string { return links(rng, "20000 300000\n1\n", 20_000, 300_000, 10) }},
	{"18352", "A graph, by `dist`", "1,000,000 links", "input nodes M K X E[M](a b); link a > b; print map(filter(places, dist(X, #) == K), [#])",
		func(rng *rand.Rand) string { return links(rng, "300000 1000000 8 1\n", 300_000, 1_000_000, 0) }},
	{"5014", "One variable", "1,000,000 values", "input F S G U D; var x = S in 1..F; move set x = x + U; move set x = x - D; until x == G; else use the stairs",
		func(rng *rand.Rand) string { return fmt.Sprintln(1_000_000, 1, 1_000_000, 3+2*rng.IntN(3), 2) }},
	{"877", "Runs of up to 1,000 cells", "1000×1000", "input rows cols K grid; move 4 run K",
		func(rng *rand.Rand) string {
			return roomy(rng, 1000, 1000, ".", "#", 0.01).text("1000 1000 1000\n", "")
		}},
	{"420", "A grid with a switch", "1000×1000", `var s = 0; set s = next == "?" ? 1 - s : s; if next != (s == 0 ? "x" : "o")`,
		func(rng *rand.Rand) string {
			g := roomy(rng, 1000, 1000, ".", "x", 0.2)
			for range 50_000 {
				g = g.set(8+rng.IntN(984), rng.IntN(1000), []string{"?", "o"}[rng.IntN(2)])
			}
			return g.text("1000 1000\n", "")
		}},
	{"339", "Two pieces", "40×40", `pieces P; sink P; until count("P") == 1`,
		func(rng *rand.Rand) string {
			return roomy(rng, 40, 40, ".", "#", 0.1).set(0, 0, "P").set(39, 39, "P").text("40 40\n", "")
		}},
}

// BenchmarkSearches answers each of those by its rules.
func BenchmarkSearches(b *testing.B) {
	t, rng := newTrack(b, "largest.cpp"), rand.New(rand.NewPCG(*seed, 0))
	printHead("Search", "Input", "C++", "escapebot", "Times as fast", "Memory")
	for _, c := range searches {
		t.setInput(c.draw(rng))
		r := t.race(c.problem, "--rules", c.rules)
		fmt.Printf("| %s | %s | %d ms | %d ms | %.2f | %d MB |\n", c.kind, c.size, r.theirs.Milliseconds(), r.ours.Milliseconds(), r.ratio(), r.megabytes)
	}
}
