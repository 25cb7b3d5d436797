package syntax

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/keyword"
)

// The directions that have names. The sides are in the order of the alphabet: D, L, R, U.
var (
	Sides     = []Direction{{1, 0}, {0, -1}, {0, 1}, {-1, 0}}
	Diagonals = []Direction{{1, -1}, {1, 1}, {-1, -1}, {-1, 1}}
	Knight    = []Direction{{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}}
)

// maxOffset is past the side of any board.
const maxOffset = 1 << 22

var (
	one = formula.Number(1)

	modifiers = []string{"slide", "run", "jump", "cost", "times"}
	moveWords = []string{"4", "8", "diagonal", "knight", "up", "down", "left", "right", "wait", "square", "slide", "run", "jump", "cost", "times"}
)

func (p *parser) move(c Clause) error {
	m, words := Move{Source: c.Source, Least: one, Most: one}, c.Words()
	end := nextModifier(words)
	if err := p.directions(&m, words[:end]); err != nil {
		return err
	}
	var given []string
	for words = words[end:]; len(words) > 0; words = words[end:] {
		modifier := keyword.Of(words[0])
		end = 1 + nextModifier(words[1:])
		if err := p.modify(&m, modifier, strings.Join(words[1:end], " ")); err != nil {
			return err
		}
		if modifier == "slide" || modifier == "run" {
			modifier = "jump"
		}
		if slices.Contains(given, modifier) {
			return modifiedTwice
		}
		given = append(given, modifier)
	}
	if slices.Contains(given, "jump") && slices.Contains(m.Directions, Direction{}) {
		return waitGoesNowhere
	}
	p.Moves = append(p.Moves, m)
	return nil
}

func nextModifier(words []string) int {
	i := slices.IndexFunc(words, func(word string) bool { return slices.Contains(modifiers, keyword.Of(word)) })
	if i < 0 {
		return len(words)
	}
	return i
}

func (p *parser) directions(m *Move, words []string) error {
	if len(words) == 0 {
		return missingDirections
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
	return []Direction{{rows, cols}}, nil
}

func (p *parser) modify(m *Move, modifier, value string) (err error) {
	switch modifier {
	case "slide":
		m.Kind, m.Most = Slide, nil
		if value != "" {
			return unknownWord(value, []string{"cost", "times"})
		}
	case "run":
		m.Kind, m.Most = Run, nil
		if keyword.Of(value) != "any" {
			m.Most, err = p.formula(value, "here")
		}
	case "jump":
		return p.jump(m, value)
	case "cost":
		m.Cost, err = p.price(value, moveNames...)
	default:
		m.Times, err = p.count(value, 0)
	}
	return err
}

func (p *parser) jump(m *Move, value string) (err error) {
	least, most, isSpan := cutAt(value, "..")
	m.Least, err = p.formula(least, "here")
	m.Most = m.Least
	if isSpan && err == nil {
		m.Most, err = p.formula(most, "here")
	}
	return err
}
