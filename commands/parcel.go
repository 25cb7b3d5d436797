package commands

import (
	"context"
	"fmt"
	"unicode/utf8"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/text"
	"escapebot/solver"
)

// roomForNotes is kept free in a write-up for why it has no GIF or no thread.
const roomForNotes = 300

// parcel is all that sharing a solution sends.
type parcel struct {
	title     string
	public    chat.Message // the reply as everyone may see it
	steppable bool         // public has a replay, so the thread gets it too
	writeUp   chat.Message
	linked    func(link string) chat.Message // the reply that was pressed on, once it is shared
}

func (c *call) parcel(ctx context.Context) (parcel, error) {
	release, err := c.reserve(ctx, true)
	if err != nil {
		return parcel{}, err
	}
	defer release()
	s := c.state
	if s.Board == nil {
		return c.largeParcel(ctx)
	}
	solution, err := solutionOf(ctx, s)
	if err != nil {
		return parcel{}, err
	}
	shared := s
	shared.Owner, shared.Flags = button.OwnerOf(c.User), s.Flags|button.Copy
	rows, cols := s.Board.Grid().Size()
	return parcel{
		title:     fmt.Sprintf("%s · %d×%d", problemName(s.Problem).In(s.Lang), rows, cols),
		public:    solutionView(shared, solution, false, "").at(0, false),
		steppable: true,
		writeUp:   c.writeUp(ctx, solution),
		linked: func(link string) chat.Message {
			return solutionView(s, solution, c.Message.Private, link).at(min(s.Index, solution.Replay.Steps), false)
		},
	}, nil
}

// writeUp has the board as text to copy, the answer, a line for each step, and the GIF.
func (c *call) writeUp(ctx context.Context, solution solver.Solution) chat.Message {
	s, replay := c.state, solution.Replay
	var captions []string
	for step := 1; step <= replay.Steps; step++ {
		captions = append(captions, s.Board.Puzzle().Caption(replay.Frame(step), step, replay.Steps, s.Lang))
	}
	board, steps, spoiler := codeBlock(solver.Input(s.Board)), lines(captions...), s.Has(button.Spoiler)
	head := lines(headline(s.Problem, s.Lang, solution.Summary.In(s.Lang)), board, text.AnswerIs("").In(s.Lang), codeBlock(solution.Output()))
	if spoiler {
		head = lines(veiledHead(s, solution), board)
	}
	message := chat.Message{Content: lines(head, steps)}
	// Under a spoiler even the number of lines would tell the answer.
	if spoiler || utf8.RuneCountInString(message.Content) > chat.MaxContent-roomForNotes {
		message.Content = lines(head, text.StepsInFile.In(s.Lang))
		message.Files = []chat.File{textFile("steps.txt", lines(solution.Summary.In(s.Lang), steps)+"\n", spoiler)}
	}
	c.attachReplay(ctx, &message, s, solution)
	return message
}

// largeParcel shares a reply as it stands, for its button has no room for the board.
func (c *call) largeParcel(ctx context.Context) (parcel, error) {
	s, content := c.state, c.Message.Content
	p := parcel{
		title:   problemName(s.Problem).In(s.Lang),
		public:  chat.Message{Content: content},
		writeUp: chat.Message{Content: content},
		linked: func(link string) chat.Message {
			return chat.Message{Content: content, Rows: [][]chat.Button{shareButton(s, s.Pack(), link)}}
		},
	}
	for _, attachment := range c.Message.Attachments {
		data, err := c.Discord.Download(context.WithoutCancel(ctx), attachment, c.UploadLimit)
		if err != nil {
			return parcel{}, text.DownloadFailed
		}
		p.writeUp.Files = append(p.writeUp.Files, chat.File{Name: attachment.Name, Alt: attachment.Alt, Data: data})
	}
	p.public.Files = p.writeUp.Files
	return p, nil
}
