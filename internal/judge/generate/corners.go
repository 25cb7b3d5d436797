package generate

import (
	"context"
	"iter"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// A spot is where in a grid a loop that stops one short leaves a cell out.
type spot struct{ row, col along }

type along uint8

const (
	atFirst along = iota
	anywhere
	atLast
)

var spots = []spot{{atLast, atLast}, {atFirst, atLast}, {atLast, atFirst}, {atFirst, atFirst}, {anywhere, atLast}, {atLast, anywhere}}

// Corners yields twins: two cases that differ in a corner, or in the last row or column, and have different answers.
// A program that does not see that cell gets one of them wrong. A spot that decides nothing, as in a border of walls, has none.
func (g Generator) Corners(ctx context.Context) iter.Seq2[solver.Case, solver.Case] {
	return func(yield func(_, _ solver.Case) bool) {
		if c := g.Random(); c.Area() == 0 || c.Columns != nil || c.Cells == nil && c.In.Random != nil { // no cells, or none that can be moved
			return
		}
		h := g.hard(ctx)
		for _, s := range spots {
			if one, twin, found := h.decidedAt(s); found && !yield(one, twin) {
				return
			}
		}
	}
}

func (h hardCases) decidedAt(s spot) (one, twin solver.Case, found bool) {
	const tries, forcedEvery = 120, 6
	for try := 1; try <= tries && h.ctx.Err() == nil; try++ {
		one = h.Plain()
		cell := h.index(s.row, one.Rows)*one.Cols + h.index(s.col, one.Cols)
		if twin = h.changedAt(one, cell); twin.Problem == nil {
			continue
		}
		if !h.keeps(one)(twin) {
			return one, twin, true
		}
		if try%forcedEvery == 0 && one.Game != nil && one.Cells != nil {
			if one, twin = h.forcedThrough(one, cell); twin.Problem != nil && !h.keeps(one)(twin) {
				return one, twin, true
			}
		}
	}
	return one, twin, false
}

func (g Generator) index(where along, size int) int {
	return [...]int{atFirst: 0, anywhere: g.rng.IntN(size), atLast: size - 1}[where]
}

// changedAt gives a cell another symbol or, if the grid is not spelt out, has it trade places with another.
// It returns the zero Case if that is not valid.
func (g Generator) changedAt(one solver.Case, cell int) solver.Case {
	if one.Cells != nil {
		common := one.In.Cells.Common()
		if slices.Contains(common, one.Cells[cell]) {
			return with(one, cell, common[g.rng.IntN(len(common))])
		}
	}
	other := g.rng.IntN(one.Rows * one.Cols)
	traded := reshaped(one, one.Rows, one.Cols, func(row, col int) (int, int) {
		switch row*one.Cols + col {
		case cell:
			return other / one.Cols, other % one.Cols
		case other:
			return cell / one.Cols, cell % one.Cols
		default:
			return row, col
		}
	})
	if traded.Problem == nil || !one.In.Admits(traded.Content) {
		return solver.Case{}
	}
	return traded
}

// with returns a case with another symbol in a cell, or the zero Case if that is the same or not valid.
func with(one solver.Case, cell int, symbol layout.Symbol) solver.Case {
	if changed, valid := edit(one, func(c layout.Content) { c.Cells[cell] = symbol }); valid && one.Cells[cell] != symbol {
		return changed
	}
	return solver.Case{}
}

// forcedThrough is for a cell that chance would hardly ever make matter. It clears a board, finds a route that
// a wall in that cell would spoil, and walls in all else. The twin has that wall too, or is the zero Case.
func (h hardCases) forcedThrough(board solver.Case, cell int) (open, twin solver.Case) {
	wall, hasWalls := board.In.Cells.WithRole(layout.IsWall)
	open = h.recast(board, layout.IsWall, layout.IsFloor, func(solver.Case) bool { return true })
	if twin = with(open, cell, wall); !hasWalls || twin.Problem == nil {
		return open, solver.Case{}
	}
	route := h.spoiledRoute(open, twin)
	if route == "" {
		return open, solver.Case{}
	}
	open = h.recast(open, layout.IsFloor, layout.IsWall, func(b solver.Case) bool {
		return with(b, cell, wall).Problem != nil && b.Walk(b.Board(), route).Wins()
	})
	return open, with(open, cell, wall)
}

// spoiledRoute returns a route that wins on one board, and has a step that goes otherwise on its twin.
func (h hardCases) spoiledRoute(open, twin solver.Case) solver.Moves {
	const mostStates = 2000
	ours, theirs := open.Board(), twin.Board()
	start, _ := ours.Start()
	routes := map[solver.State]solver.Moves{start: ""}
	for queue := []solver.State{start}; len(queue) > 0 && len(routes) < mostStates; queue = queue[1:] {
		for _, i := range h.rng.Perm(len(open.Game.Moves)) {
			move := solver.Move(open.Game.Moves[i])
			next, outcome := ours.Step(queue[0], move)
			if _, seen := routes[next]; seen || outcome != solver.Going {
				continue
			}
			routes[next] = routes[queue[0]] + solver.Moves([]solver.Move{move})
			if there, result := theirs.Step(queue[0], move); there == next && result == outcome {
				queue = append(queue, next)
			} else if home, _ := open.Game.Search(h.ctx, ours, next, solver.NoLimit); home != "" {
				return routes[next] + home
			}
		}
	}
	return ""
}
