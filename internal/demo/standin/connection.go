package standin

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A Socket is the server's end of a gateway connection, as a [websocket.Conn]
// implements it.
type Socket interface {
	ReadMessage() (messageType int, data []byte, err error)
	WriteMessage(messageType int, data []byte) error
	SetWriteDeadline(time.Time) error
	Close() error
}

const (
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatACK   = 11
)

var (
	closeUnknownOpcode = &websocket.CloseError{Code: 4001, Text: "Unknown opcode."}
	closeDecodeError   = &websocket.CloseError{Code: 4002, Text: "Error while decoding payload."}
	closeBadToken      = &websocket.CloseError{Code: 4004, Text: "Authentication failed."}
	closeBadShard      = &websocket.CloseError{Code: 4010, Text: "Invalid shard."}
)

// A connection speaks the gateway protocol on one socket.
type connection struct {
	gateway *gateway
	socket  Socket
	session *session // nil until it has identified or resumed

	writing sync.Mutex
}

func (c *connection) serve() {
	c.send(opHello, fmt.Sprintf(`{"heartbeat_interval":%d}`, c.gateway.config.Heartbeat.Milliseconds()))
	for {
		_, data, err := c.socket.ReadMessage()
		if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			c.gateway.end(func(s *session) bool { return s == c.session })
		}
		if err != nil {
			return
		}
		if reason := c.receive(data); reason != nil {
			c.write(websocket.CloseMessage, websocket.FormatCloseMessage(reason.Code, reason.Text))
			return
		}
	}
}

// receive handles a frame, and returns the reason to close if there is one.
func (c *connection) receive(data []byte) *websocket.CloseError {
	var frame struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if json.Unmarshal(data, &frame) != nil {
		return closeDecodeError
	}
	switch frame.Op {
	case opHeartbeat:
		c.send(opHeartbeatACK, "null")
	case opIdentify, opResume:
		request := greeting{Shard: shard{0, 1}}
		switch {
		case json.Unmarshal(frame.Data, &request) != nil:
			return closeDecodeError
		case strings.TrimPrefix(request.Token, "Bot ") != Token:
			return closeBadToken
		case frame.Op == opIdentify:
			return c.identify(request.Shard)
		}
		c.resume(request.SessionID, request.Sequence)
	case opPresence:
	default:
		return closeUnknownOpcode
	}
	return nil
}

// A greeting is an identify or a resume.
type greeting struct {
	Token     string `json:"token"`
	Shard     shard  `json:"shard"`
	SessionID string `json:"session_id"`
	Sequence  int    `json:"seq"`
}

type readyEvent struct {
	Version     int         `json:"v"`
	User        User        `json:"user"`
	Application application `json:"application"`
	SessionID   string      `json:"session_id"`
	ResumeURL   string      `json:"resume_gateway_url"`
	Shard       shard       `json:"shard"`
}

func (c *connection) identify(shard shard) *websocket.CloseError {
	if !shard.valid() {
		return closeBadShard
	}
	s := &session{id: rand.Text(), shard: shard, conn: c}
	// Held from admission on, so that no event overtakes READY.
	s.mu.Lock()
	defer s.mu.Unlock()
	if !c.gateway.admit(s) {
		return closeBadToken // Discord resets the token of a bot that overspends
	}
	c.session = s
	s.send("READY", mustMarshal(readyEvent{
		Version: 10, User: botUser, Application: thisApplication,
		SessionID: s.id, ResumeURL: c.gateway.url() + "/resume", Shard: shard,
	}))
	return nil
}

func (c *connection) resume(id string, seen int) {
	if s := c.gateway.find(func(s *session) bool { return s.id == id }); s != nil && s.resume(c, seen) {
		c.session = s
	} else {
		c.send(opInvalidSession, "false")
	}
}

func (c *connection) send(op int, data string) {
	c.write(websocket.TextMessage, fmt.Appendf(nil, `{"op":%d,"d":%s}`, op, data))
}

// write drops a connection that fails or stalls, which also ends serve.
func (c *connection) write(messageType int, data []byte) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.socket.SetWriteDeadline(time.Now().Add(acknowledgeWithin)) != nil ||
		c.socket.WriteMessage(messageType, data) != nil {
		c.socket.Close()
	}
}
