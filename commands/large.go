package commands

import (
	"context"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// longRoute is the most moves that are written out in a message.
const longRoute = 500

// largeMessage gives a solution that a message or its buttons cannot hold.
func (c *call) largeMessage(ctx context.Context, s button.State, solution engine.Solution) chat.Message {
	title, printed := headline(s.Problem, s.Lang, solution.Summary.In(s.Lang)), output(solution)
	lettered := solution.Game != nil && solution.Game.Letters
	route, message := solution.Best.Route, chat.Message{Files: []chat.File{textFile(inputFile, solution.Input())}}
	switch {
	case s.Has(button.Spoiler):
		// The same files whatever the answer, or their presence would tell it.
		title = hiddenHead(s, solution)
		message.Content = lines(title, text.AnswerInFile.In(s.Lang), spoilerSafeNote(solution.Test(), s.Lang))
		c.attachGIF(ctx, &message, "board.gif", engine.Still(solution.Opening()), text.BoardAlt(solution.Title, size(solution.Task)), s.Lang)
		c.attach(&message, hiddenFile("answer.txt", lines(solution.Summary.In(s.Lang), printed, steps(solution.Replay, s.Lang))), s.Lang)
	case lettered && len(route) > longRoute:
		count, _, _ := strings.Cut(solution.Output, "\n")
		message.Content = lines(title, codeBlock(count), text.RouteInFile.In(s.Lang))
		message.Files = append(message.Files, textFile("route.txt", string(route)+"\n"))
	case lettered && route != "" && !strings.Contains(printed, "\n"):
		message.Content = lines(title, codeBlock(printed), text.RouteIs(string(route)).In(s.Lang))
	default:
		message.Content = title
		c.addOutput(&message, printed, s.Lang)
	}
	if !s.Has(button.Spoiler) {
		message.Content = lines(message.Content, otherAnswers(solution), note(solution.Test(), s.Lang))
		if !lettered && solution.Replay.Steps > 0 {
			message.Files = append(message.Files, textFile("steps.txt", steps(solution.Replay, s.Lang)+"\n"))
		}
		title = lines(title, text.AnswerIs("`"+oneLine(solution.Output)+"`").In(s.Lang))
	}
	c.attachReplay(ctx, &message, s, solution)
	// Files come between the text and the embed, and would push the answer off the screen.
	message.Embed, message.Rows = title, largeButtons(s, chat.Button{})
	return message
}

func largeButtons(s button.State, link chat.Button) [][]chat.Button {
	s.Case, s.Route, s.Index = nil, "", 0
	inFile := s
	inFile.Flags |= button.InFile
	if row := append(shareButton(s, pack(s), link), searchButton(s, pack(inFile))...); len(row) > 0 {
		return [][]chat.Button{row}
	}
	return nil
}

// addOutput puts an output in a message, or its start if the whole must be a file.
func (c *call) addOutput(m *chat.Message, printed string, lang text.Lang) {
	if len(printed) <= maxShownOutput {
		m.Content = lines(m.Content, codeBlock(printed))
		return
	}
	first, _, _ := strings.Cut(printed, "\n")
	m.Content = lines(m.Content, codeBlock(engine.Shorten(first)+"\n…"), text.OutputInFile.In(lang))
	c.attach(m, textFile("output.txt", printed+"\n"), lang)
}

// steps has a line for each step of a replay, or for evenly spaced ones if there are very many.
func steps(replay engine.Replay, lang text.Lang) string {
	const most = 2000
	captions := make([]string, min(replay.Steps, most))
	for i := range captions {
		captions[i] = replay.Caption((i + 1) * replay.Steps / len(captions)).In(lang)
	}
	return strings.Join(captions, "\n")
}
