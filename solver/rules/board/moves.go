package board

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"escapebot/internal/budget"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// Move is one direction of one `move` clause.
type Move struct {
	syntax.Direction
	Clause int
	Length int // how many times it repeats the direction, where the clause leaves a choice; 0 for all that it allows
}

// FixedMoves lists moves of which each leads to one cell at most, on any board. It is nil if the rules have no such list.
func FixedMoves(r *syntax.Rules) (moves []Move) {
	if r.Portals != nil || r.IsGraph || r.MovesUse("spent") || slices.ContainsFunc(r.Moves, func(m syntax.Move) bool { return m.Each != nil }) {
		return nil
	}
	for clause, m := range r.Moves {
		lengths, directions := fixedLengths(m), m.Directions
		for _, square := range m.Squares {
			reach, isConstant := square.Constant()
			if !isConstant || reach > solver.MaxMoves {
				return nil
			}
			directions = slices.AppendSeq(slices.Clip(directions), squareOf(reach, reach))
		}
		if lengths == nil || len(moves)+len(directions)*len(lengths) > solver.MaxMoves {
			return nil
		}
		for _, length := range lengths {
			for _, d := range directions {
				moves = append(moves, Move{d, clause, length})
			}
		}
	}
	return inOrder(r, moves)
}

func fixedLengths(m syntax.Move) (lengths []int) {
	if m.HasOneLength() {
		return []int{0}
	}
	if m.Most == nil {
		return nil
	}
	least, leastIsKnown := m.Least.Constant()
	most, mostIsKnown := m.Most.Constant()
	if !leastIsKnown || !mostIsKnown || most > MaxCells || most-solver.MaxMoves >= max(least, 1) {
		return nil
	}
	for length := max(least, 1); length <= most; length++ {
		lengths = append(lengths, length)
	}
	return lengths
}

// inOrder puts moves in the order that breaks ties: the rules' own, or else that of the alphabet if they have letters.
func inOrder(r *syntax.Rules, moves []Move) []Move {
	order := r.Order
	if order == nil && r.Lettered() {
		order = syntax.Sides
	}
	if order != nil {
		rank := func(m Move) uint { return uint(slices.Index(order, m.Direction)) } // so that those with letters of their own come last
		slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(rank(a), rank(b)) })
	}
	return moves
}

func squareOf(rows, cols int) iter.Seq[syntax.Direction] {
	return func(yield func(syntax.Direction) bool) {
		for down := -rows; down <= rows; down++ {
			for right := -cols; right <= cols; right++ {
				if (down != 0 || right != 0) && !yield(syntax.Direction{Down: down, Right: right}) {
					return
				}
			}
		}
	}
}

// listMoves leaves out the cells of a square that an `if` rules out wherever the move is made.
func (b *Board) listMoves(ctx context.Context) (moves []Move, _ error) {
	w := &Walker{Board: b, ctx: ctx, meter: budget.NewMeter(ctx, budget.Planning), run: formula.NewRun(ctx)}
	var everywhere []*formula.Bound
	work := 1
	for _, f := range b.Rules.Conditions {
		if !b.Rules.Remembers() && !b.Rules.IsGraph && !f.Uses("here", "next", "phase", "row", "col", "spent") {
			everywhere, work = append(everywhere, w.bind(f, nil, nil)), work+f.Steps()
		}
	}
	for clause, m := range b.Rules.Moves {
		for _, d := range m.Directions {
			moves = append(moves, Move{Direction: d, Clause: clause})
		}
		for _, reach := range b.reaches[clause] {
			for d := range squareOf(b.within(reach)) {
				if w.view = (view{down: d.Down, right: d.Right, length: 1}); !m.IsStep() || w.allows(everywhere) {
					moves = append(moves, Move{Direction: d, Clause: clause})
				}
				if !w.spend(work) {
					return nil, w.run.Err
				}
			}
		}
	}
	return inOrder(b.Rules, moves), nil
}
