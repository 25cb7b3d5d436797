package bot_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
	"escapebot/internal/text"
)

// slow holds each request until the test lets one through.
func slow() (setup, chan<- struct{}) {
	proceed := make(chan struct{}, 1)
	return setup{deferAfter: time.Millisecond, handler: intercept(func(*chat.Request) { await(proceed) })}, proceed
}

// await gives up in the end, so that a test that has failed can shut its bot down.
func await[T any](values <-chan T) (value T) {
	select {
	case value = <-values:
	case <-time.After(20 * time.Second):
	}
	return value
}

func TestSlowWorkIsDeferred(t *testing.T) {
	s, proceed := slow()
	d, _, a := start(t, s)
	finish := func(call standintest.Call) standintest.Call {
		t.Helper()
		if proceed <- struct{}{}; !call.Deferred() {
			t.Fatalf("callback %d", call.Callback)
		}
		return call
	}
	reply := inPublic(t, finish(a.Command("solve", board(twoTilts))).Reply(), "2\nRD")
	inPrivate(t, finish(a.Command("solve", board(twoTilts), private)).Reply(), "2\nRD")
	inPrivate(t, finish(a.Command("check", answer("?"), board(twoTilts))).Reply(), "can't read")
	inPublic(t, finish(a.Press(reply, "▶️")).Reply(), "Tilt 1 of 2")
	wantFiles(t, inPrivate(t, finish(a.Press(reply, "🎞️")).Reply()), "replay.gif")
	inPrivate(t, finish(d.User("b", "en-US").Press(reply, "🔁")).Await(stoppedAt("Tilt 2 of 2")))
	says(t, d.Message(reply.ID), "Tilt 1 of 2")

	// An error after a public placeholder leaves nothing public behind.
	call := finish(a.Command("solve", board("nonsense")))
	says(t, call.PrivateReply(), "no board")
	d.Eventually(func() bool { return len(call.Messages()) == 1 })
}

func TestAPanicTouchesNoOtherRequest(t *testing.T) {
	_, in, a := start(t, setup{handler: intercept(func(req *chat.Request) {
		if req.Command == "help" {
			panic("boom")
		}
	})})
	inPrivate(t, a.Command("help").Reply(), "went wrong on my side")
	says(t, a.Command("solve", board(twoTilts)).Reply(), "2\nRD")
	if !strings.Contains(in.log.String(), "panic: boom") {
		t.Errorf("the log is:\n%s", in.log)
	}
}

func TestARefusedReplyBecomesAnApology(t *testing.T) {
	d, _, a := start(t, setup{})
	for code, why := range map[int]string{200000: "AutoMod", 20009: "went wrong"} {
		d.Fail(standintest.Callback, 1, standintest.Refuse(http.StatusBadRequest, code))
		inPrivate(t, a.Command("solve", board(twoTilts)).Reply(), why)
	}
}

func TestAFormIsNeverAnsweredWithAForm(t *testing.T) {
	s, _ := replying(chat.Reply{Form: &chat.Form{ID: "form", Title: "Form", Fields: []chat.Field{{Name: "text", Label: "Text", Value: "x"}}}})
	_, _, a := start(t, s)
	inPrivate(t, a.Submit(a.Command("try").Form(), nil).Reply(), "Run the command again")
}

func TestASlowDownloadHoldsUpNoOtherWork(t *testing.T) {
	d, _, a := start(t, setup{})
	small := a.Command("solve", board(twoTilts)).Reply()
	padded := file(fixture.Staircase(16) + strings.Repeat("\n", 64<<10))
	d.Fail(standintest.Download, 2, standintest.Delay(3*time.Second))
	for _, user := range []standintest.User{a, d.User("b", "en-US")} {
		if _, err := user.Client.Command("solve", padded); err != nil {
			t.Fatal(err)
		}
	}
	d.Eventually(func() bool { return len(d.RequestsTo(standintest.Download)) == 2 })

	says(t, a.Command("play").Reply(), "try it first")
	wantFiles(t, a.Press(small, "🎞️").Reply(), "replay.gif")
	says(t, d.User("c", "en-US").Command("solve", board(fixture.Staircase(16))).Reply(), "needs 39 tilts")
	// A user's second heavy request waits its turn.
	says(t, a.Command("solve", padded).Reply(), "needs 39 tilts")
}

func TestDownloadsAreCappedAndStayOnKnownHosts(t *testing.T) {
	t.Parallel()
	elsewhere := standintest.Start(t)
	failures := make(chan error, 3)
	d := standintest.Start(t)
	launch(t, d, setup{handler: intercept(func(req *chat.Request) {
		attached := *req.Values["file"].File
		foreign := chat.Attachment{URL: elsewhere.APIURL() + "/gateway"}
		for _, try := range []struct {
			file  chat.Attachment
			limit int
		}{{attached, attached.Size}, {attached, attached.Size - 1}, {foreign, 1000}} {
			_, err := req.Discord.Download(context.Background(), try.file, try.limit)
			failures <- err
		}
	})})
	d.WaitReady()
	d.User("a", "en-US").Command("solve", standin.Upload("file", standin.File{Name: "1.in", Data: []byte(twoTilts)}))
	if fits, over, foreign := <-failures, <-failures, <-failures; fits != nil || over == nil || foreign == nil || len(elsewhere.Requests()) > 0 {
		t.Errorf("got %v; %v; %v", fits, over, foreign)
	}
}

func TestEveryKindOfUpdateKeepsTheFiles(t *testing.T) {
	for name, deferAfter := range map[string]time.Duration{"at once": time.Minute, "deferred": time.Nanosecond} {
		t.Run(name, func(t *testing.T) {
			saying := func(content string) chat.Message {
				return chat.Message{Content: content, Rows: [][]chat.Button{{
					{Label: "step", ID: "step"}, {Label: "slow", ID: "slow"}, {Label: "play", ID: "play"}, {Label: "copy", ID: "copy"}, {Label: "swap", ID: "swap"},
				}}}
			}
			_, _, a := start(t, setup{deferAfter: deferAfter, handler: scripted(func(req *chat.Request) (chat.Reply, error) {
				time.Sleep(10 * time.Millisecond)
				reply := chat.Reply{Message: saying(req.CustomID + " done"), Update: req.Command == "" && req.CustomID != "copy"}
				switch req.CustomID {
				case "":
					reply.Files = []chat.File{{Name: "a.txt", Data: []byte("a")}, {Name: "b.gif", Alt: "b", Data: []byte("b")}}
				case "swap":
					reply.Files = []chat.File{{Name: "c.txt", Data: []byte("c")}}
				case "slow":
					req.Progress(text.Verbatim("working"))
					time.Sleep(50 * time.Millisecond)
				case "play", "copy":
					reply.Frames = []chat.Frame{{}, {Playing: saying("playing")}, {Stopped: reply.Message}}
					reply.Message = saying("starting")
				}
				return reply, nil
			})})
			first := a.Command("try").Reply()
			for _, c := range [][2]string{{"step", "a.txt b.gif"}, {"slow", "a.txt b.gif"}, {"play", "a.txt b.gif"}, {"copy", ""}, {"swap", "c.txt"}} {
				wantFiles(t, a.Press(first, c[0]).Await(func(m standin.Message) bool { return m.Content == c[0]+" done" }), c[1])
			}
		})
	}
}
