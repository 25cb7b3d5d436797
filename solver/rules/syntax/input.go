package syntax

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/keyword"
)

var inputKeywords = []string{"rows", "cols", "side", "grid", "from", "to", "marks", "cases", "repeat"}

// Input is what the `input` clause says.
type Input struct {
	Cases     layout.Cases
	CaseCount int    // where that is fixed
	Parts     []Part // nil if there is no such clause
}

// Part is one word of the clause.
type Part struct {
	Name      string // a keyword in English, or else the line's own name
	IsKeyword bool
	Shape     layout.Shape
	IsWord    bool
	Column    int // its place among a case's; a grid's `from`, `to` and `marks` have two, and records their fields'

	Value         *formula.Formula // if it is not in the input
	Length, Width *formula.Formula // nil where brackets tell
	Counter       *Part            // the field that is the length of this one
	Fields        []Part
}

// RowOf names the number that is the row of the input's `from` or `to`.
func RowOf(place string) string { return place + " row" }

// ColOf names the number that is its column.
func ColOf(place string) string { return place + " col" }

// Has reports whether a keyword is among the input's words.
func (in Input) Has(word string) bool {
	return slices.ContainsFunc(in.Parts, func(p Part) bool { return p.IsKeyword && p.Name == word })
}

// Find returns the part that has a name, or nil.
func (in Input) Find(name string) *Part { return findPart(in.Parts, name) }

// Field returns the one of a list's fields that has a name, or nil.
func (p *Part) Field(name string) *Part { return findPart(p.Fields, name) }

func findPart(parts []Part, name string) *Part {
	if i := slices.IndexFunc(parts, func(p Part) bool { return p.Name == name }); i >= 0 {
		return &parts[i]
	}
	return nil
}

// FieldNames lists those of a list of records.
func (p *Part) FieldNames() (names []string) {
	for _, f := range p.Fields {
		names = append(names, f.Name)
	}
	return names
}

// HasBoard reports whether the input has a grid, or its sizes.
func (in Input) HasBoard() bool {
	return in.Parts == nil || slices.ContainsFunc([]string{"rows", "cols", "side", "grid", "marks"}, in.Has)
}

// IsPlain reports whether the input is a board among written numbers, and so has a head and a tail in place of parts.
func (in Input) IsPlain() bool {
	isOther := func(p Part) bool { return p.Value != nil || p.IsWord || !p.IsKeyword && p.Shape != layout.Single }
	return in.HasBoard() && !slices.ContainsFunc(in.Parts, isOther)
}

// Count returns the name of the number that counts the marks, or "".
func (in Input) Count() string {
	marks := slices.IndexFunc(in.Parts, func(p Part) bool { return p.IsKeyword && p.Name == "marks" })
	for _, p := range in.Parts[:max(marks, 0)] {
		if keyword.Of(p.Name) == "count" && p.Shape == layout.Single && !p.IsWord {
			return p.Name
		}
	}
	return ""
}

// Numbers names those of a plain input's case that are neither sizes nor the count of its marks, in order.
func (in Input) Numbers() (names []string) {
	count := in.Count()
	for _, p := range in.Parts {
		switch {
		case p.IsKeyword && (p.Name == "from" || p.Name == "to"):
			names = append(names, RowOf(p.Name), ColOf(p.Name))
		case !p.IsKeyword && p.Name != count:
			names = append(names, p.Name)
		}
	}
	return names
}

func (p *parser) input(words []string) error {
	words = joinParts(words)
	for i, word := range words {
		var err error
		name, count, isFixed := strings.Cut(word, "=")
		switch english := keyword.Of(name); {
		case english == "cases" && i == 0:
			err = p.cases(count, isFixed)
		case english == "repeat" && i == len(words)-1 && p.Input.Cases == layout.One:
			p.Input.Cases = layout.UntilZero
		case english == "cases" || english == "repeat":
			err = misplacedCases
		default:
			err = p.part(word)
		}
		if err != nil {
			return err
		}
	}
	p.From, p.To = p.inputPlace("from"), p.inputPlace("to")
	return p.checkInput()
}

