package generate

import (
	"context"
	"iter"

	"escapebot/internal/engine"
)

// The largest of this many random boards reaches the far ends of a program's arrays.
const manyBoards = 32

// The first two cells of a legend.
const floor, wall = 0, 1

// Hard yields, until ctx ends, boards that are hard on a program in different
// ways, each way in turn. What they share is that only a narrow way leads to the answer:
// on a board with many ways through, most mistakes go unnoticed.
func (g Generator) Hard(ctx context.Context) iter.Seq[engine.Task] {
	h := hardener{g, ctx}
	ways := []func() engine.Task{
		h.atLimit, h.oneWay, h.sprawling, h.oneShort, h.longWay, h.oneWay, h.pastLimit, h.sprawling, h.oneShort, h.winding,
	}
	return func(yield func(engine.Task) bool) {
		for i := 0; ctx.Err() == nil; i++ {
			if board := ways[i%len(ways)](); board.Problem != nil && !yield(board) {
				return
			}
		}
	}
}

// hardener's methods each make one kind of hard board, or the zero Task when they find none.
type hardener struct {
	Generator
	ctx context.Context
}

// shortest returns the length of a route that counts, or 0. Hard notices an ended context.
func (h hardener) shortest(b engine.Task) int {
	solution, _ := b.Answer(h.ctx)
	return len(solution.Best.Route)
}

func (h hardener) needing(moves int) engine.Task {
	board, _ := h.Exactly(h.ctx, moves)
	return board
}

// atLimit needs every move that is allowed.
func (h hardener) atLimit() engine.Task {
	if h.problem.Limit == 0 {
		return h.longWay()
	}
	return h.needing(h.problem.Limit)
}

// pastLimit needs one more, so any shortcut that the rules forbid changes the answer.
func (h hardener) pastLimit() engine.Task {
	if h.problem.Limit == 0 {
		return h.block(h.longWay())
	}
	return h.needing(h.problem.Limit + 1)
}

// longWay has as long a route as a short search finds.
func (h hardener) longWay() engine.Task { return h.improve(h.Random(), h.shortest) }

// sprawling makes a search visit as many states as it can before the answer is certain.
func (h hardener) sprawling() engine.Task {
	return h.improve(h.largest(manyBoards), func(b engine.Task) int {
		if h.shortest(b) == 0 {
			return 0
		}
		states, _ := b.BFS(b.Board()).Count(h.ctx)
		return states
	})
}

// oneWay has a wall wherever one fits without closing the last way through.
func (h hardener) oneWay() engine.Task {
	board := h.longWay()
	moves := h.shortest(board)
	if moves == 0 {
		return engine.Task{}
	}
	return h.saturate(board, floor, wall, func(b engine.Task) bool { return h.shortest(b) >= moves })
}

// winding is like oneWay, but its way is a random walk, which goes where short routes never do.
func (h hardener) winding() engine.Task {
	board := h.saturate(h.largest(manyBoards), wall, floor, func(engine.Task) bool { return h.rng.IntN(4) > 0 })
	moves, physics := h.problem.Game.Moves, board.Board()
	state, _ := physics.Start()
	var walked []engine.Move
	for range 12 {
		move := engine.Move(moves[h.rng.IntN(len(moves))])
		if next, outcome := physics.Step(state, move); outcome == engine.Going && next != state && len(walked) < 7 {
			state, walked = next, append(walked, move)
		}
	}
	home, _ := board.Game.Search(h.ctx, physics, state, engine.NoLimit)
	if home == "" {
		return engine.Task{}
	}
	return h.saturate(board, floor, wall, func(b engine.Task) bool {
		path := b.Walk(b.Board(), engine.Route(walked)+home)
		return path.Wins() && len(path.Route) >= len(walked)
	})
}

// oneShort cannot be solved, though it could with any one wall less.
func (h hardener) oneShort() engine.Task {
	if h.rng.IntN(2) == 0 {
		return h.block(h.winding())
	}
	return h.block(h.oneWay())
}

func (h hardener) block(board engine.Task) engine.Task {
	if board.Problem == nil {
		return engine.Task{}
	}
	for range climbLength {
		if blocked := h.Neighbour(board); h.shortest(blocked) == 0 {
			return h.saturate(blocked, wall, floor, func(b engine.Task) bool { return h.shortest(b) == 0 })
		}
	}
	return engine.Task{}
}

// improve climbs towards a higher score, for a random while so that the results vary.
func (h hardener) improve(board engine.Task, score func(engine.Task) int) engine.Task {
	best := score(board)
	for range 50 + h.rng.IntN(climbLength/3) {
		next := h.Neighbour(board)
		if s := score(next); s >= best {
			board, best = next, s
		}
	}
	return board
}
