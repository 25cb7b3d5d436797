package generate

import (
	"context"
	"iter"

	"escapebot/solver"
)

// The largest of this many random boards reaches the far ends of a program's arrays.
const manyBoards = 32

// Hard yields, until ctx ends, boards that are hard on a program in different
// ways, each way in turn. What they share is that the answer hangs on a thread:
// on a board with many ways through, most mistakes go unnoticed.
func (g Generator) Hard(ctx context.Context, p solver.Problem) iter.Seq[solver.Board] {
	h := hardener{g, ctx, p}
	ways := []func() solver.Board{
		h.atLimit, h.oneWay, h.sprawling, h.oneShort, h.longWay, h.oneWay, h.pastLimit, h.sprawling, h.oneShort, h.winding,
	}
	return func(yield func(solver.Board) bool) {
		for i := 0; ctx.Err() == nil; i++ {
			if board := ways[i%len(ways)](); board != nil && !yield(board) {
				return
			}
		}
	}
}

// hardener's methods each make one kind of hard board, or nil when they find none.
type hardener struct {
	Generator
	ctx     context.Context
	problem solver.Problem
}

// shortest returns the length of a route that counts, or 0. Hard notices an ended context.
func (h hardener) shortest(b solver.Board) int {
	route, _ := b.Search(h.ctx, b.Start(), h.problem.Limit)
	return len(route)
}

func (h hardener) needing(moves int) solver.Board {
	board, _ := h.Exactly(h.ctx, moves)
	return board
}

// atLimit needs every move that is allowed.
func (h hardener) atLimit() solver.Board {
	if h.problem.Limit == solver.NoLimit {
		return h.longWay()
	}
	return h.needing(h.problem.Limit)
}

// pastLimit needs one more, so any shortcut that the rules forbid changes the answer.
func (h hardener) pastLimit() solver.Board {
	if h.problem.Limit == solver.NoLimit {
		return h.block(h.longWay())
	}
	return h.needing(h.problem.Limit + 1)
}

// longWay has as long a route as a short search finds.
func (h hardener) longWay() solver.Board { return h.improve(h.Random(), h.shortest) }

// sprawling makes a search visit as many states as it can before the answer is certain.
func (h hardener) sprawling() solver.Board {
	return h.improve(h.largest(manyBoards), func(b solver.Board) int {
		if h.shortest(b) == 0 {
			return 0
		}
		states, _ := solver.States(h.ctx, b, h.problem.Limit)
		return states
	})
}

// oneWay has a wall wherever one fits without closing the last way through.
func (h hardener) oneWay() solver.Board {
	board := h.longWay()
	moves := h.shortest(board)
	if moves == 0 {
		return nil
	}
	return h.saturate(board, solver.Floor, solver.Wall, func(b solver.Board) bool { return h.shortest(b) >= moves })
}

// winding is like oneWay, but its way is a random walk, which goes where short routes never do.
func (h hardener) winding() solver.Board {
	board := h.saturate(h.largest(manyBoards), solver.Wall, solver.Floor, func(solver.Board) bool { return h.rng.IntN(4) > 0 })
	moves, state := h.puzzle.Moves, board.Start()
	var walked []solver.Move
	for range 12 {
		move := solver.Move(moves[h.rng.IntN(len(moves))])
		if next, outcome := board.Step(state, move); outcome == solver.Going && next != state && len(walked) < 7 {
			state, walked = next, append(walked, move)
		}
	}
	home, _ := board.Search(h.ctx, state, solver.NoLimit)
	if home == "" {
		return nil
	}
	return h.saturate(board, solver.Floor, solver.Wall, func(b solver.Board) bool {
		path, outcome := solver.Walk(b, solver.Route(walked)+home)
		return outcome == solver.Won && len(path) > len(walked)
	})
}

// oneShort cannot be solved, though it could with any one wall less.
func (h hardener) oneShort() solver.Board {
	if h.rng.IntN(2) == 0 {
		return h.block(h.winding())
	}
	return h.block(h.oneWay())
}

func (h hardener) block(board solver.Board) solver.Board {
	if board == nil {
		return nil
	}
	for range climbLength {
		if blocked := h.Neighbour(board); h.shortest(blocked) == 0 {
			return h.saturate(blocked, solver.Wall, solver.Floor, func(b solver.Board) bool { return h.shortest(b) == 0 })
		}
	}
	return nil
}

// improve climbs towards a higher score, for a random while so that the results vary.
func (h hardener) improve(board solver.Board, score func(solver.Board) int) solver.Board {
	best := score(board)
	for range 50 + h.rng.IntN(climbLength/3) {
		next := h.Neighbour(board)
		if s := score(next); s >= best {
			board, best = next, s
		}
	}
	return board
}
