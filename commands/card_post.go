package commands

import (
	"context"
	"errors"
	"time"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

// This file posts a card, or changes one.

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

func notSaved(why text.Text) text.Text {
	return text.Say("I cannot change the card from this preview: %s. If the card is still there, press its own ✏️ Edit. ✏️ Fix here has what you typed, to copy.",
		"이 미리보기에서는 카드를 고칠 수 없어요. %s. 카드가 남아 있다면 카드의 ✏️ 수정을 눌러 주세요. 적어 둔 내용은 여기의 ✏️ 고치기에서 복사할 수 있어요.", why)
}

func threadless(why text.Text) text.Text {
	return text.Join(" ", cardIsPosted, text.Say("It has no thread: %s.", "스레드는 만들지 못했어요. %s.", why), onlyButtons)
}

var (
	cardIsPosted = text.Say("The card is posted.", "카드를 올렸어요.")
	goThere      = text.Say("Go there", "바로 가기")
	cardIsSaved  = text.Say("The card is changed.", "카드를 고쳤어요.")
	onlyButtons  = text.Say("The card's ▶️, 🧪 and ✏️ buttons do not need that.", "그래도 카드의 ▶️, 🧪, ✏️ 버튼은 쓸 수 있어요.")
)
