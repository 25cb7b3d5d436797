// Package standin is an in-memory stand-in for the part of Discord that an
// interactions bot uses.
//
// A [Server] is the side that the bot sees: the gateway and the REST API, with
// Discord's limits and error codes. A [Client] is the side that a person sees:
// it runs commands, presses buttons and fills in forms.
package standin

import (
	"cmp"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Token is the only bot token that a Server accepts.
	Token = "stand-in.bot.token"
	// ApplicationID identifies the app and its bot user.
	ApplicationID = "1100000000000000001"
	// GuildID is the guild of every channel that names no other.
	GuildID = "1100000000000000002"
	// APIPath is where the REST API is served.
	APIPath = "/api/v10"
)

const (
	gatewayPath    = "/gateway"
	attachmentPath = "/attachments"

	defaultHeartbeat = 41250 * time.Millisecond
	// history is how many messages, files and interactions are remembered.
	history = 4096
)

var botUser = User{ID: ApplicationID, Name: "escapebot", Bot: true}

// Config describes a Server. Only URL is required.
type Config struct {
	// URL is the origin of the caller's listener, such as
	// "http://127.0.0.1:8080". Gateway and attachment URLs are built on it.
	URL string
	// Heartbeat is the interval that Hello asks for.
	Heartbeat time.Duration
	// EndpointURL is the app's Interactions Endpoint URL. It is only reported.
	EndpointURL string
	// Installs is where the app can be installed: 0 for guilds, 1 for users. It is only reported.
	Installs []int
	// WrapSocket, if set, is put around every gateway connection.
	WrapSocket func(Socket) Socket
}

// A Server is Discord as one bot sees it. It is safe for concurrent use.
type Server struct {
	config  Config
	mux     *http.ServeMux
	gateway *gateway
	lastID  atomic.Uint64

	mu       sync.Mutex
	deliver  func(payload []byte)    // nil means the gateway
	commands map[string][]Command    // by guild; "" holds the global ones
	channels map[string]Channel      // by ID
	pending  map[string]*Interaction // by token, until acknowledged or too late
	answered recent[*Interaction]    // by token
	messages recent[Message]         // by ID
	files    recent[Attachment]      // by ID
	nonces   recent[string]          // message IDs by channel and nonce
	changed  signal
}

// New returns a Server with no channels and no commands.
func New(config Config) *Server {
	config.Heartbeat = cmp.Or(config.Heartbeat, defaultHeartbeat)
	s := &Server{
		config:   config,
		mux:      http.NewServeMux(),
		gateway:  newGateway(config),
		commands: map[string][]Command{},
		channels: map[string]Channel{},
		pending:  map[string]*Interaction{},
	}
	const discordEpoch = 1420070400000
	s.lastID.Store(uint64(max(time.Now().UnixMilli()-discordEpoch, 1<<38)) << 22)
	s.route()
	return s
}

func (s *Server) route() {
	api := func(method, path string, handler http.Handler) {
		s.mux.Handle(method+" "+APIPath+path, handler)
	}
	api("GET", "/gateway", endpoint(s.gateway.locate))
	api("GET", "/gateway/bot", botOnly(endpoint(s.gateway.describe)))
	api("GET", "/applications/@me", botOnly(endpoint(s.describeApplication)))
	api("PUT", "/applications/{app}/commands", botOnly(endpoint(s.register)))
	api("PUT", "/applications/{app}/guilds/{guild}/commands", botOnly(endpoint(s.register)))
	api("GET", "/channels/{channel}", botOnly(endpoint(s.getChannel)))
	api("GET", "/channels/{channel}/messages", botOnly(endpoint(s.listMessages)))
	api("GET", "/channels/{channel}/messages/{message}", botOnly(endpoint(s.getMessage)))
	api("PATCH", "/channels/{channel}/messages/{message}", botOnly(endpoint(s.editMessage)))
	api("POST", "/channels/{channel}/messages", botOnly(endpoint(s.createMessage)))
	api("POST", "/channels/{channel}/messages/{message}/threads", botOnly(endpoint(s.startThread)))
	api("POST", "/interactions/{id}/{token}/callback", action(s.callback))
	api("POST", "/webhooks/{app}/{token}", endpoint(s.followUp))
	api("GET", "/webhooks/{app}/{token}/messages/{message}", endpoint(s.getReply))
	api("PATCH", "/webhooks/{app}/{token}/messages/{message}", endpoint(s.editReply))
	api("DELETE", "/webhooks/{app}/{token}/messages/{message}", action(s.deleteReply))
	s.mux.Handle(APIPath+"/", action(func(*http.Request) error { return errNoRoute }))

	s.mux.Handle("GET "+gatewayPath, s.gateway)
	s.mux.Handle("GET "+gatewayPath+"/", s.gateway)
	s.mux.HandleFunc("GET "+attachmentPath+"/{id}/{name}", s.download)
}

// ServeHTTP serves the REST API, the gateway and attachments.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mux.ServeHTTP(w, r)
}

// APIURL is the base URL to give the bot in place of Discord's.
func (s *Server) APIURL() string {
	return s.config.URL + APIPath
}

// Close ends the gateway's connections, which an [http.Server] does not track.
func (s *Server) Close() {
	s.gateway.close()
}

// Done returns a channel that Close closes.
func (s *Server) Done() <-chan struct{} {
	return s.gateway.closed
}

// Changed returns a channel that is closed at the next change to a message, a
// channel or the commands. Take it before reading, so that no change is missed.
func (s *Server) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.changed.next()
}

// DeliverBy hands interactions to deliver instead of the gateway, as Discord
// does for an app with an HTTP endpoint.
func (s *Server) DeliverBy(deliver func(payload []byte)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.deliver = deliver
}

// newID returns a snowflake. All have the same length, so they sort by age.
func (s *Server) newID() string {
	return strconv.FormatUint(s.lastID.Add(1), 10)
}

type application struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  User   `json:"bot"`

	EndpointURL string           `json:"interactions_endpoint_url,omitempty"`
	Installs    map[int]struct{} `json:"integration_types_config,omitempty"`
}

var thisApplication = application{ID: ApplicationID, Name: botUser.Name, Bot: botUser}

func (s *Server) describeApplication(*http.Request) (application, error) {
	app := thisApplication
	app.EndpointURL, app.Installs = s.config.EndpointURL, map[int]struct{}{}
	for _, kind := range s.config.Installs {
		app.Installs[kind] = struct{}{}
	}
	return app, nil
}
