package marbles

import (
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// tilts is in the order that breaks ties. The first two lead to higher cells,
// and the even ones are vertical.
const tilts = "DRUL"

// direction is an index into tilts.
type direction uint8

func directionOf(m solver.Move) direction { return direction(strings.IndexByte(tilts, byte(m))) }

// cell numbers the cells row by row.
type cell uint16

// marbles is where both marbles are. One that has dropped is on the hole.
type marbles struct{ red, blue cell }

func (m marbles) pack() solver.State { return solver.State(m.red)<<16 | solver.State(m.blue) }

func unpack(s solver.State) marbles { return marbles{cell(s >> 16), cell(s)} }

type board struct {
	cells []layout.Symbol
	// strides step one cell in each direction; up and left rely on wrapping.
	strides [len(tilts)]cell
	start   marbles
	hole    cell
	cols    cell
}

func newBoard(c layout.Content) solver.Board {
	find := func(piece layout.Symbol) cell { return cell(layout.Index(c.Cells, piece)) }
	cols := cell(c.Cols)
	return &board{c.Cells, [...]cell{cols, 1, -cols, ^cell(0)}, marbles{find('R'), find('B')}, find('O'), cols}
}

// roll tells where a lone marble comes to rest.
func (b *board) roll(at cell, d direction) cell {
	for stride := b.strides[d]; at != b.hole && b.cells[at+stride] != wall; {
		at += stride
	}
	return at
}

func (b *board) tilt(from marbles, d direction) marbles {
	return b.settle(from, marbles{b.roll(from.red, d), b.roll(from.blue, d)}, d)
}

// settle takes where each marble would stop if alone. If they meet, the one behind
// backs off, unless they meet in the hole, where a marble blocks nothing.
//
//	#.R.B#  tilted left is  #RB..#
//	#OR.B#  tilted left drops both
func (b *board) settle(from, to marbles, d direction) marbles {
	if to.red == to.blue && to.red != b.hole {
		if from.redTrails(d) {
			to.red -= b.strides[d]
		} else {
			to.blue -= b.strides[d]
		}
	}
	return to
}

// redTrails reports whether red is behind blue, when both are in one line.
func (m marbles) redTrails(d direction) bool { return (m.red < m.blue) == (d < 2) }

func (b *board) Start() (solver.State, solver.Outcome) { return b.start.pack(), solver.Going }

// Size has a layer for each cell that blue may be on, so a table of distances follows red.
func (b *board) Size() (cells, layers int) { return len(b.cells), len(b.cells) }

func (b *board) Index(s solver.State) int {
	return int(unpack(s).blue)*len(b.cells) + int(unpack(s).red)
}

func (b *board) Step(s solver.State, m solver.Move) (solver.State, solver.Outcome) {
	to := b.tilt(unpack(s), directionOf(m))
	return to.pack(), b.outcome(to)
}

func (b *board) outcome(m marbles) solver.Outcome {
	switch b.hole {
	case m.blue:
		return solver.Lost
	case m.red:
		return solver.Won
	default:
		return solver.Going
	}
}
