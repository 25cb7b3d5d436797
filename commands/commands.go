// Package commands decides what the bot says: a request in, a reply out. It
// keeps nothing between requests; what a button needs is in the button.
//
// Every request goes the same way. A [reader] turns it into a [query], the command has the [parser] find the
// query's inputs and solves them, and a [writer] or a [view] makes the message. solve.go is the place to start.
package commands

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/singleflight"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/process"
	"escapebot/internal/text"
)

// answer works out the reply to a call.
type answer func(context.Context, *call) (chat.Reply, error)

// call is what a command works with. Each part has one job, and the call has none.
type call struct {
	*query
	inbox   inbox
	parser  parser
	writer  writer
	thread  thread
	ticket  *ticket
	handler *handler
}

// command is a declaration with the code that answers it.
type command struct {
	chat.Command
	private bool  // unless the private option says otherwise
	form    *form // for its long options, if it has any
	run     answer
}

var commands = []command{solveCommand, checkCommand, counterexampleCommand, playCommand, judgeCommand, problemCommand, helpCommand, solveMenu, judgeMenu}

// action answers a button or a form, whose state must have what it needs.
type action struct {
	needs func(button.State) bool
	run   answer
}

func anything(button.State) bool         { return true }
func aProblem(s button.State) bool       { return s.Problem != nil }
func aListedProblem(s button.State) bool { return s.ProblemID() != 0 }
func anAuthor(s button.State) bool       { return s.Author != "" }
func aProblemOrCard(s button.State) bool { return aProblem(s) || s.Card != "" }
func aSearch(s button.State) bool        { return s.Problem != nil && s.Problem.HasSearch() }
func aSmallCase(s button.State) bool     { return s.Content != nil && !isLarge(s.Case()) }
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
	button.Share:   {aProblem, share(solutionSharing)},
	button.Search:  {aSearch, showSearch},
	button.Example: {aListedProblem, solve},
	button.Lesson:  {anything, showLesson},

	button.Play:       {aBoard, play},
	button.Move:       {aBoard, play},
	button.Undo:       {aBoard, play},
	button.Restart:    {aBoard, play},
	button.Hint:       {aBoard, play},
	button.GiveUp:     {aBoard, giveUp},
	button.PostResult: {aBoard, postResult},

	button.SolveForm:    {anything, solve},
	button.LaterCases:   {aProblem, solve},
	button.CheckForm:    {anything, check},
	button.PlayForm:     {anything, invite},
	button.EditRules:    {anything, editRules},
	button.OtherProblem: {anything, chooseAnother},
	button.EnterOutputs: {aListedProblem, enterOutputs},
	button.OutputsForm:  {aListedProblem, diagnoseOutputs},

	button.JudgeForm:       {anything, judgeForm},
	button.JudgeAgain:      {anything, judgeAgain},
	button.ShareCode:       {aProblemOrCard, share(codeSharing)},
	button.Counterexamples: {aListedProblem, counterexample},

	button.CardForm:       {anything, cardForm},
	button.ChooseJudge:    {anything, chooseInPreview},
	button.ChooseLanguage: {anything, chooseInPreview},
	button.PostCard:       {anything, postPreview},
	button.CardSolve:      {anAuthor, cardSolve},
	button.CardJudge:      {anAuthor, cardJudge},
	button.Compare:        {anAuthor, compare},
	button.EditCard:       {anAuthor, editCard},
	button.Accept:         {anAuthor, markAccepted},
	button.Retract:        {anAuthor, markAccepted},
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

func (h *handler) Commands() []chat.Command {
	declared := make([]chat.Command, len(commands))
	for i, c := range commands {
		declared[i] = c.Command
	}
	return declared
}

func (h *handler) Defer(req *chat.Request) chat.Deferral {
	switch action := button.ActionOf(req.CustomID); {
	case action == button.Compare, action == button.CardForm && req.Message.ID == "":
		return chat.InPrivate
	case action == button.CardForm, req.Command == "" && !req.Submitted:
		return chat.InPlace // which leaves every kind of reply open
	}
	r := reader{query: &query{Request: *req}}
	if _, err := r.route(context.Background()); err != nil || r.private {
		return chat.InPrivate
	}
	return chat.InPublic
}

func (h *handler) Handle(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	switch {
	case req.Typing != nil && req.Focused == rulesOption.Key():
		return suggestRules(*req.Typing), nil
	case req.Typing != nil:
		return suggestProblems(req), nil
	}
	t := &ticket{limiter: h.limiter, user: req.User}
	ctx = t.start(ctx, h.timeout)
	defer t.close()
	q, in := &query{Request: *req}, inbox{req.Message, req.Discord, t}
	r := reader{q, in}

	run, err := r.route(ctx)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx) // a button's case could not be checked in time
	}
	if why, worded := errors.AsType[text.Text](err); worded && req.Command == problemCommand.Key() {
		err = text.Join("\n", why, leaveProblemOut)
	}
	if err != nil && req.Command != "" {
		return refuse(q, err)
	}
	if err == nil {
		err = r.input(ctx)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := run(ctx, &call{q, in, parser{q, t}, writer{q.Lang, q.UploadLimit}, thread{q, in}, t, h})
	if _, isQuestion := errors.AsType[question](err); !isQuestion {
		err = withCause(ctx, err)
	}
	if err != nil {
		return refuse(q, err)
	}
	reply.Private = reply.Private || q.private
	return reply, nil
}

// withCause blames the clock if it has run out, since whatever else went wrong may be only for lack of time.
func withCause(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// refuse words an error that the user can mend, in a reply that keeps what was typed. It passes any other on.
func refuse(q *query, err error) (chat.Reply, error) {
	why, worded := errors.AsType[text.Text](err)
	if !worded || why == text.Busy || q.form == nil {
		return chat.Reply{}, err
	}
	if asked, isQuestion := errors.AsType[question](err); isQuestion {
		asked.why = text.Join("\n", asked.why, q.unread)
		return q.draft().ask(asked), nil
	}
	return q.draft().refusal(why), nil
}
