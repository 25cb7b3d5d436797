package board

import (
	"cmp"
	"iter"
	"slices"

	"escapebot/solver"
	"escapebot/solver/rules/syntax"
)

// Wave is the least cost of every cell, with no goal to stop at.
type Wave struct {
	*Board
	Levels []Level        // cheapest first
	Ranks  func() []int32 // by cell, the place of its level counted from 1, or 0 if it is not reached
}

// Level is the cells of one cost.
type Level struct {
	Cost    int
	Reached int // how many cells cost this or less
}

// Wave spreads from some starts. A cell that a slide or a run passes over costs what that move does.
func (w *Walker) Wave(starts []solver.State) (*Wave, error) {
	if quick, ok := w.quickly(starts); ok && w.Layers == 1 {
		return quick.wave()
	}
	if !w.passesOver() && !w.hasFlawedTable() {
		return w.Spread(w.Endless(starts))
	}
	least, err := w.leastCosts(starts, true)
	if err = cmp.Or(err, w.ask(len(least), 32)); err != nil {
		return nil, err
	}
	wave := &Wave{Board: w.Board}
	costs := slices.DeleteFunc(slices.Clone(least), func(cost int) bool { return cost < 0 })
	slices.Sort(costs)
	for i, cost := range costs {
		if i+1 == len(costs) || costs[i+1] > cost {
			wave.Levels = append(wave.Levels, Level{cost, i + 1})
		}
	}
	costs = slices.Compact(costs)
	ranks := make([]int32, len(least))
	for cell, cost := range least {
		if rank, found := slices.BinarySearch(costs, cost); found {
			ranks[cell] = int32(rank + 1)
		}
		if !w.spend(1) {
			return nil, w.run.Err
		}
	}
	wave.Ranks = func() []int32 { return ranks }
	return wave, nil
}

// passesOver reports whether a move may pass over a cell that it could not have ended on at the same cost.
func (w *Walker) passesOver() bool {
	isPlain := !w.Priced && w.store == nil && w.Rules.Fire == nil && !w.Rules.HasConditions()
	return w.Rules.Pieces == nil && slices.ContainsFunc(w.Rules.Moves, func(m syntax.Move) bool {
		return m.Kind == syntax.Slide || m.Kind == syntax.Run && !isPlain
	})
}

// Spread is the wave of a search that meets the cells in the order of their costs. After an error it has those that were met.
func (w *Walker) Spread(search solver.Search) (*Wave, error) {
	ranks, reached, open := make([]int32, len(w.Cells)), 0, w.Open()
	wave := &Wave{Board: w.Board, Ranks: func() []int32 { return ranks }}
	err := search.Spread(w.ctx, func(cost int, states []solver.State, _ int) bool {
		for _, state := range states {
			if cell := w.Cell(state); ranks[cell] == 0 {
				if last := len(wave.Levels) - 1; last < 0 || wave.Levels[last].Cost < cost {
					wave.Levels = append(doubled(wave.Levels), Level{Cost: cost})
				}
				reached++
				ranks[cell], wave.Levels[len(wave.Levels)-1].Reached = int32(len(wave.Levels)), reached
			}
		}
		return reached < open || w.store == nil || w.Rules.Breaks != nil // variables may never run out
	})
	return wave, err
}

// leastCosts returns each cell's, or -1.
func (w *Walker) leastCosts(starts []solver.State, passing bool) ([]int, error) {
	if w.hasFlawedTable() {
		least, _, err := w.searchByTable(starts, false)
		return least, err
	}
	least := slices.Repeat([]int{-1}, len(w.Cells))
	reach := func(cell, cost int) {
		if uint(cost) < uint(least[cell]) {
			least[cell] = cost
		}
	}
	search := w.Endless(starts)
	if steps := search.Steps; passing {
		search.Steps = func(from solver.State, spent, rank int) ([]solver.Step, error) {
			all, _ := steps(from, spent, rank)
			for _, step := range all {
				if cost := w.After(spent, step); step.Outcome == solver.Going && w.Affords(cost) {
					for cell := range w.Passed(from, step) {
						if reach(cell, cost); !w.spend(1) {
							return nil, w.run.Err
						}
					}
				}
			}
			return all, w.run.Err
		}
	}
	err := search.Spread(w.ctx, func(cost int, states []solver.State, _ int) bool {
		for _, state := range states {
			reach(w.Cell(state), cost)
		}
		return true
	})
	return least, err
}

