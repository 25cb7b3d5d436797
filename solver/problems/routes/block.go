package routes

import (
	"cmp"
	"image"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/pattern"
	"escapebot/solver/grid/walk"
	"escapebot/solver/mistake"
)

var (
	robot      = walk.Runner("🤖", ":robot:", 'R')
	blockCells = layout.Spaced(layout.Floor(open, 6, walk.Ground(robot)...), layout.Wall(wall, 2, render.Wall))
)

// A turn is named after the diagonal along which the robot's free end moves, as on a number pad.
var turns = map[solver.Move]image.Point{'7': {-1, -1}, '9': {1, -1}, '1': {-1, 1}, '3': {1, 1}}

var blockGame = &solver.Game{
	Board:  func(c layout.Content) solver.Board { return block{Content: c} },
	Moves:  walk.Steps + "7913",
	Arrows: map[solver.Move]string{'L': "⬅️", 'U': "⬆️", 'D': "⬇️", 'R': "➡️", '7': "↖️", '9': "↗️", '1': "↙️", '3': "↘️"},
	Pad:    []solver.Moves{"LUDR", "7913"},
	Grades: [2]int{12, 17},
	Words:  walk.Words(text.Seconds, walk.InMoves, text.Say("the robot cannot get to the goal", "로봇이 도착 칸까지 갈 수 없어요")),
}

var movingBlock = &solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(60063), Title: text.Say("Moving a block", "블록 이동하기"),
		Statement: text.Say(
			"A robot of two cells lies across the top left. `0` is open and `1` is a wall. In a second it shifts one cell, or turns a quarter about either end if that 2×2 square is open. Get either end to the bottom right.",
			"두 칸짜리 로봇이 왼쪽 위에 가로로 놓여 있어요. `0`은 빈칸, `1`은 벽이에요. 1초에 한 칸 이동하거나, 2×2 칸이 비어 있으면 한쪽 끝을 축으로 90도 회전해요. 어느 한쪽이 오른쪽 아래에 닿는 시간을 구하세요."),
		Example: "[[0,0,0,1,0],[0,0,0,1,0],[1,0,1,0,0],[1,0,0,0,0],[1,0,0,1,0]]\n",
	},
	In:   blockLayout(),
	Out:  solver.Count{Else: "-1"},
	Game: blockGame,
	Largest: func() []layout.Content {
		const side = 100
		return []layout.Content{pattern.All('0').Square(side), pattern.Mixed(layout.Symbols("0000000001")...).Crossing(side, '0').Square(side)}
	},
	Mistakes: blockMistakes,
}

func blockMistakes() mistake.List {
	return mistake.List{
		{
			Cause:    text.Say("A turn sweeps through a wall", "회전할 때 지나가는 칸을 확인하지 않음"),
			Fix:      text.Say("All four cells of the square must be open, not only the one where the robot ends up.", "도착하는 칸뿐 아니라 2×2 네 칸이 모두 비어 있어야 회전할 수 있어요."),
			Variants: []solver.Variant{solver.WrongSearch(func(b solver.Board, s *solver.BFS) { s.Step = block{b.(block).Content, true}.Step })},
		},
		mistake.MarkedLate, mistake.SlowQueue,
	}
}

func blockLayout() *layout.Layout {
	g := layout.SquareArgument(signature.Programmers(signature.Int, signature.IntGrid.Named("board")), 5, 100, blockCells)
	g.Repair = func(c layout.Content) { c.Cells[0], c.Cells[min(1, c.Cols-1)], c.Cells[len(c.Cells)-1] = '0', '0', '0' }
	g.Check = func(c layout.Content) error {
		if c.Cols < 2 || c.Cells[0] != '0' || c.Cells[1] != '0' {
			return text.Say("The robot starts on the first two cells of row 1, so both must be `0`.", "로봇은 1행의 첫 두 칸에서 출발하니 두 칸 모두 `0`이어야 해요.")
		}
		return nil
	}
	return g.Promising(func(c layout.Content) bool {
		return solver.NewBFS(blockGame.Board(c), blockGame.Moves, solver.NoLimit).Best() != ""
	}, text.Say("it promises a route", "도착 칸까지 갈 수 있는 입력만 주어져요"))
}

// block's state is the cell of the robot's upper or left end, in the second layer if it is upright. A point is a column and a row.
type block struct {
	layout.Content
	ignoresSweep bool
}

func (b block) Start() (solver.State, solver.Outcome) { return 0, solver.Going }
func (b block) Index(s solver.State) int              { return int(s) }
func (b block) Size() (cells, layers int)             { return b.Area(), 2 }

func (b block) ends(s solver.State) (first, second image.Point) {
	cell, upright := int(s)%b.Area(), int(s)/b.Area()
	first = image.Pt(cell%b.Cols, cell/b.Cols)
	return first, first.Add(image.Pt(1-upright, upright))
}

func (b block) cell(p image.Point) int { return p.Y*b.Cols + p.X }

func (b block) isOpen(p image.Point) bool {
	return p.In(image.Rect(0, 0, b.Cols, b.Rows)) && b.Cells[b.cell(p)] == open
}

func (b block) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	one, other := b.ends(from)
	if diagonal, isTurn := turns[m]; isTurn {
		// The end that moves is the one that the diagonal leads towards the pivot.
		if diagonal.Y*(other.Y-one.Y)+diagonal.X*(other.X-one.X) < 0 {
			one, other = other, one
		}
		landing := one.Add(diagonal)
		if swept := one.Add(landing).Sub(other); !b.isOpen(swept) && !b.ignoresSweep {
			return from, solver.Illegal
		}
		one = landing
	} else {
		down, right := walk.Offset(m)
		one, other = one.Add(image.Pt(right, down)), other.Add(image.Pt(right, down))
	}
	if !b.isOpen(one) || !b.isOpen(other) {
		return from, solver.Illegal
	}
	to := solver.State(max(one.Y-other.Y, other.Y-one.Y)*b.Area() + min(b.cell(one), b.cell(other)))
	if max(b.cell(one), b.cell(other)) == b.Area()-1 {
		return to, solver.Won
	}
	return to, solver.Going
}

func (b block) Draw(route solver.Route, step int) []render.Scene {
	scene, goal := blockCells.Scene(b.Content), b.Area()-1
	for _, state := range route.States[:cmp.Or(step, route.Len())+1] {
		one, other := b.ends(state)
		scene.Ground[b.cell(one)], scene.Ground[b.cell(other)] = render.Trail, render.Trail
	}
	if b.Cells[goal] == open {
		scene.Ground[goal] = walk.Goal
	}
	one, other := b.ends(route.States[step])
	for _, end := range []int{b.cell(one), b.cell(other)} {
		sprite := render.Still(robot, end)
		if end == goal {
			sprite.Becomes = render.Success
		}
		scene.Sprites = append(scene.Sprites, sprite)
	}
	return []render.Scene{scene}
}

func (b block) Tell(route solver.Route, step int) text.Text {
	switch {
	case route.Len() == 0:
		return text.Text{}
	case step == 0:
		return walk.Traced
	case route.After(step) == solver.Illegal:
		return walk.Blocked
	}
	one, other := b.ends(route.States[step])
	verb := text.Say("shifts", "이동")
	if _, isTurn := turns[route.Move(step)]; isTurn {
		verb = text.Say("turns", "회전")
	}
	return text.Say("%[1]s onto %[2]s and %[3]s", "%[2]s과 %[3]s로 %[1]s", verb, text.At(one.Y+1, one.X+1), text.At(other.Y+1, other.X+1))
}
