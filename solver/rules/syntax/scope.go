package syntax

import (
	"slices"
	"unicode"

	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/keyword"
)

// This file says which names an expression sees where.

// The names that `print` may use, by the search that finds them.
var (
	RouteResults  = []string{"cost", "moves", "cells", "route", "start"}
	WaveResults   = []string{"reached", "missed", "farthest", "distances", "parents"}
	RegionResults = []string{"regions", "sizes", "sums", "groups"}

	results = slices.Concat(RouteResults, WaveResults, RegionResults, []string{"diameter", "open"})
)

// The other names that expressions may use.
var (
	sizeNames = []string{"rows", "cols", "side"}
	cellNames = []string{"cell", "row", "col"}
	moveNames = []string{"here", "next", "dr", "dc", "length", "phase"}

	// exprKeywords cannot be names, since expr reads them as its own.
	exprKeywords = []string{"and", "or", "not", "in", "if", "else", "let", "true", "false", "nil", "matches", "contains", "startsWith", "endsWith"}
)

// define adds a name that every later expression sees.
func (p *parser) define(name string) error {
	if err := p.checkFree(name); err != nil {
		return err
	}
	p.names = append(p.names, name)
	return nil
}

// checkFree refuses a name that cannot be given. It may hide a word that came after lines were first saved.
func (p *parser) checkFree(name string) error {
	english := keyword.Of(name)
	isTaken := slices.Contains(slices.Concat(results, cellNames, moveNames, sizeNames), english) && english != "parents"
	switch {
	case !isName(name):
		return notAName(name)
	case isTaken || slices.Contains(exprKeywords, name):
		return nameIsTaken(name)
	case slices.Contains(slices.Concat(p.names, p.fields, p.variableNames()), name):
		return namedTwice(name)
	default:
		return nil
	}
}

func isName(word string) bool {
	for i, r := range word {
		if !unicode.IsLetter(r) && r != '_' && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return word != ""
}

func (p *parser) parse(source string, scope formula.Scope) (*formula.Formula, error) {
	if source == "" {
		return nil, missingValue
	}
	scope.Fields, scope.Hidden = p.fields, p.variableNames()
	f, err := formula.Parse(source, scope)
	if err == nil {
		p.formulas = append(p.formulas, f)
	}
	return f, err
}

// scope is the input's names, and some keywords.
func (p *parser) scope(keywords ...string) formula.Scope {
	s := formula.Scope{Own: slices.Clip(p.names), Keywords: slices.Clip(keywords)}
	for _, word := range []string{"layers", "nodes", "from", "to"} {
		if p.Input.Has(word) && (p.IsGraph || word == "layers") {
			s.Keywords = append(s.Keywords, word)
		}
	}
	if p.IsGraph {
		s.Keywords = append(s.Keywords, "places", "dist(")
	} else if p.Input.HasBoard() {
		s.Keywords = slices.Concat(s.Keywords, sizeNames, []string{"at(", "count("})
	}
	return s
}

// formula reads an expression that sees those.
func (p *parser) formula(source string, keywords ...string) (*formula.Formula, error) {
	return p.parse(source, p.scope(keywords...))
}

// placeNames are those that tell of one cell or node.
func (p *parser) placeNames() []string {
	switch {
	case p.IsGraph:
		return []string{"node"}
	case p.Input.HasBoard():
		return cellNames
	default:
		return nil
	}
}

// standing is the scope of where the walker stands.
func (p *parser) standing() formula.Scope {
	switch {
	case p.Says("pieces"):
		return p.scope()
	case p.Input.HasBoard():
		return p.scope(append(slices.Clip(cellNames), "island")...)
	default:
		return p.scope(p.placeNames()...)
	}
}

// moving is the scope of a move. Its own names are those of a list's fields, or the one that `each` gives.
func (p *parser) moving(own ...string) formula.Scope {
	keywords := []string{"phase", "spent"}
	switch {
	case p.IsGraph:
		keywords = append(keywords, "here", "next")
	case p.Says("pieces"):
		keywords = append(keywords, "dr", "dc")
	case p.Input.HasBoard():
		keywords = append(slices.Clip(moveNames), "row", "col", "spent")
	}
	return p.withVariables(p.scope(keywords...), own...)
}

// anyMove is the scope of a clause that applies to every move.
func (p *parser) anyMove() formula.Scope {
	if p.IsGraph {
		return p.moving(p.fields...)
	}
	return p.moving()
}

func (p *parser) withVariables(s formula.Scope, own ...string) formula.Scope {
	s.Own = slices.Concat(s.Own, p.variableNames(), own)
	return s
}

// printing is the scope of what is printed.
func (p *parser) printing() formula.Scope {
	var missing []string
	switch {
	case p.IsGraph:
		missing = []string{"sums", "groups"}
	case p.Says("pieces") || !p.Input.HasBoard():
		return p.scope("cost", "moves", "cells", "route")
	default:
		missing = []string{"parents"}
	}
	return p.scope(slices.DeleteFunc(slices.Clone(results), func(name string) bool { return slices.Contains(missing, name) })...)
}
