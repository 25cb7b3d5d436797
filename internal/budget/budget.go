// Package budget holds a request to one limit on time and one on memory, from its first byte to its last picture.
//
// Work asks before it takes much memory, and counts its steps on a Meter, which looks at the clock and at the
// memory now and then. Both find the budget in a context. Without one, only the limit on memory applies.
package budget

import (
	"context"
	"sync"
	"time"
)

// A request that passes any of these is heavy.
const (
	heavySteps = 1 << 20
	heavyBytes = 512 << 10              // asked for at once
	heavyTime  = 250 * time.Millisecond // of work in pieces that are each too small to count
)

// Budget is one request's.
type Budget struct {
	timeout time.Duration
	end     context.CancelCauseFunc
	queue   Queue

	mu       sync.Mutex
	clock    *time.Timer
	deadline time.Time
	steps    int
	part     Part // that spent last
}

// Queue makes a heavy request wait until it may go on, and take so many more bytes.
type Queue func(bytes int) error

type key struct{}

// Start returns a context that ends when the time is up, with a worded cause. The caller must call End.
func Start(parent context.Context, timeout time.Duration, queue Queue) (context.Context, *Budget) {
	ctx, end := context.WithCancelCause(parent)
	b := &Budget{timeout: timeout, end: end, queue: queue, deadline: time.Now().Add(timeout)}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.clock = time.AfterFunc(timeout, b.expire)
	return context.WithValue(ctx, key{}, b), b
}

func of(ctx context.Context) *Budget {
	b, _ := ctx.Value(key{}).(*Budget)
	return b
}

func (b *Budget) expire() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.end(b.part.outOfTime(b.timeout))
}

// End frees the clock.
func (b *Budget) End() {
	b.clock.Stop()
	b.end(context.Canceled)
}

// Pause stops a request's clock until resume is called. It is for waiting, which takes no processor.
func Pause(ctx context.Context) (resume func()) {
	b := of(ctx)
	if b == nil || !b.clock.Stop() {
		return func() {}
	}
	left := b.timeLeft()
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.deadline = time.Now().Add(left)
		b.clock.Reset(left)
	}
}

func (b *Budget) timeLeft() time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return time.Until(b.deadline)
}

// HalfOfTimeLeft is for work that the reply can do without. It ends when half of the time that is left has passed.
func HalfOfTimeLeft(ctx context.Context) (context.Context, context.CancelFunc) {
	if b := of(ctx); b != nil {
		return context.WithTimeout(ctx, b.timeLeft()/2)
	}
	return ctx, func() {}
}

// turnsHeavy reports, once, that a request which seemed light has worked for long.
func (b *Budget) turnsHeavy() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	left := time.Until(b.deadline)
	if b.steps == heavySteps || b.timeout-left < heavyTime || left <= 0 {
		return false
	}
	b.steps = heavySteps
	return true
}

// record adds to what a request has spent, and reports whether it is heavy.
func (b *Budget) record(part Part, steps, bytes int) (heavy bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if bytes >= heavyBytes {
		steps = heavySteps
	}
	b.part, b.steps = part, min(b.steps+steps, heavySteps)
	return b.steps == heavySteps
}
