package rules

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/replay"
	"escapebot/solver/rules/syntax"
)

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
	}
	fullPad = slices.Concat(walk.StepPad, []solver.Moves{"79135"}, walk.JumpPad)
)

// signOf returns the usual move and arrow for a direction, or 0.
func signOf(d syntax.Direction) (solver.Move, string) {
	for _, sign := range signs {
		if sign.Direction == d {
			return sign.move, sign.arrow
		}
	}
	for _, move := range []solver.Move(walk.Steps + walk.Jumps) {
		if offset := walk.Offset(move); offset.Row == d.Down && offset.Col == d.Right {
			return move, walk.Arrows[move]
		}
	}
	return 0, ""
}

// nameMoves gives each move a move. Of moves that share a direction only the first gets its arrow, so that a typed route has one meaning.
func nameMoves(g *solver.Game, fixed []board.Move) {
	moves := make([]solver.Move, len(fixed))
	g.Arrows = map[solver.Move]string{}
	for i, index := range fixed {
		if move, arrow := signOf(index.Direction); move != 0 && g.Arrows[move] == "" && index.Length <= 1 {
			moves[i], g.Arrows[move] = move, arrow
		}
	}
	if len(g.Arrows) == len(fixed) {
		for _, row := range fullPad {
			if kept := slices.DeleteFunc([]solver.Move(row), func(m solver.Move) bool { return g.Arrows[m] == "" }); len(kept) > 0 {
				g.Pad = append(g.Pad, solver.Moves(kept))
			}
		}
	}
	spare := solver.Move('!')
	for i, index := range fixed {
		for ; moves[i] == 0; spare++ {
			if g.Arrows[spare] == "" {
				moves[i], g.Arrows[spare] = spare, fmt.Sprintf("(%d,%d)", index.Down*max(index.Length, 1), index.Right*max(index.Length, 1))
			}
		}
	}
	g.Moves = solver.Moves(moves)
}

// game is for rules whose moves can be listed without a board.
func (c *compiled) game(fixed []board.Move) *solver.Game {
	g := &solver.Game{Grades: [2]int{9, 14}, Open: !c.Outside}
	if !slices.ContainsFunc(c.Moves, syntax.Move.IsStep) {
		g.Grades = [2]int{5, 7}
	}
	nameMoves(g, fixed)
	g.Words = walk.Words(
		func(cost int) text.Text { return replay.Price(c.Rules, cost) },
		func(cost int) text.Text { return replay.Solved(c.Rules, cost) },
		replay.Stuck)
	g.LostOn = func(step int) text.Text {
		return text.Say("move %d breaks the rules", "%d번째 이동이 규칙에 어긋나요", step)
	}
	if c.countsCells() {
		g.Base, g.Price, g.Solved = walk.CountsTheStart, text.Cells, walk.OverCells
	}
	g.Board = func(of layout.Content) solver.Board {
		b, err := c.firstBoard(of, fixed)
		if err != nil {
			return unbuilt{err}
		}
		return &gameBoard{rules: c, stage: c.stage(b), moves: g.Moves, walker: b.Stepper()}
	}
	return g
}

// gameBoard makes a solver.Board of a board.
type gameBoard struct {
	rules *compiled
	stage replay.Stage
	moves solver.Moves // by move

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
	if b.rules.Priced() {
		s.Cost = func(from solver.State, m solver.Move) int { return b.try(from, m).Price }
	}
	s.Worst, s.CostBound = b.rules.Worst, b.stage.CostBound
}

func (b *gameBoard) indexOf(m solver.Move) int { return strings.IndexByte(string(b.moves), byte(m)) }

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

func (b *gameBoard) Index(s solver.State) int { return board.Index(s) }

func (b *gameBoard) Size() (cells, layers int) { return len(b.stage.Cells), b.stage.Layers }

// Search is the fast path.
func (b *gameBoard) Search(ctx context.Context, from solver.State, limit int) (solver.Moves, error) {
	starts := b.stage.Starts
	if starts != nil && from != starts[0] {
		starts = []solver.State{from}
	}
	route, err := b.stage.Walker(ctx).Outline(starts)
	if route == nil || len(route.Steps) > limit {
		return "", err
	}
	moves := make([]byte, len(route.Steps))
	for i, m := range route.Steps {
		moves[i] = b.moves[m.Move]
	}
	return solver.Moves(moves), err
}

func (b *gameBoard) trip(p solver.Route) replay.Trip {
	return replay.Trip{Route: p, MoveAt: func(step int) int32 { return int32(b.indexOf(p.Move(step))) }}
}

func (b *gameBoard) Draw(p solver.Route, step int) []render.Scene {
	if b.stage.Starts == nil {
		return []render.Scene{b.stage.Opening()}
	}
	return []render.Scene{b.stage.Draw(b.trip(p), step)}
}

func (b *gameBoard) Tell(p solver.Route, step int) text.Text { return b.stage.Tell(b.trip(p), step) }

func (c *compiled) printRoute(b solver.Board, route solver.Route) (string, error) {
	own := b.(*gameBoard) // an unbuilt one has no route that wins
	return c.print(c.request, &findings{Board: own.stage.Board, trip: new(own.trip(route))})
}
