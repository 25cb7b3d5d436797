package commands

import (
	"context"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/commands/card"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
)

// This file writes a card.

// cardMessage has no embed, which takes one more permission outside an interaction.
func cardMessage(ctx context.Context, c *call, a assignment) (m chat.Message, err error) {
	const narrow = 40 // characters in a sample's line; the file has it whole
	by := text.Join(" · ", judgeName(a.site()), text.Say("Posted by %s", "%s 님이 올렸어요", mention(c.User)))
	head, foot := lines("## 📌 "+a.name().In(c.Lang), small(by.In(c.Lang))), rulesLine(strings.TrimSpace(a.Rules))
	if a.listed != nil {
		head = lines(head, shorten(a.listed.Statement.In(c.Lang), chat.MaxContent/2))
	}
	if a.Guessed {
		foot = lines(foot, small(guessedOnCard.In(c.Lang)))
	}
	foot = lines(foot, small(text.Join(" ", whoAnswers(a), codeIsOff(c)).In(c.Lang)))
	m.Content = lines(head, foot)
	for _, exhibit := range sampleExhibits(a.samples(ctx)[:1]) {
		shown := strings.Join(stress.Excerpt(exhibit.Content, narrow), "\n")
		if head = lines(head, exhibit.Label.In(c.Lang), codeBlock(shown)); fitsMessage(lines(head, foot)) {
			m.Content = lines(head, foot)
		}
	}

	s := button.State{Lang: c.Lang, Problem: a.listed, Links: button.Links{Author: c.User}}
	offer := func(emoji string, label text.Text, action button.Action) chat.Button {
		return chat.Button{Emoji: emoji, Label: label.In(c.Lang), ID: s.For(action), Primary: action == button.CardJudge}
	}
	m.Rows = [][]chat.Button{{
		offer("▶️", text.Say("Solve an input", "입력 풀기"), button.CardSolve),
		offer("🧪", text.Say("Judge my code", "내 코드 채점"), button.CardJudge),
		offer("📊", text.Say("Compare", "비교"), button.Compare),
		offer("✏️", text.Say("Edit", "수정"), button.EditCard),
	}}
	m.Files, err = a.files()
	return m, err
}

func whoAnswers(a assignment) text.Text {
	switch {
	case a.listed != nil:
		return text.Say("I know this problem, and give the answers myself.", "봇이 아는 문제라서 정답은 봇이 구해요.")
	case a.hasSolver():
		return text.Say("The rules give the answers.", "정답은 규칙으로 구해요.")
	case a.hasCode():
		return text.Say("The accepted code behind the spoiler gives the answers.", "정답은 스포일러로 가린 통과 코드로 구해요.")
	default:
		return text.Say("The first shared code that is marked as accepted, and passes the samples, gives the answers.",
			"정답은 공유된 코드 중 통과 표시가 있고 예제도 맞는 첫 코드로 구해요.")
	}
}

// codeIsOff is empty where code is run.
func codeIsOff(c *call) text.Text {
	why := c.handler.queue.closedAt(c.Place)
	if why.IsEmpty() {
		return why
	}
	return text.Join(" ", why, text.Say("So 🧪, 📊 and answers from accepted code are off.", "그래서 🧪, 📊 버튼과 통과 코드로 답을 구하는 기능은 꺼져 있어요."))
}

// onCard is for a button that stands on a card. A card's line of rules is not one that was typed.
func onCard(run answer) answer {
	return func(ctx context.Context, c *call) (chat.Reply, error) {
		if c.found = card.Of(ctx, c.Message); c.found == nil {
			return chat.Reply{}, text.UnknownButton
		}
		c.rules, c.state = "", c.fresh(button.State{Problem: c.found.Listed(), Links: button.Links{Card: c.found.ID}})
		return run(ctx, c)
	}
}

var guessedOnCard = text.Say("These limits are guessed from the samples. The card's author can correct them with ✏️.", "이 제한은 예제를 보고 짐작한 거예요. 카드를 올린 사람이 ✏️ 버튼으로 고칠 수 있어요.")
