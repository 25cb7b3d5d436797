package generate

import (
	"context"
	"errors"
	"math"
	"time"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// A climb tries this many neighbours before it starts afresh, this many times.
const (
	climbLength = 3000
	maxClimbs   = 100
)

// maxEffort bounds one search for a board, in cells searched.
const maxEffort = 2e8

// Exactly returns a case whose best route has the given length.
func (g Generator) Exactly(ctx context.Context, moves int) (solver.Case, error) {
	c := climber{Generator: g, stall: climbLength, distance: func(_ solver.Board, best solver.Moves) int { return max(moves-len(best), len(best)-moves) }}
	for try := 0; try < maxClimbs && c.effort < maxEffort; try++ {
		start := g.Random()
		if g.problem.In.Random == nil {
			// No neighbour has other sizes, so those must be about right from the start.
			start = c.nearest(ctx, max(usualSide, min(moves, math.MaxInt32)*(1+try%6)/3))
		}
		if one, distance := c.climb(ctx, start); distance == 0 || ctx.Err() != nil {
			return one, ctx.Err()
		}
	}
	return solver.Case{}, noBoardNeeds(g.problem.Game.Length(moves))
}

// ExactlyWithin is Exactly for someone who waits: a step of the search costs far more on some problems than on others.
func (g Generator) ExactlyWithin(ctx context.Context, moves int, patience time.Duration) (solver.Case, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	c, err := g.Exactly(ctx, moves)
	if errors.Is(err, context.DeadlineExceeded) {
		err = noBoardNeeds(g.problem.Game.Length(moves))
	}
	return c, err
}

// Graded returns a roomy case of the given difficulty, which can be solved within the limit of the family's first problem.
// Such a case may be rare, so once its patience is over it returns the nearest that it has found.
func (g Generator) Graded(ctx context.Context, want solver.Difficulty, patience time.Duration) (solver.Case, error) {
	const trivial, far, unfit = 2, 1 << 16, 1 << 17 // moves
	const longest = 100                             // nobody would press more, and the buttons could not remember them
	game, limit := g.problem.Game, min(longest, problems.Siblings(g.problem)[0].MostMoves())
	c := climber{Generator: g, stall: climbLength / 10, distance: func(b solver.Board, best solver.Moves) int {
		isDull := len(best) <= trivial || game.Playable != nil && !game.Playable(best)
		if isDull || len(best) > limit {
			return unfit
		}
		switch grade := game.Grade(b, best); {
		case grade > want:
			return len(best)
		case grade < want:
			return far - len(best)
		default:
			return 0
		}
	}}
	var nearest solver.Case
	least, began := unfit, time.Now()
	// A route from corner to corner is easy only on a small board, so the tries ask for less and less room.
	for try := 0; least > 0 && ctx.Err() == nil; try++ {
		c.effort = 0
		one, distance := c.climb(ctx, g.roomy([]int{6, 3, 1, 1}[try%4]))
		if distance < least {
			nearest, least = one, distance
		}
		if least < unfit && time.Since(began) > patience {
			break
		}
	}
	return nearest, ctx.Err()
}

// roomy returns the largest of some random cases that a message can show, if there seem to be any.
func (g Generator) roomy(of int) (c solver.Case) {
	const mostMisses = 30
	for misses := 0; of > 0; {
		other := g.Random()
		if !other.FitsEmoji() && misses < mostMisses {
			misses++
		} else if of--; c.Problem == nil || other.Area() > c.Area() {
			c = other
		}
	}
	return c
}

// climber looks for a solvable case at distance 0 from what is wanted.
type climber struct {
	Generator
	distance func(solver.Board, solver.Moves) int
	stall    int // a climb ends after so many steps that bring it no nearer
	effort   int
}

// measure takes an ended context for a case with no route, and leaves it to the caller to notice.
func (c *climber) measure(ctx context.Context, one solver.Case) int {
	board := one.Board()
	var best solver.Moves
	if start, outcome := board.Start(); outcome != solver.Won {
		best, _ = one.Game.Search(ctx, board, start, solver.NoLimit)
	}
	if c.effort += one.Area() + 50*len(best); best == "" {
		return math.MaxInt
	}
	return c.distance(board, best)
}

func (c *climber) nearest(ctx context.Context, side int) (nearest solver.Case) {
	least := math.MaxInt
	for try := 0; try == 0 || try < 100 && least > 0 && c.effort < maxEffort && ctx.Err() == nil; try++ {
		one := c.Sized(side)
		c.effort += 4 * one.Area()
		if d := c.measure(ctx, one); d <= least {
			nearest, least = one, d
		}
	}
	return nearest
}

// climb walks from a case through its neighbours, never further off, and returns where it ends.
func (c *climber) climb(ctx context.Context, one solver.Case) (_ solver.Case, distance int) {
	distance, end := math.MaxInt, c.stall
	for step := 0; step < end && distance > 0; step++ {
		if c.effort >= maxEffort || ctx.Err() != nil {
			break
		}
		next := c.Neighbour(one)
		d := c.measure(ctx, next)
		if d < distance {
			end = min(step+c.stall, climbLength)
		}
		if d <= distance {
			one, distance = next, d
		}
	}
	return one, distance
}

func noBoardNeeds(length text.Text) text.Text {
	return text.Say(
		"I found no board within the judge's sizes that needs exactly %s. Ask for another number.",
		"문제의 제한 안에서 정확히 %s 만에 풀리는 입력을 찾지 못했어요. 다른 숫자로 해 보세요.", length)
}
