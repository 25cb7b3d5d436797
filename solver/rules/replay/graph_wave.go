package replay

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/graph"
)

// This file shows a graph's nodes by their distances, and by their regions.

// ranking is a graph's wave. Its groups are the levels.
type ranking struct {
	Stage
	groups
	levels  []board.Level
	starts  []solver.State
	isCut   bool  // the nodes that are in no level may yet be reached
	parents []int // if they are printed
	before  func() []int32
}

func (s Stage) newRanking(found *board.Wave, starts []solver.State) *ranking {
	r := &ranking{Stage: s, groups: newGroups(found.Ranks(), len(found.Levels)), levels: found.Levels, starts: starts}
	r.before = sync.OnceValue(r.findBefore)
	return r
}

// rankFor is the ranking from some starts, at least as far as a route's cost.
func (s Stage) rankFor(starts []solver.State, cost int) *ranking {
	w := s.Walker(s.request)
	found, err := w.Spread(s.bounded(w.Endless(starts), cost))
	r := s.newRanking(found, starts)
	r.isCut = err != nil
	return r
}

// findBefore gives each node a neighbour in an earlier level, or -1. A large graph's map shows those, so that its newest nodes are joined to something.
func (r *ranking) findBefore() []int32 {
	before := slices.Repeat([]int32{-1}, len(r.Cells))
	for _, from := range r.nodes[r.ends[0]:] {
		for _, a := range r.Graph.From(int(from)) {
			if r.numbers[from] < r.numbers[a.To] {
				before[a.To] = from
			}
		}
	}
	return before
}

func (r *ranking) title(number int) string { return strconv.Itoa(r.levels[number-1].Cost) }

// list gives a scene its rows, with one level in sight.
func (r *ranking) list(scene render.Scene, level int) []render.Row {
	rest := "-"
	if r.isCut {
		rest = "?"
	}
	return r.rows(level, r.title, rest, func(node int) bool {
		tile := scene.Ground[node]
		return tile != render.Floor && tile != render.Wall && tile != solver.Reached && tile != solver.Frontier ||
			slices.ContainsFunc(scene.Sprites, func(sprite render.Sprite) bool { return sprite.To == node })
	})
}

// draw shows the levels up to a step. Step 0 has them all.
func (r *ranking) draw(step int) render.Scene {
	scene, last := r.ground(0, 0), int32(cmp.Or(step, len(r.levels))+1)
	isReached := func(node int) bool { return 0 < r.numbers[node] && r.numbers[node] <= last }
	for node, tile := range scene.Ground {
		switch {
		case tile != render.Floor || !isReached(node):
		case r.numbers[node] == last:
			scene.Ground[node] = solver.Frontier
		default:
			scene.Ground[node] = solver.Reached
		}
	}
	for _, start := range r.starts {
		scene.Ground[r.Cell(start)] = startTile
	}
	scene.Label = func(node int) string {
		if !isReached(node) {
			return ""
		}
		return r.title(int(r.numbers[node]))
	}
	scene.Chart.Rows = func() []render.Row { return r.list(scene, step+1) }
	scene.Chart.Map = func() *render.Map { return r.mapAround(r.focusAt(step)) }
	scene.Chart.Taken = func(link render.Link) bool {
		return isReached(link.To) && r.isParent(link.From, link.To, link) || !link.OneWay && isReached(link.From) && r.isParent(link.To, link.From, link)
	}
	return scene
}

// isParent reports whether a node's best route ends with a link from another.
func (r *ranking) isParent(from, to int, link render.Link) bool {
	if r.parents == nil || r.parents[to] != from+r.Rules.Base || r.Roles[to]&board.Start != 0 || link.Barred || r.numbers[from] == 0 {
		return false
	}
	more := r.levels[r.numbers[to]-1].Cost - r.levels[r.numbers[from]-1].Cost
	return link.Cost == "" || r.Worst || r.Layers > 1 || r.Rules.Remembers() || link.Cost == strconv.Itoa(more)
}

// focusAt is a few of a step's nodes, each after some that lead to it.
func (r *ranking) focusAt(step int) (f focus) {
	const few, back = 4, 3
	if step == 0 || r.isSmall() {
		for _, start := range r.starts[:min(len(r.starts), few)] {
			f.nodes = append(f.nodes, r.Cell(start))
		}
		if f.nodes == nil || r.Rules.WantsRoute() {
			f.nodes = append(f.nodes, r.endNodes()...)
		}
		return f
	}
	newest := r.of(step + 1)
	for _, node := range newest[:min(len(newest), few)] {
		for i := 0; i <= back && node >= 0; i, node = i+1, r.before()[node] {
			f.nodes = append(f.nodes, int(node))
		}
	}
	slices.Reverse(f.nodes)
	return f
}

// explain says what the rows are. From is where their distances are counted from.
func (r *ranking) explain(from text.Text) text.Text {
	rows := text.Say("each row begins with its distance %s", "줄 앞의 수는 %s 거리예요", from)
	if r.Priced {
		rows = text.Say("each row begins with its least cost %s", "줄 앞의 수는 %s 최소 비용이에요", from)
	}
	if len(r.of(0)) > 0 && !r.isCut {
		return text.Join("; ", rows, text.Say("`-` is not reached", "`-` 줄에는 닿지 못해요"))
	}
	return rows
}

var fromTheStart = text.Say("from the start", "출발점에서 잰")

func (s Stage) listNodes(nodes []int32) text.Text {
	return text.Verbatim(s.spellNodes(len(nodes), ", ", func(i int) int { return int(nodes[i]) }))
}

