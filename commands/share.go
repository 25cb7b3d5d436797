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
	chat.UnknownChannel:             text.Deleted,
	chat.UnknownMessage:             text.Deleted,
	chat.MissingAccess:              text.NoAccess,
	chat.MissingPermission:          text.NoPermission,
	chat.WrongChannelType:           text.NoThreadHere,
	chat.ThreadArchived:             text.Archived,
	chat.ThreadLocked:               text.Locked,
	chat.TooManyThreads:             text.TooManyOpen,
	chat.TooManyAnnouncementThreads: text.TooManyOpen,
	chat.MessageModerated:           text.PostModerated,
	chat.TitleModerated:             text.Moderated,
}

// share posts a solution in a thread, and turns the button into a link to it.
func share(ctx context.Context, c *call) (chat.Reply, error) {
	return c.shareOnce(ctx, c.prepareSharing)
}

// shareOnce does the work once for presses at the same moment. On other replicas, Post's keys
// and Discord's one thread to a message see to it that nothing appears twice.
func (c *call) shareOnce(ctx context.Context, prepare func(context.Context) (sharing, error)) (chat.Reply, error) {
	reply, err, _ := c.shares.Do(string(c.Message.ID), func() (any, error) { return c.share(ctx, prepare) })
	return reply.(chat.Reply), err
}

func (c *call) share(ctx context.Context, prepare func(context.Context) (sharing, error)) (chat.Reply, error) {
	p, err := prepare(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	obstacle, private := c.obstacle(), false
	if lacks := c.lacking(c.Place.Member); obstacle.IsEmpty() && lacks != "" {
		obstacle, private = text.MemberLacks(lacks), true
	}
	if obstacle.IsEmpty() {
		// The timeout is for searching. Calls to Discord have deadlines of their own.
		link, err := c.publish(context.WithoutCancel(ctx), p)
		if err == nil {
			return chat.Reply{Message: p.linked(c.linkButton(link, c.state.Lang)), Update: true}, nil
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
	switch c.Place.Kind {
	case chat.DM:
		return text.InDM
	case chat.Uninvited:
		return text.NotInvited
	case chat.NoBotUser:
		return text.NoBotUser
	case chat.Threadless:
		return text.NoThreadHere
	case chat.Channel, chat.Thread:
	}
	if lacks := c.lacking(c.Place.Permissions); lacks != "" {
		return text.LacksPermission(lacks)
	}
	return text.Text{}
}

// lacking names the permissions that sharing takes here, and that are not among those granted.
// The bot does on a member's behalf only what that member could do.
func (c *call) lacking(granted chat.Permission) string {
	needed := chat.ViewChannel | chat.SendInThreads | chat.AttachFiles
	if c.Place.Kind == chat.Channel {
		if needed |= chat.CreateThreads; c.Message.Private {
			needed |= chat.SendMessages
		}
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
		if needed&^granted&permission.bit != 0 {
			missing = append(missing, "**"+permission.name.In(c.state.Lang)+"**")
		}
	}
	return strings.Join(missing, ", ")
}

// publish posts the write-up in the thread that the press came from, or in a new one, and returns its link.
func (c *call) publish(ctx context.Context, p sharing) (link string, err error) {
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
	if err == nil && p.steppable && (c.Place.Kind != chat.Thread || c.Message.Private) {
		_, err = c.Discord.Post(ctx, thread, key("r"), p.public)
	}
	return fmt.Sprintf("https://discord.com/channels/%s/%s/%s", c.Place.Guild, thread, first), err
}
