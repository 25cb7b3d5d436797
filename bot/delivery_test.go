package bot_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"escapebot/internal/chat"
	"escapebot/internal/fixture"
	"escapebot/internal/standin"
	"escapebot/internal/standin/standintest"
)

// slow holds each request until the test lets one through.
func slow() (setup, chan<- struct{}) {
	proceed := make(chan struct{}, 1)
	return setup{deferAfter: time.Millisecond, handler: intercept(func(*chat.Request) { <-proceed })}, proceed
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

func TestACallbackIsRetriedAndAppearsOnce(t *testing.T) {
	d, in, a := start(t, setup{})
	faults := []standintest.Fault{
		standintest.RateLimit(50 * time.Millisecond), standintest.HTML(http.StatusTooManyRequests),
		standintest.HTML(http.StatusBadGateway), standintest.Refuse(http.StatusServiceUnavailable, 0),
		standintest.ApplyThenFail(http.StatusInternalServerError),
	}
	for _, fault := range faults {
		d.Fail(standintest.Callback, 1, fault)
		call := a.Command("solve", board(twoTilts))
		says(t, call.Reply(), "2\nRD")
		d.Eventually(func() bool { return len(call.Requests()) == 2 })
	}
	if err := in.stop(); err != nil || len(d.Messages(d.General)) != len(faults) || strings.Contains(in.log.String(), "not delivered") {
		t.Errorf("%d messages, %v; log:\n%s", len(d.Messages(d.General)), err, in.log)
	}
}

func TestRetriesAreBounded(t *testing.T) {
	for name, c := range map[string]struct {
		fault standintest.Fault
		tries int
	}{
		"lasting 503":           {standintest.Refuse(http.StatusServiceUnavailable, 0), 4},
		"429 past the deadline": {standintest.RateLimit(time.Minute), 1},
		"dropped connection":    {standintest.Drop(), 4},
		"hang":                  {standintest.Hang(), 1},
		"an interaction's 401":  {standintest.Refuse(http.StatusUnauthorized, 50027), 1},
	} {
		t.Run(name, func(t *testing.T) {
			d, in, a := start(t, setup{})
			lift := d.Fail(standintest.Callback, standintest.Always, c.fault)
			if _, err := a.Client.Command("help"); err != nil {
				t.Fatal(err)
			}
			d.Eventually(func() bool { return strings.Contains(in.log.String(), "reply not delivered") })
			if tries := len(d.RequestsTo(standintest.Callback)); tries != c.tries {
				t.Errorf("%d tries", tries)
			}
			lift()
			says(t, a.Command("help").Reply(), "/solve")
		})
	}
}

func TestAFollowUpIsNotRepeatedBlindly(t *testing.T) {
	s, proceed := slow()
	d, in, a := start(t, s)
	proceed <- struct{}{}
	reply := a.Command("solve", board(twoTilts)).Reply()
	d.Fail(standintest.FollowUp, 1, standintest.RateLimit(time.Millisecond))
	d.Fail(standintest.FollowUp, 1, standintest.ApplyThenFail(http.StatusBadGateway))
	call := a.Press(reply, "🎮")
	proceed <- struct{}{}
	if err := in.stop(); err != nil || len(call.Messages()) != 1 || len(d.RequestsTo(standintest.FollowUp)) != 2 {
		t.Errorf("%v: %v", err, call.Requests())
	}
}

func TestOneUsersRateLimitStallsNobodyElse(t *testing.T) {
	s, proceed := slow()
	d, _, a := start(t, s)
	d.Fail(standintest.Edit, 1, standintest.RateLimit(2*time.Second))
	limited := a.Command("solve", board(twoTilts))
	proceed <- struct{}{}
	d.Eventually(func() bool { return len(d.RequestsTo(standintest.Edit)) == 1 })
	other := d.User("b", "en-US").Command("solve", board(sevenTilts))
	proceed <- struct{}{}
	says(t, other.Reply(), "7 tilts")
	says(t, limited.Reply(), "2 tilts")
	if edits := d.RequestsTo(standintest.Edit); !strings.Contains(edits[1].Path, other.Token) {
		t.Errorf("the other user's edit waited: %v", edits)
	}
}

func TestARefusedReplyBecomesAnApology(t *testing.T) {
	d, _, a := start(t, setup{})
	d.Fail(standintest.Callback, 1, standintest.Refuse(http.StatusBadRequest, 200000))
	inPrivate(t, a.Command("solve", board(twoTilts)).Reply(), "went wrong")
}

func TestHeavyWorkIsBoundedAndLightWorkIsNot(t *testing.T) {
	d, _, a := start(t, setup{})
	large := a.Command("solve", file(fixture.Staircase(16))).Reply()
	small := a.Command("solve", board(twoTilts)).Reply()
	// Sharing a large board holds its slot while it downloads.
	d.Fail(standintest.Download, 1, standintest.Delay(4*time.Second))
	share, _ := standintest.Button(large, "🧵")
	if _, err := a.Client.Press(large.ID, share.CustomID); err != nil {
		t.Fatal(err)
	}
	d.Eventually(func() bool { return len(d.RequestsTo(standintest.Download)) == 2 })

	if refusal := a.Command("play"); refusal.Deferred() || !strings.Contains(inPrivate(t, refusal.Reply()).Content, "busy") {
		t.Errorf("got %s", refusal.Reply().Content)
	}
	says(t, a.Command("solve", board(twoTilts)).Reply(), "2\nRD")
	wantFiles(t, d.User("b", "en-US").Press(small, "🎞️").Reply(), "replay.gif")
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
