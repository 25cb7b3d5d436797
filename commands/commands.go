// Package commands decides what the bot says: a request in, a reply out. It
// keeps nothing between requests; what a button needs is in the button.
package commands

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/singleflight"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/process"
	"escapebot/internal/text"
)

// answer works out the reply to a call.
type answer func(context.Context, *call) (chat.Reply, error)

// command is a declaration with the code that answers it.
type command struct {
	chat.Command
	private bool  // unless the private option says otherwise
	form    *form // for its long options, if it has any
	run     answer
}

var commands = []command{solveCommand, checkCommand, counterexampleCommand, playCommand, judgeCommand, helpCommand, solveMenu, judgeMenu}

// action answers a button or a form, whose state must have what it needs.
type action struct {
	needs func(button.State) bool
	run   answer
}

func anything(button.State) bool         { return true }
func aProblem(s button.State) bool       { return s.Problem != nil }
func aListedProblem(s button.State) bool { return s.ProblemID() != 0 }
func aSearch(s button.State) bool        { return s.Problem != nil && s.Problem.HasSearch() }
func aSmallCase(s button.State) bool     { return s.Content != nil && !isLarge(*s.Content) }
func aBoard(s button.State) bool         { return aSmallCase(s) && isPlayable(s.Problem) }

var actions = map[button.Action]action{
	button.First:   {aSmallCase, step},
	button.Back:    {aSmallCase, step},
	button.Next:    {aSmallCase, step},
	button.Last:    {aSmallCase, step},
	button.Auto:    {aSmallCase, step},
	button.Pause:   {aSmallCase, step},
	button.GIF:     {aSmallCase, sendGIF},
	button.Reveal:  {aProblem, reveal},
	button.Share:   {aProblem, share},
	button.Search:  {aSearch, showSearch},
	button.Example: {aListedProblem, solveExample},

	button.Play:       {aBoard, play},
	button.Move:       {aBoard, play},
	button.Undo:       {aBoard, play},
	button.Restart:    {aBoard, play},
	button.Hint:       {aBoard, play},
	button.GiveUp:     {aBoard, giveUp},
	button.PostResult: {aBoard, postResult},

	button.SolveForm:    {anything, solve},
	button.CheckForm:    {anything, check},
	button.PlayForm:     {anything, invite},
	button.EditRules:    {anything, editRules},
	button.OtherProblem: {anything, chooseAnother},
	button.EnterOutputs: {aListedProblem, enterOutputs},
	button.OutputsForm:  {aListedProblem, diagnoseOutputs},

	button.JudgeForm:       {anything, judgeForm},
	button.JudgeAgain:      {anything, judgeAgain},
	button.ShareCode:       {aProblem, shareCode},
	button.Counterexamples: {aListedProblem, counterexampleCommand.run},
}

type handler struct {
	timeout time.Duration
	limiter *limiter
	shares  singleflight.Group
	queue   *judgeQueue
}

// New returns the bot's commands, each of which gets the timeout for its work. They run nobody's code.
func New(timeout time.Duration) chat.Handler { return NewJudging(timeout, nil, nil) }

// NewJudging is New for a bot that runs the code of some servers' members. A nil sandbox is one that failed its check.
func NewJudging(timeout time.Duration, sandbox process.Machine, servers []chat.ID) chat.Handler {
	return &handler{timeout: timeout, limiter: newLimiter(), queue: newJudgeQueue(sandbox, servers)}
}

// call is a request being answered.
type call struct {
	*handler
	*chat.Request
	ticket  *ticket
	action  button.Action
	state   button.State // the button's, or a new one made from a command's options
	private bool         // whether a command's or a form's reply is
	public  bool         // the private option said no
	form    *form        // that holds what was typed, or could
	rules   string       // as typed, or as the message that was pressed on holds them

	paste *string  // the text that should hold an input, if the request has any
	filed bool     // it came in a file
	clues []string // to its problem, besides the talk around it
}

