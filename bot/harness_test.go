package bot_test

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"escapebot/bot"
	"escapebot/bot/chat"
	"escapebot/commands"
	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
	"escapebot/solver"
)

// Boards, flattened as a slash option flattens them.
const (
	twoTilts   = "4 6 ###### #R..B# #.#O## ######"
	sevenTilts = "6 7 ####### #R..#B# ##....# #..#..# #O...## #######"
	hopeless   = "3 6 ###### #O.RB# ######"
	openMaze   = "........ ........ ........ ........ ........ ........ ........ ........"
	trapMaze   = "........ ........ ........ ........ ........ ######## ........ ........"
)

// TestMain fails the run if any test left a goroutine behind, but for those that a deadlocked Open costs.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // unless given; these tests mostly wait
	status := m.Run()
	deadlocked := goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).Open")
	leaks := goleak.Find(deadlocked)
	for tries := 0; leaks != nil && tries < 10; tries++ { // discordgo sleeps for a second as it closes
		leaks = goleak.Find(deadlocked)
	}
	if leaks != nil {
		fmt.Println(leaks)
		status = 1
	}
	os.Exit(status)
}

// setup is how a test's bot differs from the usual one.
type setup struct {
	handler           chat.Handler
	deferAfter, frame time.Duration
	serve             bool
	impatient         bool // with a silent gateway or a hung call
	config            bot.Config
}

// instance is a running bot.
type instance struct {
	url  string
	log  *logBuffer
	stop func() error // shuts it down, and returns what Run did
	done chan struct{}
}

func launch(t testing.TB, d *standintest.Discord, s setup) *instance {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	in := &instance{url: "http://" + listener.Addr().String(), log: new(logBuffer), done: make(chan struct{})}
	config := s.config
	config.Token, config.Listener = standin.Token, listener
	config.APIURL, _ = url.Parse(d.APIURL())
	key, _ := hex.DecodeString(d.PublicKey())
	config.PublicKey = ed25519.PublicKey(key)
	config.Log = slog.New(slog.NewTextHandler(in.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	config = bot.Quickened(config, cmp.Or(s.deferAfter, 2*time.Second), cmp.Or(s.frame, time.Millisecond))
	if s.impatient {
		config = bot.Impatient(config)
	}
	run := bot.Run
	if s.serve {
		run = bot.Serve
	}

	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		defer close(in.done)
		err = run(ctx, config, cmp.Or(s.handler, commands.New(time.Minute)))
	}()
	in.stop = func() error {
		cancel()
		<-in.done
		return err
	}
	t.Cleanup(func() {
		_ = in.stop() // the tests that expect an error have looked at it
		for _, request := range d.RequestsTo(standintest.Callback) {
			if token := strings.Split(request.Path, "/")[3]; strings.Contains(in.log.String(), token) {
				t.Errorf("an interaction's token is in the log:\n%s", in.log)
			}
		}
		if log := in.log.String(); strings.Contains(log, standin.Token) || s.handler == nil && strings.Contains(log, "level=ERROR") {
			t.Errorf("the log has the bot's token or an error:\n%s", log)
		}
	})
	return in
}

// start runs a test in parallel, with a connected bot and an English-speaking user.
func start(t *testing.T, s setup, options ...standintest.Option) (*standintest.Discord, *instance, standintest.User) {
	t.Helper()
	t.Parallel()
	d := standintest.Start(t, options...)
	in := launch(t, d, s)
	d.WaitReady()
	d.Eventually(in.ready)
	return d, in, d.User("a", "en-US")
}

func (in *instance) ready() bool {
	status, _ := in.request(http.MethodGet, "/readyz", nil, nil)
	return status == http.StatusOK
}

// request returns status 0 if the bot is not listening.
func (in *instance) request(method, path string, header http.Header, body []byte) (int, string) {
	request, _ := http.NewRequestWithContext(context.Background(), method, in.url+path, bytes.NewReader(body))
	maps.Copy(request.Header, header)
	request.Close = true
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(answer)
}

type logBuffer struct {
	mu  sync.Mutex
	log bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.log.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.log.String()
}

// intercepted is the real commands, with a step before each.
type intercepted struct {
	chat.Handler
	before func(*chat.Request)
}

func intercept(before func(*chat.Request)) chat.Handler {
	return intercepted{commands.New(time.Minute), before}
}

func (h intercepted) Handle(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	h.before(req)
	return h.Handler.Handle(ctx, req)
}

func board(pasted string) standin.Option { return standin.String("board", pasted) }

func file(content string) standin.Option {
	return standin.Upload("file", standin.File{Name: "board.txt", Data: []byte(content)})
}

func problem(id int) standin.Option { return standin.String("problem", solver.ID(id).String()) }

var (
	private = standin.Boolean("private", true)
	spoiler = standin.Boolean("spoiler", true)
)

// says fails the test unless the message holds every one of the parts.
func says(t *testing.T, m standin.Message, parts ...string) standin.Message {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(m.Content, part) {
			t.Fatalf("no %q in:\n%s", part, m.Content)
		}
	}
	return m
}

func hides(t *testing.T, m standin.Message, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(m.Content, part) {
			t.Fatalf("%q is in:\n%s", part, m.Content)
		}
	}
}

func inPrivate(t *testing.T, m standin.Message, parts ...string) standin.Message {
	t.Helper()
	if !m.Private() {
		t.Fatalf("this is public:\n%s", m.Content)
	}
	return says(t, m, parts...)
}

func inPublic(t *testing.T, m standin.Message, parts ...string) standin.Message {
	t.Helper()
	if m.Private() {
		t.Fatalf("this is private:\n%s", m.Content)
	}
	return says(t, m, parts...)
}

func wantFiles(t *testing.T, m standin.Message, names string) {
	t.Helper()
	var got []string
	for _, a := range m.Attachments {
		if got = append(got, a.Filename); strings.HasSuffix(a.Filename, ".gif") && a.Description == "" {
			t.Errorf("%s has no alt text", a.Filename)
		}
	}
	if strings.Join(got, " ") != names {
		t.Fatalf("the files are %q, want %q", got, names)
	}
}

func wantButtons(t *testing.T, m standin.Message, captions string) {
	t.Helper()
	if got := strings.Join(standintest.Buttons(m), " "); got != captions {
		t.Fatalf("the buttons are %q, want %q", got, captions)
	}
}
