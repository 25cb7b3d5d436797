package marbles

// smallBoard is the most cells for which a search needs no heap.
const smallBoard = 128

// visited has a bit for each pair of cells: a row of blue cells for each red one.
// Large boards get their rows on first use, so memory follows the search.
type visited struct {
	small [smallBoard][smallBoard / 64]uint64
	large [][]uint64
}

// add returns 1 if the state is new, and otherwise 0.
func (v *visited) add(m marbles) int {
	word := &v.small[m.red%smallBoard][m.blue%smallBoard/64]
	if v.large != nil {
		if v.large[m.red] == nil {
			v.large[m.red] = make([]uint64, len(v.large)/64+1)
		}
		word = &v.large[m.red][m.blue/64]
	}
	before := *word
	*word |= 1 << (m.blue % 64)
	return int(^before >> (m.blue % 64) & 1)
}
