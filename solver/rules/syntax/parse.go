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
	MaxLength  = 500 // characters
	MaxClauses = 30
	maxElse    = 40 // characters
)

var clauseKeywords = []string{
	"input", "base", "wall", "open", "from", "to", "via", "collect", "key", "keys", "portal", "fire",
	"move", "cost", "worst", "if", "cycle", "break", "turn", "limit", "print", "else", "for", "max", "min",
}

type parser struct {
	Rules
	names []string          // of the input's numbers, and the loop's
	given map[string]Clause // the clauses that may stand only once, by what they set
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
	order := []string{"min", "max", "for", "input"}
	return slices.Index(order, b.Keyword) - slices.Index(order, a.Keyword)
}

func (p *parser) clause(c Clause) (err error) {
	if err := p.checkOnce(c); err != nil {
		return err
	}
	words := c.Words()
	switch c.Keyword {
	case "input":
		return p.input(words)
	case "base":
		return p.base(c.Rest)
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
	case "move":
		return p.move(c)
	case "cost", "worst":
		p.Worst = c.Keyword == "worst"
		p.Cost, err = p.price(c.Rest, moveNames...)
	case "if":
		return p.add(&p.Conditions, c.Rest, moveNames)
	case "cycle":
		p.Cycle, err = p.count(c.Rest, 1)
	case "break":
		p.Breaks, err = p.count(c.Rest, 0)
	case "turn":
		return p.turn(c.Rest)
	case "limit":
		p.Limit, err = p.count(c.Rest, 0)
	case "print":
		return p.add(&p.Prints, c.Rest, results)
	case "else":
		return p.otherwise(c.Rest)
	case "for", "max", "min":
		return p.loop(c.Keyword, words)
	default:
		return unknownClause(strings.Fields(c.Source)[0])
	}
	return err
}

// checkOnce refuses a clause that sets what another has set.
func (p *parser) checkOnce(c Clause) error {
	sets := c.Keyword
	switch c.Keyword {
	case "input", "base", "fire", "cost", "cycle", "break", "limit", "else", "for":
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

// formula reads an expression that sees the input's numbers and some keywords.
func (p *parser) formula(source string, keywords ...string) (*formula.Formula, error) {
	if source == "" {
		return nil, missingValue
	}
	return formula.Parse(source, formula.Scope{Own: p.names, Keywords: slices.Concat(keywords, sizeNames)})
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

func (p *parser) price(source string, keywords ...string) (*formula.Formula, error) {
	f, err := p.formula(source, keywords...)
	if err != nil {
		return nil, err
	}
	if n, _ := f.Constant(); n < 0 {
		return nil, negativeCost
	}
	return f, nil
}

func (p *parser) add(formulas *[]*formula.Formula, source string, keywords []string) error {
	f, err := p.formula(source, keywords...)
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
	p.Turn, err = p.price(rest)
	if err != nil && keyword.Nearest(rest, []string{"always"}) != "" {
		return unknownWord(rest, []string{"always"})
	}
	return err
}

func (p *parser) otherwise(rest string) error {
	p.Else, _ = unquote(rest)
	unprintable := strings.ContainsFunc(p.Else, func(r rune) bool { return r == '`' || !unicode.IsGraphic(r) })
	if strings.TrimSpace(p.Else) == "" || unprintable || utf8.RuneCountInString(p.Else) > maxElse {
		return badElse
	}
	return nil
}

// loop reads `for L in A..B`, and the same after `max` or `min`.
func (p *parser) loop(first string, words []string) error {
	loop := &Loop{Keep: Keep(slices.Index([]string{"for", "max", "min"}, first))}
	if loop.Keep != Each {
		_, words, _ = cutWords(words, "for")
	}
	name, span, _ := cutWords(words, "in")
	from, to, isSpan := cutAt(strings.Join(span, " "), "..")
	if len(name) != 1 || !isSpan {
		return badLoop
	}
	var fromErr, toErr error
	loop.First, fromErr = p.formula(from)
	loop.Last, toErr = p.formula(to)
	loop.Name, p.Loop = name[0], loop
	return cmp.Or(fromErr, toErr, p.define(loop.Name))
}

func (p *parser) fillDefaults() {
	wallsOpen := slices.ContainsFunc(p.Locks, func(lock Lock) bool { return lock.Doors.Names('#') })
	if p.Walls == nil && p.Open == nil && !wallsOpen {
		p.Walls = Only('#')
	}
	if p.Moves == nil {
		p.Moves = []Move{{Source: "move 4", Directions: Sides, Least: one, Most: one}}
	}
	p.Cost = cmp.Or(p.Cost, one)
	if p.Prints == nil {
		p.Prints = []*formula.Formula{formula.Name("cost")}
	}
}
