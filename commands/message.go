package commands

import (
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
func (c *call) readMessage() error {
	action, own, err := button.Decode(c.ticket.ctx, c.Message.ButtonID, heldRules(c.Message))
	headline := ourHeadline().FindStringSubmatch(c.Message.Content)
	switch {
	case err == nil:
		return c.readOwnButton(action, own)
	case headline != nil && c.Message.ButtonID == "":
		return c.readOldWriteUp(headline[1])
	case c.Message.Ours:
		return noInputOfMine
	default:
		return c.readOthersMessage()
	}
}

func (c *call) readOwnButton(action button.Action, own button.State) error {
	if !own.Has(button.Recognised) {
		c.state.Problem = own.Problem
	}
	c.rules = heldRules(c.Message)
	c.state.Flags |= own.Flags & button.Spoiler
	switch {
	case own.Content != nil:
		c.paste = new(own.Case().Text())
	case hasInputFile(c.Message):
		return c.readOwnFile()
	case action == button.Example && own.Problem != nil:
		c.paste = &own.Problem.Example
	case action == button.Reveal:
		return listOfAnswers
	default:
		return noInputOfMine
	}
	return nil
}

func (c *call) readOldWriteUp(number string) (err error) {
	if c.state.Problem, err = problems.Index.Lookup(number); err != nil {
		return err
	}
	if strings.Contains(c.Message.Content, "||`") {
		c.state.Flags |= button.Spoiler
	}
	if hasInputFile(c.Message) {
		return c.readOwnFile()
	}
	blocks := strings.Split(c.Message.Content, "```")
	if len(blocks) < 3 || !strings.Contains(c.Message.Content, "<@") {
		return noInputOfMine
	}
	c.paste = &blocks[1]
	return nil
}

// readOthersMessage takes its text, or else a text file.
func (c *call) readOthersMessage() error {
	said := lines(append([]string{c.Message.Content}, c.Message.Embeds...)...)
	c.paste, c.Values = &said, map[string]chat.Value{boardField.name: {String: said}}
	i := slices.IndexFunc(c.Message.Attachments, mayBeInput)
	if i < 0 || holdsInput(said) {
		return nil
	}
	// Talk such as "7 9 fails" is an input too, so a file is looked at first unless the text has a board.
	filed, err := c.readFile(c.Message.Attachments[i])
	if err == nil {
		c.paste, c.clues = &filed, slices.Insert(c.clues, 0, said)
	}
	return err
}

// holdsInput reports whether some text has a sound input with a board in it.
func holdsInput(said string) bool {
	fits, _ := paste.New(problems.Index, said, maxBoards).Fits(problems.Index.Candidates)
	choices := fits.Exact
	for _, near := range fits.Near {
		choices = append(choices, near.Inputs)
	}
	hasBoard := func(e paste.FoundInput) bool { return e.Sound() && (e.In.Cells != nil || e.In.Lists != nil) }
	return slices.ContainsFunc(choices, func(r paste.Inputs) bool { return slices.ContainsFunc(r.List, hasBoard) })
}

var noInputOfMine = text.Say("That message of mine has no one input to solve. Copy the input into `/solve`.",
	"제가 보낸 이 메시지에는 풀 입력이 없어요. 입력을 복사해서 `/풀이`에 붙여 넣어 주세요.")

var listOfAnswers = text.Say(
	"That message is a list of answers, not an input. Pick one from the menu under the original to see its board.",
	"이 메시지는 입력이 아니라 답 목록이에요. 원본 메시지의 메뉴에서 하나를 고르면 풀이를 볼 수 있어요.")
