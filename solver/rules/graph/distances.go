package graph

import (
	"context"
	"slices"

	"escapebot/internal/text"
	"escapebot/solver"
)

// The limits of the distances of one case.
const (
	MaxWork = 1 << 28 // searches × nodes and arcs
	maxKept = 1 << 23 // distances
)

// Distances answers `dist`, with one search from or to a node for all that is asked of it. It is for one goroutine.
type Distances struct {
	*Graph
	pricing solver.Pricing
	price   func(from int, arc Arc) (int, error)

	reversed   *Graph
	from, to   map[int][]int
	lastFrom   int // of the latest question, which is asked again and again
	latest     []int
	lastTo     int
	work, kept int
	asked      []int32 // how often each node has been the first of a question, and then how often each has been the second
}

// NewDistances is given the price of each arc, if they have any.
func NewDistances(g *Graph, pricing solver.Pricing, price func(from int, arc Arc) (int, error)) *Distances {
	return &Distances{Graph: g, pricing: pricing, price: price, from: map[int][]int{}, to: map[int][]int{}, lastFrom: -1, lastTo: -1, asked: make([]int32, 2*g.Nodes())}
}

// Between returns the least cost from one node to another, or -1.
func (d *Distances) Between(ctx context.Context, from, to int) (_ int, err error) {
	d.asked[from]++
	d.asked[len(d.asked)/2+to]++
	if from == d.lastFrom {
		return d.latest[to], nil
	}
	if all := d.to[to]; all != nil {
		return all[from], nil
	}
	if d.kept > maxKept {
		clear(d.from)
		clear(d.to)
		d.kept = 0
	}
	switch {
	case d.from[from] != nil:
	case to == d.lastTo: // it is the other end that stays
		all, err := d.spread(ctx, to, true)
		if err != nil {
			return 0, err
		}
		d.to[to] = all
		return all[from], nil
	default:
		all, err := d.spread(ctx, from, false)
		if err != nil {
			return 0, err
		}
		d.from[from], d.lastTo = all, to
	}
	d.lastFrom, d.latest = from, d.from[from]
	return d.latest[to], nil
}

// Asked is a node that `dist` was asked about, and the search that answers.
type Asked struct {
	Node   int
	IsEnd  bool // the distances are to it, so the search goes against the links
	Search solver.Search
}

// MostAsked returns the first of the nodes that have been asked about most, or nil.
func (d *Distances) MostAsked(ctx context.Context) (_ *Asked, err error) {
	most := slices.Index(d.asked, slices.Max(d.asked))
	if d.asked[most] == 0 {
		return nil, nil
	}
	a := &Asked{Node: most % d.Nodes(), IsEnd: most >= d.Nodes()}
	a.Search, err = d.search(ctx, a.Node, a.IsEnd)
	return a, err
}

// ForgetAsked has it count from nothing.
func (d *Distances) ForgetAsked() { clear(d.asked) }

func (d *Distances) spread(ctx context.Context, start int, backwards bool) ([]int, error) {
	g := d.Graph
	if d.work, d.kept = d.work+g.Nodes()+g.Arcs(), d.kept+g.Nodes(); d.work > MaxWork {
		return nil, text.Say(
			"`dist` is asked from too many nodes: each takes a search of %d nodes and %d links, and the limit is %d in all. Try a smaller input.",
			"`dist`를 너무 많은 정점에서 구하고 있어요. 한 번마다 정점 %d개와 간선 %d개를 탐색하는데, 한도는 모두 합쳐 %d개예요. 더 작은 입력으로 해 보세요.", g.Nodes(), g.Arcs(), MaxWork)
	}
	s, err := d.search(ctx, start, backwards)
	if err != nil {
		return nil, err
	}
	all := slices.Repeat([]int{-1}, g.Nodes())
	return all, s.Spread(ctx, func(cost int, states []solver.State, _ int) bool {
		for _, node := range states {
			all[node] = cost
		}
		return true
	})
}

func (d *Distances) search(ctx context.Context, start int, backwards bool) (_ solver.Search, err error) {
	g, price := d.Graph, d.price
	if backwards && d.reversed == nil {
		if d.reversed, err = d.with(ctx, func(l List) List { return List{l.To, l.From, l.BothWays} }); err != nil {
			return solver.Search{}, err
		}
	}
	if backwards {
		g, price = d.reversed, func(from int, arc Arc) (int, error) { return d.price(int(arc.To), Arc{int32(from), arc.Link}) }
	}
	var steps []solver.Step
	s := solver.Search{Starts: []solver.State{solver.State(start)}, Index: func(s solver.State) int { return int(s) }, Size: g.Nodes(), Pricing: d.pricing}
	s.Steps = func(from solver.State, _, _ int) (_ []solver.Step, err error) {
		steps = steps[:0]
		for _, arc := range g.From(int(from)) {
			step := solver.Step{To: solver.State(arc.To)}
			if s.Priced && err == nil {
				step.Price, err = price(int(from), arc)
			}
			steps = append(steps, step)
		}
		return steps, err
	}
	return s, nil
}
