package budget

import (
	"fmt"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

var fewestWalls = &solver.Problem{
	ID: 1261, Title: text.Say("Algospot", "알고스팟"), Assigned: 10, Seconds: 1, MemoryMB: 128, Largest: largestDigs,
	Line: "input cols rows grid; cost next",
	Statement: text.Say(
		"Go from the top left to the bottom right, breaking the fewest walls. `0` is open and `1` is a wall. The route's length does not matter.",
		"벽을 가장 적게 부수면서 왼쪽 위에서 오른쪽 아래까지 가세요. `0`은 빈 방, `1`은 벽이에요. 경로의 길이는 상관없어요."),
	In:      walk.OpenCorners(layout.Layout{Head: []layout.Line{{layout.Cols("M", 1, 100), layout.Rows("N", 1, 100)}}, Cells: workerStyle.Legend}),
	Example: "7 5\n0110001\n0110101\n0010101\n1111111\n0001100\n",
	Out:     solver.Count{},
	Game: &solver.Game{
		Board: func(c layout.Content) solver.Board { return &digger{toll{walk.Corners(c, workerStyle)}} },
		Moves: walk.Steps, Arrows: walk.Arrows, Pad: walk.StepPad,
		Grades: [2]int{15, 19}, Open: true,
		Words: walk.Words(walls, func(n int) text.Text {
			return text.Say("through with %s broken", "벽 %s를 부수고 도착", walls(n))
		}, text.Text{}),
	},
	Mistakes: wallMistakes,
}

var caveStyle = &walk.Style{Runner: walk.Runner("🧝", ":elf:", 'L'), Legend: layout.Costs(9)}

var cave = &solver.Problem{
	ID: 4485, Title: text.Say("The one in green is Zelda, right?", "녹색 옷 입은 애가 젤다지?"), Aliases: []string{"Obstacle Course"}, Assigned: 10, Seconds: 1, MemoryMB: 256, Largest: largestCaves,
	Line: "input side grid repeat; cost next; print cost + start",
	Statement: text.Say(
		"Go from the top left to the bottom right, losing the fewest rupees. Every cell on the way costs its number, the first and the last included.",
		"루피를 가장 적게 잃으면서 왼쪽 위에서 오른쪽 아래까지 가세요. 첫 칸과 마지막 칸을 포함해, 지나는 칸마다 적힌 숫자만큼 잃어요."),
	In:      &layout.Layout{Cases: layout.UntilZero, Head: []layout.Line{{layout.Side("N", 2, 125)}}, Cells: caveStyle.Legend},
	Example: "5\n2 9 1 1 1\n1 9 1 8 1\n1 0 1 9 2\n7 8 9 9 0\n3 4 6 8 1\n0\n",
	Out:     solver.Count{}, Label: "Problem %d: ",
	Game: &solver.Game{
		Board: func(c layout.Content) solver.Board { return &payer{toll{walk.Corners(c, caveStyle)}} },
		Moves: walk.Steps, Arrows: walk.Arrows, Pad: walk.StepPad,
		Base: func(c layout.Content) int { return c.Cells[0].Int() }, Grades: [2]int{15, 19}, Open: true,
		Words: walk.Words(rupees, func(n int) text.Text { return text.Say("through for %s", "%s를 잃고 도착", rupees(n)) }, text.Text{}),
	},
	Mistakes: caveMistakes,
}

func rupees(n int) text.Text { return text.Counted(n, "%d rupee", "%d rupees", "%d루피") }

// toll is a grid on which any cell can be entered, at the cost of its number.
type toll struct{ walk.Grid }

func (b *toll) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	if to, inside := b.Next(from, m); inside {
		return b.Arrive(to)
	}
	return from, solver.Illegal
}

func (b *toll) Cost(from solver.State, m solver.Move) int {
	to, _ := b.Next(from, m)
	return b.At(to).Int()
}

type digger struct{ toll }

func (b *digger) Tell(p solver.Route, step int) text.Text {
	var remark text.Text
	if step > 0 && p.Costs[step] > p.Costs[step-1] {
		remark = text.Say("breaks the wall there (%d so far)", "벽을 부숨 (지금까지 %d개)", p.Costs[step])
	} else if step == 0 && p.Cost() > 0 {
		remark = brokenWalls
	}
	return b.TellWith(p, step, remark)
}

type payer struct{ toll }

func (b *payer) Draw(p solver.Route, step int) []render.Scene {
	scene := b.Legend.Scene(b.Content)
	scene.Digits, scene.Label = true, func(cell int) string { return b.Cells[cell].String() }
	scene.Status = fmt.Sprint("cost ", p.Costs[step])
	return b.DrawOn(scene, p, step)
}

func (b *payer) Tell(p solver.Route, step int) text.Text {
	if step == 0 {
		return b.TellWith(p, 0, text.Say("its cells are in brackets", "괄호 친 칸이 그 길이에요"))
	}
	return b.TellWith(p, step, text.Say("pays %d (%d so far)", "%d루피 잃음 (지금까지 %d루피)", p.Costs[step]-p.Costs[step-1], p.Costs[step]))
}

func (b *toll) Adjust(s *solver.BFS) { s.Cost = b.Cost }
