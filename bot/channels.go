package bot

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"escapebot/bot/chat"
)

// This file is the bot as a chat.Discord.

var (
	cdnOrigins = []string{"https://cdn.discordapp.com", "https://media.discordapp.net"}

	errForeignHost = errors.New("the attachment is on neither Discord's CDN nor DISCORD_API_URL's host")
)

func (b *bot) Download(ctx context.Context, file chat.Attachment, limit int) (data []byte, err error) {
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

func (b *bot) Post(ctx context.Context, channel chat.ID, key string, m chat.Message) (chat.ID, error) {
	message := newMessage(m, false)
	message.Nonce, message.EnforceNonce = key, true
	posted, err := fetch[identified](ctx, b, call{
		name: "post", method: http.MethodPost, path: "/channels/" + string(channel) + "/messages",
		body: encode(message, m.Files), asBot: true,
	})
	b.warn(err, "posting failed")
	return posted.ID, err
}

func (b *bot) StartThread(ctx context.Context, channel, message chat.ID, name string) error {
	const week = 7 * 24 * 60 // minutes; study groups meet weekly
	thread := struct {
		Name         string `json:"name"`
		ArchiveAfter int    `json:"auto_archive_duration"`
	}{name, week}
	_, err := b.do(ctx, call{
		name: "thread", method: http.MethodPost, path: "/channels/" + string(channel) + "/messages/" + string(message) + "/threads",
		body: encode(thread, nil), asBot: true,
	})
	if !errors.Is(err, chat.ThreadExists) {
		b.warn(err, "starting a thread failed")
	}
	return err
}

// warn logs an error, if there is one.
func (b *bot) warn(err error, what string) {
	if err != nil {
		b.Log.Warn(what, "error", err)
	}
}
