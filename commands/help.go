package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

var helpCommand = command{
	Command: chat.Command{Label: helpLabel, Options: []chat.Option{problemOption(false)}},
	private: true,
	run: func(_ context.Context, c *call) (chat.Reply, error) {
		switch {
		case c.state.Problem != nil:
			return chat.Reply{Message: helpOn(c.state)}, nil
		case asksForRules(c.value(problemLabel).String):
			return chat.Reply{Message: courseContents(c.Lang)}, nil
		}
		example := strings.Join(strings.Fields(problems.Default.Example), " ")
		return chat.Reply{Message: chat.Message{Content: help(example).In(c.Lang), Embed: catalogue(c.Lang)}}, nil
	},
}

// rulesNames are what /help takes for the page on rules. A phone may send a suggestion's name.
func rulesNames() (names []string) {
	for _, lang := range []text.Lang{text.English, text.Korean} {
		names = append(names, rulesOption.Name.In(lang), rulesTopic.In(lang))
	}
	return names
}

func asksForRules(typed string) bool {
	return slices.Contains(rulesNames(), strings.ToLower(strings.TrimSpace(typed)))
}

func mayAskForRules(typed string) bool {
	return slices.ContainsFunc(rulesNames(), func(name string) bool { return strings.HasPrefix(name, strings.ToLower(typed)) })
}

// catalogue lists the problems by kind, with a line for each judge. It leaves the titles out if there is no room for them.
func catalogue(lang text.Lang) string {
	list := func(name func(*solver.Listing) string) string {
		var all []string
		for _, family := range problems.Families {
			all = append(all, "**"+family.Name.In(lang)+"**")
			for judge, listings := range family.ByJudge {
				var names []string
				for _, p := range listings {
					names = append(names, name(p))
				}
				all = append(all, judge.Name().In(lang)+": "+strings.Join(names, " · "))
			}
		}
		return lines(all...)
	}
	titled := list(func(p *solver.Listing) string { return fmt.Sprintf("`%s` %s", p.ID.Short(), p.Listed().In(lang)) })
	if utf8.RuneCountInString(titled) <= chat.MaxEmbed {
		return titled
	}
	return list(func(p *solver.Listing) string { return "`" + p.ID.Short() + "`" })
}

func helpOn(s button.State) chat.Message {
	p := s.Problem
	parts := []string{"**" + p.Name().In(s.Lang) + "**", p.Statement.In(s.Lang), "**" + inputHeading.In(s.Lang) + "**"}
	described := p.In.Layout()
	if !p.Layout.IsEmpty() {
		described = []text.Text{p.Layout}
	}
	for _, part := range described {
		parts = append(parts, "- "+part.In(s.Lang))
	}
	parts = append(parts, "**"+outputHeading.In(s.Lang)+"**", p.DescribeOutput().In(s.Lang), "**"+exampleHeading.In(s.Lang)+"**", codeBlock(p.Example))
	if line := problems.AsRules(p); line != "" {
		parts = append(parts, "**"+asRules.In(s.Lang)+"**", codeBlock(line))
	}
	solveIt := chat.Button{Emoji: "▶️", Label: exampleButton.In(s.Lang), ID: s.For(button.Example), Primary: true}
	return chat.Message{Content: lines(parts...), Rows: [][]chat.Button{{solveIt}}}
}

var (
	helpLabel = text.Label{Name: text.Say("help", "도움말"),
		Description: text.Say("What this bot does, its problems, and their rules", "사용법과 문제 목록, 문제별 규칙을 알려 줘요")}
	inputHeading   = text.Say("Input", "입력")
	outputHeading  = text.Say("Output", "출력")
	exampleHeading = text.Say("Example", "예제")
	exampleButton  = text.Say("Solve the example", "예제 풀기")
	rulesTopic     = text.Say("rules · any search in one line", "규칙 · 어떤 탐색이든 한 줄로")
	asRules        = text.Say("As rules", "규칙으로 쓰면")
)

func help(example string) text.Text {
	return text.Say("**Paste an input, get the answer.** I solve the search problems below, and any search on a grid, a graph or numbers that you describe in a line of rules.\n"+
		"```\n/solve board: %s\n```\n"+
		"- `/solve` gives the judge's answer and a replay. Without `board` or `file` it opens a multi-line form. `spoiler` lets the others try first.\n"+
		"- `/help problem:rules` is a short course on the `rules` option, for a problem that is not listed.\n"+
		"- `/help problem:2206` gives one problem's rules, its layout and an example.\n"+
		"- `/check` judges your answer and says why it is wrong.\n"+
		"- `/judge` runs your code and finds a counterexample.\n"+
		"- `/problem` posts a card and a thread for any problem, from a sample and accepted code.\n"+
		"- `/counterexample` gives inputs to run yourself, and looks for the mistake in your outputs.\n"+
		"- `/play` lets everyone play a board, yours or a new one.\n"+
		"- **Apps → Solve board** and **Apps → Judge code** work on any message.\n"+
		"-# A request may hold 25 inputs and a file of 4 MiB. I run only code that is sent to me, in a sandbox, and only in servers where my operator allows it.",
		"**입력을 붙여 넣으면 답을 알려 드려요.** 아래의 탐색 문제와, 규칙 한 줄로 적은 격자·그래프·수 탐색 문제를 풀 수 있어요.\n"+
			"```\n/풀이 보드: %s\n```\n"+
			"- `/풀이` 정답과 풀이 과정을 보여 줘요. `보드`와 `파일`을 비워 두면 여러 줄 입력 창이 열리고, `스포일러`를 켜면 답을 가려 줘요.\n"+
			"- `/도움말 문제:규칙` 목록에 없는 문제를 `규칙` 옵션으로 푸는 법을 알려 줘요.\n"+
			"- `/도움말 문제:2206` 그 문제의 규칙과 입력 형식, 예제를 보여 줘요.\n"+
			"- `/채점` 내 답을 채점하고 틀린 이유를 알려 줘요.\n"+
			"- `/제출` 내 코드를 실행해서 반례를 찾아 줘요.\n"+
			"- `/문제` 예제와 통과한 코드만 있으면 어떤 문제든 카드로 올리고 스레드를 열어요.\n"+
			"- `/반례` 직접 돌려 볼 입력을 주고, 그 출력을 보고 원인을 짚어 줘요.\n"+
			"- `/게임` 붙여 넣은 보드나 새 보드를 다 같이 직접 풀어 봐요.\n"+
			"- **앱 → 보드 풀기**와 **앱 → 코드 채점**은 어느 메시지에서나 쓸 수 있어요.\n"+
			"-# 입력은 한 번에 25개, 파일은 4 MiB까지예요. 코드는 봇에게 보낸 것만, 운영자가 허용한 서버에서만, 샌드박스 안에서 실행해요.", example)
}
