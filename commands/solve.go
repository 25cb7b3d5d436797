package commands

import (
	"cmp"
	"context"
	"slices"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
)

var (
	solveLabel = text.Label{Name: text.Say("solve", "풀이"),
		Description: text.Say("Solve the input of a search problem, and replay it", "탐색 문제의 입력을 풀고 과정을 보여 줘요")}
	spoilerOption = chat.Option{Kind: chat.BoolOption, Label: text.Label{Name: text.Say("spoiler", "스포일러"),
		Description: text.Say("Hide the answer, so that others can try first", "다른 사람이 먼저 풀어 보도록 답을 가려요")}}

	solveCommand = command{
		Command: chat.Command{
			Label:   solveLabel,
			Options: []chat.Option{boardOption, fileOption, problemOption(false), rulesOption, privateOption, spoilerOption},
		},
		form: solveForm,
		run:  solve,
	}
	solveMenu = command{Command: chat.Command{Label: text.Label{Name: text.Say("Solve board", "보드 풀기")}}, private: true, form: solveForm, run: solve}
)

func solve(ctx context.Context, c *call) (reply chat.Reply, err error) {
	if c.paste == nil {
		return c.draft().open()
	}
	if needsCode, err := c.thread.adoptForInput(ctx); err != nil {
		return reply, err
	} else if needsCode {
		return solveByCode(ctx, c)
	}
	inputs, err := c.parser.inputs(ctx)
	if err == nil {
		err = c.ticket.reserveFor(slices.Collect(inputs.All())...)
	}
	if err != nil {
		return reply, err
	}
	if len(inputs.List) > 1 {
		reply, err = newList(c).ofInputs(ctx, inputs.List)
	} else {
		reply.Message, err = solveInput(ctx, c, inputs.List[0])
	}
	reply.Content = lines(reply.Content, small(inputs.Note.In(c.Lang)))
	return reply, err
}

// solveInput answers one input, and marks the answer that was pasted with it.
func solveInput(ctx context.Context, c *call, input paste.FoundInput) (message chat.Message, err error) {
	if len(input.Cases) > 1 {
		message, err = newList(c).ofCases(ctx, input)
	} else {
		message, err = solveCase(ctx, c, c.state, input.Case(0), c.private)
	}
	if err != nil || c.hides() {
		return message, err
	}
	message.Content = lines(message.Content, markInput(ctx, c.state, input))
	if (input.Expected != nil || !input.Doubt.IsEmpty()) && isOpenToChange(c.state) {
		// People try one line or problem after another on a sample, so 📐 and 🔀 must keep its answer too.
		others := slices.DeleteFunc(message.Files, func(f chat.File) bool { return f.Name == inputFile })
		message.Files = slices.Insert(others, 0, textFile(inputFile, *c.paste))
	}
	return message, nil
}

// solveCase answers one case: with a replay and buttons if they can hold it, or else with files.
func solveCase(ctx context.Context, c *call, s button.State, one solver.Case, private bool) (chat.Message, error) {
	solution, err := one.Solve(ctx)
	if err != nil {
		return chat.Message{}, err
	}
	s.Problem, s.Content, s.Route = one.Problem, &one.Content, solution.Best.Moves
	hides := s.Has(button.Spoiler) && !private
	if hides && showsBoard(s) || !hides && isSteppable(s, solution) {
		return solutionView(s, solution, private, chat.Button{}).at(0, false), nil
	}
	if err := c.ticket.reserve(lightWork); err != nil {
		return chat.Message{}, err
	}
	if hides {
		return c.writer.hiddenMessage(ctx, s, solution), nil
	}
	return c.writer.largeMessage(ctx, s, solution), nil
}

// reveal opens a case's solution for whoever asks.
func reveal(ctx context.Context, c *call) (chat.Reply, error) {
	one, err := c.parser.buttonsCase(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	message, err := solveCase(ctx, c, c.fresh(button.State{Flags: c.state.Flags & (button.Spoiler | button.Recognised), Nth: c.state.Nth}), one, true)
	return chat.Reply{Message: message, Private: true}, err
}

// sendGIF answers the GIF button.
func sendGIF(ctx context.Context, c *call) (chat.Reply, error) {
	solution, err := solutionOf(ctx, c.state, c.ticket)
	if err = cmp.Or(err, c.ticket.reserve(lightWork)); err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Content: title(c.fresh(c.state), solution.Summary)}
	c.writer.attachReplay(ctx, &message, solution)
	return chat.Reply{Message: message, Private: true}, nil
}
