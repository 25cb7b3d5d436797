package standintest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"escapebot/internal/demo/standin"
)

const quiet = `"allowed_mentions": {"parse": []}`

func post(ctx context.Context, d *Discord, body string) error {
	url := discordgo.EndpointChannelMessages(d.General.ID)
	_, err := newSession(d).RequestWithBucketID(http.MethodPost, url, json.RawMessage(body), url, discordgo.WithContext(ctx))
	return err
}

func TestFaults(t *testing.T) {
	const hello = `{"content": "hello", ` + quiet + `}`
	inputs := map[string]struct {
		fault          Fault
		status, posted int
	}{
		"refusal":    {Refuse(http.StatusForbidden, 50083), http.StatusForbidden, 0},
		"rate limit": {RateLimit(time.Second), http.StatusTooManyRequests, 0},
		"error page": {HTML(http.StatusBadGateway), http.StatusBadGateway, 0},
		"applied":    {ApplyThenFail(http.StatusInternalServerError), http.StatusInternalServerError, 1},
		"delay":      {Delay(time.Millisecond), http.StatusOK, 1},
	}
	for name, test := range inputs {
		t.Run(name, func(t *testing.T) {
			d := Start(t)
			d.Fail(CreateMessage, 1, test.fault)
			err := post(t.Context(), d, hello)
			if status, posted := d.RequestsTo(CreateMessage)[0].Status, len(d.Messages(d.General)); status != test.status || posted != test.posted {
				t.Errorf("got status %d (%v) and %d messages", status, err, posted)
			}
			d.must(post(t.Context(), d, hello))
		})
	}
	t.Run("hang", func(t *testing.T) {
		d := Start(t)
		d.Fail(CreateMessage, Always, Hang())
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		if err := post(ctx, d, hello); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
	t.Run("outage", func(t *testing.T) {
		d := Start(t)
		lift := d.Outage()
		if post(t.Context(), d, hello) == nil {
			t.Error("a request got through")
		}
		lift()
		d.must(post(t.Context(), d, hello))
	})
}

func TestProblems(t *testing.T) {
	content := func(text string) string { return `{"content": "` + text + `", ` + quiet + `}` }
	inputs := map[string]struct{ body, want string }{
		"190 emoji":   {content(strings.Repeat("🕳️⬛", 95) + " 가 · → ─"), "[]"},
		"191 emoji":   {content(strings.Repeat("🕳️⬛", 95) + "▶️"), "191 emoji"},
		"may ping":    {`{"content": "x", "allowed_mentions": {"parse": null}}`, "could ping"},
		"over limit":  {content(strings.Repeat("x", 2001)), "50035"},
		"not in spec": {`{"content": "x", "tts": "loud", ` + quiet + `}`, "/tts"},
	}
	if _, err := os.Stat(specPath); err != nil {
		delete(inputs, "not in spec")
	}
	for name, test := range inputs {
		t.Run(name, func(t *testing.T) {
			d := Start(t)
			err := post(t.Context(), d, test.body)
			if got := fmt.Sprint(d.Problems()); !strings.Contains(got, test.want) {
				t.Errorf("got %s (%v), want %q", got, err, test.want)
			}
		})
	}
}

func TestWrongToken(t *testing.T) {
	s := newSession(Start(t))
	s.Token = "Bot wrong"
	_, err := s.GatewayBot()
	if refused, ok := errors.AsType[*discordgo.RESTError](err); !ok || refused.Response.StatusCode != http.StatusUnauthorized {
		t.Errorf("got %v, want 401", err)
	}
}

func TestDeferredReplyWithAFileAndAThread(t *testing.T) {
	d := Start(t)
	registerPing(d)
	s, ada := newSession(d), d.User("ada", "en-US")
	started, err := ada.Client.Command("ping")
	d.must(err)
	in := &discordgo.Interaction{AppID: standin.ApplicationID, ID: started.ID, Token: started.Token}
	d.must(s.InteractionRespond(in, &discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}))
	_, err = s.InteractionResponseEdit(in, &discordgo.WebhookEdit{
		Files:           []*discordgo.File{{Name: "route.txt", Reader: strings.NewReader("LDRDL")}},
		Attachments:     &[]*discordgo.MessageAttachment{{ID: "0", Filename: "route.txt"}},
		AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	})
	d.must(err)

	reply := d.call(started, nil).Reply()
	thread, err := s.MessageThreadStart(d.General.ID, reply.ID, "Route", 60)
	d.must(err)
	if thread.ID != reply.ID || d.Message(reply.ID).Thread == nil {
		t.Errorf("got thread %+v on %+v", thread, reply)
	}

	download := httptest.NewRecorder()
	d.ServeHTTP(download, httptest.NewRequestWithContext(t.Context(), http.MethodGet, reply.Attachments[0].URL, nil))
	if got := download.Body.String(); got != "LDRDL" {
		t.Errorf("downloaded %q", got)
	}
}
