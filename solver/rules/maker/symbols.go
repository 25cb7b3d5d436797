package maker

import (
	"context"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/syntax"
)

// Symbols is what a line assumes of the symbols in its grid.
type Symbols struct {
	AreListed bool            // it says which there may be
	Named     []layout.Symbol // those or, of a wide range, some; and any others that it names

	request context.Context
	rules   *syntax.Rules
	limits  limits.Limits
}

// ReadSymbols spends from a request's budget.
func ReadSymbols(request context.Context, rules *syntax.Rules) Symbols {
	s := Symbols{request: request, rules: rules}
	s.limits, _ = limits.Read(rules) // New refuses limits that cannot hold
	r, choices := s.limits.Of(limits.Cell), s.limits.Promises[limits.Cell.Name].Choices
	if s.AreListed = choices != nil || r.IsBounded(); r.IsBounded() && choices == nil && !r.IsEmpty() {
		s.addNumbers(r.Within(cellNumbers))
	}
	for _, f := range rules.Formulas() {
		s.addLiterals(f.Root, slices.ContainsFunc(rules.Assumptions, func(a syntax.Assumption) bool { return slices.Contains(a.Parts, f) }))
	}
	s.addLetters()
	s.Named = slices.DeleteFunc(s.Named, func(symbol layout.Symbol) bool { return !s.Allows(symbol) })
	return s
}

func (s *Symbols) add(v value) {
	if symbol, isSymbol := layout.ParseSymbol(v.String()); isSymbol && !slices.Contains(s.Named, symbol) {
		s.Named = append(s.Named, symbol)
	}
}

// addNumbers takes those nearest to 0, the ends, and a few between.
func (s *Symbols) addNumbers(r limits.Range) {
	const near, between = 12, 8
	for i := range 2*near + 1 {
		s.add(formula.Int(r.Nearest(r.Nearest(0) + (i+1)/2*(2*(i%2)-1))))
	}
	for i := range between {
		s.add(formula.Int(r.Least + r.Len()/between*i))
	}
	s.add(formula.Int(r.Most))
}

// addLiterals takes what a cell is compared with, and what is counted. Outside an assumption, a number may be none of the grid's.
func (s *Symbols) addLiterals(n *formula.Node, isAssumed bool) {
	var literals []*formula.Node
	switch isCell := func(n *formula.Node) bool { return slices.Contains([]string{"cell", "here", "next", "at("}, n.Name) }; {
	case n.Name == "count(":
		literals = n.Args
	case n.Op == "in" && isCell(n.Args[0]):
		literals = n.Args[1].Args
	case (n.Op == "==" || n.Op == "!=" && !isAssumed) && slices.ContainsFunc(n.Args, isCell):
		literals = n.Args
	}
	for _, literal := range literals {
		if v, isOne := limits.Literal(literal); isOne && (isAssumed || v.IsText()) {
			s.add(v)
		}
	}
	for _, arg := range n.Args {
		s.addLiterals(arg, isAssumed)
	}
}

// addLetters is for `"a" <= cell <= "z"`, and any other assumption that leaves only some characters, of which none is a number.
func (s *Symbols) addLetters() {
	if s.AreListed || s.Allows('!') || s.Allows('~') || s.Allows('0') || s.Allows(layout.Num(layout.MaxNumber)) || s.Allows(layout.Num(layout.MinNumber)) {
		return
	}
	for char := layout.Symbol('!'); char <= '~'; char++ {
		if _, isNumber := char.Number(); !isNumber && s.Allows(char) {
			s.Named, s.AreListed = append(s.Named, char), true
		}
	}
}

// Allows reports whether a symbol keeps the assumptions that are about nothing but a cell.
func (s Symbols) Allows(symbol layout.Symbol) bool {
	var own []string
	for _, p := range s.rules.Input.Parts {
		own = append(append(own, p.Name), p.FieldNames()...)
	}
	for _, a := range s.rules.Assumptions {
		for _, f := range a.Parts {
			if !f.Uses("cell") || f.UsesOwn(own...) || f.Uses(ofTheWhole...) || f.Uses("row", "col", "at(", "rows", "cols", "side", "layers") {
				continue
			}
			run := formula.NewRun(s.request)
			if !f.Bind(run, func(string) formula.Term { return formula.Fixed(board.ValueOf(symbol)) }).Holds() || run.Err != nil {
				return false
			}
		}
	}
	return true
}

// Count is how many of a symbol a grid may have.
func (s Symbols) Count(symbol layout.Symbol) limits.Range { return s.limits.Of(countOf(symbol)) }
