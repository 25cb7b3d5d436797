package states

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func seekMistakes() mistake.List {
	return mistake.List{
		mistake.StartIsGoal,
		{
			Cause:    text.Say("Position 0 is shut out", "위치 0으로 가지 못함"),
			Fix:      text.Say("N and K may be 0: test `x >= 0`.", "N과 K는 0일 수 있어요. `x >= 0`으로 검사하세요."),
			Variants: mistake.WrongSearches(keepOff(func(_ seeker, to int) bool { return to == 0 })),
		},
		{
			Cause: text.Say("Position 100,000 is shut out", "위치 100,000으로 가지 못함"),
			Fix: text.Say("It is on the line: test `x <= 100000`, and give the array 100,001 places.",
				"100,000도 범위 안이에요. `x <= 100000`으로 검사하고 배열 크기는 100,001로 잡으세요."),
			Variants: mistake.WrongSearches(keepOff(func(_ seeker, to int) bool { return to == farthest })),
		},
		{
			Cause: text.Say("Positions beyond K are forbidden", "K보다 큰 위치로 가지 않음"),
			Fix: text.Say("It can pay to overshoot and walk back: 0 to 15 goes through 16.",
				"지나쳤다가 돌아오는 편이 빠를 때도 있어요. 0에서 15로 갈 때는 16을 거쳐요."),
			Variants: mistake.WrongSearches(
				keepOff(func(b seeker, to int) bool { return to > max(b.from, b.to) }),
				keepOff(func(b seeker, to int) bool { return to > b.to }), // which strands a start beyond K
			),
		},
		{
			Cause: text.Say("N and K are exchanged when N is larger", "N이 더 크면 N과 K를 바꿈"),
			Fix: text.Say("There is no halving, so the way back is N−K single steps.",
				"절반으로 가는 이동은 없어요. 뒤로는 한 칸씩만 가니 N−K초가 걸려요."),
			Variants: mistake.Misread(func(c *layout.Content) { slices.Sort(c.Numbers) }),
		},
		mistake.OneTooHigh,
		{
			Cause: text.Say("The array is read before the range is tested", "범위를 확인하기 전에 배열을 읽음"),
			Fix: text.Say("X−1 may be -1, and 2X up to 200,000. Test the range first.",
				"X−1은 -1, 2X는 200,000까지 될 수 있어요. 범위부터 확인하세요."),
			Symptom: solver.Crashed,
		},
		{
			Cause: text.Say("A position is visited again and again", "같은 위치를 계속 다시 방문함"),
			Fix: text.Say("Queue a position only when its time improves, and do not let 0 mean unvisited: twice 0 is 0.",
				"더 짧은 시간을 찾았을 때만 큐에 넣으세요. 0의 두 배는 0이니 시간 0을 미방문으로 보면 안 돼요."),
			Symptom: solver.TimedOut,
		},
	}
}

func freeSeekMistakes() mistake.List {
	return slices.Concat(mistake.List{
		{
			Cause: text.Say("A position's time is fixed as it enters the queue", "큐에 넣을 때 그 위치의 시간을 확정함"),
			Fix: text.Say("Doubling may reach it sooner afterwards, as from 1 to 2 or from 4 to 6. Let a lower time replace a higher.",
				"1→2, 4→6처럼 나중에 찾은 순간이동 경로가 더 빠를 수 있어요. 더 짧은 시간을 찾으면 갱신하세요."),
			Variants: slices.Concat(inPlainQueue(lateOrders), fixedInDeque()),
			Witness:  "4 6\n", // few inputs catch the order 2X, X+1, X−1
		},
		{
			Cause:    text.Say("Doubling takes a second", "순간이동을 1초로 계산함"),
			Fix:      text.Say("In this problem 2X takes no time.", "이 문제에서 2X로 가는 데는 0초가 걸려요."),
			Variants: mistake.WrongSearches(func(_ solver.Board, s *solver.BFS) { s.Cost = nil }),
		},
	}, seekMistakes())
}

