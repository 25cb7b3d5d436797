package board

import (
	"iter"
	"slices"

	"escapebot/solver"
)

// layer is the states that are so many moves from the starts.
type layer struct {
	states []solver.State
	cuts   []int // where each band ends; none if each state is a band of its own
}

func newLayer(starts []solver.State, banded bool) layer {
	l := layer{states: slices.Clone(starts)}
	if banded {
		l.cuts = []int{len(starts)}
	}
	return l
}

func (l layer) emptied() layer { return layer{l.states[:0], l.cuts[:0]} }

func (l layer) bands() iter.Seq[[]solver.State] {
	return func(yield func([]solver.State) bool) {
		for i, begin := 0, 0; begin < len(l.states); i++ {
			end := begin + 1
			if len(l.cuts) > 0 {
				end = l.cuts[i]
			}
			if end > begin && !yield(l.states[begin:end]) {
				return
			}
			begin = end
		}
	}
}
