package syntax

import (
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/keyword"
)

var (
	inputKeywords = []string{"rows", "cols", "side", "grid", "from", "to", "marks", "cases", "repeat"}

	// exprKeywords cannot be names, since expr reads them as its own.
	exprKeywords = []string{"and", "or", "not", "in", "if", "else", "let", "true", "false", "nil", "matches", "contains", "startsWith", "endsWith"}
)

// RowOf names the number that is the row of the input's `from` or `to`.
func RowOf(place string) string { return place + " row" }

// ColOf names the number that is its column.
func ColOf(place string) string { return place + " col" }

func (p *parser) input(words []string) error {
	in := &p.Input
	for i, word := range words {
		word = strings.TrimSuffix(word, ",")
		english := keyword.Of(word)
		switch {
		case english == "cases" && i == 0:
			in.Cases = layout.Counted
		case english == "repeat" && i == len(words)-1 && in.Cases == layout.One:
			in.Cases = layout.UntilZero
		case english == "cases" || english == "repeat":
			return misplacedCases
		case slices.Contains(inputKeywords, english) && in.Has(english):
			return namedTwice(word)
		case slices.Contains(inputKeywords, english):
			in.Words = append(in.Words, english)
		default:
			if err := p.define(word); err != nil {
				return err
			}
			in.Words = append(in.Words, word)
		}
	}
	p.From, p.To = in.place("from"), in.place("to")
	return in.check()
}

func (in Input) place(word string) Set {
	if !in.Has(word) {
		return nil
	}
	return Set{{Kind: Place, Source: word, Row: formula.Name(RowOf(word)), Col: formula.Name(ColOf(word))}}
}

// Count returns the name of the number that counts the marks, or "".
func (in Input) Count() string {
	before, _, hasMarks := cutWords(in.Words, "marks")
	i := slices.IndexFunc(before, func(word string) bool { return keyword.Of(word) == "count" })
	if !hasMarks || i < 0 {
		return ""
	}
	return before[i]
}

// Numbers names those of a case that are neither sizes nor the count of its marks, in order.
func (in Input) Numbers() (names []string) {
	count := in.Count()
	for _, word := range in.Words {
		switch {
		case word == "from" || word == "to":
			names = append(names, RowOf(word), ColOf(word))
		case word != count && !slices.Contains(inputKeywords, word):
			names = append(names, word)
		}
	}
	return names
}

func (in Input) check() error {
	sized := in.Has("side") || in.Has("rows") && in.Has("cols")
	switch {
	case in.Has("side") && (in.Has("rows") || in.Has("cols")):
		return sideIsBoth
	case in.Has("grid") && in.Has("marks"):
		return gridOrMarks
	case in.Has("marks") && in.Count() == "":
		return marksNeedCount
	case !sized && !in.Has("grid"):
		return noBoard
	}
	board := slices.IndexFunc(in.Words, func(word string) bool { return word == "grid" || word == "marks" })
	isSize := func(word string) bool { return slices.Contains(sizeNames, word) }
	if board >= 0 && slices.ContainsFunc(in.Words[board:], isSize) {
		return sizeComesFirst
	}
	return nil
}

// define adds the name of a number.
func (p *parser) define(name string) error {
	english := keyword.Of(name)
	taken := slices.Concat(results, cellNames, moveNames, sizeNames)
	switch {
	case !isName(name):
		return notAName(name)
	case slices.Contains(taken, english) || slices.Contains(exprKeywords, name):
		return nameIsTaken(name)
	case slices.Contains(p.names, name):
		return namedTwice(name)
	}
	p.names = append(p.names, name)
	return nil
}

func isName(word string) bool {
	for i, r := range word {
		if !unicode.IsLetter(r) && r != '_' && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return word != ""
}

// checkNames refuses a number that nothing uses, if its name is one slip from a keyword that is missing.
func (p *parser) checkNames() error {
	const shortest = 3 // any two short names are one slip apart
	for _, name := range p.names {
		meant := keyword.Nearest(name, inputKeywords)
		used := p.Wants(name) || p.MovesUse(name) || p.SetsUse(name)
		if used || len(name) < shortest || !p.Input.Has(name) {
			continue
		}
		if keyword.Typos(strings.ToLower(name), meant) == 1 && !p.Input.Has(keyword.Of(meant)) {
			return p.given["input"].refuse(unknownWord(name, inputKeywords))
		}
	}
	return nil
}
