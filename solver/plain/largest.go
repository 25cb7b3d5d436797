package plain

import (
	"escapebot/internal/grammar"
	"escapebot/internal/pattern"
)

func largestMazes() []grammar.Case {
	const side = 100
	return []grammar.Case{
		pattern.All(open).Square(side),
		pattern.Scattered(open, wall).Crossing(side, open).Square(side),
		pattern.Winding(side, open, wall).Crossing(side, open).Square(side),
	}
}

func largestChessboards() []grammar.Case {
	const side, last = 300, 299
	return []grammar.Case{
		{Rows: side, Cols: side, Layers: 1, Lists: [][][]int{{{0, 0}}, {{last, last}}}},
		{Rows: side, Cols: side, Layers: 1, Lists: [][][]int{{{last, 0}}, {{0, last - 1}}}},
	}
}
