package budget

import (
	"escapebot/internal/input/layout"
	"escapebot/solver/grid/pattern"
)

// largestLimited makes the inputs of a problem whose head has these numbers besides its sizes.
func largestLimited(side int, numbers ...int) func() []layout.Content {
	return func() []layout.Content {
		const thick = 20 // more than anyone can break or jump, so a search sees every state
		return []layout.Content{
			pattern.Scattered(open, wall).Crossing(side, open).Square(side, numbers...),
			pattern.Winding(side, open, wall).With(side-1, open).Square(side, numbers...),
			pattern.Scattered(open, wall).Clearing(0, open, open).Patch(side-thick, thick, pattern.All(wall)).With(side-1, open).Square(side, numbers...),
		}
	}
}

func largestDigs() []layout.Content {
	const side = 100
	return []layout.Content{
		pattern.All(open).Square(side),
		pattern.Mixed(open, wall).Crossing(side, open).Square(side),
		pattern.All(wall).With(0, open).With(side-1, open).Square(side),
		pattern.Winding(side, open, wall).With(side-1, open).Square(side),
	}
}

func largestCaves() []layout.Content {
	const side = 125
	return []layout.Content{
		pattern.Mixed(caveStyle.Legend.Common()...).Square(side),
		pattern.All('9').Square(side),
		pattern.Winding(side, '0', '9').Square(side),
	}
}
