package commands

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/generate"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

var difficulties = map[string]solver.Difficulty{"easy": solver.Easy, "medium": solver.Medium, "": solver.Medium, "hard": solver.Hard}

var playCommand = command{
	Command: chat.Command{Label: playLabel, Options: []chat.Option{
		{Label: playBoardOption, Kind: chat.StringOption},
		problemOption(false), rulesOption,
		{Label: difficultyOption, Kind: chat.StringOption, Choices: []chat.Choice{
			{Name: text.Say("easy", "쉬움"), Value: "easy"},
			{Name: text.Say("medium", "보통"), Value: "medium"},
			{Name: text.Say("hard", "어려움"), Value: "hard"},
		}},
		privateOption,
	}},
	form: playForm,
	run:  invite,
}

// isPlayable reports whether a problem is a route across a board.
func isPlayable(p *solver.Problem) bool { return p.Game != nil && p.Game.Pad != nil }

// invite posts a board for everyone to play, or starts a private game on it.
func invite(ctx context.Context, c *call) (chat.Reply, error) {
	if err := c.compileRules(ctx); err != nil {
		return chat.Reply{}, err
	}
	if p := c.state.Problem; p != nil && !isPlayable(p) {
		return chat.Reply{}, notPlayable(p.Name())
	}
	if c.paste == nil || c.Submitted && *c.paste == "" {
		return inviteToNew(ctx, c)
	}
	inputs, err := c.parser.inputs(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	if !isPlayable(inputs.Problem()) {
		return chat.Reply{}, notPlayable(inputs.Problem().Name())
	}
	input, err := inputs.Only()
	if err != nil {
		return chat.Reply{}, err
	}
	if len(input.Cases) > 1 {
		return chat.Reply{}, text.OneBoardOnly
	}
	return inviteTo(ctx, c, input.Case(0))
}

func inviteToNew(ctx context.Context, c *call) (chat.Reply, error) {
	err := c.ticket.reserve(lightWork)
	p := cmp.Or(c.state.Problem, problems.Default)
	drawn := p
	if err == nil && isByRules(p) {
		drawn, err = rules.Like(ctx, p.Line, "")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	one, err := generate.New(drawn, rand.Uint64()).Graded(ctx, difficulties[c.value(difficultyOption).String], c.handler.timeout/5)
	if err != nil {
		return chat.Reply{}, err
	}
	return inviteTo(ctx, c, solver.Case{Problem: p, Content: one.Content})
}

func inviteTo(ctx context.Context, c *call, one solver.Case) (chat.Reply, error) {
	s := c.state
	s.Problem, s.Content = one.Problem, &one.Content
	if isLarge(one) || !s.Fits() {
		return chat.Reply{}, text.Say(
			"That board is too large to play with emoji: the limit is 180 cells and 20 columns, and less if its cells are digits. `/solve` can still solve it.",
			"이모지로 플레이하기에는 보드가 너무 커요. 180칸, 20열까지만 되고 숫자 보드는 그보다 작아야 해요. `/풀이`로는 풀 수 있어요.")
	}
	err := c.ticket.reserveFor(one.AsInput())
	if err != nil {
		return chat.Reply{}, err
	}
	optimum, err := one.Unlimited(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	g := newGame(s)
	won := g.State
	if won.Route = optimum.Best.Moves; !won.Fits() {
		return chat.Reply{}, text.Say(
			"That board's best route is longer than a game's buttons can remember. `/solve` can still solve it.",
			"최적 경로가 너무 길어서 게임 버튼에 다 기록할 수 없는 보드예요. `/풀이`로는 풀 수 있어요.")
	}
	warning := ""
	if !optimum.Best.Wins() {
		warning = "⚠️ " + noWayToWin.In(s.Lang)
	}
	if c.private || g.route.Wins() {
		return g.reply(ctx, warning)
	}
	prompt := pressToPlay
	if g.mayChoose() {
		prompt = chooseToPlay
	} else if g.isStuck() {
		prompt = noFirstMove
	}
	rows := g.pad()
	if s.Has(button.Recognised) {
		rows = append(rows, changeButton(s, playForm))
	}
	return chat.Reply{Message: chat.Message{
		Content: clipped(lines(title(s, tryFirst), rulesOf(one, s.Lang), bare(one), warning, small(prompt.In(s.Lang)))),
		Rows:    rows,
		Menu:    g.startMenu(),
	}}, nil
}

// play answers a game's buttons. A press on a public message starts a private game.
func play(ctx context.Context, c *call) (chat.Reply, error) {
	s := c.state
	inPlace := c.Message.Private && c.action != button.Play
	if !inPlace {
		// A route under the Play button is the solution's, which is in plain sight unless a spoiler hides it.
		inSight := s.Route != "" && (!s.Has(button.Spoiler) || c.Message.Private)
		s = c.fresh(button.State{Problem: s.Problem, Content: s.Content, Start: s.Start, Flags: s.Flags & (button.Spoiler | button.Shown)})
		if c.action == button.Play && inSight {
			s.Flags |= button.Shown
		}
	}
	switch c.action {
	case button.Move:
		if c.state.Move == 0 || !newGame(s).allows(c.state.Move) {
			return chat.Reply{}, text.UnknownButton
		}
		s.Route += solver.Moves([]solver.Move{c.state.Move})
	case button.Undo:
		s.Route = s.Route[:max(0, len(s.Route)-1)]
	case button.Restart:
		s.Route = ""
	case button.Hint:
		s.Flags |= button.Hinted
	default:
	}
	g, hint := newGame(s), ""
	wantsHint := c.action == button.Hint && g.route.Outcome == solver.Going
	var err error
	if wantsHint || g.route.Wins() {
		if err = c.ticket.reserveFor(s.Case().AsInput()); err != nil {
			return chat.Reply{}, err
		}
	}
	if wantsHint {
		if hint, err = g.hint(ctx); err != nil {
			return chat.Reply{}, err
		}
	}
	reply, err := g.reply(ctx, hint)
	reply.Update, reply.Private = inPlace, !inPlace
	return reply, err
}

// giveUp turns a game into its solution.
func giveUp(ctx context.Context, c *call) (chat.Reply, error) {
	reply, err := reveal(ctx, c)
	reply.Update = c.Message.Private && reply.Files == nil
	return reply, err
}

// postResult posts a game's result, and the board for others to try, but not the route. The button then rests.
// Under a spoiler any game can be posted, or else the post would tell that the board can be solved.
func postResult(ctx context.Context, c *call) (chat.Reply, error) {
	s, g := c.state, newGame(c.state)
	err := c.ticket.reserveFor(s.Case().AsInput())
	var result string
	switch won := g.route.WinsBy(s.Route); {
	case err != nil:
	case s.Has(button.Spoiler) && won:
		result = g.marked(playedInSecret(hidden(strconv.Itoa(g.route.Cost())))).In(s.Lang)
	case s.Has(button.Spoiler):
		result = g.marked(playedInSecret(hidden("-"))).In(s.Lang)
	case won:
		result, err = g.result(ctx)
	default:
		err = text.UnknownButton
	}
	if err != nil {
		return chat.Reply{}, err
	}
	untried := button.State{Lang: s.Lang, Flags: s.Flags & button.Spoiler, Problem: s.Problem, Content: s.Content}
	g.posted = true
	reply, err := g.reply(ctx, "")
	reply.Update, reply.Then = true, &chat.Reply{Message: chat.Message{
		Content: lines(headline(untried, "<@"+string(c.User)+"> "+result), bare(s.Case())),
		Rows:    [][]chat.Button{{playButton(s.Lang, untried.Pack())}},
	}}
	return reply, err
}

var (
	playLabel = text.Label{Name: text.Say("play", "게임"),
		Description: text.Say("Play a board yourself: your own, or a new one", "붙여 넣은 보드나 새 보드를 직접 풀어 봐요")}
	playBoardOption = text.Label{Name: boardOption.Name,
		Description: text.Say("The board to play; leave it out for a new one", "풀어 볼 보드예요. 비워 두면 새로 만들어 줘요")}
	difficultyOption = text.Label{Name: text.Say("difficulty", "난이도"),
		Description: text.Say("How hard a new board is (default: medium)", "새 보드의 난이도 (기본값: 보통)")}
	pressToPlay = text.Say("Press a move to start a private game of your own.", "이동 버튼을 누르면 나만 보이는 게임이 시작돼요.")
	noFirstMove = text.Say("No move can be made from the start.", "출발 칸에서 움직일 수 있는 곳이 없어요.")
	noWayToWin  = text.Say("This board cannot be solved.", "풀 수 없는 보드예요.")
)

// playedInSecret takes a bar that hides the score, or a dash.
func playedInSecret(bar string) text.Text {
	return text.Say("played this board. Result: %s", "님이 도전했어요. 기록: %s", bar)
}

func notPlayable(problem text.Text) text.Text {
	return text.Say("“%s” has no board to move on that fits in a message, so it cannot be played. `/solve` replays it.", "‘%s’ 문제에는 메시지 안에서 직접 움직여 볼 보드가 없어서 게임으로 할 수 없어요. `/풀이`로 과정을 볼 수 있어요.", problem)
}
