// Package demo serves a chat page in which a person uses the bot through the
// stand-in for Discord. The page knows no command: it shows the ones that the
// bot has registered.
package demo

import (
	"embed"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"escapebot/internal/demo/standin"
)

//go:embed page
var files embed.FS

const contentPolicy = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// An Example is a slash command that the page runs with one click.
type Example struct {
	// Label is the button's text by locale: "en-US" and "ko".
	Label   map[string]string
	Command string
	Options []standin.Option
}

// Handler adds the demo's users and channels to server, and returns the page.
// It passes every other request on to server, so one loopback listener serves
// both the browser and the bot. Close server before shutting the listener down:
// that ends the pages' event streams.
func Handler(server *standin.Server, examples []Example) http.Handler {
	c := newChat(server, examples)
	mux := http.NewServeMux()
	mux.Handle("/", server)
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, files, "page/index.html")
	})
	mux.Handle("GET /page/{file}", http.FileServerFS(files))
	mux.HandleFunc("GET /chat/view", c.stream)
	mux.Handle("POST /chat/message", c.action(post))
	mux.Handle("POST /chat/command/{name}", c.action(c.runCommand))
	mux.Handle("POST /chat/suggest/{name}", c.action(suggest))
	mux.Handle("POST /chat/example", c.action(c.runExample))
	mux.Handle("POST /chat/menu", c.action(runMenu))
	mux.Handle("POST /chat/press", c.action(c.press))
	mux.Handle("POST /chat/select", c.action(pick))
	mux.Handle("POST /chat/submit/{token}", c.action(submit))
	return http.NewCrossOriginProtection().Handler(guard(mux))
}

// guard keeps other sites out. One whose name is made to resolve to this
// machine passes for the same origin, but not for a loopback host.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isLoopback(r.Host) {
			http.Error(w, "The demo answers only on localhost.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}

// OnlyFromPage is for a bot that runs code. It also refuses an action that names no origin, which [Handler] lets by.
func OnlyFromPage(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isAction := r.Method == http.MethodPost && strings.HasPrefix(r.URL.Path, "/chat/")
		if isAction && r.Header.Get("Origin") != "http://"+r.Host {
			http.Error(w, "The demo takes this only from its own page.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	addr, err := netip.ParseAddr(name)
	return name == "localhost" || err == nil && addr.IsLoopback()
}

// chat is the small Discord server that the page shows.
type chat struct {
	server   *standin.Server
	examples []Example
	general  standin.Channel
	people   []person
}

type person struct {
	standin.User
	dm standin.Channel
}

func newChat(server *standin.Server, examples []Example) *chat {
	c := &chat{server: server, examples: examples}
	c.general = server.AddChannel(standin.Channel{Name: "general"})
	server.AddChannel(standin.Channel{Kind: standin.ForumPost, Name: "BFS"})
	for _, name := range []string{"User A", "User B"} {
		c.people = append(c.people, person{
			User: server.NewUser(name, "en-US"),
			dm:   server.AddChannel(standin.Channel{Kind: standin.DM, Name: "escapebot"}),
		})
	}
	return c
}

// A seat is who is looking at which channel. The page names it in every
// request, so each browser tab has its own.
type seat struct {
	person
	channel standin.Channel
}

// seat falls back on the first person and channel, as a page needs to on its
// first visit and after a restart.
func (c *chat) seat(query url.Values) seat {
	s := seat{person: c.people[0], channel: c.general}
	if i := slices.IndexFunc(c.people, func(p person) bool { return p.ID == query.Get("user") }); i >= 0 {
		s.person = c.people[i]
	}
	if locale := query.Get("locale"); locale != "" {
		s.Locale = locale
	}
	channels := c.server.Channels()
	if i := slices.IndexFunc(channels, func(ch standin.Channel) bool { return ch.ID == query.Get("channel") }); i >= 0 {
		s.channel = channels[i]
	}
	if s.channel.Kind == standin.DM {
		s.channel = s.dm
	}
	return s
}
