package limits

import "escapebot/solver/rules/formula"

// term is an expression of quantities. Whatever else a formula has is a constant that may be anything.
type term struct {
	op       formula.Op
	constant Range
	quantity int // its place
	args     []*term
}

// The operations that formulas do not have.
const (
	some  formula.Op = "some"  // one value of a quantity, which tells nothing of its others
	kinds formula.Op = "kinds" // at most how many different values it has
)

var unknown = &term{op: formula.Literal, constant: Everything}

func number(n int) *term { return &term{op: formula.Literal, constant: Only(n)} }

func apply(op formula.Op, args ...*term) *term { return &term{op: op, args: args} }

// values is a range that has all that the term can be.
func (t *term) values(of []Range) Range {
	if t.op == formula.Literal {
		return t.constant
	}
	if t.op == formula.Named {
		return of[t.quantity]
	}
	a, b := t.args[0].values(of), t.args[len(t.args)-1].values(of)
	switch {
	case t.op == "+":
		return a.plus(b)
	case t.op == "-":
		return a.minus(b)
	case t.op == "*":
		return a.by(Times, b)
	case t.op == "/" && b.Least > 0:
		return a.by(over, b)
	case t.op == "**" && a.Least > 0 && b.Least >= 0:
		return a.by(power, b)
	case t.op == "min":
		return Range{min(a.Least, b.Least), min(a.Most, b.Most)}
	case t.op == "max":
		return Range{max(a.Least, b.Least), max(a.Most, b.Most)}
	case t.op == "abs":
		return Range{max(a.Least, -a.Most, 0), max(a.Most, -a.Least)}
	case t.op == some:
		return a
	case t.op == kinds:
		return Range{0, a.Len()}
	default:
		return Everything
	}
}

// narrow takes from the term's quantities the values with which it cannot be in a range. It reports whether it took any.
func (t *term) narrow(of []Range, to Range) (changed bool) {
	if t.op == formula.Literal {
		return false
	}
	if t.op == formula.Named {
		before := of[t.quantity]
		of[t.quantity] = before.Within(to)
		return of[t.quantity] != before
	}
	left, right := t.args[0], t.args[len(t.args)-1]
	a, b := left.values(of), right.values(of)
	forA, forB := Everything, Everything
	switch {
	case t.op == "+":
		forA, forB = to.minus(b), to.minus(a)
	case t.op == "-":
		forA, forB = to.plus(b), a.minus(to)
	case t.op == "*" && a.Least >= 0 && b.Least >= 0:
		forA, forB = factors(to, b), factors(to, a)
	case t.op == "/" && a.Least >= 0 && b.Least > 0:
		forA = Range{Times(max(to.Least, 0), b.Least), add(Times(add(to.Most, 1), b.Most), -1)}
	case t.op == "min":
		forA, forB = From(to.Least), From(to.Least)
	case t.op == "max":
		forA, forB = UpTo(to.Most), UpTo(to.Most)
	case t.op == "abs":
		forA = Range{-to.Most, to.Most}
	}
	changed = left.narrow(of, forA)
	return right.narrow(of, forB) || changed
}

// factors has all that give a product with one of some others. None is below 0.
func factors(product, other Range) Range {
	found := Everything
	if other.Least > 0 {
		found.Most = over(product.Most, other.Least)
	}
	if other.Most > 0 && product.Least > 0 {
		found.Least = (product.Least-1)/other.Most + 1
	}
	return found
}

func (t *term) uses(quantity int) bool {
	for _, arg := range t.args {
		if arg.uses(quantity) {
			return true
		}
	}
	return t.op == formula.Named && t.quantity == quantity
}
