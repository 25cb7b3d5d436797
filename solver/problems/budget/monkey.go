package budget

import (
	"context"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

const monkeyMoves = walk.Steps + walk.Jumps

var (
	monkeyTile  = walk.Runner("🐒", ":monkey:", 'M')
	monkeyStyle = &walk.Style{Runner: monkeyTile, Legend: layout.Spaced(layout.Floor(open, 2, walk.Floor(monkeyTile)...), layout.Wall(wall, 3, render.Wall))}
)

var monkey = &solver.Problem{
	ID: 1600, Title: text.Say("The monkey who would be a horse", "말이 되고픈 원숭이"), Assigned: 11, Seconds: 2, MemoryMB: 256, Largest: largestLimited(200, 30),
	Line: "input K cols rows grid; wall 1; move 4; move knight times K",
	Statement: text.Say(
		"Go from the top left to the bottom right in the fewest moves. `1` is an obstacle. K times in all, you may jump like a chess knight, over anything; a clock face shows the way that a jump points.",
		"왼쪽 위에서 오른쪽 아래까지 가장 적은 횟수로 가세요. `1`은 장애물이에요. K회까지는 체스의 나이트처럼 점프할 수 있고, 이때는 장애물도 뛰어넘어요. 시계 모양은 점프하는 방향이에요."),
	In: walk.OpenCorners(layout.Layout{
		Head:  []layout.Line{{layout.Number("K", 0, 30).Means(text.Say("jumps allowed", "점프할 수 있는 횟수"))}, {layout.Cols("W", 1, 200), layout.Rows("H", 1, 200)}},
		Cells: monkeyStyle.Legend,
	}),
	Example: "2\n7 4\n0 0 1 0 0 0 0\n0 0 1 0 0 1 1\n1 0 1 0 0 1 0\n0 0 1 1 0 1 0\n",
	Out:     solver.Count{Else: "-1"},
	Game: &solver.Game{
		Board: func(c layout.Content) solver.Board {
			return &jumper{limited{walk.Corners(c, monkeyStyle), c.Numbers[0]}}
		},
		Moves: monkeyMoves, Arrows: walk.Arrows, Pad: slices.Concat(walk.StepPad, walk.JumpPad),
		Grades: [2]int{7, 11}, Open: true,
		Playable: func(best solver.Moves) bool { return slices.ContainsFunc([]solver.Move(best), walk.IsJump) },
		Words:    monkeyWords(),
	},
	Mistakes: monkeyMistakes,
}

func monkeyWords() solver.Words {
	words := walk.Words(nil, walk.InMoves, text.Say("no steps or jumps lead to the goal", "걸어서도 점프해서도 도착 칸에 갈 수 없어요"))
	words.Layer = func(n int) text.Text { return text.Counted(n, "%d jump used", "%d jumps used", "점프 %d회 사용") }
	return words
}

type jumper struct{ limited }

func (b *jumper) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	to, inside := b.Next(from, m)
	if walk.IsJump(m) {
		to.Spent++
	}
	if !inside || to.Spent > b.most || b.At(to) == wall {
		return from, solver.Illegal
	}
	return b.Arrive(to)
}

func (b *jumper) Search(ctx context.Context, from solver.State, limit int) (solver.Moves, error) {
	return b.search(ctx, monkeyMoves, shut, from, limit)
}

func (b *jumper) Tell(p solver.Route, step int) text.Text {
	var remark text.Text
	if left, jumps := b.spends(p, step); jumps {
		remark = text.Counted(left, "%d jump left", "%d jumps left", "남은 점프 %d회")
	} else if step == 0 && walk.SpotOf(p.End()).Spent > 0 {
		remark = text.Say("a number is where a jump lands", "숫자는 점프해서 착지하는 칸이에요")
		if p.Wins() && walk.IsJump(p.Move(len(p.Moves))) {
			remark = text.Say("%s, and the last lands on the goal", "%s. 마지막 점프로 도착해요", remark)
		}
	}
	return b.TellWith(p, step, remark)
}
