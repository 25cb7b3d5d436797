package contestant

import (
	"fmt"
	"slices"
	"strings"
)

type link struct{ to, cost int }

// graph has the links that leave each node.
type graph [][]link

// newGraph takes `a b` or `a b cost` for each link. Its nodes are 0 to last, whether or not the problem has a node 0.
func newGraph(last int, links [][]int, bothWays bool) graph {
	g := make(graph, last+1)
	for _, l := range links {
		cost := 1
		if len(l) > 2 {
			cost = l[2]
		}
		if g[l[0]] = append(g[l[0]], link{l[1], cost}); bothWays {
			g[l[1]] = append(g[l[1]], link{l[0], cost})
		}
	}
	return g
}

const oneWay, bothWays = false, true

// from lowers the nodes' costs until no link improves any.
func (g graph) from(start int) []int {
	costs := slices.Repeat([]int{never}, len(g))
	costs[start] = 0
	for lowered := []int{start}; len(lowered) > 0; lowered = lowered[1:] {
		for _, l := range g[lowered[0]] {
			if cost := costs[lowered[0]] + l.cost; cost < costs[l.to] {
				costs[l.to], lowered = cost, append(lowered, l.to)
			}
		}
	}
	return costs
}

func countWithin(costs []int, most int) int {
	return len(slices.DeleteFunc(slices.Clone(costs), func(cost int) bool { return cost > most }))
}

func lastReached(costs []int) (nodes []int) {
	most := slices.Max(slices.DeleteFunc(slices.Clone(costs), func(cost int) bool { return cost == never }))
	return nodesAt(costs, most)
}

