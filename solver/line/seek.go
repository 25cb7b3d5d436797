package line

import (
	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/text"
	"escapebot/internal/walk"
)

// farthest is the end of the line. The statements set none, but no fastest route passes it.
const farthest = 100_000

const back, forth, double = '-', '+', 'x'

var (
	twoPlaces = &grammar.Grammar{Head: []grammar.Line{{
		grammar.Number("N", 0, farthest).Means(text.Say("start", "출발 위치")),
		grammar.Number("K", 0, farthest).Means(text.Say("goal", "도착 위치")),
	}}}
	seeking = seekGame(func(b seeker) engine.Board { return b })
)

var seek = &engine.Problem{
	ID: 1697, Title: text.Say("Hide and seek", "숨바꼭질"), Aliases: []string{"Catch That Cow"}, Assigned: 16, Seconds: 2, MemoryMB: 128, Largest: largestWalks,
	Rules: text.Say(
		"Get from N to K in the fewest seconds. From X you can go to X−1, X+1 or 2X, in one second each.",
		"N에서 K까지 가장 빨리 가세요. X에서 X−1, X+1, 2X로 갈 수 있고 각각 1초가 걸려요."),
	In: twoPlaces, Example: "3 22\n", Out: engine.Count{}, Game: seeking,
	Mistakes: seekMistakes,
}

var seekFreely = &engine.Problem{
	ID: 13549, Title: text.Say("Hide and seek 3", "숨바꼭질 3"), Assigned: 11, Seconds: 2, MemoryMB: 512, Largest: largestWalks,
	Rules: text.Say(
		"Get from N to K in the fewest seconds. From X you can go to X−1 or X+1 in one second, or to 2X in no time.",
		"N에서 K까지 가장 빨리 가세요. X에서 X−1, X+1로는 1초, 2X로는 0초가 걸려요."),
	In: twoPlaces, Example: "3 22\n", Out: engine.Count{}, Game: seekGame(func(b seeker) engine.Board { return teleporter{b} }),
	Mistakes: freeSeekMistakes,
}

var seekWithRoute = &engine.Problem{
	ID: 13913, Title: text.Say("Hide and seek 4", "숨바꼭질 4"), Assigned: 11, Seconds: 2, MemoryMB: 512, Largest: largestWalks,
	Rules: text.Join(" ", seek.Rules, text.Say("Print the positions on the way too; any fastest route is right.", "지나는 위치도 출력하세요. 가장 빠른 경로라면 어느 것이든 정답이에요.")),
	In:    twoPlaces, Example: "3 22\n", Out: engine.CountAndStops{}, Game: seeking,
	Mistakes: routeMistakes,
}

func seekGame(board func(seeker) engine.Board) *engine.Game {
	words := walk.Words(text.Seconds, func(n int) text.Text { return text.Say("found in %s", "%s 만에 도착", text.Seconds(n)) }, text.Text{})
	words.Unfinished = text.Say("the route does not end at K", "경로가 K에서 끝나지 않아요")
	return &engine.Game{
		Board: func(c grammar.Case) engine.Board { return board(seeker{c.Numbers[0], c.Numbers[1]}) },
		Moves: engine.Route([]byte{back, forth, double}), Arrows: map[engine.Move]string{back: "⬅️", forth: "➡️", double: "⏩"},
		Open: true, Words: words,
	}
}

// seeker's state is the position.
type seeker struct{ from, to int }

func (b seeker) Start() (engine.State, engine.Outcome) { return b.arrive(b.from) }

func (b seeker) Size() (cells, layers int) { return farthest + 1, 1 }

func (b seeker) Index(s engine.State) int { return int(s) }

func (b seeker) Step(from engine.State, m engine.Move) (engine.State, engine.Outcome) {
	to := 2 * int(from)
	switch m {
	case back:
		to = int(from) - 1
	case forth:
		to = int(from) + 1
	}
	if to < 0 || to > farthest {
		return from, engine.Illegal
	}
	return b.arrive(to)
}

func (b seeker) arrive(at int) (engine.State, engine.Outcome) {
	if at == b.to {
		return engine.State(at), engine.Won
	}
	return engine.State(at), engine.Going
}

// teleporter doubles for free.
type teleporter struct{ seeker }

func (b teleporter) Cost(_ engine.State, m engine.Move) int {
	if m == double {
		return 0
	}
	return 1
}
