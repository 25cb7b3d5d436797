package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/replay"
	"escapebot/solver/rules/syntax"
)

// This file gives a game's moves their letters, arrows and buttons.

// The moves that people have a sign for, and how their buttons are laid out.
var (
	signs = []struct {
		syntax.Direction
		move  solver.Move
		arrow string
	}{
		{syntax.Direction{Down: -1, Right: -1}, '7', "↖️"}, {syntax.Direction{Down: -1, Right: 1}, '9', "↗️"},
		{syntax.Direction{Down: 1, Right: -1}, '1', "↙️"}, {syntax.Direction{Down: 1, Right: 1}, '3', "↘️"},
		{syntax.Direction{}, '5', "⏳"},
		{syntax.Direction{Up: 1}, '+', "⏫"}, {syntax.Direction{Up: -1}, '-', "⏬"},
	}
	fullPad = slices.Concat(walk.StepPad, []solver.Moves{"79135"}, walk.JumpPad, []solver.Moves{"+-"})
)

// A message has room for so many buttons above a game's controls.
const (
	padRows  = 4
	padWidth = 5
)

func directionOf(m solver.Move) syntax.Direction {
	for _, sign := range signs {
		if sign.move == m {
			return sign.Direction
		}
	}
	down, right := walk.Offset(m)
	return syntax.Direction{Down: down, Right: right}
}

// signOf returns the usual move and arrow for a direction, or 0.
func signOf(d syntax.Direction) (solver.Move, string) {
	for _, sign := range signs {
		if sign.Direction == d {
			return sign.move, sign.arrow
		}
	}
	for _, move := range []solver.Move(walk.Steps + walk.Jumps) {
		if directionOf(move) == d {
			return move, walk.Arrows[move]
		}
	}
	return 0, ""
}

// hasSign reports whether a move is what its direction's arrow means. Of moves that share a direction only the
// first is, so that a typed route has one meaning, and none is if an `if` chooses between them.
func (c *compiled) hasSign(fixed []board.Move, i int) bool {
	isPlain := func(m board.Move) bool {
		clause := c.Moves[m.Clause]
		return m.Length <= 1 && (!clause.Waits() || clause.Letter == "" && clause.Sets == nil)
	}
	m := fixed[i]
	if move, _ := signOf(m.Direction); move == 0 || !isPlain(m) {
		return false
	}
	for j, other := range fixed {
		if j != i && other.Direction == m.Direction && isPlain(other) && (j < i || c.Moves[m.Clause].If != nil || c.Moves[other.Clause].If != nil) {
			return false
		}
	}
	return true
}

// nameMoves gives each move a letter and an arrow, and a button if there are few enough.
func (c *compiled) nameMoves(g *solver.Game, fixed []board.Move) {
	moves := make([]solver.Move, len(fixed))
	g.Arrows, g.Labels = map[solver.Move]string{}, map[solver.Move]string{}
	for i, m := range fixed {
		if c.hasSign(fixed, i) {
			move, arrow := signOf(m.Direction)
			moves[i], g.Arrows[move] = move, arrow
			if m.Up != 0 {
				g.Labels[move] = offsetOf(m)
			}
		}
	}
	switch {
	case len(g.Arrows) == len(fixed):
		g.Pad = arrowPad(g)
		g.Letters = g.Letters || (c.Remembers() || c.Until != nil) && strings.Trim(string(moves), string(walk.Steps)) == ""
	case len(fixed) <= padRows*padWidth:
		c.letterMoves(g, fixed, moves)
	default:
		spare := solver.Move('!')
		for i, m := range fixed {
			for ; moves[i] == 0; spare++ {
				if g.Arrows[spare] == "" {
					moves[i], g.Arrows[spare] = spare, offsetOf(m)
				}
			}
		}
	}
	g.Moves = solver.Moves(moves)
	g.Letters = g.Letters && !c.mayPrintWordOf(g.Moves)
}

