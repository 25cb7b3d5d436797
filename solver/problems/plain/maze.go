package plain

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
)

const open, wall = '1', '0'

var (
	walker    = walk.Runner("🚶", ":person_walking:", 'P')
	mazeStyle = &walk.Style{Runner: walker, Legend: layout.Packed(layout.Floor(open, 3, walk.Floor(walker)...), layout.Wall(wall, 2, render.Wall))}
)

var maze = &solver.Problem{
	ID: 2178, Title: text.Say("Maze search", "미로 탐색"), Assigned: 13, Seconds: 1, MemoryMB: 192, Largest: largestMazes,
	Line: "wall 0; print cells",
	Statement: text.Say(
		"Walk from the top left to the bottom right. `1` is open and `0` is a wall. Count the cells on the shortest route, both ends included.",
		"왼쪽 위에서 오른쪽 아래까지 가세요. `1`은 길, `0`은 벽이에요. 양 끝을 포함해 최단 경로의 칸 수를 구하세요."),
	In:      mazeGrammar(),
	Example: "5 7\n1101111\n0101001\n0111011\n0100010\n1111011\n",
	Out:     solver.Count{Else: "-1", Least: 1},
	Game: &solver.Game{
		Board: func(c layout.Content) solver.Board { return &mazeBoard{walk.Corners(c, mazeStyle)} },
		Moves: walk.Steps, Arrows: walk.Arrows, Pad: walk.StepPad,
		Base: walk.CountsTheStart, Grades: [2]int{15, 21}, Open: true,
		Words: walk.Words(text.Cells, walk.OverCells, text.Say("walls cut the goal off", "벽에 막혀 도착 칸까지 갈 수 없어요")),
	},
	Mistakes: mazeMistakes,
}

func mazeGrammar() *layout.Layout {
	g := walk.OpenCorners(layout.Layout{Head: []layout.Line{{layout.Rows("N", 2, 100), layout.Cols("M", 2, 100)}}, Cells: mazeStyle.Legend})
	g.BrokenGuarantee = func(c layout.Content) text.Text {
		f := flood.New(c, flood.Only(open))
		if f.From(0); f.Steps[len(c.Cells)-1] < 0 {
			return text.Say("it promises a route", "도착 칸까지 갈 수 있는 입력만 주어져요")
		}
		return text.Text{}
	}
	return g
}

type mazeBoard struct{ walk.Grid }

func (b *mazeBoard) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	if to, inside := b.Next(from, m); inside && b.At(to) == open {
		return b.Arrive(to)
	}
	return from, solver.Illegal
}
