package syntax

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/keyword"
)

// The limits of a line.
const (
	MaxLength  = 1000 // characters
	MaxClauses = 60
	maxElse    = 40 // characters
)

var clauseKeywords = []string{
	"input", "base", "wall", "open", "from", "to", "via", "collect", "key", "keys", "portal", "fire",
	"move", "cost", "worst", "if", "cycle", "break", "turn", "limit", "print", "else", "for", "max", "min",
}

// laterClauses came after lines were first saved, so in a set they are still symbols.
var laterClauses = []string{"label", "assume", "link", "by", "var", "set", "until", "pieces", "sink", "drift"}

type parser struct {
	Rules
	names   []string          // of the input's parts, and the loop's
	given   map[string]Clause // the clauses that may stand only once, by what they set
	columns int               // that the input's parts have taken
}

// Parse reads a line, and fills in the defaults that do not depend on a board. Its errors are texts.
func Parse(line string) (*Rules, error) {
	if length := utf8.RuneCountInString(line); length > MaxLength {
		return nil, tooLong(length)
	}
	clauses, err := splitClauses(clean(line))
	if err != nil {
		return nil, err
	}
	if len(clauses) > MaxClauses {
		return nil, tooManyClauses
	}
	p := parser{Rules: Rules{Clauses: clauses, Base: 1, Else: "-1"}, given: map[string]Clause{}}
	p.IsGraph = p.Says("link")
	p.HasStoreys = slices.ContainsFunc(clauses, func(c Clause) bool {
		return c.Keyword == "move" && slices.Contains(p.directionWords(c), "6")
	})
	if err := p.checkGround(); err != nil {
		return nil, err
	}
	for _, c := range slices.SortedStableFunc(slices.Values(clauses), namesFirst) {
		if err := p.clause(c); err != nil {
			return nil, c.refuse(err)
		}
	}
	p.fillDefaults()
	return &p.Rules, p.checkSense()
}

// namesFirst puts the clauses that define names before those that may use them.
func namesFirst(a, b Clause) int {
	order := []string{"var", "min", "max", "for", "input"}
	return slices.Index(order, b.Keyword) - slices.Index(order, a.Keyword)
}

func (p *parser) clause(c Clause) error {
	if err := p.checkOnce(c); err != nil {
		return err
	}
	words := c.Words()
	switch c.Keyword {
	case "input":
		return p.input(words)
	case "base":
		return p.base(c.Rest)
	case "assume":
		return p.assume(c.Rest)
	case "wall":
		return p.extend(&p.Walls, words)
	case "open":
		return p.extend(&p.Open, words)
	case "from":
		return p.extend(&p.From, words)
	case "to":
		return p.goal(words)
	case "via":
		p.Via = append(p.Via, nil)
		return p.extend(&p.Via[len(p.Via)-1], words)
	case "collect":
		return p.extend(&p.Collect, words)
	case "key":
		return p.key(words)
	case "keys":
		return p.keys(words)
	case "portal":
		return p.extend(&p.Portals, words)
	case "fire":
		return p.fire(words)
	default:
		return p.clauseOfMoves(c)
	}
}

func (p *parser) clauseOfMoves(c Clause) (err error) {
	switch c.Keyword {
	case "move":
		return p.move(c)
	case "link":
		return p.link(c)
	case "cost", "worst":
		p.Worst = c.Keyword == "worst"
		p.Cost, err = p.price(c.Rest, p.anyMove())
	case "if":
		return p.add(&p.Conditions, c.Rest, p.anyMove())
	case "cycle":
		p.Cycle, err = p.count(c.Rest, 1)
	case "break":
		p.Breaks, err = p.count(c.Rest, 0)
	case "turn":
		return p.turn(c.Rest)
	case "limit":
		p.Limit, err = p.count(c.Rest, 0)
	case "var":
		return p.variable(c.Rest)
	case "set":
		return p.assign(&p.Sets, c.Rest, p.anyMove())
	case "until":
		p.Until, err = p.parse(c.Rest, p.withVariables(p.standing()))
	case "pieces":
		return p.extend(&p.Pieces, c.Words())
	case "sink":
		return p.sink(c.Words())
	case "drift":
		return p.drift(c.Words())
	default:
		return p.clauseOfOutput(c)
	}
	return err
}

func (p *parser) clauseOfOutput(c Clause) (err error) {
	switch c.Keyword {
	case "print":
		return p.add(&p.Prints, c.Rest, p.printing())
	case "else":
		return p.otherwise(c.Rest)
	case "label":
		return p.label(c.Rest)
	case "for", "max", "min":
		return p.loop(c.Keyword, c.Words())
	case "by":
		if p.Loop == nil || p.Loop.Keep == Each {
			return byNeedsBest
		}
		p.Loop.By, err = p.parse(c.Rest, p.printing())
		return err
	default:
		return unknownClause(strings.Fields(c.Source)[0])
	}
}

