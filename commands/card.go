package commands

import (
	"context"
	"errors"
	"strings"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/commands/card"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
)

// This file writes a card, and posts it.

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

// postCard puts a card in the thread that it was made in, or else in a new one. The reply is for its author alone.
// Where the bot cannot post, the card follows that reply, and has no thread.
func postCard(ctx context.Context, c *call, a assignment, key chat.ID) (chat.Reply, error) {
	m, err := cardMessage(ctx, c, a)
	if err == nil {
		err = c.thread.checkRoom(ctx, searchTime)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	needed := toPostIn(c.Place.Kind != chat.Thread, true)
	obstacle := obstacleAt(c.Place, needed)
	if lacks := lacking(needed, c.Place.Member); obstacle.IsEmpty() && !lacks.IsEmpty() {
		return chat.Reply{}, text.Say("To post a card here, you would need %s.", "여기에 카드를 올리려면 %s 권한이 있어야 해요.", lacks)
	}
	if !obstacle.IsEmpty() {
		reply := told(c, threadless(obstacle), "")
		reply.Then = &chat.Reply{Message: m}
		return reply, nil
	}

	ctx = context.WithoutCancel(ctx) // calls to Discord have deadlines of their own
	id, err := c.Discord.Post(ctx, c.Place.Channel, "c"+string(key), m)
	if err != nil {
		return chat.Reply{}, text.Say("The card was not posted: %s.", "카드를 올리지 못했어요. %s.", whyRefused(err))
	}
	if c.Place.Kind != chat.Thread {
		err = c.Discord.StartThread(ctx, c.Place.Channel, id, threadName(a, c.Lang))
	}
	if err != nil && !errors.Is(err, chat.ThreadExists) {
		return told(c, threadless(whyRefused(err)), chat.Link(c.Place.Guild, c.Place.Channel, id)), nil
	}
	next := text.Say("In its thread, `/solve`, `/check` and `/judge` need no `problem`.", "이 스레드에서는 `/풀이`, `/채점`, `/제출`에 `문제`를 적지 않아도 돼요.")
	if why := c.thread.unreadable(); !why.IsEmpty() {
		next = text.Join(" ", why, onlyButtons)
	}
	return told(c, text.Join(" ", cardIsPosted, next), chat.Link(c.Place.Guild, c.thread.store().ThreadOf(id), id)), nil
}

func threadName(a assignment, lang text.Lang) string {
	if a.listed != nil {
		return shorten(a.listed.Name().In(lang), chat.MaxLabel)
	}
	return shorten(ownThread+a.Title, chat.MaxLabel)
}

// checkRoom keeps a thread to one problem, so that a command there cannot mean another.
func (t thread) checkRoom(ctx context.Context, within time.Duration) error {
	switch found, isFull := t.search(ctx, within); {
	case found != nil:
		return text.Say("This thread has its problem already: %s\nFor another, use `/problem` in a channel, or in a new forum post.",
			"이 스레드에는 이미 문제가 있어요: %s\n다른 문제는 채널이나 새 포럼 포스트에서 `/문제`로 올려 주세요.", chat.Link(t.Place.Guild, found.Channel, found.ID))
	case isFull:
		return text.Say("I look for a card only among a thread's first %d messages, and this one has more. Use `/problem` in a channel, or in a new forum post.",
			"카드는 스레드의 처음 메시지 %d개에서만 찾는데, 이 스레드는 그보다 길어요. 채널이나 새 포럼 포스트에서 `/문제`를 써 주세요.", chat.Page)
	default:
		return nil
	}
}

// saveCard changes the card that a preview was made from.
func saveCard(ctx context.Context, c *call, a assignment) (chat.Reply, error) {
	m, err := cardMessage(ctx, c, a)
	if err != nil {
		return chat.Reply{}, err
	}
	if why := obstacleAt(c.Place, chat.ViewChannel|chat.AttachFiles); !why.IsEmpty() {
		return chat.Reply{}, notSaved(why)
	}
	ctx = context.WithoutCancel(ctx)
	channel, err := c.thread.store().ChannelOf(ctx, c.state.Card)
	if err == nil {
		err = c.Discord.Edit(ctx, channel, c.state.Card, m)
	}
	if err != nil {
		return chat.Reply{}, notSaved(whyRefused(err))
	}
	return told(c, cardIsSaved, chat.Link(c.Place.Guild, channel, c.state.Card)), nil
}

// told takes the place of a preview, or answers a command.
func told(c *call, news text.Text, link string) chat.Reply {
	reply := chat.Reply{Message: chat.Message{Content: "📌 " + news.In(c.Lang), Files: []chat.File{}}, Private: true, Update: c.Command == ""}
	if link != "" {
		reply.Rows = [][]chat.Button{{{Emoji: "🧵", Label: goThere.In(c.Lang), URL: link}}}
	}
	return reply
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

func notSaved(why text.Text) text.Text {
	return text.Say("I cannot change the card from this preview: %s. If the card is still there, press its own ✏️ Edit. ✏️ Fix here has what you typed, to copy.",
		"이 미리보기에서는 카드를 고칠 수 없어요. %s. 카드가 남아 있다면 카드의 ✏️ 수정을 눌러 주세요. 적어 둔 내용은 여기의 ✏️ 고치기에서 복사할 수 있어요.", why)
}

func threadless(why text.Text) text.Text {
	return text.Join(" ", cardIsPosted, text.Say("It has no thread: %s.", "스레드는 만들지 못했어요. %s.", why), onlyButtons)
}

var (
	cardIsPosted  = text.Say("The card is posted.", "카드를 올렸어요.")
	goThere       = text.Say("Go there", "바로 가기")
	cardIsSaved   = text.Say("The card is changed.", "카드를 고쳤어요.")
	onlyButtons   = text.Say("The card's ▶️, 🧪 and ✏️ buttons do not need that.", "그래도 카드의 ▶️, 🧪, ✏️ 버튼은 쓸 수 있어요.")
	guessedOnCard = text.Say("These limits are guessed from the samples. The card's author can correct them with ✏️.", "이 제한은 예제를 보고 짐작한 거예요. 카드를 올린 사람이 ✏️ 버튼으로 고칠 수 있어요.")
)
