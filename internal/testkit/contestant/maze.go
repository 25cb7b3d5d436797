package contestant

import (
	"math"
	"slices"
	"strings"
)

const (
	mazeSide = 8
	emptyRow = "........"
	// mazeHorizon is ample: eight seconds clear the walls, and seven more cross the board.
	mazeHorizon = 20
)

var (
	mazeStart = cell{mazeSide - 1, 0}
	mazeGoal  = cell{0, mazeSide - 1}
	mazeSteps = []cell{{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
)

// maze is the walls at one moment.
type maze []string

func (m maze) free(c cell) bool {
	return c.row >= 0 && c.row < mazeSide && c.col >= 0 && c.col < mazeSide && m[c.row][c.col] != '#'
}

func (m maze) walk(from, step cell) (to cell, legal bool) {
	to = from.plus(step)
	return to, m.free(to)
}

func (m maze) fall() maze { return append(maze{emptyRow}, m[:mazeSide-1]...) }

// Second plays one second of the maze: rows are the walls now, and the player
// at (row, col) steps by (dRow, dCol). legal is false for a step off the board,
// into a wall or longer than one cell; then no wall falls and alive is false
// too. Otherwise alive is false when a wall lands on the player.
func Second(rows []string, row, col, dRow, dCol int) (after []string, legal, alive bool) {
	step := cell{dRow, dCol}
	to, legal := maze(rows).walk(cell{row, col}, step)
	if !legal || !slices.Contains(mazeSteps, step) {
		return slices.Clone(rows), false, false
	}
	fallen := maze(rows).fall()
	return fallen, true, fallen.free(to)
}

// FastestEscape returns the fewest seconds to stand on the top right cell, or -1.
func FastestEscape(rows []string) int { return newMazeSolver().search(rows) }

// mazeSolver is a search, second by second, with parts that a mistake can replace.
type mazeSolver struct {
	capacity int // positions kept from one second to the next
	fall     func(m maze) maze
	key      func(second int, c cell) int // what the visited set remembers
	won      func(m maze, c cell) bool
}

func newMazeSolver() *mazeSolver {
	return &mazeSolver{
		capacity: math.MaxInt,
		fall:     maze.fall,
		key:      func(second int, c cell) int { return (second*mazeSide+c.row)*mazeSide + c.col },
		won:      func(_ maze, c cell) bool { return c == mazeGoal },
	}
}

func (s *mazeSolver) search(m maze) int {
	seen := map[int]bool{s.key(0, mazeStart): true}
	positions := []cell{mazeStart}
	for second := 1; second <= mazeHorizon && len(positions) > 0; second++ {
		fallen := s.fall(m)
		var survivors []cell
		for _, from := range positions {
			for _, step := range mazeSteps {
				to, legal := m.walk(from, step)
				if !legal || !fallen.free(to) {
					continue
				}
				if s.won(fallen, to) {
					return second
				}
				if key := s.key(second, to); !seen[key] && len(survivors) < s.capacity {
					seen[key] = true
					survivors = append(survivors, to)
				}
			}
		}
		m, positions = fallen, survivors
	}
	return -1
}

func (s *mazeSolver) run(input string) string {
	if s.search(strings.Fields(input)) < 0 {
		return "0\n"
	}
	return "1\n"
}
