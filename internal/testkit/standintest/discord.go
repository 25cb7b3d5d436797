// Package standintest runs the stand-in for Discord in tests.
//
// It acts as users, injects faults, and fails the test if the bot sent anything
// that Discord would refuse or that could ping someone.
//
//	d := standintest.Start(t)
//	// Start the bot with d.APIURL() and standin.Token.
//	d.WaitReady()
//	ada := d.User("ada", "en-US")
//	reply := ada.Command("solve", standin.String("board", board)).Reply()
//	reply = ada.Press(reply, "▶️").Reply()
package standintest

import (
	"crypto/ed25519"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"
	"time"

	"escapebot/internal/demo/standin"
)

// patience bounds every wait. It is long because only a failing test spends it.
const patience = 20 * time.Second

// Discord is a running stand-in. Its methods are safe for concurrent use.
type Discord struct {
	*standin.Server
	// General is the text channel in which users start.
	General standin.Channel

	t          testing.TB
	listener   *httptest.Server
	key        ed25519.PrivateKey
	stopped    chan struct{}
	deliveries sync.WaitGroup

	mu         sync.Mutex
	requests   []*Request
	judged     int // how many requests Problems has covered
	rules      []*rule
	outages    int
	sockets    []*socket
	handshakes []Handshake // for the next connections
	identifies []time.Time
	sessions   int
	resumes    int
}

type settings struct {
	standin.Config
	tls  bool
	bare bool
}

// An Option changes how the stand-in runs.
type Option func(*settings)

// TLS serves https:// and wss://. See [Discord.Certificate].
func TLS() Option {
	return func(s *settings) { s.tls = true }
}

// Heartbeat sets the gateway's heartbeat interval.
func Heartbeat(interval time.Duration) Option {
	return func(s *settings) { s.Heartbeat = interval }
}

// EndpointURL gives the app an Interactions Endpoint URL, which is only reported.
func EndpointURL(url string) Option {
	return func(s *settings) { s.EndpointURL = url }
}

// Installs gives the app its installation types, which are only reported.
func Installs(kinds ...int) Option {
	return func(s *settings) { s.Installs = kinds }
}

// Bare turns off the recording and checking of REST requests, and with them
// REST faults, so that a benchmark measures the bot.
func Bare() Option {
	return func(s *settings) { s.bare = true }
}

// Start runs a stand-in on loopback until the test ends.
func Start(t testing.TB, options ...Option) *Discord {
	t.Helper()
	var s settings
	for _, option := range options {
		option(&s)
	}
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	d := &Discord{t: t, listener: httptest.NewUnstartedServer(nil), key: key, stopped: make(chan struct{})}

	scheme, start := "http://", d.listener.Start
	if s.tls {
		scheme, start = "https://", d.listener.StartTLS
	}
	s.URL, s.WrapSocket = scheme+d.listener.Listener.Addr().String(), d.wrap
	d.Server = standin.New(s.Config)
	d.General = d.AddChannel(standin.Channel{Name: "general"})
	d.listener.Config.Handler = http.HandlerFunc(d.intercept)
	if s.bare {
		d.listener.Config.Handler = d.Server
	}
	// Tests cut connections on purpose.
	d.listener.Config.ErrorLog = log.New(io.Discard, "", 0)
	start()
	t.Cleanup(d.stop)
	return d
}

func (d *Discord) stop() {
	close(d.stopped)
	d.deliveries.Wait()
	d.Close()
	d.listener.CloseClientConnections()
	d.listener.Close()
	for _, problem := range d.Problems() {
		d.t.Error(problem)
	}
}

// Certificate is the self-signed certificate that the [TLS] option serves.
func (d *Discord) Certificate() *x509.Certificate {
	return d.listener.Certificate()
}

// TLSConfig is a client configuration that trusts only [Discord.Certificate].
func (d *Discord) TLSConfig() *tls.Config {
	roots := x509.NewCertPool()
	roots.AddCert(d.Certificate())
	return &tls.Config{RootCAs: roots}
}

// Channel adds a channel of the given kind.
func (d *Discord) Channel(kind standin.Kind) standin.Channel {
	return d.AddChannel(standin.Channel{Kind: kind, Name: string(kind)})
}

// ShardChannel adds a text channel in a guild that belongs to the given shard,
// however many shards there are.
func (d *Discord) ShardChannel(shard int) standin.Channel {
	return d.AddChannel(standin.Channel{Name: "general", GuildID: strconv.Itoa(shard<<22 | 1)})
}

// Message returns the present state of a message, which must exist.
func (d *Discord) Message(id string) standin.Message {
	d.t.Helper()
	m, ok := d.Server.Message(id)
	if !ok {
		d.t.Fatalf("there is no message %s", id)
	}
	return m
}

// Messages returns a channel's messages, private ones included, oldest first.
func (d *Discord) Messages(channel standin.Channel) []standin.Message {
	return d.Server.Messages(channel.ID)
}

// WaitCommands waits until the bot has registered its commands.
func (d *Discord) WaitCommands() {
	d.t.Helper()
	d.waitFor("the bot to register its commands", func() bool { return len(d.Commands(d.General.ID)) > 0 })
}

// WaitReady waits until the bot has registered its commands and has a working
// gateway session. After a restart the old session may still count as one: use
// [Discord.WaitSessions] then.
func (d *Discord) WaitReady() {
	d.t.Helper()
	d.WaitCommands()
	d.waitFor("a gateway session", d.Connected)
}

// WaitSessions waits until n sessions in all have been sent READY.
func (d *Discord) WaitSessions(n int) {
	d.t.Helper()
	d.waitFor("gateway session "+strconv.Itoa(n), func() bool { return d.Sessions() >= n })
}

// Eventually waits until the condition holds, and fails the test if it never does.
func (d *Discord) Eventually(condition func() bool) {
	d.t.Helper()
	d.waitFor("the condition", condition)
}

func (d *Discord) waitFor(what string, condition func() bool) {
	d.t.Helper()
	for start := time.Now(); !condition(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > patience {
			d.t.Fatalf("waited %v in vain for %s", patience, what)
		}
	}
}
