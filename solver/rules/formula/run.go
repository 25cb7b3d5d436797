package formula

import (
	"context"
	"slices"
	"sync"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"

	"escapebot/internal/budget"
)

// expr cannot be interrupted, but a function of ours can fail. So a formula that may take long
// is given calls that count its steps: one for each item that it goes through or hands on.

// The most steps of one run: of a formula that has results' lists, and of any other.
const (
	maxListSteps = 1 << 27
	maxOwnSteps  = 1 << 14
)

// mostKept is how many of its items a run is taken to have kept. That is enough to make it wait its turn before it keeps more.
const mostKept = 1 << 16

// bytesPerItem is about what expr takes to build a list, for each item.
const bytesPerItem = 48

// The names that the added calls use. No one can type them.
const (
	runName   = " run"
	weighName = " weigh"
)

// run is one working out of a formula.
type run struct {
	ctx   context.Context // nil if the formula has no results' lists
	meter budget.Meter
	left  int   // steps
	err   error // the budget's refusal
}

// spend takes some steps, and asks for the memory of some items.
func (r *run) spend(steps, items int) error {
	if r.left -= steps; r.left < 0 {
		return tooMuchWork
	}
	if r.err = r.meter.Spend(steps, min(maxListSteps-r.left, mostKept)*16); r.err == nil && r.ctx != nil {
		r.err = budget.Ask(r.ctx, budget.Computing, items, bytesPerItem)
	}
	return r.err
}

// weigh hands a value on, for the steps that made it and for all that it holds.
func weigh(r *run, arguments []Value) (Value, error) {
	value, steps := arguments[0], arguments[1].(int)
	items := countItems(value, r.left)
	return value, r.spend(steps+items, items)
}

// countItems goes into lists within lists, but not much further than the most that matters.
func countItems(value Value, most int) (items int) {
	switch value := value.(type) {
	case string:
		return len(value) / 16
	case []int:
		return len(value)
	case []*Group:
		return len(value)
	case [][]int:
		for _, row := range value {
			items += len(row)
		}
	case []Value:
		for i := 0; i < len(value) && items <= most; i++ {
			items += 1 + countItems(value[i], most-items)
		}
	}
	return items
}

// functions are called in place of expr's own, with the run first.
var functions = map[string]func(*run, []Value) (Value, error){
	"max": greatest, "min": least, "sum": sum, "concat": concat, "sort": sorted, weighName: weigh,
}

var config = sync.OnceValue(func() *conf.Config {
	c := conf.CreateNew()
	c.Optimize = false
	define := func(name string, call func(...Value) (Value, error)) {
		c.Functions[name] = &builtin.Function{Name: name, Func: call}
	}
	for _, operator := range operators {
		define(operator, func(pair ...Value) (Value, error) { return calculate(operator, pair[0], pair[1]) })
	}
	define("==", func(pair ...Value) (Value, error) { return equal(pair[0], pair[1]), nil })
	define("!=", func(pair ...Value) (Value, error) { return !equal(pair[0], pair[1]), nil })
	define("in", func(pair ...Value) (Value, error) { return isIn(pair[0], pair[1]) })
	for name, function := range functions {
		define(name, func(arguments ...Value) (Value, error) { return function(arguments[0].(*run), arguments[1:]) })
	}
	return c
})

// compiling guards config, in which expr keeps a cache.
var compiling sync.Mutex

// patcher puts calls of our functions in place of expr's, and adds those that count steps.
type patcher struct{ counts bool }

func call(name string, arguments ...ast.Node) ast.Node {
	if functions[name] != nil {
		arguments = slices.Insert(arguments, 0, ast.Node(&ast.IdentifierNode{Value: runName}))
	}
	return &ast.CallNode{Callee: &ast.IdentifierNode{Value: name}, Arguments: arguments}
}

func (p patcher) weighed(node ast.Node, steps int) ast.Node {
	switch node := node.(type) {
	case *ast.PredicateNode, *ast.IntegerNode:
		return node
	case *ast.CallNode:
		if node.Callee.String() == weighName {
			return node // the middle of a chain of comparisons is visited twice
		}
	}
	if !p.counts {
		return node
	}
	return call(weighName, node, &ast.IntegerNode{Value: steps})
}

func (p patcher) Visit(place *ast.Node) {
	switch node := (*place).(type) {
	case *ast.PredicateNode:
		node.Node = p.weighed(node.Node, count[ast.Node](node))
	case *ast.UnaryNode:
		if node.Operator == "-" {
			ast.Patch(place, call("-", &ast.IntegerNode{}, node.Node))
		}
	case *ast.BinaryNode:
		left, right := p.weighed(node.Left, 0), p.weighed(node.Right, 0)
		if config().Functions[node.Operator] != nil {
			ast.Patch(place, call(node.Operator, left, right))
		} else {
			ast.Patch(place, &ast.BinaryNode{Operator: node.Operator, Left: left, Right: right})
		}
	case *ast.BuiltinNode:
		p.patchBuiltin(place, node)
	}
}

// patchBuiltin leaves the node as it is, since a chain of comparisons has it in two places.
func (p patcher) patchBuiltin(place *ast.Node, node *ast.BuiltinNode) {
	if node.Name == "len" {
		return
	}
	var arguments []ast.Node
	for _, argument := range node.Arguments {
		arguments = append(arguments, p.weighed(argument, 0))
	}
	if node.Name == "sum" && len(arguments) == 2 {
		arguments = []ast.Node{&ast.BuiltinNode{Name: "map", Arguments: arguments}}
	}
	if functions[node.Name] != nil {
		ast.Patch(place, call(node.Name, arguments...))
	} else {
		ast.Patch(place, &ast.BuiltinNode{Name: node.Name, Arguments: arguments})
	}
}