func (r *ranking) tell(step int) text.Text {
	const mostParents = 6
	newest, cost := r.of(step+1), r.levels[step].Cost
	named := r.listNodes(newest)
	if r.parents != nil && len(newest) <= mostParents {
		var pairs []text.Text
		for _, node := range newest {
			pairs = append(pairs, text.Say("%d (from %d)", "%d(부모 %d)", int(node)+r.Rules.Base, r.parents[node]))
		}
		named = text.Join(", ", pairs...)
	}
	if r.Priced {
		return text.Say("%s at a cost of %d: %s", "비용이 %[2]d인 %[1]s: %[3]s", r.Story.node().Count(len(newest)), cost, named)
	}
	return text.Say("%s at a distance of %d: %s", "거리가 %[2]d인 %[1]s: %[3]s", r.Story.node().Count(len(newest)), cost, named)
}

func (r *ranking) replay(from text.Text) solver.Replay {
	return solver.Replay{
		Steps: max(len(r.levels)-1, 0), Progress: text.StepOf,
		Scenes: func(step int) []render.Scene { return []render.Scene{r.draw(step)} },
		Event: func(step int) text.Text {
			if step == 0 {
				return r.explain(from)
			}
			return r.tell(step)
		},
	}
}

// GraphWave gives the summary and the replay of one from the starts. Parents is nil if they are not printed.
func (s Stage) GraphWave(found *board.Wave, parents []int) (text.Text, solver.Replay) {
	r, node := s.newRanking(found, s.Starts), s.Story.node()
	r.parents = parents
	var summary, missed text.Text
	switch reached := node.Count(found.Reached()); {
	case s.Starts == nil:
		summary = noStartNode
	case s.Priced:
		summary = text.Say("%s reached, the costliest at a cost of %d", "%s에 도달, 가장 먼 곳까지의 비용은 %d", reached, found.Farthest())
	default:
		summary = text.Say("%s reached, the farthest at a distance of %d", "%s에 도달, 가장 먼 곳의 거리는 %d", reached, found.Farthest())
	}
	if found.Missed() > 0 {
		missed = text.Say("%s cannot be reached", "%s에는 닿지 못해요", node.Count(found.Missed()))
	}
	return text.Join("; ", summary, missed), r.replay(fromTheStart)
}

var noStartNode = text.Say("there is no open node to start on", "출발할 수 있는 정점이 없어요")

// Asked gives the summary and the replay of the search that has answered most of a line's `dist`.
func (s Stage) Asked(ctx context.Context, asked *graph.Asked) (text.Text, solver.Replay, error) {
	found, err := s.Walker(ctx).Spread(asked.Search)
	if err != nil {
		return text.Text{}, solver.Replay{}, err
	}
	node, reached := s.nameNode(asked.Node), s.Story.node().Count(found.Reached())
	summary := text.Say("`dist` is asked most from %s; that search reaches %s", "`dist`는 주로 %s에서 쟀고, 그 탐색은 %s에 닿아요", node, reached)
	from := text.Say("from %s", "%s부터 잰", node)
	if asked.IsEnd {
		summary = text.Say("`dist` is asked most to %s; the search back from there reaches %s", "`dist`는 주로 %s까지 쟀고, 거기서 거꾸로 탐색하면 %s에 닿아요", node, reached)
		from = text.Say("to %s", "%s까지의", node)
	}
	replay := s.newRanking(found, asked.Search.Starts).replay(from)
	if event := replay.Event; s.Open() < len(s.Cells) {
		summary, replay.Event = text.Join("; ", s.Unwalled(), summary), func(step int) text.Text {
			if step > 0 {
				return event(step)
			}
			return text.Join("; ", event(0), cmp.Or(s.Story.Closed, text.Say("🟫 is not open, though `dist` goes through it", "🟫 표시는 막힌 곳이지만 `dist`는 그곳도 지나가요")))
		}
	}
	return summary, replay, nil
}

// NameAsked tells 🔍 which search that is.
func (s Stage) NameAsked(asked *graph.Asked) text.Text {
	if asked.IsEnd {
		return text.Say("This is the search for `dist` to %s, which goes against the links.", "%s까지의 `dist`를 구하려고 간선을 거꾸로 따라간 탐색이에요.", s.nameNode(asked.Node))
	}
	return text.Say("This is the search for `dist` from %s.", "%s에서 `dist`를 구하는 탐색이에요.", s.nameNode(asked.Node))
}

// graphRegions has a row and a colour for each.
func (s Stage) graphRegions(found *board.Regions, region scenes.Noun) solver.Replay {
	g, node := newGroups(found.Numbers, len(found.Groups)), s.Story.node()
	replay := solver.Replay{Steps: g.count(), Progress: region.Nth}
	replay.Event = func(step int) text.Text {
		if step == 0 {
			return text.Say("each %[1]s has a row and a colour", "%[2]s마다 한 줄에 적고 색을 칠했어요", region.One, region.Korean)
		}
		return text.Join(": ", node.Count(len(g.of(step))), s.listNodes(g.of(step)))
	}
	replay.Scenes = func(step int) []render.Scene {
		scene := s.ground(0, 0)
		for node, number := range g.numbers {
			if 0 < number && int(number) <= cmp.Or(step, g.count()) {
				scene.Ground[node] = scenes.Paints[int(number-1)%len(scenes.Paints)]
			}
		}
		scene.Chart.Rows = func() []render.Row { return g.rows(step, strconv.Itoa, "-", func(int) bool { return false }) }
		if step > 0 && !s.isSmall() {
			scene.Chart.Map = func() *render.Map { return s.mapAround(focus{nodes: found.Firsts[step-1 : step]}) }
		}
		return []render.Scene{scene}
	}
	return replay
}
