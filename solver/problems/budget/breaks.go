package budget

import (
	"context"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

var (
	worker      = walk.Runner("👷", ":construction_worker:", 'P')
	workerStyle = &walk.Style{Runner: worker, Legend: layout.Packed(
		layout.Floor(open, 1, walk.Floor(worker)...), layout.Wall(wall, 1, render.Wall, solver.Broken))}

	brokenWalls = text.Say("🟧 is a wall that it breaks", "🟧 표시는 부수고 지나갈 벽이에요")
)

var breakOne = &solver.Problem{
	ID: 2206, Aliases: []string{"벽 부수기"}, Title: text.Say("Break a wall", "벽 부수고 이동하기"), Assigned: 15, Seconds: 2, MemoryMB: 192, Largest: largestLimited(1000),
	Line: "wall 1; break 1; print cells",
	Statement: text.Say(
		"Walk from the top left to the bottom right. `0` is open and `1` is a wall, and you may break one wall. Count the cells on the shortest route, both ends included.",
		"왼쪽 위에서 오른쪽 아래까지 가세요. `0`은 길, `1`은 벽이고 벽은 하나까지 부술 수 있어요. 양 끝을 포함해 최단 경로의 칸 수를 구하세요."),
	In:       walk.OpenCorners(layout.Layout{Head: []layout.Line{sizes("N", "M", 1, 1000)}, Cells: workerStyle.Legend}),
	Example:  "5 7\n0100000\n0101110\n0001000\n1111011\n0000010\n",
	Out:      solver.Count{Else: "-1", Least: 1},
	Game:     breaking(func(layout.Content) int { return 1 }),
	Mistakes: breakMistakes,
}

var breakSeveral = &solver.Problem{
	ID: 14442, Title: text.Say("Break walls 2", "벽 부수고 이동하기 2"), Assigned: 8, Seconds: 2, MemoryMB: 512, Largest: largestLimited(1000, 10),
	Line: "input rows cols K grid; wall 1; break K; print cells",
	Statement: text.Say(
		"Walk from the top left to the bottom right. `0` is open and `1` is a wall, and you may break K walls. Count the cells on the shortest route, both ends included.",
		"왼쪽 위에서 오른쪽 아래까지 가세요. `0`은 길, `1`은 벽이고 벽은 K개까지 부술 수 있어요. 양 끝을 포함해 최단 경로의 칸 수를 구하세요."),
	In:       walk.OpenCorners(layout.Layout{Head: []layout.Line{append(sizes("N", "M", 1, 1000), layout.Number("K", 1, 10).Means(text.Say("walls that may be broken", "부술 수 있는 벽의 수")))}, Cells: workerStyle.Legend}),
	Example:  "5 7 2\n0110100\n0110110\n0000110\n1111111\n0001110\n",
	Out:      breakOne.Out,
	Game:     breaking(func(c layout.Content) int { return c.Numbers[0] }),
	Mistakes: severalBreakMistakes,
}

func breaking(allowed func(layout.Content) int) *solver.Game {
	words := walk.Words(text.Cells, walk.OverCells, text.Say("too many walls stand in the way", "부술 수 있는 것보다 벽이 많아서 갈 수 없어요"))
	words.Layer = func(n int) text.Text { return text.Say("%s broken", "부순 벽 %s", walls(n)) }
	return &solver.Game{
		Board: func(c layout.Content) solver.Board {
			return &breaker{limited{walk.Corners(c, workerStyle), allowed(c)}}
		},
		Moves: walk.Steps, Arrows: walk.Arrows, Pad: walk.StepPad,
		Base: walk.CountsTheStart, Grades: [2]int{15, 19}, Open: true,
		Words: words,
	}
}

func walls(n int) text.Text { return text.Counted(n, "%d wall", "%d walls", "%d개") }

type breaker struct{ limited }

func (b *breaker) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	if to, inside := b.Next(from, m); inside {
		if to.Spent += int(b.At(to) - open); to.Spent <= b.most {
			return b.Arrive(to)
		}
	}
	return from, solver.Illegal
}

func (b *breaker) Search(ctx context.Context, from solver.State, limit int) (solver.Moves, error) {
	return b.search(ctx, walk.Steps, brokenInto, from, limit)
}

func (b *breaker) Tell(p solver.Route, step int) text.Text {
	var remark text.Text
	if left, breaks := b.spends(p, step); breaks {
		remark = text.Say("breaks the wall there (%d more allowed)", "벽을 부숨 (남은 횟수 %d)", left)
	} else if step == 0 && walk.SpotOf(p.End()).Spent > 0 {
		remark = brokenWalls
	}
	return b.TellWith(p, step, remark)
}
