package bot

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const (
	firstPause = 100 * time.Millisecond
	maxPause   = 5 * time.Second
)

var errPaused = errors.New("a global rate limit outlasts the call's deadline")

// retry repeats a call until it succeeds, fails for good, or has no time left
// before the deadline of ctx. Each call waits for itself alone, so one user's
// rate limit holds up nobody else.
func (b *bot) retry(ctx context.Context, c call, try func(context.Context) ([]byte, error)) ([]byte, error) {
	deadline, bounded := ctx.Deadline()
	if !bounded {
		deadline = time.Now().Add(b.pace.call)
	}
	// The nearer the deadline, the shorter the pauses, so that a brief recovery is not slept through.
	pauses := newBackOff(min(maxPause, time.Until(deadline)/15))
	patience := b.patience(c)

	var wait time.Duration
	for err := errPaused; ; {
		if c.asBot { // calls with an interaction's token are exempt
			wait = max(wait, time.Until(time.UnixMilli(b.pausedUntil.Load())))
		}
		if wait > 0 && (wait > time.Until(deadline) || !sleep(ctx, wait)) {
			return nil, fmt.Errorf("%s: %w", c.name, err)
		}
		attempt, cancel := context.WithTimeout(ctx, min(patience, time.Until(deadline)))
		var response []byte
		response, err = try(attempt)
		if attempt.Err() != nil {
			patience *= 2 // it may be slow rather than hung
		}
		cancel()
		if err == nil {
			return response, nil
		}
		if b.heed(c, err); !c.mayRepeat(err) {
			return nil, fmt.Errorf("%s: %w", c.name, err)
		}
		wait = max(pauses.NextBackOff(), retryAfter(err))
	}
}

// patience is how long a call's first try may take.
func (b *bot) patience(c call) time.Duration {
	switch {
	case c.once:
		return b.pace.call // giving up on the try would be giving up on the call
	case c.urgent:
		return b.pace.try / 4
	default:
		return b.pace.try
	}
}

// heed acts on a refusal that concerns more than the one call.
func (b *bot) heed(c call, err error) {
	switch refused, ok := errors.AsType[*statusError](err); {
	case ok && refused.Global:
		b.pausedUntil.Store(time.Now().Add(retryAfter(err)).UnixMilli() + 1)
	case ok && refused.status == http.StatusUnauthorized && c.asBot:
		b.fail(errToken)
	}
}

// mayRepeat reports whether another try could succeed, and is unlikely to post twice. A 502 or a 503 does
// not prove that nothing was posted, but a reply that comes twice does less harm than one that is lost.
func (c call) mayRepeat(err error) bool {
	if !c.once {
		return isTransient(err)
	}
	network, ok := errors.AsType[*net.OpError](err)
	neverSent := ok && network.Op == "dial"
	return neverSent || refusedWith(err, http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable)
}

// isTransient reports whether an error is no verdict on the request itself.
func isTransient(err error) bool {
	if refused, ok := errors.AsType[*statusError](err); ok {
		return refused.status == http.StatusTooManyRequests || refused.status >= http.StatusInternalServerError
	}
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	return !tooLarge
}

// retryAfter is how long Discord asked the bot to wait, if it did.
func retryAfter(err error) time.Duration {
	if refused, ok := errors.AsType[*statusError](err); ok {
		return time.Duration(refused.RetryAfter * float64(time.Second))
	}
	return 0
}

func newBackOff(longest time.Duration) backoff.ExponentialBackOff {
	return backoff.ExponentialBackOff{InitialInterval: firstPause, MaxInterval: max(firstPause, longest), Multiplier: 2, RandomizationFactor: 0.5}
}
