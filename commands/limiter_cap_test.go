package commands

import (
	"errors"
	"fmt"
	"testing"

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
