package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"escapebot/internal/chat"
	"escapebot/internal/text"
)

var refusals = map[chat.Refusal]text.Text{
	chat.UnknownChannel:    text.Deleted,
	chat.UnknownMessage:    text.Deleted,
	chat.MissingAccess:     text.NoAccess,
	chat.MissingPermission: text.NoPermission,
	chat.WrongChannelType:  text.NoThreadHere,
	chat.ThreadArchived:    text.Archived,
	chat.ThreadLocked:      text.Locked,
	chat.TooManyThreads:    text.TooManyOpen,
	chat.TitleModerated:    text.Moderated,
}

// share posts a solution in a thread, and turns the button into a link to it.
// Presses at the same moment do the work once; on other replicas, Post's keys
// and Discord's one thread to a message see to it that nothing appears twice.
func share(ctx context.Context, c *call) (chat.Reply, error) {
	reply, err, _ := c.sharing.Do(string(c.Message.ID), func() (any, error) { return c.share(ctx) })
	return reply.(chat.Reply), err
}

func (c *call) share(ctx context.Context) (chat.Reply, error) {
	p, err := c.parcel(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	obstacle, private := c.obstacle(), false
	if obstacle == (text.Text{}) {
		// The timeout is for searching. Calls to Discord have deadlines of their own.
		link, err := c.publish(context.WithoutCancel(ctx), p)
		if err == nil {
			return chat.Reply{Message: p.linked(link), Update: true}, nil
		}
		refusal, _ := errors.AsType[chat.Refusal](err)
		obstacle = cmp.Or(refusals[refusal], text.NoResponse)
		private = refusal == chat.ThreadLocked || refusal == chat.ThreadArchived // closed to new messages
	}
	p.writeUp.Content = lines(p.writeUp.Content, small(text.NotShared(obstacle).In(c.state.Lang)))
	return chat.Reply{Message: p.writeUp, Private: private}, nil
}

// obstacle tells why no thread can be used here, if that is known without trying.
func (c *call) obstacle() text.Text {
	needed := chat.ViewChannel | chat.SendInThreads | chat.AttachFiles
	switch c.Place.Kind {
	case chat.DM:
		return text.InDM
	case chat.Uninvited:
		return text.NotInvited
	case chat.Threadless:
		return text.NoThreadHere
	case chat.Channel:
		needed |= chat.CreateThreads
		if c.Message.Private {
			needed |= chat.SendMessages
		}
	case chat.Thread, chat.NoBotUser:
	}
	var missing []string
	for _, permission := range []struct {
		bit  chat.Permission
		name text.Text
	}{
		{chat.ViewChannel, text.ViewChannel},
		{chat.SendMessages, text.SendMessages},
		{chat.AttachFiles, text.AttachFiles},
		{chat.CreateThreads, text.CreateThreads},
		{chat.SendInThreads, text.SendInThreads},
	} {
		if needed&^c.Place.Permissions&permission.bit != 0 {
			missing = append(missing, "**"+permission.name.In(c.state.Lang)+"**")
		}
	}
	if len(missing) == 0 {
		return text.Text{}
	}
	return text.LacksPermission(strings.Join(missing, ", "))
}

// publish posts the parcel in the thread that the press came from, or in a new one, and returns its link.
func (c *call) publish(ctx context.Context, p parcel) (link string, err error) {
	key := func(part string) string { return part + string(c.Message.ID) }
	thread := c.Place.Channel
	if c.Place.Kind != chat.Thread {
		thread = c.Message.ID
		if c.Message.Private {
			if thread, err = c.Discord.Post(ctx, c.Place.Channel, key("p"), p.public); err != nil {
				return "", err
			}
		}
		if err := c.Discord.StartThread(ctx, c.Place.Channel, thread, p.title); err != nil && !errors.Is(err, chat.ThreadExists) {
			return "", err
		}
	}
	first, err := c.Discord.Post(ctx, thread, key("w"), p.writeUp)
	if err == nil && p.steppable {
		_, err = c.Discord.Post(ctx, thread, key("r"), p.public)
	}
	return fmt.Sprintf("https://discord.com/channels/%s/%s/%s", c.Place.Guild, thread, first), err
}
