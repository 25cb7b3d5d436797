package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// closeDelay is how long discordgo sleeps as it closes a connection.
const closeDelay = time.Second

var (
	errHandshake = errors.New("the gateway did not finish its handshake")
	errSilent    = errors.New("the gateway went silent")
	errStuck     = errors.New("the session is stuck")
)

// session is a discordgo session. Its first connection identifies, and the later ones resume.
type session struct {
	*discordgo.Session
	bot *bot

	live      chan struct{}          // READY or RESUMED has come
	resumeURL atomic.Pointer[string] // nil until READY
	sequence  atomic.Int64
	replaying atomic.Bool
}

// roundTrip lets a function stand for the network.
type roundTrip func(*http.Request) (*http.Response, error)

func (f roundTrip) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

func (b *bot) newDiscordgo(network roundTrip) *discordgo.Session {
	session, _ := discordgo.New("Bot " + b.Token) // never fails
	session.Client = &http.Client{Transport: network}
	session.LogLevel = -1 // its log quotes payloads, tokens and all
	return session
}

func (b *bot) newSession() *session {
	// The session looks up the gateway's address, but each socket has its own.
	lookUp := func(*http.Request) (*http.Response, error) {
		return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://socket"}`))}, nil
	}
	s := &session{Session: b.newDiscordgo(lookUp), bot: b, live: make(chan struct{}, 1)}
	s.Identify.Intents = discordgo.IntentsNone
	s.ShardID, s.ShardCount = b.ShardID, b.ShardCount
	s.ShouldReconnectOnError = false // it would ignore close codes and the budget
	s.StateEnabled = false
	s.Compress = false // events are small, and each would cost a new inflater
	s.SyncEvents = true
	s.AddHandler(s.handle)
	return s
}

func (s *session) handle(_ *discordgo.Session, event *discordgo.Event) {
	s.sequence.Store(event.Sequence)
	switch event.Type {
	case interactionEvent, strings.ToLower(interactionEvent): // see hideInteraction
		deferAfter := s.bot.pace.deferAfter
		if s.replaying.Load() {
			deferAfter /= 5 // it has spent part of its three seconds waiting for the resume
		}
		s.bot.dispatch(event.RawData, deferAfter)
	case "READY":
		var ready struct {
			ResumeURL string `json:"resume_gateway_url"` // discordgo v0.28.1 lacks it
		}
		_ = json.Unmarshal(event.RawData, &ready) // without one, the usual address serves
		s.resumeURL.Store(&ready.ResumeURL)
		fallthrough
	case "RESUMED":
		s.replaying.Store(false)
		select {
		case s.live <- struct{}{}:
		default:
		}
	}
}

func (s *session) canResume() bool { return s.resumeURL.Load() != nil }

// progress is how far a connection got.
type progress int

const (
	unreached progress = iota
	greeted            // the gateway spoke, but the handshake failed
	established
)

// connect runs one connection until it ends or the bot shuts down. Unless the
// error is errStuck, the session can then connect again.
func (s *session) connect(gateway string) (progress, error) {
	sock := newSocket(s.bot, gateway)
	defer sock.cut(nil)
	reached := s.open(sock)
	if reached == established {
		s.bot.ready.Store(true)
		s.watch(sock)
		s.bot.ready.Store(false)
	}
	select {
	case <-sock.closed:
	case <-s.bot.running.Done():
	case <-time.After(closeDelay + s.bot.pace.silence/3):
		return reached, errors.Join(errStuck, context.Cause(sock.over))
	}
	return reached, cmp.Or(context.Cause(sock.over), s.bot.running.Err())
}

// open waits for READY or RESUMED, as Open does not.
func (s *session) open(sock *socket) progress {
	select {
	case <-s.live: // it came as the last connection ended
	default:
	}
	resuming := s.canResume()
	s.replaying.Store(resuming)
	s.Dialer = &websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return sock, nil }}
	// Op 11 during the handshake deadlocks Open for good. That goroutine is then lost.
	go func() {
		if err := guard(s.Open); err != nil {
			sock.cut(err)
			sock.close()
		}
	}()

	select {
	case <-s.live:
		if resuming {
			s.bot.metrics.resumes.Inc()
		} else {
			s.bot.metrics.sessions.Inc()
		}
		s.bot.Log.Info("connected to the gateway", "shard", s.ShardID, "resumed", resuming)
		return established
	case <-time.After(s.bot.pace.silence):
		sock.cut(errHandshake)
	case <-sock.over.Done():
	case <-s.bot.running.Done():
	}
	if sock.heard.Load() {
		return greeted
	}
	return unreached
}

// watch returns when a connection ends. It tests a quiet one with a heartbeat,
// since discordgo's own would take minutes to find it dead.
func (s *session) watch(sock *socket) {
	for tested := false; ; {
		select {
		case <-time.After(s.bot.pace.silence / 3):
		case <-sock.over.Done():
			return
		case <-s.bot.running.Done():
			go s.Close() // says goodbye, so the bot shows as offline at once
			sleep(sock.over, closeDelay)
			return
		}
		switch {
		case sock.heard.Swap(false):
			tested = false
		case tested:
			sock.cut(errSilent)
		default:
			sock.heartbeat(s.sequence.Load())
			tested = true
		}
	}
}
