package bot_test

import (
	"testing"

	"escapebot/bot/chat"
	"escapebot/internal/demo/standin"
	"escapebot/internal/text"
)

func TestProgressShowsUntilTheReplyAndLongWorkLearnsOfAShutdown(t *testing.T) {
	seen := make(chan struct{})
	d, in, a := start(t, setup{handler: scripted(func(req *chat.Request) (chat.Reply, error) {
		req.Progress(text.Verbatim("first"))
		<-seen
		req.Progress(text.Verbatim("second"))
		<-req.Running.Done()
		req.Progress(text.Verbatim("too late"))
		return okReply, nil
	})})
	call := a.Command("try")
	shown := says(t, call.Reply(), "first")
	close(seen)
	call.Await(func(m standin.Message) bool { return m.Content == "second" })
	if err := in.stop(); err != nil {
		t.Fatal(err)
	}
	says(t, d.Message(shown.ID), "ok")
}
