package commands

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/generate"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

var difficulties = map[string]engine.Difficulty{"easy": engine.Easy, "medium": engine.Medium, "": engine.Medium, "hard": engine.Hard}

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
	form: playForm,
	run:  invite,
}

// isPlayable reports whether a problem is a route across a board.
func isPlayable(p *engine.Problem) bool { return p.Game != nil && p.Game.Pad != nil }

// invite posts a board for everyone to play, or starts a private game on it.
func invite(ctx context.Context, c *call) (chat.Reply, error) {
	if p := c.state.Problem; p != nil && !isPlayable(p) {
		return chat.Reply{}, text.NotPlayable(p.Name())
	}
	if c.paste == nil {
		ctx, err := c.reserve(ctx, false)
		if err != nil {
			return chat.Reply{}, err
		}
		gen := generate.New(cmp.Or(c.state.Problem, problems.Default), rand.Uint64())
		task, err := gen.Graded(ctx, difficulties[c.value(text.DifficultyOption).String])
		if err != nil {
			return chat.Reply{}, err
		}
		return c.inviteTo(ctx, task)
	}
	ctx, readings, err := c.read(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	playable := slices.DeleteFunc(slices.Clone(readings), func(r paste.Reading) bool { return !isPlayable(r.Problem()) })
	switch {
	case len(playable) == 0:
		return chat.Reply{}, text.NotPlayable(readings[0].Problem().Name())
	case len(readings) > 1:
		return chat.Reply{}, whichOf(playable)
	}
	test, err := readings[0].Only()
	if err != nil {
		return chat.Reply{}, err
	}
	if len(test.Cases) > 1 {
		return chat.Reply{}, text.OneBoardOnly
	}
	return c.inviteTo(ctx, test.Task(0))
}

func (c *call) inviteTo(ctx context.Context, task engine.Task) (chat.Reply, error) {
	s := c.state
	s.Problem, s.Case = task.Problem, &task.Case
	if isLarge(task.Case) || !fitsButton(s) {
		return chat.Reply{}, text.TooLargeToPlay
	}
	g := newGame(s)
	optimum, err := task.Unlimited(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	warning := ""
	if !optimum.Best.Wins() {
		warning = "⚠️ " + text.NoWayToWin.In(s.Lang)
	}
	if c.private || g.path.Wins() {
		return g.reply(ctx, warning)
	}
	return chat.Reply{Message: chat.Message{
		Content: lines(headline(s.Problem, s.Lang, text.TryFirst.In(s.Lang)), task.Rules.In(s.Lang), bare(task), warning, small(text.PressToPlay.In(s.Lang))),
		Rows:    g.pad(),
	}}, nil
}

// play answers a game's buttons. A press on a public message starts a private game.
func play(ctx context.Context, c *call) (chat.Reply, error) {
	s, moves := c.state, c.state.Problem.Game.Moves
	inPlace := c.Message.Private && c.action != button.Play
	if !inPlace {
		// A route under the Play button is the solution's, which is in plain sight unless a spoiler hides it.
		shown := c.action == button.Play && s.Route != "" && (!s.Has(button.Spoiler) || c.Message.Private)
		if s = c.fresh(button.State{Problem: s.Problem, Case: s.Case, Flags: s.Flags & button.Spoiler}); shown {
			s.Flags |= button.Shown
		}
	}
	switch c.action {
	case button.Move:
		if c.state.Index >= len(moves) || !newGame(s).allows(engine.Move(moves[c.state.Index])) {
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
	if c.action == button.Hint && g.path.Outcome == engine.Going {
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
	reply.Update = c.Message.Private && reply.Files == nil
	return reply, err
}

// postResult posts a won game's result, and the board for others to try, but not the route. The button then rests.
func postResult(ctx context.Context, c *call) (chat.Reply, error) {
	s, g := c.state, newGame(c.state)
	if !g.path.WinsBy(s.Route) {
		return chat.Reply{}, text.UnknownButton
	}
	result, err := g.result(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.Has(button.Spoiler) {
		result = g.marked(text.WonInSecret(hidden(strconv.Itoa(g.path.Cost())))).In(s.Lang)
	}
	untried := button.State{Lang: s.Lang, Flags: s.Flags & button.Spoiler, Problem: s.Problem, Case: s.Case}
	g.posted = true
	reply, err := g.reply(ctx, "")
	reply.Update, reply.Then = true, &chat.Reply{Message: chat.Message{
		Content: lines(headline(s.Problem, s.Lang, "<@"+string(c.User)+"> "+result), bare(s.Task())),
		Rows:    [][]chat.Button{{playButton(s.Lang, pack(untried))}},
	}}
	return reply, err
}
