package syntax

import (
	"cmp"
	"slices"
	"strings"

	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/keyword"
)

// Variable is something that the search remembers.
type Variable struct {
	Name  string
	First *formula.Formula
	Range *Range // nil if it may be anything
}

// Range is the whole numbers from one to another.
type Range struct{ First, Last *formula.Formula }

// Assignment is one variable's new value.
type Assignment struct {
	Variable int // its place among the rules'
	Value    *formula.Formula
}

// Drift is cells that shift after each move.
type Drift struct {
	Cells Set
	Direction
}

func (r *Rules) variableNames() (names []string) {
	for _, v := range r.Variables {
		names = append(names, v.Name)
	}
	return names
}

// variable reads `x = EXPR`, perhaps with `in A..B`.
func (p *parser) variable(rest string) (err error) {
	name, value, isAssigned := cutAt(rest, "=")
	if !isAssigned || len(splitAt(value, func(r rune) bool { return r == ',' })) > 1 {
		return badVariable
	}
	v, words := Variable{Name: name}, Clause{Rest: value}.Words()
	for i, word := range slices.Backward(words) {
		span := strings.Join(words[i+1:], " ")
		if _, _, isSpan := cutAt(span, ".."); isSpan && keyword.Of(word) == "in" {
			value = strings.Join(words[:i], " ")
			v.Range, err = p.span(span, p.scope())
			break
		}
	}
	var firstErr error
	v.First, firstErr = p.parse(value, p.withVariables(p.standing()))
	if v.First.UsesOwn(p.variableNames()...) {
		firstErr = firstValueIsFixed
	}
	err = cmp.Or(p.checkFree(name), firstErr, err)
	p.Variables = append(p.Variables, v)
	return err
}

// span reads `A..B`.
func (p *parser) span(source string, scope formula.Scope) (*Range, error) {
	from, to, _ := cutAt(source, "..")
	first, firstErr := p.parse(from, scope)
	last, lastErr := p.parse(to, scope)
	return &Range{first, last}, cmp.Or(firstErr, lastErr)
}

// cutSpan reads `i in A..B`.
func cutSpan(words []string) (name, span string, found bool) {
	names, rest, _ := cutWords(words, "in")
	span = strings.Join(rest, " ")
	if _, _, isSpan := cutAt(span, ".."); len(names) != 1 || !isSpan {
		return "", "", false
	}
	return names[0], span, true
}

// assign reads `x = EXPR, y = EXPR`.
func (p *parser) assign(all *[]Assignment, source string, scope formula.Scope) error {
	if source == "" {
		return badAssignment
	}
	for _, one := range splitAt(source, func(r rune) bool { return r == ',' }) {
		name, value, isAssigned := cutAt(one, "=")
		a := Assignment{Variable: slices.Index(p.variableNames(), name)}
		switch {
		case isAssigned && strings.HasSuffix(name, "]"):
			return itemIsNotSet
		case !isAssigned || !isName(name) || strings.HasPrefix(value, "="):
			return badAssignment
		case a.Variable < 0:
			return notAVariable(name, p.variableNames())
		case slices.ContainsFunc(*all, func(other Assignment) bool { return other.Variable == a.Variable }):
			return setTwice(name)
		}
		var err error
		if a.Value, err = p.parse(value, scope); err != nil {
			return err
		}
		*all = append(*all, a)
	}
	return nil
}

func (p *parser) sink(words []string) error {
	before, after, outside := cutWords(words, "outside")
	if p.SinksOutside = p.SinksOutside || outside; outside && len(words) == 1 {
		return nil
	}
	return p.extend(&p.Sinks, slices.Concat(before, after))
}

func (p *parser) drift(words []string) error {
	if len(words) < 2 {
		return badDrift
	}
	directions, err := readDirections(words[len(words)-1])
	if err != nil || len(directions) != 1 || directions[0] == (Direction{}) {
		return badDrift
	}
	cells, err := p.set(words[:len(words)-1])
	p.Drifts = append(p.Drifts, Drift{cells, directions[0]})
	return err
}
