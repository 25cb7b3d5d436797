package formula

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"escapebot/internal/lazy"
	"escapebot/solver/rules/keyword"
)

// arity is how many arguments a function takes.
type arity struct{ least, most int }

const many = math.MaxInt

var (
	builtins = map[string]arity{
		"abs": {1, 1}, "min": {1, many}, "max": {1, many}, "sum": {1, 2}, "len": {1, 1}, "filter": {2, 2}, "map": {2, 2},
		"all": {2, 2}, "any": {2, 2}, "sort": {1, 2}, "concat": {1, many}, "string": {1, 1}, "distinct": {1, 1},
	}
	supplied = map[string]arity{"at": {2, 2}, "count": {1, 1}, "dist": {2, 2}}
	synonyms = map[string]Op{"&&": "and", "||": "or", "!": "not", "^": "**"}

	// GroupFields are those of a region, as an item of `groups`.
	GroupFields = []string{"size", "sum", "top", "left", "bottom", "right", "edge"}
)

// callOrString matches a name with its opening bracket, or else a string, in which nothing is a name.
var callOrString = lazy.Regexp(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\pL\d_]+\(`)

// withEnglishFunctions comes before parsing, since expr's parser treats its own functions specially.
func withEnglishFunctions(source string) string {
	return callOrString().ReplaceAllStringFunc(source, func(found string) string {
		name := keyword.Of(strings.TrimSuffix(found, "("))
		if builtins[name].most > 0 || supplied[name].most > 0 {
			return name + "("
		}
		return found
	})
}

// maxNodes is more than any line has, unless chains of comparisons stand within each other: each has its middle twice.
const maxNodes = 1 << 12

// reader makes a formula of expr's tree, with each keyword in English. It refuses what could run for long.
type reader struct {
	*Formula
	scope       Scope
	inPredicate bool
	err         error
}

func (r *reader) refuse(cause error) *Node {
	r.err = cmp.Or(r.err, cause)
	return &Node{Op: Literal}
}

func (r *reader) with(op Op, args ...ast.Node) *Node {
	node := &Node{Op: cmp.Or(synonyms[string(op)], op)}
	for _, arg := range args {
		node.Args = append(node.Args, r.node(arg))
	}
	return node
}

func (r *reader) node(node ast.Node) *Node {
	if r.nodes++; r.nodes > maxNodes {
		return r.refuse(nestedChains)
	}
	switch node := node.(type) {
	case *ast.IntegerNode:
		return &Node{Op: Literal, Value: Int(node.Value)}
	case *ast.FloatNode:
		return &Node{Op: Literal, Value: float(node.Value)}
	case *ast.BoolNode:
		return &Node{Op: Literal, Value: Bool(node.Value)}
	case *ast.StringNode:
		return &Node{Op: Literal, Value: Text(node.Value)}
	case *ast.IdentifierNode:
		return r.name(node.Value)
	case *ast.ArrayNode:
		return r.with(ListOf, node.Nodes...)
	case *ast.UnaryNode:
		if node.Operator == "-" || node.Operator == "+" {
			return r.with(Op(node.Operator), &ast.IntegerNode{}, node.Node)
		}
		return r.with(Op(node.Operator), node.Node)
	case *ast.BinaryNode:
		return r.binary(node)
	case *ast.ConditionalNode:
		return r.with(Choice, node.Cond, node.Exp1, node.Exp2)
	case *ast.MemberNode:
		return r.member(node)
	case *ast.SliceNode:
		return r.with(Slice, node.Node, cmp.Or[ast.Node](node.From, &ast.IntegerNode{}), cmp.Or[ast.Node](node.To, &ast.IntegerNode{Value: math.MaxInt}))
	case *ast.BuiltinNode:
		return r.call(node.Name, node.Arguments)
	case *ast.CallNode:
		return r.call(node.Callee.String(), node.Arguments)
	case *ast.PredicateNode:
		return r.predicate(node)
	case *ast.PointerNode:
		if node.Name == "" || node.Name == "index" {
			return &Node{Op: Item + Op(node.Name)}
		}
	case *ast.VariableDeclaratorNode:
		return r.refuse(notAllowed("let"))
	}
	return r.refuse(notAllowed(node.String()))
}

func (r *reader) name(name string) *Node {
	if slices.Contains(r.scope.Own, name) {
		r.own = append(r.own, name)
		return &Node{Op: Named, Name: name}
	}
	word := keyword.Of(name)
	if !slices.Contains(r.scope.Keywords, word) {
		return r.refuse(unknownName(name, r.scope))
	}
	r.keywords = append(r.keywords, word)
	return &Node{Op: Named, Name: word}
}

func (r *reader) binary(node *ast.BinaryNode) *Node {
	switch node.Operator {
	case "..":
		return r.refuse(noRanges)
	case "matches":
		return r.refuse(notAllowed(node.Operator))
	case "??": // no value is nil
		return r.with("??", node.Left, node.Right).Args[0]
	default:
		return r.with(Op(node.Operator), node.Left, node.Right)
	}
}

func (r *reader) member(node *ast.MemberNode) *Node {
	name, isNamed := node.Property.(*ast.StringNode)
	if !isNamed {
		return r.with(Index, node.Node, node.Property)
	}
	member := r.with(Member, node.Node)
	if member.Name = name.Value; !slices.Contains(r.scope.Fields, name.Value) {
		if member.Name = keyword.Of(name.Value); !slices.Contains(GroupFields, member.Name) {
			return r.refuse(unknownMember(name.Value, r.scope.Fields))
		}
	}
	r.members = append(r.members, member.Name)
	return member
}

func (r *reader) call(name string, args []ast.Node) *Node {
	takes, isBuiltin := builtins[name]
	if slices.Contains(r.scope.Keywords, name+"(") {
		takes, r.keywords = supplied[name], append(r.keywords, name+"(")
	} else if !isBuiltin {
		return r.refuse(unknownFunction(name, r.scope.Keywords))
	}
	if len(args) < takes.least || len(args) > takes.most {
		return r.refuse(wrongArity(name, len(args)))
	}
	node := r.with(Op(name), args...)
	switch {
	case !isBuiltin:
		node.Op, node.Name = Call, name+"("
	case name == "sum" && len(args) == 2:
		node.Args = []*Node{{Op: "map", Args: node.Args}}
	}
	return node
}

func (r *reader) predicate(node *ast.PredicateNode) *Node {
	if r.inPredicate {
		return r.refuse(nestedPredicate)
	}
	r.inPredicate = true
	defer func() { r.inPredicate = false }()
	return r.node(node.Node)
}
