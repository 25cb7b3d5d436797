package replay

import (
	"fmt"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules/board"
)

// layers numbers 🔍's tables as a search meets them, where the states cannot be counted before it.
// There is one for each kind of piece, wherever the others are, and for each value of all else that is remembered.
type layers struct {
	Stage
	titles    []text.Text
	numbers   map[layerKey]int
	byMeaning map[layerMeaning]int // since the time of a fire is in a key, and has no table
	found     []int
}

type layerKey struct {
	counters, drifted int
	values            string
	piece             layout.Symbol
}

type layerMeaning struct {
	title  text.Text
	values string // whole, where the title has cut them short
}

func (l *layers) places(state solver.State) []int {
	key := layerKey{counters: board.Index(state) / len(l.Cells)}
	if len(l.titles) <= solver.MaxTables {
		key.drifted, _ = l.Drifted(state)
		for _, value := range l.Variables(state) {
			key.values += value.String() + "\n"
		}
	}
	if l.Rules.Pieces == nil {
		l.found = append(l.found[:0], l.numberOf(key, state)*len(l.Cells)+l.Cell(state))
		return l.found
	}
	if l.titles == nil { // so that the tables are in the order of the line
		for _, key.piece = range l.newCast().symbols {
			l.numberOf(key, state)
		}
	}
	l.found = l.found[:0]
	for _, piece := range l.PiecesAt(state) {
		key.piece = piece.Symbol
		l.found = append(l.found, l.numberOf(key, state)*len(l.Cells)+piece.Cell)
	}
	return l.found
}

// numberOf gives one number to all that are too many for a table each.
func (l *layers) numberOf(key layerKey, state solver.State) int {
	if len(l.titles) > solver.MaxTables {
		return solver.MaxTables
	}
	number, isKnown := l.numbers[key]
	if isKnown {
		return number
	}
	meaning := layerMeaning{l.title(key, state), key.values}
	if number, isKnown = l.byMeaning[meaning]; !isKnown {
		title := meaning.title
		if number = len(l.titles); slices.Contains(l.titles, title) {
			title = text.Join(" ", title, text.Verbatim(fmt.Sprintf("(%d)", number+1)))
		}
		l.titles, l.byMeaning[meaning] = append(l.titles, title), number
	}
	l.numbers[key] = number
	return number
}

func (l *layers) title(key layerKey, state solver.State) text.Text {
	var parts []text.Text
	if l.Rules.Pieces != nil {
		parts = append(parts, text.Say("Where a piece %s comes to rest", "%s 말이 멈추는 칸", text.Code(key.piece.String())))
	}
	for _, value := range l.values(state) {
		parts = append(parts, text.Verbatim(text.Code(value)))
	}
	switch _, areGone := l.Drifted(state); {
	case l.Rules.Drifts == nil:
	case areGone:
		parts = append(parts, text.Say("nothing drifts any more", "흐르는 칸이 모두 사라진 뒤"))
	case key.drifted == 0:
		parts = append(parts, text.Say("before anything drifts", "흐르기 전"))
	default:
		parts = append(parts, text.Counted(key.drifted, "drifted %d step", "drifted %d steps", "%d칸 흐른 뒤"))
	}
	return text.Join(", ", append(parts, l.layer(key.counters))...)
}
