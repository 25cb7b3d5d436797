package formula

import (
	"slices"
	"strings"
)

// operation returns what works a node out. The commonest have whole numbers, and take no further call for them.
func (b *Bound) operation(node *Node, args []Term) func() Value {
	switch op := node.Op; op {
	case "+", "-", "*", "/", "%", "**":
		return b.arithmetic(op, args[0], args[1])
	case "==", "!=", "<", "<=", ">", ">=":
		return b.comparison(op, args[0], args[1])
	case "and":
		return func() Value { return Bool(b.holds(args[0].Value()) && b.holds(args[1].Value())) }
	case "or":
		return func() Value { return Bool(b.holds(args[0].Value()) || b.holds(args[1].Value())) }
	case "not":
		return func() Value { return Bool(!b.holds(args[0].Value())) }
	case Choice:
		return func() Value {
			if b.holds(args[0].Value()) {
				return args[1].Value()
			}
			return args[2].Value()
		}
	case "abs":
		return func() Value { return b.abs(args[0].Value()) }
	case "min", "max":
		return func() Value { return b.extreme(args, op == "max") }
	case "string":
		return func() Value { return b.spell(args[0].Value()) }
	case "contains":
		return b.onTexts(strings.Contains, args[0], args[1])
	case "startsWith":
		return b.onTexts(strings.HasPrefix, args[0], args[1])
	case "endsWith":
		return b.onTexts(strings.HasSuffix, args[0], args[1])
	case Member:
		return b.member(node.Name, args[0])
	default:
		return b.listOperation(op, args)
	}
}

func (b *Bound) spell(v Value) Value {
	spelled := v.String()
	b.spend(len(spelled))
	return Text(spelled)
}

func (b *Bound) onTexts(holds func(whole, part string) bool, left, right Term) func() Value {
	return func() Value {
		x, y := left.Value(), right.Value()
		if !x.IsText() || !y.IsText() {
			return b.fail(mismatched)
		}
		whole := x.String()
		return Bool(b.spend(len(whole)/16) && holds(whole, y.String()))
	}
}

func (b *Bound) member(name string, of Term) func() Value {
	var last *table
	field := 0
	return func() Value {
		record := of.Value()
		t, isRecord := record.form.(*table)
		if isRecord && t != last {
			last, field = t, slices.Index(t.fields, name)
		}
		if !isRecord || field < 0 {
			return b.fail(noSuchField(name))
		}
		return t.at(record.n, field)
	}
}
