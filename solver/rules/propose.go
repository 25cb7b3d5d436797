package rules

import (
	"cmp"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
)

// Recipes are lines to start from. Each is short enough to be its own name in a list of choices.
var Recipes = []string{
	"wall 1; print cells",
	"wall 0; print cells",
	"from S; to G; wall #",
	"wall 1; move 8; print cells",
	"open 1; print regions",
	"open 1; move 8; print regions",
	"open 1; print max(sizes); else 0",
	"wall 0; if next == here; print regions",
	"wall -1; from 1; print missed > 0 ? -1 : farthest",
	"wall 0; from 2; print distances",
	"wall 1; break 1; print cells",
	"input rows cols K grid; wall 1; break K; print cells",
	"wall D; from R; move 4 slide",
	"wall X; via L",
	"from 0; to 1; keys a-f",
	"from o; wall x; collect *; to any",
	"from J; to outside; fire F; else IMPOSSIBLE",
	"portal a-z",
	"cost next",
	"worst abs(next - here)",
	"wall 1; cost 100; turn 500",
	"turn always",
	"input side from to; base 0; move knight",
	"input side grid; max for L in 0..100; open (cell > L); print regions",
	"print diameter",
}

// Propose guesses a line from the symbols of a board, for its owner to correct. It always compiles.
func Propose(cells []layout.Symbol) string {
	symbols := board.NewCensus(cells).Symbols
	if len(symbols) == 0 {
		return "from S; to G; wall #"
	}
	if !slices.ContainsFunc(symbols, func(s layout.Symbol) bool { return !layout.IsInteger(s.String()) }) {
		return proposeForNumbers(cells, symbols)
	}
	// take returns the first of some symbols that the board has and no clause has taken.
	take := func(keyword, candidates string, once bool) string {
		for _, symbol := range layout.Symbols(candidates) {
			if slices.Contains(symbols, symbol) && (!once || layout.Tally(cells, symbol) == 1) {
				symbols = slices.DeleteFunc(symbols, func(s layout.Symbol) bool { return s == symbol })
				return keyword + " " + symbol.String()
			}
		}
		return ""
	}
	keys := proposeKeys(symbols)
	if keys != "" {
		symbols = slices.DeleteFunc(symbols, func(s layout.Symbol) bool { return strings.ContainsRune("abcdefABCDEF", rune(s)) })
	}
	from := take("from", "SsJ@RoAP0", true)
	wall := take("wall", "#XxWD@*", false)
	to, fire := take("to", "GgETBD1", false), take("fire", "F", false)
	if from == "" && to == "" {
		return joinClauses(wall, "print regions")
	}
	if to == "" && from == "from @" {
		fire = take("fire", "*", false)
	}
	if to == "" && fire != "" {
		to = "to outside"
	}
	return joinClauses(cmp.Or(from, "from first"), cmp.Or(to, "to last"), wall, take("via", "L", true), keys, fire)
}

func joinClauses(clauses ...string) string {
	return strings.Join(slices.DeleteFunc(clauses, func(clause string) bool { return clause == "" }), "; ")
}

func proposeKeys(symbols []layout.Symbol) string {
	for _, key := range layout.Symbols("abcdef") {
		if slices.Contains(symbols, key) && slices.Contains(symbols, key-'a'+'A') {
			return "keys a-f"
		}
	}
	return ""
}

func proposeForNumbers(cells, symbols []layout.Symbol) string {
	first, last := cells[0], cells[len(cells)-1]
	switch {
	case slices.Equal(symbols, []layout.Symbol{layout.Num(-1), '0', '1'}):
		return "wall -1; from 1; print missed > 0 ? -1 : farthest"
	case slices.Equal(symbols, layout.Symbols("012")):
		return "wall 0; from 2; print distances"
	case symbols[0] < '0':
		return "wall -1; print regions"
	case symbols[len(symbols)-1] > '1':
		return "from first; to last; cost next"
	case first != last:
		return "open 1; print regions"
	case first == '0':
		return "wall 1; print cells"
	default:
		return "wall 0; print cells"
	}
}
