package limits

import (
	"cmp"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

func (r reader) promise(name string, more Promise) {
	p := r.Promises[name]
	if p.Copies, p.Order = cmp.Or(more.Copies, p.Copies), cmp.Or(more.Order, p.Order); more.Choices != nil {
		p.Choices = more.Choices
	}
	r.Promises[name] = p
}

// choices reads `x in [1, 2]` and `x == 1 or x == 2`. The name is empty for anything else.
func (r reader) choices(n *formula.Node, list *syntax.Part) (name string, choices []formula.Value) {
	var listed []*formula.Node
	switch {
	case n.Op == "or":
		name, choices = r.choices(n.Args[0], list)
		if other, more := r.choices(n.Args[1], list); other == name {
			return name, append(choices, more...)
		}
		return "", nil
	case n.Op == "==":
		listed = n.Args[1:]
	case n.Op == "in" && n.Args[1].Op == formula.ListOf:
		listed = n.Args[1].Args
	}
	for _, choice := range listed {
		if value, isGiven := Literal(choice); isGiven {
			choices = append(choices, value)
		}
	}
	switch {
	case listed == nil || len(choices) < len(listed):
		return "", nil
	case r.part(n.Args[0], list) != nil:
		return r.part(n.Args[0], list).Name, choices
	case n.Args[0].Name == Cell.Name:
		return Cell.Name, choices
	default:
		return "", nil
	}
}

// Literal returns the value of a node that is a text or a number, perhaps with a minus sign.
func Literal(n *formula.Node) (_ formula.Value, isOne bool) {
	if n.Op == "-" && n.Args[0].Op == formula.Literal && n.Args[0].Value == formula.Int(0) && n.Args[1].Op == formula.Literal {
		whole, isWhole := n.Args[1].Value.Whole()
		return formula.Int(-whole), isWhole
	}
	return n.Value, n.Op == formula.Literal
}

func (r reader) choose(name string, choices []formula.Value) {
	r.promise(name, Promise{Choices: choices})
	var numbers, lengths []int
	for _, choice := range choices {
		if n, isWhole := choice.Whole(); isWhole {
			numbers = append(numbers, n)
		}
		lengths = append(lengths, len([]rune(choice.String())))
	}
	switch {
	case slices.Contains(r.quantities, Quantity{name, Letters}):
		r.between(number(slices.Min(lengths)), r.quantity(name, Letters), number(slices.Max(lengths)))
	case len(numbers) == len(choices):
		r.between(number(slices.Min(numbers)), r.value(name), number(slices.Max(numbers)))
	}
}

// compare reads `A == sort(A)`, `count(cell) == 1` and `len(filter(E, .a == a)) <= 2`.
func (r reader) compare(left *formula.Node, sign formula.Op, right *formula.Node) {
	if p := r.part(left, nil); p != nil && sign == "==" && right.Op == "sort" && r.part(right.Args[0], nil) == p {
		order := 1
		if len(right.Args) > 1 && right.Args[1].Value.String() == "desc" {
			order = -1
		}
		r.promise(p.Name, Promise{Order: order})
	}
	most, isWhole := right.Value.Whole()
	if right.Op != formula.Literal || !isWhole || differences[sign].Most == Endless {
		return
	}
	switch most += differences[sign].Most; {
	case left.Name == "count(" && left.Args[0].Name == Cell.Name:
		r.promise(Cell.Name, Promise{Copies: most})
	case left.Op == "len" && left.Args[0].Op == "filter" && left.Args[0].Args[1].Op == "==":
		list, sides := r.part(left.Args[0].Args[0], nil), left.Args[0].Args[1].Args
		if field := r.part(sides[0], list); field == r.part(sides[1], list) {
			r.limitCopies(field, most)
		}
	}
}

// limitCopies is for a part that may be nil.
func (r reader) limitCopies(p *syntax.Part, most int) {
	if p == nil {
		return
	}
	r.promise(p.Name, Promise{Copies: most})
	if !p.IsWord && (p.Shape == layout.Sequence) == (r.holder(p) == p) {
		r.hold(r.quantity(r.holder(p).Name, Length), "<=", apply("*", number(most), apply(kinds, r.value(p.Name))))
	}
}
