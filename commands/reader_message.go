package commands

import (
	"context"
	"path"
	"slices"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/paste"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver/problems"
)

// This file finds the input in a message that was picked for Apps → Solve board.

// ourHeadline is how the write-ups of the first releases begin. They have no buttons.
var ourHeadline = lazy.Regexp(`^\*\*[^\n]+ · (\d+)\*\* — `)

// readMessage never reads one of our own messages as a paste: it may show any step, and has numbers all over.
func (r reader) readMessage(ctx context.Context) error {
	action, own, err := button.Decode(ctx, r.Message.ButtonID, heldRules(r.Message))
	headline := ourHeadline().FindStringSubmatch(r.Message.Content)
	switch {
	case err == nil:
		return r.readOwnButton(action, own)
	case headline != nil && r.Message.ButtonID == "":
		return r.readOldWriteUp(headline[1])
	case r.Message.Ours:
		return noInputOfMine
	default:
		return r.readOthersMessage()
	}
}

func (r reader) readOwnButton(action button.Action, own button.State) error {
	if !own.Has(button.Recognised) {
		r.state.Problem = own.Problem
	}
	r.rules = heldRules(r.Message)
	r.state.Flags |= own.Flags & button.Spoiler
	switch {
	case own.Content != nil:
		r.paste = new(own.Case().Text())
	case carried(r.Message, inputFile) != nil:
		return r.readOwnFile()
	case action == button.Example && own.Problem != nil:
		r.paste = &own.Problem.Example
	case action == button.Reveal:
		return text.Say(
			"That message is a list of answers, not an input. Pick one from the menu under the original to see its board.",
			"이 메시지는 입력이 아니라 답 목록이에요. 원본 메시지의 메뉴에서 하나를 고르면 풀이를 볼 수 있어요.")
	default:
		return noInputOfMine
	}
	return nil
}

func (r reader) readOldWriteUp(number string) (err error) {
	if r.state.Problem, err = problems.Index.Lookup(number); err != nil {
		return err
	}
	if strings.Contains(r.Message.Content, "||`") {
		r.state.Flags |= button.Spoiler
	}
	if carried(r.Message, inputFile) != nil {
		return r.readOwnFile()
	}
	blocks := strings.Split(r.Message.Content, "```")
	if len(blocks) < 3 || !strings.Contains(r.Message.Content, "<@") {
		return noInputOfMine
	}
	r.paste = &blocks[1]
	return nil
}

// readOthersMessage takes its text, or else a text file.
func (r reader) readOthersMessage() error {
	said, file := allText(r.Message), fileOf(r.Message, mayBeInput)
	// Talk such as "7 9 fails" is an input too, so a file is looked at first unless the text has a board.
	if r.paste = &said; file == nil || holdsInput(said) {
		return nil
	}
	err := r.readFile(*file)
	r.clues = slices.Insert(r.clues, 0, said)
	return err
}

func allText(m chat.Posted) string { return lines(m.Content, lines(m.Embeds...)) }

// mayBeInput rules out the program that people attach to a question, too.
func mayBeInput(file chat.Attachment) bool {
	return mayBeText(file) && !slices.Contains(strings.Fields(".c .cc .cpp .java .py .js .ts .go .kt .rs .cs .swift"), strings.ToLower(path.Ext(file.Name)))
}

// holdsInput reports whether some text has a sound input with a board in it.
func holdsInput(said string) bool {
	fits, _ := paste.New(problems.Index, said, maxBoards).Fits(problems.Index.Candidates())
	choices := fits.Exact
	for _, near := range fits.Near {
		choices = append(choices, near.Inputs)
	}
	hasBoard := func(e paste.FoundInput) bool { return e.Sound() && (e.In.Cells != nil || e.In.Lists != nil) }
	return slices.ContainsFunc(choices, func(in paste.Inputs) bool { return slices.ContainsFunc(in.List, hasBoard) })
}

var noInputOfMine = text.Say("That message of mine has no one input to solve. Copy the input into `/solve`.",
	"제가 보낸 이 메시지에는 풀 입력이 없어요. 입력을 복사해서 `/풀이`에 붙여 넣어 주세요.")
