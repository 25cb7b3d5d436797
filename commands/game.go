package commands

import (
	"cmp"
	"context"
	"slices"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// game is a board and the moves made on it so far, which is all that its buttons hold.
type game struct {
	button.State
	*solver.Game
	board  solver.Board
	starts []solver.State // nil unless the player had a choice
	route  solver.Route
	full   bool // one more move would not fit in a button
	posted bool
}

func newGame(s button.State) game {
	c := s.Case()
	g := game{State: s, Game: c.Game, board: c.Board()}
	g.begin()
	g.route = c.Walk(g.board, s.Route)
	g.Route = g.route.Moves
	// The last move and the highest step make the longest ID.
	longer := g.State
	longer.Route, longer.Step = longer.Route+g.Moves[len(g.Moves)-1:], len(g.Moves)
	g.full = !longer.Fits()
	return g
}

// allows rules out a move that cannot be made or would change nothing.
func (g game) allows(move solver.Move) bool {
	if g.route.Outcome != solver.Going || g.full {
		return false
	}
	next, _ := g.board.Step(g.route.End(), move)
	return next != g.route.End()
}

// isStuck reports whether the game goes on, but has no move left.
func (g game) isStuck() bool {
	return g.route.Outcome == solver.Going && !g.full && !slices.ContainsFunc([]solver.Move(g.Moves), g.allows)
}

func rulesOf(c solver.Case, lang text.Lang) string {
	return cmp.Or(stated(c, lang), c.Statement.In(lang))
}

func (g game) reply(ctx context.Context, hint string) (chat.Reply, error) {
	replay, moves := g.Replay(g.board, g.route), len(g.Route)
	picture, note := render.Markdown(replay.Scene(moves)), rulesOf(g.Case(), g.Lang)
	if moves == 0 || g.Case().Area() == 0 { // with no board, only those tell the goal
		picture = lines(picture, givens(g.Case()))
	}
	if moves > 0 {
		note = lines(replay.Arrow(moves)+" "+replay.Event(moves).In(g.Lang), small("`"+g.moves()+"`"))
	}
	var err error
	// The pad stays after a win, so that no other button takes the place of the one just pressed.
	status, rows := yourMove.In(g.Lang), append(g.pad(), g.controls())
	switch {
	case g.route.Wins():
		status, err = g.result(ctx)
		rows[len(rows)-1] = g.winnersControls()
	case g.route.Outcome != solver.Going:
		status = gameLost.In(g.Lang)
	case g.isStuck():
		status = noMoveLeft.In(g.Lang)
	case g.Route != "":
		status = text.Say("%s so far", "지금까지 %s", g.Cost(g.route.Cost())).In(g.Lang)
	}
	if g.Has(button.Recognised) {
		rows[len(rows)-1] = append(rows[len(rows)-1], changeButton(g.State, playForm)...)
	}
	if g.mayChoose() && len(rows) == chat.MaxRows { // the menu needs one, and there is nothing to undo or restart
		rows[len(rows)-1] = rows[len(rows)-1][2:]
		rows = slices.Collect(slices.Chunk(slices.Concat(rows...), chat.MaxInRow))
	}
	if g.full && g.route.Outcome == solver.Going {
		note = lines(note, gameFull.In(g.Lang))
	}
	return chat.Reply{Message: chat.Message{Content: clipped(lines(headline(g.State, status), picture, note, hint)), Rows: rows, Menu: g.startMenu()}}, err
}

// moves spells the route so far. Arrows count towards a message's emoji, so of those it gives the last few.
func (g game) moves() string {
	const most = 30
	if g.Letters || len(g.Route) <= most {
		return g.Spell(g.Route)
	}
	return "…" + g.Spell(g.Route[len(g.Route)-most:])
}

// pad returns the buttons of the moves.
func (g game) pad() [][]chat.Button {
	const longestLabel = 40
	rows := make([][]chat.Button, len(g.Pad))
	for i, moves := range g.Pad {
		for _, move := range []solver.Move(moves) {
			s := g.State
			s.Move = move
			b := chat.Button{Label: shorten(g.Labels[move], longestLabel), ID: s.For(button.Move), Primary: true, Disabled: !g.allows(move)}
			if g.HasEmoji(move) {
				b.Emoji = g.Arrows[move]
			}
			rows[i] = append(rows[i], b)
		}
	}
	return rows
}

func (g game) control(emoji string, label text.Text, action button.Action, disabled bool) chat.Button {
	return chat.Button{Emoji: emoji, Label: label.In(g.Lang), ID: g.For(action), Disabled: disabled}
}

func (g game) controls() []chat.Button {
	row := []chat.Button{
		g.control("↩️", undoButton, button.Undo, g.Route == ""),
		g.control("🔄", restartButton, button.Restart, g.Route == ""),
		g.control("💡", hintButton, button.Hint, g.route.Outcome != solver.Going),
		g.control("🏳️", giveUpButton, button.GiveUp, false),
	}
	if g.Has(button.Spoiler) {
		row = append(row, g.control("📣", postResultButton, button.PostResult, g.posted))
	}
	return row
}

// winnersControls show the solution in the game's place, so that a game that follows is marked as after seeing it.
func (g game) winnersControls() []chat.Button {
	return []chat.Button{
		g.control("📣", postResultButton, button.PostResult, g.posted || g.Route == ""),
		g.control("🔄", restartButton, button.Restart, g.Route == ""),
		g.control("💡", revealButtonText, button.GiveUp, false),
	}
}

// hint gives the first move of a best route from the present position, or a better start.
func (g game) hint(ctx context.Context) (string, error) {
	moves, err := g.Search(ctx, g.board, g.route.End(), solver.NoLimit)
	if err != nil {
		return "", err
	}
	whole := g.Case().Walk(g.board, g.Route+moves) // a limit on the cost counts the moves so far too
	switch start, err := g.betterStart(ctx, whole); {
	case !start.IsEmpty():
		return start.In(g.Lang), err
	case whole.Wins():
		return hintIs(g.Arrows[solver.Move(moves[0])], g.Length(len(moves))).In(g.Lang), err
	case g.Route == "":
		return noWayAtAll.In(g.Lang), err
	default:
		return noWayLeft.In(g.Lang), err
	}
}

// result compares a won game with the optimum.
func (g game) result(ctx context.Context) (string, error) {
	optimum, err := g.Case().Unlimited(ctx)
	best := optimum.Best
	score := g.Cost(g.route.Cost())
	result := text.Say("won with %s, the fewest possible!", "성공! 기록은 %s, 최적의 풀이예요", score)
	if g.route.Cost() > best.Cost() {
		result = text.Say("won with %s; the best is %s", "성공! 기록은 %s, 최소는 %s", score, g.Cost(best.Cost()))
	}
	if len(g.Route) > g.Problem.MostMoves() {
		return lines(g.marked(result).In(g.Lang), small(pastJudgeLimit(g.Length(g.Problem.Limit)).In(g.Lang))), err
	}
	return g.marked(result).In(g.Lang), err
}

// marked adds what help the player had.
func (g game) marked(result text.Text) text.Text {
	if g.Has(button.Hinted) {
		result = text.Say("%s (with hints)", "%s (힌트 사용)", result)
	}
	if g.Has(button.Shown) {
		result = text.Say("%s (after seeing the solution)", "%s (풀이를 본 뒤)", result)
	}
	return result
}

var (
	undoButton       = text.Say("Undo", "되돌리기")
	restartButton    = text.Say("Restart", "처음부터")
	hintButton       = text.Say("Hint", "힌트")
	giveUpButton     = text.Say("Give up", "포기")
	postResultButton = text.Say("Post my result", "결과 올리기")
	yourMove         = text.Say("your move", "어디로 움직일까요?")
	gameLost         = text.Say("lost! Undo, or restart", "실패! 되돌리거나 처음부터 해 보세요")
	noMoveLeft       = text.Say("no move can be made from here", "더 움직일 수 있는 곳이 없어요")
	noWayLeft        = text.Say("There is no way to win from here. Undo, or restart.", "여기서는 성공할 방법이 없어요. 되돌리거나 처음부터 해 보세요.")
	noWayAtAll       = text.Say("This board cannot be solved at all. Give up to see why.", "처음부터 풀 수 없는 보드예요. 포기를 누르면 이유를 볼 수 있어요.")
	gameFull         = text.Say(
		"This game is as long as its buttons can remember, so no move can be added. Every move so far is kept: undo, or restart.",
		"기록할 수 있는 최대 이동 횟수에 도달해서 더 움직일 수 없어요. 지금까지의 기록은 그대로이니 되돌리거나 처음부터 해 보세요.")
)

func hintIs(arrow string, left text.Text) text.Text {
	return text.Say("Hint: %s, and you can win in %s.", "힌트: 다음은 %s, 여기서 %s 만에 도착할 수 있어요.", arrow, left)
}

func pastJudgeLimit(limit text.Text) text.Text {
	return text.Say("The judge allows only %s.", "문제에서는 %s까지만 인정해요.", limit)
}
