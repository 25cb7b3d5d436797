package chased

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
	"escapebot/solver/mistake"
)

func fireMistakes() mistake.List {
	return slices.Concat(hazardMistakes(fire, leavesInTime), mistake.List{
		{
			Cause: text.Say("A start on the border is missed", "가장자리에서 출발하는 경우를 놓침"),
			Fix: text.Say("The answer is then 1. Test for the way out as a cell leaves the queue, so that the start is tested too.",
				"이때 답은 1이에요. 큐에서 꺼낼 때 탈출 여부를 확인하면 출발 칸도 함께 확인돼요."),
			Variants: []solver.Variant{mistake.Forbid(leavesFromStart), mistake.Where(func(t solver.Case) bool { return mistake.Right(t) == "1" })},
		},
		{
			Cause:    text.Say("The step off the edge is not counted", "밖으로 나가는 마지막 걸음을 세지 않음"),
			Fix:      text.Say("Reaching the border is not yet the escape. Add 1.", "가장자리에 닿은 뒤 한 번 더 움직여야 탈출이에요. 1을 더하세요."),
			Variants: mistake.OneTooLow.Variants[:1],
		},
	}, otherMistakes())
}

func floodMistakes() mistake.List {
	return slices.Concat(hazardMistakes(water), mistake.List{
		{
			Cause:    text.Say("Water enters the den", "물이 비버의 굴로 들어감"),
			Fix:      text.Say("To the water, `D` is a wall.", "물을 퍼뜨릴 때는 `D`를 벽처럼 처리하세요."),
			Variants: mistake.WrongSearches(spreading(floodDen(true)), spreading(floodDen(false))),
		},
		mistake.StepsShortOfEdge, mistake.OneTooLow,
	}, otherMistakes())
}

func otherMistakes() mistake.List {
	return mistake.List{
		mistake.SwappedSizes, mistake.OneTooHigh, mistake.StepMissing,
		{
			Cause: text.Say("Cells that are already taken spread again every turn", "이미 번진 칸에서 매번 다시 퍼뜨림"),
			Fix: text.Say("Only the newest cells can spread. Keep those in a queue, and mark the runner's cells as visited too.",
				"새로 번진 칸만 큐에 넣어 퍼뜨리세요. 도망치는 쪽에도 방문 체크가 필요해요."),
			Symptom: solver.TimedOut, OnlyLarge: true,
		},
		mistake.MarkedLate, mistake.SlowQueue,
	}
}

// hazardMistakes takes any further ways in which the problem lets a tie go to the runner.
func hazardMistakes(threat text.Text, ties ...solver.WrongSearch) mistake.List {
	return mistake.List{
		{
			Cause: text.Say("Cells that %s never reaches count as taken", "%s이 닿지 않는 칸도 막힌 칸으로 봄", threat),
			Fix: text.Say("Their time stays at 0 or -1, which compares as early. Start it at infinity, or test for it.",
				"그런 칸의 시간은 0이나 -1로 남아 이미 번진 것처럼 비교돼요. 무한대로 초기화하거나 따로 확인하세요."),
			Variants: mistake.WrongSearches(retimed(func(tick int32) int32 { return max(tick, 0) }, flood.Unreached)),
		},
		{
			Cause: text.Say("Arriving together with %s is allowed", "%s과 동시에 도착하는 칸으로 이동함", threat),
			Fix: text.Say("A cell is safe only if the runner is there strictly earlier. Spread first, and then move.",
				"번지기 전에 도착하는 칸으로만 갈 수 있어요. 먼저 퍼뜨린 다음에 움직이세요."),
			Variants: mistake.WrongSearches(append(ties, retimed(func(tick int32) int32 { return tick + 1 }, 1))...),
		},
		{
			Cause: text.Say("Only one source of %s spreads", "%s이 한 곳에서만 번짐", threat),
			Fix: text.Say("There may be many, or none. Put them all in the queue before the search starts.",
				"번지기 시작하는 칸은 여러 개일 수도, 없을 수도 있어요. 탐색 전에 모두 큐에 넣으세요."),
			Variants: mistake.WrongSearches(
				spreading(oneSource(slices.Index, true)), spreading(oneSource(lastIndex, true)),
				spreading(oneSource(lastIndex, false)),
			),
		},
		{
			Cause: text.Say("The runner is caught by %s a turn early", "%s에 한 턴 일찍 잡힘", threat),
			Fix: text.Say("Leaving a cell in the very turn that it is taken is safe. Test only the cell that is entered, and start both clocks alike.",
				"번지는 순간에 그 칸을 떠나는 것은 안전해요. 들어갈 칸만 확인하고, 두 탐색의 시작 시각을 맞추세요."),
			Variants: mistake.WrongSearches(retimed(func(tick int32) int32 { return max(tick-1, 0) }, 0), caughtLeaving),
		},
		{
			Cause:    text.Say("Walls do not stop %s", "%s이 벽을 통과함", threat),
			Fix:      text.Say("Test for a wall as it spreads, just as for the runner.", "퍼뜨릴 때도 벽인지 확인하세요."),
			Variants: mistake.WrongSearches(spreading(func(b *board) *flood.Flood { return b.floodInto(flood.Not(b.den)) })),
		},
		{
			Cause:    text.Say("There is a direction in which %s never spreads", "%s이 번지지 않는 방향이 있음", threat),
			Fix:      text.Say("It takes all four, just as the runner does. Check that loop's bound.", "상하좌우 네 방향으로 모두 번져요. 그 반복문의 범위를 확인하세요."),
			Variants: mistake.WrongSearches(neverTowards('D'), neverTowards('R'), neverTowards('U'), neverTowards('L')),
		},
	}
}

