package commands

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver/problems"
)

const maxField = 4000 // characters in a form's field

// form is a pop-up that takes the place of a command's long options. The others travel in its ID.
type form struct {
	submit button.Action
	title  text.Label
	fields []field
}

// field is one of a form's, named after the option that it stands for.
type field struct {
	name        string
	label, hint text.Text
	optional    bool
}

var (
	boardField   = field{name: text.BoardOption.Key(), label: boardFieldText}
	answerField  = field{name: answerOption.Key(), label: answerFieldText}
	rulesField   = field{name: rulesOptionLabel.Key(), label: rulesFieldText, hint: rulesHint, optional: true}
	outputsField = field{name: "outputs", label: outputsFieldText, hint: outputsHint}

	solveForm   = &form{button.SolveForm, text.SolveCommand, []field{boardField, rulesField}}
	checkForm   = &form{button.CheckForm, checkCommandLabel, []field{boardField, answerField, rulesField}}
	playForm    = &form{button.PlayForm, playCommandLabel, []field{boardField, rulesField}}
	outputsForm = &form{button.OutputsForm, counterexampleCommandLabel, []field{outputsField}}

	forms = []*form{solveForm, checkForm, playForm, outputsForm}
)

func formFor(submit button.Action) *form {
	if i := slices.IndexFunc(forms, func(f *form) bool { return f.submit == submit }); i >= 0 {
		return forms[i]
	}
	return nil
}

// options is the state that keeps a command's options for later. Rules are kept as text, beside the input.
func (c *call) options() button.State {
	s := c.state
	s.Flags &^= button.Recognised
	if isByRules(s.Problem) {
		s.Problem = nil
	}
	switch {
	case c.public:
		s.Flags |= button.Public
	case c.private:
		s.Flags |= button.Private
	}
	return s
}

// formID is new each time, since phones show the text of the first form that had an ID.
func formID(s button.State, submit button.Action) string {
	s.Owner = button.Owner(rand.Uint32())
	return s.For(submit)
}

func fitsField(typed string) bool { return utf8.RuneCountInString(typed) <= maxField }

// openForm opens the call's form, filled in with the values that it has. An input that is too long stays in the message's file.
func (c *call) openForm() (chat.Reply, error) {
	s, opened := c.options(), &chat.Form{Title: "/" + c.form.title.Name.In(c.Lang)}
	for _, f := range c.form.fields {
		shown := f.filled(c.typed(f), c.Lang)
		switch {
		case f == boardField && !fitsField(shown.Value) && hasInputFile(c.Message):
			s.Flags |= button.InFile
			continue
		case !fitsField(shown.Value):
			return chat.Reply{}, answerTooLong(maxField)
		case f == rulesField && s.Problem != nil && !s.Has(button.InFile):
			continue
		case f == boardField:
			const maxPlaceholder = 100
			shown.Placeholder = shorten(cmp.Or(s.Problem, problems.Default).Example, maxPlaceholder)
			shown.Optional = c.form == playForm
		}
		opened.Fields = append(opened.Fields, shown)
	}
	opened.ID = formID(s, c.form.submit)
	return chat.Reply{Form: opened}, nil
}

func (f field) filled(value string, lang text.Lang) chat.Field {
	return chat.Field{Name: f.name, Label: f.label.In(lang), Hint: f.hint.In(lang), Value: value, Optional: f.optional}
}

// typed is what the call has for a field.
func (c *call) typed(f field) string {
	switch {
	case f == rulesField:
		return c.rules
	case f == boardField && c.paste != nil:
		return paste.Decode(*c.paste)
	default:
		return c.Values[f.name].String
	}
}

var (
	outputsFieldText = text.Say("What it printed for each board", "입력마다 나온 출력")
	outputsHint      = text.Say("After each number: what it printed, or crash, or timeout", "번호 뒤에 출력을 적어 주세요. 런타임 에러나 시간 초과라고 적어도 돼요")
	playCommandLabel = text.Label{Name: text.Say("play", "게임"),
		Description: text.Say("Play a board yourself: your own, or a new one", "붙여 넣은 보드나 새 보드를 직접 풀어 봐요")}
	boardFieldText  = text.Say("Board", "보드")
	answerFieldText = text.Say("Your answer", "내 답")
	rulesFieldText  = text.Say("Rules", "규칙")
	rulesHint       = text.Say("Only for a problem that I don't know. /help problem:rules explains them.", "목록에 없는 문제일 때만 적어요. 쓰는 법은 /도움말 문제:규칙")
)

func answerTooLong(limit int) text.Text {
	return text.Say(
		"The form holds an answer of up to %d characters. Give the board as `board` or `file` instead.",
		"입력 창에는 답을 %d자까지만 넣을 수 있어요. `보드`나 `파일` 옵션으로 입력을 보내 주세요.", limit)
}
