package commands

import (
	"cmp"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problemfile"
)

const (
	maxTitle   = 90 // characters, so that a thread's name holds it
	maxSamples = 10

	// pageFile is where a preview keeps the samples as they were typed, so that ✏️ gives back what was not read too.
	pageFile = "samples.txt"
)

// cardDraft is what has been typed for a card. It may make no sense yet.
type cardDraft struct {
	assignment
	page string // empty if it says no more than the assignment's samples
}

// cardDraft returns that of the card or the preview that a request came from, if it came from one.
func (in inbox) cardDraft(listed *solver.Problem) (d cardDraft, err error) {
	d.assignment, err = in.assignment(in.message, listed)
	if file := carried(in.message, pageFile); file != nil && err == nil {
		d.page, err = in.text(*file)
	}
	return d, err
}

// asPage writes samples as the form takes them.
func asPage(samples []problemfile.Sample, lang text.Lang) string {
	var parts []string
	for _, exhibit := range sampleExhibits(samples) {
		parts = append(parts, exhibit.Label.In(lang), exhibit.Content)
	}
	return lines(parts...)
}

// form is filled in, but for a field that cannot hold its value. That one keeps it if it is left empty.
func (d cardDraft) form(s button.State) chat.Reply {
	filled := func(f field, value string) chat.Field {
		if !fitsField(value) {
			f.hint, f.optional, value = keptIfEmpty, true, ""
		}
		return f.filled(value, s.Lang)
	}
	title, samples, upload := filled(titleField, d.Title), filled(samplesField, cmp.Or(d.page, asPage(d.Samples, s.Lang))), filled(uploadField, "")
	title.OneLine, title.Most, upload.Upload = true, maxTitle, true
	samples.Placeholder = asPage([]problemfile.Sample{{Input: "3\n5 1 4", Output: "4"}}, s.Lang)
	fields := []chat.Field{filled(acceptedField, d.accepted.code), upload}
	if d.listed == nil {
		fields = append([]chat.Field{title, samples, filled(cardRulesField, d.Rules)}, fields...)
	}
	return chat.Reply{Form: &chat.Form{ID: formID(s, button.CardForm), Title: "/" + problemCommandLabel.Name.In(s.Lang), Fields: fields}}
}

// fill takes in a submitted form.
func (d *cardDraft) fill(values map[string]chat.Value, in inbox) error {
	typed := func(f field, old string) string {
		value := values[f.name].String
		switch {
		case strings.TrimSpace(value) != "":
			return value
		case fitsField(old):
			return ""
		default:
			return old
		}
	}
	if d.listed == nil {
		d.Title = cmp.Or(strings.Join(strings.Fields(values[titleField.name].String), " "), "?")
		if page := values[samplesField.name].String; strings.TrimSpace(page) != "" {
			d.readSamples(page)
		}
		line := strings.TrimSpace(typed(cardRulesField, d.Rules))
		d.Rules, d.Guessed = line, line == "" || d.Guessed && line == d.Rules
	}
	if code := typed(acceptedField, d.accepted.code); strings.TrimSpace(code) != strings.TrimSpace(d.accepted.code) {
		earlier := d.accepted.language
		d.accepted = pasted(code)
		d.accepted.language = cmp.Or(d.accepted.language, earlier)
	}
	if file := values[uploadField.name].File; file != nil {
		uploaded, err := in.filedCode(*file, "")
		d.accepted = cmp.Or(uploaded, d.accepted)
		return err
	}
	return nil
}

func (d *cardDraft) readSamples(page string) {
	d.Samples, d.page = nil, page
	for _, pair := range paste.Samples(page) {
		d.Samples = append(d.Samples, problemfile.Sample(pair))
	}
}

var (
	titleField   = field{name: "title", label: text.Say("Title", "제목")}
	samplesField = field{name: "samples", label: text.Say("Samples", "예제"),
		hint: text.Say("Copy the inputs and outputs from the problem's page, with their headings", "문제 페이지의 예제 입력과 출력을 제목까지 그대로 복사해 주세요")}
	cardRulesField = field{name: rulesField.name, label: rulesField.label, optional: true,
		hint: text.Say("The input and its limits, or how to solve it. Leave it empty, and I guess the input.", "입력 형식과 제한, 또는 푸는 규칙이에요. 비워 두면 입력 형식을 짐작해 드려요")}
	acceptedField = field{name: codeField.name, label: text.Say("Accepted code", "통과한 코드"), optional: true,
		hint: text.Say("Code that the real judge accepted. The card shows it behind a spoiler.", "실제 채점에서 통과한 코드예요. 카드에는 스포일러로 가려서 올라가요")}
	uploadField = field{name: fileOption.Key(), label: text.Say("Or its file", "또는 코드 파일"), optional: true}
	keptIfEmpty = text.Say("It is too long to show here. Leave this empty to keep it.", "너무 길어서 여기에는 보이지 않아요. 비워 두면 그대로 남아요")
)
