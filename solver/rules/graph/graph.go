// Package graph keeps a case's links in flat arrays, and answers what is asked of them alone: distances and guarantees.
package graph

import (
	"cmp"
	"context"
	"slices"

	"escapebot/internal/budget"
)

// List is the links of one `link` clause. Their ends are nodes that exist.
type List struct {
	From, To []int
	BothWays bool
}

// Arc is a link as it is gone along. Links are numbered through all the lists.
type Arc struct{ To, Link int32 }

// Graph has nodes from 0. It never changes, so goroutines may share it.
type Graph struct {
	Lists []List
	Base  int // what the lists count nodes from

	firsts []int32 // where each node's arcs begin, and where the last one's end
	arcs   []Arc
}

// New sorts some links by the node that they leave. If it is in order, each node's are sorted by where they lead too.
func New(ctx context.Context, nodes, base int, lists []List, inOrder bool) (*Graph, error) {
	count := 0
	for _, list := range lists {
		if count += len(list.From); list.BothWays {
			count += len(list.From)
		}
	}
	if err := budget.Ask(ctx, budget.Planning, 2*count+nodes, 4); err != nil {
		return nil, err
	}
	// Each node's count is kept two places on, so that filling the arcs in leaves its start in its own place.
	g := &Graph{lists, base, make([]int32, nodes+2), make([]Arc, count)}
	for _, list := range lists {
		g.count(list.From)
		if list.BothWays {
			g.count(list.To)
		}
	}
	for node := range nodes {
		g.firsts[node+2] += g.firsts[node+1]
	}
	first := 0
	for _, list := range lists {
		g.place(list.From, list.To, first)
		if list.BothWays {
			g.place(list.To, list.From, first)
		}
		first += len(list.From)
	}
	g.firsts = g.firsts[:nodes+1]
	for node := 0; node < nodes && inOrder; node++ {
		slices.SortFunc(g.From(node), func(a, b Arc) int { return int(cmp.Or(a.To-b.To, a.Link-b.Link)) })
	}
	return g, nil
}

func (g *Graph) count(from []int) {
	for _, node := range from {
		g.firsts[node-g.Base+2]++
	}
}

func (g *Graph) place(from, to []int, firstLink int) {
	for i, node := range from {
		next := &g.firsts[node-g.Base+1]
		g.arcs[*next] = Arc{int32(to[i] - g.Base), int32(firstLink + i)}
		*next++
	}
}

// Nodes counts them.
func (g *Graph) Nodes() int { return len(g.firsts) - 1 }

// Arcs counts them: a link that goes both ways has two.
func (g *Graph) Arcs() int { return len(g.arcs) }

// From returns the arcs that leave a node.
func (g *Graph) From(node int) []Arc { return g.arcs[g.firsts[node]:g.firsts[node+1]] }

// Record returns the list that a link is in, and its place there.
func (g *Graph) Record(link int32) (list, record int) {
	for record = int(link); record >= len(g.Lists[list].From); list++ {
		record -= len(g.Lists[list].From)
	}
	return list, record
}

// with returns the graph of the same links, each changed.
func (g *Graph) with(ctx context.Context, change func(List) List) (*Graph, error) {
	lists := make([]List, len(g.Lists))
	for i, list := range g.Lists {
		lists[i] = change(list)
	}
	return New(ctx, g.Nodes(), g.Base, lists, false)
}
