package commands

import (
	"context"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

var solveCommand = command{
	Command: chat.Command{
		Label:   text.SolveCommand,
		Options: []chat.Option{boardOption, fileOption, problemOption(false), privateOption, spoilerOption},
	},
	form: solveForm,
	run:  solve,
}

var solveMenu = command{Command: chat.Command{Label: text.SolveMenu}, private: true, form: solveForm, run: solve}

func solve(ctx context.Context, c *call) (chat.Reply, error) {
	if c.paste == nil {
		return c.openForm()
	}
	ctx, readings, err := c.read(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	var cases []grammar.Case
	for _, r := range readings {
		for _, entry := range r.Entries {
			cases = append(cases, entry.Cases...)
		}
	}
	if ctx, err = c.reserveFor(ctx, cases...); err != nil {
		return chat.Reply{}, err
	}
	var reply chat.Reply
	switch entries := readings[0].Entries; {
	case len(readings) > 1:
		reply.Message, err = c.listReadings(ctx, readings)
	case len(entries) > 1:
		reply, err = c.listEntries(ctx, entries)
	default:
		reply.Message, err = c.solveEntry(ctx, entries[0])
	}
	reply.Content = lines(reply.Content, small(readings[0].Note.In(c.Lang)))
	return reply, err
}

// solveEntry answers one input, and marks the answer that was pasted with it.
func (c *call) solveEntry(ctx context.Context, entry paste.Entry) (message chat.Message, err error) {
	if len(entry.Cases) > 1 {
		message, err = c.listCases(ctx, entry.Test)
	} else {
		message, err = c.solveOne(ctx, c.state, entry.Task(0), c.private)
	}
	if err != nil || c.state.Has(button.Spoiler) {
		return message, err
	}
	mark := small(entry.Doubt.In(c.Lang))
	if entry.Expected != nil {
		// The input's own answer is worth more than this, which may find the time used up.
		mark = small(text.NoTimeToMark.In(c.Lang))
		if ruling, err := judge(ctx, entry.Test, problems.Meant(entry.Problem, c.state.Problem != nil), entry.Expected); err == nil {
			mark = ruling.Mark() + " " + text.PastedAnswer(spell(entry.Problem, entry.Expected), reasonFor(ruling)).In(c.Lang)
		}
	}
	message.Content = lines(message.Content, mark)
	return message, nil
}

// reveal opens a case's solution for whoever asks.
func reveal(ctx context.Context, c *call) (chat.Reply, error) {
	ctx, task, err := c.task(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	message, err := c.solveOne(ctx, c.fresh(button.State{Flags: c.state.Flags & button.Spoiler}), task, true)
	return chat.Reply{Message: message, Private: true}, err
}

// solveOne answers one case: with a replay and buttons if they can hold it, or else with files.
func (c *call) solveOne(ctx context.Context, s button.State, task engine.Task, private bool) (chat.Message, error) {
	solution, err := task.Solve(ctx)
	if err != nil {
		return chat.Message{}, err
	}
	s.Problem, s.Case, s.Route = task.Problem, &task.Case, solution.Best.Route
	last := s
	last.Index = solution.Replay.Steps
	if !isLarge(task.Case) && len(solution.Output) <= maxShownOutput && fitsButton(last) {
		return solutionView(s, solution, private, chat.Button{}).at(0, false), nil
	}
	if ctx, err = c.reserve(ctx, false); err != nil {
		return chat.Message{}, err
	}
	return c.largeMessage(ctx, s, solution), nil
}
