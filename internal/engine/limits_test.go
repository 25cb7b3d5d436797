package engine_test

import (
	"strings"
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// ladder is a search from 0 to a goal, in which move number n goes n rungs up at a price.
func ladder(goal, moves int, price func(rungs int) int) engine.BFS {
	s := engine.BFS{Limit: engine.NoLimit, Size: goal, Index: func(s engine.State) int { return int(s) }}
	for n := 1; n <= moves; n++ {
		s.Moves += engine.Route(rune(' ' + n))
	}
	s.Step = func(from engine.State, m engine.Move) (engine.State, engine.Outcome) {
		switch to := from + engine.State(m-' '); {
		case int(to) > goal:
			return from, engine.Illegal
		case int(to) == goal:
			return to, engine.Won
		default:
			return to, engine.Going
		}
	}
	if price != nil {
		s.Cost = func(_ engine.State, m engine.Move) int { return price(int(m - ' ')) }
	}
	return s
}

func TestTheSearchTakesAnyCostAndAnyMove(t *testing.T) {
	square := func(rungs int) int { return 1_000_000 + 10_000*rungs*rungs }
	with := func(s engine.BFS, change func(*engine.BFS)) engine.BFS {
		change(&s)
		return s
	}
	for name, c := range map[string]struct {
		search      engine.BFS
		moves, cost int
	}{
		"the last move":     {ladder(3*engine.MaxMoves, engine.MaxMoves, nil), 3, 3},
		"dear moves":        {ladder(100, 40, square), 10, 20_000_000},
		"the dearest move":  {with(ladder(7, 40, square), func(s *engine.BFS) { s.Worst = true }), 7, 1_010_000},
		"a nearer start":    {with(ladder(100, 10, nil), func(s *engine.BFS) { s.OtherStarts = []engine.State{50, 85} }), 2, 2},
		"just enough":       {with(ladder(100, 40, square), func(s *engine.BFS) { s.TooDear = 20_000_001 }), 10, 20_000_000},
		"too dear":          {with(ladder(100, 40, square), func(s *engine.BFS) { s.TooDear = 20_000_000 }), 0, 0},
		"one move too many": {with(ladder(100, 10, nil), func(s *engine.BFS) { s.TooDear = 10 }), 0, 0},
	} {
		route, err := c.search.Run(t.Context())
		path := c.search.Walk(route)
		if err != nil || len(route) != c.moves || path.Cost() != c.cost || path.Wins() != (c.moves > 0) {
			t.Errorf("%s: got %q at %d (%v); want %d moves at %d", name, route, path.Cost(), err, c.moves, c.cost)
		}
	}
}

func TestValidateNamesEachFault(t *testing.T) {
	for want, damage := range map[string]func(*engine.Problem){
		"a title":         func(p *engine.Problem) { p.Title = text.Text{} },
		"either a game":   func(p *engine.Problem) { p.Game = nil },
		"listed twice":    func(p *engine.Problem) { p.Game.Moves += "D" },
		"no arrow":        func(p *engine.Problem) { p.Game.Moves += "?" },
		"no button":       func(p *engine.Problem) { p.Game.Moves += "a" },
		"printable":       func(p *engine.Problem) { p.Game.Moves += "é" },
		"is refused":      func(p *engine.Problem) { p.Example = "2 2\n01\n" },
		"not written as":  func(p *engine.Problem) { p.Example = "2 2\n0 1\n0 0\n" },
		"gets a note":     func(p *engine.Problem) { p.Example = "2 2\n01\n01\n" },
		"not one of":      func(p *engine.Problem) { p.ID = engine.LeetCode.Problem(0) },
		"needs a grammar": func(p *engine.Problem) { p.In = nil },
	} {
		p := *problems.Find(2206)
		p.Game = new(*p.Game)
		damage(&p)
		if err := p.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWorkFollowsTheStatesAndNotTheText(t *testing.T) {
	work := func(id engine.ID, input string) int {
		test, err := problems.Find(id).Read(input)
		if err != nil {
			t.Fatal(err)
		}
		return test.Work()
	}
	if line, maze := work(1697, "100000 0"), work(2206, problems.Find(2206).Example); line < 1<<20 || maze > 1<<12 {
		t.Errorf("the number line takes %d bytes, and a small maze %d", line, maze)
	}
	if one, ten := work(14442, "2 2 1\n00\n00"), work(14442, "2 2 10\n00\n00"); ten < 2*one {
		t.Errorf("one wall takes %d bytes, and ten %d", one, ten)
	}
}
