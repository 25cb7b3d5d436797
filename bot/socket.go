package bot

import (
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"net"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A session writes two things longer than a heartbeat or a close frame: the
// HTTP upgrade and its identify.
const (
	longWrite     = 128 // bytes
	maxLongWrites = 2
)

var (
	errInvalidated = errors.New("the gateway invalidated the session")
	errClosed      = errors.New("the connection was closed")
)

// socket is the connection under a session, above TLS. It sees what discordgo
// does not report: why the connection ended, that it has gone silent, and that
// op 9 is being answered with identify after identify.
type socket struct {
	net.Conn
	patience time.Duration
	over     context.Context // its cause says why
	cut      context.CancelCauseFunc

	mu         sync.Mutex
	awaiting   bool // something has been written, and nothing read since
	longWrites int
}

func newSocket(patience time.Duration) *socket {
	s := &socket{patience: patience}
	s.over, s.cut = context.WithCancelCause(context.Background())
	return s
}

func (s *socket) dialer() *websocket.Dialer {
	type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)
	through := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(s.over, network, address)
			if err != nil {
				return nil, err
			}
			s.Conn = conn
			context.AfterFunc(s.over, func() { conn.Close() })
			return s, nil
		}
	}
	return &websocket.Dialer{
		NetDialContext:    through(new(net.Dialer).DialContext),
		NetDialTLSContext: through(new(tls.Dialer).DialContext),
	}
}

func (s *socket) Write(p []byte) (int, error) {
	s.mu.Lock()
	if len(p) >= longWrite {
		s.longWrites++
	}
	again := s.longWrites > maxLongWrites
	// The gateway answers everything that is written to it.
	if !s.awaiting {
		s.awaiting = true
		_ = s.SetReadDeadline(time.Now().Add(s.patience)) // fails only once closed
	}
	s.mu.Unlock()
	if again {
		s.cut(errInvalidated)
		return 0, errInvalidated
	}
	return s.Conn.Write(p)
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if code := closeCode(p[:n]); code != 0 {
		s.cut(&websocket.CloseError{Code: code})
	} else if err != nil {
		s.cut(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.awaiting {
		s.awaiting = false
		_ = s.SetReadDeadline(time.Time{}) // fails only once closed
	}
	return n, err
}

func (s *socket) Close() error {
	s.cut(errClosed)
	return nil
}

// closeCode returns the code of the close frame that data ends with, or 0. No
// JSON looks like one, as the first byte of Discord's codes is a control
// character. If a frame is split and missed, the next identify gets the same code.
func closeCode(data []byte) int {
	const opening, maxFrame = 0x80 | websocket.CloseMessage, 127
	for i := max(0, len(data)-maxFrame); i+4 <= len(data); i++ {
		if data[i] == opening && int(data[i+1]) == len(data)-i-2 && data[i+2] == 4000>>8 {
			return int(binary.BigEndian.Uint16(data[i+2:]))
		}
	}
	return 0
}
