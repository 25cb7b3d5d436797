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
	if !markNear(cells, &present) {
		clear(present[:])
		for _, cell := range cells {
			if i := nearIndex(cell); i < uint32(len(present)) {
				present[i] = true
			} else {
				c.far[cell] = 0
			}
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

// markNear marks the symbols of some cells, unless it reports that some are not near. It goes four at a time, which saves half.
func markNear(cells []layout.Symbol, present *[256]bool) (allNear bool) {
	var all uint32
	for ; len(cells) >= 4; cells = cells[4:] {
		a, b, c, d := nearIndex(cells[0]), nearIndex(cells[1]), nearIndex(cells[2]), nearIndex(cells[3])
		present[byte(a)], present[byte(b)], present[byte(c)], present[byte(d)] = true, true, true, true
		all |= a | b | c | d
	}
	for _, cell := range cells {
		present[byte(nearIndex(cell))], all = true, all|nearIndex(cell)
	}
	return all < uint32(len(present))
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
	values := make([]byte, len(cells))
	if len(c.far) > 0 {
		for at, cell := range cells {
			values[at] = byKind[c.kind(cell)]
		}
		return values
	}
	var bySymbol [256]byte
	for kind, symbol := range c.Symbols {
		bySymbol[byte(symbol)] = byKind[kind]
	}
	lookUpAll(values, cells, &bySymbol)
	return values
}

// lookUpAll writes the value of each key's lowest byte. It goes four at a time, which saves a third.
func lookUpAll[Key Role | layout.Symbol, Value place](values []Value, keys []Key, table *[256]Value) {
	for len(keys) >= 4 && len(values) >= 4 {
		values[0], values[1], values[2], values[3] = table[byte(keys[0])], table[byte(keys[1])], table[byte(keys[2])], table[byte(keys[3])]
		values, keys = values[4:], keys[4:]
	}
	for i, key := range keys {
		values[i] = table[byte(key)]
	}
}
