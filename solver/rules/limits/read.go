package limits

import (
	"cmp"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// Read returns the limits that a line gives, and whether any case could keep them.
func Read(rules *syntax.Rules) (_ Limits, canHold bool) {
	r := reader{rules, &network{isSquare: rules.Input.Has("side") || rules.Uses("side"), Promises: map[string]Promise{}}}
	r.readInput()
	for _, a := range rules.Assumptions {
		for _, part := range a.Parts {
			r.claim(part.Root, nil)
		}
	}
	l := Limits{r.network, slices.Repeat([]Range{Everything}, len(r.quantities))}
	return l, l.settle()
}

type reader struct {
	*syntax.Rules
	*network
}

var differences = map[formula.Op]Range{"<": UpTo(-1), "<=": UpTo(0), "==": Only(0), ">=": From(0), ">": From(1)}

func (r reader) hold(left *term, sign formula.Op, right *term) {
	if left != unknown && right != unknown {
		r.bonds = append(r.bonds, bond{apply("-", left, right), differences[sign]})
	}
}

func (r reader) between(least, middle, most *term) {
	r.hold(least, "<=", middle)
	r.hold(middle, "<=", most)
}

func (r reader) quantity(name string, aspect Aspect) *term {
	q := Quantity{name, aspect}
	if aspect == Value {
		q = r.Named(name)
	}
	if !slices.Contains(r.quantities, q) {
		r.quantities = append(r.quantities, q)
	}
	return &term{op: formula.Named, quantity: slices.Index(r.quantities, q)}
}

func (r reader) value(name string) *term { return r.quantity(name, Value) }

// pointsInto holds a name to the rows, the columns or the nodes.
func (r reader) pointsInto(name, size string) {
	r.between(number(r.Base), r.value(name), apply("+", r.value(size), number(r.Base-1)))
}

func (r reader) readInput() {
	in := r.Input
	r.between(number(1), r.value(Case.Name), r.value(Cases.Name))
	switch in.Cases {
	case layout.One:
		r.hold(r.value(Cases.Name), "==", number(1))
	case layout.Fixed:
		r.hold(r.value(Cases.Name), "==", number(in.CaseCount))
	default:
		r.hold(r.value(Cases.Name), "<=", number(layout.MostCases))
	}
	if in.HasBoard() {
		r.value("rows")
		r.value("cols")
	}
	for i := range in.Parts {
		r.readPart(&in.Parts[i])
	}
	for _, link := range r.links() {
		r.pointsInto(link.From.Name, "nodes")
		r.pointsInto(link.To.Name, "nodes")
	}
}

func (r reader) links() (links []*syntax.Link) {
	for _, m := range r.Moves {
		if m.Link != nil {
			links = append(links, m.Link)
		}
	}
	return links
}

func (r reader) readPart(p *syntax.Part) {
	defined := func(aspect Aspect, by *formula.Formula) {
		if q := r.quantity(p.Name, aspect); by != nil {
			r.hold(q, "==", r.term(by.Root, nil))
		}
	}
	onBoard := func(name string) {
		r.pointsInto(syntax.RowOf(name), "rows")
		r.pointsInto(syntax.ColOf(name), "cols")
	}
	isPlace := p.IsKeyword && (p.Name == "from" || p.Name == "to")
	switch {
	case p.IsKeyword && p.Name == "grid":
	case p.IsKeyword && p.Name == "marks":
		onBoard("mark")
		r.hold(r.quantity(p.Name, Length), "==", r.value(r.Input.Count()))
		r.hold(r.value(r.Input.Count()), "<=", apply("*", r.value("rows"), r.value("cols")))
		r.promise(p.Name, Promise{Copies: 1})
	case isPlace && !r.IsGraph:
		onBoard(p.Name)
	case p.IsWord:
		defined(Letters, nil)
	case p.Shape != layout.Records:
		if defined(Value, p.Value); isPlace {
			r.pointsInto(p.Name, "nodes")
		}
	}
	if p.Shape != layout.Single {
		defined(Length, p.Length)
	}
	if p.Shape == layout.Table {
		defined(Width, p.Width)
	}
	if p.Counter != nil {
		r.hold(r.quantity(p.Name, Length), "==", r.value(p.Counter.Name))
	}
	for i := range p.Fields {
		r.readPart(&p.Fields[i])
	}
}

// claim reads what must hold. Within `all`, it is given the list whose items are meant.
func (r reader) claim(n *formula.Node, list *syntax.Part) {
	_, compares := differences[n.Op]
	if name, choices := r.choices(n, list); name != "" {
		r.choose(name, choices)
	}
	switch {
	case n.Op == "and":
		r.claim(n.Args[0], list)
		r.claim(n.Args[1], list)
	case n.Op == "all" && r.part(n.Args[0], nil) != nil:
		r.claim(n.Args[1], r.part(n.Args[0], nil))
	case n.Op == "distinct":
		r.limitCopies(r.part(n.Args[0], nil), 1)
	case n.Op == formula.Named && r.Input.Find(n.Name) == nil:
		r.guarantee(n.Name)
	case compares:
		r.hold(r.term(n.Args[0], list), n.Op, r.term(n.Args[1], list))
		r.compare(n.Args[0], n.Op, n.Args[1])
		if n.Op == "==" {
			r.compare(n.Args[1], n.Op, n.Args[0])
		}
	}
}

// guarantee says how many links there must be, or can be.
func (r reader) guarantee(word string) {
	if word != "connected" && word != "simple" || !r.IsGraph {
		return
	}
	others, all := apply("-", r.value("nodes"), number(1)), number(0)
	for _, link := range r.links() {
		count, pairs := r.quantity(link.List.Name, Length), apply("*", r.value("nodes"), others)
		if all = apply("+", all, count); link.BothWays || r.Uses("acyclic") {
			pairs = apply("/", pairs, number(2))
		}
		if word == "simple" {
			r.hold(count, "<=", pairs)
		}
	}
	if word == "connected" {
		r.hold(all, ">=", others)
	}
}

// part returns the one that a node stands for: by its name, as a list's item or field, or as a `map` of those.
func (r reader) part(n *formula.Node, list *syntax.Part) *syntax.Part {
	switch {
	case n.Op == formula.Item:
		return list
	case n.Op == formula.Member && n.Args[0].Op == formula.Item && list != nil:
		return list.Field(n.Name)
	case n.Op == "map":
		return r.part(n.Args[1], r.part(n.Args[0], nil))
	case n.Op != formula.Named:
		return nil
	}
	found := r.Input.Find(n.Name)
	for i := range r.Input.Parts {
		found = cmp.Or(found, r.Input.Parts[i].Field(n.Name))
	}
	return found
}

// holder returns the list that has a field, or else the part itself.
func (r reader) holder(p *syntax.Part) *syntax.Part {
	for i := range r.Input.Parts {
		if r.Input.Parts[i].Field(p.Name) == p {
			return &r.Input.Parts[i]
		}
	}
	return p
}

func (r reader) term(n *formula.Node, list *syntax.Part) *term {
	p := r.part(n, list)
	whole, isWhole := n.Value.Whole()
	switch {
	case n.Op == formula.Literal && isWhole:
		return number(whole)
	case p != nil && !p.IsWord && p.Shape != layout.Records:
		return r.value(p.Name)
	case n.Op == formula.Named && slices.Contains([]string{"rows", "cols", "side", "cell", "case", "cases"}, n.Name):
		return r.value(n.Name)
	case n.Op == "map":
		return r.term(n.Args[1], r.part(n.Args[0], nil))
	case n.Op == "len":
		return r.length(n.Args[0], list)
	case n.Op == "sum":
		return r.sum(r.part(n.Args[0], list))
	case n.Name == "count(":
		if symbol, isGiven := Literal(n.Args[0]); isGiven {
			return r.quantity(symbol.String(), Count)
		}
		return unknown
	case !slices.Contains([]formula.Op{"+", "-", "*", "/", "**", "min", "max", "abs"}, n.Op):
		return unknown
	}
	t := apply(n.Op, r.term(n.Args[0], list))
	for i, arg := range n.Args[1:] {
		if i > 0 {
			t = apply(n.Op, t)
		}
		t.args = append(t.args, r.term(arg, list))
	}
	return t
}

func (r reader) length(of *formula.Node, list *syntax.Part) *term {
	isItem := of.Op == formula.Item || of.Op == formula.Index
	if of.Op == formula.Index {
		of = of.Args[0]
	}
	switch p := r.part(of, list); {
	case p == nil:
		return unknown
	case of.Op == "map":
		return r.quantity(r.holder(p).Name, Length)
	case p.IsWord && (isItem || p.Shape == layout.Single):
		return r.quantity(p.Name, Letters)
	case isItem && p.Shape == layout.Table:
		return r.quantity(p.Name, Width)
	case isItem || p.Shape == layout.Single:
		return unknown
	default:
		return r.quantity(p.Name, Length)
	}
}

func (r reader) sum(p *syntax.Part) *term {
	if p == nil || p.IsWord || (p.Shape == layout.Sequence) == (r.holder(p) != p) {
		return unknown
	}
	sum := r.quantity(p.Name, Sum)
	r.hold(sum, "==", apply("*", r.quantity(r.holder(p).Name, Length), apply(some, r.value(p.Name))))
	return sum
}
