package commands

import (
	"context"
	"slices"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/paste"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

const (
	maxBoards  = 25
	maxFileKiB = 256
)

var (
	boardOption   = chat.Option{Label: text.BoardOption, Kind: chat.StringOption}
	fileOption    = chat.Option{Label: text.FileOption, Kind: chat.FileOption}
	privateOption = chat.Option{Label: text.PrivateOption, Kind: chat.BoolOption}
	spoilerOption = chat.Option{Label: text.SpoilerOption, Kind: chat.BoolOption}
)

func problemOption(required bool) chat.Option {
	option := chat.Option{Label: text.ProblemOption, Kind: chat.IntOption, Required: required}
	for _, problem := range puzzles.Problems() {
		option.Choices = append(option.Choices, chat.Choice{Name: problemName(problem.ID), Value: chat.Value{Int: int(problem.ID)}})
	}
	return option
}

func (c *call) value(option text.Label) chat.Value { return c.Values[option.Key()] }

// readOptions gathers the options that commands share, in the shape in which a form can carry them on.
func (c *call) readOptions(cmd command) error {
	c.private = cmd.private
	if option, given := c.Values[text.PrivateOption.Key()]; given {
		c.private = option.Bool
	}
	c.state = c.fresh(button.State{Problem: solver.ProblemID(c.value(text.ProblemOption).Int)})
	if c.value(text.SpoilerOption).Bool {
		c.state.Flags |= button.Spoiler
	}
	if puzzle, _ := puzzles.Find(c.state.Problem); puzzle == nil && c.state.Problem != 0 {
		return text.UnknownCommand
	}
	return nil
}

// readPaste gets the text of the board option or field, of the file option, or of the message picked from the menu.
func (c *call) readPaste(ctx context.Context) (err error) {
	pasted, file := c.value(text.BoardOption).String, c.value(text.FileOption).File
	if c.Command == text.SolveMenu.Key() {
		pasted, file = boardIn(c.Message)
	} else if _, given := c.Values[text.BoardOption.Key()]; !given && file == nil {
		return nil
	}
	if file != nil {
		if pasted != "" {
			return text.BoardAndFile
		}
		pasted, err = c.readFile(ctx, *file)
	}
	c.paste = &pasted
	return err
}

// boardIn returns the part of a message that holds its board: its text, or else its first text file.
func boardIn(m chat.Posted) (string, *chat.Attachment) {
	// One of our own messages may show any step, but its buttons have the board.
	if _, s, _ := button.Decode(m.ButtonID); s.Board != nil {
		return solver.Input(s.Board), nil
	}
	if i := slices.IndexFunc(m.Attachments, mayBeText); i >= 0 {
		if entries, _ := paste.Read(m.Content, 0, maxBoards); !slices.ContainsFunc(entries, paste.Entry.Sound) {
			return "", &m.Attachments[i]
		}
	}
	return m.Content, nil
}

func (c *call) readFile(ctx context.Context, file chat.Attachment) (string, error) {
	switch {
	case !mayBeText(file):
		return "", text.NotTextFile
	case file.Size > maxFileKiB<<10:
		return "", text.FileTooLarge(maxFileKiB)
	}
	data, err := c.Discord.Download(ctx, file, maxFileKiB<<10)
	if err != nil {
		return "", text.DownloadFailed
	}
	return string(data), nil
}

// mayBeText goes by what a file is known not to be: Discord gives "1.in" no type at all.
func mayBeText(file chat.Attachment) bool {
	binary := []string{"image/", "video/", "audio/", "application/zip", "application/pdf", "application/vnd."}
	return !slices.ContainsFunc(binary, func(kind string) bool { return strings.HasPrefix(file.Type, kind) })
}

// form asks for a board, and for more fields if given. The command's other options travel in its ID.
func (c *call) form(submit button.Action, title text.Label, more ...chat.Field) chat.Reply {
	s := c.state
	if c.private {
		s.Flags |= button.Private
	}
	puzzle := puzzles.Of(s.Problem)
	board := chat.Field{Name: text.BoardOption.Key(), Label: text.BoardField.In(c.Lang), Placeholder: puzzle.Input(puzzle.Example)}
	return chat.Reply{Form: &chat.Form{
		ID:     s.Pack().For(submit),
		Title:  "/" + title.Name.In(c.Lang),
		Fields: append([]chat.Field{board}, more...),
	}}
}
