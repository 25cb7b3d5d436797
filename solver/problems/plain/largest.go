package plain

import (
	"escapebot/internal/input/layout"
	"escapebot/solver/grid/pattern"
)

func largestMazes() []layout.Content {
	const side = 100
	return []layout.Content{
		pattern.All(open).Square(side),
		pattern.Scattered(open, wall).Crossing(side, open).Square(side),
		pattern.Winding(side, open, wall).Crossing(side, open).Square(side),
	}
}

func largestChessboards() []layout.Content {
	const side, last = 300, 299
	return []layout.Content{
		{Rows: side, Cols: side, Layers: 1, Lists: [][][]int{{{0, 0}}, {{last, last}}}},
		{Rows: side, Cols: side, Layers: 1, Lists: [][][]int{{{last, 0}}, {{0, last - 1}}}},
	}
}
