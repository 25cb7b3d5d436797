package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/budget"
	"escapebot/internal/input/paste"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// Every reply of /judge is private, and carries the code as a file.

var judgeCommand = command{
	Command: chat.Command{Label: judgeCommandLabel, Options: []chat.Option{
		problemOption(false), rulesOption, {Label: codeFileOption, Kind: chat.FileOption}, languageOption(),
		{Label: sampleOption, Kind: chat.StringOption},
	}},
	private: true,
	run: whereAllowed(func(c *call) (chat.Reply, error) {
		c.state.Language = program.ForTag(c.value(languageOptionLabel).String)
		file := c.value(codeFileOption).File
		if file == nil {
			_ = c.nameProblem("") // the form asks for it otherwise
			return c.openCodeForm(submission{sample: c.value(sampleOption).String}), nil
		}
		return c.judgeCode(c.filedCode(*file, ""))
	}),
}

var judgeMenu = command{
	Command: chat.Command{Label: judgeMenuLabel},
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
		if c.state.Problem, err = problems.Index.Lookup(named); err != nil {
			return c.notUnderstood(s, err)
		}
	}
	return c.judgeCode(s, nil)
})

func languageOption() chat.Option {
	option := chat.Option{Label: languageOptionLabel, Kind: chat.StringOption}
	for _, l := range button.Languages {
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
		reply := chat.Apology(text.Join(" ", why, runItYourself), c.Lang)
		if aListedProblem(c.state) {
			reply.Rows = [][]chat.Button{{c.judgeButton("🩺", counterexampleButton, button.Counterexamples, nil)}}
		}
		return reply, nil
	}
}

func (c *call) isPress() bool { return c.Command == "" && !c.Submitted }

var (
	problemField = field{name: text.ProblemOption.Key(), label: problemFieldText, hint: problemHint, optional: true}
	codeField    = field{name: "code", label: codeFieldText, hint: codeHint}
	sampleField  = field{name: sampleOption.Key(), label: sampleFieldText, hint: sampleOption.Description, optional: true}
)

