package syntax

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/keyword"
)

// Move is one `move` clause, or one `link` clause on one list.
type Move struct {
	Source      string
	Directions  []Direction
	Squares     []*formula.Formula // each stands for the directions to every cell within so many rows and columns
	Link        *Link              // in place of those
	Letter      string             // of a move that has none of them
	Kind        MoveKind
	Least, Most *formula.Formula // how many times a direction is repeated; Most is nil if only the board limits it
	Cost, Times *formula.Formula

	If       *formula.Formula
	Sets     []Assignment
	EachName string
	Each     *Range
}

// Link makes a move of each record of a list.
type Link struct {
	List, From, To *Part
	BothWays       bool
}

// MoveKind is how a move covers its ground.
type MoveKind uint8

// The kinds. A plain step is a Jump of 1.
const (
	Jump MoveKind = iota
	Run
	Slide
)

// IsStep reports whether the clause goes once in a direction.
func (m Move) IsStep() bool { return m.Kind == Jump && m.Least.IsOne() && m.Most.IsOne() }

// HasOneLength reports whether the clause leaves no choice of how far to go.
func (m Move) HasOneLength() bool { return m.Kind == Slide || m.Least == m.Most }

// Waits reports whether the clause goes nowhere.
func (m Move) Waits() bool { return m.Squares == nil && slices.Equal(m.Directions, []Direction{{}}) }

// List returns the one whose records the clause goes along, or nil.
func (m Move) List() *Part {
	if m.Link == nil {
		return nil
	}
	return m.Link.List
}

// maxOffset is past the side of any board.
const maxOffset = 1 << 22

// maxLetter is the most characters that stand for a move in a route.
const maxLetter = 12

var (
	one = formula.Number(1)

	modifiers  = []string{"slide", "run", "jump", "cost", "times"}
	laterWords = []string{"if", "set", "each"} // a line may have these as names, or `if` as expr's own
	moveWords  = slices.Concat([]string{"4", "6", "8", "diagonal", "knight", "up", "down", "left", "right", "wait", "square"}, modifiers, laterWords)

	linkEnds = lazy.Regexp(`^([\pL\d_]+)\s*(->|-|>)\s*([\pL\d_]+)\s*(.*)$`)
)

// movePart is one of a move's words, and what follows it.
type movePart struct {
	word   string
	values []string
}

// splitMove cuts a move into its parts. The first has the directions, and no word.
func (p *parser) splitMove(words []string) []movePart {
	parts := []movePart{{}}
	for _, word := range words {
		last, english := &parts[len(parts)-1], keyword.Of(word)
		isOld, isOwn := slices.Contains(modifiers, english), slices.Contains(slices.Concat(p.names, p.variableNames()), word)
		if isOld && !slices.Contains(laterWords, last.word) || (isOld || slices.Contains(laterWords, english) && !isOwn) && last.isComplete() {
			parts = append(parts, movePart{word: english})
		} else {
			last.values = append(last.values, word)
		}
	}
	return parts
}

// directionWords returns the first part of a `move` clause.
func (p *parser) directionWords(c Clause) []string {
	words := p.splitMove(c.Words())[0].values
	if square := slices.IndexFunc(words, func(word string) bool { return keyword.Of(word) == "square" }); square >= 0 {
		return slices.Delete(words, square, min(square+2, len(words)))
	}
	return words
}

func (m movePart) isComplete() bool {
	if m.values == nil {
		return m.word == "" || m.word == "slide"
	}
	last := m.values[len(m.values)-1]
	isOperator := slices.Contains(exprKeywords, keyword.Of(last)) && last != "true" && last != "false" || strings.ContainsAny(last[len(last)-1:], "+-*/%^<>=!?:,&|.")
	return !isOperator && (m.word != "" || keyword.Of(last) != "square")
}

func (p *parser) move(c Clause) error {
	m, parts := Move{Source: c.Source, Least: one, Most: one}, p.splitMove(c.Words())
	if err := cmp.Or(p.directions(&m, parts[0].values), p.modifyAll(&m, parts[1:])); err != nil {
		return err
	}
	switch goesFar := !m.IsStep() || m.Least != one; {
	case goesFar && parts[0].values == nil:
		return missingDirections
	case goesFar && slices.Contains(m.Directions, Direction{}):
		return waitGoesNowhere
	case !m.Waits() && !p.Input.HasBoard():
		return directionsNeedBoard
	case p.Says("pieces") && (goesFar && m.Kind != Slide || m.Squares != nil):
		return piecesStepOrSlide
	}
	p.Moves = append(p.Moves, m)
	return nil
}

