package rules

import (
	"context"
	"slices"
	"strings"
	"sync"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/replay"
	"escapebot/solver/rules/syntax"
)

// game is for rules whose moves can be listed without a board. It completes one that has a listed problem's own
// Grades, Playable, Base and Open, if there is one.
func (c *compiled) game(g *solver.Game, fixed []board.Move) *solver.Game {
	switch {
	case g != nil:
	case slices.ContainsFunc(c.Moves, syntax.Move.IsStep):
		g = &solver.Game{Grades: [2]int{9, 14}, Open: !c.Outside}
	default:
		g = &solver.Game{Grades: [2]int{5, 7}, Open: !c.Outside}
	}
	c.nameMoves(g, fixed)
	g.AnyRoute = !c.Wants(syntax.RouteResults...)
	g.Words = c.story.Words(c.Rules)
	if c.countsCells() {
		g.Base, g.Price = func(layout.Content) int { return 1 }, text.Cells
		g.Solved = func(cells int) text.Text {
			return text.Say("the shortest route has %s, both ends counted", "최단 경로는 양 끝을 포함해 %s", text.Cells(cells))
		}
	}
	g.Board = func(of layout.Content) solver.Board {
		b, err := c.firstBoard(of, fixed)
		if err != nil {
			return refusedBoard{err}
		}
		stage := c.stage(b)
		stage.Letters = g.Moves
		return &gameBoard{rules: c, game: g, stage: stage, walker: b.Stepper(c.request)}
	}
	return g
}

// gameBoard makes a solver.Board of a board.
type gameBoard struct {
	rules *compiled
	stage replay.Stage
	game  *solver.Game

	walking sync.Mutex
	walker  *board.Walker
}

// Start is the goal if any start is. With no start, it is a cell from which no move can be made.
func (b *gameBoard) Start() (solver.State, solver.Outcome) {
	starts := b.stage.Starts
	if i := slices.IndexFunc(starts, b.stage.Wins); i >= 0 {
		return starts[i], solver.Won
	}
	if starts == nil {
		return 0, solver.Going
	}
	return starts[0], solver.Going
}

func (b *gameBoard) Adjust(s *solver.BFS) {
	if len(b.stage.Starts) > 1 {
		s.OtherStarts, s.Stopped = b.stage.Starts[1:], b.rules.request.Done()
	}
	if b.stage.Priced {
		s.Cost = func(from solver.State, m solver.Move) int { return b.try(from, m).Price }
	}
	s.Worst, s.CostBound = b.rules.Worst, b.stage.CostBound
}

func (b *gameBoard) indexOf(m solver.Move) int {
	return strings.IndexByte(string(b.game.Moves), byte(m))
}

func (b *gameBoard) try(from solver.State, m solver.Move) solver.Step {
	b.walking.Lock()
	defer b.walking.Unlock()
	if index := b.indexOf(m); index >= 0 && b.stage.Starts != nil {
		if move, ok := b.walker.Try(from, index); ok {
			return move
		}
	}
	return solver.Step{To: from, Outcome: solver.Illegal}
}

func (b *gameBoard) Step(from solver.State, m solver.Move) (solver.State, solver.Outcome) {
	move := b.try(from, m)
	return move.To, move.Outcome
}

func (b *gameBoard) Index(s solver.State) int { return b.stage.IndexOf(s) }

func (b *gameBoard) Size() (cells, layers int) {
	return len(b.stage.Cells), (b.stage.States()-1)/len(b.stage.Cells) + 1
}

// Search is faster than the solver's, which has only Step to go by.
func (b *gameBoard) Search(ctx context.Context, from solver.State, limit int) (solver.Moves, error) {
	starts := b.stage.Starts
	if starts != nil && from != starts[0] {
		starts = []solver.State{from}
	}
	picks, err := b.stage.Walker(ctx).Picks(starts)
	if len(picks) > limit {
		return "", err
	}
	moves := make([]byte, len(picks))
	for i, pick := range picks {
		moves[i] = b.game.Moves[pick]
	}
	return solver.Moves(moves), err
}

func (b *gameBoard) Draw(route solver.Route, step int) []render.Scene {
	if b.stage.Starts == nil {
		return []render.Scene{b.stage.Opening()}
	}
	return b.stage.Draw(route, step)
}

func (b *gameBoard) Tell(route solver.Route, step int) text.Text { return b.stage.Tell(route, step) }

func (c *compiled) printRoute(b solver.Board, route solver.Route) (string, error) {
	own := b.(*gameBoard) // a refused one has no route that wins
	f := &findings{Board: own.stage.Board}
	for _, move := range []solver.Move(route.Moves) {
		route.Picks = append(route.Picks, int32(own.indexOf(move)))
	}
	f.take(route)
	return c.print(c.request, f)
}
