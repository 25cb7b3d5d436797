package states

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func snakeMistakes() mistake.List {
	return mistake.Promised(mistake.List{
		{
			Cause: text.Say("A snake is never taken", "뱀을 절대 타지 않음"),
			Fix: text.Say("One may lead to a better ladder. Search breadth-first; a table filled from 1 to 100 cannot go back.",
				"뱀을 타야 더 좋은 사다리에 닿을 때도 있어요. 1부터 차례로 채우는 DP 대신 BFS로 탐색하세요."),
			Variants: mistake.WrongSearches(snakesAreWalls),
		},
		{
			Cause: text.Say("A ladder or a snake may be declined", "사다리나 뱀을 타지 않는 것도 허용함"),
			Fix: text.Say("Landing on one forces the jump. Queue only the square at its other end.",
				"그 칸에 멈추면 반드시 이동해요. 반대쪽 끝 칸만 큐에 넣으세요."),
			Variants: mistake.WrongSearches(jumpsOptional),
		},
		{
			Cause:    text.Say("Snakes have no effect", "뱀을 무시함"),
			Fix:      text.Say("Read all N+M lines, and follow snakes as you do ladders.", "N+M줄을 모두 읽고, 뱀도 사다리와 똑같이 따라가세요."),
			Variants: mistake.Misread(func(c *layout.Content) { c.Lists[1] = nil }),
		},
		{
			Cause:    text.Say("A ladder or a snake costs a roll", "사다리나 뱀을 타는 것도 1회로 셈"),
			Fix:      text.Say("The jump is part of the roll that lands on it.", "주사위를 굴린 횟수만 세세요. 타고 가는 이동은 세지 않아요."),
			Variants: append(mistake.WrongSearches(jumpsCost), solver.Program(jumpsCostInPlainQueue)),
		},
		{
			Cause:    text.Say("The die has no 6", "주사위 눈 6을 빠뜨림"),
			Fix:      text.Say("Rolls run from 1 to 6: `range(1, 7)`.", "주사위 눈은 1부터 6까지예요. `range(1, 7)`을 쓰세요."),
			Variants: mistake.WrongSearches(mistake.Without("6")),
		},
		mistake.OneTooHigh, mistake.OneTooLow,
		{
			Cause:   text.Say("A roll passes square 100", "100번 칸을 넘어가는 이동을 거르지 않음"),
			Fix:     text.Say("Test the square before the array is read.", "배열을 읽기 전에 100 이하인지 확인하세요."),
			Symptom: solver.Crashed,
		},
	})
}

func snakesAreWalls(b solver.Board, s *solver.BFS) {
	s.Step = func(from solver.State, roll solver.Move) (solver.State, solver.Outcome) {
		if to, outcome := b.Step(from, roll); int(to) >= landing(from, roll) {
			return to, outcome
		}
		return from, solver.Illegal
	}
}

// jumpsOptional has six more moves, which are the rolls on an empty board.
func jumpsOptional(b solver.Board, s *solver.BFS) {
	empty := newTrack(layout.Content{})
	s.Moves += "abcdef"
	s.Step = func(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
		if m >= 'a' {
			return empty.Step(from, m-'a'+'1')
		}
		return b.Step(from, m)
	}
}

// jumpsCostInPlainQueue adds the extra roll to a square's count, but still keeps the first way there.
func jumpsCostInPlainQueue(c solver.Case) string {
	b := c.Board()
	s := c.BFS(b)
	s.Moves = "123456"
	moves := s.Best()
	jumpsCost(b, &s)
	return c.PrintWrong(s.Walk(moves))
}

func jumpsCost(b solver.Board, s *solver.BFS) {
	s.Cost = func(from solver.State, roll solver.Move) int {
		if to, _ := b.Step(from, roll); int(to) != landing(from, roll) {
			return 2
		}
		return 1
	}
}
