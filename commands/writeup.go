package commands

import (
	"context"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/solver"
)

// sharing is all that sharing a solution sends.
type sharing struct {
	title     string
	public    chat.Message // the reply as everyone may see it
	steppable bool         // public has a replay, so a new thread gets it too
	writeUp   chat.Message
	linked    func(link chat.Button) chat.Message // the reply that was pressed on, once it is shared
}

func (c *call) prepareSharing(ctx context.Context) (sharing, error) {
	switch {
	case c.state.Content != nil && isLarge(*c.state.Content):
		return sharing{}, text.UnknownButton
	case c.state.Has(button.Spoiler):
		return c.hiddenSharing(ctx)
	case c.state.Content == nil:
		return c.largeSharing()
	}
	defer c.ticket.freeSlot()
	ctx, solution, err := c.solution(ctx, c.state)
	if err == nil {
		ctx, err = c.reserve(ctx, lightWork)
	}
	if err != nil {
		return sharing{}, err
	}
	// Whoever asked goes on stepping it, no matter who shares.
	shared := c.state
	shared.Flags |= button.Copy
	return sharing{
		title:     c.threadTitle(size(solution.Case), solution.Summary.In(shared.Lang)),
		public:    solutionView(shared, solution, false, chat.Button{}).at(0, false),
		steppable: true,
		writeUp:   c.writeUp(ctx, solution),
		linked:    func(link chat.Button) chat.Message { return c.linked(solution, link) },
	}, nil
}

// linked is the message that was pressed on, with a link in place of its Share button.
func (c *call) linked(solution solver.Solution, link chat.Button) chat.Message {
	s := c.state
	if s.Content != nil {
		return solutionView(s, solution, c.Message.Private, link).at(min(s.Step, solution.Replay.Steps), false)
	}
	showsSolution := c.Message.Private || !s.Has(button.Spoiler)
	return chat.Message{Content: c.Message.Content, Embed: lines(c.Message.Embeds...), Rows: largeButtons(s, showsSolution, link)}
}

// threadTitle tells a thread from the others on its problem.
func (c *call) threadTitle(details ...string) string {
	parts := append([]string{c.state.Problem.Name().In(c.state.Lang), c.UserName}, details...)
	return shorten(strings.ReplaceAll(lines(parts...), "\n", " · "), chat.MaxLabel)
}

func (c *call) sharedBy() string {
	return small(sharedBy("<@" + string(c.User) + ">").In(c.state.Lang))
}

// writeUp has the input as text to copy, the answer, a line for each step, and the GIF.
func (c *call) writeUp(ctx context.Context, solution solver.Solution) chat.Message {
	s, captions := c.state, solution.Replay
	s.Nth, s.Step, captions.Tables = 0, 0, false // it stands alone
	head := lines(title(s, solution.Summary), codeBlock(solution.Text()), answerIs("").In(s.Lang), codeBlock(output(s, solution)))
	message := chat.Message{Content: lines(head, captions.Transcript(s.Lang)), Rows: [][]chat.Button{revealButton(s.Lang, pack(s))}}
	if clipped(message.Content) != message.Content {
		message.Content = clipped(lines(head, stepsInFile.In(s.Lang)))
		message.Files = []chat.File{textFile(stepsFile, lines(solution.Summary.In(s.Lang), solution.Replay.Transcript(s.Lang))+"\n")}
	}
	message.Content = lines(message.Content, c.sharedBy())
	c.attachReplay(ctx, &message, solution, s.Lang)
	return message
}

// largeSharing shares a reply as it stands, for its button has no room for the case.
func (c *call) largeSharing() (sharing, error) {
	bytes := 0
	for _, attachment := range c.Message.Attachments {
		bytes += attachment.Size
	}
	if err := c.ticket.holdBytes(bytes); err != nil {
		return sharing{}, err
	}
	s := c.state
	s.Flags |= button.InFile
	// It has no embed, which takes one more permission outside an interaction.
	public := chat.Message{Content: c.Message.Content, Rows: [][]chat.Button{revealButton(s.Lang, pack(s))}}
	for _, attachment := range c.Message.Attachments {
		data, err := c.download(attachment, c.UploadLimit)
		if err != nil {
			return sharing{}, downloadFailed
		}
		public.Files = append(public.Files, chat.File{Name: attachment.Name, Alt: attachment.Alt, Data: data})
	}
	writeUp := public
	writeUp.Content = lines(public.Content, c.sharedBy())
	first, _, _ := strings.Cut(public.Content, "\n")
	_, news, _ := strings.Cut(first, " — ")
	return sharing{title: c.threadTitle(news), public: public, writeUp: writeUp, linked: func(link chat.Button) chat.Message {
		return c.linked(solver.Solution{}, link)
	}}, nil
}

var stepsInFile = text.Say("The steps are in the attached file.", "단계별 설명은 첨부 파일에 있어요.")

func sharedBy(mention string) text.Text {
	return text.Say("Shared by %s", "%s 님이 공유했어요", mention)
}
