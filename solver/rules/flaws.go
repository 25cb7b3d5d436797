package rules

import (
	"cmp"
	"slices"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// This file has the mistakes of the search itself, which a program can make by any rules.

// catalogue puts those before a problem's own mistakes, unless it has one of the same cause.
func (c *compiled) catalogue(own solver.Catalogue) solver.Catalogue {
	return func() []solver.Mistake {
		others := own.List()
		flaws := slices.DeleteFunc(c.flaws(), func(flaw solver.Mistake) bool {
			return flaw.Variants == nil || slices.ContainsFunc(others, func(m solver.Mistake) bool { return m.Cause == flaw.Cause })
		})
		for i := range flaws {
			flaws[i].OfAnySearch = true
		}
		return append(flaws, others...)
	}
}

func (c *compiled) flaws() []solver.Mistake {
	if !c.HasStart() {
		return nil
	}
	all := slices.Concat(c.fireFlaws(), c.directionFlaws(), c.startFlaws())
	if c.Wants("route", "start", "parents") || c.Priced() && c.Wants("moves", "cells") {
		return all // a table of costs has no route
	}
	return slices.Concat(c.forgettingFlaws(), c.firstVisitFlaws(), all)
}

// flawed has a variant for each flaw.
func (c *compiled) flawed(flaws ...board.Flaw) (variants []solver.Variant) {
	for _, flaw := range flaws {
		variants = append(variants, solver.Program(func(one solver.Case) string {
			flawed := *c
			flawed.flaw = &flaw
			output, err := flawed.output(c.request, one.Content)
			if err != nil || output == c.Else && (c.Uses("solvable") || c.isListed && one.Out.None() == "") { // its program has no word for that
				return solver.NoAnswer
			}
			return output
		}))
	}
	return variants
}

// inOrders has each table with the moves in each order in which people try them.
func (c *compiled) inOrders(tables ...board.Table) []solver.Variant {
	orders := []func([]board.Move) []board.Move{nil}
	for i := 0; i < len(mistake.StepOrders) && c.Input.HasBoard(); i++ {
		if orders = append(orders, sidesIn(mistake.StepOrders[i], false)); len(c.Moves) > 1 {
			orders = append(orders, sidesIn(mistake.StepOrders[i], true))
		}
	}
	var flaws []board.Flaw
	for _, table := range tables {
		for _, order := range orders {
			flaws = append(flaws, board.Flaw{Table: &table, Moves: order})
		}
	}
	return c.flawed(flaws...)
}

// sidesIn puts the four sides in an order, before the other moves or after them.
func sidesIn(order solver.Moves, comeLast bool) func([]board.Move) []board.Move {
	rank := func(m board.Move) int {
		place := slices.IndexFunc([]solver.Move(order), func(side solver.Move) bool { return directionOf(side) == m.Direction })
		if place < 0 && !comeLast {
			return len(order)
		}
		return place
	}
	return func(moves []board.Move) []board.Move {
		slices.SortStableFunc(moves, func(a, b board.Move) int { return rank(a) - rank(b) })
		return moves
	}
}

// tablesForgetting lists the ways in which people keep costs that lack a part of the state.
func (c *compiled) tablesForgetting(part board.Remembered, slot int) (tables []board.Table) {
	t := board.Table{Forgets: part, Slot: slot}
	if !c.Priced() {
		if tables = append(tables, t); part == board.Breaks {
			t.WallsLast = true
			tables = append(tables, t)
		}
		return tables
	}
	for _, t.Accepts = range []board.Acceptance{board.Cheaper, board.NoDearer} {
		for _, t.Next = range []board.Discipline{board.Oldest, board.Newest, board.Cheapest} {
			for _, t.ReadsBack = range []bool{false, true} {
				tables = append(tables, t)
			}
		}
	}
	return tables
}

func (c *compiled) forgettingFlaws() (all []solver.Mistake) {
	forgets := func(applies bool, part board.Remembered, slot int, what text.Text, index string) {
		if !applies {
			return
		}
		m := solver.Mistake{
			Cause: text.Say("Visited ignores %s", "방문 체크에 %s 넣지 않음", what),
			Fix: text.Say("An arrival that differs only in that is another state, and may be the one that leads on. Add it as an index: `visited[%s][…]`.",
				"그것만 달라도 다른 상태이고, 그쪽이 답으로 이어질 수 있어요. `visited[%s][…]`처럼 차원을 하나 더 두세요.", index),
			Variants: c.inOrders(c.tablesForgetting(part, slot)...),
		}
		if c.Priced() {
			m.Cause = text.Say("The table of costs ignores %s", "비용 표에 %s 넣지 않음", what)
			m.Fix = text.Say("The cheapest arrival at a place may cost more from there on. Add it as an index: `cost[%s][…]`.",
				"가장 싸게 도착한 경우가 그다음부터는 더 비쌀 수 있어요. `cost[%s][…]`처럼 차원을 하나 더 두세요.", index)
		}
		all = append(all, m)
	}
	limited := slices.IndexFunc(c.Moves, func(m syntax.Move) bool { return m.Times != nil })
	jumps := limited >= 0 && slices.Equal(c.Moves[limited].Directions, syntax.Knight)
	forgets(c.Breaks != nil, board.Breaks, 0, text.Say("the walls broken", "벽을 부순 횟수를"), "broken")
	forgets(jumps, board.Uses, 0, text.Say("the jumps used", "점프한 횟수를"), "jumps")
	forgets(limited >= 0 && !jumps, board.Uses, 0, text.Say("how often the limited move has been made", "횟수가 정해진 이동을 쓴 횟수를"), "used")
	forgets(c.Locks != nil, board.Held, 0, text.Say("the keys held", "가진 열쇠를"), "keys")
	forgets(c.Locks == nil && c.Collect != nil, board.Held, 0, text.Say("what has been collected", "지금까지 모은 칸을"), "collected")
	forgets(c.Via != nil, board.Stage, 0, text.Say("whether the route has been where it must go first", "먼저 거쳐야 할 곳을 거쳤는지를"), "passed")
	forgets(c.Cycle != nil, board.Phase, 0, text.Say("the turn's place in its cycle", "주기의 몇 번째 차례인지를"), "phase")
	forgets(c.Turn != nil || c.MustTurn, board.Heading, 0, text.Say("the direction of the last move", "마지막으로 이동한 방향을"), "direction")
	forgets(c.Drifts != nil, board.Drifted, 0, text.Say("the time", "시간을"), "time")
	for slot, v := range c.Variables {
		isAll := len(c.Variables) == 1 && !c.IsGraph && !c.Input.HasBoard()
		forgets(!isAll, board.Variable, slot, text.Say("`%s`", "`%s` 값을", v.Name), v.Name)
	}
	return all
}

func (c *compiled) firstVisitFlaws() []solver.Mistake {
	if !c.Priced() {
		return nil
	}
	return []solver.Mistake{mistake.FirstVisit(c.inOrders(board.Table{}))}
}

// without has a variant for each group of directions that some move has, which leaves those out.
func (c *compiled) without(groups ...[]syntax.Direction) []solver.Variant {
	var flaws []board.Flaw
	for _, group := range groups {
		isInGroup := func(d syntax.Direction) bool { return slices.Contains(group, d) }
		if slices.ContainsFunc(c.Moves, func(m syntax.Move) bool { return slices.ContainsFunc(m.Directions, isInGroup) }) {
			flaws = append(flaws, board.Flaw{Moves: func(moves []board.Move) []board.Move {
				return slices.DeleteFunc(moves, func(m board.Move) bool { return isInGroup(m.Direction) })
			}})
		}
	}
	return c.flawed(flaws...)
}

func (c *compiled) directionFlaws() []solver.Mistake {
	down, left, right, up := syntax.Sides[0], syntax.Sides[1], syntax.Sides[2], syntax.Sides[3]
	steps := slices.Collect(slices.Chunk(slices.Concat(syntax.Sides, syntax.Diagonals, syntax.Stairs), 1))
	return []solver.Mistake{
		mistake.DirectionMissing(c.without(append(steps, []syntax.Direction{up, down}, []syntax.Direction{left, right})...)),
		{
			Cause: text.Say("One of the knight's jumps is missing", "나이트의 이동 하나가 빠짐"),
			Fix: text.Say("There are eight: (±1, ±2) and (±2, ±1). Look for a wrong sign, and check the loop's bound.",
				"(±1, ±2)와 (±2, ±1)로 8가지예요. 부호가 틀린 곳은 없는지, 반복 범위가 맞는지 확인하세요."),
			Variants: c.without(slices.Collect(slices.Chunk(syntax.Knight, 1))...),
		},
	}
}

func (c *compiled) startFlaws() []solver.Mistake {
	isOne := func(item syntax.Item) bool {
		return item.Kind == syntax.Place || item.Kind == syntax.Node || item.Kind == syntax.First || item.Kind == syntax.Last ||
			item.Kind == syntax.Symbols && c.legend != nil && c.legend.Index(item.Low) >= 0 && c.legend.Cells[c.legend.Index(item.Low)].Once
	}
	if len(c.From) == 0 || len(c.From) == 1 && isOne(c.From[0]) || c.Loop != nil {
		return nil
	}
	return []solver.Mistake{{
		Cause:    text.Say("The search begins at only one of the starts", "출발점 하나에서만 탐색을 시작함"),
		Fix:      text.Say("All of them count at once. Put every one in the queue before the search starts.", "출발점은 모두 동시에 시작해요. 탐색 전에 전부 큐에 넣으세요."),
		Variants: c.flawed(board.Flaw{Starts: board.OnlyFirst}, board.Flaw{Starts: board.OnlyLast}),
	}}
}

func (c *compiled) fireFlaws() []solver.Mistake {
	if c.Fire == nil {
		return nil
	}
	threat := cmp.Or(c.story.Hazard, text.Say("the fire", "불"))
	return []solver.Mistake{
		{
			Cause: text.Say("Arriving together with %s is allowed", "%s과 동시에 도착하는 칸으로 이동함", threat),
			Fix: text.Say("A cell is safe only if the runner is there strictly earlier. Spread first, and then move.",
				"번지기 전에 도착하는 칸으로만 갈 수 있어요. 먼저 퍼뜨린 다음에 움직이세요."),
			Variants: c.flawed(board.Flaw{FireLag: 1}),
		},
		{
			Cause: text.Say("Only one source of %s spreads", "%s이 한 곳에서만 번짐", threat),
			Fix: text.Say("There may be many, or none. Put them all in the queue before the search starts.",
				"번지기 시작하는 칸은 여러 개일 수도, 없을 수도 있어요. 탐색 전에 모두 큐에 넣으세요."),
			Variants: c.flawed(board.Flaw{Sources: board.OnlyFirst}, board.Flaw{Sources: board.OnlyLast}, board.Flaw{Sources: board.OnlyLast, LosesSources: true}),
		},
		{
			Cause: text.Say("The runner is caught by %s a turn early", "%s에 한 턴 일찍 잡힘", threat),
			Fix: text.Say("Leaving a cell in the very turn that it is taken is safe. Test only the cell that is entered, and start both clocks alike.",
				"번지는 순간에 그 칸을 떠나는 것은 안전해요. 들어갈 칸만 확인하고, 두 탐색의 시작 시각을 맞추세요."),
			Variants: c.flawed(board.Flaw{FireLag: -1}),
		},
	}
}
