package commands

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"escapebot/bot/chat"
)

// slowFile takes a minute to download.
type slowFile struct {
	chat.Discord
	content string
}

func (f slowFile) Download(context.Context, chat.Attachment, int) ([]byte, error) {
	time.Sleep(time.Minute)
	return []byte(f.content), nil
}

func TestNeitherADownloadNorTheWaitBehindItCountsAsWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, board := New(time.Second), "1 3\nS.G\n"+strings.Repeat("\n", 100<<10)
		var both sync.WaitGroup
		for range 2 {
			both.Go(func() {
				values := map[string]chat.Value{"rules": {String: "move 8"}, "file": {File: &chat.Attachment{Name: "1.in", Size: len(board)}}}
				reply, err := h.Handle(t.Context(), &chat.Request{Command: "solve", Values: values, Discord: slowFile{content: board}})
				if err != nil || !strings.Contains(reply.Content, "```\n2\n```") {
					t.Errorf("got %v and %q", err, reply.Content)
				}
			})
		}
		both.Wait()
	})
}
