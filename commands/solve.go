package commands

import (
	"context"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/paste"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

var solveCommand = command{
	Command: chat.Command{
		Label:   text.SolveCommand,
		Options: []chat.Option{boardOption, fileOption, problemOption(false), privateOption, spoilerOption},
	},
	run: solve,
}

var solveMenu = command{Command: chat.Command{Label: text.SolveMenu}, private: true, run: solve}

func solve(ctx context.Context, c *call) (chat.Reply, error) {
	if c.paste == nil {
		return c.form(button.SolveForm, text.SolveCommand), nil
	}
	entries, err := paste.Read(*c.paste, c.state.Problem, maxBoards)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(entries) > 1:
		return c.solveSeveral(ctx, entries)
	case entries[0].Board == nil:
		return chat.Reply{}, entries[0].Damage
	}
	message, err := c.solveOne(ctx, c.state, entries[0], c.private)
	return chat.Reply{Message: message}, err
}

// reveal opens a board's solution for whoever asks.
func reveal(ctx context.Context, c *call) (chat.Reply, error) {
	s := c.fresh(button.State{Problem: c.state.Problem, Flags: c.state.Flags & button.Spoiler})
	message, err := c.solveOne(ctx, s, paste.Entry{Board: c.state.Board}, true)
	return chat.Reply{Message: message, Private: true}, err
}

// solveOne answers one board: with emoji and buttons if they can hold it, or else with files.
func (c *call) solveOne(ctx context.Context, s button.State, entry paste.Entry, private bool) (chat.Message, error) {
	release, err := c.reserve(ctx, isLarge(entry.Board))
	if err != nil {
		return chat.Message{}, err
	}
	defer release()
	problems := puzzles.Meant(entry.Board, s.Problem)
	solution, err := solver.Solve(ctx, entry.Board, problems[0])
	if err != nil {
		return chat.Message{}, err
	}
	s.Problem, s.Board, s.Route = solution.Problem.ID, entry.Board, solution.Route

	var message chat.Message
	if s.Fits() {
		message = solutionView(s, solution, private, "").at(0, false)
	} else {
		message = c.largeMessage(ctx, s, solution)
	}
	if entry.Expected != nil && !s.Has(button.Spoiler) {
		ruling, err := solver.JudgeAny(ctx, entry.Board, problems, *entry.Expected)
		if err == nil { // the board's own answer is worth more than the time that this one would take
			verdict := text.PastedAnswer(entry.Board.Puzzle().Spell(*entry.Expected), reasonFor(ruling))
			message.Content = lines(message.Content, ruling.Mark()+" "+verdict.In(s.Lang))
		}
	}
	return message, nil
}
