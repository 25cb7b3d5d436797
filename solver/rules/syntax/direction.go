package syntax

import "slices"

// Direction is how far one step goes down, to the right and up the storeys. The zero Direction waits.
type Direction struct{ Down, Right, Up int }

// The directions that have names. The sides are in the order of the alphabet: D, L, R, U.
var (
	Sides     = []Direction{{1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {-1, 0, 0}}
	Diagonals = []Direction{{1, -1, 0}, {1, 1, 0}, {-1, -1, 0}, {-1, 1, 0}}
	Knight    = []Direction{{-2, 1, 0}, {-1, 2, 0}, {1, 2, 0}, {2, 1, 0}, {2, -1, 0}, {1, -2, 0}, {-1, -2, 0}, {-2, -1, 0}}
	Stairs    = []Direction{{Up: 1}, {Up: -1}}
)

// Unit returns the shortest direction that points the same way.
func (d Direction) Unit() Direction {
	common, rest := max(d.Down, -d.Down), max(d.Right, -d.Right)
	for rest != 0 {
		common, rest = rest, common%rest
	}
	if common <= 1 {
		return d
	}
	return Direction{Down: d.Down / common, Right: d.Right / common}
}

// Reversed returns the opposite direction.
func (d Direction) Reversed() Direction { return Direction{-d.Down, -d.Right, -d.Up} }

// IsSquareTo reports whether two directions are at a right angle.
func (d Direction) IsSquareTo(other Direction) bool {
	return d.Down*other.Down+d.Right*other.Right+d.Up*other.Up == 0
}

// Letter returns a side's, or "" for any other direction.
func (d Direction) Letter() string { return []string{"", "D", "L", "R", "U"}[slices.Index(Sides, d)+1] }
