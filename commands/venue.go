package commands

import (
	"context"
	"errors"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/card"
	"escapebot/internal/text"
	"escapebot/solver"
)

// venue is where 🧵 was pressed. It posts a sharing there, in the language of the message that is shared.
type venue struct {
	*chat.Request
	problem *solver.Problem
	lang    text.Lang
}

// post puts a sharing in a thread, and turns its button into a link to that. Where it cannot, the reply is the write-up.
func (v venue) post(ctx context.Context, p sharing) chat.Reply {
	needed := toPostIn(v.startsThread(p), v.Message.Private)
	obstacle, private := obstacleAt(v.Place, needed), false
	if lacks := lacking(needed, v.Place.Member); obstacle.IsEmpty() && !lacks.IsEmpty() {
		obstacle, private = youWouldNeed(lacks), true
	}
	if obstacle.IsEmpty() {
		// The timeout is for searching. Calls to Discord have deadlines of their own.
		link, err := v.publish(context.WithoutCancel(ctx), p)
		if err == nil {
			return chat.Reply{Message: p.linked(linkButton(link, v.Place, v.lang)), Update: true}
		}
		obstacle = whyRefused(err)
		private = errors.Is(err, chat.ThreadLocked) || errors.Is(err, chat.ThreadArchived) // closed to new messages
	}
	p.writeUp.Content = lines(p.writeUp.Content, small(notShared(obstacle).In(v.lang)))
	return chat.Reply{Message: p.writeUp, Private: private}
}

func (v venue) startsThread(p sharing) bool { return v.Place.Kind != chat.Thread && p.card == "" }

// publish posts the write-up in the thread that the press came from, in its card's, or in a new one, and returns its link.
func (v venue) publish(ctx context.Context, p sharing) (link string, err error) {
	key := func(part string) string { return part + string(v.Message.ID) }
	thread := card.Store{Place: v.Place}.ThreadOf(p.card)
	if v.startsThread(p) {
		thread = v.Message.ID
		if v.Message.Private {
			if thread, err = v.Discord.Post(ctx, v.Place.Channel, key("p"), p.public); err != nil {
				return "", err
			}
		}
		title := strings.ReplaceAll(lines(v.problem.Name().In(v.lang), v.UserName, lines(p.details...)), "\n", " · ")
		if err := v.Discord.StartThread(ctx, v.Place.Channel, thread, shorten(title, chat.MaxLabel)); err != nil && !errors.Is(err, chat.ThreadExists) {
			return "", err
		}
	}
	first, err := v.Discord.Post(ctx, thread, key("w"), p.writeUp)
	if err == nil && p.steppable && (v.Place.Kind != chat.Thread || v.Message.Private) {
		_, err = v.Discord.Post(ctx, thread, key("r"), p.public)
	}
	return chat.Link(v.Place.Guild, thread, first), err
}
