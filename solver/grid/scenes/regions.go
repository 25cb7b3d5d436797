package scenes

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
)

// Regions is those of a grid, numbered from 1 in the order in which a scan from the top left meets them.
type Regions struct {
	layout.Content
	Numbers []int32 // by cell; 0 outside every region
	Firsts  []int   // each one's first cell
	Sizes   []int
}

// Filled returns the regions of a flood.
func Filled(c layout.Content, f *flood.Flood) Regions {
	r := Regions{Content: c, Numbers: make([]int32, len(c.Cells))}
	for region := range f.Regions() {
		r.Firsts, r.Sizes = append(r.Firsts, int(region[0])), append(r.Sizes, len(region))
		for _, cell := range region {
			r.Numbers[cell] = int32(len(r.Sizes))
		}
	}
	return r
}

// Tell says how large a region is, with any more that there is to say of that, and where it is.
func (r Regions) Tell(number int, more ...text.Text) text.Text {
	size := text.Join(", ", append([]text.Text{text.Cells(r.Sizes[number-1])}, more...)...)
	return text.Say("%s, starting at %s", "%s, %s에서 시작", size, Where(r.Content, r.Firsts[number-1]))
}

// Paint gives the regions up to a number a tile and a label.
func (r Regions) Paint(scene render.Scene, last int, tile func(cell, number int) *render.Tile) render.Scene {
	isShown := func(cell int) bool { return r.Numbers[cell] > 0 && int(r.Numbers[cell]) <= last }
	for cell, number := range r.Numbers {
		if isShown(cell) {
			scene.Ground[cell] = tile(cell, int(number))
		}
	}
	scene.Label = func(cell int) string {
		if !isShown(cell) {
			return ""
		}
		return strconv.Itoa(int(r.Numbers[cell]))
	}
	return scene
}

// Replay shows every region in a colour, and then fills them in turn.
func (r Regions) Replay(region Noun, ground func() render.Scene) solver.Replay {
	colours := sync.OnceValue(r.colours)
	return solver.Replay{
		Steps:    len(r.Sizes),
		Progress: region.Nth,
		Event: func(step int) text.Text {
			switch {
			case step > 0:
				return r.Tell(step)
			case r.Sizes == nil:
				return text.Text{}
			default:
				return text.Say("each %[1]s has a colour", "%[2]s마다 색을 칠했어요", region.One, region.Korean)
			}
		},
		Scenes: func(step int) []render.Scene {
			tiles := colours()
			return []render.Scene{r.Paint(ground(), cmp.Or(step, len(r.Sizes)), func(_, number int) *render.Tile { return tiles[number] })}
		},
	}
}

// colours gives the regions the paints in turn, but never one paint to two that lie side by side, and if it can, not to two that
// touch at a corner. A flat map always has a region with five neighbours at most. That one is painted last, so six paints are enough.
func (r Regions) colours() []*render.Tile {
	beside, near := r.touching(0), r.touching(-1, 0, 1)
	tiles := make([]*render.Tile, len(r.Sizes)+1)
	for _, number := range slices.Backward(peel(beside)) {
		turn := (int(number) + len(Paints) - 1) % len(Paints)
		paints := slices.Concat(Paints[turn:], Paints[:turn])
		firstFree := func(others []int32) *render.Tile {
			for _, paint := range paints {
				if !slices.ContainsFunc(others, func(other int32) bool { return tiles[other] == paint }) {
					return paint
				}
			}
			return nil
		}
		tiles[number] = cmp.Or(firstFree(near[number]), firstFree(beside[number]))
	}
	for number, tile := range tiles[1:] {
		tiles[number+1] = cmp.Or(tile, Paints[number%len(Paints)])
	}
	return tiles
}

// mostColoured is the most cells whose neighbours are looked at. On a larger board a cell is about a pixel.
const mostColoured = 1 << 18

// touching lists each region's neighbours: those beside its cells, and those in the rows above and below at some offsets.
func (r Regions) touching(offsets ...int) [][]int32 {
	if len(r.Numbers) > mostColoured {
		return nil
	}
	others := make([][]int32, len(r.Sizes)+1)
	for cell, one := range r.Numbers {
		meet := func(col, to int) {
			if uint(col) >= uint(r.Cols) || to >= len(r.Numbers) {
				return
			}
			if other := r.Numbers[to]; one != 0 && other != 0 && one != other {
				others[one], others[other] = append(others[one], other), append(others[other], one)
			}
		}
		meet(cell%r.Cols+1, cell+1)
		for _, offset := range offsets {
			meet(cell%r.Cols+offset, cell+r.Cols+offset)
		}
	}
	for number := range others {
		slices.Sort(others[number])
		others[number] = slices.Compact(others[number])
	}
	return others
}

// peel orders the regions so that each has fewer neighbours after it than there are paints. It leaves out any for which it cannot.
func peel(neighbours [][]int32) (order []int32) {
	left := make([]int, len(neighbours))
	for number, others := range slices.Backward(neighbours) {
		if left[number] = len(others); left[number] < len(Paints) {
			order = append(order, int32(number))
		}
	}
	for i := 0; i < len(order); i++ {
		for _, other := range neighbours[order[i]] {
			if left[other]--; left[other] == len(Paints)-1 {
				order = append(order, other)
			}
		}
	}
	return order
}
