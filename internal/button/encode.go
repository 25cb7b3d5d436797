package button

import (
	"encoding/base64"
	"encoding/binary"
	"math"
	"math/bits"
	"strings"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

const (
	version = '1'
	maxID   = 100
)

// header is the fixed part of the payload.
type header struct {
	Lang       text.Lang
	Flags      Flags
	Problem    uint16
	Owner      Owner
	Index      uint8
	Rows, Cols uint8
}

// Fits reports whether the state's board can be shown as emoji and carried by a button with its route.
func (s State) Fits() bool {
	return render.FitsEmoji(s.Board.Grid().Size()) && len(s.Route) <= math.MaxUint8 && len(s.Pack().For(Move)) <= maxID
}

// Packed is an encoded state, which the buttons of one message share.
type Packed string

// For returns the custom_id that asks for an action on the state.
func (p Packed) For(action Action) string { return string([]byte{version, byte(action)}) + string(p) }

// Pack encodes a state. One with a board must fit.
func (s State) Pack() Packed {
	h := header{Lang: s.Lang, Flags: s.Flags, Problem: uint16(s.Problem), Owner: s.Owner, Index: uint8(s.Index)}
	var body []byte
	if s.Board != nil {
		rows, cols := s.Board.Grid().Size()
		h.Rows, h.Cols = uint8(rows), uint8(cols)
		body = appendRoute(appendCells(nil, s.Board.Grid().Cells()), s.Route, s.Board.Puzzle().Moves)
	}
	payload, _ := binary.Append(nil, binary.BigEndian, h) // fails only on a type of no fixed size
	return Packed(base64.RawURLEncoding.EncodeToString(append(payload, body...)))
}

// appendCells writes a bit for each cell that is set for a wall, and then lists the pieces.
func appendCells(out, cells []byte) []byte {
	var pieces []byte
	walls := make([]byte, len(cells))
	for i, cell := range cells {
		if cell == solver.Wall {
			walls[i] = 1
		} else if cell != solver.Floor {
			pieces = append(pieces, byte(i), cell)
		}
	}
	return append(append(appendBits(out, walls, 1), byte(len(pieces)/2)), pieces...)
}

func appendRoute(out []byte, route, moves solver.Route) []byte {
	indices := make([]byte, len(route))
	for i := range indices {
		indices[i] = byte(strings.IndexByte(string(moves), route[i]))
	}
	return appendBits(append(out, byte(len(route))), indices, moveBits(moves))
}

func moveBits(moves solver.Route) int { return bits.Len(uint(len(moves) - 1)) }

// appendBits packs values of the given width, lowest bit first.
func appendBits(out, values []byte, width int) []byte {
	packed := make([]byte, (len(values)*width+7)/8)
	for bit := range len(values) * width {
		packed[bit/8] |= values[bit/width] >> (bit % width) & 1 << (bit % 8)
	}
	return append(out, packed...)
}
