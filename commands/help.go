package commands

import (
	"context"
	"strings"

	"escapebot/internal/chat"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
)

var helpCommand = command{
	Command: chat.Command{Label: text.HelpCommand},
	private: true,
	run: func(_ context.Context, c *call) (chat.Reply, error) {
		puzzle := puzzles.All[0]
		example := strings.Join(strings.Fields(puzzle.Input(puzzle.Example)), " ")
		return chat.Reply{Message: chat.Message{Content: text.Help(example).In(c.Lang)}}, nil
	},
}
