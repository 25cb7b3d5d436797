package commands

import (
	"cmp"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// This file takes back what was sent from our reply to it, for the buttons under that reply.

func (r reader) readOwnFile() error {
	file := carried(r.Message, inputFile)
	if file == nil {
		return text.UnknownButton
	}
	if r.form != nil {
		r.state.Flags &^= button.InFile // the reply decides afresh where it keeps the input
	}
	return r.readFile(*file)
}

// readDraft takes a form's values back from a refusal.
func (r reader) readDraft() error {
	r.Values = map[string]chat.Value{}
	switch typed, found := lastBlock(lines(r.Message.Embeds...)); {
	case r.state.Has(button.InFile):
	case found:
		r.Values[r.form.fields[0].name] = chat.Value{String: typed}
	case r.rules == "":
		return text.UnknownButton
	}
	if r.form == checkForm {
		typed, _ := lastBlock(r.Message.Content)
		r.Values[answerField.name] = chat.Value{String: typed}
	}
	return nil
}

// readSent makes the query what it was before its problem was settled, for 📐 and 🔀.
// A file comes before the button's case, as it has more.
func (r reader) readSent() (err error) {
	switch r.form = forms[r.state.Form]; {
	case r.form == nil:
		err = text.UnknownButton
	case r.state.Has(button.InFile) && r.state.Content == nil:
		err = cmp.Or(r.readDraft(), r.readOwnFile())
	case r.state.Content == nil:
		err = r.readDraft()
		r.paste = new(r.value(boardOption.Label).String)
	case carried(r.Message, inputFile) != nil:
		err = r.readOwnFile()
	default:
		r.paste = new(r.state.Case().Text())
	}
	if r.action == button.OtherProblem {
		r.ruledOut, r.private, r.public = r.state.Problem, r.Message.Private, !r.Message.Private
	}
	r.state = r.fresh(button.State{Flags: r.state.Flags & button.Spoiler})
	if err != nil || r.form != checkForm {
		return err
	}
	r.private = !r.public
	return r.readJudgedAnswer()
}

// shownAnswer matches the line of a report that repeats the answer.
var shownAnswer = lazy.Regexp("(?m)^(?:Your answer|내 답): `(.+)`$")

// readJudgedAnswer finds none under a question, whose draft has the answer.
func (r reader) readJudgedAnswer() (err error) {
	answer := r.value(answerOption).String
	if file := carried(r.Message, answerFile); file != nil {
		answer, err = r.inbox.text(*file)
	} else if shown := shownAnswer().FindStringSubmatch(r.Message.Content); shown != nil {
		answer = shown[1]
	}
	r.Values = map[string]chat.Value{answerField.name: {String: answer}}
	return err
}