// mayPrintWordOf reports whether an answer may have a word that is no route, and would be read as one.
func (c *compiled) mayPrintWordOf(letters solver.Moves) bool {
	hasWord := func(phrase string) bool {
		words := strings.FieldsFunc(strings.ToUpper(phrase), func(r rune) bool { return !unicode.IsLetter(r) })
		return slices.ContainsFunc(words, func(word string) bool { return strings.Trim(word, string(letters)) == "" })
	}
	var mayPrint func(n *formula.Node) bool
	mayPrint = func(n *formula.Node) bool {
		if n == nil {
			return false
		}
		part := c.Input.Find(n.Name)
		mayBeText := n.Op == formula.Named && part != nil && (part.IsWord || part.Shape != layout.Single)
		return mayBeText || n.Op == formula.Literal && n.Value.IsText() && hasWord(n.Value.String()) || slices.ContainsFunc(n.Args, mayPrint)
	}
	return hasWord(c.Else) || c.Wants("start", "at(") || slices.ContainsFunc(c.Prints, func(f *formula.Formula) bool { return mayPrint(f.Root) })
}

// arrowPad is nil if the moves are too many.
func arrowPad(g *solver.Game) (pad []solver.Moves) {
	var all []solver.Move
	for _, row := range fullPad {
		if kept := slices.DeleteFunc([]solver.Move(row), func(m solver.Move) bool { return g.Arrows[m] == "" }); len(kept) > 0 {
			pad, all = append(pad, solver.Moves(kept)), append(all, kept...)
		}
	}
	if len(pad) > padRows {
		return evenPad(all)
	}
	return pad
}

func evenPad(moves []solver.Move) (pad []solver.Moves) {
	if len(moves) > padRows*padWidth {
		return nil
	}
	for row := range slices.Chunk(moves, max(padWidth-1, (len(moves)+padRows-1)/padRows)) {
		pad = append(pad, solver.Moves(row))
	}
	return pad
}

func offsetOf(m board.Move) string {
	if m.Up != 0 {
		return fmt.Sprintf("h%+d", m.Up*max(m.Length, 1))
	}
	return fmt.Sprintf("(%d,%d)", m.Down*max(m.Length, 1), m.Right*max(m.Length, 1))
}

// letterMoves is for moves that arrows cannot tell apart. Each gets a capital, which its button shows: its own, D, L, R or U, or else the next that is free.
func (c *compiled) letterMoves(g *solver.Game, fixed []board.Move, moves []solver.Move) {
	arrows := make([]string, len(moves))
	for i, move := range moves {
		if arrows[i] = g.Arrows[move]; !slices.Contains([]solver.Move(walk.Steps), move) {
			moves[i] = 0
		}
	}
	for i, m := range fixed {
		if own := c.Moves[m.Clause].Letter; len(own) == 1 && 'A' <= own[0] && own[0] <= 'Z' && !slices.Contains(moves, solver.Move(own[0])) {
			moves[i] = solver.Move(own[0])
		}
	}
	g.Arrows, g.Labels, g.Letters = map[solver.Move]string{}, map[solver.Move]string{}, true
	for i, m := range fixed {
		isSide := moves[i] != 0 && arrows[i] != ""
		for _, spare := range []solver.Move("ABCEFGHIJKMNOPQSTVWXYZ") {
			if moves[i] == 0 && !slices.Contains(moves, spare) {
				moves[i] = spare
			}
		}
		move, clause := moves[i], c.Moves[m.Clause]
		switch g.Arrows[move] = cmp.Or(arrows[i], string(move)); {
		case arrows[i] == "":
			g.Labels[move] = string(move) + ": " + c.describeMove(m)
		case !isSide:
			g.Labels[move] = string(move)
		}
		if c.Wants("route") && string(move) != cmp.Or(clause.Letter, m.Letter()) {
			g.Letters = false // a route is typed as it is printed
		}
	}
	// The steps stand as they do in any game.
	place := func(m solver.Move) uint {
		if g.Labels[m] != "" {
			return math.MaxUint
		}
		return uint(strings.IndexByte(string(walk.StepPad[0]), byte(m)))
	}
	g.Pad = evenPad(slices.SortedStableFunc(slices.Values(moves), func(a, b solver.Move) int { return cmp.Compare(place(a), place(b)) }))
}

// describeMove says what a move does, in the line's own words.
func (c *compiled) describeMove(m board.Move) string {
	clause := c.Moves[m.Clause]
	if clause.Waits() {
		if len(clause.Letter) > 1 && clause.Sets != nil {
			return clause.Letter + ", " + replay.Effect(c.Rules, clause)
		}
		return cmp.Or(replay.Effect(c.Rules, clause), clause.Source)
	}
	_, arrow := signOf(m.Direction)
	if arrow == "" || m.Length > 1 {
		arrow = offsetOf(m)
	}
	return arrow + " " + clause.Source
}
