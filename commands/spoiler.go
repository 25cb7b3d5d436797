package commands

import (
	"context"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Under a spoiler, whatever is public looks the same for every answer. Only a bar of fixed width holds it,
// and the GIF, the steps and the route are behind buttons that answer in private.

func hiddenHead(s button.State, solution solver.Solution) string {
	head := lines(title(s, tryFirst), answerIs(hidden(solution.Output)).In(s.Lang))
	if solution.Area() == 0 && solution.Lists == nil && (solution.Columns == nil || !showsBoard(s)) {
		return lines(head, inputBlock(solution.Case)) // there is no board to show
	}
	return head
}

func hiddenFoot(c solver.Case, lang text.Lang) string {
	return lines(small(spoilerNote.In(lang)), stated(c, lang), spoilerSafeNote(c.AsInput(), lang))
}

// spoilerSafeNote leaves out a broken guarantee, which may be that there is a route.
func spoilerSafeNote(input solver.Input, lang text.Lang) string {
	if input.Note() != text.OutOfRange {
		return ""
	}
	return note(input, lang)
}

// showsBoard reports whether a message can draw a state's case, and its buttons hold it.
func showsBoard(s button.State) bool {
	s.Route = ""
	return !isLarge(s.Case()) && s.Fits()
}

// hiddenMessage is the public reply for a state's case.
func (w writer) hiddenMessage(ctx context.Context, s button.State, solution solver.Solution) chat.Message {
	if showsBoard(s) {
		return solutionView(s, solution, false, chat.Button{}).at(0, false)
	}
	message := chat.Message{
		Content: lines(hiddenHead(s, solution), hiddenFoot(solution.Case, s.Lang)),
		Files:   []chat.File{textFile(inputFile, solution.Text())},
		Rows:    largeButtons(s, false, chat.Button{}),
	}
	w.attachGIF(ctx, &message, "board.gif", solver.Still(solution.Opening()), boardAlt(solution.Title, size(solution.Case)))
	return message
}

func hiddenWriteUp(s button.State, solution solver.Solution) chat.Message {
	head, input := hiddenHead(s, solution), codeBlock(solution.Text())
	if !strings.Contains(head, input) {
		head = lines(head, input)
	}
	buttons := append(revealButton(s.Lang, s.Pack()), gifButton(s.Pack()))
	return chat.Message{Content: lines(head, small(spoilerNote.In(s.Lang))), Rows: [][]chat.Button{buttons}}
}

var (
	tryFirst    = text.Say("try it first!", "먼저 풀어 보세요!")
	spoilerNote = text.Say("Anyone can press the buttons. The solution is shown only to whoever asks for it.", "버튼은 누구나 누를 수 있고, 풀이는 누른 사람에게만 보여요.")
)

func boardAlt(title text.Text, size string) text.Text {
	return text.Say("%s, %s: the board at the start", "%s %s 보드의 처음 모습", title, size)
}
