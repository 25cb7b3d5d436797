// Package commands decides what the bot says: a request in, a reply out. It
// keeps nothing between requests; what a button needs is in the button.
package commands

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/singleflight"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/text"
)

// answer works out the reply to a call.
type answer func(context.Context, *call) (chat.Reply, error)

// command is a declaration with the code that answers it.
type command struct {
	chat.Command
	private bool // unless the private option says otherwise
	run     answer
}

var commands = []command{solveCommand, checkCommand, counterexampleCommand, playCommand, helpCommand, solveMenu}

// action answers a button or a form.
type action struct {
	needsBoard bool
	run        answer
}

var actions = map[button.Action]action{
	button.First:  {true, step},
	button.Back:   {true, step},
	button.Next:   {true, step},
	button.Last:   {true, step},
	button.Auto:   {true, step},
	button.Pause:  {true, step},
	button.GIF:    {true, sendGIF},
	button.Reveal: {true, reveal},
	button.Share:  {false, share},

	button.Play:    {true, play},
	button.Move:    {true, play},
	button.Undo:    {true, play},
	button.Restart: {true, play},
	button.Hint:    {true, play},
	button.GiveUp:  {true, giveUp},
	button.Boast:   {true, boast},

	button.SolveForm:    {false, solve},
	button.CheckForm:    {false, check},
	button.EnterOutputs: {false, enterOutputs},
	button.OutputsForm:  {false, diagnoseOutputs},
}

type handler struct {
	timeout time.Duration
	heavy   *limiter
	sharing singleflight.Group
}

// New returns the bot's commands, each of which gets the timeout for its work.
func New(timeout time.Duration) chat.Handler { return &handler{timeout: timeout, heavy: newLimiter()} }

// call is a request being answered.
type call struct {
	*handler
	*chat.Request
	action  button.Action
	state   button.State // the button's, or a new one made from a command's options
	paste   *string      // the text that should hold a board, if the request has any
	private bool         // whether a command's or a form's reply is
}

func (h *handler) Commands() []chat.Command {
	declared := make([]chat.Command, len(commands))
	for i, c := range commands {
		declared[i] = c.Command
	}
	return declared
}

func (h *handler) Private(req *chat.Request) bool {
	c, _, err := h.route(req)
	return err != nil || c.private
}

func (h *handler) Handle(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	c, run, err := h.route(req)
	if err != nil {
		return chat.Reply{}, err
	}
	// A download has a limit of its own, and does not count towards the timeout.
	if err := c.readPaste(ctx); err != nil {
		return chat.Reply{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, h.timeout)
	defer cancel()
	reply, err := run(ctx, c)
	if errors.Is(err, context.DeadlineExceeded) {
		return chat.Reply{}, text.TimedOut(h.timeout)
	}
	reply.Private = reply.Private || c.private
	return reply, err
}

func (h *handler) route(req *chat.Request) (*call, answer, error) {
	c := &call{handler: h, Request: req}
	if req.Command != "" {
		i := slices.IndexFunc(commands, func(c command) bool { return c.Key() == req.Command })
		if i < 0 {
			return nil, nil, text.UnknownCommand
		}
		return c, commands[i].run, c.readOptions(commands[i])
	}
	var err error
	if c.action, c.state, err = button.Decode(req.CustomID); err != nil {
		return nil, nil, err
	}
	a, known := actions[c.action]
	if !known || a.needsBoard && c.state.Board == nil {
		return nil, nil, text.UnknownButton
	}
	c.private = c.state.Has(button.Private)
	c.state.Flags &^= button.Private
	return c, a.run, nil
}

// fresh returns a state for a new message that belongs to the caller.
func (c *call) fresh(s button.State) button.State {
	s.Lang, s.Owner = c.Lang, button.OwnerOf(c.User)
	return s
}
