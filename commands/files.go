package commands

import (
	"context"

	"escapebot/bot/chat"
	"escapebot/internal/budget"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

const spoilerPrefix = "SPOILER_"

// sendGIF answers the GIF button.
func sendGIF(ctx context.Context, c *call) (chat.Reply, error) {
	ctx, solution, err := c.solution(ctx, c.state)
	if err == nil {
		ctx, err = c.reserve(ctx, lightWork)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Content: title(c.fresh(c.state), solution.Summary)}
	c.attachReplay(ctx, &message, solution, c.Lang)
	return chat.Reply{Message: message, Private: true}, nil
}

func (c *call) attachReplay(ctx context.Context, m *chat.Message, solution solver.Solution, lang text.Lang) {
	c.attachGIF(ctx, m, "replay.gif", solution.Replay, replayAlt(solution.Title, size(solution.Case), solution.Summary), lang)
}

// attachGIF adds a GIF to a message, or a line that says why not: the answer stands without it.
func (c *call) attachGIF(ctx context.Context, m *chat.Message, name string, replay solver.Replay, alt text.Text, lang text.Lang) {
	data, err := render.GIF(ctx, replay.Steps, replay.Scenes)
	if err != nil || len(data) > c.UploadLimit {
		m.Content = lines(m.Content, small(noGIF.In(lang)))
		return
	}
	m.Files = append(m.Files, chat.File{Name: name, Alt: alt.In(lang), Data: data})
}

// attach adds a file that may be larger than Discord allows here.
func (c *call) attach(m *chat.Message, file chat.File, lang text.Lang) {
	if len(file.Data) > c.UploadLimit {
		m.Content = lines(m.Content, small(noRoomForFile(file.Name).In(lang)))
		return
	}
	m.Files = append(m.Files, file)
}

// download has a time limit of its own, and does not count towards the request's.
func (c *call) download(file chat.Attachment, mostBytes int) ([]byte, error) {
	defer budget.Pause(c.ticket.ctx)()
	return c.Discord.Download(c.ticket.ctx, file, mostBytes)
}

func textFile(name, content string) chat.File { return chat.File{Name: name, Data: []byte(content)} }

var noGIF = text.Say("There was no time or room for a GIF.", "시간이나 용량이 모자라 GIF는 만들지 못했어요.")

func noRoomForFile(name string) text.Text {
	return text.Say("`%s` is too large to upload here; `escapebot solve` in a terminal prints it all.", "`%s` 파일은 너무 커서 올리지 못했어요. 터미널의 `escapebot solve`로는 전부 볼 수 있어요.", name)
}
