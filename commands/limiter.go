package commands

import (
	"context"
	"runtime"
	"sync"
	"time"

	"escapebot/internal/chat"
	"escapebot/internal/text"
)

// patience is how long heavy work waits for a slot. It is short enough that "busy" needs no deferring.
const patience = time.Second

// limiter bounds heavy work: large boards, GIFs and generation. A user gets one
// slot of at least two, so nobody can fill it alone. Light work never waits here.
type limiter struct {
	slots chan struct{}
	users sync.Map // of chat.ID, for those who hold a slot or wait for one
}

func newLimiter() *limiter {
	return &limiter{slots: make(chan struct{}, max(2, runtime.GOMAXPROCS(0)/2))}
}

// acquire returns the function that gives the slot back, or text.Busy.
func (l *limiter) acquire(ctx context.Context, user chat.ID) (release func(), err error) {
	if _, working := l.users.LoadOrStore(user, nil); working {
		return nil, text.Busy
	}
	select {
	case l.slots <- struct{}{}:
		return func() {
			<-l.slots
			l.users.Delete(user)
		}, nil
	case <-time.After(patience):
		err = text.Busy
	case <-ctx.Done():
		err = ctx.Err()
	}
	l.users.Delete(user)
	return nil, err
}

// reserve takes a slot for the caller if the work is heavy.
func (c *call) reserve(ctx context.Context, heavy bool) (release func(), err error) {
	if !heavy {
		return func() {}, nil
	}
	return c.heavy.acquire(ctx, c.User)
}
