package standin

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A Budget is how often the bot may still identify.
type Budget struct {
	Remaining      int
	ResetAfter     time.Duration
	MaxConcurrency int
}

const dailyIdentifies = 1000

var fullBudget = Budget{Remaining: dailyIdentifies, ResetAfter: 24 * time.Hour, MaxConcurrency: 1}

// gateway holds the bot's connections and routes events to them.
type gateway struct {
	config  Config
	serving sync.WaitGroup
	closed  chan struct{}

	mu          sync.Mutex
	connections []*connection
	sessions    []*session // oldest first
	budget      Budget
	budgetSince time.Time
}

func newGateway(config Config) *gateway {
	return &gateway{config: config, closed: make(chan struct{}), budget: fullBudget, budgetSince: time.Now()}
}

// SetBudget replaces the identify budget, until it next resets.
func (s *Server) SetBudget(b Budget) {
	g := s.gateway
	g.mu.Lock()
	defer g.mu.Unlock()
	g.budget, g.budgetSince = b, time.Now()
}

func (g *gateway) renewBudget() {
	if time.Since(g.budgetSince) >= g.budget.ResetAfter {
		g.budget.Remaining, g.budget.ResetAfter = fullBudget.Remaining, fullBudget.ResetAfter
		g.budgetSince = time.Now()
	}
}

type gatewayInfo struct {
	URL    string     `json:"url"`
	Shards int        `json:"shards,omitempty"`
	Limit  startLimit `json:"session_start_limit,omitzero"`
}

type startLimit struct {
	Total          int   `json:"total"`
	Remaining      int   `json:"remaining"`
	ResetAfter     int64 `json:"reset_after"`
	MaxConcurrency int   `json:"max_concurrency"`
}

func (g *gateway) url() string {
	return "ws" + strings.TrimPrefix(g.config.URL, "http") + gatewayPath
}

func (g *gateway) locate(*http.Request) (gatewayInfo, error) {
	return gatewayInfo{URL: g.url()}, nil
}

func (g *gateway) describe(*http.Request) (gatewayInfo, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.renewBudget()
	left := g.budget.ResetAfter - time.Since(g.budgetSince)
	return gatewayInfo{URL: g.url(), Shards: 1, Limit: startLimit{
		Total:          dailyIdentifies,
		Remaining:      g.budget.Remaining,
		ResetAfter:     left.Milliseconds() + 1, // rounded up: waiting this long must be enough
		MaxConcurrency: max(g.budget.MaxConcurrency, 1),
	}}, nil
}

func (g *gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	c := &connection{gateway: g, socket: conn}
	if g.config.WrapSocket != nil {
		c.socket = g.config.WrapSocket(conn)
	}
	if !g.add(c) {
		c.socket.Close()
		return
	}
	defer g.remove(c)
	c.serve()
}

func (g *gateway) add(c *connection) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.isClosed() {
		return false
	}
	g.connections = append(g.connections, c)
	g.serving.Add(1)
	return true
}

func (g *gateway) remove(c *connection) {
	c.socket.Close()
	g.mu.Lock()
	defer g.mu.Unlock()
	g.connections = slices.DeleteFunc(g.connections, func(other *connection) bool { return other == c })
	g.serving.Done()
}

// admit spends an identify and routes a shard's events to s, unless the budget
// is used up.
func (g *gateway) admit(s *session) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.renewBudget()
	if g.budget.Remaining == 0 {
		return false
	}
	g.budget.Remaining--
	g.sessions = append(g.sessions, s)
	return true
}

// EndSessions makes every gateway session unfit to resume, as a long outage does.
func (s *Server) EndSessions() {
	s.gateway.end(func(*session) bool { return true })
}

func (g *gateway) end(match func(*session) bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sessions = slices.DeleteFunc(g.sessions, match)
}

// dispatch sends an interaction to the newest session of the guild's shard.
// Without one it is lost, as on Discord.
func (g *gateway) dispatch(guildID string, interaction []byte) {
	guild, _ := strconv.ParseUint(guildID, 10, 64) // a DM has none, and 0 leads to shard 0
	if s := g.find(func(s *session) bool { return s.shard.serves(guild) }); s != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.send("INTERACTION_CREATE", interaction)
	}
}

// find returns the newest session that matches, or nil.
func (g *gateway) find(match func(*session) bool) *session {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, s := range slices.Backward(g.sessions) {
		if match(s) {
			return s
		}
	}
	return nil
}

func (g *gateway) close() {
	g.mu.Lock()
	if !g.isClosed() {
		close(g.closed)
	}
	for _, c := range g.connections {
		c.socket.Close()
	}
	g.mu.Unlock()
	g.serving.Wait()
}

func (g *gateway) isClosed() bool {
	select {
	case <-g.closed:
		return true
	default:
		return false
	}
}
