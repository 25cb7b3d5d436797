package routes

import (
	"fmt"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
	"escapebot/solver/rules"
)

func oneBreakMistakes() mistake.List {
	return breakMistakes(func(more int) []solver.Variant {
		return mistake.Programs(rules.Following(fmt.Sprintf("wall 1; break %d; print cells", 1+more)))
	})
}

// breakMistakes takes the programs that allow some more breaks.
func breakMistakes(allowing func(more int) []solver.Variant) mistake.List {
	return mistake.List{
		mistake.StartIsGoal, mistake.StepsNotCells,
		{
			Cause: text.Say("One count of the walls broken serves the whole search", "벽을 부순 횟수를 탐색 전체에서 하나만 둠"),
			Fix: text.Say("The first wall that any route meets then uses a break up for all. Keep the count in each entry of the queue.",
				"어느 경로든 먼저 만난 벽이 모든 경로의 횟수를 써 버려요. 횟수를 큐의 원소마다 따로 넣으세요."),
			Variants: mistake.Programs(sharingBreaks()...),
		},
		{
			Cause: text.Say("One wall too many may be broken", "벽을 제한보다 하나 더 부숨"),
			Fix: text.Say("Break a wall only while the number broken is less than the number allowed.",
				"지금까지 부순 횟수가 허용된 횟수보다 작을 때만 부수세요."),
			Variants: allowing(+1),
		},
		{
			Cause: text.Say("One wall too few may be broken", "벽을 제한보다 하나 덜 부숨"),
			Fix: text.Say("The last break that is allowed is never made. Check the comparison, and what the count starts at.",
				"허용된 마지막 한 번을 쓰지 못하고 있어요. 부등호와 횟수의 초깃값을 확인하세요."),
			Variants: allowing(-1),
		},
		allSpent, mistake.OneTooHigh, mistake.RightAndDown, mistake.StepsShortOfEdge, mistake.SwappedSizes,
		{
			Cause: text.Say("A fresh search is run for each wall", "벽마다 탐색을 새로 함"),
			Fix: text.Say("One search is enough if the walls broken are part of its state.",
				"부순 횟수를 상태에 넣으면 탐색 한 번으로 충분해요."),
			Symptom: solver.TimedOut, OnlyLarge: true,
		},
		mistake.MarkedLate, mistake.SlowQueue, mistake.PackedRows,
	}
}

func severalBreakMistakes() mistake.List {
	return slices.Concat(mistake.List{{
		Cause: text.Say("Visited keeps only whether a wall was broken", "방문 체크에 벽을 부쉈는지 여부만 넣음"),
		Fix: text.Say("Each number of breaks is a state of its own. Give visited K+1 layers.",
			"부순 횟수가 다르면 다른 상태예요. 방문 배열에 크기가 K+1인 차원을 두세요."),
		Variants: mistake.InOrders(mistake.StepOrders, visitUpTo(1)),
	}, tooFewLayers}, breakMistakes(allowingMore))
}

func monkeyMistakes() mistake.List {
	return mistake.List{
		mistake.StartIsGoal, mistake.SwappedSizes,
		{
			Cause:    text.Say("K+1 jumps are allowed", "점프를 K+1회까지 허용함"),
			Fix:      text.Say("Jump only while the jumps used are fewer than K.", "지금까지 점프한 횟수가 K보다 작을 때만 점프하세요."),
			Variants: allowingMore(+1),
		},
		{
			Cause:    text.Say("Only K−1 jumps are allowed", "점프를 K−1회까지만 허용함"),
			Fix:      text.Say("The K-th jump counts too. Check the comparison.", "K번째 점프까지 할 수 있어요. 부등호를 확인하세요."),
			Variants: allowingMore(-1),
		},
		allSpent, mistake.OneTooHigh, mistake.MarkedLate, tooFewLayers,
	}
}

func wallMistakes() mistake.List {
	return mistake.List{
		mistake.SwappedSizes, mistake.RightAndDown,
		mistake.StartIsGoal, mistake.StepsShortOfEdge, mistake.OneTooHigh, equalCost, mistake.PackedRows,
	}
}

