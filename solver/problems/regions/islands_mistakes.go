package regions

import (
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
)

// withPeakMistake adds one to those of 2468's line that random boards hide, since their best level is seldom above a whole row.
func withPeakMistake(p *solver.Problem) *solver.Problem {
	peak := solver.Mistake{
		Cause: text.Say("The greatest height is taken from one row alone", "가장 높은 곳을 한 행에서만 찾음"),
		Fix: text.Say("`max(max(area))` picks a row by its first cells, and only then looks inside it. Use `max(map(max, area))`.",
			"`max(max(area))`는 앞쪽 칸을 기준으로 행 하나를 고른 뒤 그 안에서만 찾아요. `max(map(max, area))`를 쓰세요."),
		Variants: []solver.Variant{levelsUpToPeak(-1), levelsUpToPeak(0)},
		Witness:  "3\n2 2 2\n1 9 5\n1 5 9\n",
	}
	ofLine := p.Mistakes
	p.Mistakes = func() []solver.Mistake { return append([]solver.Mistake{peak}, ofLine()...) }
	return p
}

// levelsUpToPeak tries the levels from 0 to that row's peak, plus an offset.
func levelsUpToPeak(offset int) solver.Program {
	return func(c solver.Case) string {
		var heights []int
		for _, cell := range c.Cells {
			heights = append(heights, cell.Int())
		}
		row := slices.MaxFunc(slices.Collect(slices.Chunk(heights, c.Cols)), slices.Compare)
		most := 0
		for level := 0; level <= slices.Max(row)+offset; level++ {
			areas := 0
			for range flood.New(c.Content, func(cell layout.Symbol) bool { return cell.Int() > level }).Regions() {
				areas++
			}
			most = max(most, areas)
		}
		return strconv.Itoa(most)
	}
}
