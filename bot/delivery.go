package bot

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

const (
	acknowledgeWithin = 3 * time.Second
	tokenLifetime     = 15 * time.Minute
	// quickUpload is the most bytes of files that are trusted to go up within that time.
	quickUpload = 128 << 10

	original chat.ID = "@original"
)

// delivery gets one interaction's reply to Discord.
type delivery struct {
	interaction
	bot      *bot
	asked    *chat.Request
	received time.Time
	where    chat.Deferral     // as deferring has fixed it
	deferred bool              // the reply has taken the deferred way
	target   chat.ID           // the message that the reply became
	files    []chat.Attachment // those of the target, if it is the message that was pressed on

	deferReply func() error // at most once; it waits for a call under way
	settled    chan struct{}
	settle     func()
}

func newDelivery(b *bot) *delivery {
	d := &delivery{bot: b, received: time.Now(), target: original, settled: make(chan struct{})}
	d.settle = sync.OnceFunc(func() { close(d.settled) })
	d.deferReply = sync.OnceValue(func() error {
		b.warn(guard(func() error { d.where = b.handler.Defer(d.asked); return nil }), "visibility not known")
		kind := discordgo.InteractionResponseDeferredChannelMessageWithSource
		if d.where == chat.InPlace {
			kind, d.files = discordgo.InteractionResponseDeferredMessageUpdate, d.Message.Attachments
		}
		return d.acknowledge(encode(response[deferral]{kind, deferral{visibility(d.where == chat.InPrivate)}}, nil))
	})
	return d
}

// deliver sends a reply in a single call, unless it is late or has much to upload.
func (d *delivery) deliver(reply chat.Reply, late bool) error {
	upload := 0
	for _, file := range reply.Files {
		upload += len(file.Data)
	}
	switch {
	case late || upload > quickUpload:
		d.deferred = true
		// If Discord gave no answer it may still have deferred, and would think for ever.
		if err := d.deferReply(); err != nil && !isTransient(err) {
			return err
		}
		return d.finish(reply)
	case reply.Form != nil:
		return d.acknowledge(encode(response[form]{discordgo.InteractionResponseModal, newForm(reply.Form)}, nil))
	case reply.Update:
		d.files = d.Message.Attachments
		return d.acknowledge(encode(response[message]{discordgo.InteractionResponseUpdateMessage, newUpdate(reply.Message, d.files)}, reply.Files))
	default:
		return d.acknowledge(encode(response[message]{discordgo.InteractionResponseChannelMessageWithSource, newMessage(reply.Message, reply.Private)}, reply.Files))
	}
}

// deliverAfter sends a further message.
func (d *delivery) deliverAfter(reply chat.Reply) error {
	ctx, cancel := context.WithDeadline(d.bot.finishing, d.received.Add(tokenLifetime))
	defer cancel()
	return d.followUp(ctx, reply)
}

// offer sends the choices for the option that is being typed.
func (d *delivery) offer(choices []chat.Choice, lang text.Lang) error {
	offered := make([]*discordgo.ApplicationCommandOptionChoice, len(choices))
	for i, choice := range choices {
		offered[i] = newChoice(choice, lang)
	}
	return d.acknowledge(encode(response[suggestions]{discordgo.InteractionApplicationCommandAutocompleteResult, suggestions{offered}}, nil))
}

// finish sends a reply after deferring.
func (d *delivery) finish(reply chat.Reply) error {
	ctx, cancel := context.WithDeadline(d.bot.finishing, d.received.Add(tokenLifetime))
	defer cancel()
	lang := text.ForLocale(d.Locale)
	if reply.Form != nil {
		reply = chat.Apology(text.Busy, lang) // a form can only be the first response
	}
	switch {
	case d.where == chat.InPlace && !reply.Update:
		return d.followUp(ctx, reply)
	case d.where != chat.InPublic || !reply.Private:
		return d.edit(ctx, reply.Message)
	}
	// A follow-up would take over the public placeholder unless that is resolved first.
	if err := d.edit(ctx, chat.Message{Content: withdrawn.In(lang)}); err != nil {
		return err
	}
	err := d.followUp(ctx, reply)
	_, removal := d.bot.do(ctx, call{name: "delete", method: http.MethodDelete, path: d.messagePath(original)})
	d.bot.warn(removal, "placeholder not removed")
	return err
}

func (d *delivery) acknowledge(b body) error {
	defer d.settle()
	ctx, cancel := context.WithDeadline(context.Background(), d.received.Add(acknowledgeWithin))
	defer cancel()
	_, err := d.bot.do(ctx, call{
		name: "callback", method: http.MethodPost, path: "/interactions/" + string(d.ID) + "/" + d.Token + "/callback",
		body: b, urgent: true,
	})
	if errors.Is(err, chat.AlreadyAcknowledged) {
		return nil // an earlier try got through after all
	}
	return err
}

func (d *delivery) edit(ctx context.Context, m chat.Message) error {
	_, err := d.bot.do(ctx, call{name: "edit", method: http.MethodPatch, path: d.messagePath(d.target), body: encode(newUpdate(m, d.files), m.Files)})
	return err
}

// editBriefly is for an edit that is soon out of date, and so is not worth many tries.
func (d *delivery) editBriefly(m chat.Message) error {
	ctx, cancel := context.WithTimeout(context.Background(), acknowledgeWithin)
	defer cancel()
	return d.edit(ctx, m)
}

func (d *delivery) followUp(ctx context.Context, reply chat.Reply) error {
	sent, err := fetch[identified](ctx, d.bot, call{
		name: "follow-up", method: http.MethodPost, path: d.webhookPath(),
		body: encode(newMessage(reply.Message, reply.Private), reply.Files), once: true,
	})
	if err == nil {
		d.target, d.files = sent.ID, nil
	}
	return err
}

func (d *delivery) webhookPath() string { return "/webhooks/" + string(d.Application) + "/" + d.Token }

func (d *delivery) messagePath(id chat.ID) string { return d.webhookPath() + "/messages/" + string(id) }

var withdrawn = text.Say("That didn't work.", "처리하지 못했어요.")
