package formula

import (
	"encoding/binary"
	"math"
	"slices"
)

// A packed value is a byte for its form, and then its n. A search keeps its variables so: equal values have equal bytes.
const (
	packedWhole byte = iota
	packedTruth
	packedFraction
	packedLetter
	packedWord   // n is its length, and its bytes follow
	packedList   // its items follow
	packedRecord // n is how many fields it has, and each one's name and value follow

	packedSmall // and above: a whole number from 0 up, with nothing after it
)

// maxDepth is how far lists may stand within each other in what is packed.
const maxDepth = 16

// Pack appends a value that the formula has given.
func (b *Bound) Pack(bytes []byte, v Value) []byte { return b.pack(bytes, v, 0) }

func (b *Bound) pack(bytes []byte, v Value, depth int) []byte {
	head := func(form byte, n int) []byte { return binary.AppendVarint(append(bytes, form), int64(n)) }
	if n, isWhole := v.Whole(); isWhole {
		if uint(n) < uint(^packedSmall) {
			return append(bytes, packedSmall+byte(n))
		}
		return head(packedWhole, n)
	}
	switch form := v.form.(type) {
	case truth:
		return head(packedTruth, v.n)
	case fraction:
		return binary.AppendVarint(append(bytes, packedFraction), int64(math.Float64bits(float64(form))))
	case letter:
		return head(packedLetter, v.n)
	case word:
		if !b.reserve(len(bytes)+len(form), 2) {
			return bytes
		}
		return append(head(packedWord, len(form)), form...)
	case *table:
		bytes = head(packedRecord, v.Len())
	default:
		bytes = head(packedList, v.Len())
	}
	if depth == maxDepth {
		b.fail(tooDeep)
	}
	for i := 0; i < v.Len() && b.spend(1) && (len(bytes) < cap(bytes)-binary.MaxVarintLen64 || b.reserve(len(bytes), 2)); i++ {
		if fields := v.Fields(); fields != nil {
			bytes = b.pack(bytes, Text(fields[i]), depth)
		}
		bytes = b.pack(slices.Grow(bytes, 2*binary.MaxVarintLen64), v.At(i), depth+1)
	}
	return bytes
}

// Unpack takes the value that some packed ones begin with.
func Unpack(packed string) (v Value, rest string) {
	form := packed[0]
	if form >= packedSmall {
		return Int(int(form - packedSmall)), packed[1:]
	}
	signed, size := binary.Varint([]byte(packed[1:min(len(packed), 1+binary.MaxVarintLen64)]))
	n, rest := int(signed), packed[1+size:]
	switch form {
	case packedWhole:
		return Int(n), rest
	case packedTruth:
		return Value{n, truth{}}, rest
	case packedFraction:
		return float(math.Float64frombits(uint64(signed))), rest
	case packedLetter:
		return Value{n, letter{}}, rest
	case packedWord:
		return Text(rest[:n]), rest[n:]
	}
	items := make([]Value, n)
	var fields []string
	for i := range items {
		if form == packedRecord {
			v, rest = Unpack(rest)
			fields = append(fields, v.String())
		}
		items[i], rest = Unpack(rest)
	}
	if fields != nil {
		return Records(1, fields, func(_, field int) Value { return items[field] }).At(0), rest
	}
	return List(items...), rest
}

// Packer returns what packs the values of several formulas, and blames a clause if one cannot be.
func (r *Run) Packer(clause string) *Bound { return &Bound{Formula: &Formula{Source: clause}, run: r} }
