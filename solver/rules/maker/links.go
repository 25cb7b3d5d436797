package maker

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/syntax"
)

// shape is that of the tree that joins a graph's nodes. One of the largest cases is known by its shape even if it is no graph.
type shape uint8

const (
	anyShape shape = iota
	chain
	bush
	star
)

// links chooses the ends of a list's links: first those of a frame that keeps the guarantees, and then any.
type links struct {
	*draft
	from, to int // the fields

	order    []int    // the nodes that may have links, from the start on
	frame    [][2]int // the pairs of places in that order that are still to be linked
	pairs    [][2]int // all the others, where most of them are needed
	made     [][2]int
	taken    map[[2]int]bool // if no link may be repeated
	proposed [2]int

	bothWays, forwards bool // with forwards, no link goes back in the order
	refusals           int  // of the frame's next link
}

func (f *filler) planLinks(link *syntax.Link, count int) *links {
	first := f.fields[0].Column
	l := &links{draft: f.draft, from: link.From.Column - first, to: link.To.Column - first, bothWays: link.BothWays}
	isAcyclic, spans := f.Rules.Uses("acyclic") && !link.BothWays, f.Rules.Uses("connected") || f.usesAllPlaces()
	l.forwards = isAcyclic
	l.chooseNodes(count, spans)
	if f.areJoined && (isAcyclic || f.rng.IntN(2) == 0) { // as by `a < b`
		slices.Sort(l.order)
	}
	switch isFramed := spans || f.shape != anyShape || f.rng.IntN(2) == 0; {
	case isFramed && f.usesAllPlaces() && !link.BothWays && !isAcyclic && count >= len(l.order):
		l.frameLoops(count)
	case isFramed:
		l.frameTree(f.Rules.Uses("solvable", "dist(") || f.copies[l.to] != nil)
	}
	if f.Rules.Uses("simple") {
		l.taken = map[[2]int]bool{}
	}
	const crowded = 6
	if n := len(l.order); l.taken != nil && n*n < crowded*count {
		for i := range n * n {
			l.pairs = append(l.pairs, [2]int{i / n, i % n})
		}
		shuffle(l.rng, l.pairs)
	}
	return l
}

// usesAllPlaces reports whether something is assumed of the way to or from every node.
func (m *Maker) usesAllPlaces() bool {
	return slices.ContainsFunc(m.assumptions, func(a *formula.Formula) bool { return a.Uses("dist(") && a.Uses("places", "node") })
}

// chainLinks is how many a chain takes, or a ring if every node must be reached by links that go one way.
func (d *draft) chainLinks() int {
	isOneWay := slices.ContainsFunc(d.Rules.Moves, func(m syntax.Move) bool { return m.Link != nil && !m.Link.BothWays })
	if isOneWay && d.usesAllPlaces() {
		return d.left.Of(nodes).Most
	}
	return d.left.Of(nodes).Most - 1
}

// chooseNodes puts the start first and the goal last. Where links are few, they are kept to few nodes, so that they meet.
func (l *links) chooseNodes(count int, spans bool) {
	all := limits.Range{Least: l.Rules.Base, Most: l.Rules.Base + l.c.Columns[l.Rules.Input.Find(nodes.Name).Column].Numbers[0] - 1}
	start, goal := l.endOf(l.Rules.From, all.Least), l.endOf(l.Rules.To, all.Most)
	var others []int
	for name, place := range l.loose(l.c) {
		if slices.Contains(l.numbers, l.left.Named(name)) {
			others = append(others, *place) // any number may be a node that matters
		}
	}
	used := all.Len()
	if !spans && l.shape == anyShape && (used > 2*count+2 || l.rng.IntN(4) == 0) {
		used = min(used, 2+count/2+l.rng.IntN(count/2+2))
	}
	isUsed := map[int]bool{start: true, goal: true}
	for _, i := range l.rng.Perm(all.Len()) {
		others = append(others, all.Least+i)
	}
	for _, node := range others {
		if len(isUsed) < used && all.Has(node) && !isUsed[node] {
			l.order, isUsed[node] = append(l.order, node), true
		}
	}
	shuffle(l.rng, l.order)
	if l.order = slices.Insert(l.order, 0, all.Nearest(start)); goal != start {
		l.order = append(l.order, all.Nearest(goal))
	}
	if !l.Rules.Uses("solvable", "dist(") && l.shape == anyShape && l.rng.IntN(2) == 0 {
		shuffle(l.rng, l.order)
	}
}

// endOf returns the node of a `from` or a `to` that is a number or the name of one.
func (l *links) endOf(set syntax.Set, otherwise int) int {
	if len(set) == 0 || set[0].Node == nil {
		return otherwise
	}
	if node, isGiven := set[0].Node.Constant(); isGiven {
		return node
	}
	for name, place := range l.loose(l.c) {
		if name == set[0].Node.Root.Name {
			return *place
		}
	}
	return otherwise
}

