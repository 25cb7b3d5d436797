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
func (t Case) Printed(ctx context.Context) (string, error) {
	if t.Game == nil {
		solution, err := t.Answer(ctx)
		return solution.Output, err
	}
	b := t.Board()
	start, outcome := b.Start()
	_, mayHavePrices := b.(adjusting)
	if outcome == Won || t.Game.Print != nil || t.Out.Shape().Route == Stops || mayHavePrices && t.BFS(b).Cost != nil {
		solution, err := t.search(ctx, b, t.MostMoves())
		return solution.Output, err
	}
	base := 0
	if t.Game.Base != nil {
		base = t.Game.Base(t.Content)
	}
	moves, err := t.Game.Search(ctx, b, start, t.MostMoves())
	return t.Out.Print(Claimed(moves, base)), cmp.Or(err, ctx.Err())
}

// Answer finds enough to judge by, but no explanation: on a large board, explaining a "no" can cost far more.
func (t Case) Answer(ctx context.Context) (Solution, error) {
	if t.Game == nil {
		if err := ctx.Err(); err != nil {
			return Solution{}, err
		}
		result, err := t.Process.Run(ctx, t.Content)
		return Solution{Case: t, Result: result}, err
	}
	return t.search(ctx, t.Board(), t.MostMoves())
}

func (t Case) search(ctx context.Context, b Board, limit int) (Solution, error) {
	var moves Moves
	err := ctx.Err()
	if start, outcome := b.Start(); outcome != Won && err == nil {
		moves, err = t.Game.Search(ctx, b, start, limit)
	}
	s, printErr := t.along(b, moves)
	return s, cmp.Or(err, printErr, ctx.Err())
}

// Along returns the unexplained solution that has a known best route, or none. Its output was printed once, so it can be again.
func (t Case) Along(b Board, best Moves) Solution {
	s, _ := t.along(b, best)
	return s
}

func (t Case) along(b Board, best Moves) (s Solution, err error) {
	s = Solution{Case: t, Best: t.Walk(b, best), board: b}
	s.Output, err = t.Print(b, s.Counted())
	return s, err
}

// Print is the output for a route of a game, which need not win. Its error is worded for the user.
func (t Case) Print(b Board, route Route) (string, error) {
	if t.Game.Print != nil && route.Wins() {
		return t.Game.Print(b, route)
	}
	return t.Out.Print(route), nil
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
	p := s.Best
	if len(p.Moves) > s.MostMoves() {
		p.Outcome = Going
	}
	return p
}

// Solve answers a case and explains it. Explaining a "no" gets half of the time
// that is left, and the answer stands without it.
func (t Case) Solve(ctx context.Context) (Solution, error) {
	s, err := t.Answer(ctx)
	if err != nil || t.Game == nil {
		return s, err
	}
	ctx, cancel := budget.HalfOfTimeLeft(ctx)
	defer cancel()
	if !s.Best.Wins() && t.MostMoves() != NoLimit {
		s, err = t.Unlimited(ctx)
		s.Partial = err != nil
	}
	return s.Explained(ctx), nil
}

// Unlimited is Answer for a game, with a best route even if that is past the limit.
func (t Case) Unlimited(ctx context.Context) (Solution, error) {
	return t.search(ctx, t.Board(), NoLimit)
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
	return s
}

func (p *Problem) unsolvable() text.Text {
	if p.MostMoves() == NoLimit {
		return notSolvable
	}
	return notSolvableWithin(p.Game.Length(p.Limit))
}
