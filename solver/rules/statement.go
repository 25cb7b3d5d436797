package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// state says in plain words what rules mean, defaults included. With a plan, it says which defaults its board has.
func state(r *syntax.Rules, plan *board.Plan) text.Text {
	parts := slices.Concat(
		[]text.Text{stateLoop(r), stateGround(r), stateEnds(r, plan), stateWalls(r)},
		stateMovers(r), stateVariables(r), stateWaypoints(r), stateMoves(r), stateCosts(r),
		[]text.Text{stateUntil(r), statePrints(r), stateElse(r), stateLabel(r), stateAssumptions(r)})
	return text.Join(" · ", parts...)
}

func code(f *formula.Formula) text.Text {
	if n, isConstant := f.Constant(); isConstant {
		return text.Verbatim(fmt.Sprint(n))
	}
	return text.Verbatim(text.Code(f.Source))
}

var partNames = map[syntax.Kind]text.Text{
	syntax.First:  text.Say("the top left cell", "왼쪽 위 칸"),
	syntax.Last:   text.Say("the bottom right cell", "오른쪽 아래 칸"),
	syntax.Top:    text.Say("the top row", "맨 윗줄"),
	syntax.Bottom: text.Say("the bottom row", "맨 아랫줄"),
	syntax.Left:   text.Say("the left column", "맨 왼쪽 줄"),
	syntax.Right:  text.Say("the right column", "맨 오른쪽 줄"),
	syntax.Edge:   text.Say("the edge", "가장자리"),
	syntax.Any:    text.Say("any cell", "아무 칸"),
}

var nodeNames = map[syntax.Kind]text.Text{
	syntax.First: text.Say("the first node", "첫 정점"),
	syntax.Last:  text.Say("the last node", "마지막 정점"),
	syntax.Any:   text.Say("any node", "아무 정점"),
}

// places words a set of cells or of nodes.
func places(r *syntax.Rules, set syntax.Set) text.Text {
	if !r.IsGraph {
		return cells(set)
	}
	parts := make([]text.Text, len(set))
	for i, item := range set {
		switch item.Kind {
		case syntax.Node:
			parts[i] = text.Say("node %s", "%s번 정점", code(item.Node))
		case syntax.Condition:
			parts[i] = text.Say("a node where %s", "%s인 정점", text.Code(strings.TrimSuffix(strings.TrimPrefix(item.Condition.Source, "("), ")")))
		default:
			parts[i] = nodeNames[item.Kind]
		}
	}
	return joinWith(parts, " or ")
}

// cells words a set. In Korean it ends in a noun whose particles are known.
func cells(set syntax.Set) text.Text {
	parts := make([]text.Text, len(set))
	for i, item := range set {
		switch {
		case item.Kind == syntax.Symbols && item.Low == item.High:
			parts[i] = text.Say("%s", "%s 칸", text.Code(item.Low.String()))
		case item.Kind == syntax.Symbols:
			parts[i] = text.Say("%s", "%s 칸", text.Code(item.Source))
		case item.Kind == syntax.Condition:
			parts[i] = text.Say("a cell where %s", "%s인 칸", text.Code(item.Source[1:len(item.Source)-1]))
		case item.Kind == syntax.Place && !strings.Contains(item.Source, ","):
			parts[i] = text.Say("the input's `%s`", "입력의 `%s` 칸", item.Source)
		case item.Kind == syntax.Place:
			parts[i] = text.Say("row %s, column %s", "%s행 %s열 칸", code(item.Row), code(item.Col))
		default:
			parts[i] = partNames[item.Kind]
		}
	}
	return joinWith(parts, " or ")
}

func joinWith(parts []text.Text, english string) text.Text {
	return text.Say("%[1]s", "%[2]s", text.Join(english, parts...), text.Join(", ", parts...))
}

func stateLoop(r *syntax.Rules) text.Text {
	if r.Loop == nil {
		return text.Text{}
	}
	span := text.Say("`%s` from %s to %s", "%[2]s부터 %[3]s까지의 `%[1]s`", r.Loop.Name, code(r.Loop.First), code(r.Loop.Last))
	if by := r.Loop.By; by != nil && r.Loop.Keep == syntax.Least {
		return text.Say("for the first %s at which %s is least", "%s 중 %s 값이 가장 작은 첫 경우", span, code(by))
	} else if by != nil {
		return text.Say("for the first %s at which %s is greatest", "%s 중 %s 값이 가장 큰 첫 경우", span, code(by))
	}
	return []text.Text{
		syntax.Each:     text.Say("once for each %s", "%s마다 한 번씩", span),
		syntax.Greatest: text.Say("the greatest over %s", "%s 중 최댓값", span),
		syntax.Least:    text.Say("the least over %s", "%s 중 최솟값", span),
	}[r.Loop.Keep]
}

