package commands

import (
	"context"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver/problems"
)

var judgeCommand = command{
	Command: chat.Command{Label: judgeLabel, Options: []chat.Option{
		problemOption(false), rulesOption, {Label: codeFileOption, Kind: chat.FileOption}, languageOption(),
		{Label: sampleOption, Kind: chat.StringOption},
	}},
	private: true,
	run: whereAllowed(func(ctx context.Context, c *call) (chat.Reply, error) {
		c.state.Language = program.ForTag(c.value(languageOptionLabel).String)
		file := c.value(codeFileOption).File
		if file == nil {
			j := newJob(c, submission{})
			if found, _ := c.thread.card(ctx, timeBeforeAForm); found != nil {
				c.state.Card, c.state.Problem = found.ID, found.Listed()
			}
			_ = j.nameProblem() // the form asks for it otherwise
			return j.receipt.form(), nil
		}
		s, err := c.inbox.filedCode(*file, "")
		if err != nil {
			return chat.Reply{}, err
		}
		return newJob(c, s).answer(ctx)
	}),
}

var (
	judgeMenu  = command{Command: chat.Command{Label: judgeMenuLabel}, private: true, run: judgeFrom(inbox.postedCode)}
	judgeAgain = judgeFrom(inbox.carriedCode)
	cardJudge  = onCard(whereAllowed(func(_ context.Context, c *call) (chat.Reply, error) {
		return newJob(c, submission{}).receipt.form(), nil
	}))
)

// judgeFrom judges the code in the message that was picked, or pressed on.
func judgeFrom(find func(inbox) (submission, error)) answer {
	return whereAllowed(func(ctx context.Context, c *call) (chat.Reply, error) {
		s, err := find(c.inbox)
		if err != nil {
			return chat.Reply{}, err
		}
		return newJob(c, s).answer(ctx)
	})
}

// judgeForm opens the form with the code that a reply carries, or takes the form back.
var judgeForm = whereAllowed(func(ctx context.Context, c *call) (_ chat.Reply, err error) {
	typed, hasCode := c.Values[codeField.name]
	s := pasted(typed.String)
	if !hasCode {
		if s, err = c.inbox.carriedCode(); err != nil {
			return chat.Reply{}, err
		}
	}
	j := newJob(c, s)
	if !c.Submitted {
		return j.receipt.form(), nil
	}
	if named := c.value(problemLabel).String; named != "" {
		if c.state.Problem, err = problems.Index.Lookup(named); err != nil {
			return j.receipt.refusal(err, j.receipt.edit(fixButton))
		}
	}
	return j.answer(ctx)
})

// whereAllowed guards every way in which code can arrive. Elsewhere it offers inputs to run by hand.
func whereAllowed(run answer) answer {
	return func(ctx context.Context, c *call) (chat.Reply, error) {
		why := c.handler.queue.closedAt(c.Place)
		if why.IsEmpty() {
			reply, err := run(ctx, c)
			reply.Update = c.Command == "" && !c.Submitted && reply.Form == nil
			return reply, err
		}
		instead := runItYourself
		if c.state.Card != "" && c.state.Problem == nil {
			instead = text.Say("On your own computer, `escapebot stress` takes the card's files.", "내 컴퓨터에서는 카드의 파일을 받아 `escapebot stress`로 채점할 수 있어요.")
		}
		reply := chat.Apology(text.Join(" ", why, instead), c.Lang)
		if aListedProblem(c.state) {
			reply.Rows = [][]chat.Button{{receipt{query: c.query}.button("🩺", counterexampleButton, button.Counterexamples, nil)}}
		}
		return reply, nil
	}
}

func languageOption() chat.Option {
	option := chat.Option{Label: languageOptionLabel, Kind: chat.StringOption}
	for _, l := range button.Languages {
		option.Choices = append(option.Choices, chat.Choice{Name: text.Verbatim(l.Name), Value: l.Extensions[0][1:]})
	}
	return option
}

var (
	judgeLabel = text.Label{Name: text.Say("judge", "제출"),
		Description: text.Say("Run your code, and get a verdict or a small counterexample", "내 코드를 실행해서 채점하고, 틀렸다면 작은 반례를 찾아 줘요")}
	judgeMenuLabel = text.Label{Name: text.Say("Judge code", "코드 채점")}
	codeFileOption = text.Label{Name: fileOption.Name,
		Description: text.Say("Your source file; leave it out to paste the code", "소스 파일이에요. 비워 두면 코드를 붙여 넣는 창이 열려요")}
	languageOptionLabel = text.Label{Name: text.Say("language", "언어"),
		Description: text.Say("Needed only if the code does not make it plain", "코드만 보고 알 수 없을 때만 고르면 돼요")}
	sampleOption = text.Label{Name: boardOption.Name,
		Description: text.Say("With rules: a sample input to model the tests on", "규칙으로 채점할 때, 테스트의 본보기가 될 예제 입력이에요")}
	counterexampleButton = text.Say("Get counterexamples", "반례 받기")
	runItYourself        = text.Say("`/counterexample` gives inputs that you can run yourself, and names the mistake from your outputs.",
		"대신 `/반례`로 받은 입력을 직접 돌려 보세요. 출력을 알려 주면 원인을 짚어 드려요.")
)
