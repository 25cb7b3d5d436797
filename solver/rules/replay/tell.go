package replay

import (
	"cmp"
	"slices"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// Tell says what happens in a step. At the start it explains the tiles.
func (s Stage) Tell(route solver.Route, step int) text.Text {
	switch {
	case step == 0 && route.Len() == 0 && route.Wins() && s.Rules.Until != nil:
		if !s.Story.Done.IsEmpty() {
			return text.Say("no move is needed", "움직일 필요가 없어요")
		}
		return text.Say("`until` holds at the start", "처음부터 `until` 조건을 만족해요")
	case step == 0 && !s.HasPlaces() && route.Len() > 0:
		return text.Say("a row for each state on the route", "경로의 상태를 한 줄에 하나씩 적었어요")
	case step == 0 && !s.HasPlaces():
		return text.Text{}
	case step == 0 && s.Rules.Pieces != nil:
		return text.Join("; ", s.explainPieces(route.Len() > 0), explainTiles(s.Draw(route, 0)[0]))
	case step == 0 && route.Len() > 0:
		scene := s.Draw(route, 0)[0]
		return text.Join("; ", walk.Traced, s.explainTrace(route, scene), explainTiles(scene))
	case step == 0 && route.Wins():
		return walk.OnTheGoal
	case step == 0:
		return explainTiles(s.Draw(route, 0)[0])
	case !isMade(route, step) && (!s.HasPlaces() || s.Rules.Remembers()):
		return text.Say("the rules do not allow that move here", "여기서는 할 수 없는 이동")
	case !isMade(route, step):
		return walk.Blocked
	}
	return text.Join(", ", text.Join(" ", s.tellFire(step), s.tellMove(route, step)), s.tellSpent(route, step), s.tellWaypoints(route, step),
		s.tellChanges(route, step), s.tellCost(route, step), s.tellDrift(route, step), s.tellEnd(route, step))
}

// explainTrace says what the marks of a whole route are, unless they are a plain trail.
func (s Stage) explainTrace(route solver.Route, scene render.Scene) text.Text {
	jumps := text.Say("a number is where a jump lands", "숫자는 점프해서 착지하는 칸이에요")
	switch {
	case scene.Digits:
		return text.Say("its cells are in brackets", "괄호 친 칸이 그 길이에요")
	case scene.Links == nil || s.Rules.Portals != nil || slices.ContainsFunc(s.Rules.Moves, func(m syntax.Move) bool { return m.Kind != syntax.Jump }):
		return text.Text{}
	case !s.stepsToo():
		return text.Say("the landings are numbered", "숫자는 착지하는 순서예요")
	case route.Wins() && !s.isStep(route, route.Len()):
		return text.Say("%s, and the last lands on the goal", "%s. 마지막 점프로 도착해요", jumps)
	default:
		return jumps
	}
}

// tellFire is the first half of a step's caption. It is empty if the fire takes no cell.
func (s Stage) tellFire(step int) text.Text {
	if cells := len(s.Burnt(step)) - len(s.Burnt(step-1)); cells > 0 {
		return text.Say("%s takes %s, and the runner", "%s이 %s 번진 뒤", s.Story.hazard(), text.Cells(cells))
	}
	return text.Text{}
}

// name gives a cell's place as the input counts it, alone and as where a move leads. Only Korean tells those apart.
func (s Stage) name(cell int) (place, to text.Text) {
	if s.Rules.Base == 0 && s.Rules.Input.Has("from") && s.Content.Layers == 1 {
		place = text.Say("(%d, %d)", "(%d, %d) 칸", cell/s.Cols, cell%s.Cols)
		return place, text.Say("%s", "%s으로", place)
	}
	place = scenes.Where(s.Content, cell)
	return place, text.Say("%s", "%s로", place)
}

func (s Stage) tellMove(route solver.Route, step int) text.Text {
	cell, move := s.Cell(route.States[step]), s.moveAt(route, step)
	switch place, to := s.name(cell); {
	case s.Rules.Pieces != nil:
		return s.tellPieces(route, step)
	case s.Rules.IsGraph && s.Link(move) >= 0:
		return s.tellLink(route, step)
	case board.HasLeft(route.States[step]):
		return text.Say("steps off the edge, and is out", "밖으로 나가 탈출")
	case cell == s.Cell(route.States[step-1]):
		return s.tellStay(move)
	case move == board.Teleport:
		return text.Say("takes the portal %s to %s", "%s 포탈을 타고 %s 이동", s.quoted(cell), to)
	case s.isStep(route, step):
		return text.Say("steps to %s", "%s 이동", to)
	case s.moveKind(route, step) == syntax.Slide:
		return text.Say("slides to %s", "%s까지 미끄러짐", place)
	case s.moveKind(route, step) == syntax.Run:
		return text.Say("runs to %s", "%s까지 달림", place)
	default:
		return text.Say("jumps to %s", "%s 점프", to)
	}
}

func (s Stage) quoted(cell int) string { return text.Code(s.Cells[cell].String()) }

// tellSpent names the wall that is broken, the door that is gone through and what is left of a move's uses.
func (s Stage) tellSpent(route solver.Route, step int) text.Text {
	state, to := route.States[step], s.Cell(route.States[step])
	var uses, entered text.Text
	if move := s.moveAt(route, step); move != board.Teleport {
		switch left, limited := s.TimesLeft(state, s.ClauseOf(move)); {
		case limited && isKnights(s.Rules.Moves[s.ClauseOf(move)]):
			uses = text.Counted(left, "%d jump left", "%d jumps left", "남은 점프 %d회")
		case limited:
			uses = text.Say("%d more such allowed", "이 이동은 %d번 남음", left)
		}
	}
	left, limited := s.BreaksLeft(state)
	switch {
	case to == s.Cell(route.States[step-1]):
	case s.Roles[to]&board.Wall != 0 && limited:
		entered = text.Say("breaks the wall there (%d more allowed)", "벽을 부숨 (남은 횟수 %d)", left)
	case s.Roles[to]&board.Wall != 0 || s.Roles[to]&board.Door != 0 && s.own(to, doorTile) == render.Wall:
		entered = text.Say("breaks the wall there", "벽을 부숨")
	case s.Roles[to]&board.Door != 0 && s.Rules.IsGraph:
		entered = text.Say("through a door", "문을 통과")
	case s.Roles[to]&board.Door != 0:
		entered = text.Say("through the door %s", "%s 문을 통과", s.quoted(to))
	}
	return text.Join(", ", uses, entered)
}

func (s Stage) tellWaypoints(route solver.Route, step int) text.Text {
	to := s.Cell(route.States[step])
	if s.Roles[to]&board.Waypoint == 0 {
		return text.Text{}
	}
	before, after := s.WaypointsOn(to, route.States[step-1]), s.WaypointsOn(to, route.States[step])
	stageBefore, _ := s.Progress(route.States[step-1])
	stage, itemsLeft := s.Progress(route.States[step])
	told := func(plainly text.Text) text.Text { return cmp.Or(s.Story.Waypoint, plainly) }
	gotKey := text.Say("picks up the key %s", "%s 열쇠를 얻음", s.quoted(to))
	gotItem, wentBy := text.Say("collects %s", "%s 칸을 모음", s.quoted(to)), text.Say("has now been by %s", "%s 칸을 거침", s.quoted(to))
	if s.Rules.IsGraph {
		gotKey, gotItem = text.Say("picks up a key", "열쇠를 얻음"), text.Say("collects it", "모을 곳에 들름")
		wentBy = text.Say("which it had to go by", "거쳐야 할 곳을 지남")
	}
	var key, item, via text.Text
	if before.Key && !after.Key {
		key = told(gotKey)
	}
	if before.Item {
		item = text.Say("%s (%d left)", "%s (%d개 남음)", told(gotItem), itemsLeft)
	}
	if stage > stageBefore {
		via = told(wentBy)
	}
	return text.Join(", ", key, item, via)
}

func (s Stage) tellCost(route solver.Route, step int) text.Text {
	total, more := route.Costs[step], route.Costs[step]-route.Costs[step-1]
	switch {
	case !s.Priced:
		return text.Text{}
	case s.Story.Pays != nil:
		return s.Story.Pays(more, total)
	case s.Rules.Worst:
		return text.Join(", ", s.tellPrice(route, step), text.Say("the costliest move so far costs %d", "지금까지 가장 비싼 이동은 %d", total))
	case s.Rules.Turn != nil && s.turns(route, step):
		return text.Say("turns, for %d (%d so far)", "방향을 바꿔서 비용 %d (누적 %d)", more, total)
	default:
		return text.Say("for %d (%d so far)", "비용 %d (누적 %d)", more, total)
	}
}

func (s Stage) turns(route solver.Route, step int) bool {
	return step > 1 && s.Moves[s.moveAt(route, step)].Unit() != s.Moves[s.moveAt(route, step-1)].Unit()
}

func (s Stage) tellEnd(route solver.Route, step int) text.Text {
	to := s.Cell(route.States[step])
	switch outcome := route.After(step); {
	case outcome == solver.Won && s.Rules.Until != nil && s.To.Has(syntax.Any):
		return cmp.Or(s.Story.Done, text.Say("and `until` holds", "`until` 조건 만족"))
	case outcome == solver.Won && !s.To.Has(syntax.Any) && !board.HasLeft(route.States[step]):
		return walk.AtGoal
	case outcome == solver.Lost && s.Burning(to, step) && !board.HasLeft(route.States[step]):
		return text.Say("where %s already is", "하지만 이미 %s이 번진 칸", s.Story.hazard())
	case outcome == solver.Lost && !s.Affords(route.Costs[step]-route.Costs[0]):
		return text.Say("past the limit of %d", "제한(%d)을 넘김", s.CostBound-1)
	case outcome == solver.Going && s.Roles[to]&board.Goal != 0 && s.Rules.WantsRoute() && !s.To.Has(syntax.Any):
		return text.Say("the goal does not count yet", "아직 도착으로 치지 않음")
	default:
		return text.Text{}
	}
}
