package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/paste"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

// listing is one board's line in a list of answers.
type listing struct {
	line   string // enough to stand alone
	detail string // why it is damaged, or why its pasted answer is wrong
	ruling *solver.Ruling
}

// solveSeveral gives a line for each board, and a menu of their replays.
func (c *call) solveSeveral(ctx context.Context, entries []paste.Entry) (chat.Reply, error) {
	if !slices.ContainsFunc(entries, paste.Entry.Sound) {
		return chat.Reply{}, text.InBoard(1, entries[0].Damage)
	}
	release, err := c.reserve(ctx, slices.ContainsFunc(entries, func(e paste.Entry) bool { return e.Board != nil && isLarge(e.Board) }))
	if err != nil {
		return chat.Reply{}, err
	}
	defer release()

	menu := &chat.Menu{ID: c.state.Pack().For(button.Reveal), Placeholder: text.ReplayMenu.In(c.Lang)}
	var brief, full []string
	right, judged := 0, 0
	for i, entry := range entries {
		l, err := c.listing(ctx, entry)
		if err != nil {
			return chat.Reply{}, err
		}
		line := fmt.Sprintf("**%d.** %s", i+1, l.line)
		brief, full = append(brief, line), append(full, strings.TrimSpace(line+" "+l.detail))
		if l.ruling != nil {
			if judged++; l.ruling.Right {
				right++
			}
		}
		if entry.Board != nil && !isLarge(entry.Board) {
			menu.Items = append(menu.Items, c.menuItem(i, entry.Board))
		}
	}

	title := "**" + text.Boards(len(entries)).In(c.Lang) + "**"
	if judged > 0 {
		title += " — " + text.Matches(right, judged).In(c.Lang)
	}
	message := chat.Message{Content: lines(title, lines(full...))}
	if !fitsMessage(message.Content) {
		message.Files = []chat.File{textFile("answers.md", message.Content+"\n", c.state.Has(button.Spoiler))}
		message.Content = lines(title, lines(brief...))
	}
	if len(menu.Items) > 0 {
		message.Menu = menu
	}
	return chat.Reply{Message: message}, nil
}

func (c *call) listing(ctx context.Context, entry paste.Entry) (listing, error) {
	board := entry.Board
	if board == nil {
		return listing{line: "⚠️", detail: entry.Damage.In(c.Lang)}, nil
	}
	problems := puzzles.Meant(board, c.state.Problem)
	route, err := board.Search(ctx, board.Start(), problems[0].Limit)
	if err != nil {
		return listing{}, err
	}
	rows, cols := board.Grid().Size()
	label, output := fmt.Sprintf("%d · %d×%d →", problems[0].ID, rows, cols), problems[0].Output(route)
	switch {
	case c.state.Has(button.Spoiler):
		return listing{line: label + " " + hidden(output)}, nil
	case entry.Expected == nil:
		return listing{line: label + " `" + oneLine(output) + "`"}, nil
	}
	ruling, err := solver.JudgeAny(ctx, board, problems, *entry.Expected)
	l := listing{line: label + " `" + oneLine(output) + "` " + ruling.Mark(), ruling: &ruling}
	if !ruling.Right || ruling.Problem != problems[0] {
		l.detail = text.PastedAnswer(board.Puzzle().Spell(*entry.Expected), reasonFor(ruling)).In(c.Lang)
	}
	return l, err
}

func (c *call) menuItem(i int, board solver.Board) chat.Item {
	s := c.state
	s.Index, s.Board, s.Problem = i, board, puzzles.Meant(board, s.Problem)[0].ID
	rows, cols := board.Grid().Size()
	return chat.Item{
		ID:          s.Pack().For(button.Reveal),
		Label:       text.BoardNumber(i + 1).In(c.Lang),
		Description: fmt.Sprintf("%s · %d×%d", board.Puzzle().Name.In(c.Lang), rows, cols),
	}
}
