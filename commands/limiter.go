package commands

import (
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"escapebot/bot/chat"
	"escapebot/internal/budget"
	"escapebot/internal/text"
	"escapebot/solver"
)

// The bounds on work that waits. A waiting request holds little more than its goroutine.
const (
	maxWaiting     = 256
	maxWaitingEach = 64
	patience       = 3 * time.Minute
	maxHeldBytes   = 8 * maxFileBytes // of the files that have been downloaded and are not yet answered
)

// work is about how many bytes a request takes to answer, which its time roughly follows.
type work int64

const (
	lightWork work = 0
	heavyWork work = 512 << 10 // the least that is heavy
	// allWork is the most that goes on at once. A request that takes more runs alone.
	allWork work = 64 << 20
)

// limiter bounds the work in flight. Heavy work is large inputs and large searches, and each user does one piece of it at a time.
// Light work, such as a small GIF, has slots of its own, so that it never waits for the heavy.
type limiter struct {
	heavy, light *semaphore.Weighted // slots
	memory       *semaphore.Weighted // that the requests in the heavy slots expect to take
	bytes        *semaphore.Weighted // of downloads

	mu      sync.Mutex
	waiting int
	users   map[chat.ID]*queue // of those with heavy work
}

// queue is one user's heavy work.
type queue struct {
	turn   *semaphore.Weighted
	length int
}

func newLimiter() *limiter {
	cores := int64(runtime.GOMAXPROCS(0))
	return &limiter{
		heavy: semaphore.NewWeighted(max(2, cores/2)), light: semaphore.NewWeighted(2 * cores),
		memory: semaphore.NewWeighted(int64(allWork)), bytes: semaphore.NewWeighted(maxHeldBytes), users: map[chat.ID]*queue{},
	}
}

// join puts a request in its user's queue, and returns the function that takes it out, or text.Busy.
func (l *limiter) join(user chat.ID) (_ *queue, leave func(), _ error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	q := l.users[user]
	if q == nil {
		q = &queue{turn: semaphore.NewWeighted(1)}
	}
	if l.waiting == maxWaiting || q.length == maxWaitingEach {
		return nil, nil, text.Busy
	}
	l.users[user], l.waiting, q.length = q, l.waiting+1, q.length+1
	return q, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.waiting, q.length = l.waiting-1, q.length-1; q.length == 0 {
			delete(l.users, user)
		}
	}, nil
}

// ticket is what one request holds of the limiter. It takes its turn, then bytes, then a slot, then memory, so that no two wait for each other.
type ticket struct {
	*limiter
	ctx     context.Context // the request's, with its budget
	user    chat.ID
	hasTurn bool
	slot    *semaphore.Weighted
	share   int64 // of the memory
	undo    []func()
}

// start gives the request its budget, which takes a slot for work that turns out to be heavy.
func (t *ticket) start(ctx context.Context, timeout time.Duration) context.Context {
	ctx, b := budget.Start(ctx, timeout, func(bytes int) error { return t.reserve(max(work(bytes), heavyWork)) })
	t.ctx, t.undo = ctx, append(t.undo, b.End)
	return ctx
}

// wait does not count towards the timeout.
func (t *ticket) wait(of *semaphore.Weighted, amount int64) error {
	defer budget.Pause(t.ctx)()
	ctx, cancel := context.WithTimeoutCause(t.ctx, patience, text.Busy)
	defer cancel()
	if of.Acquire(ctx, amount) != nil {
		return context.Cause(ctx)
	}
	return nil
}

// hold waits for an amount of something, and keeps it until the request ends.
func (t *ticket) hold(of *semaphore.Weighted, amount int64) error {
	err := t.wait(of, amount)
	if err == nil {
		t.undo = append(t.undo, func() { of.Release(amount) })
	}
	return err
}

func (t *ticket) takeTurn() error {
	if t.hasTurn {
		return nil
	}
	q, leave, err := t.join(t.user)
	if err != nil {
		return err
	}
	t.hasTurn, t.undo = true, append(t.undo, leave)
	return t.hold(q.turn, 1)
}

// holdBytes makes room for a download. A small one needs none.
func (t *ticket) holdBytes(size int) error {
	if size <= smallPaste {
		return nil
	}
	if err := t.takeTurn(); err != nil {
		return err
	}
	return t.hold(t.bytes, min(int64(size), maxHeldBytes))
}

// reserve waits for a slot. A slot serves for any lighter work too.
func (t *ticket) reserve(w work) error {
	switch {
	case w < heavyWork && t.slot != nil:
		return nil
	case w < heavyWork:
		return t.takeSlot(t.light)
	case t.slot != t.heavy:
		t.freeSlot()
		if err := t.takeTurn(); err != nil {
			return err
		}
		if err := t.takeSlot(t.heavy); err != nil {
			return err
		}
	}
	return t.takeShare(int64(min(w, allWork)))
}

func (t *ticket) takeSlot(of *semaphore.Weighted) error {
	err := t.wait(of, 1)
	if err == nil {
		t.slot = of
	}
	return err
}

// takeShare keeps the slot while it waits for more. Otherwise any number of requests could wait with their tables half made.
func (t *ticket) takeShare(share int64) error {
	if share <= t.share {
		return nil
	}
	t.memory.Release(t.share)
	t.share = 0
	err := t.wait(t.memory, share)
	if err == nil {
		t.share = share
	}
	return err
}

// freeSlot is for before calls to Discord, which take time but no processor.
func (t *ticket) freeSlot() {
	if t.slot != nil {
		t.memory.Release(t.share)
		t.slot.Release(1)
		t.slot, t.share = nil, 0
	}
}

func (t *ticket) close() {
	t.freeSlot()
	for _, undo := range t.undo {
		undo()
	}
}

// reserveFor takes a slot if solving any of the inputs is heavy, and otherwise none.
func (t *ticket) reserveFor(inputs ...solver.Input) error {
	var most work
	for _, input := range inputs {
		most = max(most, work(input.Work()))
		for i := 0; i < len(input.Cases) && most < heavyWork; i++ {
			if isLarge(input.Case(i)) {
				most = heavyWork
			}
		}
	}
	if most < heavyWork {
		return nil
	}
	return t.reserve(most)
}
