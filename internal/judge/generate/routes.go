package generate

import (
	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// The hard cases in this file are for games on a grid.

// recast is saturate for the cells that have two roles, if the legend has both.
func (h hardCases) recast(board solver.Case, from, to layout.CellRole, keep func(solver.Case) bool) solver.Case {
	before, hasBefore := board.In.Cells.WithRole(from)
	after, hasAfter := board.In.Cells.WithRole(to)
	if !hasBefore || !hasAfter {
		return board
	}
	return h.saturate(board, before, after, keep)
}

func (h hardCases) needing(moves int) solver.Case {
	board, _ := h.Exactly(h.ctx, moves)
	return board
}

// atLimit needs every move that is allowed.
func (h hardCases) atLimit() solver.Case {
	if h.problem.Limit == 0 {
		return h.long()
	}
	return h.needing(h.problem.Limit)
}

// pastLimit needs one more, so any shortcut that the rules forbid changes the answer.
func (h hardCases) pastLimit() solver.Case {
	if h.problem.Limit == 0 {
		return h.block(h.long())
	}
	return h.needing(h.problem.Limit + 1)
}

// sprawling makes a search visit as many states as it can before the answer is certain.
func (h hardCases) sprawling() solver.Case {
	return h.improve(h.largest(manyBoards), 1, func(b solver.Case) int {
		if h.length(b) == 0 {
			return 0
		}
		states, _ := b.BFS(b.Board()).Count(h.ctx)
		return states
	})
}

// oneWay has a wall wherever one fits without closing the last way through.
func (h hardCases) oneWay() solver.Case {
	board := h.long()
	moves := h.length(board)
	if moves == 0 {
		return solver.Case{}
	}
	return h.recast(board, layout.IsFloor, layout.IsWall, func(b solver.Case) bool { return h.length(b) >= moves })
}

// winding is like oneWay, but its way is a random walk, which goes where short routes never do.
func (h hardCases) winding() solver.Case {
	board := h.recast(h.largest(manyBoards), layout.IsWall, layout.IsFloor, func(solver.Case) bool { return h.rng.IntN(4) > 0 })
	moves, physics := h.problem.Game.Moves, board.Board()
	state, _ := physics.Start()
	var walked []solver.Move
	for range 12 {
		move := solver.Move(moves[h.rng.IntN(len(moves))])
		if next, outcome := physics.Step(state, move); outcome == solver.Going && next != state && len(walked) < 7 {
			state, walked = next, append(walked, move)
		}
	}
	home, _ := board.Game.Search(h.ctx, physics, state, solver.NoLimit)
	if home == "" {
		return solver.Case{}
	}
	return h.recast(board, layout.IsFloor, layout.IsWall, func(b solver.Case) bool {
		route := b.Walk(b.Board(), solver.Moves(walked)+home)
		return route.Wins() && len(route.Moves) >= len(walked)
	})
}

// oneShort cannot be solved, though it could with any one wall less.
func (h hardCases) oneShort() solver.Case {
	if h.rng.IntN(2) == 0 {
		return h.block(h.winding())
	}
	return h.block(h.oneWay())
}

func (h hardCases) block(board solver.Case) solver.Case {
	if board.Problem == nil {
		return solver.Case{}
	}
	for range manyNeighbours {
		if blocked := h.Neighbour(board); h.length(blocked) == 0 {
			return h.recast(blocked, layout.IsWall, layout.IsFloor, func(b solver.Case) bool { return h.length(b) == 0 })
		}
	}
	return solver.Case{}
}
