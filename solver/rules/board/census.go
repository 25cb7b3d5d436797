package board

import (
	"slices"

	"escapebot/internal/input/layout"
)

// Census is the symbols that a board has. A symbol's place among them is its kind.
type Census struct {
	Symbols []layout.Symbol // ascending

	// near has the kinds of ASCII and of the small negative numbers, which are nearly all cells.
	near [256]int32
	far  map[layout.Symbol]int32
}

// nearIndex is past the end of Census.near for a symbol that is not in it.
func nearIndex(symbol layout.Symbol) uint32 { return uint32(symbol + 128) }

// NewCensus goes through some cells.
func NewCensus(cells []layout.Symbol) *Census {
	c := &Census{far: map[layout.Symbol]int32{}}
	var present [len(c.near)]bool
	for _, cell := range cells {
		if i := nearIndex(cell); i < uint32(len(present)) {
			present[i] = true
		} else {
			c.far[cell] = 0
		}
	}
	for i, is := range present {
		if is {
			c.Symbols = append(c.Symbols, layout.Symbol(i-128))
		}
	}
	for symbol := range c.far {
		c.Symbols = append(c.Symbols, symbol)
	}
	slices.Sort(c.Symbols)
	for kind, symbol := range c.Symbols {
		if i := nearIndex(symbol); i < uint32(len(c.near)) {
			c.near[i] = int32(kind)
		} else {
			c.far[symbol] = int32(kind)
		}
	}
	return c
}

// Has reports whether a symbol is on the board.
func (c *Census) Has(symbol layout.Symbol) bool {
	_, found := slices.BinarySearch(c.Symbols, symbol)
	return found
}

// kind is for a symbol that is on the board.
func (c *Census) kind(symbol layout.Symbol) int32 {
	if i := nearIndex(symbol); i < uint32(len(c.near)) {
		return c.near[i]
	}
	return c.far[symbol]
}

// translate gives each cell the value of its kind.
func (c *Census) translate(cells []layout.Symbol, byKind []byte) []byte {
	var near [len(c.near)]byte
	for i, kind := range c.near {
		near[i] = byKind[kind]
	}
	values := make([]byte, len(cells))
	for at, cell := range cells {
		if i := nearIndex(cell); i < uint32(len(near)) {
			values[at] = near[i]
		} else {
			values[at] = byKind[c.far[cell]]
		}
	}
	return values
}
