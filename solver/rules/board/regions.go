package board

import (
	"slices"

	"escapebot/internal/budget"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// Regions is the open cells, as the moves join them.
type Regions struct {
	*Board
	Numbers []int32 // by cell, its region counted from 1 in reading order, or 0 for a wall
	Groups  []Group
	Firsts  []int // each one's first cell
}

// Group is a region. Its places count as the rules do.
type Group struct {
	Size, Sum                int
	Top, Left, Bottom, Right int
	Edge                     bool
}

// Value makes the groups a list of records.
func (r *Regions) Value() formula.Value {
	return formula.Records(len(r.Groups), formula.GroupFields, func(group, field int) formula.Value {
		g := &r.Groups[group]
		if figures := [...]int{g.Size, g.Sum, g.Top, g.Left, g.Bottom, g.Right}; field < len(figures) {
			return formula.Int(figures[field])
		}
		return formula.Bool(g.Edge)
	})
}

// Regions is for a board of rules that have no state but the cell.
func (w *Walker) Regions() (*Regions, error) {
	r := &Regions{Board: w.Board, Numbers: make([]int32, len(w.Cells))}
	w.meter = budget.NewMeter(w.ctx, budget.Grouping)
	steps := w.search(nil, nil).Steps
	goesFar := slices.ContainsFunc(w.Rules.Moves, func(m syntax.Move) bool { return !m.IsStep() })
	mayBeOneWay := goesFar || w.Rules.MovesUse("here", "next", "dr", "dc", "row", "col")
	back := w.Walker(w.ctx)
	var cells []int32
	for first, role := range w.Roles {
		if role&Wall != 0 || r.Numbers[first] != 0 {
			continue
		}
		number := int32(len(r.Groups) + 1)
		r.Numbers[first], cells = number, append(cells[:0], int32(first))
		if err := w.meter.Spend(1, 64*len(r.Groups)); err != nil {
			return nil, err
		}
		for head := 0; head < len(cells); head++ {
			from := solver.State(cells[head])
			moves, err := steps(from, 0, 0)
			if err == nil && mayBeOneWay {
				err = back.checkWaysBack(from, moves)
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
	for _, m := range moves {
		back := w.Steps(m.To, 0)
		if w.run.Err != nil {
			return w.run.Err
		}
		if !slices.ContainsFunc(back, func(m solver.Step) bool { return m.To == from }) {
			return w.oneWay(int(from), int(m.To))
		}
	}
	return nil
}

func (b *Board) describe(cells []int32) (Group, error) {
	g := Group{Size: len(cells), Top: len(b.Cells), Left: b.Cols}
	summed := b.Rules.WantsSums()
	for _, cell := range cells {
		row := int(uint32(cell) / uint32(b.Cols))
		col := int(cell) - row*b.Cols
		g.Top, g.Bottom, g.Left, g.Right = min(g.Top, row), max(g.Bottom, row), min(g.Left, col), max(g.Right, col)
		g.Edge = g.Edge || b.Rules.HasStoreys && (row%b.Rows == 0 || row%b.Rows == b.Rows-1)
		n, isNumber := b.Cells[cell].Number()
		if summed && !isNumber {
			return g, cannotSum(b.Content, int(cell))
		}
		g.Sum += n
	}
	g.Edge = g.Edge || min(g.Top, g.Left) == 0 || g.Bottom == b.Rows-1 || g.Right == b.Cols-1
	base := b.Rules.Base
	g.Top, g.Bottom, g.Left, g.Right = g.Top+base, g.Bottom+base, g.Left+base, g.Right+base
	return g, nil
}
