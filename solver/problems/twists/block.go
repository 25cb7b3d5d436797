package twists

import (
	"context"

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
	blockStyle = &walk.Style{Runner: robot, Legend: layout.Spaced(layout.Floor('0', 6, walk.Floor(robot)...), layout.Wall('1', 2, render.Wall))}
)

// A turn is named after the diagonal along which the robot's free end moves, as on a number pad.
var turns = map[solver.Move]walk.Spot{'7': {Row: -1, Col: -1}, '9': {Row: -1, Col: 1}, '1': {Row: 1, Col: -1}, '3': {Row: 1, Col: 1}}

var blockGame = &solver.Game{
	Board:  func(c layout.Content) solver.Board { return &block{Grid: walk.Corners(c, blockStyle)} },
	Moves:  walk.Steps + "7913",
	Arrows: map[solver.Move]string{'L': "⬅️", 'U': "⬆️", 'D': "⬇️", 'R': "➡️", '7': "↖️", '9': "↗️", '1': "↙️", '3': "↘️"},
	Pad:    []solver.Moves{"LUDR", "7913"},
	Grades: [2]int{12, 17},
	Words:  walk.Words(text.Seconds, walk.InMoves, text.Say("the robot cannot get to the goal", "로봇이 도착 칸까지 갈 수 없어요")),
}

var movingBlock = &solver.Problem{
	ID: solver.Programmers.Problem(60063), Title: text.Say("Moving a block", "블록 이동하기"),
	Statement: text.Say(
		"A robot of two cells lies across the top left. `0` is open and `1` is a wall. In a second it shifts one cell, or turns a quarter about either end if that 2×2 square is open. Get either end to the bottom right.",
		"두 칸짜리 로봇이 왼쪽 위에 가로로 놓여 있어요. `0`은 빈칸, `1`은 벽이에요. 1초에 한 칸 이동하거나, 2×2 칸이 비어 있으면 한쪽 끝을 축으로 90도 회전해요. 어느 한쪽이 오른쪽 아래에 닿는 시간을 구하세요."),
	In:      blockGrammar(),
	Example: "[[0,0,0,1,0],[0,0,0,1,0],[1,0,1,0,0],[1,0,0,0,0],[1,0,0,1,0]]\n",
	Out:     solver.Count{Else: "-1"},
	Game:    blockGame,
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
			Variants: []solver.Variant{solver.WrongSearch(func(b solver.Board, s *solver.BFS) { s.Step = (&block{b.(*block).Grid, true}).Step })},
		},
		mistake.MarkedLate, mistake.SlowQueue,
	}
}

func blockGrammar() *layout.Layout {
	g := layout.SquareArgument(signature.Programmers(signature.Int, signature.IntGrid.Named("board")), 5, 100, blockStyle.Legend)
	g.Repair = func(c layout.Content) { c.Cells[0], c.Cells[min(1, c.Cols-1)], c.Cells[len(c.Cells)-1] = '0', '0', '0' }
	g.Check = func(c layout.Content) error {
		if c.Cols < 2 || c.Cells[0] != '0' || c.Cells[1] != '0' {
			return text.Say("The robot starts on the first two cells of row 1, so both must be `0`.", "로봇은 1행의 첫 두 칸에서 출발하니 두 칸 모두 `0`이어야 해요.")
		}
		return nil
	}
	return g.Promising(func(c layout.Content) bool {
		moves, _ := solver.NewBFS(blockGame.Board(c), blockGame.Moves, solver.NoLimit).Run(context.Background())
		return moves != ""
	}, noRoute)
}

// block's state is the robot's upper or left end, with 1 spent if it is upright.
type block struct {
	walk.Grid
	ignoresSweep bool
}

func ends(s solver.State) (first, second walk.Spot) {
	at := walk.SpotOf(s)
	return walk.Spot{Row: at.Row, Col: at.Col}, walk.Spot{Row: at.Row + at.Spent, Col: at.Col + 1 - at.Spent}
}

func plus(s, offset walk.Spot) walk.Spot {
	return walk.Spot{Row: s.Row + offset.Row, Col: s.Col + offset.Col}
}

func (b *block) isOpen(s walk.Spot) bool {
	return uint(s.Row) < uint(b.Rows) && uint(s.Col) < uint(b.Cols) && b.At(s) == '0'
}

func (b *block) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	one, other := ends(from)
	if diagonal, isTurn := turns[m]; isTurn {
		// The end that moves is the one that the diagonal leads towards the pivot.
		if diagonal.Row*(other.Row-one.Row)+diagonal.Col*(other.Col-one.Col) < 0 {
			one, other = other, one
		}
		landing := plus(one, diagonal)
		swept := walk.Spot{Row: one.Row + landing.Row - other.Row, Col: one.Col + landing.Col - other.Col}
		if !b.isOpen(swept) && !b.ignoresSweep {
			return from, solver.Illegal
		}
		one = landing
	} else {
		one, other = plus(one, walk.Offset(m)), plus(other, walk.Offset(m))
	}
	if !b.isOpen(one) || !b.isOpen(other) {
		return from, solver.Illegal
	}
	to := walk.Spot{Row: min(one.Row, other.Row), Col: min(one.Col, other.Col), Spent: max(one.Row-other.Row, other.Row-one.Row)}
	if one == b.To || other == b.To {
		return to.State(), solver.Won
	}
	return to.State(), solver.Going
}

func (b *block) Index(s solver.State) int { return walk.SpotOf(s).Spent*b.Area() + b.Grid.Index(s) }

func (b *block) Size() (cells, layers int) { return b.Area(), 2 }

func (b *block) Draw(p solver.Route, step int) []render.Scene {
	scene := b.Legend.Scene(b.Content)
	walked := p.States[:step+1]
	if step == 0 {
		walked = p.States
	}
	for _, state := range walked {
		one, other := ends(state)
		scene.Ground[b.Cell(one)], scene.Ground[b.Cell(other)] = render.Trail, render.Trail
	}
	if goal := b.Cell(b.To); b.Cells[goal] == '0' {
		scene.Ground[goal] = walk.Goal
	}
	one, other := ends(p.States[step])
	for _, end := range []walk.Spot{one, other} {
		sprite := render.Still(robot, b.Cell(end))
		if end == b.To {
			sprite.Becomes = render.Success
		}
		scene.Sprites = append(scene.Sprites, sprite)
	}
	return []render.Scene{scene}
}

func (b *block) Tell(p solver.Route, step int) text.Text {
	if step == 0 || p.After(step) == solver.Illegal {
		return b.Grid.Tell(p, step)
	}
	one, other := ends(p.States[step])
	verb := text.Say("shifts", "이동")
	if _, isTurn := turns[p.Move(step)]; isTurn {
		verb = text.Say("turns", "회전")
	}
	return text.Say("%[1]s onto %[2]s and %[3]s", "%[2]s과 %[3]s로 %[1]s", verb, text.At(one.Row+1, one.Col+1), text.At(other.Row+1, other.Col+1))
}
