package chased

import (
	"cmp"

	"escapebot/internal/input/layout"
	"escapebot/solver/grid/pattern"
)

// largest makes a setting's inputs. Each has a wall around it, with the one way out at the bottom right.
func (s *setting) largest(side int) func() []layout.Content {
	walled := func(inside pattern.Pattern) layout.Content {
		c := pattern.All(s.wall).Patch(1, side-2, inside).Square(side)
		c.Cells[len(c.Cells)-2] = cmp.Or(s.den, floor)
		return c
	}
	return func() []layout.Content {
		return []layout.Content{
			walled(pattern.All(floor).With(0, s.hazard).With(side/2, s.runner)),
			walled(pattern.Winding(side-2, floor, s.wall).With(0, s.runner).With(side-3, floor)),
			walled(pattern.Scattered(floor, s.wall).Patch(side/2, side, pattern.Mixed(floor, s.hazard)).Clearing(0, floor, s.runner)),
		}
	}
}
