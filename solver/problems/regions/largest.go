package regions

import (
	"escapebot/internal/input/layout"
	"escapebot/solver/grid/pattern"
)

// fullAndSplit has the largest region, the most regions, and something between.
func fullAndSplit(side int, cell, other layout.Symbol) []layout.Content {
	return []layout.Content{pattern.All(cell).Square(side), pattern.Chessboard(cell, other).Square(side), pattern.Mixed(cell, other).Square(side)}
}

func largestFields() []layout.Content {
	fields := fullAndSplit(50, taken, bare)
	for i, c := range fields {
		var lines [][]int
		for at := range layout.Holding(c.Cells, taken) {
			lines = append(lines, []int{at % c.Cols, at / c.Cols})
		}
		fields[i].Cells, fields[i].Lists = nil, [][][]int{lines}
	}
	return fields
}

func largestTowns() []layout.Content { return fullAndSplit(25, taken, bare) }

func largestPictures() []layout.Content {
	const side = 100
	return append(fullAndSplit(side, 'R', 'G'), pattern.Mixed('R', 'G', 'B').Square(side))
}

// largestLabs have the most ways to build. In the second, no three walls hold the virus back.
func largestLabs() []layout.Content {
	const side = 8
	return []layout.Content{
		pattern.All(clean).With(0, virus).With(1, virus).Square(side),
		pattern.All(clean).With(2, virus).With(5, virus).Square(side),
	}
}
