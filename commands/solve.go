package commands

import (
	"context"
	"slices"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
)

var solveCommand = command{
	Command: chat.Command{
		Label:   text.SolveCommand,
		Options: []chat.Option{boardOption, fileOption, problemOption(false), rulesOption, privateOption, spoilerOption},
	},
	form: solveForm,
	run:  solve,
}

var solveMenu = command{Command: chat.Command{Label: solveMenuLabel}, private: true, form: solveForm, run: solve}

func solve(ctx context.Context, c *call) (chat.Reply, error) {
	if c.paste == nil {
		return c.openForm()
	}
	ctx, inputs, err := c.read(ctx)
	if err == nil {
		ctx, err = c.reserveFor(ctx, slices.Collect(inputs.All())...)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	var reply chat.Reply
	if len(inputs.List) > 1 {
		reply, err = c.listEntries(ctx, inputs.List)
	} else {
		reply.Message, err = c.solveEntry(ctx, inputs.List[0])
	}
	reply.Content = lines(reply.Content, small(inputs.Note.In(c.Lang)))
	return reply, err
}

// solveEntry answers one input, and marks the answer that was pasted with it.
func (c *call) solveEntry(ctx context.Context, input paste.FoundInput) (message chat.Message, err error) {
	if len(input.Cases) > 1 {
		message, err = c.listCases(ctx, input.Input)
	} else {
		message, err = c.solveOne(ctx, c.state, input.Case(0), c.private)
	}
	if err != nil || c.hides() {
		return message, err
	}
	message.Content = lines(message.Content, c.markEntry(ctx, input))
	if input.Expected != nil && c.rules != "" {
		// People try one line after another on a sample, so 📐 Rules must reopen its answer too.
		others := slices.DeleteFunc(message.Files, func(f chat.File) bool { return f.Name == inputFile })
		message.Files = slices.Insert(others, 0, textFile(inputFile, *c.paste))
	}
	return message, nil
}

// reveal opens a case's solution for whoever asks.
func reveal(ctx context.Context, c *call) (chat.Reply, error) {
	ctx, one, err := c.task(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	message, err := c.solveOne(ctx, c.fresh(button.State{Flags: c.state.Flags & (button.Spoiler | button.Recognised), Nth: c.state.Nth}), one, true)
	return chat.Reply{Message: message, Private: true}, err
}

// solveOne answers one case: with a replay and buttons if they can hold it, or else with files.
func (c *call) solveOne(ctx context.Context, s button.State, one solver.Case, private bool) (chat.Message, error) {
	solution, err := one.Solve(ctx)
	if err != nil {
		return chat.Message{}, err
	}
	s.Problem, s.Content, s.Route = one.Problem, &one.Content, solution.Best.Moves
	hides := s.Has(button.Spoiler) && !private
	if hides && showsBoard(s) || !hides && isSteppable(s, solution) {
		return solutionView(s, solution, private, chat.Button{}).at(0, false), nil
	}
	if ctx, err = c.reserve(ctx, lightWork); err != nil {
		return chat.Message{}, err
	}
	if hides {
		return c.hiddenMessage(ctx, s, solution), nil
	}
	return c.largeMessage(ctx, s, solution), nil
}
