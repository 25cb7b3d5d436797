package rules

import (
	"slices"
	"sync"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/keyword"
	"escapebot/solver/rules/syntax"
)

// variation is a way to get rules a little wrong.
type variation struct {
	applies    bool
	cause, fix text.Text
	change     func(r *syntax.Rules) // it is given a copy, whose moves are its own
}

// nearby returns the mistakes of a program that follows nearly the same rules: one wall too few, or 4 directions for 8.
func (c *compiled) nearby() (mistakes []solver.Mistake) {
	for _, s := range slices.Concat(c.countVariations(), c.moveVariations(), c.limitVariations(), c.forgetfulVariations()) {
		if s.applies {
			mistakes = append(mistakes, solver.Mistake{Cause: s.cause, Fix: s.fix, Variants: []solver.Variant{c.variant(s.change)}})
		}
	}
	if !c.Input.HasBoard() {
		return append(mistakes, mistake.SlowQueue)
	}
	if c.Wants(syntax.RegionResults...) {
		return append(mistakes, mistake.DeepRecursion, mistake.MarkedLate)
	}
	return append(mistakes, mistake.MarkedLate, mistake.SlowQueue)
}

func (c *compiled) variant(change func(*syntax.Rules)) solver.Program {
	changed := sync.OnceValue(func() *compiled {
		near := new(*c)
		near.Rules = new(*c.Rules)
		near.Moves = slices.Clone(c.Moves)
		change(near.Rules)
		return near
	})
	return func(one solver.Case) string {
		near := changed()
		if near.check(one.Content) != nil {
			return solver.NoAnswer
		}
		output, _ := near.output(c.request, one.Content) // an error leaves NoAnswer
		return output
	}
}

func (c *compiled) countVariations() []variation {
	prints := func(name string) func(*syntax.Rules) {
		return func(r *syntax.Rules) { r.Prints = []*formula.Formula{formula.Name(name)} }
	}
	countsMoves := !c.Priced() && (c.printsOnly("cost") || c.printsOnly("moves"))
	return []variation{
		{countsMoves && c.Input.HasBoard() && c.Pieces == nil, text.Say("Cells are counted, not moves", "이동 횟수 대신 칸 수를 셈"),
			text.Say("The start is 0 moves away.", "출발 칸의 거리는 0이에요."), prints("cells")},
		{c.countsCells(), text.Say("Moves are counted, not cells", "칸 수 대신 이동 횟수를 셈"),
			text.Say("The start counts too, so begin at 1.", "출발 칸도 세야 하니 1부터 시작하세요."), prints("moves")},
		{c.Loop != nil && c.Loop.Keep != syntax.Each, text.Say("The loop skips its first value", "반복의 첫 값을 건너뜀"),
			text.Say("The first value can be the best one, so try it too.", "첫 값이 답일 수도 있으니 빼놓지 마세요."),
			func(r *syntax.Rules) {
				r.Loop = new(*r.Loop)
				r.Loop.First = r.Loop.First.Plus(1)
			}},
	}
}

func (c *compiled) moveVariations() []variation {
	all, _ := c.Directions()
	goes := func(directions ...syntax.Direction) bool {
		return len(all) == len(directions) && !slices.ContainsFunc(directions, func(d syntax.Direction) bool { return !slices.Contains(all, d) })
	}
	only := func(directions ...syntax.Direction) func(*syntax.Rules) {
		return func(r *syntax.Rules) { r.Moves[0].Directions = directions }
	}
	eight := slices.Concat(syntax.Sides, syntax.Diagonals)
	one := len(c.Moves) == 1 && !c.Wants("route") && c.Pieces == nil
	slides := slices.ContainsFunc(c.Moves, func(m syntax.Move) bool { return m.Kind == syntax.Slide })
	relink := func(bothWays bool) func(*syntax.Rules) {
		return func(r *syntax.Rules) {
			r.Moves[0].Link = new(*r.Moves[0].Link)
			r.Moves[0].Link.BothWays = bothWays
		}
	}
	isLink := len(c.Moves) == 1 && c.IsGraph
	return []variation{
		{isLink && c.Moves[0].Link.BothWays && !c.Wants(syntax.RegionResults...), text.Say("Each link is stored in one direction only", "간선을 한 방향으로만 저장함"),
			text.Say("A link goes both ways, so add it to the lists of both of its nodes.", "양방향 간선이니 두 정점의 인접 리스트에 모두 넣으세요."), relink(false)},
		{isLink && !c.Moves[0].Link.BothWays, text.Say("Each link is stored in both directions", "단방향 간선을 양방향으로 저장함"),
			text.Say("A link goes one way, so add it only to the list of the node that it leaves.", "단방향 간선이니 출발 정점의 인접 리스트에만 넣으세요."), relink(true)},
		{one && goes(eight...), text.Say("It goes in 4 directions, not 8", "8방향 대신 4방향으로 움직임"),
			text.Say("Add the diagonals.", "대각선도 넣어 주세요."), only(syntax.Sides...)},
		{one && goes(syntax.Sides...), text.Say("It goes in 8 directions, not 4", "4방향 대신 8방향으로 움직임"),
			text.Say("Cells that touch at a corner are not neighbours.", "모서리만 닿은 칸은 이웃이 아니에요."), only(eight...)},
		{one && goes(syntax.Sides...) && c.HasStart(), text.Say("It goes only down and right", "아래와 오른쪽으로만 움직임"),
			text.Say("A route may have to go up or left. Search in every direction.", "위나 왼쪽으로 돌아가야 할 때도 있어요. 모든 방향을 탐색하세요."),
			only(syntax.Sides[0], syntax.Sides[2])},
		{slides && !c.Wants("route") && c.Pieces == nil, text.Say("A slide may stop on the way", "미끄러지는 도중에 멈춤"),
			text.Say("A slide ends only before a wall or the edge. A cell that it passes is not stood on.", "벽이나 가장자리 앞에서만 멈춰요. 지나친 칸은 밟은 게 아니에요."),
			func(r *syntax.Rules) {
				for i, m := range r.Moves {
					if m.Kind == syntax.Slide {
						r.Moves[i].Kind = syntax.Run
					}
				}
			}},
	}
}