// joinParts mends the spaces that people put in `side = 8` and `E[M] (a b)`, and drops the commas between parts.
func joinParts(words []string) (parts []string) {
	for _, word := range words {
		word = strings.TrimSuffix(word, ",")
		if last := len(parts) - 1; last >= 0 && (strings.IndexAny(word, "=([:") == 0 || strings.HasSuffix(parts[last], "=") || strings.HasSuffix(parts[last], ":")) {
			parts[last] += word
		} else {
			parts = append(parts, word)
		}
	}
	return parts
}

func (p *parser) cases(count string, isFixed bool) (err error) {
	if p.Input.Cases = layout.Counted; !isFixed {
		return nil
	}
	p.Input.Cases = layout.Fixed
	if p.Input.CaseCount, err = strconv.Atoi(count); err != nil || p.Input.CaseCount < 1 || p.Input.CaseCount > layout.MostCases {
		return badCaseCount
	}
	return nil
}

func (p *parser) part(word string) error {
	part, err := p.readPart(word, nil)
	if err != nil {
		return err
	}
	part.Column = p.columns
	p.columns += max(len(part.Fields), 1)
	english := keyword.Of(part.Name)
	isPlace := english == "from" || english == "to"
	switch isKeyword := slices.Contains(inputKeywords, english) || english == "nodes" && p.IsGraph || english == "layers" && p.HasStoreys; {
	case !isKeyword:
		err = p.define(part.Name)
	case p.Input.Has(english):
		err = namedTwice(word)
	case part.Shape != layout.Single || part.IsWord || part.Value != nil && (english == "grid" || english == "marks" || isPlace && !p.IsGraph):
		err = nameIsTaken(part.Name)
	default:
		part.Name, part.IsKeyword = english, true
		if english == "marks" || isPlace && !p.IsGraph {
			p.columns++
		}
	}
	p.Input.Parts = append(p.Input.Parts, part)
	return err
}

// readPart reads `N`, `N=EXPR`, `A[N]`, `B[N][M]` or `E[M](a b)`, perhaps with `:word`. A field is given the list that it is in.
func (p *parser) readPart(word string, list *Part) (part Part, err error) {
	end := indexOrEnd(word, func(r rune) bool { return strings.ContainsRune("=[(:", r) })
	whole := word
	part.Name, word = word[:end], word[end:]
	if value, isFixed := strings.CutPrefix(word, "="); isFixed && list == nil {
		part.Value, err = p.earlier(value)
		return part, err
	}
	if length, rest, found := cutBracketed(word, '['); found {
		part.Shape, word = layout.Sequence, rest
		err = p.readLength(&part, length, list)
	}
	if width, rest, found := cutBracketed(word, '['); found && list == nil && err == nil {
		if part.Shape, word = layout.Table, rest; width != "" {
			part.Width, err = p.earlier(width)
		}
	}
	if fields, rest, found := cutBracketed(word, '('); found && part.Shape == layout.Sequence && list == nil && err == nil {
		part.Shape, word = layout.Records, rest
		err = p.readFields(&part, fields)
	}
	if kind, isTyped := strings.CutPrefix(word, ":"); isTyped && part.Shape <= layout.Sequence {
		if part.IsWord, word = true, ""; keyword.Of(kind) != "word" {
			return part, unknownWord(kind, []string{"word"})
		}
	}
	if word != "" {
		return part, cmp.Or(err, error(notAPart(whole)))
	}
	return part, err
}

func (p *parser) readLength(part *Part, length string, list *Part) (err error) {
	switch {
	case list == nil && length == "":
	case list != nil && list.Field(length) != nil:
		if part.Counter = list.Field(length); part.Counter.Shape != layout.Single || part.Counter.IsWord {
			return badFieldLength
		}
	case length == "":
		return badFieldLength
	default:
		part.Length, err = p.earlier(length)
	}
	return err
}

