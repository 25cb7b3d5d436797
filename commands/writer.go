package commands

import (
	"context"
	"strings"

	"escapebot/commands/button"

	"escapebot/bot/chat"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

const stepsFile = "steps.txt"

// writer writes what may not fit in a message: files, animations and long outputs.
type writer struct {
	lang        text.Lang
	uploadLimit int
}

func (w writer) attachReplay(ctx context.Context, m *chat.Message, solution solver.Solution) {
	w.attachGIF(ctx, m, "replay.gif", solution.Replay, replayAlt(solution.Title, size(solution.Case), solution.Summary))
}

// attachGIF adds a GIF to a message, or a line that says why not: the answer stands without it.
func (w writer) attachGIF(ctx context.Context, m *chat.Message, name string, replay solver.Replay, alt text.Text) {
	data, err := render.GIF(ctx, replay.Steps, replay.Scenes)
	if err != nil || len(data) > w.uploadLimit {
		m.Content = lines(m.Content, small(noGIF.In(w.lang)))
		return
	}
	m.Files = append(m.Files, chat.File{Name: name, Alt: alt.In(w.lang), Data: data})
}

// attach adds a file that may be larger than Discord allows here.
func (w writer) attach(m *chat.Message, file chat.File) {
	if len(file.Data) > w.uploadLimit {
		m.Content = lines(m.Content, small(noRoomForFile(file.Name).In(w.lang)))
		return
	}
	m.Files = append(m.Files, file)
}

func textFile(name, content string) chat.File { return chat.File{Name: name, Data: []byte(content)} }

// addOutput puts an output in a message, or its start if the whole must be a file.
func (w writer) addOutput(m *chat.Message, printed string) {
	if len(printed) <= maxShownOutput {
		m.Content = lines(m.Content, codeBlock(printed))
		return
	}
	first, _, _ := strings.Cut(printed, "\n")
	m.Content = lines(m.Content, codeBlock(solver.Shorten(first)+"\n…"), outputInFile.In(w.lang))
	w.attach(m, textFile("output.txt", printed+"\n"))
}

var (
	outputInFile = text.Say("The whole output is in the attached file.", "전체 출력은 첨부 파일에 있어요.")
	routeInFile  = text.Say("The whole route is in the attached file.", "전체 경로는 첨부 파일에 있어요.")
	noGIF        = text.Say("There was no time or room for a GIF.", "시간이나 용량이 모자라 GIF는 만들지 못했어요.")
)

func noRoomForFile(name string) text.Text {
	return text.Say("`%s` is too large to upload here; `escapebot solve` in a terminal prints it all.", "`%s` 파일은 너무 커서 올리지 못했어요. 터미널의 `escapebot solve`로는 전부 볼 수 있어요.", name)
}

func replayAlt(title text.Text, size string, summary text.Text) text.Text {
	return text.Say("%s, %s, animated: %s", "%s %s 애니메이션: %s", title, size, summary)
}

// longRoute is the most moves that are written out in a message.
const longRoute = 500

// largeMessage gives a solution that a message or its buttons cannot hold.
func (w writer) largeMessage(ctx context.Context, s button.State, solution solver.Solution) chat.Message {
	head, printed := title(s, solution.Summary), output(s, solution)
	lettered := solution.Game != nil && solution.Game.Letters && solution.Rules == nil
	moves, message := solution.Best.Moves, chat.Message{Files: []chat.File{textFile(inputFile, solution.Text())}}
	switch {
	case lettered && len(moves) > longRoute:
		count, _, _ := strings.Cut(solution.Output, "\n")
		message.Content = lines(head, codeBlock(count), routeInFile.In(s.Lang))
		message.Files = append(message.Files, textFile("route.txt", string(moves)+"\n"))
	case lettered && moves != "" && !strings.Contains(printed, "\n"):
		message.Content = lines(head, codeBlock(printed), text.Say("Route: `%s`", "경로: `%s`", string(moves)).In(s.Lang))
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
	row := shareButton(s, s.Pack(), link)
	s.Flags |= button.InFile
	if !showsSolution {
		row = append(revealButton(s.Lang, s.Pack()), row...)
	}
	row = append(append(row, searchButton(s, s.Pack())...), changeButton(s, solveForm)...)
	if len(row) == 0 {
		return nil
	}
	return [][]chat.Button{row}
}
