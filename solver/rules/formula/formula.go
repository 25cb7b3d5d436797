// Package formula is the expressions of the rules: a part of expr-lang/expr, held to the request's budget,
// with whole-number arithmetic and errors that a student can act on.
package formula

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"escapebot/internal/budget"
	"escapebot/internal/text"
)

// Value is an int, a float64, a bool, a string, a *Group, or a list of values.
type Value = any

// Values gives the value of each name that a formula uses.
type Values func(name string) Value

// Group is a region, as an item of `groups`.
type Group struct {
	Size   int  `expr:"size" json:"size"`
	Sum    int  `expr:"sum" json:"sum"`
	Top    int  `expr:"top" json:"top"`
	Left   int  `expr:"left" json:"left"`
	Bottom int  `expr:"bottom" json:"bottom"`
	Right  int  `expr:"right" json:"right"`
	Edge   bool `expr:"edge" json:"edge"`
}

// Scope is the names that a formula may use.
type Scope struct {
	Own      []string // those that the rules define, which keep their letter case
	Keywords []string
}

// Formula is an expression that has been checked. It never changes, so goroutines may share it.
type Formula struct {
	Source string

	names, members []string
	program        *vm.Program // nil for a lone number or name
	number         int
	steps          int // the most that a run takes, unless it has results' lists
	more           int // added to what Int gives
}

// ErrEmpty is the error of asking for an item of an empty list.
var ErrEmpty = errors.New("the list is empty")

// Number returns the formula that is one number.
func Number(n int) *Formula { return &Formula{Source: strconv.Itoa(n), number: n} }

// Name returns the formula that is one name.
func Name(name string) *Formula { return &Formula{Source: name, names: []string{name}} }

// Parse checks an expression. Its errors are texts.
func Parse(source string, scope Scope) (*Formula, error) {
	if n, err := strconv.Atoi(source); err == nil {
		return Number(n), nil
	}
	tree, err := parser.Parse(withEnglishFunctions(source))
	if err != nil {
		return nil, unreadable(source)
	}
	f := &Formula{Source: source}
	if err := f.check(tree.Node, scope); err != nil {
		return nil, err
	}
	if _, isName := tree.Node.(*ast.IdentifierNode); isName {
		return f, nil
	}
	ast.Walk(&tree.Node, patcher{counts: f.steps == maxOwnSteps || f.Uses(lists...)})
	compiling.Lock()
	defer compiling.Unlock()
	f.program, err = compiler.Compile(tree, config())
	if err != nil {
		return nil, unreadable(source)
	}
	return f, nil
}

// Uses reports whether any of the names stands in the formula, which may be nil.
func (f *Formula) Uses(names ...string) bool {
	return f != nil && slices.ContainsFunc(names, func(name string) bool { return slices.Contains(f.names, name) })
}

// UsesMember reports whether the formula asks a group for one of its figures.
func (f *Formula) UsesMember(member string) bool { return slices.Contains(f.members, member) }

// Is reports whether the formula is this name alone.
func (f *Formula) Is(name string) bool { return f.program == nil && f.Uses(name) }

// Constant returns the number that the formula is, if it is a lone number.
func (f *Formula) Constant() (int, bool) { return f.number, f.program == nil && f.names == nil }

// Plus returns a formula whose Int is so much more, but not below 0.
func (f *Formula) Plus(more int) *Formula {
	changed := *f
	changed.more += more
	return &changed
}

// IsOne reports whether the formula, which may be nil, is the number 1.
func (f *Formula) IsOne() bool { return f != nil && f.program == nil && f.number == 1 }

// Steps is the most that Int and Bool take, for the caller to spend.
func (f *Formula) Steps() int { return f.steps }

// Eval works out what is printed. Its error is ErrEmpty, the context's or a text.
func (f *Formula) Eval(ctx context.Context, values Values) (Value, error) {
	r := run{ctx: ctx, meter: budget.NewMeter(ctx, budget.Computing), left: maxListSteps}
	value, err := f.eval(&r, values)
	return value, cmp.Or(r.err, err)
}

func (f *Formula) eval(r *run, values Values) (Value, error) {
	if n, isConstant := f.Constant(); isConstant {
		return n, nil
	}
	if f.program == nil {
		return values(f.names[0]), nil
	}
	env := map[string]Value{runName: r}
	for _, name := range f.names {
		env[name] = values(name)
	}
	machine := vm.VM{MemoryBudget: math.MaxUint} // the run keeps count
	value, err := machine.Run(f.program, env)
	if err != nil {
		return nil, f.explain(err, env)
	}
	return value, nil
}

// explain names the cause of a failure, which expr tells in terms of Go's types.
func (f *Formula) explain(err error, env map[string]Value) error {
	if errors.Is(err, ErrEmpty) {
		return ErrEmpty
	}
	if cause, isWorded := errors.AsType[text.Text](err); isWorded {
		return failed(f.Source, cause)
	}
	for _, name := range f.names {
		if letter, isLetter := env[name].(string); isLetter {
			return failed(f.Source, notANumber(letter))
		}
		if IsEmpty(env[name]) {
			return ErrEmpty
		}
	}
	return failed(f.Source, mismatched)
}

// Int works out a formula that must give a whole number.
func (f *Formula) Int(values Values) (int, error) {
	value, err := f.worded(values)
	if err != nil {
		return 0, err
	}
	n, isWhole := Whole(value)
	if !isWhole {
		return 0, failed(f.Source, notWhole(value))
	}
	if f.more != 0 {
		n = max(n+f.more, min(n, 0))
	}
	return n, nil
}

// Bool works out a condition.
func (f *Formula) Bool(values Values) (bool, error) {
	value, err := f.worded(values)
	if err != nil {
		return false, err
	}
	holds, isBool := value.(bool)
	if !isBool {
		return false, failed(f.Source, notACondition(value))
	}
	return holds, nil
}

// worded is for a formula that has no results, and where no `else` stands in for an empty list.
func (f *Formula) worded(values Values) (Value, error) {
	value, err := f.eval(&run{left: maxOwnSteps}, values)
	if errors.Is(err, ErrEmpty) {
		return nil, failed(f.Source, emptyList)
	}
	return value, err
}
