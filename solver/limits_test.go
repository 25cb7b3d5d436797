package solver_test

import (
	"strings"
	"testing"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// ladder is a search from 0 to a goal, in which move number n goes n rungs up at a price.
func ladder(goal, moves int, price func(rungs int) int) solver.BFS {
	s := solver.BFS{Limit: solver.NoLimit, Size: goal, Index: func(s solver.State) int { return int(s) }}
	for n := 1; n <= moves; n++ {
		s.Moves += solver.Moves(rune(' ' + n))
	}
	s.Step = func(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
		switch to := from + solver.State(m-' '); {
		case int(to) > goal:
			return from, solver.Illegal
		case int(to) == goal:
			return to, solver.Won
		default:
			return to, solver.Going
		}
	}
	if price != nil {
		s.Cost = func(_ solver.State, m solver.Move) int { return price(int(m - ' ')) }
	}
	return s
}

func TestTheSearchTakesAnyCostAndAnyMove(t *testing.T) {
	square := func(rungs int) int { return 1_000_000 + 10_000*rungs*rungs }
	with := func(s solver.BFS, change func(*solver.BFS)) solver.BFS {
		change(&s)
		return s
	}
	for name, c := range map[string]struct {
		search      solver.BFS
		moves, cost int
	}{
		"the last move":     {ladder(3*solver.MaxMoves, solver.MaxMoves, nil), 3, 3},
		"dear moves":        {ladder(100, 40, square), 10, 20_000_000},
		"the dearest move":  {with(ladder(7, 40, square), func(s *solver.BFS) { s.Worst = true }), 7, 1_010_000},
		"a nearer start":    {with(ladder(100, 10, nil), func(s *solver.BFS) { s.OtherStarts = []solver.State{50, 85} }), 2, 2},
		"just enough":       {with(ladder(100, 40, square), func(s *solver.BFS) { s.CostBound = 20_000_001 }), 10, 20_000_000},
		"too dear":          {with(ladder(100, 40, square), func(s *solver.BFS) { s.CostBound = 20_000_000 }), 0, 0},
		"one move too many": {with(ladder(100, 10, nil), func(s *solver.BFS) { s.CostBound = 10 }), 0, 0},
	} {
		made, err := c.search.Run(t.Context())
		walked := c.search.Walk(made)
		if err != nil || len(made) != c.moves || walked.Cost() != c.cost || walked.Wins() != (c.moves > 0) {
			t.Errorf("%s: got %q at %d (%v); want %d moves at %d", name, made, walked.Cost(), err, c.moves, c.cost)
		}
	}
}

func TestValidateNamesEachFault(t *testing.T) {
	for want, damage := range map[string]func(*solver.Problem){
		"a title":        func(p *solver.Problem) { p.Title = text.Text{} },
		"either a game":  func(p *solver.Problem) { p.Game = nil },
		"listed twice":   func(p *solver.Problem) { p.Game.Moves += "D" },
		"no arrow":       func(p *solver.Problem) { p.Game.Moves += "?" },
		"no button":      func(p *solver.Problem) { p.Game.Moves += "a" },
		"printable":      func(p *solver.Problem) { p.Game.Moves += "é" },
		"is refused":     func(p *solver.Problem) { p.Example = "2 2\n01\n" },
		"not written as": func(p *solver.Problem) { p.Example = "2 2\n0 1\n0 0\n" },
		"gets a note":    func(p *solver.Problem) { p.Example = "2 2\n01\n01\n" },
		"not one of":     func(p *solver.Problem) { p.ID = solver.LeetCode.Problem(0) },
		"needs a layout": func(p *solver.Problem) { p.In = nil },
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
	work := func(id solver.ID, input string) int {
		in, err := problems.Find(id).Read(input)
		if err != nil {
			t.Fatal(err)
		}
		return in.Work()
	}
	if line, maze := work(1697, "100000 0"), work(2206, problems.Find(2206).Example); line < 1<<20 || maze > 1<<12 {
		t.Errorf("the number line takes %d bytes, and a small maze %d", line, maze)
	}
	if one, ten := work(14442, "2 2 1\n00\n00"), work(14442, "2 2 10\n00\n00"); ten < 2*one {
		t.Errorf("one wall takes %d bytes, and ten %d", one, ten)
	}
}
