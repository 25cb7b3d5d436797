// Package bot connects a chat.Handler to Discord, over the gateway or as an
// HTTP endpoint. It owns the session, registration, delivery and deadlines.
package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"escapebot/bot/chat"
)

// Config is what the bot needs from its settings.
type Config struct {
	Token   string
	APIURL  *url.URL
	GuildID string // empty registers the commands everywhere
	Log     *slog.Logger

	// Listener serves health, readiness and metrics, and Serve's interactions. Run can do without.
	Listener net.Listener

	ShardID, ShardCount int               // for Run
	PublicKey           ed25519.PublicKey // for Serve

	pace *pace // nil but in tests
}

// pace holds the waits, which tests shorten.
type pace struct {
	deferAfter time.Duration // of the three seconds that Discord allows
	frame      time.Duration // between the frames of a reply that plays by itself
	silence    time.Duration // before a gateway connection counts as dead
	identify   time.Duration // between identifies, as Discord demands
	call       time.Duration // for a call with its retries, where Discord sets no deadline
	try        time.Duration // for a call's first try
}

var realPace = pace{
	deferAfter: 1500 * time.Millisecond,
	frame:      time.Second,
	silence:    9 * time.Second,
	identify:   5 * time.Second,
	call:       30 * time.Second,
	try:        4 * time.Second,
}

type bot struct {
	Config
	serving     bool // as an HTTP endpoint
	handler     chat.Handler
	transport   *http.Transport
	metrics     *metrics
	players     players
	ready       atomic.Bool
	pausedUntil atomic.Int64 // in Unix milliseconds: the end of a global rate limit

	// running ends at shutdown. Answers in flight do not depend on it.
	running context.Context
	stop    context.CancelFunc
	failure atomic.Pointer[error]
	// finishing ends a while later, when their calls have had enough time.
	finishing context.Context
	giveUp    context.CancelFunc

	admission sync.RWMutex // makes a check of closed and an addition to inFlight one step
	closed    bool
	inFlight  sync.WaitGroup
}

// Run answers interactions over the gateway until ctx ends, and then finishes
// those in flight. It returns an error only if the settings must be changed.
func Run(ctx context.Context, config Config, handler chat.Handler) error {
	b := newBot(ctx, config, handler)
	return b.run(b.operations(), b.supervise)
}

// Serve is like Run, but takes interactions at POST /interactions on the listener.
func Serve(ctx context.Context, config Config, handler chat.Handler) error {
	b := newBot(ctx, config, handler)
	b.serving = true
	routes := b.operations()
	routes.HandleFunc("POST /interactions", b.serveInteraction)
	b.ready.Store(true)
	return b.run(routes, func() { <-b.running.Done() })
}

func newBot(ctx context.Context, config Config, handler chat.Handler) *bot {
	b := &bot{Config: config, handler: handler, transport: newTransport()}
	b.running, b.stop = context.WithCancel(ctx)
	b.finishing, b.giveUp = context.WithCancel(context.Background())
	b.pace = cmp.Or(b.pace, &realPace)
	b.metrics = newMetrics(&b.ready)
	return b
}

// run serves the routes for as long as receive takes interactions.
func (b *bot) run(routes http.Handler, receive func()) error {
	defer b.transport.CloseIdleConnections()
	var background sync.WaitGroup
	server := newServer(routes, b.Log)
	if b.Listener != nil {
		b.Log.Info("listening", "address", b.Listener.Addr().String())
		background.Go(func() {
			if err := server.Serve(b.Listener); !errors.Is(err, http.ErrServerClosed) {
				b.fail(err)
			}
		})
	}
	// Apart from receiving, so that trouble with registration never silences the bot.
	background.Go(b.register)
	receive()

	b.ready.Store(false)
	b.drain(server)
	background.Wait()
	if err := b.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// fail shuts down with an error that only the operator can mend.
func (b *bot) fail(err error) {
	b.failure.CompareAndSwap(nil, &err)
	b.stop()
}

// drain stops taking interactions and waits for the answers in flight.
func (b *bot) drain(server *http.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*acknowledgeWithin)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close() // what is still open is too late to be acknowledged
	}
	b.admission.Lock()
	b.closed = true
	b.admission.Unlock()
	defer time.AfterFunc(b.pace.call, b.giveUp).Stop()
	b.inFlight.Wait()
}

// admit runs a task in a goroutine that shutdown waits for, unless it is too late for that.
func (b *bot) admit(task func()) bool {
	b.admission.RLock()
	defer b.admission.RUnlock()
	if !b.closed {
		b.inFlight.Go(task)
	}
	return !b.closed
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}
