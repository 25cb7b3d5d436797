package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"escapebot/bot/chat"
)

// Replies go around discordgo's client, which never frees a rate-limit bucket,
// makes all edits queue on one, retries without bound and puts tokens in errors.

const (
	maxResponse = 8 << 20 // holds a page of the longest messages
	userAgent   = "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") escapebot"
)

var errToken = errors.New("DISCORD_TOKEN was refused: get a new one at https://discord.com/developers/applications, under Bot → Reset Token")

// call is one request to Discord.
type call struct {
	name         string // for logs and metrics; the path may hold a token
	method, path string
	body         body
	asBot        bool // it carries the bot's token; otherwise an interaction's is in the path
	once         bool // doing it twice would post twice
	urgent       bool // it has only seconds, so a try gets less time
}

type body struct {
	contentType string
	data        []byte
}

// statusError is an answer from Discord other than success.
type statusError struct {
	status     int
	Code       chat.Refusal `json:"code"`
	Message    string       `json:"message"`
	RetryAfter float64      `json:"retry_after"`
	Global     bool         `json:"global"`
}

func (e *statusError) Error() string {
	return fmt.Sprintf("HTTP %d, code %d: %s", e.status, int(e.Code), e.Message)
}

func (e *statusError) Unwrap() error { return e.Code }

// newTransport honours HTTPS_PROXY. Used without a client, it follows no redirect.
func newTransport() *http.Transport {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = transport.MaxIdleConns
	// Retries share a connection, so a dead one must be noticed soon.
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second}
	return transport
}

// do makes a call, with retries, and returns the body of its response.
func (b *bot) do(ctx context.Context, c call) ([]byte, error) {
	return b.retry(ctx, c, func(ctx context.Context) ([]byte, error) {
		request, err := http.NewRequestWithContext(ctx, c.method, b.APIURL.String()+c.path, bytes.NewReader(c.body.data))
		if err != nil {
			return nil, withoutURL(err)
		}
		if c.body.data != nil {
			request.Header.Set("Content-Type", c.body.contentType)
		}
		if c.asBot {
			request.Header.Set("Authorization", "Bot "+b.Token)
		}
		return b.receive(c.name, request, maxResponse)
	})
}

// receive sends a request and reads the response, which may be at most limit bytes.
func (b *bot) receive(name string, request *http.Request, limit int) ([]byte, error) {
	response, err := b.send(name, request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if size := response.ContentLength; 0 <= size && size <= int64(limit) {
		data := make([]byte, size) // at once, as growing it would copy a large file
		_, err := io.ReadFull(response.Body, data)
		return data, err
	}
	return io.ReadAll(http.MaxBytesReader(nil, response.Body, int64(limit)))
}

// send makes one request. An answer other than success is a *statusError.
func (b *bot) send(name string, request *http.Request) (*http.Response, error) {
	request.Header.Set("User-Agent", userAgent)
	response, err := b.transport.RoundTrip(request)
	if err != nil {
		b.metrics.calls.WithLabelValues(name, "none").Inc()
		return nil, err
	}
	b.metrics.calls.WithLabelValues(name, strconv.Itoa(response.StatusCode)).Inc()
	if response.StatusCode < http.StatusMultipleChoices {
		return response, nil
	}
	defer response.Body.Close()
	refused := &statusError{status: response.StatusCode}
	refused.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	data, _ := io.ReadAll(io.LimitReader(response.Body, maxResponse))
	_ = json.Unmarshal(data, refused) // a proxy's error page is not JSON, and has only the header
	return nil, refused
}

// fetch makes a call and decodes its response.
func fetch[T any](ctx context.Context, b *bot, c call) (result T, err error) {
	response, err := b.do(ctx, c)
	if err == nil {
		err = json.Unmarshal(response, &result)
	}
	return result, err
}

// withoutURL strips the URL, and so any token or signature, from an error.
func withoutURL(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}

// refusedWith reports whether Discord answered with one of these statuses.
func refusedWith(err error, statuses ...int) bool {
	refused, ok := errors.AsType[*statusError](err)
	return ok && slices.Contains(statuses, refused.status)
}