func stateEnds(r *syntax.Rules, plan *board.Plan) text.Text {
	from := text.Say("`S` (or else the top left cell)", "`S` 칸(없으면 왼쪽 위 칸)")
	to := text.Say("`G` (or else `E`, or else the bottom right cell)", "`G` 칸(없으면 `E`, 그것도 없으면 오른쪽 아래 칸)")
	starts, goals := r.From, r.To
	switch {
	case r.IsGraph:
		from, to = nodeNames[syntax.First], nodeNames[syntax.Last]
	case r.Pieces != nil || !r.Input.HasBoard():
		return text.Text{}
	}
	if plan != nil {
		starts, goals = plan.From, plan.To
	}
	if starts != nil {
		from = places(r, starts)
	}
	if goals != nil || r.Outside {
		to = places(r, goals)
	}
	if r.Outside {
		to = joinWith([]text.Text{to, text.Say("outside the board", "보드 바깥")}, " or ")
	}
	var base text.Text
	if r.Items().Has(syntax.Place) || r.Input.Has("marks") {
		base = text.Say("places count from %d", "위치는 %d부터 셈", r.Base)
	}
	switch {
	case r.WantsRoute():
		return text.Join(" · ", text.Say("from %s to %s", "%s에서 %s까지", from, to), base)
	case r.Wants(syntax.WaveResults...):
		return text.Join(" · ", text.Say("from %s", "%s에서 출발", from), base)
	default:
		return base
	}
}

func stateWalls(r *syntax.Rules) text.Text {
	switch {
	case r.Open != nil:
		return text.Say("only %s is open", "%s만 길", places(r, r.Open))
	case r.Walls != nil && !slices.ContainsFunc(r.Drifts, func(d syntax.Drift) bool { return d.Cells.String() == r.Walls.String() }):
		return text.Say("%s is a wall", "%s은 벽", places(r, r.Walls))
	default:
		return text.Text{}
	}
}

func stateWaypoints(r *syntax.Rules) (parts []text.Text) {
	for i, via := range r.Via {
		if i == 0 {
			parts = append(parts, text.Say("first by way of %s", "먼저 %s을 거침", places(r, via)))
		} else {
			parts = append(parts, text.Say("then %s", "그다음 %s을 거침", places(r, via)))
		}
	}
	if r.Collect != nil {
		parts = append(parts, text.Say("every %s must be stood on", "%s을 모두 밟아야 함", places(r, r.Collect)))
	}
	var letters []string
	for _, lock := range r.Locks {
		if lock.ByLetter {
			letters = append(letters, lock.Keys.String())
		} else {
			parts = append(parts, text.Say("%s is shut until %s has been stood on", "%[2]s을 밟아야 %[1]s이 열림", places(r, lock.Doors), places(r, lock.Keys)))
		}
	}
	if letters != nil {
		parts = append(parts, text.Say("each key (`%s`) opens the door of its capital letter", "열쇠(`%s`)로 각각 그 대문자 문을 열 수 있음", strings.Join(letters, " ")))
	}
	if r.Portals != nil {
		parts = append(parts, text.Say("%s is a portal to the others with its symbol", "%s은 같은 기호끼리 이어진 포탈", places(r, r.Portals)))
	}
	if r.Fire != nil {
		parts = append(parts, text.Say("fire spreads from %s before each move", "이동하기 전마다 %s에서 불이 번짐", places(r, r.Fire)))
	}
	if r.Spared != nil {
		parts = append(parts, text.Say("it spares %s", "%s에는 번지지 않음", places(r, r.Spared)))
	}
	return parts
}

