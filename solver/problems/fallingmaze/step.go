package fallingmaze

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

const (
	side = 8

	start cell = side * (side - 1)
	goal  cell = side - 1

	// keypad lays the moves out as they point: U, D, L and R as in the marble
	// escape, the diagonals as the keys around S, and S to stay.
	keypad = "QUELSRZDC"
	// moves puts those that lead towards the goal first.
	moves = "EURQLSCDZ"
)

// cell numbers the cells row by row.
type cell int

// cells is a set of cells, one bit each.
type cells uint64

func (s cells) has(at cell) bool { return s>>at&1 != 0 }

// after returns where walls are some seconds later. The bottom row's are shifted out.
func (s cells) after(seconds int) cells { return s << (side * seconds) }

type board struct{ walls cells }

func newBoard(c layout.Content) solver.Board {
	var walls cells
	for _, symbol := range slices.Backward(c.Cells) {
		walls <<= 1
		if symbol == wall {
			walls++
		}
	}
	return board{walls}
}

// position is the player's cell and the time, which stops counting once no wall is left.
type position struct {
	at     cell
	second int
}

func (p position) pack() solver.State { return solver.State(p.second)<<8 | solver.State(p.at) }

func unpack(s solver.State) position { return position{cell(s & 0xFF), int(s >> 8)} }

// next returns the position one move later, and whether it is within the given number of rows.
func (p position) next(m solver.Move, rows int) (position, bool) {
	key := strings.IndexByte(keypad, byte(m))
	row, col := int(p.at/side)+key/3-1, int(p.at%side)+key%3-1
	return position{cell(row*side + col), min(p.second+1, side)}, row >= 0 && row < rows && col >= 0 && col < side
}

func (b board) Start() (solver.State, solver.Outcome) {
	return position{at: start}.pack(), solver.Going
}

// Size has a layer for each second in which there are walls, and one for all the time after.
func (b board) Size() (cells, layers int) { return side * side, side + 1 }

func (b board) Index(s solver.State) int { return unpack(s).second*side*side + int(unpack(s).at) }

func (b board) Step(s solver.State, m solver.Move) (solver.State, solver.Outcome) {
	second := unpack(s).second
	return step(s, m, b.walls.after(second), b.walls.after(second+1))
}

// step moves the player among the walls as they are before and after they fall.
func step(s solver.State, m solver.Move, before, after cells) (solver.State, solver.Outcome) {
	switch to, inside := unpack(s).next(m, side); {
	case !inside || before.has(to.at):
		return s, solver.Illegal
	case to.at == goal:
		return to.pack(), solver.Won
	case after.has(to.at):
		return to.pack(), solver.Lost
	default:
		return to.pack(), solver.Going
	}
}
