package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"escapebot/bot/chat"
)

// channels is the bot as a chat.Discord.
type channels struct {
	*bot
	application chat.ID // tells the bot's own messages from others
}

var (
	cdnOrigins = []string{"https://cdn.discordapp.com", "https://media.discordapp.net"}

	errForeignHost = errors.New("the attachment is on neither Discord's CDN nor DISCORD_API_URL's host")
)

func (b channels) Download(ctx context.Context, file chat.Attachment, limit int) (data []byte, err error) {
	defer func() { b.warn(err, "download failed") }()
	address, err := url.Parse(file.URL)
	if err != nil {
		return nil, withoutURL(err)
	}
	origin := address.Scheme + "://" + address.Host
	if !slices.Contains(cdnOrigins, origin) && origin != b.APIURL.Scheme+"://"+b.APIURL.Host {
		return nil, errForeignHost
	}
	return b.retry(ctx, call{name: "download"}, func(ctx context.Context) ([]byte, error) {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, file.URL, nil) // the URL has just been parsed
		return b.receive("download", request, limit)
	})
}

func (b channels) Post(ctx context.Context, channel chat.ID, key string, m chat.Message) (chat.ID, error) {
	message := newMessage(m, false)
	message.Nonce, message.EnforceNonce = key, true
	posted, err := fetch[identified](ctx, b.bot, call{
		name: "post", method: http.MethodPost, path: messagesPath(channel),
		body: encode(message, m.Files), asBot: true,
	})
	b.warn(err, "posting failed")
	return posted.ID, err
}

func (b channels) StartThread(ctx context.Context, channel, message chat.ID, name string) error {
	const week = 7 * 24 * 60 // minutes; study groups meet weekly
	thread := struct {
		Name         string `json:"name"`
		ArchiveAfter int    `json:"auto_archive_duration"`
	}{name, week}
	_, err := b.do(ctx, call{
		name: "thread", method: http.MethodPost, path: messagePath(channel, message) + "/threads",
		body: encode(thread, nil), asBot: true,
	})
	if !errors.Is(err, chat.ThreadExists) {
		b.warn(err, "starting a thread failed")
	}
	return err
}

func (b channels) Edit(ctx context.Context, channel, message chat.ID, m chat.Message) error {
	_, err := b.do(ctx, call{
		name: "edit", method: http.MethodPatch, path: messagePath(channel, message), body: encode(newUpdate(m, nil), m.Files), asBot: true,
	})
	b.warn(err, "editing failed")
	return err
}

func (b channels) Parent(ctx context.Context, thread chat.ID) (chat.ID, error) {
	channel, err := fetch[struct {
		Parent chat.ID `json:"parent_id"`
	}](ctx, b.bot, reading("/channels/"+string(thread)))
	return channel.Parent, err
}

func (b channels) Message(ctx context.Context, channel, message chat.ID) (chat.Posted, error) {
	m, err := fetch[posted](ctx, b.bot, reading(messagePath(channel, message)))
	return m.flatten(b.application), err
}

func (b channels) History(ctx context.Context, channel, after chat.ID) (page []chat.Posted, _ error) {
	newestFirst, err := fetch[[]posted](ctx, b.bot, reading(fmt.Sprintf("%s?after=%s&limit=%d", messagesPath(channel), cmp.Or(after, "0"), chat.Page)))
	for _, m := range slices.Backward(newestFirst) {
		page = append(page, m.flatten(b.application))
	}
	return page, err
}

func reading(path string) call {
	return call{name: "read", method: http.MethodGet, path: path, asBot: true}
}

func messagesPath(channel chat.ID) string { return "/channels/" + string(channel) + "/messages" }

func messagePath(channel, message chat.ID) string {
	return messagesPath(channel) + "/" + string(message)
}

// warn logs an error, if there is one.
func (b *bot) warn(err error, what string) {
	if err != nil {
		b.Log.Warn(what, "error", err)
	}
}