func stateMoves(r *syntax.Rules) (parts []text.Text) {
	for _, m := range r.Moves {
		var cost, times, each, condition text.Text
		if m.Each != nil {
			each = text.Say("for any `%s` from %s to %s", "%[2]s부터 %[3]s까지의 `%[1]s` 중 하나를 골라", m.EachName, code(m.Each.First), code(m.Each.Last))
		}
		if m.If != nil {
			condition = text.Say("if %s", "%s일 때", code(m.If))
		}
		if m.Cost != nil {
			cost = text.Say("for %s", "비용 %s", code(m.Cost))
		}
		if m.Times != nil {
			times = text.Say("at most %s×", "최대 %s번", code(m.Times))
		}
		parts = append(parts, text.Join(", ", stateKind(r, m), stateLength(m), each, condition, stateSets(r, m.Sets), cost, times))
	}
	if r.Sets != nil {
		parts = append(parts, text.Say("every move %s", "이동할 때마다 %s", stateSets(r, r.Sets)))
	}
	for _, condition := range r.Conditions {
		parts = append(parts, text.Say("only if %s", "%s일 때만 이동", code(condition)))
	}
	if r.Cycle != nil {
		parts = append(parts, text.Say("`phase` repeats every %s moves", "`phase`는 %s번 이동마다 반복", code(r.Cycle)))
	}
	if r.Breaks != nil {
		parts = append(parts, text.Say("walls may be broken, %s at most", "벽은 %s개까지 부술 수 있음", code(r.Breaks)))
	}
	if r.MustTurn {
		parts = append(parts, text.Say("each move turns a right angle", "이동할 때마다 직각으로 꺾음"))
	}
	return parts
}

var directionNames = []struct {
	all  []syntax.Direction
	name text.Text
}{
	{slices.Concat(syntax.Sides, syntax.Diagonals), text.Say("8 directions", "8방향")},
	{slices.Concat(syntax.Sides, syntax.Stairs), text.Say("4 directions or a storey up or down", "상하좌우와 위아래 층")},
	{syntax.Sides, text.Say("4 directions", "상하좌우")},
	{syntax.Diagonals, text.Say("the 4 diagonals", "대각선 4방향")},
	{syntax.Knight, text.Say("a knight's jumps", "나이트 이동")},
	{syntax.Sides[0:1], text.Say("down", "아래")},
	{syntax.Sides[1:2], text.Say("left", "왼쪽")},
	{syntax.Sides[2:3], text.Say("right", "오른쪽")},
	{syntax.Sides[3:4], text.Say("up", "위")},
	{[]syntax.Direction{{}}, text.Say("waiting", "제자리 대기")},
}

func stateDirections(m syntax.Move) text.Text {
	var parts []text.Text
	rest := slices.Clone(m.Directions)
	for _, group := range directionNames {
		without := slices.DeleteFunc(slices.Clone(rest), func(d syntax.Direction) bool { return slices.Contains(group.all, d) })
		if len(rest)-len(without) == len(group.all) {
			parts, rest = append(parts, group.name), without
		}
	}
	if len(rest) > 0 {
		offsets := make([]string, len(rest))
		for i, d := range rest {
			offsets[i] = fmt.Sprintf("%d,%d", d.Down, d.Right)
		}
		parts = append(parts, text.Say("the offsets %s (down, right)", "%s만큼 이동(아래, 오른쪽)", text.Code(strings.Join(offsets, " "))))
	}
	for _, reach := range m.Squares {
		parts = append(parts, text.Say("any cell within %s rows and columns", "가로세로 %s칸 안의 아무 칸", code(reach)))
	}
	return joinWith(parts, " or ")
}

func stateLength(m syntax.Move) text.Text {
	switch {
	case m.IsStep():
		return text.Text{}
	case m.Kind == syntax.Slide:
		return text.Say("sliding until stopped", "막힐 때까지 미끄러짐")
	case m.Kind == syntax.Run && m.Most == nil:
		return text.Say("running any distance", "원하는 만큼 달림")
	case m.Kind == syntax.Run:
		return text.Say("running 1 to %s cells", "1~%s칸을 달림", code(m.Most))
	case m.HasOneLength():
		return text.Say("jumping %s cells", "%s칸을 점프", code(m.Most))
	default:
		return text.Say("jumping %s to %s cells", "%s~%s칸을 점프", code(m.Least), code(m.Most))
	}
}

func stateCosts(r *syntax.Rules) (parts []text.Text) {
	switch {
	case !r.Says("cost", "worst"):
	case r.Cost.Is("next") && !r.IsGraph:
		parts = append(parts, text.Say("a move costs the number on the cell that it enters", "들어가는 칸에 적힌 수가 이동 비용"))
	default:
		parts = append(parts, text.Say("a move costs %s", "이동 비용은 %s", code(r.Cost)))
	}
	if r.Turn != nil {
		parts = append(parts, text.Say("a turn costs %s more", "방향을 바꾸면 %s만큼 추가", code(r.Turn)))
	}
	if r.Worst {
		parts = append(parts, text.Say("a route costs as much as its costliest move", "경로의 비용은 가장 비싼 이동의 비용"))
	}
	if r.Limit != nil {
		parts = append(parts, text.Say("no route may cost more than %s", "경로의 비용은 %s 이하", code(r.Limit)))
	}
	return parts
}

