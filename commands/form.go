package commands

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/problems"
	"escapebot/internal/text"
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
}

var (
	boardField   = field{name: text.BoardOption.Key(), label: text.BoardField}
	answerField  = field{name: text.AnswerOption.Key(), label: text.AnswerField}
	outputsField = field{name: "outputs", label: text.OutputsField, hint: text.OutputsHint}

	solveForm   = &form{button.SolveForm, text.SolveCommand, []field{boardField}}
	checkForm   = &form{button.CheckForm, text.CheckCommand, []field{boardField, answerField}}
	playForm    = &form{button.PlayForm, text.PlayCommand, []field{boardField}}
	outputsForm = &form{button.OutputsForm, text.CounterexampleCommand, []field{outputsField}}

	forms = []*form{solveForm, checkForm, playForm, outputsForm}
)

func formFor(submit button.Action) *form {
	if i := slices.IndexFunc(forms, func(f *form) bool { return f.submit == submit }); i >= 0 {
		return forms[i]
	}
	return nil
}

// options is the state that keeps a command's options for later.
func (c *call) options() button.State {
	s := c.state
	if c.private {
		s.Flags |= button.Private
	}
	return s
}

// openForm opens the call's form, filled in with the values that it has.
func (c *call) openForm() (chat.Reply, error) {
	s := c.options()
	s.Owner = button.Owner(rand.Uint32()) // phones show the text of the first form that had an ID
	opened := &chat.Form{ID: pack(s).For(c.form.submit), Title: "/" + c.form.title.Name.In(c.Lang)}
	for _, f := range c.form.fields {
		shown := chat.Field{Name: f.name, Label: f.label.In(c.Lang), Hint: f.hint.In(c.Lang), Value: c.Values[f.name].String}
		if utf8.RuneCountInString(shown.Value) > maxField {
			return chat.Reply{}, text.AnswerTooLong(maxField)
		}
		if f == boardField {
			const maxPlaceholder = 100
			example := cmp.Or(c.state.Problem, problems.Default).Example
			shown.Placeholder = example[:min(len(example), maxPlaceholder)]
		}
		opened.Fields = append(opened.Fields, shown)
	}
	return chat.Reply{Form: opened}, nil
}

// A refusal carries what was typed, so that nothing need be stored: the first field in its embed and the second,
// if there is one, at the end of its text. Backticks would end the code block, so a look-alike stands in for them.
var (
	fenceSafe = strings.NewReplacer("`", "ˋ")
	unfence   = strings.NewReplacer("ˋ", "`")
)

// withDraft adds what was typed to a private message, and reports whether there was room for it.
func (c *call) withDraft(m chat.Message) (chat.Message, bool) {
	if c.form == nil {
		return m, false
	}
	drafted := m
	for i, f := range c.form.fields {
		typed := c.Values[f.name].String
		block := "```\n" + fenceSafe.Replace(typed) + "\n```"
		switch {
		case f == boardField && c.isDraftInFile():
			drafted.Files = append(drafted.Files, textFile(inputFile, *c.paste))
		case utf8.RuneCountInString(typed) > maxField || i == 0 && strings.TrimSpace(typed) == "":
			return m, false
		case i == 0:
			drafted.Embed = block
		default:
			drafted.Content = lines(drafted.Content, small(f.label.In(c.Lang)), block)
		}
	}
	if !fitsMessage(drafted.Content) {
		return m, false
	}
	return drafted, true
}

// isDraftInFile reports whether the input is one that no form can hold.
func (c *call) isDraftInFile() bool {
	return c.paste != nil && (c.filed || utf8.RuneCountInString(*c.paste) > maxField)
}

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
	for i, f := range c.form.fields {
		if f == boardField && c.state.Has(button.InFile) {
			continue
		}
		holder := strings.TrimSuffix([]string{lines(c.Message.Embeds...), c.Message.Content}[i], "\n```")
		start := strings.LastIndex(holder, "```\n")
		if start < 0 {
			return text.UnknownButton
		}
		c.Values[f.name] = chat.Value{String: unfence.Replace(holder[start+len("```\n"):])}
	}
	return nil
}

// refusal says why what was typed is refused, and offers to reopen it.
func (c *call) refusal(why text.Text) chat.Reply {
	// Discord cuts a longer paste off without a word.
	if c.Submitted && utf8.RuneCountInString(c.value(text.BoardOption).String) > maxField-8 {
		why = text.Join("\n", why, text.FormCutOff(maxField))
	}
	reply := chat.Apology(why, c.Lang)
	if c.isDraftInFile() {
		return reply
	}
	return c.withFix(reply)
}

// withFix has a private reply carry what was sent and, if a form can hold that, offer to reopen it.
func (c *call) withFix(reply chat.Reply) chat.Reply {
	var drafted bool
	reply.Message, drafted = c.withDraft(reply.Message)
	if drafted && !c.isDraftInFile() {
		reply.Rows = [][]chat.Button{{{Emoji: "✏️", Label: text.FixButton.In(c.Lang), ID: pack(c.options()).For(c.form.submit), Primary: true}}}
	}
	return reply
}
