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
	"github.com/cenkalti/backoff/v5"

	"escapebot/internal/chat"
)

// REST goes around discordgo's client, which never frees a rate-limit bucket,
// makes all edits queue on one, retries without bound and puts tokens in errors.

const (
	callTimeout = 30 * time.Second // with its retries, unless the context ends sooner
	maxTries    = 4
	firstRetry  = 150 * time.Millisecond
	maxResponse = 1 << 20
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
}

func (e *statusError) Error() string {
	return fmt.Sprintf("HTTP %d, code %d: %s", e.status, int(e.Code), e.Message)
}

func (e *statusError) Unwrap() error { return e.Code }

func newClient() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = transport.MaxIdleConns
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 30 * time.Second} // notices a dead connection
	return &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// do makes a call, and tries again after a rate limit, or after a failure if that cannot post twice.
// Each call waits for itself alone, so one user's rate limit holds up nobody else.
func (b *bot) do(ctx context.Context, c call) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	deadline, _ := ctx.Deadline()
	policy := backoff.NewExponentialBackOff()
	policy.InitialInterval = firstRetry
	response, err := backoff.Retry(ctx, func() ([]byte, error) {
		response, err := b.try(ctx, c)
		refused, answered := errors.AsType[*statusError](err)
		switch {
		case err == nil:
			return response, nil
		case answered && refused.status == http.StatusTooManyRequests:
			wait := max(firstRetry, time.Duration(refused.RetryAfter*float64(time.Second)))
			return nil, fmt.Errorf("%w; %w", err, &backoff.RetryAfterError{Duration: wait})
		case answered && refused.status == http.StatusUnauthorized && c.asBot:
			b.fail(errToken)
			return nil, backoff.Permanent(err)
		case answered && refused.status < http.StatusInternalServerError, c.once:
			return nil, backoff.Permanent(err)
		default:
			return nil, err
		}
	}, backoff.WithBackOff(policy), backoff.WithMaxTries(maxTries), backoff.WithMaxElapsedTime(time.Until(deadline)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.name, err)
	}
	return response, nil
}

func (b *bot) try(ctx context.Context, c call) ([]byte, error) {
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
	return b.send(c.name, request, maxResponse)
}

// send returns the body of a successful response, which may be at most limit bytes.
func (b *bot) send(name string, request *http.Request, limit int) ([]byte, error) {
	request.Header.Set("User-Agent", userAgent)
	response, err := b.client.Do(request)
	if err != nil {
		b.metrics.calls.WithLabelValues(name, "none").Inc()
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	b.metrics.calls.WithLabelValues(name, strconv.Itoa(response.StatusCode)).Inc()
	data, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, int64(limit)))
	if response.StatusCode < http.StatusMultipleChoices {
		return data, err
	}
	refused := &statusError{status: response.StatusCode}
	refused.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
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

// withoutURL strips the URL, and so any token or signature, from a transport error.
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
