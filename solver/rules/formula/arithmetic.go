package formula

import "math"

// maxExact is the largest number that a float64 is sure to hold exactly.
const maxExact = min(1<<53, math.MaxInt)

// maxWhole is the largest result of whole numbers. It is a little short of an int's, since a float64 estimates it.
const maxWhole = math.MaxInt - math.MaxInt>>20

// operators are expr's that we replace, since its own divide into fractions and overflow without a word.
var operators = []string{"+", "-", "*", "/", "%", "**", "^"}

// Whole returns the whole number that a value is, if it is one.
func Whole(value Value) (int, bool) {
	if n, isInt := value.(int); isInt {
		return n, true
	}
	x, isFloat := value.(float64)
	return int(x), isFloat && x == math.Trunc(x) && math.Abs(x) <= maxExact
}

// IsNumber reports whether a value is one.
func IsNumber(value Value) bool {
	_, isInt := value.(int)
	_, isFloat := value.(float64)
	return isInt || isFloat
}

// asFloat refuses a whole number that would lose digits.
func asFloat(value Value) (float64, error) {
	switch value := value.(type) {
	case int:
		if value > maxExact || value < -maxExact {
			return 0, overflow
		}
		return float64(value), nil
	case float64:
		return value, nil
	default:
		return 0, notANumber(value)
	}
}

func asFloats(a, b Value) (x, y float64, err error) {
	if x, err = asFloat(a); err == nil {
		y, err = asFloat(b)
	}
	return x, y, err
}

// Less compares two numbers exactly. Its error is a text.
func Less(a, b Value) (bool, error) {
	m, leftIsInt := a.(int)
	if n, rightIsInt := b.(int); leftIsInt && rightIsInt {
		return m < n, nil
	}
	x, y, err := asFloats(a, b)
	return x < y, err
}

func calculate(operator string, a, b Value) (Value, error) {
	left, leftIsText := a.(string)
	if right, rightIsText := b.(string); operator == "+" && leftIsText && rightIsText {
		return left + right, nil
	}
	if (b == 0 || b == 0.0) && (operator == "/" || operator == "%") {
		return nil, divisionByZero
	}
	m, leftIsInt := a.(int)
	n, rightIsInt := b.(int)
	isFraction := n < 0 && (operator == "**" || operator == "^") && m != 1 && m != -1
	if leftIsInt && rightIsInt && !isFraction {
		if math.Abs(onFloats(operator, float64(m), float64(n))) > maxWhole {
			return nil, overflow
		}
		return onInts(operator, m, n), nil
	}
	x, y, err := asFloats(a, b)
	if err != nil {
		return nil, err
	}
	result := onFloats(operator, x, y)
	if math.IsNaN(result) || math.Abs(result) >= maxExact {
		return nil, overflow
	}
	return result, nil
}

func onFloats(operator string, x, y float64) float64 {
	switch operator {
	case "+":
		return x + y
	case "-":
		return x - y
	case "*":
		return x * y
	case "%":
		return math.Mod(x, y)
	case "/":
		return x / y
	default:
		return math.Pow(x, y)
	}
}

// onInts is for a result that is known to fit.
func onInts(operator string, m, n int) int {
	switch operator {
	case "+":
		return m + n
	case "-":
		return m - n
	case "*":
		return m * n
	case "%":
		return m % n
	case "/":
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
