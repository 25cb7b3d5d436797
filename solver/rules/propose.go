package rules

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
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
	"input layers rows cols grid; move 6",
	"input nodes M E[M](a b); link a - b; from 1; print reached",
	"input nodes M E[M](a b); link a - b; print regions",
	"input nodes M E[M](a b w) from to; link a > b; cost w",
	"input nodes M from E[M](a b w); link a > b; cost w; print map(distances, [#])",
	"input nodes E[nodes-1](a b); link a - b; from 1; print map(parents[1:], [#])",
	"input N K; var x = N in 0..100000; move set x = x + 1; move set x = 2 * x; until x == K",
	`pieces R B; move 4 slide; sink O; until count("R") == 0 and count("B") == 1`,
	"move 8 wait; drift # down",
}

// commonGrids are the layouts of a board that an unknown input is tried with.
var commonGrids = []string{
	"", "input side grid", "input cols rows grid", "input rows cols K grid", "input cols rows K grid", "input side K grid",
	"input rows cols grid from to", "input rows cols from to grid", "input cases rows cols grid", "input cases side grid",
}

// commonGraphs lists whole lines for the usual layouts of links.
func commonGraphs() (lines []string) {
	layouts := []struct{ parts, asks string }{
		{"nodes E[](%s)", "; from first; print distances"}, {"nodes M E[M](%s) from to", ""}, {"nodes M E[M](%s)", "; from first; print distances"}, {"nodes M from E[M](%s)", "; print distances"},
		{"nodes from to M E[M](%s)", ""}, {"nodes M from to E[M](%s)", ""}, {"nodes M K from E[M](%s)", "; print distances"},
		{"nodes E[nodes-1](%s)", "; from first; print parents"},
		{"nodes E[](%s) K", "; from first; print distances"}, {"E[](%s) nodes from", "; print distances"},
	}
	for _, cases := range []string{"", "cases "} {
		for _, l := range layouts {
			lines = append(lines, "input "+cases+fmt.Sprintf(l.parts, "a b")+"; link a - b"+l.asks, "input "+cases+fmt.Sprintf(l.parts, "a b w")+"; link a - b; cost w"+l.asks)
		}
	}
	return lines
}

// Propose guesses a line for an input, for its owner to correct. It always compiles. Read gives the input's cases as a problem reads them, or nil.
func Propose(ctx context.Context, read func(*solver.Problem) []layout.Content) string {
	try := func(line string) (*solver.Problem, []layout.Content) {
		p, err := Compile(ctx, line)
		if err != nil {
			return nil, nil
		}
		return p, read(p)
	}
	graph := func(base string, mayLoop bool) string {
		for _, line := range commonGraphs() {
			if p, cases := try(line + base); cases != nil && looksLinked(p.In, cases[0], mayLoop) {
				return line + base
			}
		}
		return ""
	}
	if line := graph("", false); line != "" { // a grid of numbers hardly passes for that
		return line
	}
	for _, clause := range commonGrids {
		if _, cases := try(clause); cases != nil && (clause != "" || cases[0].Cols > 3 || graph("; base 0", false) == "") {
			return joinClauses(clause, proposeForCells(cases[0].Cells))
		}
	}
	return cmp.Or(graph("; base 0", false), graph("", true), graph("; base 0", true), proposeForCells(nil))
}

// looksLinked reports whether a case has links among more than two nodes, and is in brackets if its list must be.
func looksLinked(in *layout.Layout, c layout.Content, mayLoop bool) bool {
	list := in.Parts[slices.IndexFunc(in.Parts, func(p layout.Part) bool { return p.Shape == layout.Records })]
	from, to := c.Columns[list.Fields[0].Column].Numbers, c.Columns[list.Fields[1].Column].Numbers
	for i := range from {
		if from[i] == to[i] && !mayLoop {
			return false
		}
	}
	return len(from) > 0 && slices.Max(slices.Concat(from, to)) > 1 && (list.Length != nil || c.Literal)
}

// proposeForCells guesses from the symbols of a board.
func proposeForCells(cells []layout.Symbol) string {
	symbols := board.NewCensus(cells).Symbols
	if len(symbols) == 0 {
		return "from S; to G; wall #"
	}
	if !slices.ContainsFunc(layout.Symbols("RBO"), func(s layout.Symbol) bool { return layout.Tally(cells, s) != 1 }) {
		return `pieces R B; move 4 slide; sink O; until count("R") == 0 and count("B") == 1`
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