func caveMistakes() mistake.List {
	return mistake.List{
		mistake.RightAndDown,
		{
			Cause:    text.Say("The first cell is not paid for", "첫 칸의 비용을 빠뜨림"),
			Fix:      text.Say("The start's cost is its own number, not 0.", "시작 칸의 비용은 0이 아니라 그 칸에 적힌 숫자예요."),
			Variants: mistake.Misread(func(c *layout.Content) { c.Cells[0] = layout.Num(0) }),
		},
		{
			Cause:    text.Say("The last cell is not paid for", "마지막 칸의 비용을 빠뜨림"),
			Fix:      text.Say("Add the number of the cell that is entered, the goal's too.", "들어가는 칸의 숫자를 더하세요. 도착 칸도 포함이에요."),
			Variants: mistake.Misread(func(c *layout.Content) { c.Cells[len(c.Cells)-1] = layout.Num(0) }),
		},
		mistake.StepsShortOfEdge, equalCost,
		{
			Cause: text.Say("The label is not exact", "케이스 번호의 형식이 다름"),
			Fix: text.Say("Print `Problem 1: 20`, with a capital P, one space after the colon, and cases counted from 1.",
				"`Problem 1: 20`처럼 출력하세요. P는 대문자, 콜론 뒤에는 공백 하나, 번호는 1부터예요."),
			Symptom: solver.Garbled,
		},
	}
}

var (
	allSpent = solver.Mistake{
		Cause: text.Say("The goal counts only with the whole allowance used", "허용된 횟수를 다 쓰고 도착한 경우만 인정함"),
		Fix: text.Say("Some may be left over. Take the best of the layers in which the goal was reached.",
			"횟수가 남아도 돼요. 쓴 횟수와 상관없이 도착한 경우 중 최솟값을 고르세요."),
		Variants: mistake.WrongSearches(winOnlyIfSpent),
	}
	tooFewLayers = solver.Mistake{
		Cause:   text.Say("Visited has K layers", "방문 배열의 횟수 차원을 K로 잡음"),
		Fix:     text.Say("The count runs from 0 to K, which takes K+1.", "횟수는 0부터 K까지라서 크기가 K+1이어야 해요."),
		Symptom: solver.Crashed,
	}
	equalCost = solver.Mistake{
		Cause: text.Say("A cell is queued again at the same cost", "비용이 같아도 큐에 다시 넣음"),
		Fix: text.Say("Two free cells then queue each other for ever. Queue a cell only at a lower cost.",
			"비용이 0인 두 칸이 서로를 끝없이 넣게 돼요. 비용이 더 작아질 때만 넣으세요."),
		Symptom: solver.TimedOut,
	}
)

// allowingMore is for a problem whose first number is the allowance.
func allowingMore(more int) []solver.Variant {
	return mistake.Misread(func(c *layout.Content) { c.Numbers[0] = max(0, c.Numbers[0]+more) })
}

// spent is how much of the allowance a state has used, which is its layer.
func spent(b solver.Board, s solver.State) int {
	cells, _ := b.Size()
	return b.Index(s) / cells
}

// visitUpTo tells states apart by what they have spent only up to some amount.
func visitUpTo(most int) solver.WrongSearch {
	return func(b solver.Board, s *solver.BFS) {
		cells, _ := b.Size()
		s.Index = func(state solver.State) int { return min(spent(b, state), most)*cells + b.Index(state)%cells }
	}
}

// sharingBreaks has a program for each order of the steps. All of its routes draw on one count of the walls broken.
func sharingBreaks() (programs []solver.Program) {
	for _, order := range mistake.StepOrders {
		programs = append(programs, func(c solver.Case) string {
			_, layers := c.Board().Size()
			cleared := c
			cleared.Cells = layout.Replaced(c.Cells, wall, open)
			search, left := cleared.BFS(cleared.Board()), layers-1
			unseen := solver.Once(func(state solver.State) solver.State { return state })
			search.Moves = order
			search.Visit = func(state solver.State) bool {
				if !unseen(state) {
					return false
				}
				if c.Cells[search.Index(state)] == open {
					return true
				}
				left--
				return left >= 0
			}
			return c.PrintWrong(search.Walk(search.Best()))
		})
	}
	return programs
}

func winOnlyIfSpent(b solver.Board, s *solver.BFS) {
	_, layers := b.Size()
	s.AtGoal = s.AtGoal && layers == 1
	s.Step = func(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
		to, outcome := b.Step(from, m)
		if outcome == solver.Won && spent(b, to) < layers-1 {
			return to, solver.Going
		}
		return to, outcome
	}
}
