package commands

import (
	"context"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/text"
	"escapebot/render"
)

const spoilerPrefix = "SPOILER_"

// sendGIF answers the GIF button.
func sendGIF(ctx context.Context, c *call) (chat.Reply, error) {
	ctx, err := c.reserve(ctx, false)
	if err != nil {
		return chat.Reply{}, err
	}
	solution, err := solutionOf(ctx, c.state)
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Content: headline(c.state.Problem, c.Lang, solution.Summary.In(c.Lang))}
	c.attachReplay(ctx, &message, c.fresh(button.State{}), solution)
	return chat.Reply{Message: message, Private: true}, nil
}

// attachReplay adds a solution's GIF, behind a spoiler if the state says so.
func (c *call) attachReplay(ctx context.Context, m *chat.Message, s button.State, solution engine.Solution) {
	name, summary := "replay.gif", solution.Summary
	if s.Has(button.Spoiler) {
		name, summary = spoilerPrefix+name, text.TryFirst
	}
	c.attachGIF(ctx, m, name, solution.Replay, text.ReplayAlt(solution.Title, size(solution.Task), summary), s.Lang)
}

// attachGIF adds a GIF to a message, or a line that says why not: the answer stands without it.
func (c *call) attachGIF(ctx context.Context, m *chat.Message, name string, replay engine.Replay, alt text.Text, lang text.Lang) {
	data, err := render.GIF(ctx, replay.Steps, replay.Scenes)
	if err != nil || len(data) > c.UploadLimit {
		m.Content = lines(m.Content, small(text.NoGIF.In(lang)))
		return
	}
	m.Files = append(m.Files, chat.File{Name: name, Alt: alt.In(lang), Data: data})
}

// attach adds a file that may be larger than Discord allows here.
func (c *call) attach(m *chat.Message, file chat.File, lang text.Lang) {
	if len(file.Data) > c.UploadLimit {
		m.Content = lines(m.Content, small(text.NoRoomForFile(file.Name).In(lang)))
		return
	}
	m.Files = append(m.Files, file)
}

func textFile(name, content string) chat.File { return chat.File{Name: name, Data: []byte(content)} }

// hiddenFile is behind a spoiler. Discord shows its size even so, and so it is padded to one of very few.
func hiddenFile(name, content string) chat.File {
	padded := 256 << 10 // holds the most steps that are ever listed
	for padded <= len(content) {
		padded += 1 << 20
	}
	return textFile(spoilerPrefix+name, content+"\n"+strings.Repeat(" ", padded-len(content)-1))
}
