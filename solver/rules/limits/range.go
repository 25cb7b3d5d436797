package limits

import (
	"math"
	"slices"
)

// Endless stands for no limit, with either sign.
const Endless = math.MaxInt

// Range is the whole numbers from Least to Most.
type Range struct{ Least, Most int }

// Everything is the range of what has no limits.
var Everything = Range{-Endless, Endless}

// Only returns the range of one number.
func Only(n int) Range { return Range{n, n} }

// From returns that of a number and all above it.
func From(n int) Range { return Range{n, Endless} }

// UpTo returns that of a number and all below it.
func UpTo(n int) Range { return Range{-Endless, n} }

// Of returns the narrowest range that has all of some numbers, of which there is at least one.
func Of(numbers ...int) Range { return Range{slices.Min(numbers), slices.Max(numbers)} }

// IsEmpty reports whether no number is in it.
func (r Range) IsEmpty() bool { return r.Least > r.Most }

// IsBounded reports whether it has both of its ends.
func (r Range) IsBounded() bool { return r.Least > -Endless && r.Most < Endless }

// Has reports whether a number is in it.
func (r Range) Has(n int) bool { return r.Least <= n && n <= r.Most }

// Len counts its numbers.
func (r Range) Len() int { return add(add(r.Most, -r.Least), 1) }

// Nearest returns the number in it that is closest to another.
func (r Range) Nearest(n int) int { return min(max(n, r.Least), r.Most) }

// Within returns the part of it that another has too.
func (r Range) Within(other Range) Range {
	return Range{max(r.Least, other.Least), min(r.Most, other.Most)}
}

// With returns the narrowest range that has both.
func (r Range) With(other Range) Range {
	return Range{min(r.Least, other.Least), max(r.Most, other.Most)}
}

// Around returns the part of it that is at most so far from one of its numbers.
func (r Range) Around(n, reach int) Range { return r.Within(Range{add(n, -reach), add(n, reach)}) }

func (r Range) plus(other Range) Range {
	return Range{add(r.Least, other.Least), add(r.Most, other.Most)}
}

func (r Range) minus(other Range) Range { return r.plus(Range{-other.Most, -other.Least}) }

// by applies to the ends of two ranges an operation that is greatest and least there.
func (r Range) by(operation func(a, b int) int, other Range) Range {
	return Of(operation(r.Least, other.Least), operation(r.Least, other.Most), operation(r.Most, other.Least), operation(r.Most, other.Most))
}

func isEndless(n int) bool { return n == Endless || n == -Endless }

// capped returns an exact result, unless its estimate shows that it has overflowed.
func capped(exact int, estimate float64) int {
	const nearlyEndless = Endless - Endless>>20
	switch {
	case estimate > nearlyEndless:
		return Endless
	case estimate < -nearlyEndless:
		return -Endless
	default:
		return exact
	}
}

func add(a, b int) int {
	switch {
	case isEndless(a):
		return a
	case isEndless(b):
		return b
	default:
		return capped(a+b, float64(a)+float64(b))
	}
}

// Times multiplies, and gives Endless in place of an overflow.
func Times(a, b int) int { return capped(a*b, float64(a)*float64(b)) }

// over is for a divisor above 0.
func over(a, b int) int {
	if isEndless(a) {
		return a
	}
	return a / b
}

// power is for a base and an exponent that are not below 0.
func power(base, exponent int) int {
	const bits = 64
	result := 1
	for range min(exponent, bits) {
		result = Times(result, base)
	}
	return result
}
