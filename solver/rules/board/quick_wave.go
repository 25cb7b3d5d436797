package board

import (
	"cmp"
	"slices"
	"sync"
)

// Ranks returns the fewest moves to each cell plus 1, or 0. They are nil if the rules do not allow the quick search.
func (w *Walker) Ranks() ([]int32, error) {
	q, isQuick := w.quickly(w.Starts)
	if !isQuick {
		return nil, nil
	}
	if err := q.exhaust(); err != nil {
		return nil, err
	}
	return q.ranks(), nil
}

// exhaust searches with no goal to stop at.
func (q *quick[P]) exhaust() error {
	if err := q.lay(false); err != nil {
		return err
	}
	q.advanceAll()
	q.layers = append(q.layers, len(q.queue))
	return cmp.Or(q.run.Err, q.ask(len(q.places)+8*len(q.layers), 4))
}

// wave is for rules with no allowance, under which a cell is queued once.
func (q *quick[P]) wave() (*Wave, error) {
	if err := q.exhaust(); err != nil {
		return nil, err
	}
	w := &Wave{Board: q.Board, Levels: make([]Level, 0, len(q.layers)), Ranks: sync.OnceValue(q.ranks)}
	for depth, end := range q.layers[1:] {
		if end > q.layers[depth] {
			w.Levels = append(w.Levels, Level{Cost: depth, Reached: end})
		}
	}
	return w, nil
}

func (q *quick[P]) ranks() []int32 {
	ranks := make([]int32, len(q.places))
	for depth, end := range slices.Backward(q.layers[1:]) {
		for _, s := range q.queue[q.layers[depth]:end] {
			ranks[q.at(s)] = int32(depth + 1)
		}
	}
	for row := range q.Rows * q.Content.Layers {
		copy(ranks[row*q.Cols:][:q.Cols], ranks[q.placeOf(row*q.Cols):])
	}
	return ranks[:len(q.Cells)]
}

// farthestFrom returns what finds the farthest cell from any one, on a plain board that is laid only once.
func (q *quick[P]) farthestFrom() (func(cell int) (Pair, error), error) {
	err := q.lay(false)
	unvisited := slices.Clone(q.places)
	return func(cell int) (Pair, error) {
		copy(q.places, unvisited)
		q.starts = append(q.starts[:0], q.StateAt(cell))
		q.advanceAll()
		last := int(q.queue[len(q.queue)-1])
		steps, _ := slices.BinarySearch(q.layers, len(q.queue))
		return Pair{cell, (last/q.width-q.margin)*q.Cols + last%q.width - q.margin, steps - 1}, q.run.Err
	}, err
}
