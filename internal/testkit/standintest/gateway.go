package standintest

import (
	"bytes"
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"escapebot/internal/demo/standin"
)

// A frame is a websocket message.
type frame struct {
	kind int
	data []byte
}

var (
	reconnect      = frame{websocket.TextMessage, []byte(`{"op":7,"d":null}`)}
	invalidSession = frame{websocket.TextMessage, []byte(`{"op":9,"d":false}`)}
	heartbeatACK   = frame{websocket.TextMessage, []byte(`{"op":11}`)}

	helloPrefix   = []byte(`{"op":10,`)
	readyPrefix   = []byte(`{"op":0,"t":"READY",`)
	resumedPrefix = []byte(`{"op":0,"t":"RESUMED",`)
	eventPrefix   = []byte(`{"op":0,`)
)

func closeFrame(code int) frame {
	return frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")}
}

// A Handshake is a way for a new gateway connection to go wrong.
type Handshake struct {
	silent       bool
	beforeHello  *frame
	insteadReady *frame // or instead of what a resume is answered with
}

// NoHello accepts the connection and then says nothing.
func NoHello() Handshake { return Handshake{silent: true} }

// ReconnectBeforeHello sends op 7 as the first frame.
func ReconnectBeforeHello() Handshake { return Handshake{beforeHello: &reconnect} }

// AcknowledgeBeforeHello sends op 11 as the first frame.
func AcknowledgeBeforeHello() Handshake { return Handshake{beforeHello: &heartbeatACK} }

// ReconnectInsteadOfReady answers the identify or resume with op 7.
func ReconnectInsteadOfReady() Handshake { return Handshake{insteadReady: &reconnect} }

// InvalidateEveryIdentify answers every identify or resume on the connection with op 9.
func InvalidateEveryIdentify() Handshake { return Handshake{insteadReady: &invalidSession} }

// CloseAfterIdentify answers the identify or resume by closing with a code.
func CloseAfterIdentify(code int) Handshake { return Handshake{insteadReady: new(closeFrame(code))} }

// FailHandshakes spoils n more of the next gateway connections.
func (d *Discord) FailHandshakes(n int, h Handshake) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.handshakes = append(d.handshakes, slices.Repeat([]Handshake{h}, n)...)
}

// Cut drops every gateway connection without a close frame.
func (d *Discord) Cut() {
	for _, s := range d.openSockets() {
		s.Close()
	}
}

// Silence leaves the present connections open, but sends nothing on them again.
func (d *Discord) Silence() {
	for _, s := range d.openSockets() {
		s.mu.Lock()
		s.silent, s.ready = true, false
		s.mu.Unlock()
	}
}

// Ping sends a WebSocket ping on every connection.
func (d *Discord) Ping() {
	for _, s := range d.openSockets() {
		s.mu.Lock()
		_ = s.send(frame{kind: websocket.PingMessage}) // a broken connection shows by itself
		s.mu.Unlock()
	}
}

// Reconnect sends op 7, and no more events on that connection.
func (d *Discord) Reconnect() { d.interrupt(reconnect) }

// InvalidateSession ends every session, and says so with op 9.
func (d *Discord) InvalidateSession() {
	d.EndSessions()
	d.interrupt(invalidSession)
}

// InvalidateConnection sends the op 9 that allows a resume.
func (d *Discord) InvalidateConnection() {
	d.interrupt(frame{websocket.TextMessage, []byte(`{"op":9,"d":true}`)})
}

// CloseGateway closes every gateway connection with a code.
func (d *Discord) CloseGateway(code int) { d.interrupt(closeFrame(code)) }

func (d *Discord) interrupt(f frame) {
	for _, s := range d.openSockets() {
		s.mu.Lock()
		s.ready, s.interrupted = false, true
		_ = s.send(f) // a broken connection is as good an interruption
		s.mu.Unlock()
	}
}

// Connected reports whether some session would receive an interaction now.
func (d *Discord) Connected() bool {
	return slices.ContainsFunc(d.openSockets(), func(s *socket) bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.ready
	})
}

// Connections is how many gateway connections the bot has opened so far.
func (d *Discord) Connections() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.sockets)
}

// Sessions is how many times READY has been sent.
func (d *Discord) Sessions() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.sessions
}

// Resumes is how many times RESUMED has been sent.
func (d *Discord) Resumes() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.resumes
}

// Identifies returns when each identify arrived, repeats on a connection included.
func (d *Discord) Identifies() []time.Time {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.identifies)
}

func (d *Discord) upgrade(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	fault := d.faultFor(&Request{Method: r.Method, Path: path.Clean(r.URL.Path)})
	d.mu.Unlock()
	if !d.pause(r.Context(), fault.delay) {
		panic(http.ErrAbortHandler)
	}
	if fault.answer != nil {
		fault.answer(w)
		return
	}
	d.ServeHTTP(w, r)
}

func (d *Discord) openSockets() []*socket {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(d.sockets), func(s *socket) bool { return s.closed.Load() })
}

func (d *Discord) wrap(conn standin.Socket) standin.Socket {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := &socket{conn: conn, d: d}
	if len(d.handshakes) > 0 {
		s.Handshake, d.handshakes = d.handshakes[0], d.handshakes[1:]
	}
	d.sockets = append(d.sockets, s)
	return s
}

// A socket sits between the stand-in and the bot, and tampers with the frames.
type socket struct {
	conn   standin.Socket
	d      *Discord
	closed atomic.Bool

	mu sync.Mutex // serialises writes; taken before the Discord's lock
	Handshake
	ready       bool
	interrupted bool
}

func (s *socket) ReadMessage() (int, []byte, error) {
	kind, data, err := s.conn.ReadMessage()
	const opIdentify = 2
	var received struct {
		Op int `json:"op"`
	}
	if json.Unmarshal(data, &received) == nil && received.Op == opIdentify {
		s.d.mu.Lock()
		s.d.identifies = append(s.d.identifies, time.Now())
		s.d.mu.Unlock()
	}
	return kind, data, err
}

func (s *socket) WriteMessage(kind int, data []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	isEvent := bytes.HasPrefix(data, eventPrefix)
	switch {
	case s.silent, isEvent && s.interrupted:
		return nil
	case s.beforeHello != nil && bytes.HasPrefix(data, helloPrefix):
		if err := s.send(*s.beforeHello); err != nil {
			return err
		}
	case isEvent && s.insteadReady != nil:
		return s.send(*s.insteadReady)
	case bytes.HasPrefix(data, readyPrefix):
		s.markReady(&s.d.sessions)
	case bytes.HasPrefix(data, resumedPrefix):
		s.markReady(&s.d.resumes)
	}
	return s.send(frame{kind, data})
}

func (s *socket) markReady(count *int) {
	s.ready = true
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	*count++
}

// SetWriteDeadline leaves deadlines to send, which also writes injected frames.
func (s *socket) SetWriteDeadline(time.Time) error { return nil }

func (s *socket) Close() error {
	s.closed.Store(true)
	return s.conn.Close()
}

func (s *socket) send(f frame) error {
	if err := s.conn.SetWriteDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	return s.conn.WriteMessage(f.kind, f.data)
}