func routeMistakes() mistake.List {
	return slices.Concat(seekMistakes(), mistake.List{
		{
			Cause:    text.Say("The route is printed backwards", "경로를 거꾸로 출력함"),
			Fix:      text.Say("Following the parents leads from K to N. Reverse it.", "이전 위치를 따라가면 K에서 N 순서가 돼요. 뒤집어서 출력하세요."),
			Variants: []solver.Variant{misprint{reversed, func(_ seeker, stops []int) []int { return reversed(stops) }}},
		},
		{
			Cause: text.Say("An end of the route is left out", "경로에서 시작 위치나 도착 위치가 빠짐"),
			Fix:   text.Say("Print N and K too: T seconds make T+1 positions.", "N과 K도 출력하세요. T초가 걸리면 위치는 T+1개예요."),
			Variants: []solver.Variant{
				misprint{func(stops []int) []int { return stops[1:] }, func(b seeker, stops []int) []int { return append([]int{b.from}, stops...) }},
				misprint{func(stops []int) []int { return stops[:len(stops)-1] }, func(b seeker, stops []int) []int { return append(slices.Clip(stops), b.to) }},
			},
		},
		{
			Cause: text.Say("Every entry in the queue carries its whole route", "큐의 원소마다 경로 전체를 들고 다님"),
			Fix: text.Say("From 100,000 to 0 that is far too much. Keep only each position's parent.",
				"100,000에서 0으로 갈 때는 복사할 양이 너무 많아요. 위치마다 이전 위치만 저장하세요."),
			Symptom: solver.TimedOut, OnlyLarge: true,
		},
		{
			Cause:   text.Say("The route is rebuilt by recursion", "경로를 재귀로 복원함"),
			Fix:     text.Say("It can have 100,001 positions. Use a loop.", "경로의 위치는 100,001개까지 될 수 있어요. 반복문을 쓰세요."),
			Symptom: solver.Crashed, OnlyLarge: true,
		},
	})
}

func keepOff(shut func(b seeker, to int) bool) solver.WrongSearch {
	return mistake.Forbid(func(b solver.Board, _, to solver.State) bool {
		if free, ok := b.(teleporter); ok {
			b = free.seeker
		}
		return shut(b.(seeker), int(to))
	})
}

// lateOrders are all but the one, 2X and then X−1, in which the first visit is good enough for the judge.
var lateOrders = []solver.Moves{"-+x", "+-x", "-x+", "+x-", "x+-"}

// fixedInDeque puts doublings at the front, as it should, but marks them as they go in.
func fixedInDeque() (all []solver.Variant) {
	for _, order := range lateOrders {
		all = append(all, solver.Program(func(c solver.Case) string {
			b := c.Board().(teleporter)
			times := make([]int32, farthest+1) // plus 1
			times[b.from] = 1
			for now, later := []solver.State{solver.State(b.from)}, []solver.State(nil); ; {
				if len(now) == 0 {
					now, later = later, nil
					slices.Reverse(now) // its front is its end
				}
				from := now[len(now)-1]
				if now = now[:len(now)-1]; int(from) == b.to {
					return strconv.Itoa(int(times[from]) - 1)
				}
				for _, m := range []solver.Move(order) {
					to, _ := b.Step(from, m)
					if times[to] > 0 {
						continue
					}
					if times[to] = times[from] + int32(b.Cost(from, m)); m == double {
						now = append(now, to)
					} else {
						later = append(later, to)
					}
				}
			}
		}))
	}
	return all
}

// misprint finds a right route and prints it wrongly. restore undoes that, for whichever route it was.
type misprint struct {
	garble  func(stops []int) []int
	restore func(b seeker, stops []int) []int
}

func (m misprint) Predict(input solver.Input, i int) string {
	s, _ := input.Case(i).Answer(context.Background()) // only a context can make it fail
	stops := m.garble(s.Best.Stops())
	if len(stops) == 0 {
		return solver.NoAnswer
	}
	return strconv.Itoa(s.Best.Cost()) + "\n" + strings.TrimSpace(string(layout.AppendLine(nil, stops...)))
}

func (m misprint) CouldPrint(c solver.Case, a solver.Answer) bool {
	s, _ := c.Answer(context.Background()) // only a context can make it fail
	a.Stops = m.restore(c.Board().(seeker), a.Stops)
	return len(a.Stops) > 0 && s.Judge(a).Right
}

func reversed(stops []int) []int {
	stops = slices.Clone(stops)
	slices.Reverse(stops)
	return stops
}

// inPlainQueue has a variant for each order of the moves, which searches as if all cost the same.
func inPlainQueue(orders []solver.Moves) (variants []solver.Variant) {
	for _, order := range orders {
		variants = append(variants, solver.Program(func(c solver.Case) string {
			right := c.BFS(c.Board())
			plain := right
			plain.Moves, plain.Cost = order, nil
			return c.PrintWrong(right.Walk(plain.Best()))
		}))
	}
	return variants
}
