package bot

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"
	"github.com/gorilla/websocket"
)

const (
	opReconnect      = 7
	opInvalidSession = 9
)

var (
	errReconnect   = errors.New("the gateway asked for a new connection")
	errInvalidated = errors.New("the gateway ended the session")
	errClosed      = errors.New("the connection was closed")
)

// socket is one gateway connection, as the net.Conn under a discordgo session.
// It cuts itself at three frames, before the session can see them:
//
//   - a close, which discordgo answers with code 1000, forfeiting the resume;
//   - op 7, which deadlocks it during a handshake;
//   - op 9, which it answers with identify after identify, whatever the budget.
type socket struct {
	net.Conn // nil: gorilla needs only the methods below

	bot     *bot
	gateway string          // a ws or wss URL
	over    context.Context // its cause says why
	cut     context.CancelCauseFunc
	heard   atomic.Bool   // a frame has arrived since this was cleared
	closed  chan struct{} // the session is done with the socket
	close   func()

	stream io.Writer // nil until upgraded
	frames *bufio.Reader
	unread bytes.Buffer
}

func newSocket(b *bot, gateway string) *socket {
	s := &socket{bot: b, gateway: gateway, closed: make(chan struct{})}
	s.over, s.cut = context.WithCancelCause(context.Background())
	s.close = sync.OnceFunc(func() { close(s.closed) })
	return s
}

func (s *socket) Write(p []byte) (int, error) {
	var err error
	if s.stream == nil {
		err = s.upgrade(p)
	} else if s.over.Err() == nil {
		_, err = s.stream.Write(p)
	}
	// Only Read reports a failure. Told of one, the heartbeat would close the session a second time.
	if err != nil {
		s.cut(err)
	}
	return len(p), nil
}

// upgrade sends the session's opening request the way of every other, so that
// it takes the same proxy, and this socket lies above TLS.
func (s *socket) upgrade(opening []byte) error {
	request, err := http.ReadRequest(bufio.NewReader(bytes.NewReader(opening)))
	if err != nil {
		return err
	}
	if request.URL, err = url.Parse("http" + strings.TrimPrefix(s.gateway, "ws")); err != nil {
		return err
	}
	request.Host, request.URL.RawQuery = "", "v=10&encoding=json"
	response, err := s.bot.send("connect", request.WithContext(s.over)) //nolint:bodyclose // it is the connection, closed when that is over
	if err != nil {
		return err
	}
	body := response.Body // which DumpResponse swaps out for a moment
	context.AfterFunc(s.over, func() { body.Close() })
	stream, upgraded := body.(io.ReadWriter)
	if !upgraded {
		return fmt.Errorf("the gateway answered %s, and is no WebSocket", response.Status)
	}
	head, err := httputil.DumpResponse(response, false)
	s.unread.Write(head)
	s.stream, s.frames = stream, bufio.NewReader(stream)
	return err
}

func (s *socket) Read(p []byte) (int, error) {
	if s.unread.Len() == 0 && s.over.Err() == nil {
		if err := s.readFrame(); err != nil {
			s.cut(err)
		}
	}
	if s.over.Err() != nil {
		return 0, context.Cause(s.over)
	}
	return s.unread.Read(p)
}

// readFrame copies a frame to the empty unread, and returns an error if the session must not see it.
func (s *socket) readFrame() error {
	header, err := ws.ReadHeader(s.frames)
	if err != nil {
		return err
	}
	_ = ws.WriteHeader(&s.unread, header) // one that was read can be written
	start := s.unread.Len()
	if _, err := io.CopyN(&s.unread, s.frames, header.Length); err != nil {
		return err
	}
	s.heard.Store(true)
	payload := s.unread.Bytes()[start:]
	if header.OpCode == ws.OpClose {
		code, reason := ws.ParseCloseFrameData(payload)
		return &websocket.CloseError{Code: int(code), Text: reason}
	}
	hideInteraction(payload)
	return interruption(payload)
}

const interactionEvent = "INTERACTION_CREATE"

// hideInteraction puts that event's name in lower case. discordgo then hands it on as it is, and does not first decode
// it for nobody, on the gateway's one reader. No user's text can hold the pattern, as its quotes would be escaped.
func hideInteraction(payload []byte) {
	const pattern = `"t":"` + interactionEvent + `"`
	if at := bytes.Index(payload, []byte(pattern)); at >= 0 {
		copy(payload[at:], strings.ToLower(pattern))
	}
}

// interruption returns the error that a message stands for, if it is op 7 or op 9.
func interruption(payload []byte) error {
	const longest = 256 // they have about 40 bytes; this spares events a second decoding
	var message struct {
		Op        int  `json:"op"`
		Resumable bool `json:"d"`
	}
	if len(payload) <= longest {
		_ = json.Unmarshal(payload, &message) // what does not fit is another op
	}
	switch {
	case message.Op == opInvalidSession && !message.Resumable:
		return errInvalidated
	case message.Op == opInvalidSession, message.Op == opReconnect:
		return errReconnect
	}
	return nil
}

// heartbeat sends one ahead of discordgo's schedule, which Discord allows.
func (s *socket) heartbeat(sequence int64) {
	frame := ws.NewTextFrame(fmt.Appendf(nil, `{"op":1,"d":%d}`, sequence))
	_, _ = s.Write(ws.MustCompileFrame(ws.MaskFrame(frame))) // one write, so it cannot split another's frame
}

func (s *socket) Close() error {
	s.cut(errClosed)
	s.close()
	return nil
}

// A socket that stalls is cut instead.
func (*socket) SetDeadline(time.Time) error      { return nil }
func (*socket) SetWriteDeadline(time.Time) error { return nil }
