package states

import (
	"fmt"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

var seekEveryWay = &solver.Problem{
	Listing: solver.Listing{
		ID: 12851, Title: text.Say("Hide and seek 2", "숨바꼭질 2"), Assigned: 10, Seconds: 2, MemoryMB: 512,
		Statement: text.Join(" ", seek.Statement, text.Say("Count the ways that are that fast, too.", "그 시간에 가는 방법의 수도 구하세요.")),
		Example:   "6 27\n",
	},
	Largest: func() []layout.Content {
		walks := largestWalks()
		walks[0].Numbers[0] = 2
		return walks
	},
	In: &layout.Layout{Head: twoPlaces.Head, Unconfirmed: countIsUnclear},
	Out: solver.Numbers{
		Length: func(int) int { return 2 },
		Layout: text.Say("The seconds, and the number of ways on the next line", "첫 줄에 시간, 둘째 줄에 방법의 수"),
	},
	Game: countingGame(),
	OwnTerms: func(output string, _ text.Text) text.Text {
		var seconds, ways int
		_, _ = fmt.Sscan(output, &seconds, &ways) // it is our own
		return text.Say("found in %s, %s", "%s 만에 도착, %s", text.Seconds(seconds), text.Counted(ways, "in just %d way", "in %d ways, of which this is one", "방법은 모두 %d가지"))
	},
}

func countIsUnclear(c layout.Content) text.Text {
	switch from, to := c.Numbers[0], c.Numbers[1]; {
	case from == to:
		return text.Say("I count staying put as one way", "움직이지 않는 것을 한 가지로 셌어요")
	case from < 2 && to >= 2:
		return text.Say("I count 1 + 1 and 1 × 2 as two ways", "1 + 1과 1 × 2를 두 가지로 셌어요")
	default:
		return text.Text{}
	}
}

func countingGame() *solver.Game {
	g := seekGame(func(b seeker) solver.Board { return b })
	g.Print = func(b solver.Board, route solver.Route) (string, error) {
		return fmt.Sprintf("%d\n%d", route.Cost(), countWays(b, g.Moves)), nil
	}
	return g
}

// countWays goes breadth first. A place has the ways of all those that lead to it from the second before.
func countWays(b solver.Board, moves solver.Moves) int {
	start, _ := b.Start()
	seconds, ways := make([]int32, farthest+1), make([]int, farthest+1)
	ways[start] = 1
	goal := solver.State(b.(seeker).to) //nolint:forcetypeassert // it is the game's own
	for queue := []solver.State{start}; queue[0] != goal; queue = queue[1:] {
		from := queue[0]
		for _, move := range []solver.Move(moves) {
			to, outcome := b.Step(from, move)
			if outcome != solver.Illegal && ways[to] == 0 {
				seconds[to], queue = seconds[from]+1, append(queue, to)
			}
			if seconds[to] == seconds[from]+1 {
				ways[to] += ways[from]
			}
		}
	}
	return ways[goal]
}
