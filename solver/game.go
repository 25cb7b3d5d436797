package solver

import (
	"context"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
)

// Move is one move, as the letter that stands for it in a route.
type Move byte

// Moves is a sequence of moves.
type Moves string

// State is a position on a board, packed as its family likes, with the top bit clear.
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

// Game is the rules of a problem that asks for a route. Problems that differ only in what they print share one.
type Game struct {
	Board func(layout.Content) Board

	// Moves lists every move, in the order that breaks ties.
	// Buttons store indices into it, so it must never be reordered.
	Moves   Moves
	Arrows  map[Move]string
	Pad     []Moves // the moves as rows of buttons; nil if there is no board to play on
	Letters bool    // routes are written in the moves' letters, which people know from the judge or from the buttons

	// Labels has what a move's button says, where its arrow does not tell.
	Labels map[Move]string

	Base     func(layout.Content) int             // the cost of the start itself; nil if it has none
	Grades   [2]int                               // the fewest moves of a medium board and of a hard one
	Rate     func(b Board, best Moves) Difficulty // in place of those, where the length does not tell
	Playable func(best Moves) bool                // whether a board with this route is worth making for play; nil if any is
	Open     bool                                 // the goal is a cell like any other, so a search can go on through it

	AnyRoute bool // the output says only that there is a route, so it need not be a best one

	// Print, if set, gives the output for a route that wins, where that is more than its format can tell from the route.
	Print func(Board, Route) (string, error)

	Words
}

// Words is how a game is spoken of.
type Words struct {
	Length     func(moves int) text.Text       // "5 tilts"
	Price      func(cost int) text.Text        // "3 walls"; nil if the cost is the length
	Solved     func(cost int) text.Text        // "solved in 5 tilts"
	Progress   func(step, total int) text.Text // "Tilt 2 of 5"
	LostOn     func(step int) text.Text        // "blue drops on tilt 3"
	Unfinished text.Text                       // "red never drops"
	Stuck      text.Text                       // why a board has no route
}

// Board is a case, ready to be moved on. It never changes, so goroutines may share it.
type Board interface {
	// Start is Won if it is the goal.
	Start() (State, Outcome)
	// Step is the game's one physics. An Illegal move leaves the state as it is.
	Step(State, Move) (State, Outcome)

	// Index numbers the states that a search must tell apart: layer × cells + cell.
	Index(State) int
	Size() (cells, layers int)

	// Draw shows the phases of one step of a route, and Tell says what happens in it.
	// Step 0 is the start with the whole route marked; its emoji must read back as the same board.
	Draw(route Route, step int) []render.Scene
	Tell(route Route, step int) text.Text
}

// What a board may have besides.
type (
	// adjusting gives its search what only some boards have: more starts, prices, or a limit on the cost.
	adjusting interface{ Adjust(*BFS) }
	// tuned has a faster search of its own, which the conformance suite holds to the shared one.
	tuned interface {
		Search(ctx context.Context, from State, limit int) (Moves, error)
	}
	// explorer shows its search, or why that finds no route, in a way of its own.
	explorer interface{ Explore(*Exploration) }
)

// Board returns the case's, for a problem that has a game.
func (c Case) Board() Board { return c.Game.Board(c.Content) }

// Cost words a route's cost.
func (g *Game) Cost(cost int) text.Text {
	if g.Price == nil {
		return g.Length(cost)
	}
	return g.Price(cost)
}

// Grade rates a board, given its best route.
func (g *Game) Grade(b Board, best Moves) Difficulty {
	switch {
	case g.Rate != nil:
		return g.Rate(b, best)
	case len(best) >= g.Grades[1]:
		return Hard
	case len(best) >= g.Grades[0]:
		return Medium
	default:
		return Easy
	}
}

// HasEmoji reports whether a move's arrow is more than its letter.
func (g *Game) HasEmoji(m Move) bool { return g.Arrows[m] != string(m) }

// Spell writes a route for people: in the judge's letters if it has any, or else in arrows.
func (g *Game) Spell(moves Moves) string {
	if g.Letters {
		return string(moves)
	}
	var arrows strings.Builder
	for _, move := range []Move(moves) {
		arrows.WriteString(g.Arrows[move])
	}
	return arrows.String()
}
