package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/graph"
)

// This file has the map of a graph, and a route on one.

func (story *Story) node() scenes.Noun { return cmp.Or(story.Node, scenes.Node) }

// nameNode is "city 3".
func (s Stage) nameNode(node int) text.Text { return s.Story.node().Numbered(node + s.Rules.Base) }

// chart lists the first nodes by their numbers, and maps what lies around the start and the goal.
func (s Stage) chart() *render.Chart {
	rows := func() (rows []render.Row) {
		shown := min(len(s.Cells), mostListed)
		for node := range shown {
			if node%mostInRow == 0 {
				rows = append(rows, render.Row{})
			}
			rows[len(rows)-1].Cells = append(rows[len(rows)-1].Cells, node)
		}
		rows[len(rows)-1].More = len(s.Cells) - shown
		return rows
	}
	return &render.Chart{
		Name: func(node int) string { return strconv.Itoa(node + s.Rules.Base) }, Rows: rows,
		Map: func() *render.Map { return s.mapAround(focus{nodes: s.endNodes()}) },
	}
}

// endNodes lists a few starts and goals, or else the first node.
func (s Stage) endNodes() (nodes []int) {
	const few = 3
	for _, start := range s.Starts[:min(len(s.Starts), few)] {
		nodes = append(nodes, s.Cell(start))
	}
	for goal := range s.With(board.Goal) {
		if !s.Rules.WantsRoute() || len(nodes) > few {
			break
		}
		nodes = append(nodes, goal)
	}
	if nodes == nil {
		return []int{0}
	}
	return nodes
}

// focus is what a map must have.
type focus struct {
	nodes []int
	arcs  []arc
}

type arc struct {
	from int
	graph.Arc
}

// isSmall reports whether one map has every node.
func (s Stage) isSmall() bool { return len(s.Cells) <= render.MaxNodes }

// mostScanned is how many of a node's arcs are looked at for a map.
const mostScanned = 1 << 11

func (s Stage) firstArcs(node int) []graph.Arc {
	arcs := s.Graph.From(node)
	return arcs[:min(len(arcs), mostScanned)]
}

// mapAround has all of a small graph. Of a larger one it has the focus, and the nodes that are nearest to that.
func (s Stage) mapAround(f focus) *render.Map {
	if s.isSmall() {
		f.nodes = f.nodes[:1]
	}
	s.kept.Lock()
	defer s.kept.Unlock()
	if s.kept.drawn != nil && slices.Equal(f.nodes, s.kept.focus.nodes) && slices.Equal(f.arcs, s.kept.focus.arcs) {
		return s.kept.drawn
	}
	m, arcs := &render.Map{}, slices.Clone(f.arcs)
	m.Nodes, arcs = s.gather(f.nodes, arcs)
	for _, node := range m.Nodes {
		for _, a := range s.firstArcs(node) {
			if slices.Contains(m.Nodes, int(a.To)) {
				arcs = append(arcs, arc{node, a})
			}
		}
	}
	var numbers []int32
	for _, a := range arcs {
		if len(m.Links) < render.MaxLinks && !slices.Contains(numbers, a.Link) {
			m.Links, numbers = append(m.Links, s.linksOf(a)...), append(numbers, a.Link)
		}
	}
	links := 0
	for _, list := range s.Graph.Lists {
		links += len(list.From)
	}
	if len(m.Nodes) < len(s.Cells) || len(numbers) < links {
		m.Part = fmt.Sprintf("%d of %d nodes and %d of %d links", len(m.Nodes), len(s.Cells), len(numbers), links)
	}
	s.kept.focus, s.kept.drawn = f, m
	return m
}

// gather adds to some nodes, a neighbour of each in turn so that a hub does not take all the room, and adds the arcs that lead to those.
func (s Stage) gather(first []int, arcs []arc) (nodes []int, _ []arc) {
	const mostAround = 24
	add := func(node int) bool {
		isNew := !slices.Contains(nodes, node)
		if isNew {
			nodes = append(nodes, node)
		}
		return isNew
	}
	for _, node := range first {
		add(node)
	}
	hasRoom := func() bool { return s.isSmall() || len(nodes) < mostAround }
	for before := 0; before < len(nodes); {
		before = len(nodes)
		for _, node := range nodes {
			for _, a := range s.firstArcs(node) {
				if !hasRoom() {
					return nodes, arcs
				}
				if add(int(a.To)) {
					arcs = append(arcs, arc{node, a})
					break
				}
			}
		}
	}
	// What is left leads to those nodes at most, or is apart from them.
	for _, list := range s.Graph.Lists {
		for i := 0; i < min(len(list.From), mostScanned) && hasRoom(); i++ {
			add(list.From[i] - s.Rules.Base)
			add(list.To[i] - s.Rules.Base)
		}
	}
	for node := 0; node < len(s.Cells) && s.isSmall(); node++ {
		add(node)
	}
	return nodes, arcs
}

