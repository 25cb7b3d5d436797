package walk

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

// What the games say alike.
var (
	Traced     = text.Say("the path is traced", "지나갈 길을 표시했어요")
	Blocked    = text.Say("the way is blocked", "갈 수 없는 칸")
	AtGoal     = text.Say("the goal", "도착")
	Unfinished = text.Say("the route never reaches the goal", "도착 칸까지 가지 못해요")

	onTheGoal = text.Say("the start is the goal", "출발 칸이 곧 도착 칸이에요")
	goalShut  = text.Say("the bottom right cell is not open", "오른쪽 아래 도착 칸이 막혀 있어요")
)

// Words returns the words of a game whose cost is told in its own way.
func Words(price, solved func(cost int) text.Text, stuck text.Text) solver.Words {
	return solver.Words{Length: Moves, Price: price, Solved: solved, Progress: moveOf, LostOn: BlockedOn, Unfinished: Unfinished, Stuck: stuck}
}

// Moves is "5 moves".
func Moves(n int) text.Text { return text.Counted(n, "%d move", "%d moves", "%d회") }

// InMoves is the summary of a route whose cost is its length.
func InMoves(n int) text.Text { return text.Say("arrives in %s", "이동 %s 만에 도착", Moves(n)) }

// OverCells is the summary of a route whose cost is its cells.
func OverCells(n int) text.Text {
	return text.Say("the shortest route has %s, both ends counted", "최단 경로는 양 끝을 포함해 %s", text.Cells(n))
}

// CountsTheStart is the Base of such a game.
func CountsTheStart(layout.Content) int { return 1 }

func moveOf(step, total int) text.Text { return text.Say("Move %d of %d", "이동 %d/%d", step, total) }

// BlockedOn says that a move cannot be made.
func BlockedOn(step int) text.Text {
	return text.Say("move %d cannot be made", "%d번째 이동은 할 수 없어요", step)
}

// StepsTo says where someone goes, given from 0.
func StepsTo(row, col int) text.Text {
	return text.Say("steps to row %d, column %d", "%d행 %d열로 이동", row+1, col+1)
}

// Tell is the engine's, for a game with nothing to add.
func (g *Grid) Tell(p solver.Route, step int) text.Text { return g.TellWith(p, step, text.Text{}) }

// TellWith says where a step leads, and then the game's own remark on it. At the start the remark explains the tiles.
func (g *Grid) TellWith(p solver.Route, step int, remark text.Text) text.Text {
	to := SpotOf(p.States[step])
	event := StepsTo(to.Row, to.Col)
	switch {
	case step == 0 && p.Moves != "":
		return text.Join("; ", Traced, remark)
	case step == 0 && p.Wins():
		return onTheGoal
	case step == 0:
		return text.Text{}
	case p.After(step) == solver.Illegal:
		return Blocked
	case IsJump(p.Move(step)):
		event = text.Say("jumps to row %d, column %d", "%d행 %d열로 점프", to.Row+1, to.Col+1)
	}
	if p.After(step) == solver.Won {
		return text.Join(", ", event, remark, AtGoal)
	}
	return text.Join(", ", event, remark)
}

// OpenCorners completes the layout of a grid that is crossed from top left to bottom right.
func OpenCorners(g layout.Layout) *layout.Layout {
	open := g.Cells.Cells[0].Symbol
	g.Repair = func(c layout.Content) { c.Cells[0], c.Cells[len(c.Cells)-1] = open, open }
	g.Check = func(c layout.Content) error {
		if c.Cells[0] != open {
			return text.Say("Row 1, column 1 is the start, so it must be `%c`.", "1행 1열은 출발 칸이라서 `%c` 칸이어야 해요.", open)
		}
		return nil
	}
	g.BrokenGuarantee = func(c layout.Content) text.Text {
		if c.Cells[len(c.Cells)-1] != open {
			return goalShut
		}
		return text.Text{}
	}
	return &g
}
