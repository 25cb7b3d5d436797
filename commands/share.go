package commands

import (
	"cmp"
	"context"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/solver"
)

// sharing is all that 🧵 sends.
type sharing struct {
	card      chat.ID      // whose thread it goes to, if it needs none of its own
	details   []string     // that tell its thread from the others on its problem
	public    chat.Message // the reply as everyone may see it
	steppable bool         // public has a replay, so a new thread gets it too
	writeUp   chat.Message
	linked    func(link chat.Button) chat.Message // the reply that was pressed on, once it is shared
}

// share answers 🧵 with what prepare makes. It does the work once for presses at the same moment. On other
// replicas, Post's keys and Discord's one thread to a message see to it that nothing appears twice.
func share(prepare func(context.Context, *call) (sharing, error)) answer {
	return func(ctx context.Context, c *call) (chat.Reply, error) {
		c.writer.lang = c.state.Lang // a public message keeps its language
		reply, err, _ := c.handler.shares.Do(string(c.Message.ID), func() (any, error) {
			p, err := prepare(ctx, c)
			if c.ticket.freeSlot(); err != nil {
				return chat.Reply{}, err
			}
			return venue{&c.Request, c.state.Problem, c.state.Lang}.post(ctx, p), nil
		})
		return reply.(chat.Reply), err
	}
}

func solutionSharing(ctx context.Context, c *call) (sharing, error) {
	switch {
	case c.state.Content != nil && isLarge(c.state.Case()):
		return sharing{}, text.UnknownButton
	case c.state.Has(button.Spoiler):
		return hiddenSharing(ctx, c)
	case c.state.Content == nil:
		return largeSharing(c)
	}
	solution, err := solutionOf(ctx, c.state, c.ticket)
	if err = cmp.Or(err, c.ticket.reserve(lightWork)); err != nil {
		return sharing{}, err
	}
	// Whoever asked goes on stepping it, no matter who shares.
	shared := c.state
	shared.Flags |= button.Copy
	return sharing{
		details:   []string{size(solution.Case), solution.Summary.In(shared.Lang)},
		public:    solutionView(shared, solution, false, chat.Button{}).at(0, false),
		steppable: true,
		writeUp:   c.writer.writeUp(ctx, c.state, solution, c.User),
		linked:    linked(c.Message, c.state, solution),
	}, nil
}

// hiddenSharing starts from the case, since the message that was pressed on may be a private one that shows all.
func hiddenSharing(ctx context.Context, c *call) (sharing, error) {
	one, err := c.parser.buttonsCase(ctx)
	if err = cmp.Or(err, c.ticket.reserve(lightWork)); err != nil {
		return sharing{}, err
	}
	solution, err := one.Solve(ctx)
	if err != nil {
		return sharing{}, err
	}
	shared := c.state
	shared.Content, shared.Route, shared.Step, shared.Flags = &one.Content, "", 0, shared.Flags|button.Copy
	p := sharing{
		details:   []string{size(one), tryFirst.In(shared.Lang)},
		public:    c.writer.hiddenMessage(ctx, shared, solution),
		steppable: showsBoard(shared),
		linked:    linked(c.Message, c.state, solution),
	}
	if p.writeUp = p.public; p.steppable {
		p.writeUp = hiddenWriteUp(shared, solution)
	}
	p.writeUp.Content = lines(p.writeUp.Content, sharedBy(c.User, shared.Lang))
	return p, nil
}

// largeSharing shares a reply as it stands, for its button has no room for the case.
func largeSharing(c *call) (sharing, error) {
	s := c.state
	s.Flags |= button.InFile
	files, err := c.inbox.all(c.UploadLimit)
	// It has no embed, which takes one more permission outside an interaction.
	public := chat.Message{Content: c.Message.Content, Rows: [][]chat.Button{revealButton(s.Lang, s.Pack())}, Files: files}
	writeUp := public
	writeUp.Content = lines(public.Content, sharedBy(c.User, s.Lang))
	first, _, _ := strings.Cut(public.Content, "\n")
	_, news, _ := strings.Cut(first, " — ")
	return sharing{details: []string{news}, public: public, writeUp: writeUp, linked: linked(c.Message, c.state, solver.Solution{})}, err
}

// linked makes the message that was pressed on, with a link in place of its Share button.
func linked(m chat.Posted, s button.State, solution solver.Solution) func(chat.Button) chat.Message {
	return func(link chat.Button) chat.Message {
		if s.Content != nil {
			return solutionView(s, solution, m.Private, link).at(min(s.Step, solution.Replay.Steps), false)
		}
		return chat.Message{Content: m.Content, Embed: lines(m.Embeds...), Rows: largeButtons(s, m.Private || !s.Has(button.Spoiler), link)}
	}
}

// writeUp has the input as text to copy, the answer, a line for each step, and the GIF.
func (w writer) writeUp(ctx context.Context, s button.State, solution solver.Solution, by chat.ID) chat.Message {
	captions := solution.Replay
	s.Nth, s.Step, captions.Tables = 0, 0, false // it stands alone
	head := lines(title(s, solution.Summary), codeBlock(solution.Text()), answerIs("").In(s.Lang), codeBlock(output(s, solution)))
	message := chat.Message{Content: lines(head, captions.Transcript(s.Lang)), Rows: [][]chat.Button{revealButton(s.Lang, s.Pack())}}
	if clipped(message.Content) != message.Content {
		message.Content = clipped(lines(head, stepsInFile.In(s.Lang)))
		message.Files = []chat.File{textFile(stepsFile, lines(solution.Summary.In(s.Lang), solution.Replay.Transcript(s.Lang))+"\n")}
	}
	message.Content = lines(message.Content, sharedBy(by, s.Lang))
	w.attachReplay(ctx, &message, solution)
	return message
}

var (
	shareButtonText = text.Say("Share", "공유")
	stepsInFile     = text.Say("The steps are in the attached file.", "단계별 설명은 첨부 파일에 있어요.")
)

func sharedBy(user chat.ID, lang text.Lang) string {
	return small(text.Say("Shared by %s", "%s 님이 공유했어요", mention(user)).In(lang))
}
