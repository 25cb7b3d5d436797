package bot_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

var badGateway = standintest.HTML(http.StatusBadGateway)

// held is a bot that defers at once, and gives a reply only when the test hands it one.
func held() (setup, chan<- chat.Reply) {
	replies := make(chan chat.Reply, 1)
	return setup{deferAfter: time.Millisecond, handler: scripted(func(*chat.Request) (chat.Reply, error) { return await(replies), nil })}, replies
}

func TestACallbackIsRetriedAndAppearsOnce(t *testing.T) {
	s, _ := replying(okReply)
	d, in, a := start(t, s)
	faults := []standintest.Fault{
		standintest.RateLimit(50 * time.Millisecond), standintest.HTML(http.StatusTooManyRequests),
		badGateway, standintest.Drop(), standintest.ApplyThenFail(http.StatusInternalServerError),
	}
	for _, fault := range faults {
		d.Fail(standintest.Callback, 1, fault)
		call := a.Command("try")
		d.Eventually(func() bool { return len(call.Requests()) == 2 })
	}
	if err := in.stop(); err != nil || len(d.Messages(d.General)) != len(faults) || strings.Contains(in.log.String(), "not delivered") {
		t.Errorf("%d messages, %v; log:\n%s", len(d.Messages(d.General)), err, in.log)
	}
}

func TestACallIsRetriedForAsLongAsItHasTime(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		route standintest.Route
		times int
		fault standintest.Fault
	}{
		"502s on a callback": {standintest.Callback, 6, badGateway},
		"a hung callback":    {standintest.Callback, 1, standintest.Hang()},
		"502s on an edit":    {standintest.Edit, 4, badGateway},
		"a hung edit":        {standintest.Edit, 1, standintest.Hang()},
		"502s on a download": {standintest.Download, 4, badGateway},
		"a hung download":    {standintest.Download, 1, standintest.Hang()},
		"a broken download":  {standintest.Download, 1, standintest.Truncate()},
	} {
		t.Run(name, func(t *testing.T) {
			d, _, a := start(t, setup{impatient: true, deferAfter: time.Millisecond, handler: scripted(func(req *chat.Request) (chat.Reply, error) {
				time.Sleep(50 * time.Millisecond) // so that it is deferred
				data, err := req.Discord.Download(context.Background(), *req.Values["file"].File, 100)
				return chat.Reply{Message: chat.Message{Content: string(data)}}, err
			})})
			d.Fail(c.route, c.times, c.fault)
			says(t, a.Command("try", file("the whole file")).Reply(), "the whole file")
		})
	}
}

func TestRetriesEnd(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault standintest.Fault
		most  int
	}{
		"lasting 503":           {standintest.Refuse(http.StatusServiceUnavailable, 0), 32},
		"hang":                  {standintest.Hang(), 1},
		"429 past the deadline": {standintest.RateLimit(time.Minute), 1},
		"an interaction's 401":  {standintest.Refuse(http.StatusUnauthorized, 50027), 1},
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := replying(okReply)
			d, in, a := start(t, s)
			lift := d.Fail(standintest.Callback, standintest.Always, c.fault)
			if _, err := a.Client.Command("try"); err != nil {
				t.Fatal(err)
			}
			d.Eventually(func() bool { return strings.Contains(in.log.String(), "reply not delivered") })
			if tries := len(d.RequestsTo(standintest.Callback)); tries > c.most {
				t.Errorf("%d tries", tries)
			}
			lift()
			says(t, a.Command("try").Reply(), "ok")
		})
	}
}

func TestShutdownDoesNotWaitOutAnEditsFifteenMinutes(t *testing.T) {
	s, replies := held()
	d, in, a := start(t, s)
	d.Fail(standintest.Edit, standintest.Always, badGateway)
	a.Command("try")
	replies <- okReply
	go in.stop() //nolint:errcheck // the clean-up calls it again
	d.Eventually(func() bool { return strings.Contains(in.log.String(), "reply not delivered") })
}

func TestAFollowUpSurvivesA502ButIsNotRepeatedBlindly(t *testing.T) {
	s, replies := held()
	d, in, a := start(t, s)
	first := a.Command("try")
	replies <- chat.Reply{Message: chat.Message{Rows: [][]chat.Button{{{Label: "More", ID: "more"}}}}}
	d.Fail(standintest.FollowUp, 1, standintest.RateLimit(time.Millisecond))
	d.Fail(standintest.FollowUp, 1, badGateway)
	d.Fail(standintest.FollowUp, 1, standintest.ApplyThenFail(http.StatusGatewayTimeout))
	call := a.Press(first.Reply(), "More")
	replies <- okReply
	if err := in.stop(); err != nil || len(call.Messages()) != 1 || len(d.RequestsTo(standintest.FollowUp)) != 3 {
		t.Errorf("%v: %v", err, call.Requests())
	}
}

func TestOneUsersRateLimitStallsNobodyElse(t *testing.T) {
	s, replies := held()
	d, _, a := start(t, s)
	d.Fail(standintest.Edit, 1, standintest.RateLimit(2*time.Second))
	limited := a.Command("try")
	replies <- okReply
	d.Eventually(func() bool { return len(d.RequestsTo(standintest.Edit)) == 1 })
	other := d.User("b", "en-US").Command("try")
	replies <- okReply
	other.Reply()
	limited.Reply()
	if edits := d.RequestsTo(standintest.Edit); !strings.Contains(edits[1].Path, other.Token) {
		t.Errorf("the other user's edit waited: %v", edits)
	}
}

func TestAGlobalRateLimitPausesAllButReplies(t *testing.T) {
	d, _, a := start(t, setup{handler: scripted(func(req *chat.Request) (chat.Reply, error) {
		_, err := req.Discord.Post(context.Background(), req.Place.Channel, "key", okReply.Message)
		return chat.Reply{Message: chat.Message{Content: err.Error()}}, nil
	})})
	d.Fail(standintest.CreateMessage, 1, standintest.GlobalRateLimit(time.Minute))
	says(t, a.Command("try").Reply(), "HTTP 429")
	says(t, a.In(d.Channel(standin.Text)).Command("try").Reply(), "global rate limit")
	if posts := d.RequestsTo(standintest.CreateMessage); len(posts) != 1 {
		t.Errorf("it went on posting: %v", posts)
	}
}
