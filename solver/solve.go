package solver

import (
	"cmp"
	"context"

	"escapebot/internal/budget"
	"escapebot/internal/text"
)

// Result is a case's output, explained.
type Result struct {
	Output  string    // the judge's, less the case's label and the last newline
	Summary text.Text // "solved in 5 tilts", or why not
	Replay  Replay
}

// Solution is a case with its result.
type Solution struct {
	Case
	Result
	Best    Route // for a game: a best route, even past the problem's limit, if one is known
	Partial bool  // time ran out before routes past the limit were ruled out

	board Board
}

// Printed finds the output and nothing else. The route is then not even walked, if its length tells all.
func (c Case) Printed(ctx context.Context) (string, error) {
	if c.Shortcut != nil {
		return c.Shortcut(ctx, c.Content)
	}
	if c.Game == nil {
		solution, err := c.Answer(ctx)
		return solution.Output, err
	}
	b := c.Board()
	start, outcome := b.Start()
	_, mayHavePrices := b.(adjusting)
	if outcome == Won || c.Game.Print != nil || c.Out.Shape().Route == Stops || mayHavePrices && c.BFS(b).Cost != nil {
		solution, err := c.search(ctx, b, c.MostMoves())
		return solution.Output, err
	}
	base := 0
	if c.Game.Base != nil {
		base = c.Game.Base(c.Content)
	}
	moves, err := c.Game.Search(ctx, b, start, c.MostMoves())
	return c.Out.Print(claimed(moves, base)), cmp.Or(err, ctx.Err())
}

// Answer finds enough to judge by, but no explanation: on a large board, explaining a "no" can cost far more.
func (c Case) Answer(ctx context.Context) (Solution, error) {
	if c.Game == nil {
		if err := ctx.Err(); err != nil {
			return Solution{}, err
		}
		result, err := c.Process.Run(ctx, c.Content)
		return Solution{Case: c, Result: result}.inOwnTerms(), err
	}
	return c.search(ctx, c.Board(), c.MostMoves())
}

func (c Case) search(ctx context.Context, b Board, limit int) (Solution, error) {
	var moves Moves
	err := ctx.Err()
	if start, outcome := b.Start(); outcome != Won && err == nil {
		moves, err = c.Game.Search(ctx, b, start, limit)
	}
	s, printErr := c.along(b, moves)
	return s, cmp.Or(err, printErr, ctx.Err())
}

// Along returns the unexplained solution that has a known best route, or none. Its output was printed once, so it can be again.
func (c Case) Along(b Board, best Moves) Solution {
	s, _ := c.along(b, best)
	return s
}

func (c Case) along(b Board, best Moves) (s Solution, err error) {
	s = Solution{Case: c, Best: c.Walk(b, best), board: b}
	s.Output, err = c.Print(b, s.Counted())
	return s, err
}

// Print is the output for a route of a game, which need not win. Its error is worded for the user.
func (c Case) Print(b Board, route Route) (string, error) {
	if c.Game.Print != nil && route.Wins() {
		return c.Game.Print(b, route)
	}
	return c.Out.Print(route), nil
}

// As returns the solution to a problem that shares the game.
func (s Solution) As(sibling *Problem) Solution {
	if sibling == s.Problem {
		return s
	}
	return Case{sibling, s.Content}.Along(s.board, s.Best.Moves)
}

// Counted is the best route, which does not win if it is past the limit.
func (s Solution) Counted() Route {
	route := s.Best
	if len(route.Moves) > s.MostMoves() {
		route.Outcome = Going
	}
	return route
}

// Solve answers a case and explains it. Explaining a "no" gets half of the time
// that is left, and the answer stands without it.
func (c Case) Solve(ctx context.Context) (Solution, error) {
	s, err := c.Answer(ctx)
	if err != nil || c.Game == nil {
		return s, err
	}
	ctx, cancel := budget.HalfOfTimeLeft(ctx)
	defer cancel()
	if !s.Best.Wins() && c.MostMoves() != NoLimit {
		s, err = c.Unlimited(ctx)
		s.Partial = err != nil
	}
	return s.Explained(ctx), nil
}

// Unlimited is Answer for a game, with a best route even if that is past the limit.
func (c Case) Unlimited(ctx context.Context) (Solution, error) {
	return c.search(ctx, c.Board(), NoLimit)
}

// Explained adds the summary and the replay to a game's solution.
func (s Solution) Explained(ctx context.Context) Solution {
	s.Replay = s.Game.Replay(s.board, s.Best)
	switch {
	case s.Counted().Wins():
		s.Summary = s.Game.Solved(s.Best.Cost())
	case s.Best.Wins():
		s.Summary = text.Say("needs %s, the limit is %d", "최소 %s가 필요해서 %d회 제한을 넘어요", s.Game.Length(len(s.Best.Moves)), s.Limit)
	default:
		s.Summary = text.Say("%s; there was no time left to work out why", "%s. 이유까지 찾기에는 시간이 모자랐어요", s.unsolvable())
		if reason, replay, err := s.DeadEnd(ctx); err == nil {
			s.Summary, s.Replay = reason, replay
		}
	}
	return s.inOwnTerms()
}

func (s Solution) inOwnTerms() Solution {
	if s.OwnTerms != nil && (s.Game == nil || s.Counted().Wins()) {
		s.Summary = s.OwnTerms(s.Output, s.Summary)
	}
	return s
}

// hasNoBoard is true of a graph, and of a puzzle of numbers.
func (p *Problem) hasNoBoard() bool { return p.In.Parts != nil && p.In.Cells == nil }

func (p *Problem) solvable() text.Text {
	if p.hasNoBoard() {
		return hasRoute
	}
	return isSolvable
}

func (p *Problem) unsolvable() text.Text {
	switch {
	case p.MostMoves() != NoLimit:
		return notSolvableWithin(p.Game.Length(p.Limit))
	case p.hasNoBoard():
		return hasNoRoute
	default:
		return notSolvable
	}
}
