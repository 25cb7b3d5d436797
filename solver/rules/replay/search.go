package replay

import (
	"context"
	"maps"
	"slices"
	"strings"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// Explore fills in how 🔍 shows a search.
func (s Stage) Explore(e *solver.Exploration, search solver.Search) {
	e.Search, e.Layer = search, func(layer int) text.Text { return s.layer(solver.State(layer * len(s.Cells))) }
	if s.Rules.Remembers() {
		s.numberLayers(e)
	}
	e.Ranks = func(ctx context.Context) ([]int32, error) { return s.Walker(ctx).Ranks() }
	if s.Story.Stuck.IsEmpty() || s.Rules.Fire != nil { // else the story has the reason, and the search shows it
		e.DeadEnd = s.DeadEnd
	}
	e.Backdrop = func(route solver.Route, time int) render.Scene {
		if route.Wins() {
			return s.Draw(route, 0)
		}
		return s.backdrop(time)
	}
}

// numberLayers gives each layer its number when it is first met, and one more number to all that are too many for a table each.
func (s Stage) numberLayers(e *solver.Exploration) {
	var met []solver.State
	e.Slots = (solver.MaxTables + 2) * len(s.Cells)
	e.Slot = func(state solver.State) int {
		layer := slices.Index(met, s.LayerOf(state))
		if layer < 0 {
			if layer = len(met); layer <= solver.MaxTables {
				met = append(met, s.LayerOf(state))
			}
		}
		return layer*len(s.Cells) + s.Cell(state)
	}
	e.Layer = func(layer int) text.Text { return s.layer(met[min(layer, len(met)-1)]) }
}

// backdrop is the board that 🔍 paints a search on, after so many of its steps.
func (s Stage) backdrop(time int) render.Scene {
	if s.Rules.Priced() {
		time = 0 // a step of the search is then a cost, and not a move
	}
	scene, used := s.ground(0, time), ^(board.Start | board.Spared)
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
		if start := s.Cell(s.Starts[0]); time == 0 || s.Rules.Fire == nil {
			scene.Sprites = []render.Sprite{render.Still(s.runner(start), start)}
		}
	}
	return scene
}

// layer says what a route remembers in a layer of the states.
func (s Stage) layer(state solver.State) text.Text {
	m := s.Memory(board.Index(state) / len(s.Cells))
	var parts []text.Text
	for i, value := range s.Variables(state) {
		parts = append(parts, text.Verbatim(text.Code(s.Rules.Variables[i].Name+" = "+value.String())))
	}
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
		return text.Say("nothing collected", "모은 칸 없음")
	}
	var places []text.Text
	for _, cell := range cells {
		places = append(places, text.At(s.Place(cell)))
	}
	return text.Say("collected %s", "모은 칸: %s", text.Join(" · ", places...))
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