// linksOf draws one that goes both ways as two, if they are not alike.
func (s Stage) linksOf(a arc) []render.Link {
	draw := func(from, to int) render.Link {
		terms := s.stepper().TermsOf(from, graph.Arc{To: int32(to), Link: a.Link})
		link := render.Link{From: from, To: to, Number: a.Link, OneWay: true, Barred: terms.IsBarred}
		if s.Priced && terms.IsFixed {
			link.Cost = strconv.Itoa(terms.Price)
		}
		return link
	}
	forth := draw(a.from, int(a.To))
	if list, _ := s.Graph.Record(a.Link); !s.Graph.Lists[list].BothWays {
		return []render.Link{forth}
	}
	back := draw(int(a.To), a.from)
	if forth.OneWay = back.Cost != forth.Cost || back.Barred != forth.Barred; forth.OneWay {
		return []render.Link{forth, back}
	}
	return []render.Link{forth}
}

// arcsOf lists those of some steps of a route, each once.
func (s Stage) arcsOf(route solver.Route, first, last int) (arcs []arc) {
	for step := first; step <= last && len(arcs) < render.MaxLinks; step++ {
		a := arc{s.Cell(route.States[step-1]), graph.Arc{To: int32(s.Cell(route.States[step])), Link: s.Link(route.Picks[step-1])}}
		if a.Link >= 0 && !slices.Contains(arcs, a) {
			arcs = append(arcs, a)
		}
	}
	return arcs
}

// followOnMap has a scene's map show a route. In a large graph it shows a stretch of it at a time.
func (s Stage) followOnMap(chart *render.Chart, route solver.Route, step int) {
	const stretch = 14
	first, last := 0, route.Len()
	if !s.isSmall() {
		first = max(step-1, 0) / stretch * stretch
		last = min(first+stretch, last)
	}
	chart.Map = func() *render.Map {
		f := focus{nodes: []int{s.Cell(route.States[first])}, arcs: s.arcsOf(route, first+1, min(last, first+maxLinks))}
		for _, a := range f.arcs {
			f.nodes = append(f.nodes, int(a.To))
		}
		return s.mapAround(f)
	}
	until := cmp.Or(step, min(last, maxLinks))
	taken := sync.OnceValue(func() []arc { return s.arcsOf(route, max(first+1, until-maxLinks+1), until) })
	chart.Taken = func(link render.Link) bool {
		return slices.ContainsFunc(taken(), func(a arc) bool { return a.Link == link.Number && (a.from == link.From || !link.OneWay) })
	}
}

// tellLink names the one that a step goes along.
func (s Stage) tellLink(route solver.Route, step int) text.Text {
	link, from, to := cmp.Or(s.Story.Link, scenes.Link), s.Cell(route.States[step-1]), s.Cell(route.States[step])
	return text.Say("takes the %[1]s from %[3]s to %[4]s", "%[3]s에서 %[4]s까지 %[2]s 따라 이동", link.One, link.Korean, s.nameNode(from), s.nameNode(to))
}

// tellPrice names that of a step along a link, if it is always the same.
func (s Stage) tellPrice(route solver.Route, step int) text.Text {
	if !s.Rules.IsGraph {
		return text.Text{}
	}
	s.kept.Lock()
	defer s.kept.Unlock()
	for _, a := range s.arcsOf(route, step, step) {
		if terms := s.stepper().TermsOf(a.from, a.Arc); terms.IsFixed {
			return text.Say("for %d", "비용 %d", terms.Price)
		}
	}
	return text.Text{}
}

// spellNodes writes some of a graph's, and of many the first few and the last.
func (s Stage) spellNodes(count int, joint string, node func(i int) int) string {
	const most = 12
	var names []string
	for i := 0; i < count; i++ {
		if i == most-2 && count > most {
			names, i = append(names, "…"), count-1
		}
		names = append(names, strconv.Itoa(node(i)+s.Rules.Base))
	}
	return strings.Join(names, joint)
}
