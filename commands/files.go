package commands

import (
	"context"
	"strconv"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// longRoute is the most moves that are written out in a message.
const longRoute = 500

// sendGIF answers the GIF button.
func sendGIF(ctx context.Context, c *call) (chat.Reply, error) {
	release, err := c.reserve(ctx, true)
	if err != nil {
		return chat.Reply{}, err
	}
	defer release()
	solution, err := solutionOf(ctx, c.state)
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Content: headline(c.state.Problem, c.Lang, solution.Summary.In(c.Lang))}
	c.attachReplay(ctx, &message, c.fresh(button.State{}), solution)
	return chat.Reply{Message: message, Private: true}, nil
}

// largeMessage gives a solution that emoji or buttons cannot hold.
func (c *call) largeMessage(ctx context.Context, s button.State, solution solver.Solution) chat.Message {
	board, puzzle := solution.Board, solution.Board.Puzzle()
	title, route := headline(s.Problem, s.Lang, solution.Summary.In(s.Lang)), puzzle.SpellRoute(solution.Route)
	number := strconv.Itoa(solution.Problem.Number(solution.Route))
	message := chat.Message{Files: []chat.File{textFile("board.txt", solver.Input(board), false)}}
	switch {
	case s.Has(button.Spoiler):
		// The same files whatever the answer, or their presence would tell it.
		rows, cols := board.Grid().Size()
		message.Content = lines(veiledHead(s, solution), text.AnswerInFile.In(s.Lang))
		c.attachGIF(ctx, &message, "board.gif", solver.NewReplay(board, ""), text.BoardAlt(puzzle.Name, rows, cols), s.Lang)
		answer := lines(solution.Summary.In(s.Lang), number, route)
		message.Files = append(message.Files, textFile("answer.txt", answer+"\n", true))
	case len(solution.Route) > longRoute:
		message.Content = lines(title, codeBlock(number), text.RouteInFile.In(s.Lang), otherAnswers(solution))
		message.Files = append(message.Files, textFile("route.txt", route+"\n", false))
	case route != "" && solution.Output() == number:
		message.Content = lines(title, codeBlock(number), text.RouteIs(route).In(s.Lang), otherAnswers(solution))
	default:
		message.Content = lines(title, codeBlock(solution.Output()), otherAnswers(solution))
	}
	message.Content = lines(message.Content, rangeNote(board, s.Lang))
	c.attachReplay(ctx, &message, s, solution)
	s.Board, s.Route = nil, ""
	message.Rows = [][]chat.Button{shareButton(s, s.Pack(), "")}
	return message
}

// attachReplay adds a solution's GIF, behind a spoiler if the state says so.
func (c *call) attachReplay(ctx context.Context, m *chat.Message, s button.State, solution solver.Solution) {
	rows, cols := solution.Board.Grid().Size()
	summary := solution.Summary
	if s.Has(button.Spoiler) {
		summary = text.TryFirst
	}
	alt := text.ReplayAlt(solution.Board.Puzzle().Name, rows, cols, summary)
	c.attachGIF(ctx, m, fileName("replay.gif", s.Has(button.Spoiler)), solution.Replay, alt, s.Lang)
}

// attachGIF adds a GIF to a message, or a line that says why not: the answer stands without it.
func (c *call) attachGIF(ctx context.Context, m *chat.Message, name string, replay solver.Replay, alt text.Text, lang text.Lang) {
	data, err := render.GIF(ctx, replay.Steps, replay.Scenes)
	if err != nil || len(data) > c.UploadLimit {
		m.Content = lines(m.Content, small(text.NoGIF.In(lang)))
		return
	}
	m.Files = append(m.Files, chat.File{Name: name, Alt: alt.In(lang), Data: data})
}

func textFile(name, content string, spoiler bool) chat.File {
	return chat.File{Name: fileName(name, spoiler), Data: []byte(content)}
}

func fileName(name string, spoiler bool) string {
	if spoiler {
		return "SPOILER_" + name
	}
	return name
}
