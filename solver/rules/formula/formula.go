// Package formula is the expressions of the rules. expr-lang/expr parses them. Each is then bound to its names, once
// for a search, as functions that count exactly, spend from the request's budget, and fail in words for a student.
package formula

import (
	"context"
	"slices"
	"strconv"

	"github.com/expr-lang/expr/parser"
)

// Scope is the names that a formula may use.
type Scope struct {
	Own      []string // those that the rules define, which keep their letter case
	Keywords []string // a function's ends in "("
	Fields   []string // of the input's records
	Hidden   []string // the line's variables, to say why one cannot stand here

	// EachItem lets a list that is compared with a number stand for each of its items.
	EachItem bool
}

// Formula is an expression that has been checked. It never changes, so goroutines may share it.
type Formula struct {
	Source string
	Root   *Node

	keywords, own, members []string
	nodes                  int
	eachItem               bool
}

// Node is a part of a formula.
type Node struct {
	Op    Op
	Name  string // of a name, a member or a function
	Value Value  // of a literal
	Args  []*Node
}

// Op is what a node does: one of these, or an operator or a function as expr spells it.
type Op string

// The nodes that have no spelling of their own.
const (
	Literal   Op = "literal"
	Named     Op = "name"
	Call      Op = "call" // of a function that the rules supply
	Member    Op = "."
	Index     Op = "[]"
	Slice     Op = "[:]"
	ListOf    Op = "[,]"
	Choice    Op = "?:"
	Item      Op = "#"
	ItemPlace Op = "#index"
)

// Number returns the formula that is one number.
func Number(n int) *Formula {
	return &Formula{Source: strconv.Itoa(n), Root: &Node{Op: Literal, Value: Int(n)}, nodes: 1}
}

// Name returns the formula that is one keyword.
func Name(name string) *Formula {
	return &Formula{Source: name, Root: &Node{Op: Named, Name: name}, keywords: []string{name}, nodes: 1}
}

// Parse checks an expression. Its errors are texts.
func Parse(source string, scope Scope) (*Formula, error) {
	if n, err := strconv.Atoi(source); err == nil {
		return Number(n), nil
	}
	tree, err := parser.Parse(withEnglishFunctions(source))
	if err != nil {
		return nil, unreadable(source)
	}
	r := reader{Formula: &Formula{Source: source, eachItem: scope.EachItem}, scope: scope}
	r.Root = r.node(tree.Node)
	return r.Formula, r.err
}

// Uses reports whether any of the keywords stands in the formula, which may be nil.
func (f *Formula) Uses(keywords ...string) bool { return f != nil && overlap(f.keywords, keywords) }

// UsesOwn is the same for names that the rules define.
func (f *Formula) UsesOwn(names ...string) bool { return f != nil && overlap(f.own, names) }

// UsesMember reports whether the formula asks a record for one of its fields.
func (f *Formula) UsesMember(member string) bool { return slices.Contains(f.members, member) }

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}

// Is reports whether the formula is this keyword alone.
func (f *Formula) Is(keyword string) bool { return f.Root.Op == Named && f.Uses(keyword) }

// Constant returns the number that the formula is, if it is a lone number.
func (f *Formula) Constant() (int, bool) {
	n, isInt := f.Root.Value.IsInt()
	return n, isInt && f.Root.Op == Literal
}

// IsOne reports whether the formula, which may be nil, is the number 1.
func (f *Formula) IsOne() bool { return f != nil && f.Root.Op == Literal && f.Root.Value == Int(1) }

// Plus returns a formula that gives so much more, but does not go below 0 for it.
func (f *Formula) Plus(more int) *Formula {
	changed := *f
	changed.Root = &Node{Op: "max", Args: []*Node{
		{Op: "+", Args: []*Node{f.Root, Number(more).Root}},
		{Op: "min", Args: []*Node{f.Root, Number(0).Root}},
	}}
	return &changed
}

// Steps is what working the formula out takes, for the caller to spend. Its lists spend for themselves.
func (f *Formula) Steps() int { return f.nodes }

// Eval works the formula out once. Its error is ErrEmpty, the context's or a text.
func (f *Formula) Eval(ctx context.Context, names Names) (Value, error) {
	run := NewRun(ctx)
	run.allowsEmpty = true
	value := f.Bind(run, names).Value()
	return value, run.Err
}

// Int is Eval for a formula that must give a whole number, and for which no `else` stands in.
func (f *Formula) Int(ctx context.Context, names Names) (int, error) {
	if n, isConstant := f.Constant(); isConstant {
		return n, nil
	}
	run := NewRun(ctx)
	n := f.Bind(run, names).Int()
	return n, run.Err
}
