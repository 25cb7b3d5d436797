package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"escapebot/internal/budget"
	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
	"escapebot/internal/program"
	"escapebot/internal/rules"
	"escapebot/internal/stress"
	"escapebot/internal/text"
)

// Every reply of /judge is private, and carries the code as a file. In its buttons' state, the index is the language.

var judgeCommand = command{
	Command: chat.Command{Label: text.JudgeCommand, Options: []chat.Option{
		problemOption(false), rulesOption, {Label: text.CodeFileOption, Kind: chat.FileOption}, languageOption(),
		{Label: text.SampleOption, Kind: chat.StringOption},
	}},
	private: true,
	run: whereAllowed(func(c *call) (chat.Reply, error) {
		c.state.Index = languageNumber(program.ForTag(c.value(text.LanguageOption).String))
		file := c.value(text.CodeFileOption).File
		if file == nil {
			_ = c.nameProblem("") // the form asks for it otherwise
			return c.openCodeForm(submission{sample: c.value(text.SampleOption).String}), nil
		}
		return c.judgeCode(c.filedCode(*file, ""))
	}),
}

var judgeMenu = command{
	Command: chat.Command{Label: text.JudgeMenu},
	private: true,
	run:     whereAllowed(func(c *call) (chat.Reply, error) { return c.judgeCode(c.postedCode()) }),
}

// judgeAgain judges the code that a reply carries.
var judgeAgain = whereAllowed(func(c *call) (chat.Reply, error) { return c.judgeCode(c.carriedCode()) })

// judgeForm opens the form with the code that a reply carries, or takes the form back.
var judgeForm = whereAllowed(func(c *call) (chat.Reply, error) {
	typed, hasCode := c.Values[codeField.name]
	s, err := pasted(typed.String), error(nil)
	if !hasCode {
		s, err = c.carriedCode()
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !c.Submitted:
		return c.openCodeForm(s), nil
	}
	if named := c.value(text.ProblemOption).String; named != "" {
		if c.state.Problem, err = problems.Lookup(named); err != nil {
			return c.notUnderstood(s, err)
		}
	}
	return c.judgeCode(s, nil)
})

func languageOption() chat.Option {
	option := chat.Option{Label: text.LanguageOption, Kind: chat.StringOption}
	for _, l := range chatLanguages {
		option.Choices = append(option.Choices, chat.Choice{Name: text.Verbatim(l.Name), Value: l.Extensions[0][1:]})
	}
	return option
}

// whereAllowed guards every way in which code can arrive. Elsewhere it offers inputs to run by hand.
func whereAllowed(run func(*call) (chat.Reply, error)) answer {
	return func(_ context.Context, c *call) (chat.Reply, error) {
		why := c.queue.closedAt(c.Place)
		if why.IsEmpty() {
			reply, err := run(c)
			reply.Update = c.isPress() && reply.Form == nil
			return reply, err
		}
		reply := chat.Apology(text.Join(" ", why, text.RunItYourself), c.Lang)
		if aListedProblem(c.state) {
			reply.Rows = [][]chat.Button{{c.judgeButton("🩺", text.CounterexampleButton, button.Counterexamples, 0)}}
		}
		return reply, nil
	}
}

func (c *call) isPress() bool { return c.Command == "" && !c.Submitted }

var (
	problemField = field{name: text.ProblemOption.Key(), label: text.ProblemField, hint: text.ProblemHint, optional: true}
	codeField    = field{name: "code", label: text.CodeField, hint: text.CodeHint}
	sampleField  = field{name: text.SampleOption.Key(), label: text.SampleField, hint: text.SampleOption.Description, optional: true}
)

// openCodeForm asks for what is not yet known, and for the code again if it fits.
func (c *call) openCodeForm(s submission) chat.Reply {
	form := &chat.Form{ID: formID(c.judgeState(c.state.Index), button.JudgeForm), Title: "/" + text.JudgeCommand.Name.In(c.Lang)}
	isListed := aListedProblem(c.state)
	if !isListed && c.rules == "" {
		form.Fields = append(form.Fields, problemField.filled("", c.Lang))
		form.Fields[0].OneLine = true
	}
	if fitsField(s.code) {
		form.Fields = append(form.Fields, codeField.filled(s.code, c.Lang))
	}
	if !isListed {
		form.Fields = append(form.Fields, rulesField.filled(c.rules, c.Lang))
	}
	if !isListed && fitsField(s.sample) {
		form.Fields = append(form.Fields, sampleField.filled(s.sample, c.Lang))
	}
	return chat.Reply{Form: form}
}

