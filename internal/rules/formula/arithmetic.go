package formula

import (
	"math"
	"reflect"
	"slices"
	"sync"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"
)

// maxWhole is the largest number that a float64 is sure to hold exactly.
const maxWhole = min(1<<53, math.MaxInt)

// operators are expr's that we replace, since its own divide into fractions and overflow without a word.
var operators = []string{"+", "-", "*", "/", "%", "**", "^"}

var config = sync.OnceValue(func() *conf.Config {
	c := conf.CreateNew()
	c.Optimize = false
	define := func(name string, call func(...Value) (Value, error)) {
		c.Functions[name] = &builtin.Function{Name: name, Func: call}
	}
	for _, operator := range operators {
		define(operator, func(pair ...Value) (Value, error) { return calculate(operator, pair[0], pair[1]) })
	}
	define("max", func(values ...Value) (Value, error) { return extreme(values, 1) })
	define("min", func(values ...Value) (Value, error) { return extreme(values, -1) })
	return c
})

// compiling guards config, in which expr keeps a cache.
var compiling sync.Mutex

// patcher puts calls of our functions in place of expr's arithmetic.
type patcher struct{}

func (patcher) Visit(place *ast.Node) {
	call := func(name string, arguments ...ast.Node) {
		ast.Patch(place, &ast.CallNode{Callee: &ast.IdentifierNode{Value: name}, Arguments: arguments})
	}
	switch node := (*place).(type) {
	case *ast.BinaryNode:
		if slices.Contains(operators, node.Operator) {
			call(node.Operator, node.Left, node.Right)
		}
	case *ast.BuiltinNode:
		if node.Name == "max" || node.Name == "min" {
			call(node.Name, node.Arguments...)
		}
	}
}

// Whole returns the whole number that a value is, if it is one.
func Whole(value Value) (int, bool) {
	if n, isInt := value.(int); isInt {
		return n, true
	}
	x, isFloat := value.(float64)
	return int(x), isFloat && x == math.Trunc(x) && math.Abs(x) <= maxWhole
}

func asFloat(value Value) (float64, error) {
	switch value := value.(type) {
	case int:
		return float64(value), nil
	case float64:
		return value, nil
	default:
		return 0, notANumber(value)
	}
}

func calculate(operator string, a, b Value) (Value, error) {
	left, leftIsText := a.(string)
	right, rightIsText := b.(string)
	if operator == "+" && leftIsText && rightIsText {
		return left + right, nil
	}
	x, err := asFloat(a)
	if err != nil {
		return nil, err
	}
	y, err := asFloat(b)
	if err != nil {
		return nil, err
	}
	if y == 0 && (operator == "/" || operator == "%") {
		return nil, divisionByZero
	}
	_, leftIsInt := a.(int)
	_, rightIsInt := b.(int)
	whole := leftIsInt && rightIsInt
	result := apply(operator, x, y, whole)
	switch {
	case math.IsNaN(result) || math.Abs(result) >= maxWhole:
		return nil, overflow
	case whole && result == math.Trunc(result):
		return int(result), nil
	default:
		return result, nil
	}
}

func apply(operator string, x, y float64, whole bool) float64 {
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
		if whole {
			return (x - math.Mod(x, y)) / y
		}
		return x / y
	default:
		return math.Pow(x, y)
	}
}

// extreme returns the greatest of some numbers and lists of numbers, or with a sign of -1 the least.
func extreme(values []Value, sign float64) (best Value, err error) {
	most := math.Inf(-1)
	Flatten(values, func(value Value) bool {
		var x float64
		x, err = asFloat(value)
		if sign*x > most {
			best, most = value, sign*x
		}
		return err == nil
	})
	if err == nil && best == nil {
		return nil, ErrEmpty
	}
	return best, err
}

// IsList reports whether a value is a list.
func IsList(value Value) bool { return reflect.ValueOf(value).Kind() == reflect.Slice }

// Items returns those of a list, and whether the value is one.
func Items(value Value) ([]Value, bool) {
	if !IsList(value) {
		return nil, false
	}
	list := reflect.ValueOf(value)
	items := make([]Value, list.Len())
	for i := range items {
		items[i] = list.Index(i).Interface()
	}
	return items, true
}

// Flatten yields what a value holds that is not a list, and reports whether it got to the end.
func Flatten(value Value, yield func(Value) bool) bool {
	items, isList := Items(value)
	if !isList {
		return yield(value)
	}
	return !slices.ContainsFunc(items, func(item Value) bool { return !Flatten(item, yield) })
}

// countItems tells how much there is to go through in the value of a name.
func countItems(value Value) int {
	switch value := value.(type) {
	case []int:
		return len(value)
	case []*Group:
		return len(value)
	case [][]int:
		return len(value) * len(value[0])
	case string:
		return len(value)
	default:
		return 0
	}
}

// Float returns the number that a value is, if it is one.
func Float(value Value) (float64, bool) {
	x, err := asFloat(value)
	return x, err == nil
}
