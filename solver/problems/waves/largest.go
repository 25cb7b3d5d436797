package waves

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/grid/pattern"
)

func largestTrays() []layout.Content {
	const side = 1000
	return []layout.Content{
		pattern.All(unripe).With(0, ripe).Square(side),
		pattern.Mixed(unripe, ripe).Square(side),
		pattern.Winding(side, unripe, empty).With(0, ripe).Square(side),
	}
}

func largestBoxes() []layout.Content {
	const side = 100
	stack := func(bottom, others pattern.Pattern) layout.Content {
		c := bottom.Square(side)
		c.Layers, c.Cells = side, append(c.Cells, slices.Repeat(others.Square(side).Cells, side-1)...)
		return c
	}
	return []layout.Content{
		stack(pattern.All(unripe).With(0, ripe), pattern.All(unripe)),
		stack(pattern.All(ripe), pattern.Mixed(unripe, ripe)),
		stack(pattern.Winding(side, unripe, empty).With(0, ripe), pattern.Winding(side, unripe, empty)),
	}
}

func largestMaps() []layout.Content {
	const side = 1000
	return []layout.Content{
		pattern.All(open).With(side-1, target).Square(side),
		pattern.Scattered(open, blocked).Clearing(side/2, open, target).Square(side),
		pattern.Winding(side, open, blocked).With(0, target).Square(side),
	}
}

func largestIslands() []layout.Content {
	const side = 50
	return []layout.Content{pattern.Winding(side, land, water).Square(side), pattern.Scattered(land, water).Square(side), pattern.All(land).Square(side)}
}
