package commands

import (
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"golang.org/x/sync/semaphore"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

func TestTheQueueIsCappedHoweverManyUsersJoin(t *testing.T) {
	l := newLimiter()
	var leave func()
	for user := range maxWaiting {
		var err error
		if _, leave, err = l.join(chat.ID(fmt.Sprint(user))); err != nil {
			t.Fatalf("user %d: %v", user, err)
		}
	}
	if _, _, err := l.join("late"); !errors.Is(err, text.Busy) {
		t.Fatalf("a full queue answers %v", err)
	}
	leave()
	if _, _, err := l.join("late"); err != nil {
		t.Errorf("a place is free, but: %v", err)
	}
}

func TestARequestThatWaitsForMoreMemoryKeepsItsSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLimiter()
		l.heavy = semaphore.NewWeighted(2)
		var tickets [3]*ticket
		var running [3]atomic.Bool
		for i := range tickets {
			tickets[i] = &ticket{limiter: l, ctx: t.Context(), user: chat.ID(fmt.Sprint(i))}
		}
		if err := errors.Join(tickets[0].reserve(heavyWork), tickets[1].reserve(heavyWork)); err != nil {
			t.Fatal(err)
		}
		for i, w := range []work{1: allWork, 2: heavyWork}[1:] {
			go func() { running[i+1].Store(tickets[i+1].reserve(w) == nil) }()
			synctest.Wait()
		}
		if l.heavy.TryAcquire(1) || running[1].Load() || tickets[2].slot != nil {
			t.Error("a third request began, or the second took all the memory beside the first")
		}
		for i := range 2 {
			tickets[i].close()
			if synctest.Wait(); !running[i+1].Load() {
				t.Errorf("request %d still waits", i+1)
			}
		}
	})
}