// Passed yields the cells that a slide or a run goes over.
func (b *Board) Passed(from solver.State, m solver.Step) iter.Seq[int] {
	return func(yield func(int) bool) {
		if m.Move == Teleport || b.Rules.Moves[b.ClauseOf(m.Move)].Kind == syntax.Jump {
			return
		}
		d := b.Moves[m.Move]
		stride, to := (d.Up*b.Rows+d.Down)*b.Cols+d.Right, b.Cell(m.To)
		for cell := b.Cell(from) + stride; cell != to && yield(cell); {
			cell += stride
		}
	}
}

// Reached counts the cells that are stood on or passed over.
func (w *Wave) Reached() int {
	if w.Levels == nil {
		return 0
	}
	return w.Levels[len(w.Levels)-1].Reached
}

// Farthest is the greatest of their least costs.
func (w *Wave) Farthest() int {
	if w.Levels == nil {
		return 0
	}
	return w.Levels[len(w.Levels)-1].Cost
}

// Missed counts the open cells that are not reached.
func (w *Wave) Missed() int {
	missed := w.Open() - w.Reached()
	if w.Rules.Breaks != nil {
		for cell := range w.With(Wall) {
			missed += int(min(w.Ranks()[cell], 1))
		}
	}
	return missed
}

// Distances lists the least costs, with 0 for a wall and -1 for a missed cell.
func (w *Wave) Distances() []int {
	distances := make([]int, len(w.Cells))
	for cell, rank := range w.Ranks() {
		switch {
		case w.Roles[cell]&Wall != 0:
		case rank == 0:
			distances[cell] = -1
		default:
			distances[cell] = w.Levels[rank-1].Cost
		}
	}
	return distances
}

// Way returns the cells of a shortest route to one that is reached, from there back to a start. The board must be plain.
func (w *Wave) Way(to int) []int32 {
	way, ranks := []int32{int32(to)}, w.Ranks()
	for rank := ranks[to] - 1; rank > 0; rank-- {
		for _, m := range slices.Backward(w.Moves) {
			row, col := to/w.Cols-m.Down, to%w.Cols-m.Right
			if w.inside(row, col) && ranks[row*w.Cols+col] == rank && w.times[m.Clause].left(0) > 0 {
				to = row*w.Cols + col
				break
			}
		}
		way = append(way, int32(to))
	}
	return way
}

// Pair is two open cells, and the least cost from one to the other.
type Pair struct{ From, To, Cost int }

// Diameter returns the first of the pairs that are farthest apart. Its cells are -1 if no cell is open.
func (w *Walker) Diameter() (Pair, error) {
	best, farthestFrom := Pair{From: -1, To: -1}, w.farthestFrom
	if q, isQuick := w.quickly([]solver.State{0}); isQuick && w.IsPlain() {
		var err error
		if farthestFrom, err = q.farthestFrom(); err != nil {
			return best, err
		}
	}
	for cell, role := range w.Roles {
		if role&Wall != 0 {
			continue
		}
		w.spend(len(w.Cells))
		pair, err := farthestFrom(cell)
		if err = cmp.Or(err, w.run.Err); err != nil {
			return best, err
		}
		if best.From < 0 || pair.Cost > best.Cost {
			best = pair
		}
	}
	return best, w.ctx.Err()
}

func (w *Walker) farthestFrom(cell int) (Pair, error) {
	least, err := w.leastCosts([]solver.State{w.StateAt(cell)}, false)
	pair := Pair{cell, cell, 0}
	for to, cost := range least {
		if cost > pair.Cost && w.Roles[to]&Wall == 0 {
			pair.To, pair.Cost = to, cost
		}
	}
	return pair, err
}
