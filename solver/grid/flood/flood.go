// Package flood has the two tools that processes are written with: the
// distances from a set of cells, and the regions of a grid.
package flood

import (
	"iter"
	"sort"

	"escapebot/internal/input/layout"
)

// The distances of cells that have none.
const (
	Unreached = -1
	Closed    = -2
)

// Flood spreads through the sides of cells, and between layers.
type Flood struct {
	// Steps has each cell's distance. Set one to Closed or Unreached to close or open it.
	Steps []int32
	// Joins, if set, says whether two open neighbours are connected.
	Joins func(from, to int) bool

	cols, layer int // cells in a row and in a layer
	queue       []int32
}

// Blank returns a flood over a case's grid, whose Steps are still to be set.
func Blank(c layout.Content) *Flood {
	return &Flood{Steps: make([]int32, len(c.Cells)), cols: c.Cols, layer: c.Rows * c.Cols, queue: make([]int32, 0, len(c.Cells))}
}

// New returns a flood that can enter the cells of a case for which open holds.
func New(c layout.Content, open func(cell layout.Symbol) bool) *Flood {
	f := Blank(c)
	f.Reset(c.Cells, open)
	return f
}

// Not is an open that holds for all cells but one kind.
func Not(closed layout.Symbol) func(layout.Symbol) bool {
	return func(cell layout.Symbol) bool { return cell != closed }
}

// Only is an open that holds for one kind of cell.
func Only(open layout.Symbol) func(layout.Symbol) bool {
	return func(cell layout.Symbol) bool { return cell == open }
}

// Find lists the cells of one kind.
func Find(cells []layout.Symbol, kind layout.Symbol) (found []int32) {
	for cell := range layout.Holding(cells, kind) {
		found = append(found, int32(cell))
	}
	return found
}

// Reset forgets all that has been reached, and opens the cells anew.
func (f *Flood) Reset(cells []layout.Symbol, open func(cell layout.Symbol) bool) {
	var known [256]int32 // spares a call for each of the cells that are ASCII or a little below 0
	steps := f.Steps[:len(cells)]
	for i, cell := range cells {
		slot := uint32(cell + 128)
		if slot < uint32(len(known)) && known[slot] != 0 {
			steps[i] = known[slot]
			continue
		}
		steps[i] = Closed
		if open(cell) {
			steps[i] = Unreached
		}
		if slot < uint32(len(known)) {
			known[slot] = steps[i]
		}
	}
}

// Forget makes cells unreached again.
func (f *Flood) Forget(cells []int32) {
	for _, cell := range cells {
		f.Steps[cell] = Unreached
	}
}

// From spreads into unreached cells. It returns the sources and the cells that
// it reached, nearest first, in a slice that the next call reuses.
func (f *Flood) From(sources ...int32) []int32 {
	steps, queue := f.Steps, f.queue[:0]
	queue = append(queue, sources...)
	for _, source := range sources {
		steps[source] = 0
	}
	cols, layer, stacked := uint32(f.cols), uint32(f.layer), f.layer < len(steps)
	for head := 0; head < len(queue); head++ {
		from := uint32(queue[head])
		further := steps[from] + 1
		enter := func(exists bool, to uint32) {
			if exists && steps[to] == Unreached && (f.Joins == nil || f.Joins(int(from), int(to))) {
				steps[to], queue = further, append(queue, int32(to))
			}
		}
		inLayer, col := from, from%cols
		if stacked {
			inLayer %= layer
			enter(from >= layer, from-layer)
			enter(int(from+layer) < len(steps), from+layer)
		}
		enter(inLayer >= cols, from-cols)
		enter(col > 0, from-1)
		enter(col+1 < cols, from+1)
		enter(inLayer+cols < layer, from+cols)
	}
	return queue
}

// Farthest returns the distance of a wave's last cell, or 0 if it has none. A wave is what From returns.
func (f *Flood) Farthest(wave []int32) int {
	if len(wave) == 0 {
		return 0
	}
	return int(f.Steps[wave[len(wave)-1]])
}

// Within counts the cells of a wave that are at most so many steps away.
func (f *Flood) Within(wave []int32, steps int) int {
	return sort.Search(len(wave), func(i int) bool { return int(f.Steps[wave[i]]) > steps })
}

// Regions yields the cells of each unreached region, from the top left, in a slice that the next reuses.
func (f *Flood) Regions() iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		for cell := range f.Steps {
			if f.Steps[cell] == Unreached && !yield(f.From(int32(cell))) {
				return
			}
		}
	}
}

// Neighbours yields the cells beside one, on a grid of one layer.
func (f *Flood) Neighbours(cell int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		cols := int32(f.cols)
		_ = (cell < cols || yield(cell-cols)) &&
			(cell%cols == 0 || yield(cell-1)) &&
			(cell%cols == cols-1 || yield(cell+1)) &&
			(int(cell+cols) >= f.layer || yield(cell+cols))
	}
}

// Way returns a shortest way from a source to a cell that has been reached, both ends included.
func (f *Flood) Way(to int32) []int32 {
	way := make([]int32, f.Steps[to]+1)
	for steps := f.Steps[to]; steps >= 0; steps-- {
		way[steps] = to
		for before := range f.Neighbours(to) {
			if f.Steps[before] == steps-1 {
				to = before
				break
			}
		}
	}
	return way
}
