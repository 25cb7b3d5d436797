package commands

import (
	"context"
	"strings"
	"unicode/utf8"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// roomForNotes is kept free in a message for the notes that may follow, such as why it has no GIF or no thread.
const roomForNotes = 300

// sharing is all that sharing a solution sends.
type sharing struct {
	title     string
	public    chat.Message // the reply as everyone may see it
	steppable bool         // public has a replay, so a new thread gets it too
	writeUp   chat.Message
	linked    func(link chat.Button) chat.Message // the reply that was pressed on, once it is shared
}

func (c *call) prepareSharing(ctx context.Context) (sharing, error) {
	s := c.state
	if s.Case == nil {
		return c.largeSharing()
	}
	if isLarge(*s.Case) {
		return sharing{}, text.UnknownButton
	}
	ctx, err := c.reserve(ctx, false)
	if err != nil {
		return sharing{}, err
	}
	defer c.ticket.freeSlot()
	solution, err := solutionOf(ctx, s)
	if err != nil {
		return sharing{}, err
	}
	// Whoever asked goes on stepping it, no matter who shares.
	shared, summary := s, solution.Summary
	if shared.Flags |= button.Copy; s.Has(button.Spoiler) {
		summary = text.TryFirst
	}
	return sharing{
		title:     c.threadTitle(size(solution.Task), summary.In(s.Lang)),
		public:    solutionView(shared, solution, false, chat.Button{}).at(0, false),
		steppable: true,
		writeUp:   c.writeUp(ctx, solution),
		linked: func(link chat.Button) chat.Message {
			return solutionView(s, solution, c.Message.Private, link).at(min(s.Index, solution.Replay.Steps), false)
		},
	}, nil
}

// threadTitle tells a thread from the others on its problem.
func (c *call) threadTitle(details ...string) string {
	parts := append([]string{c.state.Problem.Name().In(c.state.Lang), c.UserName}, details...)
	return shorten(strings.ReplaceAll(lines(parts...), "\n", " · "), chat.MaxLabel)
}

func (c *call) sharedBy() string {
	return small(text.SharedBy("<@" + string(c.User) + ">").In(c.state.Lang))
}

// writeUp has the input as text to copy, the answer, a line for each step, and the GIF.
func (c *call) writeUp(ctx context.Context, solution engine.Solution) chat.Message {
	s, input, told := c.state, codeBlock(solution.Input()), steps(solution.Replay, c.state.Lang)
	head := lines(headline(s.Problem, s.Lang, solution.Summary.In(s.Lang)), input, text.AnswerIs("").In(s.Lang), codeBlock(output(solution)))
	message, filed := chat.Message{Content: lines(head, told)}, lines(solution.Summary.In(s.Lang), told)
	switch {
	case s.Has(button.Spoiler): // even the number of lines would tell the answer
		if head = hiddenHead(s, solution); !strings.Contains(head, input) {
			head = lines(head, input)
		}
		message = chat.Message{Content: lines(head, text.StepsInFile.In(s.Lang)), Files: []chat.File{hiddenFile("steps.txt", filed)}}
	case utf8.RuneCountInString(message.Content) > chat.MaxContent-roomForNotes:
		message = chat.Message{Content: lines(head, text.StepsInFile.In(s.Lang)), Files: []chat.File{textFile("steps.txt", filed+"\n")}}
	}
	message.Content = lines(message.Content, c.sharedBy())
	c.attachReplay(ctx, &message, s, solution)
	return message
}

// largeSharing shares a reply as it stands, for its button has no room for the case.
func (c *call) largeSharing() (sharing, error) {
	reply, bytes := chat.Message{Content: c.Message.Content, Embed: lines(c.Message.Embeds...)}, 0
	for _, attachment := range c.Message.Attachments {
		bytes += attachment.Size
	}
	if err := c.ticket.holdBytes(bytes); err != nil {
		return sharing{}, err
	}
	public := chat.Message{Content: reply.Content} // outside an interaction an embed takes one more permission
	for _, attachment := range c.Message.Attachments {
		data, err := c.Discord.Download(c.ticket.ctx, attachment, c.UploadLimit)
		if err != nil {
			return sharing{}, text.DownloadFailed
		}
		public.Files = append(public.Files, chat.File{Name: attachment.Name, Alt: attachment.Alt, Data: data})
	}
	writeUp := public
	writeUp.Content = lines(public.Content, c.sharedBy())
	_, news, _ := strings.Cut(strings.SplitN(reply.Content, "\n", 2)[0], " — ")
	return sharing{title: c.threadTitle(news), public: public, writeUp: writeUp, linked: func(link chat.Button) chat.Message {
		reply.Rows = largeButtons(c.state, link)
		return reply
	}}, nil
}