// spreading gives a board other ticks at which the hazard takes its cells.
func spreading(ticks func(*board) *flood.Flood) solver.WrongSearch {
	return func(right solver.Board, s *solver.BFS) {
		b := *right.(*board)
		wrong := spread{Flood: ticks(&b)}
		b.spread = func() spread { return wrong }
		s.Step = b.Step
	}
}

func (b *board) floodInto(open func(layout.Symbol) bool) *flood.Flood {
	f := flood.New(b.Content, open)
	f.From(flood.Find(b.Cells, b.hazard)...)
	return f
}

func neverTowards(m solver.Move) solver.WrongSearch {
	return spreading(func(b *board) *flood.Flood {
		f := flood.New(b.Content, func(cell layout.Symbol) bool { return cell != b.wall && cell != b.den })
		f.Joins = func(from, to int) bool { return to-from != b.Cell(walk.Offset(m)) }
		f.From(flood.Find(b.Cells, b.hazard)...)
		return f
	})
}

// retimed changes the ticks from some value up.
func retimed(change func(tick int32) int32, least int32) solver.WrongSearch {
	return spreading(func(b *board) *flood.Flood {
		ticks := slices.Clone(b.spread().Steps)
		for cell, tick := range ticks {
			if tick >= least {
				ticks[cell] = change(tick)
			}
		}
		return &flood.Flood{Steps: ticks}
	})
}

// oneSource leaves the other sources in the way, or else takes them for floor, as a runner does who looks only at walls and times.
func oneSource(find func([]layout.Symbol, layout.Symbol) int, inTheWay bool) func(*board) *flood.Flood {
	return func(b *board) *flood.Flood {
		f := flood.New(b.Content, func(cell layout.Symbol) bool { return cell != b.wall && cell != b.den })
		if source := find(b.Cells, b.hazard); source >= 0 {
			f.From(int32(source))
		}
		if inTheWay {
			for _, source := range flood.Find(b.Cells, b.hazard) {
				f.Steps[source] = 0
			}
		}
		return f
	}
}

func lastIndex(cells []layout.Symbol, kind layout.Symbol) int {
	for i, cell := range slices.Backward(cells) {
		if cell == kind {
			return i
		}
	}
	return -1
}

// floodDen lets the water through the den, which it may also shut.
func floodDen(shut bool) func(*board) *flood.Flood {
	return func(b *board) *flood.Flood {
		f := b.floodInto(flood.Not(b.wall))
		if !shut {
			f.Steps[b.Cell(b.To)] = flood.Closed
		}
		return f
	}
}

// leavesInTime moves first, and counts a cell on the border as safe before the hazard has its turn.
func leavesInTime(right solver.Board, s *solver.BFS) {
	b := right.(*board)
	s.Step = func(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
		to, outcome := b.Step(from, m)
		if at := walk.SpotOf(to); outcome == solver.Lost && b.OnBorder(b.Cell(at)) && !b.holds(b.Cell(at), at.Spent-1) {
			return to, solver.Going
		}
		return to, outcome
	}
}

func caughtLeaving(b solver.Board, s *solver.BFS) {
	mistake.Forbid(func(_ solver.Board, from, _ solver.State) bool {
		return b.(*board).holds(b.Index(from), walk.SpotOf(from).Spent+1)
	})(b, s)
}

// leavesFromStart relies on a step off the edge leaving the cell as it is.
func leavesFromStart(b solver.Board, from, to solver.State) bool {
	return b.Index(from) == b.Index(to) && walk.SpotOf(from).Spent == 0
}
