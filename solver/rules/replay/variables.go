package replay

import (
	"fmt"
	"strings"
	"unicode"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// How much of the variables a message has room for.
const (
	mostVariables = 6
	longestValue  = 40
)

// shorten puts users' text on one line of so many characters.
func shorten(phrase string, most int) string {
	chars := []rune(strings.Join(strings.Fields(phrase[:min(len(phrase), 16*most)]), " "))
	if len(chars) > most {
		chars = append(chars[:most-1], '…')
	}
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return unicode.ReplacementChar
		}
		return r
	}, string(chars))
}

// spell writes a value as an expression would, as far as there is room.
func spell(value formula.Value, room int) string {
	if value.IsText() {
		return `"` + shorten(value.String(), room) + `"`
	}
	return shorten(value.String(), room)
}

// values has "x = 5" for each variable.
func (s Stage) values(state solver.State) (all []string) {
	if s.Starts == nil {
		return nil
	}
	for i, value := range s.Variables(state) {
		if i == mostVariables {
			return append(all, "…")
		}
		all = append(all, s.Rules.Variables[i].Name+" = "+spell(value, longestValue))
	}
	return all
}

// tellChanges has "x: 5 → 10" for each variable that a step changes.
func (s Stage) tellChanges(route solver.Route, step int) text.Text {
	const mostTold = 4
	var changes []string
	before := s.Variables(route.States[step-1])
	for i, after := range s.Variables(route.States[step]) {
		switch change := changeOf(before[i], after); {
		case change == "":
		case len(changes) == mostTold:
			return text.Verbatim(strings.Join(append(changes, "…"), ", "))
		default:
			changes = append(changes, text.Code(s.Rules.Variables[i].Name+change))
		}
	}
	return text.Verbatim(strings.Join(changes, ", "))
}

// changeOf is empty if two values are the same. Of lists that are too long to be written, it has the first item that differs.
func changeOf(before, after formula.Value) string {
	const room = 28
	from, to := spell(before, room), spell(after, room)
	if before.IsList() && after.IsList() && before.Len() == after.Len() && strings.Contains(from+to, "…") {
		for i, item := range before.Items() {
			if item == after.At(i) {
				continue
			}
			if change := changeOf(item, after.At(i)); change != "" {
				return fmt.Sprintf("[%d]%s", i, change)
			}
		}
		return ""
	}
	if from == to && before.String() == after.String() {
		return ""
	}
	return ": " + from + " → " + to
}

// Effect says what a move with no directions does, as the line has it: "x = x * 2". It is empty if the move only waits.
func Effect(r *syntax.Rules, m syntax.Move) string {
	var sets []string
	for _, set := range m.Sets {
		sets = append(sets, r.Variables[set.Variable].Name+" = "+set.Value.Source)
	}
	return shorten(strings.Join(sets, ", "), 60)
}

// tellStay tells a move that ends where it began.
func (s Stage) tellStay(move int32) text.Text {
	m := s.Rules.Moves[s.ClauseOf(move)]
	switch effect := Effect(s.Rules, m); {
	case s.ClauseOf(move) < len(s.Story.Moves):
		return s.Story.Moves[s.ClauseOf(move)]
	case m.Letter != "" && (effect == "" || s.Letters == "" || string(s.Letters[move]) != m.Letter): // else the caption has it
		return text.Say("makes the move %s", "%s 실행", text.Code(m.Letter))
	case effect != "":
		return text.Say("sets %s", "%s 실행", text.Code(effect))
	default:
		return text.Say("waits", "제자리에서 대기")
	}
}
