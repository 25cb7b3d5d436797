package formula

import (
	"math"
	"math/bits"
)

// maxExact is the largest number that a float64 is sure to hold exactly.
const maxExact = min(1<<53, math.MaxInt)

// maxWhole is the largest result of whole numbers. It is a little short of an int's, since a float64 estimates it.
const maxWhole = math.MaxInt - math.MaxInt>>20

// areSmall reports whether two values are whole numbers of which no sum or product can overflow.
func areSmall(x, y Value) bool {
	const half = 1 << (bits.UintSize/2 - 1)
	return x.form == nil && y.form == nil && uint(x.n+half)|uint(y.n+half) < 2*half
}

func (b *Bound) arithmetic(op Op, left, right Term) func() Value {
	sign := op[len(op)-1]
	if op == "**" {
		sign = '^'
	}
	return func() Value {
		x, y := left.Value(), right.Value()
		switch {
		case !areSmall(x, y):
		case sign == '+':
			return Int(x.n + y.n)
		case sign == '-':
			return Int(x.n - y.n)
		case sign == '*':
			return Int(x.n * y.n)
		case sign == '%' && y.n != 0:
			return Int(x.n % y.n)
		case sign == '/' && y.n != 0:
			return Int(x.n / y.n)
		}
		return b.calculate(sign, x, y)
	}
}

func (b *Bound) calculate(sign byte, x, y Value) Value {
	switch {
	case sign == '+' && x.IsText() && y.IsText():
		left, right := x.String(), y.String()
		if !b.reserve(len(left)+len(right), 1) {
			return Value{}
		}
		return Text(left + right)
	case (sign == '/' || sign == '%') && y.IsNumber() && y.roughly() == 0:
		return b.fail(divisionByZero)
	}
	isFraction := sign == '^' && y.n < 0 && x.n != 1 && x.n != -1
	if x.form == nil && y.form == nil && !isFraction {
		if math.Abs(onFloats(sign, float64(x.n), float64(y.n))) > maxWhole {
			return b.fail(overflow)
		}
		return Int(onInts(sign, x.n, y.n))
	}
	result := onFloats(sign, b.asFloat(x), b.asFloat(y))
	if math.IsNaN(result) || math.Abs(result) >= maxExact {
		return b.fail(overflow)
	}
	return float(result)
}

func (b *Bound) abs(v Value) Value {
	if b.compare(v, Value{}) < 0 {
		return b.calculate('-', Value{}, v)
	}
	return v
}

// roughly is for a number.
func (v Value) roughly() float64 {
	if v.form == nil {
		return float64(v.n)
	}
	return v.float()
}

// asFloat refuses a whole number that would lose digits.
func (b *Bound) asFloat(v Value) float64 {
	switch {
	case !v.IsNumber():
		b.fail(notANumber(v))
		return 0
	case v.form == nil && (v.n > maxExact || v.n < -maxExact):
		b.fail(overflow)
	}
	return v.roughly()
}

func onFloats(sign byte, x, y float64) float64 {
	switch sign {
	case '+':
		return x + y
	case '-':
		return x - y
	case '*':
		return x * y
	case '%':
		return math.Mod(x, y)
	case '/':
		return x / y
	default:
		return math.Pow(x, y)
	}
}

// onInts is for a result that is known to fit.
func onInts(sign byte, m, n int) int {
	switch sign {
	case '+':
		return m + n
	case '-':
		return m - n
	case '*':
		return m * n
	case '%':
		return m % n
	case '/':
		return m / n
	}
	power := 1
	for exponent := uint(n); exponent > 0; exponent, m = exponent/2, m*m {
		if exponent%2 == 1 {
			power *= m
		}
	}
	return power
}
