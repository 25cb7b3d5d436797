package marbles

import "slices"

// stops has the result of every roll, by cell and direction.
type stops [][len(tilts)]cell

// fill works from the far end of each direction, so that a cell can copy the stop of the one ahead.
// A wall holds the cell before it, so that copying needs no look ahead and compiles to no branch.
func (s stops) fill(b *board) {
	const down, right, up, left = 0, 1, 2, 3
	width := b.cols
	inner := b.cells[width : len(b.cells)-int(width)] // without the first row and the last
	above, here, below := s[:len(inner)], s[width:][:len(inner)], s[2*width:][:len(inner)]
	for col := range width {
		last := cell(len(inner)) - 1 - col
		above[col][up], below[last][down] = col+width, last+width
	}
	var across cell
	for i, kind := range inner {
		along, under, after := above[i][up], cell(i)+2*width, cell(i)+width+1
		if kind == wall {
			along, across = under, after
		}
		here[i][up], here[i][left] = along, across
	}
	for i, kind := range slices.Backward(inner) {
		along, over, before := below[i][down], cell(i), cell(i)+width-1
		if kind == wall {
			along, across = over, before
		}
		here[i][down], here[i][right] = along, across
	}
	// The hole cuts short every roll that would pass over it.
	for d, stride := range b.strides {
		for at := b.hole; b.cells[at] != wall; at -= stride {
			s[at][d] = b.hole
		}
	}
}
