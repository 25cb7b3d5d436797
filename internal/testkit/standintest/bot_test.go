package standintest

import (
	"crypto/ed25519"
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"escapebot/internal/demo/standin"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m)
}

// redirect sends every one of discordgo's requests to the stand-in.
type redirect struct{ d *Discord }

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	target, err := url.Parse(r.d.APIURL() + strings.TrimPrefix(request.URL.Path, "/api/v"+discordgo.APIVersion))
	if err != nil {
		return nil, err
	}
	request.URL, request.Host = target, target.Host
	return r.d.listener.Client().Transport.RoundTrip(request)
}

func newSession(d *Discord) *discordgo.Session {
	d.t.Helper()
	s, err := discordgo.New("Bot " + standin.Token)
	d.must(err)
	s.Client = &http.Client{Transport: redirect{d}}
	s.Dialer = &websocket.Dialer{}
	if d.Certificate() != nil {
		s.Dialer.TLSClientConfig = d.TLSConfig()
	}
	s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, false, 0
	return s
}

func registerPing(d *Discord) {
	d.t.Helper()
	ping := []*discordgo.ApplicationCommand{{Name: "ping", Description: "Ping"}}
	_, err := newSession(d).ApplicationCommandBulkOverwrite(standin.ApplicationID, "", ping)
	d.must(err)
}

// startBot runs a shard that answers with its name and a button.
func startBot(d *Discord, name string, shard, shards int) {
	d.t.Helper()
	s := newSession(d)
	s.ShardID, s.ShardCount = shard, shards
	s.AddHandler(func(s *discordgo.Session, in *discordgo.InteractionCreate) {
		response := discordgo.InteractionResponse{
			Type: discordgo.InteractionResponseChannelMessageWithSource,
			Data: &discordgo.InteractionResponseData{
				Content:         name,
				AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
				Components: []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{
					discordgo.Button{Label: "Again", Emoji: &discordgo.ComponentEmoji{Name: "🔁"}, CustomID: "again"},
				}}},
			},
		}
		if in.Message != nil {
			response.Type, response.Data.Content = discordgo.InteractionResponseUpdateMessage, in.Message.Content+"!"
		}
		if err := s.InteractionRespond(in.Interaction, &response); err != nil {
			d.t.Error(err)
		}
	})
	d.must(s.Open())
	d.t.Cleanup(func() { s.Close() })
}

func TestDiscordgoOverTLS(t *testing.T) {
	t.Parallel()
	d := Start(t, TLS())
	registerPing(d)
	startBot(d, "pong", 0, 1)
	d.WaitReady()

	ada := d.User("ada", "en-US")
	call := ada.Command("ping")
	if call.Deferred() || len(call.Requests()) != 1 {
		t.Errorf("want one call, got %v", call.Requests())
	}
	first := call.Reply()
	ada.Press(first, "🔁")
	if m := ada.Press(first, "Again").Reply(); m.ID != first.ID || m.Content != "pong!!" {
		t.Errorf("got %+v", m)
	}
}

func TestShardRouting(t *testing.T) {
	t.Parallel()
	d := Start(t)
	registerPing(d)
	startBot(d, "zero", 0, 2)
	startBot(d, "one", 1, 2)
	d.WaitSessions(2)

	ada := d.User("ada", "en-US")
	for channel, want := range map[standin.Channel]string{
		d.ShardChannel(0): "zero", d.ShardChannel(1): "one", d.Channel(standin.DM): "zero",
	} {
		if got := ada.In(channel).Command("ping").Reply().Content; got != want {
			t.Errorf("%+v reached shard %s, want %s", channel, got, want)
		}
	}
}

func TestEndpointsTakeTurns(t *testing.T) {
	t.Parallel()
	d := Start(t)
	registerPing(d)
	key, err := hex.DecodeString(d.PublicKey())
	d.must(err)
	endpoint := func(name string) string {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !discordgo.VerifyInteraction(r, ed25519.PublicKey(key)) {
				w.WriteHeader(http.StatusUnauthorized)
				return
			}
			w.Header().Set("Content-Type", "application/json")
			_, _ = io.WriteString(w, `{"type": 4, "data": {"content": "`+name+`", "allowed_mentions": {"parse": []}}}`)
		}))
		t.Cleanup(server.Close)
		return server.URL
	}
	d.UseEndpoints(endpoint("a"), endpoint("b"))

	ada := d.User("ada", "en-US")
	for _, want := range []string{"a", "b", "a"} {
		if got := ada.Command("ping").Reply().Content; got != want {
			t.Errorf("%s answered, want %s", got, want)
		}
	}
}