// checkOnce refuses a clause that sets what another has set.
func (p *parser) checkOnce(c Clause) error {
	sets := c.Keyword
	switch c.Keyword {
	case "input", "base", "fire", "cost", "cycle", "break", "limit", "else", "for", "label", "by", "until":
	case "worst":
		sets = "cost"
	case "max", "min":
		sets = "for"
	case "turn":
		if keyword.Of(c.Rest) == "always" {
			return nil
		}
	default:
		return nil
	}
	if earlier, isSet := p.given[sets]; isSet {
		return conflictsWith(earlier)
	}
	p.given[sets] = c
	return nil
}

// count reads a number that has a least value.
func (p *parser) count(source string, least int) (*formula.Formula, error) {
	f, err := p.formula(source)
	if err != nil {
		return nil, err
	}
	if n, isConstant := f.Constant(); isConstant && n < least {
		return nil, tooSmall(least)
	}
	return f, nil
}

func (p *parser) price(source string, scope formula.Scope) (*formula.Formula, error) {
	scope.Keywords = slices.DeleteFunc(scope.Keywords, func(word string) bool { return word == "dist(" }) // which the costs make
	f, err := p.parse(source, scope)
	if err != nil {
		return nil, err
	}
	if n, _ := f.Constant(); n < 0 {
		return nil, negativeCost
	}
	return f, nil
}

func (p *parser) add(formulas *[]*formula.Formula, source string, scope formula.Scope) error {
	f, err := p.parse(source, scope)
	*formulas = append(*formulas, f)
	return err
}

func (p *parser) extend(set *Set, words []string) error {
	more, err := p.set(words)
	*set = append(*set, more...)
	return err
}

func (p *parser) base(word string) error {
	p.Base = slices.Index([]string{"0", "1"}, word)
	if p.Base < 0 {
		return badBase
	}
	return nil
}

func (p *parser) goal(words []string) error {
	before, after, outside := cutWords(words, "outside")
	p.Outside = p.Outside || outside
	if outside && len(words) == 1 {
		return nil
	}
	return p.extend(&p.To, slices.Concat(before, after))
}

func (p *parser) key(words []string) error {
	keys, doors, found := cutWords(words, "opens")
	if !found {
		return missingDoors
	}
	var lock Lock
	err := cmp.Or(p.extend(&lock.Keys, keys), p.extend(&lock.Doors, doors))
	p.Locks = append(p.Locks, lock)
	return err
}

func (p *parser) keys(words []string) error {
	keys, err := p.set(words)
	if err != nil {
		return err
	}
	more, err := locks(keys)
	p.Locks = append(p.Locks, more...)
	return err
}

func (p *parser) fire(words []string) error {
	sources, spared, found := cutWords(words, "spares")
	if found {
		return cmp.Or(p.extend(&p.Fire, sources), p.extend(&p.Spared, spared))
	}
	return p.extend(&p.Fire, sources)
}

func (p *parser) turn(rest string) (err error) {
	if keyword.Of(rest) == "always" {
		p.MustTurn = true
		return nil
	}
	p.Turn, err = p.price(rest, p.scope())
	if err != nil && keyword.Nearest(rest, []string{"always"}) != "" {
		return unknownWord(rest, []string{"always"})
	}
	return err
}

func (p *parser) otherwise(rest string) error {
	p.Else, _ = unquote(rest)
	if !isPrintable(p.Else) || utf8.RuneCountInString(p.Else) > maxElse {
		return badElse
	}
	return nil
}

// isPrintable reports whether a text shows as something, and cannot end the code that it is shown in.
func isPrintable(s string) bool {
	return strings.TrimSpace(s) != "" && !strings.ContainsFunc(s, func(r rune) bool { return r == '`' || !unicode.IsGraphic(r) })
}

// loop reads `for L in A..B`, and the same after `max` or `min`.
func (p *parser) loop(first string, words []string) error {
	loop := &Loop{Keep: Keep(slices.Index([]string{"for", "max", "min"}, first))}
	if loop.Keep != Each {
		_, words, _ = cutWords(words, "for")
	}
	name, source, found := cutSpan(words)
	if !found {
		return badLoop
	}
	span, err := p.span(source, p.scope())
	loop.Name, loop.First, loop.Last, p.Loop = name, span.First, span.Last, loop
	return cmp.Or(err, p.define(name))
}

func (p *parser) fillDefaults() {
	wallsOpen := slices.ContainsFunc(p.Locks, func(lock Lock) bool { return lock.Doors.Names('#') })
	if p.Walls == nil && p.Open == nil && !wallsOpen && p.Input.HasBoard() {
		p.Walls = Only('#')
	}
	switch {
	case p.Moves != nil:
	case p.Input.HasBoard():
		p.Moves = []Move{{Source: "move 4", Directions: Sides, Least: one, Most: one}}
	default:
		p.Moves = []Move{{Source: "move wait", Directions: []Direction{{}}, Least: one, Most: one}}
	}
	if p.To == nil && !p.Outside && p.Until != nil {
		p.To = Whole(Any)
	}
	p.Cost = cmp.Or(p.Cost, one)
	if p.Prints == nil {
		p.Prints = []*formula.Formula{formula.Name("cost")}
	}
}
