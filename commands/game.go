package commands

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/text"
	"escapebot/render"
)

// game is a board and the moves made on it so far, which is all that its buttons hold.
type game struct {
	button.State
	*engine.Game
	board  engine.Board
	path   engine.Path
	full   bool // one more move would not fit in a button
	posted bool
}

func newGame(s button.State) game {
	task := s.Task()
	g := game{State: s, Game: task.Game, board: task.Board()}
	g.path = task.Walk(g.board, s.Route)
	g.Route, g.Index = g.path.Route, 0
	// The last move and the highest index make the longest ID.
	longer := g.State
	longer.Route, longer.Index = longer.Route+g.Moves[len(g.Moves)-1:], len(g.Moves)
	g.full = !fitsButton(longer)
	return g
}

// allows rules out a move that cannot be made or would change nothing.
func (g game) allows(move engine.Move) bool {
	if g.path.Outcome != engine.Going || g.full {
		return false
	}
	next, _ := g.board.Step(g.path.End(), move)
	return next != g.path.End()
}

// isStuck reports whether the game goes on, but has no move left.
func (g game) isStuck() bool {
	return g.path.Outcome == engine.Going && !g.full && !slices.ContainsFunc([]engine.Move(g.Moves), g.allows)
}

func rulesOf(task engine.Task, lang text.Lang) string {
	return cmp.Or(stated(task, lang), task.Rules.In(lang))
}

func (g game) reply(ctx context.Context, hint string) (chat.Reply, error) {
	picture, note := bare(g.Task()), rulesOf(g.Task(), g.Lang)
	if moves := len(g.Route); moves > 0 {
		replay := g.Replay(g.board, g.path)
		picture = render.Markdown(replay.Scene(moves))
		note = lines(replay.Arrow(moves)+" "+replay.Event(moves).In(g.Lang), small("`"+g.moves()+"`"))
	}
	var err error
	// The pad stays after a win, so that no other button takes the place of the one just pressed.
	status, rows := text.YourMove.In(g.Lang), append(g.pad(), g.controls())
	switch {
	case g.path.Wins():
		status, err = g.result(ctx)
		rows[len(rows)-1] = g.winnersControls()
	case g.path.Outcome != engine.Going:
		status = text.GameLost.In(g.Lang)
	case g.isStuck():
		status = text.NoMoveLeft.In(g.Lang)
	case g.Route != "":
		status = text.SoFar(g.Cost(g.path.Cost())).In(g.Lang)
	}
	if g.Has(button.Recognised) {
		rows[len(rows)-1] = append(rows[len(rows)-1], changeButton(g.State, playForm)...)
	}
	if g.full && g.path.Outcome == engine.Going {
		note = lines(note, text.GameFull.In(g.Lang))
	}
	return chat.Reply{Message: chat.Message{Content: clipped(lines(headline(g.State, status), picture, note, hint)), Rows: rows}}, err
}

// moves spells the route so far. Arrows count towards a message's emoji, so of those it gives the last few.
func (g game) moves() string {
	const most = 30
	if g.Letters || len(g.Route) <= most {
		return g.Spell(g.Route)
	}
	return "…" + g.Spell(g.Route[len(g.Route)-most:])
}

// pad returns the direction buttons.
func (g game) pad() [][]chat.Button {
	rows := make([][]chat.Button, len(g.Pad))
	for i, moves := range g.Pad {
		for _, move := range []engine.Move(moves) {
			s := g.State
			s.Index = strings.IndexByte(string(g.Moves), byte(move))
			rows[i] = append(rows[i], chat.Button{Emoji: g.Arrows[move], ID: pack(s).For(button.Move), Primary: true, Disabled: !g.allows(move)})
		}
	}
	return rows
}

func (g game) control(emoji string, label text.Text, action button.Action, disabled bool) chat.Button {
	return chat.Button{Emoji: emoji, Label: label.In(g.Lang), ID: pack(g.State).For(action), Disabled: disabled}
}

func (g game) controls() []chat.Button {
	row := []chat.Button{
		g.control("↩️", text.UndoButton, button.Undo, g.Route == ""),
		g.control("🔄", text.RestartButton, button.Restart, g.Route == ""),
		g.control("💡", text.HintButton, button.Hint, g.path.Outcome != engine.Going),
		g.control("🏳️", text.GiveUpButton, button.GiveUp, false),
	}
	if g.Has(button.Spoiler) {
		row = append(row, g.control("📣", text.PostResultButton, button.PostResult, g.posted))
	}
	return row
}

// winnersControls show the solution in the game's place, so that a game that follows is marked as after seeing it.
func (g game) winnersControls() []chat.Button {
	return []chat.Button{
		g.control("📣", text.PostResultButton, button.PostResult, g.posted || g.Route == ""),
		g.control("🔄", text.RestartButton, button.Restart, g.Route == ""),
		g.control("💡", text.RevealButton, button.GiveUp, false),
	}
}

// hint gives the first move of a best route from the present position.
func (g game) hint(ctx context.Context) (string, error) {
	route, err := g.Search(ctx, g.board, g.path.End(), engine.NoLimit)
	switch {
	case route != "" && g.Task().Walk(g.board, g.Route+route).Wins(): // a limit on the cost counts the moves so far too
		return text.HintIs(g.Arrows[engine.Move(route[0])], g.Length(len(route))).In(g.Lang), err
	case g.Route == "":
		return text.NoWayAtAll.In(g.Lang), err
	default:
		return text.NoWayLeft.In(g.Lang), err
	}
}

// result compares a won game with the optimum.
func (g game) result(ctx context.Context) (string, error) {
	optimum, err := g.Task().Unlimited(ctx)
	best := optimum.Best
	score := g.Cost(g.path.Cost())
	result := text.WonOptimally(score)
	if g.path.Cost() > best.Cost() {
		result = text.WonSlowly(score, g.Cost(best.Cost()))
	}
	if len(g.Route) > g.Problem.MostMoves() {
		return lines(g.marked(result).In(g.Lang), small(text.PastJudgeLimit(g.Length(g.Problem.Limit)).In(g.Lang))), err
	}
	return g.marked(result).In(g.Lang), err
}

// marked adds what help the player had.
func (g game) marked(result text.Text) text.Text {
	if g.Has(button.Hinted) {
		result = text.WithHints(result)
	}
	if g.Has(button.Shown) {
		result = text.AfterSeeing(result)
	}
	return result
}
