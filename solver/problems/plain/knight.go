package plain

import (
	"context"
	"math"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

var square = layout.Line{layout.Row("r", 0), layout.Col("c", 0)}

var knight = &solver.Problem{
	ID: 7562, Title: text.Say("Knight's moves", "나이트의 이동"), Assigned: 10, Seconds: 1, MemoryMB: 256, Largest: largestChessboards,
	Line: "input cases side from to; base 0; move knight",
	Statement: text.Say(
		"Bring the chess knight to its target in the fewest jumps. A clock face shows the way that a jump points.",
		"체스의 나이트를 가장 적은 횟수로 목표 칸까지 옮기세요. 시계 모양은 점프하는 방향이에요."),
	In: &layout.Layout{
		Cases: layout.Counted,
		Head:  []layout.Line{{layout.Side("L", 4, 300)}},
		Lists: []layout.List{{Name: text.Say("start", "출발 칸"), Line: square}, {Name: text.Say("target", "목표 칸"), Line: square}},
	},
	Example: "1\n7\n0 1\n6 5\n",
	Out:     solver.Count{Else: "-1"},
	Game: &solver.Game{
		Board: newKnight,
		Moves: walk.Jumps, Arrows: walk.Arrows, Pad: walk.JumpPad,
		Grades: [2]int{4, 5}, Open: true,
		Words: walk.Words(nil, walk.InMoves, text.Say("the board is too small for the knight to get there", "판이 너무 작아서 나이트가 목표 칸에 갈 수 없어요")),
	},
	Mistakes: knightMistakes,
}

var knightStyle = &walk.Style{Runner: walk.Runner("🐴", ":horse:", 'N'), OnlyJumps: true}

type knightBoard struct{ walk.Grid }

func newKnight(c layout.Content) solver.Board {
	spot := func(list int) walk.Spot { return walk.Spot{Row: c.Lists[list][0][0], Col: c.Lists[list][0][1]} }
	return &knightBoard{walk.Grid{Content: c, Style: knightStyle, From: spot(0), To: spot(1)}}
}

func (b *knightBoard) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	if to, inside := b.Next(from, m); inside {
		return b.Arrive(to)
	}
	return from, solver.Illegal
}

// Search is the fast route. It spreads from the target, on a board whose margin stands in
// for tests of the bounds, and then follows the falling distances from the start.
func (b *knightBoard) Search(ctx context.Context, from solver.State, limit int) (solver.Moves, error) {
	const margin, offBoard = 2, math.MaxInt16
	width := b.Cols + 2*margin
	place := func(s walk.Spot) int { return (s.Row+margin)*width + s.Col + margin }
	var strides [len(walk.Jumps)]int
	for i := range strides {
		strides[i] = place(walk.Offset(solver.Move(walk.Jumps[i]))) - place(walk.Spot{})
	}
	squares := slices.Repeat([]int16{offBoard}, width*width) // on a route from each, both ends counted; 0 if unknown
	for row := range b.Rows {
		clear(squares[place(walk.Spot{Row: row}):][:b.Cols])
	}

	start := place(walk.SpotOf(from))
	layer, next := []int{place(b.To)}, []int(nil)
	squares[layer[0]] = 1
	for length := int16(2); squares[start] == 0 && len(layer) > 0; length++ {
		for _, cell := range layer {
			for _, stride := range &strides {
				if squares[cell+stride] == 0 {
					squares[cell+stride], next = length, append(next, cell+stride)
				}
			}
		}
		layer, next = next, layer[:0]
	}

	var route []solver.Move
	for at := start; squares[at] > 1 && int(squares[start])-1 <= limit; {
		jump := slices.IndexFunc(strides[:], func(stride int) bool { return squares[at+stride] == squares[at]-1 })
		route, at = append(route, solver.Move(walk.Jumps[jump])), at+strides[jump]
	}
	return solver.Moves(route), ctx.Err()
}

// Tell counts squares from 0, as the input does.
func (b *knightBoard) Tell(p solver.Route, step int) text.Text {
	if step == 0 || p.After(step) == solver.Illegal {
		return b.TellWith(p, step, text.Say("the landings are numbered", "숫자는 착지하는 순서예요"))
	}
	to := walk.SpotOf(p.States[step])
	event := text.Say("jumps to (%d, %d)", "(%d, %d) 칸으로 점프", to.Row, to.Col)
	if p.After(step) == solver.Won {
		return text.Join(", ", event, walk.AtGoal)
	}
	return event
}