func (h *handler) Commands() []chat.Command {
	declared := make([]chat.Command, len(commands))
	for i, c := range commands {
		declared[i] = c.Command
	}
	return declared
}

func (h *handler) Private(req *chat.Request) bool {
	c, _, err := h.route(context.Background(), req)
	return err != nil || c.private
}

func (h *handler) Handle(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	switch {
	case req.Typing != nil && req.Focused == rulesOptionLabel.Key():
		return suggestRules(*req.Typing), nil
	case req.Typing != nil:
		return suggestProblems(req), nil
	}
	t := &ticket{limiter: h.limiter, user: req.User}
	ctx = t.start(ctx, h.timeout)
	defer t.close()
	c, run, err := h.route(ctx, req)
	if why, worded := errors.AsType[text.Text](err); worded && req.Command != "" && c != nil {
		return c.refusal(why), nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	c.ticket = t
	if err := c.readPaste(); err != nil {
		return chat.Reply{}, err
	}
	reply, err := run(ctx, c)
	if q, isQuestion := errors.AsType[question](err); isQuestion {
		return c.ask(q), nil
	}
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx) // whatever else went wrong may be only for lack of time
	}
	if why, worded := errors.AsType[text.Text](err); worded && why != text.Busy && c.form != nil {
		return c.refusal(why), nil
	}
	reply.Private = reply.Private || c.private
	return reply, err
}

func (h *handler) route(ctx context.Context, req *chat.Request) (*call, answer, error) {
	request := *req // its values may be replaced
	c := &call{handler: h, Request: &request}
	if req.Command != "" {
		i := slices.IndexFunc(commands, func(c command) bool { return c.Key() == req.Command })
		if i < 0 {
			return nil, nil, unknownCommand
		}
		return c, commands[i].run, c.readOptions(commands[i])
	}
	run, err := c.readButton(ctx)
	return c, run, err
}

// readButton takes the state of a button, a menu's item or a form.
func (c *call) readButton(ctx context.Context) (_ answer, err error) {
	if c.action, c.state, err = button.Decode(ctx, c.CustomID, heldRules(c.Message)); err != nil {
		return nil, err
	}
	a, known := actions[c.action]
	if !known || !a.needs(c.state) {
		return nil, text.UnknownButton
	}
	chosen := c.state.Has(button.Chosen)
	c.private, c.public, c.form = c.state.Has(button.Private), c.state.Has(button.Public), formFor(c.action)
	c.state.Flags &^= button.Private | button.Public | button.Chosen
	if c.Submitted {
		c.takeRules(c.value(rulesOptionLabel).String)
	} else {
		c.takeRules(heldRules(c.Message))
	}
	if c.form == nil {
		return a.run, nil
	}
	c.state.Owner = button.OwnerOf(c.User)
	if c.Submitted {
		return a.run, nil
	}
	// A form's ID on a button is ✏️ Fix, and on a menu's item it submits the form again as it was.
	if !chosen {
		a.run = func(_ context.Context, c *call) (chat.Reply, error) { return c.openForm() }
	}
	return a.run, c.readDraft()
}

// fresh returns a state for a new message that belongs to the caller.
func (c *call) fresh(s button.State) button.State {
	s.Lang, s.Owner = c.Lang, button.OwnerOf(c.User)
	return s
}

var (
	unknownCommand = text.Say(
		"I don't know that command or option any more. Reload Discord and try `/help`.",
		"지금은 없는 명령어나 옵션이에요. 디스코드를 새로 고친 뒤 `/도움말`을 확인해 주세요.")
	rulesOptionLabel = text.Label{Name: text.Say("rules", "규칙"),
		Description: text.Say("For any grid problem: how it differs from a plain maze, as in: wall D; from R; move 4 slide",
			"목록에 없는 격자 문제의 규칙이에요. 예: 벽 D; 출발 R; 이동 4 미끄럼")}
)
