package graph

import "slices"

// joins tells which nodes have been joined, by union and find.
type joins []int32

func newJoins(nodes int) joins { return slices.Repeat(joins{-1}, nodes) }

func (j joins) root(node int) int {
	for j[node] >= 0 {
		if parent := j[node]; j[parent] >= 0 {
			j[node] = j[parent]
		}
		node = int(j[node])
	}
	return node
}

// join reports whether two nodes were apart.
func (j joins) join(a, b int) bool {
	if a, b = j.root(a), j.root(b); a != b {
		j[a] = int32(b)
	}
	return a != b
}

// IsConnected reports whether the links join all the nodes, if their directions are ignored.
func (g *Graph) IsConnected() bool {
	parts, joined := g.Nodes(), newJoins(g.Nodes())
	for _, list := range g.Lists {
		for i, from := range list.From {
			if joined.join(from-g.Base, list.To[i]-g.Base) {
				parts--
			}
		}
	}
	return parts == 1
}

// IsAcyclic reports whether no chain of one-way links returns to its start.
func (g *Graph) IsAcyclic() bool {
	isOneWay := func(arc Arc) bool {
		list, _ := g.Record(arc.Link)
		return !g.Lists[list].BothWays
	}
	entering := make([]int32, g.Nodes())
	for _, arc := range g.arcs {
		if isOneWay(arc) {
			entering[arc.To]++
		}
	}
	var free []int32
	for node, count := range entering {
		if count == 0 {
			free = append(free, int32(node))
		}
	}
	for next := 0; next < len(free); next++ {
		for _, arc := range g.From(int(free[next])) {
			if !isOneWay(arc) {
				continue
			}
			if entering[arc.To]--; entering[arc.To] == 0 {
				free = append(free, arc.To)
			}
		}
	}
	return len(free) == g.Nodes()
}

// IsSimple reports whether no link is a loop or is repeated. Two one-way links may go opposite ways.
func (g *Graph) IsSimple() bool {
	lastFrom := slices.Repeat([]int32{-1}, g.Nodes())
	for node := range int32(g.Nodes()) {
		lastFrom[node] = node
		for _, arc := range g.From(int(node)) {
			if lastFrom[arc.To] == node {
				return false
			}
			lastFrom[arc.To] = node
		}
	}
	return true
}
