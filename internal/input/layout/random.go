package layout

import (
	"errors"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
)

// Draw returns a random case that the judge could use, with no side longer than side if the judge allows that.
func (g *Layout) Draw(rng *rand.Rand, side int) Content {
	if g.Random != nil {
		return g.Random(rng)
	}
	if g.Maker != nil {
		return g.Maker.Draw(rng, Wish{Size: side})
	}
	// No board that small may have room for the pieces, or for a place that the rules name.
	const triesPerSide = 2000
	for ; ; side++ {
		if c, found := g.tryDraw(rng, side, triesPerSide); found {
			return c
		}
	}
}

// tryDraw draws by the fields and the legend, and gives up after some tries.
func (g *Layout) tryDraw(rng *rand.Rand, side, tries int) (_ Content, found bool) {
	for range tries {
		c := g.Fill(rng, g.Pick(func(f Field) int { return f.Draw(rng, side) }))
		// Once the request has ended no case passes, and solving any says so.
		if err := g.Validate(c); err == nil && g.Note(c).IsEmpty() || errors.Is(err, ErrStopped) {
			return c, true
		}
	}
	return Content{}, false
}

// Loose yields each number of a case that is neither a size nor a count, with its field: the head's, the tail's and the lists'.
func (g *Layout) Loose(c Content) iter.Seq2[Field, *int] {
	return func(yield func(Field, *int) bool) {
		numbers := c.Numbers
		for field := range g.Fields() {
			if field.Role.IsSize() || field.Role == IsCount {
				continue
			}
			if !yield(field.Within(c), &numbers[0]) {
				return
			}
			numbers = numbers[1:]
		}
		g.Items(c)(yield)
	}
}

// Fill returns a case with the given head, but for its places, and random content, which may not be valid.
func (g *Layout) Fill(rng *rand.Rand, values []int) Content {
	c := g.Blank(values)
	if g.Cells != nil {
		c.Cells = g.Cells.Draw(rng, c.Area())
	}
	for field, value := range g.Loose(Content{Rows: c.Rows, Cols: c.Cols, Numbers: c.Numbers}) {
		if field.Role.IsPlace() {
			*value = field.Min + rng.IntN(field.Max-field.Min+1)
		}
	}
	for field, value := range g.Items(c) {
		*value = field.Min + rng.IntN(field.Max-field.Min+1)
	}
	if g.Repair != nil {
		g.Repair(c)
	}
	return c
}

// Draw returns a value that the judge could use, and favours the ends of the range.
func (f Field) Draw(rng *rand.Rand, side int) int {
	most := f.Max
	switch {
	case f.Role.IsPlace():
		return f.Min // its range is not known before the sizes
	case f.Role == IsLayers:
		most = min(most, max(f.Min, 2, side/3))
	case f.Role == IsCount:
		most = min(most, 2*side*side/3)
	case f.Role.IsSize():
		most = min(most, max(f.Min, side))
	}
	switch toss := rng.IntN(16); {
	case toss == 0:
		return f.Min
	case toss == 1:
		return most
	case f.Role.IsSize():
		return f.Min + rng.IntN(most-f.Min+1)
	default: // as many of one digit as of five
		return f.Min - 1 + int(math.Pow(float64(most-f.Min+2), rng.Float64()))
	}
}

// Draw picks cells by weights that differ from board to board, and then places the pieces.
func (l *Legend) Draw(rng *rand.Rand, count int) []Symbol {
	bounds, total := make([]float64, len(l.Cells)), 0.0
	for i, cell := range l.Cells {
		share := rng.Float64()
		if i == 0 {
			share = (1 + share) / 2
		}
		if !cell.Once {
			total += share * float64(max(cell.Weight, 1))
		}
		bounds[i] = total
	}
	cells := make([]Symbol, count)
	for i := range cells {
		kind, _ := slices.BinarySearch(bounds, rng.Float64()*total)
		cells[i] = l.Cells[kind].Symbol
	}
	for _, cell := range l.Cells {
		if cell.Once {
			cells[rng.IntN(count)] = cell.Symbol
		}
	}
	return cells
}

// SpreadOut is for a Repair. It moves the lines of a list that point to one cell on to free ones, while there are
// any. Row and col tell which of a line's numbers are which, and first what they count from.
func (c Content) SpreadOut(lines [][]int, row, col, first int) {
	taken := make([]bool, c.Area())
	for _, line := range lines[:min(len(lines), len(taken))] {
		cell := (line[row]-first)*c.Cols + line[col] - first
		for taken[cell] {
			cell = (cell + 1) % len(taken)
		}
		taken[cell], line[row], line[col] = true, cell/c.Cols+first, cell%c.Cols+first
	}
}