func (p *parser) readFields(list *Part, fields string) error {
	for _, word := range joinParts(splitAt(fields, func(r rune) bool { return r == ',' || r == ' ' })) {
		field, err := p.readPart(word, list)
		switch {
		case err != nil:
			return err
		case list.Field(field.Name) != nil:
			return namedTwice(field.Name)
		case !slices.Contains(p.fields, field.Name):
			if err := p.checkFree(field.Name); err != nil {
				return err
			}
			p.fields = append(p.fields, field.Name)
		}
		field.Column = p.columns + len(list.Fields)
		list.Fields = append(list.Fields, field)
	}
	if list.Fields == nil {
		return notAPart(list.Name + "()")
	}
	return nil
}

// earlier reads an expression that sees only what comes before it in the input.
func (p *parser) earlier(source string) (*formula.Formula, error) {
	var keywords []string
	for _, part := range p.Input.Parts {
		switch {
		case part.Name == "side" || part.Name == "grid":
			keywords = append(keywords, sizeNames...)
		case part.IsKeyword && (p.IsGraph || part.Name == "layers" || slices.Contains(sizeNames, part.Name)):
			keywords = append(keywords, part.Name)
		}
	}
	if p.Input.Has("grid") {
		keywords = append(keywords, "at(", "count(")
	}
	return p.parse(source, formula.Scope{Own: p.names, Keywords: keywords})
}

func (p *parser) inputPlace(word string) Set {
	switch {
	case !p.Input.Has(word):
		return nil
	case p.IsGraph:
		return Set{{Kind: Node, Source: word, Node: formula.Name(word)}}
	default:
		return Set{{Kind: Place, Source: word, Row: formula.Name(RowOf(word)), Col: formula.Name(ColOf(word))}}
	}
}

func (p *parser) checkInput() error {
	in := p.Input
	sized := in.Has("side") || in.Has("rows") && in.Has("cols")
	switch {
	case in.Parts == nil || !slices.ContainsFunc(in.Parts, func(p Part) bool { return p.Value == nil }):
		return emptyInput
	case p.IsGraph && !in.Has("nodes") && !in.HasBoard():
		return linksNeedNodes
	case p.IsGraph && in.HasBoard():
		return linksOrBoard
	case in.Has("side") && (in.Has("rows") || in.Has("cols")):
		return sideIsBoth
	case in.Has("grid") && in.Has("marks"):
		return gridOrMarks
	case in.Has("marks") && in.Count() == "":
		return marksNeedCount
	case !sized && !in.Has("grid") && !p.IsGraph && (in.HasBoard() || in.Has("from") || in.Has("to")):
		return noBoard
	case in.Has("layers") && (!sized || in.Has("marks")):
		return storeysNeedLayers
	}
	board := slices.IndexFunc(in.Parts, func(p Part) bool { return p.IsKeyword && (p.Name == "grid" || p.Name == "marks") })
	isSize := func(p Part) bool { return p.IsKeyword && (p.Name == "layers" || slices.Contains(sizeNames, p.Name)) }
	if board >= 0 && slices.ContainsFunc(in.Parts[board:], isSize) {
		return sizeComesFirst
	}
	return nil
}

// checkNames refuses a number that nothing uses, if its name is one slip from a keyword that is missing.
func (p *parser) checkNames() error {
	const shortest = 3 // any two short names are one slip apart
	for _, part := range p.Input.Parts {
		name := part.Name
		used := slices.ContainsFunc(p.formulas, func(f *formula.Formula) bool { return f.UsesOwn(name) })
		if used || len(name) < shortest || part.IsKeyword || part.Shape != layout.Single || part.IsWord {
			continue
		}
		if meant := keyword.Nearest(name, inputKeywords); keyword.Typos(strings.ToLower(name), meant) == 1 && !p.Input.Has(keyword.Of(meant)) {
			return p.given["input"].refuse(unknownWord(name, inputKeywords))
		}
	}
	return nil
}
