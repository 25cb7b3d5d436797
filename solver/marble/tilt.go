package marble

import (
	"strings"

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
	// stops tells where a lone marble comes to rest, by cell and direction.
	stops [][len(tilts)]cell
	// strides step one cell in each direction; up and left rely on wrapping.
	strides [len(tilts)]cell
	start   marbles
	hole    cell
	grid    solver.Grid
}

func newBoard(g solver.Grid, start marbles, hole cell) *board {
	cells, width := g.Cells(), cell(len(g[0]))
	b := &board{make([][len(tilts)]cell, len(cells)), [...]cell{width, 1, -width, ^cell(0)}, start, hole, g}
	fill := func(at cell, d direction) {
		switch next := at + b.strides[d]; {
		case cells[at] == solver.Wall:
		case at == hole || cells[next] == solver.Wall:
			b.stops[at][d] = at
		default:
			b.stops[at][d] = b.stops[next][d]
		}
	}
	// Each cell copies from its neighbour, so each direction is filled from its far end.
	for first := range cell(len(cells)) {
		last := cell(len(cells)) - 1 - first
		fill(last, 0)
		fill(last, 1)
		fill(first, 2)
		fill(first, 3)
	}
	return b
}

// tilt rolls each marble as if alone. If they meet, the one behind backs off,
// unless they meet in the hole, where a marble blocks nothing.
//
//	#.R.B#  tilted left is  #RB..#
//	#OR.B#  tilted left drops both
func (b *board) tilt(from marbles, d direction) marbles {
	to := marbles{b.stops[from.red][d], b.stops[from.blue][d]}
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

func (b *board) Start() solver.State { return b.start.pack() }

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