// frameTree joins each node to an earlier one. One-way links go outwards from the start, if they must, and in half of the other cases.
func (l *links) frameTree(outwards bool) {
	form, outwards := l.shape, outwards || l.shape != anyShape || !l.bothWays && l.rng.IntN(2) == 0
	if form == anyShape {
		form = pick(l.rng, []shape{chain, bush, bush, bush, star})
	}
	for i := 1; i < len(l.order); i++ {
		pair := [2]int{[...]int{chain: i - 1, bush: l.rng.IntN(i), star: 0}[form], i}
		if !outwards && !l.forwards && l.rng.IntN(2) == 0 {
			pair[0], pair[1] = pair[1], pair[0]
		}
		l.frame = append(l.frame, pair)
	}
}

// frameLoops lets every node reach every other: by one ring or, where there are links enough, by a tree that goes both ways.
func (l *links) frameLoops(count int) {
	n := len(l.order)
	if count >= 2*(n-1) && l.shape != chain && l.rng.IntN(2) == 0 {
		l.frameTree(true)
		for _, pair := range slices.Clone(l.frame) {
			l.frame = append(l.frame, [2]int{pair[1], pair[0]})
		}
		return
	}
	for i := 0; i < n && n > 1; i++ {
		l.frame = append(l.frame, [2]int{i, (i + 1) % n})
	}
}

// propose returns the ends of a link, and whether the guarantees allow it.
func (l *links) propose() (from, to int, isAllowed bool) {
	const repeatedIn, patience = 8, 4
	pair := [2]int{l.rng.IntN(len(l.order)), l.rng.IntN(len(l.order))}
	if l.refusals++; len(l.frame) > 0 && l.refusals > patience*patience {
		l.frame, l.refusals = l.frame[1:], 0
	}
	switch {
	case len(l.frame) > 0:
		if pair = l.frame[0]; l.refusals > patience && pair[0] < pair[1] { // its node may be full
			pair[0] = max(pair[1]-1-l.rng.IntN(l.refusals), 0)
		}
	case len(l.pairs) > 0:
		pair, l.pairs = l.pairs[0], l.pairs[1:]
	case l.taken == nil && l.made != nil && l.rng.IntN(repeatedIn) == 0:
		pair = pick(l.rng, l.made)
	case l.shape == chain && l.taken == nil && l.refusals == 1 && len(l.order) > 1: // no short cut, so that the route stays long
		pair[0] = max(pair[0], 1)
		pair[1] = max(pair[0]-1-l.rng.IntN(2), 0)
	}
	if l.forwards && pair[0] > pair[1] {
		pair[0], pair[1] = pair[1], pair[0]
	}
	l.proposed = pair
	isBadLoop := pair[0] == pair[1] && (l.forwards || l.taken != nil)
	return l.order[pair[0]], l.order[pair[1]], !isBadLoop && !l.taken[l.key()]
}

// mayTurn turns the link that was proposed around, if that changes no guarantee.
func (l *links) mayTurn() bool {
	l.proposed[0], l.proposed[1] = l.proposed[1], l.proposed[0]
	return l.bothWays || !l.forwards && !l.Rules.Uses("solvable", "dist(") && !l.taken[l.key()]
}

func (l *links) key() [2]int {
	if l.bothWays {
		return [2]int{min(l.proposed[0], l.proposed[1]), max(l.proposed[0], l.proposed[1])}
	}
	return l.proposed
}

func (l *links) accept() {
	const remembered = 1 << 10
	if l.refusals = 0; len(l.frame) > 0 {
		l.frame = l.frame[1:]
	}
	if l.taken != nil {
		l.taken[l.key()] = true
	} else if len(l.made) < remembered {
		l.made = append(l.made, l.proposed)
	}
}

// renumber gives each node of a case another number. A record with a node that gets none is dropped, as is a link
// whose ends become one. It reports false if a single number gets none.
func (m *Maker) renumber(c *layout.Content, to func(node int) (_ int, exists bool)) bool {
	isNode := m.nodeNames(*c)
	for p := range m.parts {
		count, link := 1, m.link(p.Name)
		if p.Shape != layout.Single {
			count = p.Len(c)
		}
		isLoop := func(i int) bool {
			return link != nil && c.Columns[link.From.Column].Numbers[i] == c.Columns[link.To.Column].Numbers[i]
		}
		kept := slices.DeleteFunc(upTo(count), func(i int) (isLost bool) {
			wasLoop := isLoop(i)
			for _, f := range fieldsOf(p) {
				if column := &c.Columns[f.Column]; isNode[f.Name] && column.Ends == nil && column.Numbers != nil {
					node, exists := to(column.Numbers[i])
					column.Numbers[i], isLost = node, isLost || !exists
				}
			}
			return isLost || isLoop(i) && !wasLoop
		})
		if len(kept) < count && p.Shape == layout.Single {
			return false
		}
		keep(c, p, kept)
	}
	return true
}

// nodeNames tells which numbers are nodes: those whose limits are the first node and the last.
func (m *Maker) nodeNames(c layout.Content) map[string]bool {
	l, names := m.written.Clone(), map[string]bool{}
	count := m.Layout.Nodes(&c)
	l.Narrow(nodes, limits.Only(count))
	for f := range m.columns {
		q := limits.Quantity{Name: f.Name}
		spansNodes := l.Of(q) == limits.Range{Least: m.Rules.Base, Most: m.Rules.Base + count - 1} && m.written.Of(q) != l.Of(q)
		names[f.Name] = f.Role == layout.IsNode || spansNodes && !slices.Contains(m.sizes, q)
	}
	return names
}
