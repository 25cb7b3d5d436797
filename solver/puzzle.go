// Package solver says what a puzzle is, and holds what is written once for all
// of them: plain BFS, solving with an explanation, replaying and judging.
package solver

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"escapebot/internal/text"
	"escapebot/render"
)

// Move is one move, as the letter that stands for it in a route.
type Move byte

// Route is a sequence of moves. No board starts solved, so an empty route means none.
type Route string

// State is a position on a board, packed as its puzzle likes.
type State uint64

// Outcome is what a move leads to.
type Outcome uint8

// The outcomes. An Illegal move cannot be made at all; a Lost one can.
const (
	Going Outcome = iota
	Won
	Lost
	Illegal
)

// Difficulty grades a solvable board for a human player.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

// Board is a valid board. It never changes, so goroutines may share it.
type Board interface {
	Puzzle() *Puzzle
	Grid() Grid
	// InJudgeRange reports whether the judge could use this board as a test.
	InJudgeRange() bool

	Start() State
	// Step is the puzzle's one physics.
	Step(State, Move) (State, Outcome)
	// Search is BFS over Step, tuned: it finds a shortest winning route of at most limit moves.
	Search(ctx context.Context, from State, limit int) (Route, error)
	// DeadEnd tells and shows why a board has no route of any length.
	DeadEnd(context.Context) (text.Text, Replay, error)
	// Grade rates the board, given its shortest route.
	Grade(shortest Route) Difficulty

	// Trace shows the start with the path through the given states marked.
	// Its emoji must read back as the same board.
	Trace(path []State) Frame
	// Show shows one move.
	Show(State, Move) Frame
}

// Puzzle describes one kind of board to the rest of the product.
type Puzzle struct {
	Name, Rules text.Text
	Problems    []Problem // the first is the default
	Mistakes    []Mistake // commonest first
	Example     Grid
	Alphabet    string         // the characters of its cells
	SizeLine    bool           // the judge's input starts with "rows columns"
	Tiles       []*render.Tile // its own, besides those of package render

	// Moves lists every move, in the order in which plain BFS tries them.
	// Buttons store indices into it, so it must never be reordered.
	Moves  Route
	Arrows map[Move]string
	Pad    []Route // the moves as rows of buttons

	Length     func(moves int) text.Text       // "5 tilts"
	Solved     func(moves int) text.Text       // "solved in 5 tilts"
	Progress   func(step, total int) text.Text // "Tilt 2 of 5"
	LostOn     func(step int) text.Text        // "blue drops on tilt 3"
	Unfinished text.Text                       // "red never drops"

	// Parse validates a rectangular grid. Its errors are worded for the user.
	Parse func(Grid) (Board, error)
	// Resembles reports whether a grid, perhaps damaged, was meant as this puzzle.
	Resembles func(Grid) bool
	// Span returns the fewest leading rows that are shaped like a whole board, or 0.
	Span func(Grid) int
	// Random draws a grid that is valid for the judge.
	Random func(*rand.Rand) Grid
}

// Input returns a grid in the judge's input format.
func (p *Puzzle) Input(g Grid) string {
	if p.SizeLine {
		return fmt.Sprintln(g.Size()) + g.String()
	}
	return g.String()
}

// Input returns a board in the judge's input format.
func Input(b Board) string { return b.Puzzle().Input(b.Grid()) }

// Lettered reports whether the judge writes this puzzle's routes in letters, so that people know them.
func (p *Puzzle) Lettered() bool {
	return slices.ContainsFunc(p.Problems, func(problem Problem) bool { return problem.Format == CountAndRoute })
}

// SpellRoute writes a route for people: in the judge's letters if it has any, or else in arrows.
func (p *Puzzle) SpellRoute(route Route) string {
	if p.Lettered() {
		return string(route)
	}
	var arrows strings.Builder
	for _, move := range []Move(route) {
		arrows.WriteString(p.Arrows[move])
	}
	return arrows.String()
}
