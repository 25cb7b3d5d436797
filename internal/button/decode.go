package button

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"

	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// Decode reads a custom_id. It comes from outside, so its board is validated like a pasted one.
func Decode(id string) (Action, State, error) {
	if len(id) < 2 || len(id) > maxID || id[0] != version {
		return 0, State{}, text.UnknownButton
	}
	payload, err := base64.RawURLEncoding.DecodeString(id[2:])
	var h header
	size, short := binary.Decode(payload, binary.BigEndian, &h)
	if err != nil || short != nil || h.Lang > text.Korean {
		return 0, State{}, text.UnknownButton
	}
	s := State{Lang: h.Lang, Flags: h.Flags, Problem: solver.ProblemID(h.Problem), Owner: h.Owner, Index: int(h.Index)}
	body := reader{rest: payload[size:]}
	puzzle, _ := puzzles.Find(s.Problem)
	if rows, cols := int(h.Rows), int(h.Cols); puzzle != nil && rows*cols > 0 && render.FitsEmoji(rows, cols) {
		s.Board, err = puzzle.Parse(solver.NewGrid(body.cells(rows*cols), cols))
		s.Route = body.route(puzzle.Moves)
	}
	if err != nil || body.broken || len(body.rest) > 0 || puzzle == nil && s.Problem != 0 {
		return 0, State{}, text.UnknownButton
	}
	return Action(id[1]), s, nil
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

func (r *reader) cells(count int) []byte {
	cells := bytes.Repeat([]byte{solver.Floor}, count)
	for i, wall := range r.bits(count, 1) {
		if wall == 1 {
			cells[i] = solver.Wall
		}
	}
	for range r.take(1)[0] {
		piece := r.take(2)
		r.broken = r.broken || int(piece[0]) >= count
		cells[int(piece[0])%count] = piece[1]
	}
	return cells
}

func (r *reader) route(moves solver.Route) solver.Route {
	route := r.bits(int(r.take(1)[0]), moveBits(moves))
	for i, index := range route {
		r.broken = r.broken || int(index) >= len(moves)
		route[i] = moves[int(index)%len(moves)]
	}
	return solver.Route(route)
}
