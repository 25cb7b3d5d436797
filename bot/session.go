package bot

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

var errHandshake = errors.New("the gateway did not finish its handshake")

// Of discordgo's endpoints, this moves only the gateway's, which is the only one in use.
func init() { discordgo.APIVersion = "10" }

// runSession opens a discordgo session and returns when it is over, with how
// long it was up. Each is used once, since one that has failed may be deadlocked.
func (b *bot) runSession(gatewayURL string) (time.Duration, error) {
	sock := newSocket(b.pace.silence)
	defer sock.cut(nil)
	session, ready := b.newSession(gatewayURL, sock)

	// Op 7 during the handshake deadlocks Open for good. That goroutine is then lost.
	opened := make(chan error, 1)
	go func() { opened <- guard(session.Open) }()
	select {
	case err := <-opened:
		if err != nil {
			return 0, err
		}
	case <-time.After(b.pace.silence):
		return 0, errHandshake
	case <-b.running.Done():
		return 0, b.running.Err()
	}
	// Open succeeds on whatever follows the identify, READY or not.
	select {
	case <-ready:
	case <-sock.over.Done():
		return 0, context.Cause(sock.over)
	case <-time.After(b.pace.silence):
		return 0, errHandshake
	}

	since := time.Now()
	b.metrics.sessions.Inc()
	b.ready.Store(true)
	b.Log.Info("connected to the gateway", "shard", b.ShardID)
	select {
	case <-sock.over.Done():
		b.ready.Store(false)
		return time.Since(since), context.Cause(sock.over)
	case <-b.running.Done():
		b.ready.Store(false)
		return time.Since(since), session.Close() // says goodbye, so the bot shows as offline at once
	}
}

func (b *bot) newSession(gatewayURL string, sock *socket) (*discordgo.Session, <-chan struct{}) {
	session, _ := discordgo.New("Bot " + b.Token) // never fails
	session.Client = &http.Client{Transport: knownGateway(gatewayURL)}
	session.Dialer = sock.dialer()
	session.Identify.Intents = discordgo.IntentsNone
	session.ShardID, session.ShardCount = b.ShardID, b.ShardCount
	session.ShouldReconnectOnError = false // it would ignore close codes and the budget
	session.StateEnabled = false
	session.Compress = false // events are small, and each would cost a new inflater
	session.SyncEvents = true
	session.LogLevel = -1 // its log quotes payloads, tokens and all

	ready := make(chan struct{})
	markReady := sync.OnceFunc(func() { close(ready) })
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		switch event.Type {
		case "READY":
			markReady()
		case "INTERACTION_CREATE":
			b.dispatch(event.RawData)
		}
	})
	return session, ready
}

// knownGateway answers the session's one REST call, the gateway look-up, with
// the URL that DISCORD_API_URL has just given.
type knownGateway string

func (url knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	answer := encode(discordgo.GatewayBotResponse{URL: string(url)}, nil)
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(answer.data))}, nil
}
