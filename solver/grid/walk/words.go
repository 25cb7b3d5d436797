package walk

import (
	"escapebot/internal/text"
	"escapebot/solver"
)

// What the games say alike.
var (
	Traced     = text.Say("the path is traced", "지나갈 길을 표시했어요")
	Blocked    = text.Say("the way is blocked", "갈 수 없는 칸")
	AtGoal     = text.Say("the goal", "도착")
	Unfinished = text.Say("the route never reaches the goal", "도착 칸까지 가지 못해요")
	OnTheGoal  = text.Say("the start is the goal", "출발 칸이 곧 도착 칸이에요")
)

// Words returns the words of a game whose cost is told in its own way.
func Words(price, solved func(cost int) text.Text, stuck text.Text) solver.Words {
	return solver.Words{Length: moveCount, Price: price, Solved: solved, Progress: moveOf, LostOn: BlockedOn, Unfinished: Unfinished, Stuck: stuck}
}

// moveCount is "5 moves".
func moveCount(n int) text.Text { return text.Counted(n, "%d move", "%d moves", "%d회") }

// InMoves is the summary of a route whose cost is its length.
func InMoves(n int) text.Text {
	return text.Say("arrives in %s", "이동 %s 만에 도착", moveCount(n))
}

func moveOf(step, total int) text.Text { return text.Say("Move %d of %d", "이동 %d/%d", step, total) }

// BlockedOn says that a move cannot be made.
func BlockedOn(step int) text.Text {
	return text.Say("move %d cannot be made", "%d번째 이동은 할 수 없어요", step)
}

// StepsTo says where someone goes, given from 0.
func StepsTo(row, col int) text.Text {
	return text.Say("steps to row %d, column %d", "%d행 %d열로 이동", row+1, col+1)
}
