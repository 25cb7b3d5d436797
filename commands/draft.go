package commands

import (
	"strings"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
)

// A private reply carries what was typed, its draft, so that nothing need be stored: the form's first field
// in its embed or a file, the rules on their line, and an answer at the end of its text.

// withDraft adds what was typed to a private message, and reports whether there was room for it.
func (c *call) withDraft(m chat.Message) (chat.Message, bool) {
	if c.form == nil {
		return m, false
	}
	drafted := m
	drafted.Content = lines(m.Content, rulesLine(c.rules))
	first := c.form.fields[0]
	switch typed := c.typed(first); {
	case c.isDraftInFile():
		drafted.Files = append(drafted.Files, textFile(inputFile, *c.paste))
	case strings.TrimSpace(typed) != "" && fitsField(typed):
		drafted.Embed = draftBlock(typed)
	case c.rules == "":
		return m, false
	}
	if c.form == checkForm {
		drafted.Content = lines(drafted.Content, small(answerField.label.In(c.Lang)), draftBlock(c.typed(answerField)))
	}
	if !fitsMessage(drafted.Content) {
		return m, false
	}
	return drafted, true
}

func draftBlock(typed string) string { return codeBlock(typed + "\n") }

// lastBlock is the reverse of draftBlock, for a text that ends with one.
func lastBlock(holder string) (typed string, found bool) {
	holder = strings.TrimSuffix(holder, "\n```")
	start := strings.LastIndex(holder, "```\n")
	if start < 0 {
		return "", false
	}
	return strings.ReplaceAll(holder[start+len("```\n"):], harmlessBacktick, "`"), true
}

// isDraftInFile reports whether the input came in a file, or no form can hold it.
func (c *call) isDraftInFile() bool { return c.paste != nil && (c.filed || !fitsField(*c.paste)) }

// draftState is that of the buttons under a draft.
func (c *call) draftState() button.State {
	s := c.options()
	if c.isDraftInFile() {
		s.Flags |= button.InFile
	}
	return s
}

// readDraft takes the form's values back from the message that was pressed on.
func (c *call) readDraft() error {
	c.Values = map[string]chat.Value{}
	typed, found := lastBlock(lines(c.Message.Embeds...))
	switch {
	case c.state.Has(button.InFile):
	case found:
		c.Values[c.form.fields[0].name] = chat.Value{String: typed}
	case c.rules == "":
		return text.UnknownButton
	}
	if c.form == checkForm {
		typed, _ = lastBlock(c.Message.Content)
		c.Values[answerField.name] = chat.Value{String: typed}
	}
	return nil
}

// refusal says why what was typed is refused, and offers to reopen it. A file is better mended where it is, unless it has rules.
func (c *call) refusal(why text.Text) chat.Reply {
	// Discord cuts a longer paste off without a word.
	if c.Submitted && utf8.RuneCountInString(c.value(text.BoardOption).String) > maxField-8 {
		why = text.Join("\n", why, formCutOff(maxField))
	}
	reply := chat.Apology(why, c.Lang)
	if c.isDraftInFile() && c.rules == "" {
		return reply
	}
	return c.withFix(reply)
}

// withFix has a private reply carry what was sent, and offer to reopen it.
func (c *call) withFix(reply chat.Reply) chat.Reply {
	var drafted bool
	if reply.Message, drafted = c.withDraft(reply.Message); drafted {
		reply.Rows = [][]chat.Button{{{Emoji: "✏️", Label: fixButton.In(c.Lang), ID: c.draftState().For(c.form.submit), Primary: true}}}
	}
	return reply
}

func formCutOff(limit int) text.Text {
	return text.Say(
		"The form holds %d characters and cuts off the rest. Attach a longer input as `file`.",
		"입력 창에는 %d자까지만 들어가고 나머지는 잘려요. 더 긴 입력은 `파일` 옵션으로 올려 주세요.", limit)
}
