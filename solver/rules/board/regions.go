package board

import (
	"slices"

	"escapebot/internal/budget"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
)

// Regions is the open cells, as the moves join them.
type Regions struct {
	*Board
	Numbers []int32          // by cell, its region counted from 1 in reading order, or 0 for a wall
	Groups  []*formula.Group // their places count as the rules do
	Firsts  []int            // each one's first cell
}

// Regions is for a board of rules that have no state but the cell.
func (w *Walker) Regions() (*Regions, error) {
	r := &Regions{Board: w.Board, Numbers: make([]int32, len(w.Cells))}
	w.meter = budget.NewMeter(w.ctx, budget.Grouping)
	if err := w.sweep(); err != nil {
		return nil, err
	}
	steps := w.search(nil, nil).Steps
	goesFar := slices.ContainsFunc(w.clauses, func(c clause) bool { return !c.isStep })
	mayBeOneWay := goesFar || w.Rules.MovesUse("here", "next", "dr", "dc")
	var cells []int32
	for first, role := range w.Roles {
		if role&Wall != 0 || r.Numbers[first] != 0 {
			continue
		}
		number := int32(len(r.Groups) + 1)
		r.Numbers[first], cells = number, append(cells[:0], int32(first))
		if err := w.meter.Spend(1, 16*len(r.Groups)); err != nil {
			return nil, err
		}
		for head := 0; head < len(cells); head++ {
			from := solver.State(cells[head])
			moves, err := steps(from, 0)
			if err == nil && mayBeOneWay {
				err = w.checkWaysBack(from, moves)
			}
			if err != nil {
				return nil, err
			}
			for _, m := range moves {
				if r.Numbers[m.To] == 0 {
					r.Numbers[m.To], cells = number, append(cells, int32(m.To))
				}
			}
		}
		group, err := w.describe(cells)
		if err != nil {
			return nil, err
		}
		r.Groups, r.Firsts = append(r.Groups, group), append(r.Firsts, first)
	}
	return r, nil
}

func (w *Walker) checkWaysBack(from solver.State, moves []solver.Step) error {
	var room [8]solver.Step
	back := room[:0]
	for _, m := range moves {
		back = w.Steps(back[:0], m.To)
		if w.err != nil {
			return w.err
		}
		if !slices.ContainsFunc(back, func(m solver.Step) bool { return m.To == from }) {
			return oneWay(w.Content, int(from), int(m.To))
		}
	}
	return nil
}

func (b *Board) describe(cells []int32) (*formula.Group, error) {
	g := &formula.Group{Size: len(cells), Top: b.Rows, Left: b.Cols}
	summed := b.Rules.WantsSums()
	for _, cell := range cells {
		row := int(uint32(cell) / uint32(b.Cols))
		col := int(cell) - row*b.Cols
		g.Top, g.Bottom, g.Left, g.Right = min(g.Top, row), max(g.Bottom, row), min(g.Left, col), max(g.Right, col)
		n, isNumber := b.Cells[cell].Number()
		if summed && !isNumber {
			return nil, cannotSum(b.Content, int(cell))
		}
		g.Sum += n
	}
	g.Edge = min(g.Top, g.Left) == 0 || g.Bottom == b.Rows-1 || g.Right == b.Cols-1
	base := b.Rules.Base
	g.Top, g.Bottom, g.Left, g.Right = g.Top+base, g.Bottom+base, g.Left+base, g.Right+base
	return g, nil
}