// link reads `a - b` or `a > b`, which may go on as a move does.
func (p *parser) link(c Clause) error {
	found := linkEnds().FindStringSubmatch(c.Rest)
	if found == nil {
		return badLink
	}
	parts, before := p.splitMove(Clause{Rest: found[4]}.Words()), len(p.Moves)
	for i := range p.Input.Parts {
		list := &p.Input.Parts[i]
		link := &Link{list, list.Field(found[1]), list.Field(found[3]), found[2] == "-"}
		if link.From == nil || link.To == nil {
			continue
		}
		m := Move{Source: c.Source, Link: link, Least: one, Most: one}
		if err := p.modifyAll(&m, parts[1:]); err != nil {
			return err
		}
		isNode := func(field *Part) bool { return field.Shape == layout.Single && !field.IsWord }
		if parts[0].values != nil || !m.IsStep() || !isNode(link.From) || !isNode(link.To) || link.From == link.To {
			return badLink
		}
		p.Moves = append(p.Moves, m)
	}
	if len(p.Moves) == before {
		return noSuchFields(found[1], found[3], p.fields)
	}
	return nil
}

func (p *parser) directions(m *Move, words []string) error {
	if words == nil {
		words = []string{"wait"}
	}
	if letter, isQuoted := unquote(words[0]); isQuoted {
		m.Letter, m.Directions = letter, []Direction{{}}
		if len(words) > 1 || !isPrintable(letter) || strings.ContainsFunc(letter, unicode.IsSpace) || utf8.RuneCountInString(letter) > maxLetter {
			return badLetter
		}
		return nil
	}
	for i := 0; i < len(words); i++ {
		if keyword.Of(words[i]) == "square" {
			i++
			reach, err := p.count(strings.Join(words[i:min(i+1, len(words))], ""), 0)
			if err != nil {
				return err
			}
			m.Squares = append(m.Squares, reach)
			continue
		}
		directions, err := readDirections(words[i])
		if err != nil && (!p.Input.HasBoard() || slices.Contains(p.variableNames(), words[i])) {
			return moveNeedsSet
		}
		if err != nil {
			return err
		}
		for _, d := range directions {
			if !slices.Contains(m.Directions, d) {
				m.Directions = append(m.Directions, d)
			}
		}
	}
	return nil
}

func readDirections(word string) ([]Direction, error) {
	english := keyword.Of(word)
	if side := slices.Index([]string{"down", "left", "right", "up"}, english); side >= 0 {
		return Sides[side : side+1], nil
	}
	switch english {
	case "4":
		return Sides, nil
	case "6":
		return slices.Concat(Sides, Stairs), nil
	case "8":
		return slices.Concat(Sides, Diagonals), nil
	case "diagonal":
		return Diagonals, nil
	case "knight":
		return Knight, nil
	case "wait":
		return []Direction{{}}, nil
	}
	if slices.Contains(clauseKeywords, english) {
		return nil, missingSeparator(word)
	}
	down, right, isOffset := strings.Cut(strings.Trim(word, "()"), ",")
	if !isOffset {
		return nil, unknownWord(word, moveWords)
	}
	rows, rowsErr := strconv.Atoi(down)
	cols, colsErr := strconv.Atoi(strings.TrimSpace(right))
	if cmp.Or(rowsErr, colsErr) != nil || max(rows, cols) > maxOffset || min(rows, cols) < -maxOffset {
		return nil, notAnOffset(word)
	}
	return []Direction{{Down: rows, Right: cols}}, nil
}

// modifyAll reads `each` first, since the other parts see its name.
func (p *parser) modifyAll(m *Move, parts []movePart) error {
	var given, own []string
	if m.Link != nil {
		own = m.Link.List.FieldNames()
	}
	if i := slices.IndexFunc(parts, func(part movePart) bool { return part.word == "each" }); i >= 0 {
		name, span, found := cutSpan(parts[i].values)
		if !found {
			return badEach
		}
		var err error
		m.Each, err = p.span(span, p.moving(own...))
		if err = cmp.Or(p.checkFree(name), err); err != nil {
			return err
		}
		m.EachName, own = name, append(own, name)
	}
	for _, part := range parts {
		if err := p.modify(m, part.word, strings.Join(part.values, " "), p.moving(own...)); err != nil {
			return err
		}
		if part.word == "slide" || part.word == "run" {
			part.word = "jump"
		}
		if slices.Contains(given, part.word) {
			return modifiedTwice
		}
		given = append(given, part.word)
	}
	return nil
}

func (p *parser) modify(m *Move, word, value string, scope formula.Scope) (err error) {
	switch word {
	case "slide":
		m.Kind, m.Most = Slide, nil
		if value != "" {
			return unknownWord(value, []string{"cost", "times", "if", "set"})
		}
	case "run":
		m.Kind, m.Most = Run, nil
		if keyword.Of(value) != "any" {
			m.Most, err = p.length(value)
		}
	case "jump":
		return p.jump(m, value)
	case "cost":
		m.Cost, err = p.price(value, scope)
	case "times":
		m.Times, err = p.count(value, 0)
	case "if":
		m.If, err = p.parse(value, scope)
	case "set":
		return p.assign(&m.Sets, value, scope)
	}
	return err
}

// length reads how far a move goes.
func (p *parser) length(source string) (*formula.Formula, error) {
	return p.parse(source, p.withVariables(p.scope("here")))
}

func (p *parser) jump(m *Move, value string) (err error) {
	least, most, isSpan := cutAt(value, "..")
	m.Least, err = p.length(least)
	m.Most = m.Least
	if isSpan && err == nil {
		m.Most, err = p.length(most)
	}
	return err
}
