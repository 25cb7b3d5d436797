package replay

import (
	"context"
	"maps"
	"slices"
	"strings"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// Explore fills in how 🔍 shows a search. Answered is the cost at which that has its answer, if it need not go through all of its states.
func (s Stage) Explore(e *solver.Exploration, search solver.Search, answered int) {
	e.Search, e.Endless, e.Answered = search, s.Rules.Remembers(), answered
	if e.Best.Wins() {
		e.Answered = e.Best.Cost()
	}
	if s.Story.Stuck.IsEmpty() || s.Rules.Fire != nil || e.Endless { // else the story has the reason, and the search shows it
		e.DeadEnd = s.DeadEnd
	}
	if !s.HasPlaces() {
		s.exploreStates(e)
		return
	}
	if e.Layer = s.layer; e.Endless {
		layers := &layers{Stage: s, numbers: map[layerKey]int{}, byMeaning: map[layerMeaning]int{}}
		e.Places, e.Layer = layers.places, func(layer int) text.Text { return layers.titles[min(layer, len(layers.titles)-1)] }
	}
	if s.Rules.IsGraph {
		e.Key = text.Say(
			"Each node stands in brackets, before the least that it takes to reach it if the search runs to the end. `.` is never reached, and `#` is a wall.",
			"대괄호 안은 정점 번호, 그 뒤는 탐색을 끝까지 돌렸을 때 그 정점까지 드는 최소 비용이에요. `.`은 닿지 못한 곳, `#`은 벽이에요.")
	}
	e.Ranks = func(ctx context.Context) ([]int32, error) { return s.Walker(ctx).Ranks() }
	e.Backdrop = func(route solver.Route, time int) render.Scene {
		if route.Wins() {
			return s.Draw(route, 0)[0]
		}
		scene := s.backdrop(time)
		if s.Rules.IsGraph {
			s.mapSearch(scene.Chart, e)
		}
		return scene
	}
}

// mapSearch has a graph's search shown on the map that its route ends up on, or else around its start.
func (s Stage) mapSearch(chart *render.Chart, e *solver.Exploration) {
	switch starts := e.Search.Starts; {
	case e.Best.Wins():
		s.followOnMap(chart, e.Best, 0)
		chart.Taken = nil
	case starts != nil:
		chart.Map = func() *render.Map { return s.mapAround(focus{nodes: []int{s.Cell(starts[0])}}) }
	}
}

// backdrop is the board that 🔍 paints a search on, after so many of its steps.
func (s Stage) backdrop(time int) render.Scene {
	if s.Rules.Priced() {
		time = 0 // a step of the search is then a cost, and not a move
	}
	scene, used := s.ground(0, time), ^(board.Start | board.Spared)
	if s.Rules.Pieces != nil {
		scene.Sprites = s.standing(s.Starts[0])
		return s.withDrift(scene, time, false)
	}
	if !s.Rules.WantsRoute() {
		used &^= board.Goal
	}
	hasRunner := s.Rules.WantsRoute() && len(s.Starts) == 1
	for cell, role := range s.Roles {
		switch at := &scene.Ground[cell]; {
		case isFire(*at):
		case role&board.Wall != 0 || *at == render.Wall:
			*at = render.Wall
		case role&board.Start != 0 && s.Rules.HasStart() && !hasRunner:
			*at = startTile
		case role&used == 0:
			*at = render.Floor
		}
	}
	if hasRunner {
		s.showDigits(&scene)
		if start := s.Cell(s.Starts[0]); time == 0 || s.Rules.Fire == nil && s.Rules.Drifts == nil {
			scene.Sprites = []render.Sprite{render.Still(s.runner(start), start)}
		}
	}
	return s.withDrift(scene, time, false)
}

// layer says what a route remembers in a layer of the states, besides what the store has.
func (s Stage) layer(layer int) text.Text {
	m := s.Memory(layer)
	var parts []text.Text
	if m.Breaks != nil {
		parts = append(parts, text.Counted(*m.Breaks, "%d wall broken", "%d walls broken", "부순 벽 %d개"))
	}
	for _, clause := range slices.Sorted(maps.Keys(m.Uses)) {
		parts = append(parts, tellUses(s.Rules.Moves[clause], m.Uses[clause], len(m.Uses) > 1))
	}
	if m.Keys != nil {
		parts = append(parts, tellKeys(m.Keys))
	}
	if m.Collected != nil {
		parts = append(parts, s.tellCollected(m.Collected))
	}
	if m.Via != nil {
		parts = append(parts, s.tellVia(*m.Via))
	}
	if m.Phase != nil {
		parts = append(parts, text.Say("`phase` is %d", "`phase` 값 %d", *m.Phase))
	}
	if m.Heading != nil {
		parts = append(parts, tellHeading(*m.Heading))
	}
	return text.Join(", ", parts...)
}

func tellUses(m syntax.Move, uses int, isOneOfSeveral bool) text.Text {
	if isKnights(m) && !isOneOfSeveral {
		return text.Counted(uses, "%d jump used", "%d jumps used", "점프 %d회 사용")
	}
	return text.Say("%s used %s", "%s %s 사용", text.Code(m.Source), text.Counted(uses, "%d time", "%d times", "%d회"))
}

func tellKeys(keys []syntax.Set) text.Text {
	if len(keys) == 0 {
		return text.Say("no key", "열쇠 없음")
	}
	var names []string
	for _, key := range keys {
		names = append(names, key.String())
	}
	return text.Say("holding %s", "가진 열쇠 %s", text.Code(strings.Join(names, " ")))
}

func (s Stage) tellCollected(cells []int) text.Text {
	if len(cells) == 0 {
		return text.Say("nothing collected", "모은 곳 없음")
	}
	var places []text.Text
	for _, cell := range cells {
		if s.Rules.IsGraph {
			places = append(places, s.nameNode(cell))
		} else {
			places = append(places, scenes.Where(s.Content, cell))
		}
	}
	return text.Say("collected %s", "모은 곳: %s", text.Join(" · ", places...))
}

func (s Stage) tellVia(done int) text.Text {
	if done == 0 {
		return text.Say("before %s", "%s 거치기 전", text.Code(s.Rules.Via[0].String()))
	}
	var names []string
	for _, via := range s.Rules.Via[:done] {
		names = append(names, text.Code(via.String()))
	}
	return text.Say("after %s", "%s 거친 뒤", strings.Join(names, " → "))
}

func tellHeading(d syntax.Direction) text.Text {
	if side := slices.Index(syntax.Sides, d); side >= 0 {
		return []text.Text{
			text.Say("last move down", "마지막 이동이 아래쪽"), text.Say("last move left", "마지막 이동이 왼쪽"),
			text.Say("last move right", "마지막 이동이 오른쪽"), text.Say("last move up", "마지막 이동이 위쪽"),
		}[side]
	}
	if d == (syntax.Direction{}) {
		return text.Say("before the first move", "첫 이동 전")
	}
	return text.Say("last move `%d,%d`", "마지막 이동이 `%d,%d`", d.Down, d.Right)
}
