package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/keyword"
)

// Set is the cells that match any of its items.
type Set []Item

// Item is one word of a set.
type Item struct {
	Kind   Kind
	Source string

	Low, High layout.Symbol
	Row, Col  *formula.Formula
	Node      *formula.Formula // gives one, or a list of them
	Condition *formula.Formula
}

// Kind is what an item picks its cells by.
type Kind uint8

// The kinds.
const (
	Symbols Kind = iota // from Low to High
	Condition
	Place
	Node
	First
	Last
	Top
	Bottom
	Left
	Right
	Edge
	Any
)

// parts names the kinds from First on.
var parts = []string{"first", "last", "top", "bottom", "left", "right", "edge", "any"}

// Only returns the set of one symbol.
func Only(symbol layout.Symbol) Set {
	return Set{{Kind: Symbols, Source: symbol.String(), Low: symbol, High: symbol}}
}

// Whole returns the set of one part of the board.
func Whole(kind Kind) Set { return Set{{Kind: kind, Source: parts[kind-First]}} }

// Names reports whether a symbol stands in the set, alone or in a range.
func (s Set) Names(symbol layout.Symbol) bool {
	return slices.ContainsFunc(s, func(item Item) bool { return item.Names(symbol) })
}

// Names reports whether the item is a symbol, or a range that holds it.
func (item Item) Names(symbol layout.Symbol) bool {
	if item.Kind != Symbols || symbol.Compare(item.Low) < 0 || symbol.Compare(item.High) > 0 {
		return false
	}
	// Letters lie between the symbols of 9 and of 10.
	_, fromNumber := item.Low.Number()
	_, toNumber := item.High.Number()
	_, isNumber := symbol.Number()
	return isNumber || !fromNumber || !toNumber
}

// Has reports whether the set has an item of a kind.
func (s Set) Has(kind Kind) bool {
	return slices.ContainsFunc(s, func(item Item) bool { return item.Kind == kind })
}

func (s Set) String() string {
	words := make([]string, len(s))
	for i, item := range s {
		words[i] = item.Source
	}
	return strings.Join(words, " ")
}

func (p *parser) set(words []string) (Set, error) {
	if len(words) == 0 {
		return nil, missingCells
	}
	set := make(Set, len(words))
	for i, word := range words {
		item, err := p.item(word)
		if err != nil {
			return nil, err
		}
		item.Source = word
		set[i] = item
	}
	return set, nil
}

// node reads an item of a set on a graph.
func (p *parser) node(word string) (Item, error) {
	english := keyword.Of(word)
	if part := slices.Index(parts, english); slices.Contains([]string{"first", "last", "any"}, english) {
		return Item{Kind: First + Kind(part)}, nil
	}
	if slices.Contains(clauseKeywords, english) && !slices.Contains(p.names, word) && !p.Input.Has(english) {
		return Item{}, missingSeparator(word)
	}
	if low, high, isRange := strings.Cut(word, "-"); isRange && layout.Digits(low) && layout.Digits(high) {
		word = "(" + low + " <= node <= " + high + ")"
	}
	f, err := p.formula(word, "node")
	if f.Uses("node") {
		return Item{Kind: Condition, Condition: f}, err
	}
	return Item{Kind: Node, Node: f}, err
}

func (p *parser) item(word string) (Item, error) {
	if p.IsGraph {
		return p.node(word)
	}
	if inner, isQuoted := unquote(word); isQuoted {
		return symbolItem(inner)
	}
	if part := slices.Index(parts, keyword.Of(word)); part >= 0 {
		return Item{Kind: First + Kind(part)}, nil
	}
	if row, col, isPlace := cutAt(word, ","); isPlace && word != "," {
		return p.place(word, row, col)
	}
	if strings.HasPrefix(word, "(") {
		condition, err := p.formula(word, cellNames...)
		return Item{Kind: Condition, Condition: condition}, err
	}
	if low, high, isRange := cutRange(word); isRange {
		if low.Compare(high) > 0 {
			return Item{}, backwardRange(word)
		}
		return Item{Kind: Symbols, Low: low, High: high}, nil
	}
	switch english := keyword.Of(word); {
	case slices.Contains(clauseKeywords, english):
		return Item{}, missingSeparator(word)
	case english == "outside":
		return Item{}, outsideIsAGoal
	case len(word) > 1 && strings.ContainsAny(word, "<>="):
		return Item{}, bareCondition
	default:
		return symbolItem(word)
	}
}

func symbolItem(word string) (Item, error) {
	symbol, isSymbol := layout.ParseSymbol(word)
	if !isSymbol {
		return Item{}, notCells(word)
	}
	return Only(symbol)[0], nil
}

func (p *parser) place(word, row, col string) (Item, error) {
	item := Item{Kind: Place}
	var rowErr, colErr error
	item.Row, rowErr = p.formula(row)
	item.Col, colErr = p.formula(col)
	if rowErr != nil || colErr != nil {
		return item, notAPlace(word)
	}
	return item, nil
}

// cutRange reads `a-f`, or `10-20`.
func cutRange(word string) (low, high layout.Symbol, isRange bool) {
	_, size := utf8.DecodeRuneInString(word)
	rest, to, found := strings.Cut(word[size:], "-")
	from := word[:size] + rest
	low, isLow := layout.ParseSymbol(from)
	high, isHigh := layout.ParseSymbol(to)
	if !found || !isLow || !isHigh {
		return 0, 0, false
	}
	_, fromNumber := low.Number()
	_, toNumber := high.Number()
	characters := utf8.RuneCountInString(word) == 3
	return low, high, characters || fromNumber && toNumber
}

// locks pairs each small letter of a set with its capital.
func locks(keys Set) (all []Lock, err error) {
	for _, item := range keys {
		if item.Kind != Symbols || item.Low < 'a' || item.High > 'z' {
			return nil, keysAreLetters
		}
		for key := item.Low; key <= item.High; key++ {
			all = append(all, Lock{Only(key), Only(layout.Symbol(unicode.ToUpper(rune(key)))), true})
		}
	}
	return all, nil
}
