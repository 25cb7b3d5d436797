package commands

import (
	"context"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/solver"
)

// longRoute is the most moves that are written out in a message.
const longRoute = 500

// largeMessage gives a solution that a message or its buttons cannot hold.
func (w writer) largeMessage(ctx context.Context, s button.State, solution solver.Solution) chat.Message {
	head, printed := title(s, solution.Summary), output(s, solution)
	lettered := solution.Game != nil && solution.Game.Letters
	moves, message := solution.Best.Moves, chat.Message{Files: []chat.File{textFile(inputFile, solution.Text())}}
	switch {
	case lettered && len(moves) > longRoute:
		count, _, _ := strings.Cut(solution.Output, "\n")
		message.Content = lines(head, codeBlock(count), routeInFile.In(s.Lang))
		message.Files = append(message.Files, textFile("route.txt", string(moves)+"\n"))
	case lettered && moves != "" && !strings.Contains(printed, "\n"):
		message.Content = lines(head, codeBlock(printed), routeIs(string(moves)).In(s.Lang))
	default:
		message.Content = head
		w.addOutput(&message, printed)
	}
	message.Content = clipped(lines(message.Content, otherAnswers(solution, s.Lang), stated(solution.Case, s.Lang), note(solution.AsInput(), s.Lang)))
	if !lettered && solution.Replay.Steps > 0 {
		w.attach(&message, textFile(stepsFile, solution.Replay.Transcript(s.Lang)+"\n"))
	}
	w.attachReplay(ctx, &message, solution)
	// Files come between the text and the embed, and would push the answer off the screen.
	news, _, _ := strings.Cut(head, "\n")
	message.Embed = lines(news, answerIs(inline(solution.Output)).In(s.Lang))
	message.Rows = largeButtons(s, true, chat.Button{})
	return message
}

// largeButtons go under a message that has its input in a file. One that does not show the solution offers it.
func largeButtons(s button.State, showsSolution bool, link chat.Button) [][]chat.Button {
	s.Content, s.Route, s.Place = nil, "", 0
	row := shareButton(s, pack(s), link)
	s.Flags |= button.InFile
	if !showsSolution {
		row = append(revealButton(s.Lang, pack(s)), row...)
	}
	row = append(append(row, searchButton(s, pack(s))...), changeButton(s, solveForm)...)
	if len(row) == 0 {
		return nil
	}
	return [][]chat.Button{row}
}

var routeInFile = text.Say("The whole route is in the attached file.", "전체 경로는 첨부 파일에 있어요.")

func routeIs(route string) text.Text { return text.Say("Route: `%s`", "경로: `%s`", route) }
