package routes

import (
	"cmp"

	"escapebot/internal/input/layout"
	"escapebot/solver/grid/pattern"
)

func largestMazes() []layout.Content {
	const side, open, wall = 100, '1', '0'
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
		pattern.Mixed(layout.Symbols("0123456789")...).Square(side),
		pattern.All('9').Square(side),
		pattern.Winding(side, '0', '9').Square(side),
	}
}

// largest makes a setting's inputs. Each has a wall around it, with the one way out at the bottom right.
func (s setting) largest(side int) func() []layout.Content {
	enclosed := func(inside pattern.Pattern) layout.Content {
		c := pattern.All(s.wall).Patch(1, side-2, inside).Square(side)
		c.Cells[len(c.Cells)-2] = cmp.Or(s.den, floor)
		return c
	}
	return func() []layout.Content {
		return []layout.Content{
			enclosed(pattern.All(floor).With(0, s.hazard).With(side/2, s.runner)),
			enclosed(pattern.Winding(side-2, floor, s.wall).With(0, s.runner).With(side-3, floor)),
			enclosed(pattern.Scattered(floor, s.wall).Patch(side/2, side, pattern.Mixed(floor, s.hazard)).Clearing(0, floor, s.runner)),
		}
	}
}

func largestObstacles() []layout.Content {
	const side = 40
	dense := func() pattern.Pattern { return pattern.Mixed(open, wall, wall, wall).Crossing(side, open) }
	return []layout.Content{dense().Square(side, 25), dense().Square(side, side*side), pattern.All(open).Square(side, 70)}
}
