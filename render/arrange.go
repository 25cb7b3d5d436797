package render

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
)

// arrangement is where the nodes of a small graph stand in a box.
type arrangement struct {
	at     []point
	links  [][2]int // each pair of nodes once
	box    point
	radius float64
}

// arrange places nodes so that their distances are like those along the links, and then moves any that are in the way.
// The same graph always looks the same.
func arrange(nodes int, links [][2]int, box point, radius float64) []point {
	const tries = 8
	a := arrangement{box: box, radius: radius}
	for _, ends := range links {
		if pair := [2]int{min(ends[0], ends[1]), max(ends[0], ends[1])}; pair[0] != pair[1] && !slices.Contains(a.links, pair) {
			a.links = append(a.links, pair)
		}
	}
	rng, wanted := rand.New(rand.NewPCG(1, 1)), wantedDistances(nodes, a.links)
	var best []point
	least := math.Inf(1)
	for try := 0; try < tries && least > 0; try++ {
		a.at = fitted(relaxed(wanted, rng), box)
		clutter := 0.0
		for node := range nodes {
			clutter += a.clutter(node)
		}
		if clutter < least {
			best, least = a.at, clutter
		}
	}
	a.at = best
	a.tidy(rng)
	return a.at
}

// wantedDistances grow more slowly than the number of links between two nodes, so that a long chain curls up.
func wantedDistances(nodes int, links [][2]int) [][]float64 {
	hops := make([][]float64, nodes)
	for i := range hops {
		hops[i] = slices.Repeat([]float64{math.Inf(1)}, nodes)
		hops[i][i] = 0
	}
	for _, l := range links {
		hops[l[0]][l[1]], hops[l[1]][l[0]] = 1, 1
	}
	for via := range hops {
		for _, row := range hops {
			for to := range row {
				row[to] = min(row[to], row[via]+hops[via][to])
			}
		}
	}
	unjoined := max(2, math.Sqrt(float64(nodes))*0.75)
	for _, row := range hops {
		for to, count := range row {
			if row[to] = math.Pow(count, 0.85); math.IsInf(count, 1) {
				row[to] = unjoined
			}
		}
	}
	return hops
}

// relaxed moves each two nodes towards their wanted distance, less and less: stochastic gradient descent on their stress.
func relaxed(wanted [][]float64, rng *rand.Rand) []point {
	at := make([]point, len(wanted))
	for i := range at {
		at[i] = complex(rng.Float64(), rng.Float64())
	}
	for pull := float64(len(at) * len(at)); pull > 0.02; pull *= 0.75 {
		order := rng.Perm(len(at))
		for k, i := range order {
			for _, j := range order[:k] {
				way := at[j] - at[i]
				share := min(1, pull/(wanted[i][j]*wanted[i][j])) * (1 - wanted[i][j]/max(length(way), 1e-9)) / 2
				at[i], at[j] = at[i]+way*complex(share, 0), at[j]-way*complex(share, 0)
			}
		}
	}
	return at
}

// length is faster than cmplx.Abs, which guards against overflow.
func length(p point) float64 { return math.Sqrt(real(p)*real(p) + imag(p)*imag(p)) }

// fitted turns the points so that they lie flat with the first on the left, and stretches them over a box.
func fitted(at []point, box point) []point {
	var centre, spread point
	for _, p := range at {
		centre += p / complex(float64(len(at)), 0)
	}
	for _, p := range at {
		spread += (p - centre) * (p - centre)
	}
	turn := cmplx.Rect(1, -cmplx.Phase(spread)/2)
	if real((at[0]-centre)*turn) > 0 {
		turn = -turn
	}
	xs, ys := make([]float64, len(at)), make([]float64, len(at))
	for i, p := range at {
		xs[i], ys[i] = real(p*turn), imag(p*turn)
	}
	stretch := func(all []float64, i int, room float64) float64 {
		low, high := slices.Min(all), slices.Max(all)
		return room/2 + (all[i]-(low+high)/2)*room/max(high-low, 1)
	}
	for i := range at {
		at[i] = complex(stretch(xs, i, real(box)), stretch(ys, i, imag(box)))
	}
	return at
}

// tidy tries other places for each node that is in the way, nearer and nearer to where it stands.
func (a arrangement) tidy(rng *rand.Rand) {
	for reach := 6 * a.radius; reach > a.radius/2; reach *= 0.96 {
		for node, before := range a.at {
			clutter := a.clutter(node)
			if clutter == 0 {
				continue
			}
			to := before + cmplx.Rect(reach*rng.Float64(), 2*math.Pi*rng.Float64())
			if a.at[node] = complex(min(max(real(to), 0), real(a.box)), min(max(imag(to), 0), imag(a.box))); a.clutter(node) >= clutter {
				a.at[node] = before
			}
		}
	}
}

// clutter weighs all that a node has a part in: nodes too close, a link that seems to end on a node that it passes, and crossings.
func (a arrangement) clutter(node int) (sum float64) {
	within := func(distance, radii float64) float64 {
		short := max(0, 1-distance/(radii*a.radius))
		return short * short
	}
	passing := func(l [2]int, other int) float64 {
		if other == l[0] || other == l[1] {
			return 0
		}
		return 30 * within(distanceToLine(a.at[other], a.at[l[0]], a.at[l[1]]), 2)
	}
	for other, p := range a.at {
		if other != node {
			sum += 60 * within(length(p-a.at[node]), 3.6)
		}
	}
	for _, l := range a.links {
		if sum += passing(l, node); l[0] != node && l[1] != node {
			continue
		}
		sum += 20 * within(length(a.at[l[0]]-a.at[l[1]]), 5) // it needs room for an arrow and a cost
		for other := range a.at {
			sum += passing(l, other)
		}
		for _, other := range a.links {
			sum += float64(oneIf(a.parts(l, other) && a.parts(other, l)))
		}
	}
	return sum
}

// parts reports whether the ends of one link lie on both sides of another.
func (a arrangement) parts(line, ends [2]int) bool {
	way := cmplx.Conj(a.at[line[1]] - a.at[line[0]])
	return imag((a.at[ends[0]]-a.at[line[0]])*way)*imag((a.at[ends[1]]-a.at[line[0]])*way) < -1
}

func distanceToLine(p, from, to point) float64 {
	way := to - from
	along := real((p-from)*cmplx.Conj(way)) / max(real(way*cmplx.Conj(way)), 1e-9)
	return length(p - from - way*complex(min(max(along, 0), 1), 0))
}
