package budget

import (
	"escapebot/internal/grammar"
	"escapebot/internal/pattern"
)

// largestLimited makes the inputs of a problem whose head has these numbers besides its sizes.
func largestLimited(side int, numbers ...int) func() []grammar.Case {
	return func() []grammar.Case {
		const thick = 20 // more than anyone can break or jump, so a search sees every state
		return []grammar.Case{
			pattern.Scattered(open, wall).Crossing(side, open).Square(side, numbers...),
			pattern.Winding(side, open, wall).With(side-1, open).Square(side, numbers...),
			pattern.Scattered(open, wall).Clearing(0, open, open).Patch(side-thick, thick, pattern.All(wall)).With(side-1, open).Square(side, numbers...),
		}
	}
}

func largestDigs() []grammar.Case {
	const side = 100
	return []grammar.Case{
		pattern.All(open).Square(side),
		pattern.Mixed(open, wall).Crossing(side, open).Square(side),
		pattern.All(wall).With(0, open).With(side-1, open).Square(side),
		pattern.Winding(side, open, wall).With(side-1, open).Square(side),
	}
}

func largestCaves() []grammar.Case {
	const side = 125
	return []grammar.Case{
		pattern.Mixed(caveStyle.Legend.Common()...).Square(side),
		pattern.All('9').Square(side),
		pattern.Winding(side, '0', '9').Square(side),
	}
}
