package commands

import (
	"context"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// game is a board and the moves made on it so far, which is all that its buttons hold.
type game struct {
	button.State
	puzzle   *solver.Puzzle
	position solver.State
	outcome  solver.Outcome
	full     bool // one more move would not fit in a button
}

func newGame(s button.State) game {
	puzzle := s.Board.Puzzle()
	path, outcome := solver.Walk(s.Board, s.Route)
	s.Route, s.Index = s.Route[:len(path)-1], 0
	longer := s
	longer.Route += puzzle.Moves[:1]
	return game{s, puzzle, path[len(path)-1], outcome, !longer.Fits()}
}

// allows rules out a move that cannot be made or would change nothing.
func (g game) allows(move solver.Move) bool {
	if g.outcome != solver.Going || g.full {
		return false
	}
	next, _ := g.Board.Step(g.position, move)
	return next != g.position
}

func (g game) reply(ctx context.Context, hint string) (chat.Reply, error) {
	picture, note := bare(g.Board), g.puzzle.Rules.In(g.Lang)
	if moves := len(g.Route); moves > 0 {
		frame := solver.NewReplay(g.Board, g.Route).Frame(moves)
		picture = render.Emoji(frame.Scene())
		note = lines(g.puzzle.Arrows[frame.Move]+" "+frame.Event.In(g.Lang), small("`"+g.puzzle.SpellRoute(g.Route)+"`"))
	}
	var err error
	status, rows := text.YourMove.In(g.Lang), append(g.pad(), g.controls())
	switch {
	case g.outcome == solver.Won:
		status, err = g.result(ctx)
		rows = [][]chat.Button{g.winnersControls()}
	case g.outcome != solver.Going:
		status = text.GameLost.In(g.Lang)
	case g.Route != "":
		status = text.SoFar(g.puzzle.Length(len(g.Route))).In(g.Lang)
	}
	if g.full && g.outcome == solver.Going {
		note = lines(note, text.GameFull.In(g.Lang))
	}
	return chat.Reply{Message: chat.Message{Content: lines(headline(g.Problem, g.Lang, status), picture, note, hint), Rows: rows}}, err
}

// pad returns the direction buttons.
func (g game) pad() [][]chat.Button {
	rows := make([][]chat.Button, len(g.puzzle.Pad))
	for i, moves := range g.puzzle.Pad {
		for _, move := range []solver.Move(moves) {
			s := g.State
			s.Index = strings.IndexByte(string(g.puzzle.Moves), byte(move))
			rows[i] = append(rows[i], chat.Button{Emoji: g.puzzle.Arrows[move], ID: s.Pack().For(button.Move), Primary: true, Disabled: !g.allows(move)})
		}
	}
	return rows
}

func (g game) control(emoji string, label text.Text, action button.Action, disabled bool) chat.Button {
	return chat.Button{Emoji: emoji, Label: label.In(g.Lang), ID: g.Pack().For(action), Disabled: disabled}
}

func (g game) controls() []chat.Button {
	return []chat.Button{
		g.control("↩️", text.UndoButton, button.Undo, g.Route == ""),
		g.control("🔄", text.RestartButton, button.Restart, g.Route == ""),
		g.control("💡", text.HintButton, button.Hint, g.outcome != solver.Going),
		g.control("🏳️", text.GiveUpButton, button.GiveUp, false),
	}
}

func (g game) winnersControls() []chat.Button {
	return []chat.Button{
		g.control("📣", text.BoastButton, button.Boast, false),
		g.control("🔄", text.RestartButton, button.Restart, false),
		g.control("💡", text.RevealButton, button.Reveal, false),
	}
}

// hint gives the first move of a shortest route from the present position.
func (g game) hint(ctx context.Context) (string, error) {
	route, err := g.Board.Search(ctx, g.position, solver.NoLimit)
	switch {
	case route != "":
		return text.HintIs(g.puzzle.Arrows[solver.Move(route[0])], g.puzzle.Length(len(route))).In(g.Lang), err
	case g.Route == "":
		return text.NoWayAtAll.In(g.Lang), err
	default:
		return text.NoWayLeft.In(g.Lang), err
	}
}

// result compares a won game with the optimum.
func (g game) result(ctx context.Context) (string, error) {
	best, err := g.Board.Search(ctx, g.Board.Start(), solver.NoLimit)
	solved := g.puzzle.Solved(len(g.Route))
	result := text.WonOptimally(solved)
	if len(g.Route) > len(best) {
		result = text.WonSlowly(solved, g.puzzle.Length(len(best)))
	}
	if g.Has(button.Hinted) {
		result = text.WithHints(result)
	}
	if _, problem := puzzles.Find(g.Problem); len(g.Route) > problem.Limit {
		return lines(result.In(g.Lang), small(text.PastJudgeLimit(g.puzzle.Length(problem.Limit)).In(g.Lang))), err
	}
	return result.In(g.Lang), err
}