func nodesAt(costs []int, wanted int) (nodes []int) {
	for node, cost := range costs {
		if cost == wanted {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func orZero(cost int) int { return cost % never }

func oneIfReached(cost int) string { return outputLine(1 - min(cost/never, 1)) }

func computerVirus(in *reader) string {
	n, m := in.pair()
	return outputLine(countWithin(newGraph(n, in.spaced(m, 2), bothWays).from(1), n) - 1)
}

func components(in *reader) string {
	n, m := in.pair()
	g, seen, count := newGraph(n, in.spaced(m, 2), bothWays), map[int]bool{}, 0
	for node := 1; node <= n; node++ {
		if !seen[node] {
			count++
			g.depthFirst(node, seen)
		}
	}
	return outputLine(count)
}

func (g graph) depthFirst(node int, seen map[int]bool) []int {
	seen[node] = true
	order := []int{node}
	for _, l := range g[node] {
		if !seen[l.to] {
			order = append(order, g.depthFirst(l.to, seen)...)
		}
	}
	return order
}

func bothOrders(in *reader) string {
	n, m := in.pair()
	start := in.number()
	g := newGraph(n, in.spaced(m, 2), bothWays)
	for _, links := range g {
		slices.SortFunc(links, func(a, b link) int { return a.to - b.to })
	}
	queue := []int{start}
	for head := 0; head < len(queue); head++ {
		for _, l := range g[queue[head]] {
			if !slices.Contains(queue, l.to) {
				queue = append(queue, l.to)
			}
		}
	}
	return outputLine(g.depthFirst(start, map[int]bool{})...) + outputLine(queue...)
}

func treeParents(in *reader) string {
	n := in.number()
	g := newGraph(n, in.spaced(n-1, 2), bothWays)
	depths := g.from(1)
	var out strings.Builder
	for node := 2; node <= n; node++ {
		up := slices.IndexFunc(g[node], func(l link) bool { return depths[l.to] < depths[node] })
		out.WriteString(outputLine(g[node][up].to))
	}
	return out.String()
}

func kinship(in *reader) string {
	n := in.number()
	a, b := in.pair()
	return outputLine(newGraph(n, in.spaced(in.number(), 2), bothWays).from(a)[b])
}

func kevinBacon(in *reader) string {
	n, m := in.pair()
	g, sums := newGraph(n, in.spaced(m, 2), bothWays), make([]int, n)
	for person := range sums {
		for _, steps := range g.from(person + 1)[1:] {
			sums[person] += steps
		}
	}
	return outputLine(slices.Index(sums, slices.Min(sums)) + 1)
}

func citiesAtDistance(in *reader) string {
	n, m := in.pair()
	k, start := in.pair()
	cities := nodesAt(newGraph(n, in.spaced(m, 2), oneWay).from(start), k)
	if cities == nil {
		return "-1\n"
	}
	return strings.ReplaceAll(outputLine(cities...), " ", "\n")
}

func shortestPaths(in *reader) string {
	n, m := in.pair()
	start := in.number()
	column := strings.ReplaceAll(outputLine(newGraph(n, in.spaced(m, 3), oneWay).from(start)[1:]...), " ", "\n")
	return strings.ReplaceAll(column, "-1", "INF")
}

func cheapestBuses(in *reader) string {
	n, m := in.pair()
	g := newGraph(n, in.spaced(m, 3), oneWay)
	from, to := in.pair()
	return outputLine(g.from(from)[to])
}

func party(in *reader) string {
	n, m := in.pair()
	host := in.number()
	roads := in.spaced(m, 3)
	home := newGraph(n, roads, oneWay).from(host)
	for _, road := range roads {
		road[0], road[1] = road[1], road[0]
	}
	longest := 0
	for guest, there := range newGraph(n, roads, oneWay).from(host)[1:] {
		longest = max(longest, there+home[guest+1])
	}
	return outputLine(longest)
}

// weightLimit bisects for the strongest bridge that, with all that are as strong, joins the factories.
func weightLimit(in *reader) string {
	n, m := in.pair()
	bridges := in.spaced(m, 3)
	from, to := in.pair()
	slices.SortFunc(bridges, func(a, b []int) int { return b[2] - a[2] })
	weakest, _ := slices.BinarySearchFunc(bridges, 0, func(tried []int, _ int) int {
		strong := slices.DeleteFunc(slices.Clone(bridges), func(b []int) bool { return b[2] < tried[2] })
		for i, b := range strong {
			strong[i] = b[:2]
		}
		return -min(newGraph(n, strong, bothWays).from(from)[to]/never, 1)
	})
	return fmt.Sprintln(bridges[weakest][2])
}

// ranked counts the nodes that are before or after each of the others.
func ranked(n int, results [][]int) (count int) {
	g, known := newGraph(n, results, oneWay), make([]int, n+1)
	for a := 1; a <= n; a++ {
		for b, steps := range g.from(a) {
			if 0 < steps && steps < never {
				known[a]++
				known[b]++
			}
		}
	}
	return len(nodesAt(known[1:], n-1))
}

func heightOrder(in *reader) string {
	n, m := in.pair()
	return outputLine(ranked(n, in.spaced(m, 2)))
}

func contact(in *reader) string {
	length, starter := in.pair()
	return outputLine(slices.Max(lastReached(newGraph(100, in.spaced(length/2, 2), oneWay).from(starter))))
}

func findRoute(in *reader) string {
	_, m := in.pair()
	return oneIfReached(newGraph(99, in.spaced(m, 2), oneWay).from(0)[99])
}

func nodeDistance(in *reader) string {
	n, m := in.pair()
	g := newGraph(n, in.spaced(m, 2), bothWays)
	from, to := in.pair()
	return outputLine(orZero(g.from(from)[to]))
}

func leastDistance(in *reader) string {
	last, m := in.pair()
	return outputLine(newGraph(last, in.spaced(m, 3), oneWay).from(0)[last])
}

func farthestNodes(in *reader) string {
	var n int
	var edges [][]int
	in.arguments(&n, &edges)
	return returned(len(lastReached(newGraph(n, edges, bothWays).from(1))))
}

func sharedTaxi(in *reader) string {
	var n, s, a, b int
	var fares [][]int
	in.arguments(&n, &s, &a, &b, &fares)
	g, least := newGraph(n, fares, bothWays), never
	toA, toB := g.from(a), g.from(b)
	for parting, shared := range g.from(s) {
		least = min(least, shared+toA[parting]+toB[parting])
	}
	return returned(least)
}

func boxerRanks(in *reader) string {
	var n int
	var results [][]int
	in.arguments(&n, &results)
	return returned(ranked(n, results))
}

func splitGrid(in *reader) string {
	var n int
	var wires [][]int
	in.arguments(&n, &wires)
	least := n
	for cut := range wires {
		size := countWithin(newGraph(n, slices.Concat(wires[:cut], wires[cut+1:]), bothWays).from(1), n)
		least = min(least, max(n-2*size, 2*size-n))
	}
	return returned(least)
}

func delivery(in *reader) string {
	var n, k int
	var roads [][]int
	in.arguments(&n, &roads, &k)
	return returned(countWithin(newGraph(n, roads, bothWays).from(1), k))
}

func returnToBase(in *reader) string {
	var n, base int
	var roads [][]int
	var times []int
	in.arguments(&n, &roads, &times, &base)
	costs := newGraph(n, roads, bothWays).from(base)
	for i, source := range times {
		if times[i] = costs[source]; times[i] == never {
			times[i] = -1
		}
	}
	return returned(times)
}

func networkDelay(in *reader) string {
	var n, k int
	var links [][]int
	in.arguments(&links, &n, &k)
	return outputLine(slices.Max(newGraph(n, links, oneWay).from(k)[1:]))
}
