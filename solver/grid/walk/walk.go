// Package walk is what the games share in which someone crosses a grid, by steps or by a knight's jumps.
package walk

import (
	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// The moves. A jump goes by the hour that it points to on a clock, from 1 to 11.
const (
	Steps solver.Moves = "DRUL"
	Jumps solver.Moves = "abcdefgh"
)

var offsets = [256]struct{ rows, cols int8 }{
	'D': {1, 0}, 'R': {0, 1}, 'U': {-1, 0}, 'L': {0, -1},
	'a': {-2, 1}, 'b': {-1, 2}, 'c': {1, 2}, 'd': {2, 1}, 'e': {2, -1}, 'f': {1, -2}, 'g': {-1, -2}, 'h': {-2, -1},
}

// Arrows has one for each step and jump.
var Arrows = map[solver.Move]string{
	'L': "⬅️", 'U': "⬆️", 'D': "⬇️", 'R': "➡️",
	'a': "🕐", 'b': "🕑", 'c': "🕓", 'd': "🕔", 'e': "🕖", 'f': "🕗", 'g': "🕙", 'h': "🕚",
}

// The moves as rows of buttons.
var (
	StepPad = []solver.Moves{"LUDR"}
	JumpPad = []solver.Moves{"ghab", "fedc"}
)

// IsJump reports whether a move is a knight's.
func IsJump(m solver.Move) bool { return m >= 'a' }

// Offset returns where a move leads from the top left corner.
func Offset(m solver.Move) Spot { return Spot{Row: int(offsets[m].rows), Col: int(offsets[m].cols)} }

// Spot is a state: a cell, and what has been spent on the way to it, such as jumps or time.
type Spot struct{ Row, Col, Spent int }

// State packs a spot.
func (s Spot) State() solver.State { return solver.State(s.Spent)<<32 | solver.State(s.Row<<16|s.Col) }

// SpotOf unpacks one.
func SpotOf(s solver.State) Spot { return Spot{int(s >> 16 & 0xFFFF), int(s & 0xFFFF), int(s >> 32)} }

// Grid is all of an solver.Board but its Step and what it says.
type Grid struct {
	layout.Content
	*Style
	From, To Spot // To is off the grid if the goal is no cell
}

// Corners returns the grid that is crossed from top left to bottom right.
func Corners(c layout.Content, style *Style) Grid {
	return Grid{Content: c, Style: style, To: Spot{Row: c.Rows - 1, Col: c.Cols - 1}}
}

// Next returns where a move leads, and whether that is on the grid.
func (g *Grid) Next(from solver.State, m solver.Move) (Spot, bool) {
	to := SpotOf(from)
	to.Row, to.Col = to.Row+int(offsets[m].rows), to.Col+int(offsets[m].cols)
	return to, uint(to.Row) < uint(g.Rows) && uint(to.Col) < uint(g.Cols)
}

// Arrive is the result of a move that may be made.
func (g *Grid) Arrive(to Spot) (solver.State, solver.Outcome) {
	if to.Row == g.To.Row && to.Col == g.To.Col {
		return to.State(), solver.Won
	}
	return to.State(), solver.Going
}

// Cell numbers a spot's cell, row by row.
func (g *Grid) Cell(s Spot) int { return s.Row*g.Cols + s.Col }

// At returns what stands on a spot.
func (g *Grid) At(s Spot) layout.Symbol { return g.Cells[g.Cell(s)] }

// Start is the engine's.
func (g *Grid) Start() (solver.State, solver.Outcome) { return g.Arrive(g.From) }

// Index is the engine's, for a game in which only the cell matters.
func (g *Grid) Index(s solver.State) int { return g.Cell(SpotOf(s)) }

// Size goes with Index.
func (g *Grid) Size() (cells, layers int) { return g.Area(), 1 }