// judgeCode asks for whatever it would have to guess, and then judges.
func (c *call) judgeCode(s submission, unreadable error) (chat.Reply, error) {
	if unreadable != nil {
		return chat.Reply{}, unreadable
	}
	if chosen := numberedLanguage(c.state.Index); chosen != nil {
		s.language = chosen
	}
	if typed, given := c.Values[sampleField.name]; given {
		s.sample = typed.String
	}
	unknown := c.nameProblem(s.talk)
	judged, err := c.judgedProblem(c.ticket.ctx, s.sample)
	if err != nil {
		return c.notUnderstood(s, err)
	}
	switch {
	case s.language != nil && !slices.Contains(c.languagesHere(), s.language):
		return chat.Reply{}, text.LanguageLacking(s.language.Name, c.languageNames())
	case judged == nil:
		return c.carrying(s, text.Join("\n", unknown, text.WhichProblemOfCode).In(c.Lang), c.judgeButton("✏️", text.NameProblemButton, button.JudgeForm, s.chosenLanguage())), nil
	case s.language == nil:
		return c.askLanguage(s), nil
	}
	report, err := c.runJob(s)
	if refused, ok := errors.AsType[program.BuildError](err); ok {
		return c.notCompiled(s, refused), nil
	}
	if why, worded := errors.AsType[text.Text](err); worded {
		return c.notJudged(s, why), nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.verdict(s, report), nil
}

// runJob judges in the queue, which has a time limit of its own. So a problem by rules is made anew for it.
func (c *call) runJob(s submission) (stress.Report, error) {
	c.ticket.freeSlot()
	defer budget.Pause(c.ticket.ctx)()
	source := program.Source{Name: s.file().Name, Code: s.code, Language: s.language}
	return c.queue.judge(c.Request, source, func() (*engine.Problem, error) {
		ctx, cancel := context.WithTimeout(c.Running, jobTime+time.Second)
		c.ticket.undo = append(c.ticket.undo, cancel) // the verdict draws its input
		return c.judgedProblem(ctx, s.sample)
	})
}

// nameProblem takes the one that some talk or the thread's name speaks of, if nothing else tells. It says if that is not listed.
func (c *call) nameProblem(talk string) (unknown text.Text) {
	if c.rules != "" || c.state.Problem != nil {
		return unknown
	}
	named := problems.Named(append([]string{talk}, c.allClues()...)...)
	if c.state.Problem = named.Only(); named.Unlisted != "" {
		return text.UnknownProblem(named.Unlisted)
	}
	return unknown
}

// judgedProblem returns the problem that makes the inputs, or nil if there is none yet.
func (c *call) judgedProblem(ctx context.Context, sample string) (*engine.Problem, error) {
	if err := c.compileRules(); err != nil || c.rules == "" {
		return c.state.Problem, err
	}
	if strings.TrimSpace(sample) == "" {
		return nil, text.SampleNeeded
	}
	sample, err := paste.Sample(sample, c.state.Problem)
	if err != nil {
		return nil, err
	}
	return rules.Like(ctx, c.rules, sample)
}

func (c *call) languagesHere() []*program.Language {
	return slices.DeleteFunc(slices.Clone(chatLanguages), func(l *program.Language) bool { return l.Missing(c.queue.machine) != "" })
}

func (c *call) languageNames() string {
	var names []string
	for _, l := range c.languagesHere() {
		names = append(names, l.Name)
	}
	return cmp.Or(strings.Join(names, ", "), "—")
}

// notUnderstood is for a problem, rules or a sample that ✏️ Fix can mend.
func (c *call) notUnderstood(s submission, err error) (chat.Reply, error) {
	why, worded := errors.AsType[text.Text](err)
	if !worded {
		return chat.Reply{}, err
	}
	reply := c.carrying(s, "⚠️ "+why.In(c.Lang), c.judgeButton("✏️", text.FixButton, button.JudgeForm, s.chosenLanguage()))
	reply.Refused = true
	return reply, nil
}

func (c *call) askLanguage(s submission) chat.Reply {
	var buttons []chat.Button
	for _, l := range c.languagesHere() {
		buttons = append(buttons, c.judgeButton("", text.Verbatim(l.Name), button.JudgeAgain, languageNumber(l)))
	}
	return c.carrying(s, text.WhichLanguage.In(c.Lang), buttons...)
}

// notJudged keeps the code, so that sending it again takes one press.
func (c *call) notJudged(s submission, why text.Text) chat.Reply {
	reply := c.carrying(s, "⚠️ "+why.In(c.Lang), c.againButtons(s)...)
	reply.Refused = true
	return reply
}

func (c *call) againButtons(s submission) []chat.Button {
	return append([]chat.Button{c.judgeButton("🔁", text.JudgeAgainButton, button.JudgeAgain, 0)}, c.fixButton(s)...)
}

// carrying is a private reply that holds all that was sent.
func (c *call) carrying(s submission, content string, buttons ...chat.Button) chat.Reply {
	reply := chat.Reply{Message: chat.Message{Content: lines(content, rulesLine(c.rules)), Files: []chat.File{s.file()}}, Private: true}
	if s.sample != "" {
		reply.Files = append(reply.Files, textFile(sampleFile, s.sample))
	}
	if len(buttons) > 0 {
		reply.Rows = [][]chat.Button{buttons}
	}
	return reply
}

// chosenLanguage is the number of the language if the code alone would not tell it. Otherwise the form may get code in another.
func (s submission) chosenLanguage() int {
	if plainLanguage(s.code) == s.language {
		return 0
	}
	return languageNumber(s.language)
}

func (c *call) fixButton(s submission) []chat.Button {
	if !fitsField(s.code) {
		return nil
	}
	return []chat.Button{c.judgeButton("✏️", text.FixButton, button.JudgeForm, s.chosenLanguage())}
}

func (c *call) judgeButton(emoji string, label text.Text, action button.Action, language int) chat.Button {
	return chat.Button{Emoji: emoji, Label: label.In(c.Lang), ID: pack(c.judgeState(language)).For(action)}
}

func (c *call) judgeState(language int) button.State {
	return c.fresh(button.State{Problem: c.options().Problem, Flags: button.Private, Index: language})
}
