package mistake

import (
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

// StepOrders are the orders in which a program may try the four steps.
var StepOrders = Orders(walk.Steps)

// Mistakes in the search for a route.
var (
	StartIsGoal = solver.Mistake{
		Cause: text.Say("A start that is already the goal is mishandled", "출발점이 곧 도착점인 경우를 놓침"),
		Fix: text.Say("Test for the goal as a state leaves the queue, so that the start is tested too.",
			"큐에서 꺼낼 때 도착 여부를 확인하면 출발점도 함께 확인돼요."),
		Variants: []solver.Variant{solver.WrongSearch(func(_ solver.Board, s *solver.BFS) { s.AtGoal = false }), Where(solver.Case.StartsAtGoal)},
		Edge:     true,
	}
	StepsNotCells = solver.Mistake{
		Cause: text.Say("Steps are counted rather than cells", "칸 수가 아니라 이동 횟수를 셈"),
		Fix: text.Say("Both ends of the route count, so the start's distance is 1.",
			"시작 칸과 도착 칸을 모두 세야 해요. 시작 칸의 거리를 1로 두세요."),
		Variants: OneTooLow.Variants[:1],
	}
	RightAndDown = solver.Mistake{
		Cause: text.Say("Only right and down are tried", "오른쪽과 아래로만 이동함"),
		Fix: text.Say("The best route may have to go up or left. Search in all four directions; a table filled row by row cannot.",
			"위나 왼쪽으로 돌아가야 할 때도 있어요. 한 줄씩 채우는 DP 대신 네 방향을 모두 탐색하세요."),
		Variants: WrongSearches(Without("UL")),
	}
	StepsShortOfEdge = edgeCut(Programs(
		keepOff(func(_ solver.Case, row, col int) bool { return row == 1 || col == 1 }),
		keepOff(func(_ solver.Case, row, _ int) bool { return row == 1 }),
		keepOff(func(_ solver.Case, _, col int) bool { return col == 1 }),
		keepOff(func(c solver.Case, row, col int) bool { return row == c.Rows || col == c.Cols }),
	))
)

// keepOff never enters some cells, whose places are counted from 1.
func keepOff(edge func(c solver.Case, row, col int) bool) solver.Program {
	return func(c solver.Case) string {
		return Forbid(func(b solver.Board, _, to solver.State) bool {
			row, col := c.Place(b.Index(to) % c.Area())
			return edge(c, row, col)
		}).Print(c)
	}
}

// DepthFirst is the mistake of a search, by recursion or with a stack, that never visits a state twice, in any of some orders.
func DepthFirst(orders []solver.Moves) solver.Mistake {
	m := solver.Mistake{
		Cause: text.Say("The search is depth-first, and keeps its visited marks", "방문 체크를 유지한 채 DFS로 탐색함"),
		Fix: text.Say("A long way to a state then shuts out a shorter one. Search breadth-first, with a queue.",
			"먼 길로 먼저 방문한 상태는 더 짧은 길로 다시 갈 수 없어요. 큐를 써서 BFS로 탐색하세요."),
	}
	for _, order := range orders {
		m.Variants = append(m.Variants, depthFirst(order, stops), depthFirst(order, goesOn), depthFirst(order, backsUp), stacked(order))
	}
	return m
}

// afterWin is what a recursive search does once a move wins. Unless it stops, it keeps the shortest route.
type afterWin uint8

const (
	stops   afterWin = iota
	goesOn           // to the state's other moves
	backsUp          // to the state before
)

func depthFirst(order solver.Moves, then afterWin) solver.Program {
	return func(c solver.Case) string {
		s := c.BFS(c.Board())
		seen, best := make([]bool, s.Size), solver.Moves("")
		var visit func(from solver.State, route []solver.Move)
		visit = func(from solver.State, route []solver.Move) {
			seen[s.Index(from)] = true
			for _, m := range []solver.Move(order) {
				switch to, outcome := s.Step(from, m); {
				case len(route) == s.Limit || best != "" && then == stops:
					return
				case outcome == solver.Won:
					if best == "" || len(route)+1 < len(best) {
						best = solver.Moves(append(route, m))
					}
					if then == backsUp {
						return
					}
				case outcome == solver.Going && !seen[s.Index(to)]:
					visit(to, append(route, m))
				}
			}
		}
		visit(s.Start, nil)
		return c.PrintWrong(s.Walk(best))
	}
}

// stacked is the breadth-first search with `pop()` for `popleft()`, so it marks a state as it is pushed.
func stacked(order solver.Moves) solver.Program {
	return func(c solver.Case) string {
		s := c.BFS(c.Board())
		routes := map[solver.State]solver.Moves{s.Start: ""}
		for stack := []solver.State{s.Start}; len(stack) > 0; {
			from := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; len(routes[from]) == s.Limit {
				continue
			}
			for _, m := range []solver.Move(order) {
				to, outcome := s.Step(from, m)
				moves := routes[from] + solver.Moves(m)
				if outcome == solver.Won {
					return c.PrintWrong(s.Walk(moves))
				}
				if _, seen := routes[to]; outcome == solver.Going && !seen {
					routes[to], stack = moves, append(stack, to)
				}
			}
		}
		return c.Out.None()
	}
}

// FirstVisit is the mistake of some variants that search as if all moves cost the same.
func FirstVisit(variants []solver.Variant) solver.Mistake {
	return solver.Mistake{
		Cause: text.Say("A plain queue fixes each cost at the first visit", "처음 방문할 때의 비용으로 확정함"),
		Fix: text.Say("Moves differ in cost, so a later way may be cheaper. Take the cheapest state first, and let a lower cost replace a higher.",
			"이동마다 비용이 달라서 나중에 찾은 경로가 더 나을 수 있어요. 비용이 작은 것부터 꺼내고, 더 작은 비용을 찾으면 갱신하세요."),
		Variants: variants,
	}
}
