package commands

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver/problems"
)

// draft is what was typed into a form, or into the options that it stands for. A refusal carries it, so that nothing
// need be stored: the form's first field in its embed or a file, the rules on their line, and an answer at the end of its text.
type draft struct {
	form                 *form
	options              button.State
	first, rules, answer string

	file     *string // the input as it was sent, if it came in a file or no form can hold it
	isKept   bool    // the message that was pressed on has the input in a file
	isCutOff bool    // Discord cuts a longer paste off without a word
}

// draft returns that of a query that has a form.
func (q *query) draft() draft {
	d := draft{
		form: q.form, options: q.options(), isKept: carried(q.Message, inputFile) != nil,
		first: q.Values[q.form.fields[0].name].String, rules: q.rules, answer: q.value(answerOption).String,
	}
	d.isCutOff = q.Submitted && utf8.RuneCountInString(q.value(boardOption.Label).String) > maxField-8
	if q.paste != nil {
		if d.first = paste.Decode(*q.paste); q.filed || !fitsField(*q.paste) {
			d.file = q.paste
		}
	}
	return d
}

// open opens the form, filled in. An input that is too long stays in the message's file.
func (d draft) open() (chat.Reply, error) {
	s, opened := d.options, &chat.Form{Title: "/" + d.form.title.Name.In(d.options.Lang)}
	typed := map[field]string{d.form.fields[0]: d.first, rulesField: d.rules, answerField: d.answer}
	for _, f := range d.form.fields {
		shown := f.filled(typed[f], s.Lang)
		switch {
		case f == boardField && !fitsField(shown.Value) && d.isKept:
			s.Flags |= button.InFile
			continue
		case !fitsField(shown.Value):
			return chat.Reply{}, text.Say(
				"The form holds an answer of up to %d characters. Give the board as `board` or `file` instead.",
				"입력 창에는 답을 %d자까지만 넣을 수 있어요. `보드`나 `파일` 옵션으로 입력을 보내 주세요.", maxField)
		case f == rulesField && (s.Problem != nil || s.Card != "") && !s.Has(button.InFile):
			continue
		case f == boardField:
			const maxPlaceholder = 100
			if s.Problem != nil || s.Card == "" {
				shown.Placeholder = shorten(cmp.Or(s.Problem, problems.Default).Example, maxPlaceholder)
			}
			shown.Optional = d.form == playForm
		}
		opened.Fields = append(opened.Fields, shown)
	}
	opened.ID = formID(s, d.form.submit)
	return chat.Reply{Form: opened}, nil
}

// refusal says why the draft is refused, and offers to reopen it. A file is better mended where it is, unless it has rules.
func (d draft) refusal(why text.Text) chat.Reply {
	if d.isCutOff {
		why = text.Join("\n", why, formCutOff)
	}
	reply := chat.Apology(why, d.options.Lang)
	if d.file != nil && d.rules == "" {
		return reply
	}
	return d.withFix(reply)
}

// withFix has a private reply carry the draft and offer to reopen it, if there is room.
func (d draft) withFix(reply chat.Reply) chat.Reply {
	m, lang := reply.Message, d.options.Lang
	m.Content = lines(m.Content, rulesLine(d.rules))
	switch {
	case d.file != nil:
		m.Files = append(m.Files, textFile(inputFile, *d.file))
	case strings.TrimSpace(d.first) != "" && fitsField(d.first):
		m.Embed = draftBlock(d.first)
	case d.rules == "":
		return reply
	}
	if d.form == checkForm {
		m.Content = lines(m.Content, small(answerField.label.In(lang)), draftBlock(d.answer))
	}
	if fitsMessage(m.Content) {
		m.Rows = [][]chat.Button{{{Emoji: "✏️", Label: fixButton.In(lang), ID: d.state().For(d.form.submit), Primary: true}}}
		reply.Message = m
	}
	return reply
}

// state is that of the buttons under the draft.
func (d draft) state() button.State {
	if d.file != nil {
		d.options.Flags |= button.InFile
	}
	return d.options
}

// ask puts a question in private. Choosing a problem from its menu runs the command again.
func (d draft) ask(q question) chat.Reply {
	reply := d.refusal(q.why)
	if reply.Rows == nil && d.file != nil {
		reply = d.withFix(reply)
	}
	if reply.Rows == nil { // it could not carry what was sent
		return reply
	}
	s := d.state()
	s.Problem = nil
	reply.Rows[0] = append(reply.Rows[0], rulesButton(s, d.form))
	s.Flags |= button.Chosen
	if len(q.choices) > 0 {
		reply.Menu = &chat.Menu{ID: s.For(d.form.submit), Placeholder: problemMenu.In(s.Lang)}
	}
	for _, choice := range q.choices[:min(len(q.choices), chat.MaxChoices)] {
		s.Problem = choice.Problem()
		reply.Menu.Items = append(reply.Menu.Items, chat.Item{ID: s.For(d.form.submit), Label: s.Problem.Name().In(s.Lang), Description: menuLine(choice.Off.In(s.Lang))})
	}
	return reply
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

var (
	fixButton   = text.Say("Fix", "고치기")
	problemMenu = text.Say("Choose the problem", "문제 고르기")
)

var formCutOff = text.Say(
	"The form holds %d characters and cuts off the rest. Attach a longer input as `file`.",
	"입력 창에는 %d자까지만 들어가고 나머지는 잘려요. 더 긴 입력은 `파일` 옵션으로 올려 주세요.", maxField)
