package commands

import (
	"errors"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
)

// receipt writes the replies of /judge. Each is private and carries the submission, so that sending it again takes one press.
type receipt struct {
	*query
	submission
	writer writer
}

func (r receipt) reply(content string, buttons ...chat.Button) chat.Reply {
	reply := chat.Reply{Message: chat.Message{Content: lines(content, rulesLine(r.rules)), Files: []chat.File{r.fileNamed(codeName)}}, Private: true}
	if r.sample != "" {
		reply.Files = append(reply.Files, textFile(sampleFile, r.sample))
	}
	if len(buttons) > 0 {
		reply.Rows = [][]chat.Button{buttons}
	}
	return reply
}

// refusal passes on an error that is not worded.
func (r receipt) refusal(err error, buttons ...chat.Button) (chat.Reply, error) {
	why, worded := errors.AsType[text.Text](err)
	if !worded {
		return chat.Reply{}, err
	}
	reply := r.reply("⚠️ "+why.In(r.Lang), buttons...)
	reply.Refused = true
	return reply, nil
}

func (r receipt) askLanguage(among []*program.Language) chat.Reply {
	var buttons []chat.Button
	for _, l := range among {
		buttons = append(buttons, r.button("", text.Verbatim(l.Name), button.JudgeAgain, l))
	}
	return r.reply(whichLanguage.In(r.Lang), buttons...)
}

// form asks for what is not yet known, and for the code again if it fits.
func (r receipt) form() chat.Reply {
	form := &chat.Form{ID: formID(r.stateIn(r.state.Language), button.JudgeForm), Title: "/" + judgeLabel.Name.In(r.Lang)}
	isKnown := aListedProblem(r.state) || r.state.Card != ""
	if !isKnown && r.rules == "" {
		form.Fields = append(form.Fields, problemField.filled("", r.Lang))
		form.Fields[0].OneLine = true
	}
	if fitsField(r.code) {
		form.Fields = append(form.Fields, codeField.filled(r.code, r.Lang))
	}
	if !isKnown {
		form.Fields = append(form.Fields, rulesField.filled(r.rules, r.Lang))
	}
	if !isKnown && fitsField(r.sample) {
		form.Fields = append(form.Fields, sampleField.filled(r.sample, r.Lang))
	}
	return chat.Reply{Form: form}
}

// edit opens the form. It keeps the language only if the code alone would not tell it, since the form may get code in another.
func (r receipt) edit(label text.Text) chat.Button {
	if plainLanguage(r.code) == r.language {
		r.language = nil
	}
	return r.button("✏️", label, button.JudgeForm, r.language)
}

func (r receipt) fixButton() []chat.Button {
	if !fitsField(r.code) {
		return nil
	}
	return []chat.Button{r.edit(fixButton)}
}

func (r receipt) againButtons() []chat.Button {
	return append([]chat.Button{r.button("🔁", judgeAgainButton, button.JudgeAgain, nil)}, r.fixButton()...)
}

func (r receipt) button(emoji string, label text.Text, action button.Action, language *program.Language) chat.Button {
	return chat.Button{Emoji: emoji, Label: label.In(r.Lang), ID: r.stateIn(language).For(action)}
}

func (r receipt) stateIn(language *program.Language) button.State {
	return r.fresh(button.State{Problem: r.options().Problem, Flags: button.Private, Language: language, Links: r.state.Links})
}

var (
	problemField = field{name: problemLabel.Key(), label: text.Say("Problem", "문제"), optional: true,
		hint: text.Say("Its number, title or link, such as 2206 or pg1844", "번호나 제목, 링크 (예: 2206, pg1844)")}
	codeField = field{name: "code", label: text.Say("Code", "코드"),
		hint: text.Say("As you would submit it: %s", "제출할 코드 그대로: %s", languageNames(button.Languages))}
	sampleField = field{name: sampleOption.Key(), label: text.Say("Sample input", "예제 입력"), hint: sampleOption.Description, optional: true}

	judgeAgainButton = text.Say("Send it again", "다시 제출")
	whichLanguage    = text.Say("Which language is this code in?", "어떤 언어로 작성한 코드인가요?")
)
