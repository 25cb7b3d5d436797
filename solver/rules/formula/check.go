package formula

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"escapebot/internal/lazy"
	"escapebot/solver/rules/keyword"
)

var (
	builtins = []string{"abs", "min", "max", "sum", "len", "filter", "map", "all", "any", "sort", "concat", "string"}
	members  = []string{"size", "sum", "top", "left", "bottom", "right", "edge"}
	lists    = []string{"sizes", "sums", "groups", "distances"}
)

// callOrString matches a name with its opening bracket, or else a string, in which nothing is a name.
var callOrString = lazy.Regexp(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\pL\d_]+\(`)

// withEnglishFunctions comes before parsing, since expr's parser treats its own functions specially.
func withEnglishFunctions(source string) string {
	return callOrString().ReplaceAllStringFunc(source, func(found string) string {
		name := keyword.Of(strings.TrimSuffix(found, "("))
		if slices.Contains(builtins, name) {
			return name + "("
		}
		return found
	})
}

// maxNodes is more than any line has, unless chains of comparisons stand within each other: each has its middle twice.
const maxNodes = 1 << 11

// sizer counts a tree's nodes. A walk cannot be stopped, so past the limit it cuts off what it has seen.
type sizer struct{ nodes int }

func (s *sizer) Visit(node *ast.Node) {
	if s.nodes++; s.nodes > maxNodes {
		*node = &ast.NilNode{}
	}
}

// visitor makes an ast.Visitor of a function.
type visitor func(ast.Node)

func (v visitor) Visit(node *ast.Node) { v(*node) }

// walk visits a node's children, and then the node.
func walk(node ast.Node, visit visitor) { ast.Walk(&node, visit) }

// check refuses what could run for long, and puts each name in its English form.
func (f *Formula) check(root ast.Node, scope Scope) (err error) {
	var size sizer
	if ast.Walk(&root, &size); size.nodes > maxNodes {
		return nestedChains
	}
	f.steps = size.nodes
	// Shapes come first: the names that a `let` or a call brings would be called unknown.
	walk(root, func(node ast.Node) {
		if err == nil {
			err = checkShape(node)
		}
	})
	walk(root, func(node ast.Node) {
		if err == nil {
			err = f.note(node, scope)
		}
	})
	return err
}

func checkShape(node ast.Node) error {
	switch node := node.(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.StringNode, *ast.ArrayNode, *ast.IdentifierNode,
		*ast.UnaryNode, *ast.ConditionalNode, *ast.MemberNode, *ast.SliceNode, *ast.PointerNode:
		return nil
	case *ast.BinaryNode:
		return checkOperator(node.Operator)
	case *ast.BuiltinNode:
		if !slices.Contains(builtins, node.Name) {
			return unknownFunction(node.Name)
		}
		return nil
	case *ast.CallNode:
		return unknownFunction(node.Callee.String())
	case *ast.PredicateNode:
		if count[*ast.PredicateNode](node) > 1 {
			return nestedPredicate
		}
		return nil
	case *ast.VariableDeclaratorNode:
		return notAllowed("let")
	default:
		return notAllowed(node.String())
	}
}

func checkOperator(operator string) error {
	switch operator {
	case "..":
		return noRanges
	case "matches":
		return notAllowed(operator)
	default:
		return nil
	}
}

// count tells how many nodes of a kind a tree has.
func count[Kind ast.Node](root ast.Node) (n int) {
	walk(root, func(node ast.Node) {
		if _, is := node.(Kind); is {
			n++
		}
	})
	return n
}

func (f *Formula) note(node ast.Node, scope Scope) error {
	switch node := node.(type) {
	case *ast.IdentifierNode:
		return f.noteName(node, scope)
	case *ast.MemberNode:
		return f.noteMember(node)
	case *ast.PointerNode:
		if node.Name != "" && node.Name != "index" {
			return notAllowed(node.String())
		}
	case *ast.PredicateNode:
		f.steps = maxOwnSteps
	}
	return nil
}

func (f *Formula) noteName(node *ast.IdentifierNode, scope Scope) error {
	if !slices.Contains(scope.Own, node.Value) {
		word := keyword.Of(node.Value)
		if !slices.Contains(scope.Keywords, word) {
			return unknownName(node.Value, slices.Concat(scope.Own, scope.Keywords))
		}
		node.Value = word
	}
	if !f.Uses(node.Value) {
		f.names = append(f.names, node.Value)
	}
	return nil
}

func (f *Formula) noteMember(node *ast.MemberNode) error {
	name, isNamed := node.Property.(*ast.StringNode)
	if !isNamed {
		return nil
	}
	member := keyword.Of(name.Value)
	if !slices.Contains(members, member) {
		return unknownMember(name.Value)
	}
	name.Value, f.members = member, append(f.members, member)
	return nil
}
