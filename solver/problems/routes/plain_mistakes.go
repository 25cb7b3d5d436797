package routes

import (
	"context"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/mistake"
)

func mazeMistakes() mistake.List {
	return mistake.Promised(mistake.List{
		mistake.StepsNotCells,
		{
			Cause: text.Say("The counter rises with every cell taken from the queue", "큐에서 칸을 꺼낼 때마다 거리를 늘림"),
			Fix: text.Say("That counts the cells visited. Give each cell its own distance: that of the cell before it, plus 1.",
				"그러면 방문한 칸의 수를 세게 돼요. 칸마다 이전 칸의 거리에 1을 더해 저장하세요."),
			Variants: countingVisits(),
		},
		mistake.DepthFirst(mistake.StepOrders), mistake.RightAndDown, mistake.StepsShortOfEdge,
		mistake.OneTooHigh, mistake.SwappedSizes, mistake.MarkedLate, mistake.PackedRows,
	})
}

func knightMistakes() mistake.List {
	return mistake.Promised(mistake.List{
		mistake.StartIsGoal, mistake.StepsShortOfEdge,
		{
			Cause:    text.Say("The knight may leave the board by one square", "체스판 밖 한 칸까지 이동을 허용함"),
			Fix:      text.Say("Squares run from 0 to L−1: test `x < L`, not `x <= L`.", "좌표는 0부터 L−1까지예요. `x <= L`이 아니라 `x < L`로 검사하세요."),
			Variants: mistake.Misread(func(c *layout.Content) { c.Rows, c.Cols = c.Rows+1, c.Cols+1 }),
		},
		mistake.OneTooHigh, mistake.OneTooLow, mistake.MarkedLate,
	})
}

// countingVisits prints the goal's place in the queue, or the whole count if the search does not stop there.
func countingVisits() (all []solver.Variant) {
	for _, order := range mistake.StepOrders {
		all = append(all, solver.Program(func(c solver.Case) string {
			s := c.BFS(c.Board())
			s.Moves = order
			visited, _ := s.Count(context.Background()) // only a context can make it fail
			return strconv.Itoa(visited + 1)
		}))
	}
	return append(all, solver.Program(func(c solver.Case) string {
		return strconv.Itoa(len(flood.New(c.Content, flood.Only('1')).From(0)))
	}))
}