func (c *compiled) limitVariations() []variation {
	checkBound := text.Say("Check `<` against `<=`, and what the count starts from.", "`<`와 `<=`, 그리고 세기 시작하는 값을 확인하세요.")
	limited := slices.IndexFunc(c.Moves, func(m syntax.Move) bool { return m.Times != nil })
	times := func(more int) func(*syntax.Rules) {
		return func(r *syntax.Rules) { r.Moves[limited].Times = r.Moves[limited].Times.Plus(more) }
	}
	return []variation{
		{c.Breaks != nil, text.Say("One wall too few is broken", "벽을 하나 덜 부숨"), checkBound, func(r *syntax.Rules) { r.Breaks = r.Breaks.Plus(-1) }},
		{c.Breaks != nil, text.Say("One wall too many is broken", "벽을 하나 더 부숨"), checkBound, func(r *syntax.Rules) { r.Breaks = r.Breaks.Plus(1) }},
		{limited >= 0, text.Say("The limited move is allowed one time too few", "횟수가 정해진 이동을 한 번 덜 허용함"), checkBound, times(-1)},
		{limited >= 0, text.Say("The limited move is allowed one time too many", "횟수가 정해진 이동을 한 번 더 허용함"), checkBound, times(1)},
		{c.Limit != nil, text.Say("A route that costs exactly the limit is refused", "비용이 제한과 같은 경로를 인정하지 않음"), checkBound,
			func(r *syntax.Rules) { r.Limit = r.Limit.Plus(-1) }},
	}
}

// forgetfulVariations each leave a clause out.
func (c *compiled) forgetfulVariations() []variation {
	forgets := func(applies bool, cause text.Text, clause string, drop func(*syntax.Rules)) variation {
		return variation{applies, cause, text.Say("It is as if the rules had no `%[1]s`. Check that part of the program.", "규칙에 `%[1]s`(%[2]s) 부분이 없는 것처럼 동작해요. 그 부분의 코드를 확인하세요.", clause, keyword.Korean(clause)), drop}
	}
	return []variation{
		forgets(c.Limit != nil, text.Say("The limit is not checked", "제한을 넘는지 확인하지 않음"), "limit", func(r *syntax.Rules) { r.Limit = nil }),
		forgets(c.Via != nil, text.Say("It goes straight to the goal", "거쳐야 할 칸을 거치지 않음"), "via", func(r *syntax.Rules) { r.Via = nil }),
		forgets(c.Locks != nil, text.Say("What needs a key is entered without it", "열쇠가 있어야 가는 칸을 그냥 지나감"), "key", func(r *syntax.Rules) { r.Locks = nil }),
		forgets(c.Portals != nil, text.Say("No portal is taken", "포탈을 타지 않음"), "portal", func(r *syntax.Rules) { r.Portals = nil }),
		forgets(c.Fire != nil, text.Say("The fire is ignored", "불을 피하지 않음"), "fire", func(r *syntax.Rules) { r.Fire = nil }),
		forgets(c.Spared != nil, text.Say("The fire enters cells that it spares", "번지면 안 되는 칸에도 불이 번짐"), "spares", func(r *syntax.Rules) { r.Spared = nil }),
		forgets(c.Turn != nil, text.Say("A turn costs nothing", "회전 비용을 빼먹음"), "turn", func(r *syntax.Rules) { r.Turn = nil }),
		forgets(c.MustTurn, text.Say("A move need not turn", "꺾지 않고도 이동함"), "turn", func(r *syntax.Rules) { r.MustTurn = false }),
		forgets(c.Conditions != nil, text.Say("The condition on moves is ignored", "이동 조건을 확인하지 않음"), "if", func(r *syntax.Rules) { r.Conditions = nil }),
		{c.Worst, text.Say("The moves' costs are added up", "이동 비용을 모두 더함"),
			text.Say("A route costs as much as its costliest move: take the maximum.", "경로의 비용은 가장 비싼 이동의 비용이니 최댓값을 쓰세요."), func(r *syntax.Rules) { r.Worst = false }},
		{c.Locks != nil, text.Say("What needs a key is never entered", "열쇠가 있어야 가는 칸에 끝내 들어가지 않음"),
			text.Say("Check that a key is kept once it has been picked up, and that a door looks for the right one.", "얻은 열쇠가 상태에 남는지, 문에서 맞는 열쇠를 확인하는지 살펴보세요."),
			func(r *syntax.Rules) {
				r.Locks = slices.Clone(r.Locks)
				for i := range r.Locks {
					r.Locks[i].Keys = nil
				}
			}},
	}
}
