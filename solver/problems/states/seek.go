package states

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

// farthest is the end of the line. The statements set none, but no fastest route passes it.
const farthest = 100_000

const back, forth, double = '-', '+', 'x'

var (
	twoPlaces = &layout.Layout{Head: []layout.Line{{
		layout.Number("N", 0, farthest).Means(text.Say("start", "출발 위치")),
		layout.Number("K", 0, farthest).Means(text.Say("goal", "도착 위치")),
	}}}
	seeking = seekGame(func(b seeker) solver.Board { return b })
)

var seek = &solver.Problem{
	Listing: solver.Listing{
		ID: 1697, Title: text.Say("Hide and seek", "숨바꼭질"), Aliases: []string{"Catch That Cow"}, Assigned: 16, Seconds: 2, MemoryMB: 128,
		Statement: text.Say(
			"Get from N to K in the fewest seconds. From X you can go to X−1, X+1 or 2X, in one second each.",
			"N에서 K까지 가장 빨리 가세요. X에서 X−1, X+1, 2X로 갈 수 있고 각각 1초가 걸려요."),
		Example: "3 22\n",
	},
	Largest: largestWalks,
	In:      twoPlaces, Out: solver.Count{}, Game: seeking,
	Mistakes: seekMistakes,
}

var seekFreely = &solver.Problem{
	Listing: solver.Listing{
		ID: 13549, Title: text.Say("Hide and seek 3", "숨바꼭질 3"), Assigned: 11, Seconds: 2, MemoryMB: 512,
		Statement: text.Say(
			"Get from N to K in the fewest seconds. From X you can go to X−1 or X+1 in one second, or to 2X in no time.",
			"N에서 K까지 가장 빨리 가세요. X에서 X−1, X+1로는 1초, 2X로는 0초가 걸려요."),
		Example: "3 22\n",
	},
	Largest: largestWalks,
	In:      twoPlaces, Out: solver.Count{}, Game: seekGame(func(b seeker) solver.Board { return teleporter{b} }),
	Mistakes: freeSeekMistakes,
}

var seekWithRoute = &solver.Problem{
	Listing: solver.Listing{
		ID: 13913, Title: text.Say("Hide and seek 4", "숨바꼭질 4"), Assigned: 11, Seconds: 2, MemoryMB: 512,
		Statement: text.Join(" ", seek.Statement, text.Say("Print the positions on the way too; any fastest route is right.", "지나는 위치도 출력하세요. 가장 빠른 경로라면 어느 것이든 정답이에요.")),
		Example:   "3 22\n",
	},
	Largest: largestWalks,
	In:      twoPlaces, Out: solver.Count{Route: solver.Stops}, Game: seeking,
	Mistakes: routeMistakes,
}

func seekGame(board func(seeker) solver.Board) *solver.Game {
	words := walk.Words(text.Seconds, func(n int) text.Text { return text.Say("found in %s", "%s 만에 도착", text.Seconds(n)) }, text.Text{})
	words.Unfinished = text.Say("the route does not end at K", "경로가 K에서 끝나지 않아요")
	return &solver.Game{
		Board: func(c layout.Content) solver.Board { return board(seeker{c.Numbers[0], c.Numbers[1]}) },
		Moves: solver.Moves([]byte{back, forth, double}), Arrows: map[solver.Move]string{back: "⬅️", forth: "➡️", double: "⏩"},
		Open: true, Words: words,
	}
}

// seeker's state is the position.
type seeker struct{ from, to int }

func (b seeker) Start() (solver.State, solver.Outcome) { return b.arrive(b.from) }

func (b seeker) Size() (cells, layers int) { return farthest + 1, 1 }

func (b seeker) Index(s solver.State) int { return int(s) }

func (b seeker) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	to := 2 * int(from)
	switch m {
	case back:
		to = int(from) - 1
	case forth:
		to = int(from) + 1
	}
	if to < 0 || to > farthest {
		return from, solver.Illegal
	}
	return b.arrive(to)
}

func (b seeker) arrive(at int) (solver.State, solver.Outcome) {
	if at == b.to {
		return solver.State(at), solver.Won
	}
	return solver.State(at), solver.Going
}

// teleporter doubles for free.
type teleporter struct{ seeker }

func (b teleporter) Cost(_ solver.State, m solver.Move) int {
	if m == double {
		return 0
	}
	return 1
}

// Adjust gives the moves their prices.
func (b teleporter) Adjust(s *solver.BFS) { s.Cost = b.Cost }

// largestWalks has the longest route, and searches that cover the whole line.
func largestWalks() []layout.Content {
	walk := func(from, to int) layout.Content { return layout.Content{Layers: 1, Numbers: []int{from, to}} }
	return []layout.Content{walk(0, farthest), walk(farthest/2+1, farthest*3/4), walk(farthest, 0)}
}
