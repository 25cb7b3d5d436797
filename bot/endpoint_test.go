package bot_test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/internal/testkit/standintest"
)

// startReplicas runs a test in parallel, with HTTP endpoints that get the interactions in turn.
func startReplicas(t *testing.T, n int) (*standintest.Discord, standintest.User, []*instance) {
	t.Parallel()
	d := standintest.Start(t)
	var replicas []*instance
	var urls []string
	for range n {
		in := launch(t, d, setup{serve: true})
		replicas, urls = append(replicas, in), append(urls, in.url+"/interactions")
	}
	d.UseEndpoints(urls...)
	d.WaitCommands()
	return d, d.User("a", "en-US"), replicas
}

func TestAReplayIsSteppedAcrossTwoReplicas(t *testing.T) {
	d, a, replicas := startReplicas(t, 2)
	reply := a.Command("solve", board(sevenTilts)).Reply()
	for step := 1; step <= 7; step++ {
		inPublic(t, a.Press(reply, "▶️").Reply(), fmt.Sprintf("Tilt %d of 7", step))
	}
	for _, in := range replicas {
		if err := in.stop(); err != nil || strings.Count(in.log.String(), "outcome=answered") != 4 || d.Connections() > 0 {
			t.Errorf("%v; log:\n%s", err, in.log)
		}
	}
}

func TestWhatAUserTypedIsReadInAnyShape(t *testing.T) {
	t.Parallel()
	d := standintest.Start(t)
	d.Fail(standintest.Callback, standintest.Always, standintest.Refuse(http.StatusNotFound, 0)) // it knows no such interaction
	s, requests := replying(chat.Reply{})
	s.serve = true
	in := launch(t, d, s)
	for sent, want := range map[string]string{`"22"`: "22", `"half \ud83d"`: "half \ufffd"} {
		payload := fmt.Appendf(nil, `{"id": "1", "token": "interaction-token", "type": 4, "user": {"username": "ada", "global_name": null},
			"data": {"name": "try", "options": [{"name": "word", "type": 3, "focused": true, "value": %s}]}}`, sent)
		if in.request(http.MethodPost, "/interactions", d.Sign(payload, time.Now()), payload); len(requests) == 0 {
			t.Fatalf("%s was dropped:\n%s", sent, in.log)
		}
		if req := <-requests; *req.Typing != want || req.UserName != "ada" {
			t.Errorf("%s was read as %q from %q", sent, *req.Typing, req.UserName)
		}
	}
}

func TestTheEndpointTakesOnlyWhatDiscordSigned(t *testing.T) {
	d, _, replicas := startReplicas(t, 1)
	ping, huge, now := []byte(`{"type":1}`), bytes.Repeat([]byte(" "), 1<<20+1), time.Now()
	for name, c := range map[string]struct {
		header http.Header
		body   []byte
		status int
	}{
		"ping":       {d.Sign(ping, now), ping, http.StatusOK},
		"unsigned":   {nil, ping, http.StatusUnauthorized},
		"altered":    {d.Sign(ping, now), []byte(`{"type":1} `), http.StatusUnauthorized},
		"other key":  {standintest.Start(t).Sign(ping, now), ping, http.StatusUnauthorized},
		"stale":      {d.Sign(ping, now.Add(-6*time.Minute)), ping, http.StatusUnauthorized},
		"from later": {d.Sign(ping, now.Add(time.Hour)), ping, http.StatusUnauthorized},
		"oversized":  {d.Sign(huge, now), huge, http.StatusRequestEntityTooLarge},
		"not JSON":   {d.Sign([]byte("?"), now), []byte("?"), http.StatusBadRequest},
	} {
		status, body := replicas[0].request(http.MethodPost, "/interactions", c.header, c.body)
		if status != c.status || status == http.StatusOK && body != string(ping) {
			t.Errorf("%s: got %d %s", name, status, body)
		}
	}
	if !replicas[0].ready() {
		t.Error("not ready")
	}
}
