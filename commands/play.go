package commands

import (
	"context"
	"math/rand/v2"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/generate"
	"escapebot/internal/paste"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

var difficulties = map[string]solver.Difficulty{"easy": solver.Easy, "medium": solver.Medium, "": solver.Medium, "hard": solver.Hard}

var playCommand = command{
	Command: chat.Command{Label: text.PlayCommand, Options: []chat.Option{
		{Label: text.PlayBoardOption, Kind: chat.StringOption},
		problemOption(false),
		{Label: text.DifficultyOption, Kind: chat.StringOption, Choices: []chat.Choice{
			{Name: text.Easy, Value: chat.Value{String: "easy"}},
			{Name: text.Medium, Value: chat.Value{String: "medium"}},
			{Name: text.Hard, Value: chat.Value{String: "hard"}},
		}},
		privateOption,
	}},
	run: func(ctx context.Context, c *call) (chat.Reply, error) {
		board, err := c.boardToPlay(ctx)
		switch {
		case err != nil:
			return chat.Reply{}, err
		case isLarge(board):
			return chat.Reply{}, text.TooLargeToPlay
		}
		s := c.state
		s.Board, s.Problem = board, puzzles.Meant(board, s.Problem)[0].ID
		g := newGame(s)
		if c.private {
			return g.reply(ctx, "")
		}
		return chat.Reply{Message: chat.Message{
			Content: lines(headline(s.Problem, s.Lang, text.TryFirst.In(s.Lang)), board.Puzzle().Rules.In(s.Lang), bare(board), small(text.PressToPlay.In(s.Lang))),
			Rows:    g.pad(),
		}}, nil
	},
}

func (c *call) boardToPlay(ctx context.Context) (solver.Board, error) {
	if c.paste != nil {
		return paste.One(*c.paste, c.state.Problem)
	}
	release, err := c.reserve(ctx, true)
	if err != nil {
		return nil, err
	}
	defer release()
	return generate.New(puzzles.Of(c.state.Problem), rand.Uint64()).Graded(ctx, difficulties[c.value(text.DifficultyOption).String])
}

// play answers a game's buttons. A press on a public message starts a private game.
func play(ctx context.Context, c *call) (chat.Reply, error) {
	s, moves := c.state, c.state.Board.Puzzle().Moves
	inPlace := c.Message.Private && c.action != button.Play
	if !inPlace {
		s = c.fresh(button.State{Problem: s.Problem, Board: s.Board})
	}
	switch c.action {
	case button.Move:
		if c.state.Index >= len(moves) || !newGame(s).allows(solver.Move(moves[c.state.Index])) {
			return chat.Reply{}, text.UnknownButton
		}
		s.Route += moves[c.state.Index:][:1]
	case button.Undo:
		s.Route = s.Route[:max(0, len(s.Route)-1)]
	case button.Restart:
		s.Route = ""
	case button.Hint:
		s.Flags |= button.Hinted
	default:
	}
	g, hint := newGame(s), ""
	if c.action == button.Hint && g.outcome == solver.Going {
		var err error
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
	reply.Update = c.Message.Private
	return reply, err
}

// boast posts a won game's result, and the board for others to try, but not the route.
func boast(ctx context.Context, c *call) (chat.Reply, error) {
	s := c.state
	if !wins(s) {
		return chat.Reply{}, text.UnknownButton
	}
	result, err := newGame(s).result(ctx)
	untried := button.State{Lang: s.Lang, Problem: s.Problem, Board: s.Board}
	return chat.Reply{Message: chat.Message{
		Content: lines(headline(s.Problem, s.Lang, "<@"+string(c.User)+"> "+result), bare(s.Board)),
		Rows:    [][]chat.Button{{playButton(s.Lang, untried.Pack())}},
	}}, err
}