// openCodeForm asks for what is not yet known, and for the code again if it fits.
func (c *call) openCodeForm(s submission) chat.Reply {
	form := &chat.Form{ID: formID(c.judgeState(c.state.Language), button.JudgeForm), Title: "/" + judgeCommandLabel.Name.In(c.Lang)}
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
	s.language = cmp.Or(c.state.Language, s.language)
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
		return chat.Reply{}, languageLacking(s.language.Name, c.languageNames())
	case judged == nil:
		return c.carrying(s, text.Join("\n", unknown, whichProblemOfCode).In(c.Lang), c.judgeButton("✏️", nameProblemButton, button.JudgeForm, s.chosenLanguage())), nil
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
	return c.queue.judge(c.Request, source, func() (*solver.Problem, error) {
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
	named := problems.Index.Named(append([]string{talk}, c.allClues()...)...)
	if c.state.Problem = named.Only(); named.Unlisted != "" {
		return text.UnknownProblem(named.Unlisted)
	}
	return unknown
}

// judgedProblem returns the problem that makes the inputs, or nil if there is none yet.
func (c *call) judgedProblem(ctx context.Context, sample string) (*solver.Problem, error) {
	if err := c.compileRules(); err != nil || c.rules == "" {
		return c.state.Problem, err
	}
	if strings.TrimSpace(sample) == "" {
		return nil, sampleNeeded
	}
	sample, err := paste.Sample(problems.Index, sample, c.state.Problem)
	if err != nil {
		return nil, err
	}
	return rules.Like(ctx, c.rules, sample)
}

func (c *call) languagesHere() []*program.Language {
	return slices.DeleteFunc(slices.Clone(button.Languages), func(l *program.Language) bool { return l.Missing(c.queue.machine) != "" })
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
	reply := c.carrying(s, "⚠️ "+why.In(c.Lang), c.judgeButton("✏️", fixButton, button.JudgeForm, s.chosenLanguage()))
	reply.Refused = true
	return reply, nil
}

func (c *call) askLanguage(s submission) chat.Reply {
	var buttons []chat.Button
	for _, l := range c.languagesHere() {
		buttons = append(buttons, c.judgeButton("", text.Verbatim(l.Name), button.JudgeAgain, l))
	}
	return c.carrying(s, whichLanguage.In(c.Lang), buttons...)
}

// notJudged keeps the code, so that sending it again takes one press.
func (c *call) notJudged(s submission, why text.Text) chat.Reply {
	reply := c.carrying(s, "⚠️ "+why.In(c.Lang), c.againButtons(s)...)
	reply.Refused = true
	return reply
}

func (c *call) againButtons(s submission) []chat.Button {
	return append([]chat.Button{c.judgeButton("🔁", judgeAgainButton, button.JudgeAgain, nil)}, c.fixButton(s)...)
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

// chosenLanguage is nil if the code alone tells it, since the form may get code in another.
func (s submission) chosenLanguage() *program.Language {
	if plainLanguage(s.code) == s.language {
		return nil
	}
	return s.language
}

func (c *call) fixButton(s submission) []chat.Button {
	if !fitsField(s.code) {
		return nil
	}
	return []chat.Button{c.judgeButton("✏️", fixButton, button.JudgeForm, s.chosenLanguage())}
}

func (c *call) judgeButton(emoji string, label text.Text, action button.Action, language *program.Language) chat.Button {
	return chat.Button{Emoji: emoji, Label: label.In(c.Lang), ID: c.judgeState(language).For(action)}
}

func (c *call) judgeState(language *program.Language) button.State {
	return c.fresh(button.State{Problem: c.options().Problem, Flags: button.Private, Language: language})
}

var (
	fixButton         = text.Say("Fix", "고치기")
	judgeCommandLabel = text.Label{Name: text.Say("judge", "제출"),
		Description: text.Say("Run your code, and get a verdict or a small counterexample", "내 코드를 실행해서 채점하고, 틀렸다면 작은 반례를 찾아 줘요")}
	judgeMenuLabel = text.Label{Name: text.Say("Judge code", "코드 채점")}
	codeFileOption = text.Label{Name: text.FileOption.Name,
		Description: text.Say("Your source file; leave it out to paste the code", "소스 파일이에요. 비워 두면 코드를 붙여 넣는 창이 열려요")}
	languageOptionLabel = text.Label{Name: text.Say("language", "언어"),
		Description: text.Say("Needed only if the code does not make it plain", "코드만 보고 알 수 없을 때만 고르면 돼요")}
	sampleOption = text.Label{Name: text.BoardOption.Name,
		Description: text.Say("With rules: a sample input to model the tests on", "규칙으로 채점할 때, 테스트의 본보기가 될 예제 입력이에요")}
	codeFieldText        = text.Say("Code", "코드")
	codeHint             = text.Say("As you would submit it: Python, Java, C, C++ or JavaScript", "제출할 코드 그대로: Python, Java, C, C++, JavaScript")
	problemFieldText     = text.Say("Problem", "문제")
	sampleFieldText      = text.Say("Sample input", "예제 입력")
	problemHint          = text.Say("Its number, title or link, such as 2206 or pg1844", "번호나 제목, 링크 (예: 2206, pg1844)")
	nameProblemButton    = text.Say("Name the problem", "문제 입력하기")
	judgeAgainButton     = text.Say("Send it again", "다시 제출")
	counterexampleButton = text.Say("Get counterexamples", "반례 받기")
	runItYourself        = text.Say("`/counterexample` gives inputs that you can run yourself, and names the mistake from your outputs.",
		"대신 `/반례`로 받은 입력을 직접 돌려 보세요. 출력을 알려 주면 원인을 짚어 드려요.")
	sampleNeeded       = text.Say("With rules I need a sample input too, to model the tests on.", "규칙으로 채점하려면 테스트의 본보기가 될 예제 입력도 필요해요.")
	whichProblemOfCode = text.Say("Which problem is this code for?", "어느 문제의 코드인가요?")
	whichLanguage      = text.Say("Which language is this code in?", "어떤 언어로 작성한 코드인가요?")
)

func languageLacking(language, available string) text.Text {
	return text.Say("I cannot run %s here. I can run: %s. For another language, use `escapebot stress` on your own computer.",
		"여기서는 %s 코드를 실행할 수 없어요. 실행할 수 있는 언어: %s. 다른 언어는 내 컴퓨터에서 `escapebot stress`로 채점할 수 있어요.", language, available)
}
