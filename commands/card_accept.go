package commands

import (
	"cmp"
	"context"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
)

// This file lets the author of shared code say that the real judge accepted it, and take that back.
// Each press adds a message to the thread, and the last one counts.

// acceptButton makes a message in a card's thread a record: of shared code or, if the links name that, of the end of its mark.
func acceptButton(lang text.Lang, links button.Links) [][]chat.Button {
	s := button.State{Lang: lang, Links: links}
	return [][]chat.Button{{{Emoji: "🏅", Label: text.Say("Mark as accepted", "통과한 코드로 표시").In(lang), ID: s.For(button.Accept)}}}
}

func markAccepted(_ context.Context, c *call) (chat.Reply, error) {
	s := c.state
	s.Shared = cmp.Or(s.Shared, c.Message.ID)
	author, code := mention(s.Author), chat.Link(c.Place.Guild, c.Place.Channel, s.Shared)
	switch why := c.thread.unreadable(); {
	case s.Author != c.User:
		return chat.Reply{}, text.Say("Only %s, who shared this code, can say whether it was accepted.", "통과 여부는 코드를 공유한 사람(%s)만 표시할 수 있어요.", author)
	case c.action == button.Retract:
		said := text.Say("↩️ %s no longer says that [this code](%s) was accepted.", "↩️ %s 님이 [이 코드](%s)의 통과 표시를 취소했어요.", author, code)
		return chat.Reply{Message: chat.Message{Content: said.In(s.Lang), Rows: acceptButton(s.Lang, s.Links)}}, nil
	case !why.IsEmpty():
		return chat.Reply{}, why
	case c.Place.Kind != chat.Thread:
		return chat.Reply{}, text.Say("Code counts only in its card's thread. Share it there first.", "코드는 카드의 스레드에 있어야 쓸 수 있어요. 먼저 스레드에 공유해 주세요.")
	}
	said := text.Say("🏅 %s says that the real judge accepted [this code](%s).", "🏅 %s 님의 [이 코드](%s)는 실제 채점에서 통과했대요.", author, code)
	takeBack := chat.Button{Emoji: "↩️", Label: text.Say("Take that back", "표시 취소").In(s.Lang), ID: s.For(button.Retract)}
	return chat.Reply{Message: chat.Message{Content: said.In(s.Lang), Rows: [][]chat.Button{{takeBack}}}}, nil
}

var mayBeMarked = text.Say("If the real judge accepted it, its author can press 🏅.", "실제 채점에서 통과했다면 공유한 사람이 🏅 버튼을 눌러 주세요.")
