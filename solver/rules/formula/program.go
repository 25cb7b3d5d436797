package formula

import (
	"math"
	"math/bits"
	"strings"
)

// Program works out several formulas at once, as one row of instructions on whole numbers. It is for the innermost loop
// of a search, and only for what cannot go wrong: where anything might, it gives up, and a Bound says what.
type Program struct {
	Registers []int
	code      []instruction
}

// Register is the place of one of a program's numbers. A truth is 1 or 0.
type Register int32

type instruction struct {
	op          byte
	to, x, y, z Register
}

// The operations are the operators' signs, and these.
const (
	opEqual, opUnequal, opAtMost = '=', '!', 'l'
	opBoth, opEither, opChoose   = '&', '|', '?'
)

// Reserve adds a register that holds a number until it is given another.
func (p *Program) Reserve(n int) Register {
	p.Registers = append(p.Registers, n)
	return Register(len(p.Registers) - 1)
}

// Add appends a formula that gives a number, or else a truth, unless it needs more than whole numbers.
// Its names are in the given registers, or are fixed.
func (p *Program) Add(f *Formula, isTruth bool, registers map[string]Register, names Names) (_ Register, ok bool) {
	c := coder{p, registers, names, true}
	result := c.typed(f.Root, isTruth)
	return result, c.ok
}

// Both appends whether two truths hold.
func (p *Program) Both(x, y Register) Register { return (&coder{Program: p}).emit(opBoth, x, y, 0) }

type coder struct {
	*Program
	registers map[string]Register
	names     Names
	ok        bool
}

func (c *coder) emit(op byte, x, y, z Register) Register {
	c.code = append(c.code, instruction{op, c.Reserve(0), x, y, z})
	return c.code[len(c.code)-1].to
}

func (c *coder) typed(node *Node, wantsTruth bool) Register {
	result, isTruth := c.node(node)
	c.ok = c.ok && isTruth == wantsTruth
	return result
}

func (c *coder) node(node *Node) (_ Register, isTruth bool) {
	number := func(arg int) Register { return c.typed(node.Args[arg], false) }
	truth := func(arg int) Register { return c.typed(node.Args[arg], true) }
	switch op := node.Op; {
	case op == Literal || op == Named:
		return c.leaf(node), false
	case len(op) == 1 && strings.ContainsAny(string(op), "+-*/%"):
		return c.emit(op[0], number(0), number(1), 0), false
	case op == "==" || op == "!=" || op == "<":
		return c.emit(op[0], number(0), number(1), 0), true
	case op == ">":
		return c.emit('<', number(1), number(0), 0), true
	case op == "<=":
		return c.emit(opAtMost, number(0), number(1), 0), true
	case op == ">=":
		return c.emit(opAtMost, number(1), number(0), 0), true
	case op == "and":
		return c.emit(opBoth, truth(0), truth(1), 0), true
	case op == "or":
		return c.emit(opEither, truth(0), truth(1), 0), true
	case op == "not":
		return c.emit(opEqual, truth(0), c.Reserve(0), 0), true
	case op == Choice:
		return c.emit(opChoose, number(1), number(2), truth(0)), false
	case op == "min" && len(node.Args) == 2:
		x, y := number(0), number(1)
		return c.emit(opChoose, x, y, c.emit('<', x, y, 0)), false
	case op == "max" && len(node.Args) == 2:
		x, y := number(0), number(1)
		return c.emit(opChoose, y, x, c.emit('<', x, y, 0)), false
	default:
		c.ok = false
		return 0, false
	}
}

func (c *coder) leaf(node *Node) Register {
	value := node.Value
	if register, isKept := c.registers[node.Name]; isKept {
		return register
	} else if node.Op == Named {
		term := c.names(node.Name)
		value = term.Value()
	}
	n, isInt := value.IsInt()
	c.ok = c.ok && isInt
	return c.Reserve(n)
}

// Run reports whether every instruction could be made. It makes those of a branch that is not taken too.
func (p *Program) Run() (ok bool) {
	const half = 1 << (bits.UintSize/2 - 1)
	r, all := p.Registers, uint(0)
	for i := range p.code {
		in := &p.code[i]
		x, y, result := r[in.x], r[in.y], 0
		switch all |= uint(x+half) | uint(y+half); in.op {
		case '+':
			result = x + y
		case '-':
			result = x - y
		case '*':
			result = x * y
		case opEqual:
			result = Bool(x == y).n
		case opUnequal:
			result = Bool(x != y).n
		case '<':
			result = Bool(x < y).n
		case opAtMost:
			result = Bool(x <= y).n
		case opBoth:
			result = x & y
		case opEither:
			result = x | y
		case opChoose:
			result = y + (x-y)*r[in.z]
		default:
			if y == 0 {
				all = math.MaxUint
			} else if result = x / y; in.op == '%' {
				result = x % y
			}
		}
		r[in.to] = result
	}
	return all < 2*half
}
