package formula

import (
	"cmp"
	"slices"
	"strings"
)

// orders has a bit for each result of comparing under which an operator holds: less, equal and more.
var orders = map[Op]uint{"<": 1, "==": 2, "<=": 3, ">": 4, "!=": 5, ">=": 6}

func (b *Bound) comparison(op Op, left, right Term) func() Value {
	allowed := orders[op]
	return func() Value {
		x, y := left.Value(), right.Value()
		_, xIsLetter := x.form.(letter)
		_, yIsLetter := y.form.(letter)
		if (x.form != nil || y.form != nil) && (!xIsLetter || !yIsLetter) {
			return Bool(b.relates(op, x, y))
		}
		return Value{int(allowed >> (Bool(x.n >= y.n).n + Bool(x.n > y.n).n) & 1), truth{}}
	}
}

func (b *Bound) relates(op Op, x, y Value) bool {
	switch {
	case b.eachItem && x.IsList() != y.IsList():
		return b.relatesEach(op, x, y)
	case op == "==":
		return b.equal(x, y)
	case op == "!=":
		return !b.equal(x, y)
	case x.IsList() || y.IsList():
		b.fail(mismatched)
		return false
	default:
		return orders[op]>>(1+b.compare(x, y))&1 == 1
	}
}

// relatesEach is for a list and a value that is none, in either order.
func (b *Bound) relatesEach(op Op, x, y Value) bool {
	all, item := x, &x
	if y.IsList() {
		all, item = y, &y
	}
	for _, *item = range all.Items() {
		if !b.spend(1) || !b.relates(op, x, y) {
			return false
		}
	}
	return true
}

// equal takes a number in quotes for the number, since a cell that reads as one is one: `next == "1"`.
func (b *Bound) equal(x, y Value) bool {
	_, xIsLetter := x.form.(letter)
	_, yIsLetter := y.form.(letter)
	switch {
	case x.form == nil && y.form == nil, xIsLetter && yIsLetter:
		return x.n == y.n
	case x.IsList() || y.IsList(): // a text is the list of its letters
		return (x.IsList() || x.IsText()) && (y.IsList() || y.IsText()) && b.equalLists(b.list(x), b.list(y))
	case x.IsNumber() && y.IsNumber():
		return b.compare(x, y) == 0
	case x.form == nil && y.IsText(), y.form == nil && x.IsText():
		return x.String() == y.String()
	case x.IsText() && y.IsText():
		return b.compare(x, y) == 0
	default:
		return x == y
	}
}

func (b *Bound) equalLists(x, y Value) bool {
	if x.Len() != y.Len() {
		return false
	}
	for i := range x.Len() {
		if !b.spend(1) || !b.equal(x.At(i), y.At(i)) {
			return false
		}
	}
	return true
}

// compare orders numbers exactly, and texts and lists as a dictionary does.
func (b *Bound) compare(x, y Value) int {
	switch {
	case x.form == nil && y.form == nil:
		return cmp.Compare(x.n, y.n)
	case x.IsText() && y.IsText():
		left := x.String()
		b.spend(len(left) / 16)
		return strings.Compare(left, y.String())
	case x.IsList() && y.IsList() && !slices.Equal(x.Fields(), GroupFields):
		for i := 0; i < min(x.Len(), y.Len()) && b.spend(1); i++ {
			if order := b.compare(x.At(i), y.At(i)); order != 0 {
				return order
			}
		}
		return cmp.Compare(x.Len(), y.Len())
	default:
		return cmp.Compare(b.asFloat(x), b.asFloat(y))
	}
}

// Less compares two numbers.
func Less(x, y Value) bool {
	if x.form == nil && y.form == nil {
		return x.n < y.n
	}
	return x.roughly() < y.roughly()
}