var resultNames = map[string]text.Text{
	"cost":      text.Say("prints the least cost", "최소 비용을 출력"),
	"moves":     text.Say("counts moves", "이동 횟수를 출력"),
	"cells":     text.Say("counts the route's cells, both ends included", "양 끝을 포함한 경로의 칸 수를 출력"),
	"route":     text.Say("prints the route that is first in the alphabet", "사전순으로 가장 앞서는 경로를 출력"),
	"reached":   text.Say("counts the cells that are reached", "갈 수 있는 칸의 수를 출력"),
	"missed":    text.Say("counts the open cells that are not reached", "닿지 못하는 칸의 수를 출력"),
	"farthest":  text.Say("prints the least cost of the farthest cell", "가장 먼 칸까지의 최소 비용을 출력"),
	"distances": text.Say("prints each cell's least cost", "칸마다 최소 비용을 출력"),
	"diameter":  text.Say("prints the least cost between the farthest pair", "가장 먼 두 칸 사이의 최소 비용을 출력"),
	"regions":   text.Say("counts regions", "영역의 수를 출력"),
	"sizes":     text.Say("prints the regions' sizes, ascending", "영역의 크기를 오름차순으로 출력"),
	"sums":      text.Say("prints the regions' sums, ascending", "영역의 합을 오름차순으로 출력"),
}

// graphResultNames stand in for those on a graph.
var graphResultNames = map[string]text.Text{
	"cells":     text.Say("counts the route's nodes, both ends included", "양 끝을 포함한 경로의 정점 수를 출력"),
	"route":     text.Say("prints the nodes of the route that is first by their numbers", "번호순으로 가장 앞서는 경로의 정점들을 출력"),
	"reached":   text.Say("counts the nodes that are reached, the start included", "출발 정점을 포함해 갈 수 있는 정점의 수를 출력"),
	"missed":    text.Say("counts the nodes that are not reached", "닿지 못하는 정점의 수를 출력"),
	"farthest":  text.Say("prints the least cost of the farthest node", "가장 먼 정점까지의 최소 비용을 출력"),
	"distances": text.Say("prints each node's least cost", "정점마다 최소 비용을 출력"),
	"parents":   text.Say("prints the node before each one on its best route", "정점마다 최적 경로의 바로 앞 정점을 출력"),
	"diameter":  text.Say("prints the least cost between the farthest pair", "가장 먼 두 정점 사이의 최소 비용을 출력"),
	"regions":   text.Say("counts the groups of nodes that are joined", "연결 요소의 수를 출력"),
	"sizes":     text.Say("prints how many nodes each joined group has, ascending", "연결 요소의 크기를 오름차순으로 출력"),
}

func statePrints(r *syntax.Rules) text.Text {
	parts := make([]text.Text, len(r.Prints))
	for i, printed := range r.Prints {
		parts[i] = text.Say("prints %s", "%s 출력", text.Code(printed.Source))
		if name := printed.Root.Name; printed.Is(name) && r.IsGraph {
			parts[i] = cmp.Or(graphResultNames[name], resultNames[name], parts[i])
		} else if printed.Is(name) {
			parts[i] = cmp.Or(resultNames[name], parts[i])
		}
		if printed.Is("route") && slices.ContainsFunc(r.Moves, func(m syntax.Move) bool { return m.Letter != "" }) {
			parts[i] = text.Say("prints the route's letters", "경로의 글자들을 출력")
		}
		if printed.Is("cost") && !r.Priced() {
			parts[i] = resultNames["moves"]
		}
	}
	return text.Join(" · ", parts...)
}

func stateElse(r *syntax.Rules) text.Text {
	switch {
	case r.WantsRoute():
		return text.Say("%s if there is no route", "경로가 없으면 %s", text.Code(r.Else))
	case r.Wants("sizes", "sums", "groups"):
		return text.Say("%s for an empty list", "목록이 비면 %s", text.Code(r.Else))
	default:
		return text.Text{}
	}
}
