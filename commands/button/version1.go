package button

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// header is the fixed part of a version 1 payload.
type header struct {
	Lang       text.Lang
	Flags      uint8
	Problem    uint16
	Owner      Owner
	Index      uint8
	Rows, Cols uint8
}

// decodeVersion1 reads the IDs of marble boards and mazes from before other problems came. None is written any more.
func decodeVersion1(payload []byte) (s State, index int, ok bool) {
	var h header
	size, err := binary.Decode(payload, binary.BigEndian, &h)
	if err != nil {
		return s, 0, false
	}
	s = State{Lang: h.Lang, Flags: Flags(h.Flags), Problem: problems.Find(solver.ID(h.Problem)), Owner: h.Owner}
	body := reader{rest: payload[size:]}
	if rows, cols := int(h.Rows), int(h.Cols); s.Problem != nil && s.Problem.In.Look != nil && rows*cols > 0 && render.FitsEmoji(rows, cols) {
		s.Content = new(layout.Content)
		if *s.Content, err = s.Problem.In.Cells.FromRows(layout.NewGrid(body.cells(rows*cols), cols)); err == nil {
			err = s.Problem.In.Validate(*s.Content)
		}
		s.Route = body.route(s.Problem.Game.Moves)
	}
	return s, int(h.Index), err == nil && !body.broken && len(body.rest) == 0 && (s.Problem != nil || h.Problem == 0)
}

// reader takes a payload apart. Once it is broken, what it returns means nothing.
type reader struct {
	rest   []byte
	broken bool
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.broken = true
		return make([]byte, n)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) bits(count, width int) []byte {
	packed, values := r.take((count*width+7)/8), make([]byte, count)
	for bit := range count * width {
		values[bit/width] |= packed[bit/8] >> (bit % 8) & 1 << (bit % width)
	}
	return values
}

func (r *reader) cells(count int) []layout.Symbol {
	cells := slices.Repeat([]layout.Symbol{'.'}, count)
	for i, wall := range r.bits(count, 1) {
		if wall == 1 {
			cells[i] = '#'
		}
	}
	for range r.take(1)[0] {
		piece := r.take(2)
		r.broken = r.broken || int(piece[0]) >= count
		cells[int(piece[0])%count] = layout.Symbol(piece[1])
	}
	return cells
}

func (r *reader) route(moves solver.Moves) solver.Moves {
	route := r.bits(int(r.take(1)[0]), bits.Len(uint(len(moves)-1)))
	for i, index := range route {
		r.broken = r.broken || int(index) >= len(moves)
		route[i] = moves[int(index)%len(moves)]
	}
	return solver.Moves(route)
}
