package commands

import (
	"slices"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// This file takes back what was sent from the reply to it, for 📐 Rules and 🔀 Another problem.

// answerFile is the name under which a reply to /check carries an answer that its text does not hold as it was typed.
const answerFile = "answer.txt"

// shownAnswer matches text.YourAnswer.
var shownAnswer = lazy.Regexp("(?m)^(?:Your answer|내 답): `(.+)`$")

// reopening is the ID of a button that leads back to a form, with the input that a state leads to.
func reopening(s button.State, f *form, action button.Action) string {
	s.Route, s.Form = "", f.submit
	return s.For(action)
}

// readSent makes the call what it was before its problem was settled. A file comes before the button's case, as it has more.
func (c *call) readSent() (err error) {
	switch c.form = formFor(c.state.Form); {
	case c.form == nil:
		err = text.UnknownButton
	case c.state.Content == nil:
		err = c.readDraft()
	case hasInputFile(c.Message):
		err = c.readOwnFile()
	default:
		c.paste = new(c.state.Case().Text())
	}
	if err != nil {
		return err
	}
	if c.paste == nil {
		c.paste = new(c.value(text.BoardOption).String)
	}
	c.state = c.fresh(button.State{Flags: c.state.Flags & button.Spoiler})
	if c.form == checkForm {
		c.private = !c.public
		return c.readJudgedAnswer()
	}
	return nil
}

// readJudgedAnswer finds none under a question, whose draft has the answer.
func (c *call) readJudgedAnswer() (err error) {
	answer := c.value(answerOption).String
	if i := slices.IndexFunc(c.Message.Attachments, func(file chat.Attachment) bool { return file.Name == answerFile }); i >= 0 {
		answer, err = c.readText(c.Message.Attachments[i])
	} else if shown := shownAnswer().FindStringSubmatch(c.Message.Content); shown != nil {
		answer = shown[1]
	}
	c.Values = map[string]chat.Value{answerField.name: {String: answer}}
	return err
}
