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

// A shard is its ID and the number of shards.
type shard [2]int

func (s shard) valid() bool {
	return 0 <= s[0] && s[0] < s[1]
}

func (s shard) serves(guild uint64) bool {
	return (guild>>22)%uint64(s[1]) == uint64(s[0])
}

// A session speaks the gateway protocol on one connection.
type session struct {
	gateway *gateway
	socket  Socket
	shard   *shard // nil until identified; guarded by the gateway's lock

	mu       sync.Mutex // serialises writes
	sequence int
}

func (s *session) serve() {
	s.send(opHello, fmt.Sprintf(`{"heartbeat_interval":%d}`, s.gateway.config.Heartbeat.Milliseconds()))
	for {
		_, data, err := s.socket.ReadMessage()
		if err != nil {
			return
		}
		if reason := s.receive(data); reason != nil {
			s.mu.Lock()
			s.write(websocket.CloseMessage, websocket.FormatCloseMessage(reason.Code, reason.Text))
			s.mu.Unlock()
			return
		}
	}
}

// receive handles a frame, and returns the reason to close if there is one.
func (s *session) receive(data []byte) *websocket.CloseError {
	var frame struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if json.Unmarshal(data, &frame) != nil {
		return closeDecodeError
	}
	switch frame.Op {
	case opHeartbeat:
		s.send(opHeartbeatACK, "null")
	case opIdentify:
		return s.identify(frame.Data)
	case opResume:
		s.send(opInvalidSession, "false") // no events are kept to resume from
	case opPresence:
	default:
		return closeUnknownOpcode
	}
	return nil
}

type readyEvent struct {
	Version     int         `json:"v"`
	User        User        `json:"user"`
	Application application `json:"application"`
	SessionID   string      `json:"session_id"`
	ResumeURL   string      `json:"resume_gateway_url"`
	Shard       shard       `json:"shard"`
}

func (s *session) identify(data []byte) *websocket.CloseError {
	request := struct {
		Token string `json:"token"`
		Shard shard  `json:"shard"`
	}{Shard: shard{0, 1}}

	// Held from admission on, so that no event overtakes READY.
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case json.Unmarshal(data, &request) != nil:
		return closeDecodeError
	case strings.TrimPrefix(request.Token, "Bot ") != Token:
		return closeBadToken
	case !request.Shard.valid():
		return closeBadShard
	case !s.gateway.admit(s, request.Shard):
		return closeBadToken // Discord resets the token of a bot that overspends
	}
	s.sequence = 0
	s.writeEvent("READY", mustMarshal(readyEvent{
		Version: 10, User: botUser, Application: thisApplication,
		SessionID: rand.Text(), ResumeURL: s.gateway.url(), Shard: request.Shard,
	}))
	return nil
}

func (s *session) send(op int, data string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.write(websocket.TextMessage, fmt.Appendf(nil, `{"op":%d,"d":%s}`, op, data))
}

func (s *session) writeEvent(name string, data []byte) {
	s.sequence++
	s.write(websocket.TextMessage, fmt.Appendf(nil, `{"op":0,"t":%q,"s":%d,"d":%s}`, name, s.sequence, data))
}

// write drops a connection that fails or stalls, which also ends serve.
func (s *session) write(messageType int, data []byte) {
	if s.socket.SetWriteDeadline(time.Now().Add(acknowledgeWithin)) != nil ||
		s.socket.WriteMessage(messageType, data) != nil {
		s.socket.Close()
	}
}
